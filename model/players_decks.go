package model

import (
	"slices"
)

// openDecks leaves the decks of the campaign's cards, with no hidden field and
// nothing that only the hidden cards use. c.Cards must be the caller's own list.
func (c *Campaign) openDecks(hidden []*Card) {
	byDeck := func(cards []*Card) map[*Deck][]*Card {
		in := map[*Deck][]*Card{}
		for _, card := range cards {
			deck := c.DeckOf(card)
			in[deck] = append(in[deck], card)
		}
		return in
	}
	shownIn, hiddenIn := byDeck(c.Cards), byDeck(hidden)
	opened := map[*Deck]*Deck{plainSetting: plainSetting}
	var decks []*Deck
	for _, deck := range c.Decks {
		// An empty setting still gives blank cards their design.
		if shownIn[deck] != nil || deck.ID == Setting && hiddenIn[deck] == nil {
			opened[deck] = openDeck(deck, shownIn[deck], hiddenIn[deck])
			decks = append(decks, opened[deck])
		}
	}
	colourings := map[*Deck]Colouring{}
	for deck, open := range opened {
		if open.ColourBy == ownColour.ID {
			colourings[deck] = c.Colouring(deck)
		}
	}
	for i, card := range c.Cards {
		deck := c.DeckOf(card)
		c.Cards[i] = openCard(card, opened[deck], colourings[deck])
	}
	c.Decks = decks
}

// ownColour stands in for a hidden field that colours a deck. Its values are the colours themselves.
var ownColour = Field{ID: "own-colour", Name: "Colour of the card", Show: ShowHidden}

func openDeck(deck *Deck, shown, hidden []*Card) *Deck {
	open := *deck
	open.Fields = slices.DeleteFunc(slices.Clone(deck.Fields), func(f Field) bool {
		fills := func(card *Card) bool { return card.Field(f.ID) != "" }
		if f.Show == ShowHidden && f.ID.IsFigure() {
			return false // without its field, the game would print the figure under the text
		}
		return f.Show == ShowHidden || slices.ContainsFunc(hidden, fills) && !slices.ContainsFunc(shown, fills)
	})
	open.Colours = slices.DeleteFunc(slices.Clone(deck.Colours), func(entry ValueColour) bool {
		return !slices.ContainsFunc(shown, func(card *Card) bool { return entry.colours(card, deck) })
	})
	if by := deck.ColourBy; by != "" && by != ByKind && open.Field(by) == nil {
		open.ColourBy, open.Colours = "", nil
		if slices.ContainsFunc(shown, func(card *Card) bool { return card.Field(by) != "" }) {
			open.ColourBy, open.Fields = ownColour.ID, append(open.Fields, ownColour)
		}
	}
	if open.ColourBy == deck.ColourBy && slices.Equal(open.Fields, deck.Fields) && slices.Equal(open.Colours, deck.Colours) {
		return deck
	}
	return &open
}

// colours reports whether the entry is that of one of a deck's cards.
func (entry ValueColour) colours(card *Card, deck *Deck) bool {
	if deck.ColourBy == ByKind || deck.ColourBy == "" && deck.WithDefaults().ColourBy == ByKind {
		return SameName(string(card.Kind), entry.Value)
	}
	return SameName(card.Field(deck.ColourBy), entry.Value)
}

// openCard returns a card with values only for the fields of open, which is its deck as players know it.
func openCard(card *Card, open *Deck, colouring Colouring) *Card {
	if len(card.Fields) == 0 {
		return card
	}
	shown := *card
	shown.Fields = slices.DeleteFunc(slices.Clone(card.Fields), func(value FieldValue) bool {
		return value.ID == ownColour.ID || open.Field(value.ID) == nil
	})
	if open.ColourBy == ownColour.ID && colouring.valueOf(card) != "" {
		shown.SetField(ownColour.ID, string(colouring.colourOf(card)))
	}
	if slices.Equal(shown.Fields, card.Fields) {
		return card
	}
	return &shown
}
