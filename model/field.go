package model

import (
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"towerlands/model/internal/figures"

	"towerlands/rules"
	"towerlands/rules/lists"
)

// FieldID identifies a field within its deck. It survives renaming.
type FieldID string

// ByKind is the ColourBy of a deck whose cards are coloured by their kinds.
const ByKind FieldID = "kind"

// Field is a column of a deck, such as a spell's range.
type Field struct {
	ID   FieldID `toml:"id" class:"public"`
	Name string  `toml:"name" class:"public"`
	Show Show    `toml:"show" class:"public"`
}

// FieldValue is what one card has in one of its deck's fields.
type FieldValue struct {
	ID    FieldID `toml:"id" class:"public"`
	Value string  `toml:"value" class:"public"`
}

// Show says where on a card a field appears.
type Show int

// The places: a row over the text, a badge beside the name, under the name, and at the foot.
// A hidden field is the designer's own: it is never printed or sent to players.
const (
	ShowRow Show = iota
	ShowBadge
	ShowSubtitle
	ShowFooter
	ShowHidden
)

var showNames = rules.Names[Show]{"row", "badge", "subtitle", "footer", "hidden"}

// String returns the place's name in files.
func (s Show) String() string { return showNames.Of(s) }

// MarshalText spells the place for a file.
func (s Show) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a place's name.
func (s *Show) UnmarshalText(text []byte) error { return showNames.Read(text, s) }

// Field returns one of the deck's fields, or nil.
func (d *Deck) Field(id FieldID) *Field {
	return lists.Find(d.Fields, func(f Field) bool { return f.ID == id })
}

// FieldNamed returns the field with a name, in any letter case, or nil.
func (d *Deck) FieldNamed(name string) *Field {
	return lists.Find(d.Fields, func(f Field) bool { return SameName(f.Name, name) })
}

var errNamelessField = errors.New("a field needs a name")

// EnsureField returns the id of the field with a name, and first adds the field if the deck lacks it.
func (d *Deck) EnsureField(name string, show Show) (FieldID, error) {
	name = strings.TrimSpace(CleanText(name))
	if field := d.FieldNamed(name); field != nil {
		return field.ID, nil
	}
	if name == "" {
		return "", errNamelessField
	}
	if len(d.Fields) >= MaxFields {
		return "", fmt.Errorf("a deck has at most %d fields", MaxFields)
	}
	// The id comes from the name, so that two people who add the same field have added one field.
	// Typed files depend on this: it must never change.
	id := d.figureNamed(name)
	for sum := crc32.ChecksumIEEE([]byte(strings.ToLower(name))); id == "" || d.Field(id) != nil; sum++ {
		id = FieldID(fmt.Sprintf("f%08x", sum))
	}
	d.Fields = append(d.Fields, Field{ID: id, Name: name, Show: show})
	return id, nil
}

// RenameField gives a field another name. Its values stay.
func (d *Deck) RenameField(id FieldID, name string) error {
	name = strings.TrimSpace(CleanText(name))
	switch other := d.FieldNamed(name); {
	case d.Field(id) == nil:
		return errors.New("that field is no longer in the deck")
	case name == "":
		return errNamelessField
	case other != nil && other.ID != id:
		return fmt.Errorf("this deck already has a field named “%s”", other.Name)
	}
	d.Field(id).Name = name
	return nil
}

// RemoveField deletes a field from a deck, with every card's value in it. A game's figure stays on the cards.
func (d *Draft) RemoveField(from DeckID, id FieldID) error {
	deck, err := d.EditDeck(from)
	if err != nil {
		return err
	}
	deck.Fields = slices.DeleteFunc(deck.Fields, func(f Field) bool { return f.ID == id })
	if deck.ColourBy == id {
		deck.ColourBy, deck.Colours = "", nil
	}
	var holders []rules.CardID
	for _, card := range d.CardsIn(from) {
		if card.Field(id) != "" && !id.IsFigure() {
			holders = append(holders, card.ID)
		}
	}
	return d.EditCards(holders, func(card *Card) error { card.SetField(id, ""); return nil })
}

// Field returns the card's value in a field, which is empty if it has none.
func (c *Card) Field(id FieldID) string {
	if figure := figures.Find(string(id)); figure != nil {
		return figure.Read(c.held())
	}
	for _, value := range c.Fields {
		if value.ID == id {
			return value.Value
		}
	}
	return ""
}

// SetField gives the card a value in a field. An empty value is not stored, and one that fails Check changes nothing.
func (c *Card) SetField(id FieldID, value string) {
	if figure := figures.Find(string(id)); figure != nil {
		c.setFigure(figure, value)
		return
	}
	c.Fields = slices.DeleteFunc(c.Fields, func(v FieldValue) bool { return v.ID == id })
	if value != "" {
		c.Fields = append(c.Fields, FieldValue{id, value})
	}
	// In the order of their ids, equal cards are equal whichever value was typed first.
	slices.SortFunc(c.Fields, func(a, b FieldValue) int { return strings.Compare(string(a.ID), string(b.ID)) })
	if len(c.Fields) == 0 {
		c.Fields = nil
	}
}
