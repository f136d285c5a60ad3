package model

import (
	"cmp"
	"hash/crc32"
	"image/color"
	"slices"
	"strings"

	"towerlands/rules/lists"
)

// palette holds inks that are easy to tell apart, and dark enough for white text. A value that is one of their names gets that ink.
var palette = []ValueColour{
	{"purple", "#51449a"}, {"green", "#2f6b45"}, {"orange", "#b04e16"}, {"blue", "#235e9b"}, {"red", "#962a2a"},
	{"teal", "#0f7480"}, {"pink", "#a3386f"}, {"gold", "#8a6b0a"}, {"grey", "#46505a"}, {"brown", "#66452c"},
}

// brightColours counts those at the start of the palette that are picked first.
const brightColours = 6

// Palette returns the colours that are offered for a deck, and picked for its values.
func Palette() []Colour {
	return lists.Map(palette, func(named ValueColour) Colour { return named.Colour })
}

// Colouring is the colours of one deck's cards.
type Colouring struct {
	// Values are those found in the deck's ColourBy field, in the order of its cards.
	Values []ValueColour
	deck   Deck
	places map[string]int
}

// Colouring gives each value in a deck's ColourBy field a colour: the one chosen for it, or else
// one from the palette. A value's spelling picks it, so it stays as cards are added and moved.
func (c *Campaign) Colouring(deck *Deck) Colouring {
	k := Colouring{deck: deck.WithDefaults(), places: map[string]int{}}
	if k.deck.ColourBy == "" {
		return k
	}
	taken := map[Colour]bool{}
	// Secret cards choose last, so that the players' copy of the deck has the same colours.
	var known, secret []*Card
	for _, card := range c.CardsIn(deck.ID) {
		if card.Secret {
			secret = append(secret, card)
		} else {
			known = append(known, card)
		}
	}
	for _, card := range append(known, secret...) {
		value := k.valueOf(card)
		if _, listed := k.places[strings.ToLower(value)]; value != "" && !listed {
			k.places[strings.ToLower(value)] = len(k.Values)
			k.Values = append(k.Values, ValueColour{value, k.chosen(value)})
			taken[k.chosen(value)] = true
		}
	}
	for i, value := range k.Values {
		if value.Colour == "" {
			k.Values[i].Colour = pickColour(value.Value, taken)
			taken[k.Values[i].Colour] = true
		}
	}
	return k
}

// Of returns a card's colour. Without a value to go by, it is the deck's own.
func (k Colouring) Of(card *Card) color.NRGBA { return k.colourOf(card).Ink() }

func (k Colouring) colourOf(card *Card) Colour {
	value := k.valueOf(card)
	if i, known := k.places[strings.ToLower(value)]; known {
		return k.Values[i].Colour
	}
	if value == "" && !k.byKindsOwnInk() {
		return k.deck.Colour
	}
	return cmp.Or(k.chosen(value), pickColour(value, nil))
}

func (k Colouring) valueOf(card *Card) string {
	if k.deck.ColourBy == ByKind {
		return string(card.Kind)
	}
	return strings.TrimSpace(card.Field(k.deck.ColourBy))
}

// byKindsOwnInk reports whether cards match their kinds' colours on the map and on sheets.
func (k Colouring) byKindsOwnInk() bool { return k.deck.ID == Setting && k.deck.ColourBy == ByKind }

// chosen returns the colour that a value has whatever the others are, if there is one.
func (k Colouring) chosen(value string) Colour {
	same := func(other ValueColour) bool { return SameName(other.Value, value) }
	if i := slices.IndexFunc(k.deck.Colours, same); i >= 0 {
		return k.deck.Colours[i].Colour
	}
	if k.byKindsOwnInk() {
		return Kind(value).colour()
	}
	if i := slices.IndexFunc(palette, same); i >= 0 {
		return palette[i].Colour
	}
	var spelt Colour
	if strings.HasPrefix(value, "#") && spelt.UnmarshalText([]byte(value)) == nil {
		return spelt
	}
	return ""
}

// pickColour returns the colour that a value's spelling points to or, if that is taken, the next that is free.
func pickColour(value string, taken map[Colour]bool) Colour {
	first := int(crc32.ChecksumIEEE([]byte(strings.ToLower(value))) % brightColours)
	for step := range palette {
		if colour := palette[(first+step)%len(palette)].Colour; !taken[colour] {
			return colour
		}
	}
	return palette[first].Colour
}
