package model

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"towerlands/rules"
	"towerlands/rules/lists"
)

// The most decks in a campaign, not counting the setting, and the most fields in a deck.
const (
	MaxDecks  = 200
	MaxFields = 64
)

// DeckID identifies a deck.
type DeckID string

// Setting is the deck of every card that names no other. Each campaign has it, and
// stores it only once its design or fields have been changed.
const Setting DeckID = "setting"

// Deck is a set of cards with one design and one list of fields. What is left
// empty takes its usual value: see WithDefaults.
type Deck struct {
	ID     DeckID   `toml:"id" class:"public"`
	Name   string   `toml:"name" class:"public"`
	Size   CardSize `toml:"size" class:"public"`
	Layout Layout   `toml:"layout" class:"public"`
	Frame  Frame    `toml:"frame" class:"public"`
	Font   Font     `toml:"font" class:"public"`
	Colour Colour   `toml:"colour" class:"public"`
	// ColourBy is the field whose value gives each card its colour, or ByKind.
	ColourBy FieldID `toml:"colour_by" class:"public"`
	// Colours are those chosen for some of its values. The rest are picked by the app.
	Colours     []ValueColour `toml:"colours" class:"public"`
	Icon        string        `toml:"icon" class:"public"`
	Back        Back          `toml:"back" class:"public"`
	BackPicture PictureID     `toml:"back_picture" class:"public"`
	Fields      []Field       `toml:"fields" class:"public"`
}

// ValueColour is the colour of the cards that have one value in a deck's ColourBy field.
type ValueColour struct {
	Value  string `toml:"value" class:"public"`
	Colour Colour `toml:"colour" class:"public"`
}

// Title returns the name to show, which is never empty.
func (d *Deck) Title() string {
	if d.ID == Setting {
		return cmp.Or(strings.TrimSpace(d.Name), "Setting")
	}
	return cmp.Or(strings.TrimSpace(d.Name), "Unnamed deck")
}

// WithDefaults returns the deck with the usual value wherever it has chosen none. The
// setting's Size may stay empty: it then prints at whatever size the job asks for.
func (d *Deck) WithDefaults() Deck {
	usual := Deck{Size: PokerSize, Layout: StatsLayout, Frame: SolidFrame, Back: CommonBack, Icon: "polar-star"}
	if d.ID == Setting {
		usual = Deck{Layout: IndexLayout, Frame: NoFrame, Back: TextBack, Icon: "stone-tower"}
		if d.Colour == "" {
			usual.ColourBy = ByKind
		}
	}
	filled := *d
	filled.Size, filled.Layout = cmp.Or(d.Size, usual.Size), cmp.Or(d.Layout, usual.Layout)
	filled.Frame, filled.Font = cmp.Or(d.Frame, usual.Frame), cmp.Or(d.Font, BookFont)
	filled.Colour, filled.ColourBy = cmp.Or(d.Colour, "#51449a"), cmp.Or(d.ColourBy, usual.ColourBy)
	filled.Back, filled.Icon = cmp.Or(d.Back, usual.Back), cmp.Or(d.Icon, usual.Icon)
	return filled
}

// IconOf names the icon of one of the deck's cards: its own, or else its kind's in
// the setting and the deck's in any other.
func (d *Deck) IconOf(card *Card) string {
	if d.ID == Setting {
		return card.IconName()
	}
	return cmp.Or(card.Icon, d.WithDefaults().Icon)
}

// DeckID returns the id of the card's deck.
func (c *Card) DeckID() DeckID { return cmp.Or(c.Deck, Setting) }

// plainSetting stands for the setting in every campaign that has not changed it.
var plainSetting = &Deck{ID: Setting}

// Deck returns a deck, or nil. The setting is always there.
func (c *Campaign) Deck(id DeckID) *Deck {
	if i := c.deckAt(id); i >= 0 {
		return c.Decks[i]
	}
	if id == Setting {
		return plainSetting
	}
	return nil
}

// DeckOf returns a card's deck, which is the setting if the card names none that is there.
func (c *Campaign) DeckOf(card *Card) *Deck { return cmp.Or(c.Deck(card.DeckID()), c.Deck(Setting)) }

