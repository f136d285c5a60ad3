package deck

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/ui/internal/parts/preview"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

type sample struct {
	caption string
	card    *model.Card
}

// sampleCards are those that try the design hardest.
func (s *screen) sampleCards() []sample {
	deck := s.deck()
	if len(s.finder.all) == 0 {
		return []sample{{"An example", s.design.example.Of(deck, func() *model.Card { return exampleOf(deck) })}}
	}
	shown := []sample{{"First", s.finder.all[0]}}
	if card := s.Index().Card(s.current); card != nil && card.DeckID() == deck.ID {
		shown[0] = sample{"Selected", card}
	}
	add := func(caption string, measured *model.Card) {
		if measured == nil || slices.ContainsFunc(shown, func(other sample) bool { return other.card.ID == measured.ID }) {
			return
		}
		if card := s.Index().Card(measured.ID); card != nil && len(shown) < 3 {
			shown = append(shown, sample{caption, card})
		}
	}
	if fit := s.faces.Fit(deck); fit != nil {
		add("Shortest", fit.Shortest)
		add("Longest to fit", fit.Longest)
	}
	for _, card := range s.finder.all[:min(len(s.finder.all), 3)] {
		add("Another", card)
	}
	return shown
}

// exampleOf makes a card that shows where each of an empty deck's fields will go.
func exampleOf(deck *model.Deck) *model.Card {
	card := &model.Card{ID: "example", Name: "The Card's Name", Deck: deck.ID, Description: "What the card says goes here, with **bold** and *italics* if you like."}
	for _, field := range deck.Fields {
		value := map[model.Show]string{model.ShowBadge: "3", model.ShowRow: "…"}[field.Show]
		card.SetField(field.ID, cmp.Or(value, field.Name))
	}
	return card
}

// fitReport says how large the text is, which cards run on, and what would mend that.
func (s *screen) fitReport() view.Node {
	deck, total := s.deck(), len(s.finder.all)
	sides := kit.Segments("Side", []bool{false, true}, s.design.backs,
		func(back bool) string { return map[bool]string{false: "Fronts", true: "Backs"}[back] }, func(back bool) { s.design.backs = back })
	fit := s.faces.Fit(deck)
	if fit == nil || total == 0 {
		return kit.Panel(view.Row(sides, view.Grow(kit.Note("The design applies to every card of the deck, and the text finds its own size."))).Gap(12))
	}
	words := []*view.Label{view.Text("Text is "), view.Text(fmt.Sprintf("%.3g pt", fit.BodySize)).Bold()}
	if len(fit.Shrunk) == 0 {
		words = append(words, view.Text(" on every card. "))
	} else {
		words = append(words, view.Text(", and smaller on "+rules.Count(len(fit.Shrunk), "long card", "long cards")+". "))
	}
	var buttons []view.Node
	if len(fit.RunOn) == 0 {
		words = append(words, view.Text("Every card fits.").Colour(look.Good))
	} else {
		words = append(words, view.Text(rules.Count(len(fit.RunOn), "card runs on", "cards run on")).Bold().Colour(look.Caution), view.Text(" to another. "))
		buttons = append(buttons, kit.Button("Show them", func() { s.query, s.mode = query{only: runsOn}, gridMode; s.pick(fit.RunOn[0].ID, 0) }))
		size := s.design.roomier.Of(s.Desk, fit, func(context.Context) (model.CardSize, bool) { size, _ := fit.SizeForAll(); return size, true })
		switch {
		case s.design.roomier.Key() != fit:
		case size == 0:
			words = append(words, view.Text("No size holds them all."))
		default:
			words = append(words, view.Text(fmt.Sprintf("As %s cards, all %d fit.", sizeWord(size), total)))
			buttons = append(buttons, kit.Button("Use "+sizeWord(size), func() { s.redesign("the size", func(d *model.Deck) { d.Size = size }) }))
		}
	}
	return kit.Panel(view.Row(sides, view.Grow(view.Rich(words...).Size(13))).Add(buttons...).Gap(10))
}

// sizeWord names a size within a sentence.
func sizeWord(size model.CardSize) string {
	if size == model.PokerSize || size == model.TarotSize {
		return size.String()
	}
	return sizeTitles[size]
}

// samples shows the design on the cards that try it hardest.
func (s *screen) samples(room fyne.Size) view.Node {
	const gap, captionHeight, reportHeight = 18, 24, 84
	room.Height -= reportHeight
	deck, shown := s.deck(), s.sampleCards()
	shape := preview.SizeOf(deck, 1000)
	columns := len(shown)
	if shape.Width > shape.Height && columns > 2 { // cards that lie on their long edge are larger two by two
		columns = 2
	}
	rows := float32((len(shown) + columns - 1) / columns)
	scale := min(((room.Width+gap)/float32(columns)-gap)/shape.Width, ((room.Height+gap)/rows-gap-captionHeight)/shape.Height, 0.62)
	size := fyne.NewSize(float32(int(shape.Width*scale)), float32(int(shape.Height*scale)))
	line := view.Wrap().Gap(gap).Start()
	for _, each := range shown {
		face := s.faces.Front(each.card, size)
		if s.design.backs {
			face = s.faces.Back(each.card, size)
		}
		line.Add(view.Col(view.Row(kit.Caption(each.caption).Lines(1)).Height(captionHeight-4), face).Gap(2).Width(size.Width))
	}
	return view.Col(line, s.fitReport()).Gap(14)
}
