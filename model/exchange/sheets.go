package exchange

import (
	"fmt"
	"slices"

	"towerlands/model"
	"towerlands/model/exchange/internal/table"
	"towerlands/model/merge"
	"towerlands/rules"
)

// Choices say how a deck is imported. With none, its likeliest sheet goes to the deck
// that it went to before, or else to the setting. Write its literals with field names.
type Choices struct {
	// Deck names the deck for the cards, which is made if it is missing.
	Deck string
	// OwnDeck makes a deck of each sheet that looks like cards and is not a Towerlands setting.
	OwnDeck bool
	// Sheets names those to import, each to a deck named for the sheet.
	Sheets []string
	// AllSheets does the same with every sheet that is visible and looks like cards.
	AllSheets bool
	// Columns gives roles by heading, in any letter case.
	Columns map[string]Role
	// Headless says whether the first row is a card. If it is nil, that is guessed.
	Headless *bool
	// Encoding is that of a text that is not Unicode, such as windows-1250.
	Encoding string
	// Pictures is a folder to take pictures from, in place of the file's own.
	Pictures string
	// Follow removes the cards of rows that have gone since the last import, and knows a renamed row by its text.
	Follow bool
	// Restore brings back the cards that were deleted here.
	Restore bool
}

// Sheet is one table of a file, as of the file's last merge.
type Sheet struct {
	// Name is empty if the file can hold only one.
	Name string
	// Hidden is for a sheet that its workbook hides, and Chosen for one that is imported.
	Hidden, Chosen bool
	// Columns and the fields after it are set only for a chosen sheet.
	Columns []Column
	// Headless reports whether the first row is a card, and not headings.
	Headless bool
	// Cards are those that its rows are about. Deleted counts the rows whose cards were deleted here.
	Cards   []rules.CardID
	Deleted int
}

// Sheets returns the file's tables, but for empty ones. A campaign has none.
func (f *File) Sheets() []Sheet {
	sheets := make([]Sheet, len(f.decks))
	for i, d := range f.decks {
		sheets[i] = Sheet{Name: d.table.Name, Hidden: d.table.Hidden, Chosen: slices.Contains(f.chosen, d)}
		if s := &sheets[i]; s.Chosen {
			s.Columns, s.Headless = d.Columns(), d.layout().Headings.Cells == nil
			s.Cards, s.Deleted = d.outcome.Cards, len(d.outcome.Deleted)
		}
	}
	return sheets
}

// chooseSheets never takes a hidden sheet unasked.
func (f *File) chooseSheets() {
	those := func(from []*Deck, wanted func(*Deck) bool) []*Deck {
		return slices.DeleteFunc(slices.Clone(from), func(d *Deck) bool { return !wanted(d) })
	}
	visible := those(f.decks, func(d *Deck) bool { return !d.table.Hidden })
	switch {
	case len(f.choices.Sheets) > 0:
		f.chosen = those(f.decks, func(d *Deck) bool {
			return slices.ContainsFunc(f.choices.Sheets, func(name string) bool { return model.SameName(name, d.table.Name) })
		})
	case len(visible) < 2:
		f.chosen = visible
	default:
		// What the app exported comes back whole.
		all := f.choices.AllSheets || f.choices.OwnDeck
		f.chosen = those(visible, func(d *Deck) bool { return d.layout().Exported() || all && d.layout().Likeness() > 0 })
		if len(f.chosen) == 0 {
			f.chosen = []*Deck{slices.MaxFunc(visible, func(a, b *Deck) int { return a.layout().Likeness() - b.layout().Likeness() })}
		}
	}
	f.Deck = append(slices.Clip(f.chosen), f.decks...)[0]
}

func (f *File) mergeSheets(c *model.Campaign, answers merge.Answers) (merge.Result, error) {
	if len(f.chosen) == 0 {
		return merge.Result{}, fmt.Errorf("no sheet is chosen, and a hidden one is read only by its name: the file has %s", namesOf(f.decks))
	}
	result := merge.Result{Campaign: c}
	for _, d := range f.chosen {
		if err := d.mergeInto(result.Campaign, answers); err != nil {
			return merge.Result{}, fmt.Errorf("%s%w", f.whereIs(d), err)
		}
		result.Campaign, result.Changes = d.outcome.Campaign, append(result.Changes, d.outcome.Changes...)
	}
	return result, nil
}

// whereIs starts a message about one of several sheets.
func (f *File) whereIs(d *Deck) string {
	if len(f.chosen) < 2 {
		return ""
	}
	return "sheet " + table.Brief(d.table.Name) + ": "
}

func namesOf(decks []*Deck) string {
	names := make([]string, len(decks))
	for i, d := range decks {
		if names[i] = table.Brief(d.table.Name); d.table.Hidden {
			names[i] += " (hidden)"
		}
	}
	return table.Some(names)
}

func (f *File) sheetWarnings() (warnings []string) {
	left := slices.DeleteFunc(slices.Clone(f.decks), func(d *Deck) bool { return slices.Contains(f.chosen, d) })
	switch {
	case len(left) == 0:
	case len(f.chosen) == 1:
		warnings = append(warnings, fmt.Sprintf("only sheet %s was read, not %s", namesOf(f.chosen), namesOf(left)))
	default:
		warnings = append(warnings, "sheets that were left out: "+namesOf(left))
	}
	for _, d := range f.chosen {
		for _, warning := range d.warnings() {
			warnings = append(warnings, f.whereIs(d)+warning)
		}
	}
	return warnings
}
