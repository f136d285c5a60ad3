package rowmerge

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"towerlands/model/internal/figures"

	"towerlands/model"
	"towerlands/model/internal/names"
	"towerlands/model/merge"
	"towerlands/rules"
)

// deckFor returns the deck of the campaign that an imported one stands for, and adds it if there is none.
func (m *merger) deckFor(wanted *model.Deck) (*model.Deck, error) {
	deck := cmp.Or(m.ours.Deck(wanted.ID), m.ours.DeckNamed(wanted.Title()))
	// A setting that has no cards and no design of its own takes the one that comes with it.
	if deck != nil && (wanted.ID != model.Setting || wanted == deck || slices.Contains(m.ours.Decks, deck) || len(m.ours.CardsIn(deck.ID)) > 0) {
		return deck, nil
	}
	if len(m.ours.AllDecks()) > model.MaxDecks {
		return nil, fmt.Errorf("a campaign holds at most %d decks", model.MaxDecks)
	}
	deck = model.Clone(wanted)
	for from := names.Key(deck.Name); deck.ID == "" || deck.ID != model.Setting && m.ours.Deck(deck.ID) != nil; from = string(deck.ID) {
		deck.ID = model.DeckID(digest(from, idLetters))
	}
	m.ours.Decks = append(slices.Clip(m.ours.Decks), deck)
	return deck, nil
}

// findDecks gives each row its deck. One with an empty Deck cell goes with the row above.
func (m *merger) findDecks() (err error) {
	found, deck := map[string]*model.Deck{}, m.ours.Deck(model.Setting)
	if m.Into != nil {
		if deck, err = m.deckFor(m.Into); err != nil {
			return err
		}
		if deck.ID != model.Setting {
			m.into = string(deck.ID)
		}
	}
	for i := range m.rows {
		r := &m.rows[i]
		if name := names.Key(r.Deck); m.Into == nil && name != "" {
			if found[name] == nil {
				wanted := &model.Deck{Name: r.Deck}
				if at := slices.IndexFunc(m.Designs, func(d *model.Deck) bool { return names.Key(d.Title()) == name }); at >= 0 {
					wanted = m.Designs[at]
				}
				if found[name], err = m.deckFor(wanted); err != nil {
					return err
				}
			}
			deck = found[name]
		}
		r.deck, r.namesDeck = deck.ID, m.Into != nil || r.Deck != ""
	}
	return nil
}

// ownDeck returns a deck for writing.
func (m *merger) ownDeck(id model.DeckID) *model.Deck {
	if m.ownDecks[id] == nil {
		draft := model.Draft{Campaign: *m.ours}
		m.ownDecks[id], _ = draft.EditDeck(id) // every id here is of a deck that is there
		m.ours.Decks = draft.Decks
	}
	return m.ownDecks[id]
}

// fieldID returns the field of a deck that a column is for. If the deck lacks it, it is added only for a value.
func (m *merger) fieldID(deck model.DeckID, column int, value string) (id model.FieldID, err error) {
	wanted, at := m.Fields[column], fieldPlace{deck, column}
	if id, known := m.fieldIDs[at]; known && (id != "" || value == "") {
		return id, nil
	}
	if figure := figures.Headed(wanted.Name); figure != nil {
		if id = model.FieldID(figure.ID); value == "" && m.ours.Deck(deck).Field(id) != nil {
			return "", nil // this deck's cards have it in a column of their own
		}
		return id, nil
	}
	// A field that was renamed here keeps the id that its first name gave it.
	firstID, _ := new(model.Deck).EnsureField(wanted.Name, 0) // a column's name is never empty
	switch field := cmp.Or(m.ours.Deck(deck).FieldNamed(wanted.Name), m.ours.Deck(deck).Field(firstID)); {
	case field != nil:
		if id = field.ID; wanted.Placed && field.Show != wanted.Show {
			m.ownDeck(deck).Field(id).Show = wanted.Show
			m.tell(merge.Edited, m.ours.Deck(deck).Title(), fmt.Sprintf("Moved the field “%s” to: %s.", field.Name, wanted.Show))
		}
	case value != "":
		id, err = m.ownDeck(deck).EnsureField(wanted.Name, wanted.Show)
	}
	m.fieldIDs[at] = id
	return id, err
}

