package timber

import "towerlands/rules"

// Category is the variety of an ability, which decides where its Fate goes.
type Category int

// The categories.
const (
	NoCategory Category = iota
	Timber
	Steel
	Stone
)

var categoryNames = rules.Names[Category]{"", "timber", "steel", "stone"}

// Categories returns Timber, Steel and Stone, the order of a hero's columns.
func Categories() []Category { return categoryNames.All() }

// String returns the category's name with its capital.
func (c Category) String() string { return rules.Capital(categoryNames.Of(c)) }

// MarshalText spells the category for a file.
func (c Category) MarshalText() ([]byte, error) { return []byte(categoryNames.Of(c)), nil }

// UnmarshalText reads a category's name.
func (c *Category) UnmarshalText(text []byte) error { return categoryNames.Read(text, c) }

// Piece is a kind of click-n-lock. A hero is made from one of each.
type Piece int

// The kinds of click-n-lock.
const (
	NoPiece Piece = iota
	Personality
	Background
	Class
)

var pieceNames = rules.Names[Piece]{"", "personality", "background", "class"}

// Pieces returns the three kinds of click-n-lock.
func Pieces() []Piece { return pieceNames.All() }

// Categories returns the two categories that this kind of click-n-lock offers.
func (p Piece) Categories() []Category {
	switch p {
	case Personality:
		return []Category{Timber, Stone}
	case Background:
		return []Category{Steel, Stone}
	case Class:
		return []Category{Timber, Steel}
	default:
		return nil
	}
}

// String returns the kind's name as a sentence has it.
func (p Piece) String() string { return pieceNames.Of(p) }

// MarshalText spells the kind for a file.
func (p Piece) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads a kind's name.
func (p *Piece) UnmarshalText(text []byte) error { return pieceNames.Read(text, p) }

// Kind tells a hero from a stone character.
type Kind int

// The kinds of character.
const (
	Hero Kind = iota
	StoneCharacter
)

var kindNames = rules.Names[Kind]{"hero", "stone"}

// MarshalText spells the kind for a file.
func (k Kind) MarshalText() ([]byte, error) { return []byte(kindNames.Of(k)), nil }

// UnmarshalText reads a kind's name.
func (k *Kind) UnmarshalText(text []byte) error { return kindNames.Read(text, k) }

// ConflictKind tells a Goal, which may fail, from an Event, which will happen one way or another.
type ConflictKind int

// The kinds of Conflict.
const (
	Goal ConflictKind = iota
	Event
)

var conflictKindNames = rules.Names[ConflictKind]{"goal", "event"}

// String returns the kind's name with its capital.
func (k ConflictKind) String() string { return rules.Capital(conflictKindNames.Of(k)) }

// MarshalText spells the kind for a file.
func (k ConflictKind) MarshalText() ([]byte, error) { return []byte(conflictKindNames.Of(k)), nil }

// UnmarshalText reads a kind's name.
func (k *ConflictKind) UnmarshalText(text []byte) error { return conflictKindNames.Read(text, k) }