// AllDecks returns the setting, and then the other decks.
func (c *Campaign) AllDecks() []*Deck {
	others := slices.DeleteFunc(slices.Clone(c.Decks), func(deck *Deck) bool { return deck.ID == Setting })
	return append([]*Deck{c.Deck(Setting)}, others...)
}

// DeckNamed returns the deck with a name, in any letter case, or nil.
func (c *Campaign) DeckNamed(name string) *Deck {
	return lists.First(c.AllDecks(), func(deck *Deck) bool { return SameName(deck.Title(), name) })
}

// CardsIn returns a deck's cards in their order.
func (c *Campaign) CardsIn(id DeckID) []*Card {
	return slices.DeleteFunc(slices.Clone(c.Cards), func(card *Card) bool {
		return card.DeckID() != id && (id != Setting || c.Deck(card.Deck) != nil)
	})
}

func (c *Campaign) deckAt(id DeckID) int {
	return slices.IndexFunc(c.Decks, func(deck *Deck) bool { return deck.ID == id })
}

// AddDeck puts a new deck in the campaign.
func (d *Draft) AddDeck(deck *Deck) error {
	if len(d.AllDecks()) > MaxDecks {
		return fmt.Errorf("a campaign holds at most %d decks", MaxDecks)
	}
	if d.DeckNamed(deck.Title()) != nil {
		return fmt.Errorf("there is already a deck named “%s”", deck.Title())
	}
	d.Decks = append(slices.Clip(d.Decks), deck)
	return nil
}

// EditDeck returns a deck for writing. It stays the one to write to until the next call for the same deck.
func (d *Draft) EditDeck(id DeckID) (*Deck, error) {
	if d.Deck(id) == nil {
		return nil, errors.New("that deck is no longer in the campaign")
	}
	deck := Clone(d.Deck(id))
	if i := d.deckAt(id); i >= 0 {
		d.Decks = slices.Clone(d.Decks)
		d.Decks[i] = deck
	} else {
		d.Decks = append([]*Deck{deck}, d.Decks...)
	}
	return deck, nil
}

// RemoveDeck deletes a deck with its cards. The setting is only emptied and given its usual design.
func (d *Draft) RemoveDeck(id DeckID) {
	cards := lists.Map(d.CardsIn(id), func(card *Card) rules.CardID { return card.ID })
	d.RemoveCards(cards)
	noteDeleted(d, id)
	d.Decks = slices.DeleteFunc(slices.Clone(d.Decks), func(deck *Deck) bool { return deck.ID == id })
}

// EditCards calls change with each of some cards, for writing. Ids that name no card are passed over.
func (d *Draft) EditCards(ids []rules.CardID, change func(*Card) error) error {
	chosen := lists.Set(ids)
	d.Cards = slices.Clone(d.Cards)
	for i, card := range d.Cards {
		if !chosen[card.ID] {
			continue
		}
		if !d.ownCards[card] {
			d.Cards[i] = Clone(card)
			d.ownCards[d.Cards[i]] = true
		}
		if err := change(d.Cards[i]); err != nil {
			return err
		}
	}
	return nil
}

// MoveCards puts cards in another deck. Their values go to its fields of the same
// names, and it gains any field that it lacks, so that nothing is lost. A hidden value
// never goes to a field that shows.
func (d *Draft) MoveCards(ids []rules.CardID, to DeckID) error {
	before := d.Campaign
	deck, err := d.EditDeck(to)
	if err != nil {
		return err
	}
	return d.EditCards(ids, func(card *Card) error {
		from, was := before.DeckOf(card), *card
		card.PutIn(to)
		card.Fields = nil
		for _, field := range from.Fields {
			if value := was.Field(field.ID); value != "" && !field.ID.IsFigure() { // figures go with the card as they are
				name := field.Name
				for field.Show == ShowHidden && deck.FieldNamed(name) != nil && deck.FieldNamed(name).Show != ShowHidden {
					name += " (hidden)"
				}
				id, err := deck.EnsureField(name, field.Show)
				if err := cmp.Or(err, id.Check(value)); err != nil {
					return err
				}
				card.SetField(id, value)
			}
		}
		return nil
	})
}

// PutIn names the deck of a card that has no field values yet. For one that has, use MoveCards.
func (c *Card) PutIn(deck DeckID) {
	if c.Deck = deck; deck == Setting {
		c.Deck = ""
	}
}
