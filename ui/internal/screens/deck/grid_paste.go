package deck

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"towerlands/model"
	"towerlands/model/exchange"
	"towerlands/resources"
	"towerlands/rules"
	"towerlands/rules/lists"
	"towerlands/ui/internal/parts/artwork"
)

func (s *screen) gridClipboard(shortcut fyne.Shortcut) {
	clipboard := s.Fyne.Clipboard()
	switch shortcut.(type) {
	case *fyne.ShortcutSelectAll:
		s.pickAll(s.finder.found)
	case *fyne.ShortcutCopy:
		s.copyCells()
	case *fyne.ShortcutCut:
		if ids := s.chosen(); len(ids) == 1 {
			s.copyCells()
			s.fill(ids, s.grid.column, "")
		}
	case *fyne.ShortcutPaste:
		if text := clipboard.Content(); strings.TrimSpace(text) != "" {
			s.paste(text)
		} else if s.finder.rowOf(s.current) >= 0 {
			artwork.Paste(s.Desk, s.current)
		}
	}
}

// copyCells copies the cursor's cell, or several selected rows under their headings, as a spreadsheet takes them.
func (s *screen) copyCells() {
	ids, columns := s.chosen(), []column{s.grid.column}
	var rows [][]string
	line := func(cell func(column) string) {
		rows = append(rows, lists.Map(columns, cell))
	}
	if len(ids) > 1 {
		columns = s.finder.columns
		line(func(c column) string { return c.title(s.deck()) })
	}
	for _, id := range ids {
		line(func(c column) string { return c.of(s.Index().Card(id)) })
	}
	if len(ids) > 0 {
		s.Fyne.Clipboard().SetContent(exchange.ToClipboard(rows))
	}
}

// paste takes cells from a spreadsheet. Rows under headings become new cards. Others
// go in from the cursor on, as they would in a spreadsheet, and add cards past the last.
func (s *screen) paste(text string) {
	headings, rows, err := exchange.FromClipboard(text, s.deck())
	if err != nil {
		s.Notices.Refuse(err)
		return
	}
	if ids := s.chosen(); headings == nil && len(rows) == 1 && len(rows[0]) == 1 && len(ids) > 0 {
		s.fill(ids, s.grid.column, rows[0][0])
		return
	}
	var over []rules.CardID
	split := headings == nil && s.grid.column == nameColumn && s.current == "" && splitAtColons(rows)
	if headings == nil {
		over = idsOf(s.finder.found[s.cursorRow():min(len(s.finder.found), s.cursorRow()+len(rows))])
	}
	if split {
		headings = []exchange.Column{{Role: exchange.Name}, {Role: exchange.Description}}
	}
	rows = append(rows[:len(over)], s.forNewCards(rows[len(over):])...)
	var added []*model.Card
	pasted := s.Edit("Paste "+rules.Count(len(rows), "row", "rows"), func(d *model.Draft) error {
		writers, err := s.writersFor(d, headings, rows)
		if err != nil {
			return err
		}
		rowOf := make(map[rules.CardID]int, len(rows))
		for i := range rows {
			if i >= len(over) {
				added = append(added, s.blankCard())
				over = append(over, added[len(added)-1].ID)
			}
			rowOf[over[i]] = i
		}
		d.Cards = slices.Concat(d.Cards, added)
		return d.EditCards(over, func(card *model.Card) error {
			for i, cell := range rows[rowOf[card.ID]] {
				if err := writers[i](card, cell); err != nil {
					return fmt.Errorf("nothing was pasted, because of row %d, “%s”: %w", rowOf[card.ID]+1, cell, err)
				}
			}
			return nil
		})
	})
	if pasted && len(rows) > 0 {
		s.query.text, s.query.only = "", anyCard
		s.pick(over[0], 0)
		s.Notices.Notify(pasteReport(len(rows)-len(added), len(added)))
	}
}

// pasteInCell takes rows that are pasted into an empty name's open cell, which would join them into one name.
func (s *screen) pasteInCell(text string) bool {
	edit := s.grid.edit
	if edit == nil || edit.column != nameColumn || edit.text != "" || !strings.ContainsAny(strings.TrimSpace(text), "\t\n") {
		return false
	}
	s.endEdit()
	s.find()
	s.paste(text)
	return true
}

