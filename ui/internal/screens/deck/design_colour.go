package deck

import (
	"fmt"
	"slices"

	"towerlands/model"
	"towerlands/rules/lists"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

func swatch(name string, ink look.Colour, side float32, press func()) *view.Box {
	return view.Col().Width(side).Height(side).Radius(side/2).Fill(ink).OnPress(name, press).Hint(name)
}

func (s *screen) colourChoices() view.Node {
	const mostSwatches = 24
	deck, by := s.deck(), colouring(s.deck())
	columns := []column{{}}
	for _, c := range s.finder.columns {
		if c == kindColumn || c.part == fieldPart {
			columns = append(columns, c)
		}
	}
	label := func(c column) string {
		if c == (column{}) {
			return "One colour"
		}
		return "By " + c.title(deck)
	}
	line := view.Wrap(desk.Select(s.Desk, "Colour by", columns, by, label, s.colourBy).Width(126).Pad(8, 4)).Gap(5)
	own := "The deck's colour"
	if by != (column{}) {
		own += ", for the back"
	}
	line.Add(swatch(own, look.Exactly(deck.WithDefaults().Colour.Ink()), 24, func() {
		s.askColour("The deck's colour", deck.WithDefaults().Colour, func(d *model.Deck, colour model.Colour) {
			d.ColourBy, d.Colour = d.WithDefaults().ColourBy, colour
		})
	}).Radius(5))
	tallies := s.finder.tallies(by)
	for _, t := range tallies[:min(len(tallies), mostSwatches)] {
		if t.value == "" {
			continue
		}
		same := func(c model.ValueColour) bool { return model.SameName(c.Value, t.value) }
		line.Add(swatch("Colour of "+valueLabel(t.value), look.Exactly(s.marks.colouring.Of(t.first)), 24, func() {
			now := lists.First(s.marks.colouring.Values, same).Colour
			s.askColour("The colour of "+valueLabel(t.value), now, func(d *model.Deck, colour model.Colour) {
				d.Colours = append(slices.DeleteFunc(d.Colours, same), model.ValueColour{Value: t.value, Colour: colour})
			})
		}))
	}
	return line
}

func (s *screen) colourBy(c column) {
	s.redesign("the colouring", func(deck *model.Deck) {
		// The setting is coloured by kind until it has a colour of its own.
		deck.Colour, deck.ColourBy, deck.Colours = deck.WithDefaults().Colour, c.field, nil
		if c == kindColumn {
			deck.ColourBy = model.ByKind
		}
	})
}

func (s *screen) askColour(title string, now model.Colour, set func(*model.Deck, model.Colour)) {
	choose := func(colour model.Colour) { s.redesign("a colour", func(deck *model.Deck) { set(deck, colour) }) }
	typed := string(now)
	s.Dialogs.Form(title, "Use it", func() view.Node {
		swatches := view.Wrap().Gap(10)
		for i, colour := range model.Palette() {
			box := swatch(fmt.Sprint("Colour ", i+1), look.Exactly(colour.Ink()), 34, func() { s.Dialogs.Close(); choose(colour) }).Hint("")
			if colour == now {
				box.Add(view.Centre(view.Icon("check", 22, look.OnRail)).Grow(1))
			}
			swatches.Add(box)
		}
		var own model.Colour
		known := own.UnmarshalText([]byte(typed)) == nil
		return view.Col(swatches, view.Row(kit.Note("Or your own"),
			view.Field("Colour", typed, func(text string) { typed = text }).Placeholder("#51449a").Width(100).Invalid(!known),
			view.If(known, view.Col().Width(26).Height(26).Radius(13).Fill(look.Exactly(own.Ink()))),
			view.Grow(kit.Note("Any colour will do: the text adapts so that it can be read.").Size(11))).Gap(8)).Gap(14)
	}, func() bool {
		var own model.Colour
		if err := own.UnmarshalText([]byte(typed)); err != nil {
			s.Notices.Refuse(err)
			return false
		}
		choose(own)
		return true
	})
}

// keepingColours makes an edit that moves or deletes cards. Of two values that point to one colour, the
// earlier card's gets it. So if the edit would hand colours round, the deck stores them as they were.
func keepingColours(change func(*model.Draft)) func(*model.Draft) error {
	return func(d *model.Draft) error {
		before := map[model.DeckID]model.Colouring{}
		for _, deck := range d.Decks {
			before[deck.ID] = d.Colouring(deck)
		}
		change(d)
		for id, was := range before {
			now := d.Colouring(d.Deck(id))
			if !slices.ContainsFunc(d.CardsIn(id), func(card *model.Card) bool { return was.Of(card) != now.Of(card) }) {
				continue
			}
			deck, err := d.EditDeck(id)
			if err != nil {
				return err
			}
			for _, value := range was.Values {
				if !slices.ContainsFunc(deck.Colours, func(chosen model.ValueColour) bool { return model.SameName(chosen.Value, value.Value) }) {
					deck.Colours = append(deck.Colours, value)
				}
			}
		}
		return nil
	}
}
