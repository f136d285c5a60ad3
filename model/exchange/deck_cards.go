package exchange

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"towerlands/model"
	"towerlands/resources"
	"towerlands/rules"
)

// maxCopies keeps a stray number, such as a price, from filling a printer.
const maxCopies = 999

// reading is a deck's rows as cards, by the present roles.
type reading struct {
	cards []rowCard
	notes []string
	err   error

	nameless, badCopies []string
	icons               map[string]bool
}

// rowCard is a card without ids, and the row's Tracking cell.
type rowCard struct {
	card     *model.Card
	tracking string
}

// keptName reports whether the row was exported, and has the name that it had then.
func (r rowCard) keptName() bool {
	_, exported := readTracking(r.tracking)
	return exported.of(0) == cellFields[0].hash(r.card)
}

func (d *Deck) cards() *reading {
	if d.read == nil {
		d.read = &reading{icons: map[string]bool{}}
		d.read.err = d.readRows(d.read)
	}
	return d.read
}

func (d *Deck) readRows(read *reading) error {
	if !slices.Contains(d.roles, Name) {
		return fmt.Errorf("row %d: no column is headed Name or Title (the row reads %s)",
			d.headings.number, brief(strings.Join(d.headings.cells, ", ")))
	}
	for _, r := range d.cardRows() {
		if !d.headless && slices.Equal(r.cells, d.headings.cells) {
			continue // headings repeated for a second page
		}
		next, err := d.readRow(r, read)
		switch {
		case err != nil:
			return fmt.Errorf("%s %d: %w", d.rowWord, r.number, err)
		case next.card.Name == "" && !next.keptName():
			read.nameless = append(read.nameless, strconv.Itoa(r.number))
		case len(r.cells) == 1 && len(d.roles) > 1 && strings.HasPrefix(r.cells[0], "# "):
			read.notes = append(read.notes, fmt.Sprintf("row %d (%s) is a comment, and was left out", r.number, brief(r.cells[0])))
		default:
			read.cards = append(read.cards, next)
		}
	}
	switch {
	case len(read.cards) > model.MaxCards:
		return errTooManyRows
	case len(read.cards) == 0 && len(read.nameless) > 0:
		return fmt.Errorf("%w: %s %s has no name", errNoCards, d.rowWord, read.nameless[0])
	case len(read.cards) == 0:
		read.notes = append(read.notes, "there are no cards under the headings")
	}
	d.sumUp(read)
	return nil
}

func (d *Deck) readRow(r row, read *reading) (rowCard, error) {
	next := rowCard{card: &model.Card{}}
	card := next.card
	var texts, extras, secrets []string
	// In a row that the app wrote, an indent or a last line break is part of the text.
	stories := r.cells
	if r.padded != nil && r.cell(slices.Index(d.roles, Tracking)) != "" {
		stories = r.padded
	}
	for i, cell := range r.cells {
		if cell == "" {
			continue
		}
		switch d.roles[i] {
		case Name:
			card.Name = plainSpaces(cell)
		case Kind:
			card.Kind = model.ParseKind(plainSpaces(cell))
		case Description:
			texts = append(texts, stories[i])
		case Extra:
			extras = append(extras, labelled(d.heading(i), cell))
		case GMNotes:
			secrets = append(secrets, stories[i])
		case Resources:
			card.Resources = append(card.Resources, parseResources(plainSpaces(cell))...)
		case Icon:
			card.Icon = read.icon(cell)
		case Copies:
			if copies, ok := parseCopies(cell); ok {
				card.Copies = copies
			} else {
				extras = append(extras, labelled(d.heading(i), cell))
				read.badCopies = append(read.badCopies, strconv.Itoa(r.number))
			}
		case Tracking:
			next.tracking = cell
		case Ignored:
		}
	}
	if len(extras) > 0 {
		texts = append(texts, strings.Join(extras, "\n"))
	}
	card.Description, card.GMNotes = strings.Join(texts, "\n\n"), strings.Join(secrets, "\n\n")
	if err := model.CheckLength(card.GMNotes); err != nil {
		return next, err
	}
	return next, model.CheckLength(card.Description)
}

func labelled(heading, cell string) string {
	if heading = strings.TrimRight(strings.Join(strings.Fields(heading), " "), ":"); heading == "" {
		return cell
	}
	return rules.Capital(heading) + ": " + cell
}

// parseCopies reads a whole number, also as spreadsheets pad it: "2.0", "2,00". One copy is the zero value.
func parseCopies(cell string) (int, bool) {
	whole, fraction, _ := strings.Cut(strings.ReplaceAll(width.Fold.String(cell), ",", "."), ".")
	copies, err := strconv.Atoi(strings.Trim(whole, "x× "))
	if err != nil || copies < 1 || copies > maxCopies || len(fraction) > 2 || strings.Trim(fraction, "0") != "" {
		return 0, false
	}
	if copies == 1 {
		return 0, true
	}
	return copies, true
}

func (read *reading) icon(cell string) string {
	name := strings.Join(strings.Fields(strings.ToLower(cell)), "-")
	if _, bundled := resources.IconPath(name); !bundled {
		read.icons[brief(cell)] = true
		return ""
	}
	return name
}

// sumUp reports, once for the deck, whatever did not go where its heading says.
func (d *Deck) sumUp(read *reading) {
	var extra []string
	for _, column := range d.Columns() {
		if column.Role == Extra && column.Sample != "" {
			extra = append(extra, brief(column.Heading))
		}
	}
	note := func(things []string, format string) {
		if len(things) > 0 {
			read.notes = append(read.notes, fmt.Sprintf(format, some(things)))
		}
	}
	note(extra, "added to the description: %s")
	note(read.nameless, "left out for want of a name: "+d.rowWord+" %s")
	note(read.badCopies, fmt.Sprintf("not a number of copies from 1 to %d, so added to the description: %s %%s", maxCopies, d.rowWord))
	note(slices.Sorted(maps.Keys(read.icons)), "icons that the app lacks, so the kind's is used: %s")
}
