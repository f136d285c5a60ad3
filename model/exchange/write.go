package exchange

import (
	"fmt"
	"slices"
	"strings"

	"towerlands/model/internal/figures"

	"towerlands/model"
	"towerlands/model/exchange/internal/cardrows"
	"towerlands/model/exchange/internal/column"
	"towerlands/model/exchange/internal/delimited"
	"towerlands/model/exchange/internal/rowmerge"
	"towerlands/model/exchange/internal/table"
	"towerlands/model/exchange/internal/workbook"
	"towerlands/rules"
	"towerlands/rules/lists"
)

// Format is a kind of spreadsheet, spelt as the ending of its files.
type Format string

// The formats that a deck can be written in.
const (
	CSV  Format = ".csv"
	TSV  Format = ".tsv"
	XLSX Format = ".xlsx"
)

// OnlyDeck returns a campaign with the cards of one deck alone, to export.
func OnlyDeck(c *model.Campaign, id model.DeckID) *model.Campaign {
	only := *c
	only.Cards = c.CardsIn(id)
	only.Decks = slices.DeleteFunc(slices.Clone(c.Decks), func(deck *model.Deck) bool { return deck.ID != id })
	return &only
}

// Spreadsheet writes a campaign's cards, a row each. A workbook has a sheet for each deck.
func Spreadsheet(c *model.Campaign, format Format, options Options) ([]byte, error) {
	w := sheetWriter{Options: options, view: options.viewer().Setting(c), from: c.ID, cardsOnly: c.CardsOnly}
	decks := slices.DeleteFunc(w.view.AllDecks(), func(deck *model.Deck) bool { return len(w.view.CardsIn(deck.ID)) == 0 })
	// The setting in its usual design needs no word of decks.
	w.namesDecks = slices.ContainsFunc(decks, func(deck *model.Deck) bool { return slices.Contains(w.view.Decks, deck) })
	switch {
	case format == CSV || format == TSV:
		rows := w.sheet("", decks...).Rows
		if len(rows[0]) > table.MaxColumns {
			return nil, fmt.Errorf("these decks need more than %d columns together: export them as %s, or one at a time", table.MaxColumns, XLSX)
		}
		return delimited.Write(rows, map[Format]rune{CSV: ',', TSV: '\t'}[format])
	case format != XLSX:
		return nil, fmt.Errorf("a deck is written as %s, %s or %s, not as %q", CSV, TSV, XLSX, string(format))
	case !w.namesDecks:
		return workbook.Write([]workbook.Sheet{w.sheet("Cards", decks...)})
	}
	return workbook.Write(lists.Map(decks, func(deck *model.Deck) workbook.Sheet { return w.sheet(deck.Title(), deck) }))
}

// sheetWriter makes tables of the cards that its viewer may see.
type sheetWriter struct {
	Options
	view       *model.Campaign
	from       rules.ID
	cardsOnly  bool
	namesDecks bool
}

// listed is a card in a sheet, with its deck and those of its fields that are written.
type listed struct {
	*model.Card
	deck   *model.Deck
	fields []model.Field
	first  bool
}

func (w sheetWriter) sheet(name string, decks ...*model.Deck) workbook.Sheet {
	var cards []listed
	var fieldNames []string
	for _, deck := range decks {
		// The players' view has a hidden field of its own, which holds only colours.
		fields := slices.DeleteFunc(slices.Clone(deck.Fields), func(f model.Field) bool { return f.Show == model.ShowHidden && !w.GM })
		held := w.withWeaponsNamed(w.view.CardsIn(deck.ID))
		fields = append(fields, otherFigures(deck, held)...)
		for i, card := range held {
			cards = append(cards, listed{card, deck, fields, i == 0})
		}
		for _, field := range fields {
			if !slices.ContainsFunc(fieldNames, func(name string) bool { return model.SameName(name, field.Name) }) {
				fieldNames = append(fieldNames, field.Name)
			}
		}
	}
	s := workbook.Sheet{Name: name, Rows: make([][]string, len(cards)+1)}
	add := func(role Role, heading string, text func(listed) string) {
		s.Roles, s.Rows[0] = append(s.Roles, role), append(s.Rows[0], heading)
		for i, card := range cards {
			s.Rows[i+1] = append(s.Rows[i+1], strings.ReplaceAll(text(card), "\x00", "\uFFFD"))
		}
	}
	hasSetting := len(decks) == 0 || decks[0].ID == model.Setting
	for _, cell := range rowmerge.Cells {
		used := slices.ContainsFunc(cards, func(card listed) bool { return cell.Text(card.Card) != "" })
		if cell.Role == Description {
			for _, name := range fieldNames {
				add(Field, column.HeadingFor(name), func(card listed) string { return card.value(name) })
			}
		}
		if used || cell.Role < Resources || cell.Role == Resources && hasSetting || cell.Role == GMNotes && w.GM {
			add(cell.Role, w.heading(cell.Role), func(card listed) string { return cell.Text(card.Card) })
		}
	}
	if w.namesDecks {
		add(column.DeckName, column.DeckName.String(), func(card listed) string { return card.deck.Title() })
	}
	add(Tracking, Tracking.String(), func(card listed) string { return rowmerge.Tracking(w.from, card.deck, card.fields, card.Card) })
	if w.namesDecks {
		add(column.Design, column.Design.String(), listed.design)
	}
	return s
}

// heading names a column. Scripts look for "GM notes" in a campaign of any game, so only a file of decks alone goes without it.
func (w sheetWriter) heading(role Role) string {
	if role == GMNotes && w.cardsOnly {
		return column.PrivateNotes
	}
	return role.String()
}

// otherFigures returns a field for each figure that some of a deck's cards have, and that no field of the deck shows.
func otherFigures(deck *model.Deck, cards []*model.Card) (fields []model.Field) {
	cards = slices.DeleteFunc(slices.Clone(cards), func(card *model.Card) bool { return !slices.ContainsFunc(model.Games(), card.HasFigures) })
	for _, figure := range figures.All {
		id := model.FieldID(figure.ID)
		if deck.Field(id) == nil && slices.ContainsFunc(cards, func(card *model.Card) bool { return card.Field(id) != "" }) {
			fields = append(fields, model.Field{ID: id, Name: figure.Heading()})
		}
	}
	return fields
}

// withWeaponsNamed puts names in the place of the ids of foes' weapons.
func (w sheetWriter) withWeaponsNamed(cards []*model.Card) []*model.Card {
	for i, card := range cards {
		if card.HasPrivateFigures() {
			named := *card
			named.SetField(figures.FoeWeapons, rowmerge.WeaponNames(w.view, card))
			cards[i] = &named
		}
	}
	return cards
}

func (l listed) value(name string) string {
	if at := slices.IndexFunc(l.fields, func(f model.Field) bool { return model.SameName(f.Name, name) }); at >= 0 {
		return l.Field(l.fields[at].ID)
	}
	return ""
}

func (l listed) design() string {
	if !l.first {
		return ""
	}
	return cardrows.DesignCell(l.deck, slices.DeleteFunc(slices.Clone(l.fields), func(f model.Field) bool { return l.deck.Field(f.ID) == nil }))
}