// forNewCards leaves out a list's empty lines, which would be nameless cards, and its bullets.
func (s *screen) forNewCards(rows [][]string) [][]string {
	rows = slices.DeleteFunc(rows, func(row []string) bool { return strings.TrimSpace(strings.Join(row, "")) == "" })
	if s.grid.column == nameColumn && widest(rows) == 1 {
		for _, row := range rows {
			row[0] = bullet.ReplaceAllString(row[0], "")
		}
	}
	return rows
}

var bullet = regexp.MustCompile(`^\s*[-*•–]\s+`)

// splitAtColons makes two cells of each row, if the rows are a list whose every line reads “Name: what it is”.
func splitAtColons(rows [][]string) bool {
	if slices.ContainsFunc(rows, func(row []string) bool {
		return len(row) > 1 || len(row) == 1 && row[0] != "" && !strings.Contains(row[0], ": ")
	}) {
		return false
	}
	for i, row := range rows {
		rows[i] = strings.SplitN(strings.Join(row, ""), ": ", 2)
	}
	return true
}

func pasteReport(changed, added int) string {
	var parts []string
	if changed > 0 {
		parts = append(parts, "pasted over "+rules.Count(changed, "card", "cards"))
	}
	if added > 0 {
		parts = append(parts, "added "+rules.Count(added, "card", "cards"))
	}
	return rules.Capital(rules.List(parts, "and")) + ". Undo takes that back."
}

// writer puts a cell's text in a card.
type writer func(*model.Card, string) error

// writersFor says where each pasted cell goes. The deck gains a field for any that has no column yet, so that none is lost.
func (s *screen) writersFor(d *model.Draft, headings []exchange.Column, rows [][]string) ([]writer, error) {
	var writers []writer
	if headings == nil {
		for _, c := range s.finder.columns[slices.Index(s.finder.columns, s.grid.column):] {
			writers = append(writers, c.set)
		}
		// A list of names and texts is meant for Name and Description, whatever fields lie between.
		if s.grid.column == nameColumn && s.current == "" && endsInProse(rows) {
			if last := widest(rows) - 1; last < len(writers)-2 {
				writers[last] = textColumn.set
			}
		}
	}
	for i := len(writers); i < max(widest(rows), len(headings)); i++ {
		heading := exchange.Column{Heading: fmt.Sprint("Column ", i+1)}
		if i < len(headings) {
			heading = headings[i]
		}
		write, err := writerOf(d, s.deckID, heading)
		if err != nil {
			return nil, err
		}
		writers = append(writers, write)
	}
	return writers, nil
}

func widest(rows [][]string) (cells int) {
	for _, row := range rows {
		cells = max(cells, len(row))
	}
	return cells
}

// endsInProse reports whether the last of several columns holds sentences.
func endsInProse(rows [][]string) bool {
	const sentence = 30
	last := widest(rows) - 1
	return last > 0 && slices.ContainsFunc(rows, func(row []string) bool { return len(row) > last && len(row[last]) > sentence })
}

func writerOf(d *model.Draft, to model.DeckID, heading exchange.Column) (writer, error) {
	if c, isPart := map[exchange.Role]column{
		exchange.Name: nameColumn, exchange.Kind: kindColumn, exchange.Description: textColumn, exchange.Copies: copiesColumn,
	}[heading.Role]; isPart {
		return c.set, nil
	}
	switch heading.Role {
	case exchange.Ignored:
		return func(*model.Card, string) error { return nil }, nil
	case exchange.GMNotes:
		return func(card *model.Card, text string) error { card.GMNotes = text; return nil }, nil
	case exchange.Icon:
		return func(card *model.Card, text string) error { card.Icon, _ = resources.IconNamed(text); return nil }, nil
	case exchange.Secret, exchange.Resources:
		return nil, fmt.Errorf("nothing was pasted: to bring in the column “%s”, save the spreadsheet and use Import", heading.Heading)
	}
	deck, err := d.EditDeck(to)
	if err != nil {
		return nil, err
	}
	show := model.ShowRow
	if heading.Role == exchange.Hidden {
		show = model.ShowHidden
	}
	id, err := deck.EnsureField(heading.Heading, show)
	return column{fieldPart, id}.set, err
}
