package deck

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"towerlands/export"
	"towerlands/model"
)

// part is something that every card has, or one of its deck's fields.
type part int

const (
	noPart part = iota
	namePart
	kindPart
	fieldPart
	textPart
	copiesPart
	statusPart
	tagsPart
	// These can be sorted by, but have no column in the grid.
	boonsPart
	agePart
	matteredPart
)

// column is one thing about a card that can be shown, set, sorted by and filtered by.
type column struct {
	part  part
	field model.FieldID
}

var (
	nameColumn   = column{part: namePart}
	kindColumn   = column{part: kindPart}
	textColumn   = column{part: textPart}
	copiesColumn = column{part: copiesPart}
	statusColumn = column{part: statusPart}
	tagsColumn   = column{part: tagsPart}
)

// columnsOf lists a deck's columns. Kinds, status and tags are left out of a deck that has no use for them.
func columnsOf(deck *model.Deck, cards []*model.Card) []column {
	used := func(c column) bool {
		return slices.ContainsFunc(cards, func(card *model.Card) bool { return c.of(card) != "" })
	}
	columns := []column{nameColumn}
	if deck.ID == model.Setting || deck.ColourBy == model.ByKind || used(kindColumn) {
		columns = append(columns, kindColumn)
	}
	for _, field := range deck.Fields {
		columns = append(columns, column{fieldPart, field.ID})
	}
	columns = append(columns, textColumn, copiesColumn)
	return append(columns, slices.DeleteFunc([]column{statusColumn, tagsColumn}, func(c column) bool { return !used(c) })...)
}

// colouring returns the column by which a deck's cards are coloured, which is none if they have one colour.
func colouring(deck *model.Deck) column {
	switch by := deck.WithDefaults().ColourBy; {
	case by == model.ByKind:
		return kindColumn
	case deck.Field(by) != nil:
		return column{fieldPart, by}
	}
	return column{}
}

func (c column) title(deck *model.Deck) string {
	if field := deck.Field(c.field); field != nil {
		return field.Name
	}
	return map[part]string{
		namePart: "Name", kindPart: "Kind", textPart: "Description", copiesPart: "Copies", statusPart: "Status", tagsPart: "Tags",
	}[c.part]
}

func (c column) of(card *model.Card) string {
	switch c.part {
	case namePart:
		return card.Name
	case kindPart:
		return card.Kind.Title()
	case fieldPart:
		return card.Field(c.field)
	case textPart:
		return card.Description
	case copiesPart:
		return strconv.Itoa(copiesOf(card))
	case statusPart:
		return card.Status
	case tagsPart:
		return strings.Join(card.Tags, ", ")
	default:
		return ""
	}
}

// values returns what a card can be filtered by: its one value, or each of its tags.
func (c column) values(card *model.Card) []string {
	if c == tagsColumn && len(card.Tags) > 0 {
		return card.Tags
	}
	return []string{c.of(card)}
}

var errCopies = errors.New("copies are a whole number from 0 to " + strconv.Itoa(export.MaxCopies))

func (c column) set(card *model.Card, text string) error {
	switch c.part {
	case namePart:
		card.Name = text
	case kindPart:
		card.Kind = model.ParseKind(text)
	case fieldPart:
		card.SetField(c.field, text)
		return c.field.Check(text)
	case textPart:
		card.Description = text
	case copiesPart:
		copies, err := strconv.Atoi(strings.TrimSpace(text))
		if strings.TrimSpace(text) == "" {
			copies = 1
		} else if err != nil || copies < 0 || copies > export.MaxCopies {
			return errCopies
		}
		setCopies(card, copies)
	case statusPart:
		card.Status = text
	case tagsPart:
		card.Tags = parseTags(text)
	default:
	}
	return nil
}

func copiesOf(card *model.Card) int {
	if card.Skip {
		return 0
	}
	return max(card.Copies, 1)
}

func setCopies(card *model.Card, copies int) {
	if card.Skip, card.Copies = copies == 0, copies; copies == 1 {
		card.Copies = 0
	}
}