type fieldPlace struct {
	deck   model.DeckID
	column int
}

// move puts the exported cards whose rows name another deck in that deck, unless they were moved here too.
func (m *merger) move() error {
	moving := map[model.DeckID][]rules.CardID{}
	var order []model.DeckID
	for _, r := range m.rows {
		if r.ours == nil || !r.namesDeck || !r.tracked && m.Into != nil {
			continue
		}
		from, to := m.ours.DeckOf(r.ours), m.ours.Deck(r.deck)
		if from.ID == to.ID || deckHash(to) == r.known.of(deckCell) {
			continue
		}
		change := merge.Change{Kind: merge.Edited, Subject: r.ours.Title(), Text: "Moved it to the deck “" + to.Title() + "”.", Taken: true}
		if deckHash(from) != r.known.of(deckCell) {
			change.Key, change.Ours, change.Theirs = "deck of "+r.key, from.Title(), to.Title()
			change.Kind, change.Text, change.Taken = merge.Clash, "Both sides moved it to another deck.", m.answers[change.Key]
		}
		if m.changes = append(m.changes, change); change.Taken {
			if moving[to.ID] = append(moving[to.ID], r.ours.ID); len(moving[to.ID]) == 1 {
				order = append(order, to.ID)
			}
		}
	}
	if len(order) == 0 {
		return nil
	}
	document := model.NewDocument(m.ours)
	err := document.Edit("", "", func(d *model.Draft) (err error) {
		for _, deck := range order {
			err = cmp.Or(err, d.MoveCards(moving[deck], deck))
		}
		return err
	})
	moved := *document.Campaign()
	m.ours, m.index = &moved, model.NewIndex(&moved)
	for i, r := range m.rows {
		if r.ours != nil {
			m.rows[i].ours = m.index.Card(r.ours.ID)
		}
	}
	return err
}

// settleDecks takes back the decks and fields that no card came to use, and tells of the rest.
func (m *merger) settleDecks(before, merged *model.Campaign) (changes []merge.Change) {
	var decks []*model.Deck
	for _, deck := range merged.Decks {
		was := before.Deck(deck.ID)
		if was == nil {
			if len(merged.CardsIn(deck.ID)) > 0 {
				decks = append(decks, deck)
				changes = append(changes, merge.Change{Kind: merge.Added, Subject: deck.Title(), Text: "Added this deck.", Taken: true})
			}
			continue
		}
		if m.ownDecks[deck.ID] != nil {
			deck = model.Clone(deck)
			cards := merged.CardsIn(deck.ID)
			deck.Fields = slices.DeleteFunc(deck.Fields, func(field model.Field) bool {
				return was.Field(field.ID) == nil && !slices.ContainsFunc(cards, func(card *model.Card) bool { return card.Field(field.ID) != "" })
			})
			if len(deck.Fields) == 0 {
				deck.Fields = nil
			}
		}
		if !slices.Contains(before.Decks, was) && reflect.DeepEqual(deck, was) {
			continue // the setting is stored only once it has changed
		}
		decks = append(decks, m.withNewColours(deck))
	}
	merged.Decks = decks
	return changes
}

// withNewColours adds the colours that a later version of a file brings.
func (m *merger) withNewColours(deck *model.Deck) *model.Deck {
	if m.Into == nil || string(deck.ID) != m.into || deck.ColourBy != m.Into.ColourBy {
		return deck
	}
	for _, brought := range m.Into.Colours {
		if !slices.ContainsFunc(deck.Colours, func(has model.ValueColour) bool { return model.SameName(has.Value, brought.Value) }) {
			more := *deck
			more.Colours, deck = append(slices.Clip(deck.Colours), brought), &more
		}
	}
	return deck
}
