package model

import (
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"towerlands/rules"
)

// These are the choices of a deck's design. The zero value of each means that none was made.

// CardSize is the size of a deck's cards.
type CardSize int

// The sizes. Poker and tarot cards stand upright, and the others lie on their long edge.
const (
	Index3x5Size CardSize = iota + 1
	Index4x6Size
	A6Size
	A7Size
	PokerSize
	TarotSize
)

var cardSizeNames = rules.Names[CardSize]{"", "3x5", "4x6", "a6", "a7", "poker", "tarot"}

// String returns the size's name in files.
func (c CardSize) String() string { return cardSizeNames.Of(c) }

// MarshalText spells the size for a file.
func (c CardSize) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads the name of a size.
func (c *CardSize) UnmarshalText(text []byte) error {
	return cardSizeNames.Read([]byte(strings.NewReplacer(" ", "", "×", "x").Replace(string(text))), c)
}

// Layout says what goes where on a card.
type Layout int

// The layouts.
const (
	IndexLayout   Layout = iota + 1 // a head over plain text
	StatsLayout                     // a grid of fields over the text
	PictureLayout                   // a picture over the text, or beside it
	FullArtLayout                   // a picture that fills the card, behind the text
)

var layoutNames = rules.Names[Layout]{"", "index", "stats", "picture", "full-art"}

// String returns the layout's name in files.
func (l Layout) String() string { return layoutNames.Of(l) }

// MarshalText spells the layout for a file.
func (l Layout) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads the name of a layout.
func (l *Layout) UnmarshalText(text []byte) error {
	if strings.EqualFold(strings.NewReplacer(" ", "", "_", "").Replace(string(text)), "fullart") {
		*l = FullArtLayout
		return nil
	}
	return layoutNames.Read(text, l)
}

// Frame is what runs round a card's edge.
type Frame int

// The frames.
const (
	SolidFrame Frame = iota + 1 // a band of the card's colour
	LineFrame                   // a thin line
	NoFrame
)

var frameNames = rules.Names[Frame]{"", "solid", "line", "none"}

// String returns the frame's name in files.
func (f Frame) String() string { return frameNames.Of(f) }

// MarshalText spells the frame for a file.
func (f Frame) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads the name of a frame.
func (f *Frame) UnmarshalText(text []byte) error { return frameNames.Read(text, f) }

// Font is a set of type for headings and text.
type Font int

// The sets of type.
const (
	BookFont   Font = iota + 1 // EB Garamond
	CarvedFont                 // titles in Cinzel
	PlainFont                  // Alegreya Sans
)

var fontNames = rules.Names[Font]{"", "book", "carved", "plain"}

// String returns the font's name in files.
func (f Font) String() string { return fontNames.Of(f) }

// MarshalText spells the font for a file.
func (f Font) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads the name of a font.
func (f *Font) UnmarshalText(text []byte) error { return fontNames.Read(text, f) }

// Back is what a card has on its back, when backs are printed.
type Back int

// The backs. The first two are the same on every card, so the deck can be shuffled.
const (
	CommonBack  Back = iota + 1 // the deck's colour and icon
	PictureBack                 // the deck's BackPicture
	TextBack                    // the card's name, or any text that runs on from its front
	NoBack
)

var backNames = rules.Names[Back]{"", "common", "picture", "text", "none"}

// String returns the back's name in files.
func (b Back) String() string { return backNames.Of(b) }

// MarshalText spells the back for a file.
func (b Back) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads the name of a back.
func (b *Back) UnmarshalText(text []byte) error { return backNames.Read(text, b) }

// Colour is a colour written as #rrggbb, or empty.
type Colour string

// UnmarshalText reads a colour as #rrggbb or #rgb, with or without the #.
func (c *Colour) UnmarshalText(text []byte) error {
	digits := strings.ToLower(strings.TrimPrefix(strings.TrimSpace(string(text)), "#"))
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	if _, err := strconv.ParseUint(digits, 16, 24); err != nil || len(digits) != 6 {
		return fmt.Errorf("%q is not a colour such as #51449a", text)
	}
	*c = Colour("#" + digits)
	return nil
}

// Ink returns the colour to draw with, which is black if there is none.
func (c Colour) Ink() color.NRGBA {
	rgb, _ := strconv.ParseUint(strings.TrimPrefix(string(c), "#"), 16, 24) // 0 is the answer wanted for an empty one
	return color.NRGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xff}
}

// Crop says which part of a picture shows. The zero value fills the window from the picture's middle.
type Crop struct {
	// X and Y run from -1, where the picture's left or top edge shows, to 1, where its right or bottom edge does.
	X float64 `toml:"x" class:"public"`
	Y float64 `toml:"y" class:"public"`
	// Zoom is how many times larger the picture is than it need be to fill the window. Less than 1 counts as 1.
	Zoom float64 `toml:"zoom" class:"public"`
}
