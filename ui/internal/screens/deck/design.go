package deck

import (
	"fmt"
	"math"
	"slices"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/ui/internal/parts/artwork"
	"towerlands/ui/internal/parts/iconpicker"
	"towerlands/ui/internal/parts/preview"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

var (
	sizes      = []model.CardSize{model.PokerSize, model.TarotSize, model.Index3x5Size, model.Index4x6Size, model.A7Size, model.A6Size}
	sizeTitles = map[model.CardSize]string{
		0: "As chosen when printing", model.PokerSize: "Poker", model.TarotSize: "Tarot",
		model.Index3x5Size: "3×5 in", model.Index4x6Size: "4×6 in", model.A7Size: "A7", model.A6Size: "A6",
	}
	sizeMeasures = map[model.CardSize]string{
		model.PokerSize: ", 2.5×3.5 in", model.TarotSize: ", 2.75×4.75 in", model.Index3x5Size: " index card",
		model.Index4x6Size: " index card", model.A7Size: ", 105×74 mm", model.A6Size: ", 148×105 mm",
	}
	layoutTitles = map[model.Layout]string{
		model.IndexLayout: "Index", model.StatsLayout: "Stats", model.PictureLayout: "Picture", model.FullArtLayout: "Full art",
	}
)

// design is the state of the Design view.
type design struct {
	// backs shows the samples from behind.
	backs bool
	// landing is where a dragged field would go, while one is being dragged.
	landing *int
	example desk.Memo[*model.Deck, *model.Card]
	roomier desk.Latest[*preview.Fit, model.CardSize]
}

// redesign changes the deck's design, as one undo step.
func (s *screen) redesign(what string, change func(*model.Deck)) {
	editDeck(s.Desk, s.deckID, "Change "+what, func(deck *model.Deck) error { change(deck); return nil })
}

func (s *screen) designView() view.Node {
	const panelWidth = 392
	return view.Row(
		kit.Panel(view.Scroll(view.Col(s.designChoices(), s.fieldList()).Gap(10))).Inset(14, 10, 8, 10).Width(panelWidth),
		view.Sized(s.samples),
	).Gap(16).Stretch()
}

func choice(caption string, control view.Node) view.Node {
	return view.Row(view.Col(kit.Caption(caption).Lines(1)).Width(62), view.Grow(control)).Gap(4)
}

func titled[T fmt.Stringer](value T) string { return rules.Capital(value.String()) }

func (s *screen) designChoices() view.Node {
	deck := s.deck().WithDefaults()
	offered := sizes
	if deck.ID == model.Setting {
		offered = append([]model.CardSize{0}, sizes...)
	}
	layouts := view.Grid(4).Gap(8)
	for _, layout := range []model.Layout{model.IndexLayout, model.StatsLayout, model.PictureLayout, model.FullArtLayout} {
		layouts.Add(s.layoutTile(layout, layout == deck.Layout))
	}
	var backPicture view.Node
	if deck.Back == model.PictureBack {
		backPicture = choice("", artwork.Back(s.Desk, s.deck()))
	}
	return view.Col(
		kit.Labelled("Layout", layouts),
		choice("Size", desk.Select(s.Desk, "Size", offered, deck.Size, func(size model.CardSize) string { return sizeTitles[size] + sizeMeasures[size] },
			func(size model.CardSize) { s.redesign("the size", func(d *model.Deck) { d.Size = size }) })),
		choice("Frame", kit.WideSegments("Frame", []model.Frame{model.SolidFrame, model.LineFrame, model.NoFrame}, deck.Frame, titled,
			func(frame model.Frame) { s.redesign("the frame", func(d *model.Deck) { d.Frame = frame }) })),
		choice("Type", kit.WideSegments("Type", []model.Font{model.BookFont, model.CarvedFont, model.PlainFont}, deck.Font, titled,
			func(font model.Font) { s.redesign("the type", func(d *model.Deck) { d.Font = font }) })),
		choice("Back", kit.WideSegments("Back", []model.Back{model.CommonBack, model.PictureBack, model.TextBack, model.NoBack}, deck.Back, titled,
			func(back model.Back) {
				s.design.backs = back != model.NoBack
				s.redesign("the back", func(d *model.Deck) { d.Back = back })
			})),
		backPicture,
		choice("Colour", s.colourChoices()),
		choice("Icon", view.Row(kit.Button("Choose…", s.pickDeckIcon).Icon(deck.Icon).Small().Named("Choose the deck's icon"),
			view.Grow(kit.Note("On the back, and cards with none").Size(11).Lines(1))).Gap(8)),
	).Gap(7).Inset(0, 0, 6, 0)
}

func (s *screen) pickDeckIcon() {
	deck := s.deck().WithDefaults()
	iconpicker.Open(s.Desk, iconpicker.Request{Current: deck.Icon, Ink: look.FromInk(deck.Colour.Ink()), Choose: func(name string) {
		s.redesign("the deck's icon", func(d *model.Deck) { d.Icon = name })
	}})
}

// layoutTile is a small diagram of a layout.
func (s *screen) layoutTile(layout model.Layout, chosen bool) view.Node {
	ink, art := look.FromInk(s.deck().WithDefaults().Colour.Ink()), look.Caution.Soft()
	band := func(height float32, fill look.Colour) *view.Box { return view.Col().Height(height).Fill(fill) }
	card := view.Col().Width(42).Height(58).Radius(4).Gap(1.5).Fill(ink).Inset(3, 11, 3, 5)
	switch layout {
	case model.IndexLayout:
		card = view.Col(band(4, ink), band(2, look.Line), band(2, look.Line), band(2, look.Line)).
			Width(60).Height(38).Gap(3.5).Pad(6, 6).Radius(3).Fill(look.Panel).Border(ink, 1)
	case model.StatsLayout:
		card.Add(band(6, look.Panel), band(6, look.Panel), band(0, look.Panel).Grow(1))
	case model.PictureLayout:
		card.Add(band(23, art), band(0, look.Panel).Grow(1))
	case model.FullArtLayout:
		card.Fill(art).Border(ink, 1).Add(view.Spacer(), band(8, ink))
	}
	frame, label := view.Centre(card).Height(72).Radius(8).Border(look.Line, 1.5), view.Text(layoutTitles[layout]).Size(look.Small).Centred()
	if chosen {
		frame.Border(look.Accent, 2)
		label.Bold()
	}
	return view.Col(frame, label).Gap(2).Radius(8).OnPress("Layout: "+layoutTitles[layout], func() {
		s.design.backs = false
		s.redesign("the layout", func(d *model.Deck) { d.Layout = layout })
	})
}

func (s *screen) fieldList() view.Node {
	const pitch = 31
	fields := s.deck().Fields
	list := view.Col(view.Row(view.Grow(kit.Caption("Fields, and where they show")), kit.Link("Field", s.askNewField).Icon("plus").Named("Add a field")))
	if len(fields) == 0 {
		list.Add(kit.Note("A field is something that each card has a value for, such as a level, a cost or a range."))
	}
	for at, field := range fields {
		drag := func(p view.Pointer) {
			to := max(0, min(at+int(math.Round(float64(p.Moved.Y/pitch))), len(fields)-1))
			if s.design.landing = nil; p.Gesture == view.Drag {
				s.design.landing = &to
			} else if p.Gesture == view.Drop && to != at {
				s.moveField(field, to-at)
			}
		}
		line := view.Row(
			view.Row(view.Icon("grip", 14, look.Edge), view.Grow(view.Text(field.Name).Bold().Size(13).Lines(1))).Gap(6).Grow(1).Pad(0, 4).
				OnPointer("Field "+field.Name, drag),
			desk.Select(s.Desk, "Where "+field.Name+" shows", shows, field.Show, showTitle, func(show model.Show) { s.showField(field, show) }).
				Width(128).Pad(8, 4),
			kit.IconButton("more", "More for "+field.Name, func() { s.Dialogs.Menu(slices.Delete(s.fieldItems(field), 0, 1)...) }),
		).Gap(4).Height(pitch).Radius(5)
		if landing := s.design.landing; landing != nil && *landing == at {
			line.Fill(look.Accent.Wash())
		}
		list.Add(line)
	}
	return list
}
