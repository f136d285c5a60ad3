package deck

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"towerlands/model"
	"towerlands/ui/internal/parts/preview"
	"towerlands/ui/internal/parts/world"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
	"towerlands/ui/internal/toolkit/words"
)

// wall lays the deck's cards out side by side.
func (s *screen) wall() view.Node {
	found, deck := s.finder.found, s.deck()
	switch name := strings.TrimSpace(s.query.text); {
	case len(s.finder.all) == 0:
		advice := "Type or paste a list in the grid, bring in a spreadsheet, or make the cards one by one."
		if deck.ID == model.Setting {
			advice = s.Words().Cards
		}
		return kit.Empty(deck.WithDefaults().Icon, "The deck is empty", advice,
			kit.Primary("Make the first card", func() { s.newCard("") }).Icon("plus"), kit.Button("Type a list", func() { s.mode = gridMode }), s.importButton(),
			view.If(deck.ID == model.Setting, world.Button(s.Desk)))
	case len(found) == 0:
		return kit.Empty("spyglass", "No card matches", "Try fewer words or another filter, or make the card.",
			kit.Button("Show all cards", s.query.widen),
			view.If(s.finder.archived > 0 && s.query.only != archived, kit.Button("Look in the archive", func() { s.query.only = archived })),
			view.If(name != "", kit.Primary("Make “"+words.Brief(name, 40)+"”", func() { s.newCard(name) })))
	}
	// Index cards would be too small to read as they print, so they are summed up instead.
	cell, show := fyne.NewSize(270, 186), func(card *model.Card) *view.Box { return s.face(card) }
	if deck.WithDefaults().Layout != model.IndexLayout {
		size := preview.SizeOf(deck, 264)
		cell, show = size.AddWidthHeight(8, 8), func(card *model.Card) *view.Box { return s.printedFace(card, size) }
	}
	cells := view.Cells(len(found), cell, kit.Gap-4, func(i int) view.Node {
		card := found[i]
		box := show(card).OnPress("Card "+card.Title(), func() { s.press(card) }).OnMenu(func() { s.openCardMenu(card.ID) })
		if s.picked[card.ID] {
			box.Border(look.Accent, 3)
		}
		return box
	}).Rewind(fmt.Sprint(s.deckID, s.query))
	var bar view.Node
	if len(s.picked) > 0 {
		bar = s.selectionBar("Ctrl+click adds a card, and Escape lets go")
	}
	return view.Col(cells, bar).Gap(6)
}

// press opens a card, or with Ctrl or Shift selects it.
func (s *screen) press(card *model.Card) {
	if held := s.Stage.Held(); held != 0 {
		s.pick(card.ID, held)
	} else {
		s.open(card.ID)
	}
}

func (s *screen) printedFace(card *model.Card, size fyne.Size) *view.Box {
	var remarks []view.Node
	if card.Secret {
		remarks = append(remarks, kit.SolidChip("secret", look.Ink))
	}
	if card.Status != "" {
		remarks = append(remarks, kit.SolidChip(words.Brief(card.Status, 14), look.Ink))
	}
	if s.marks.runOn[card.ID] {
		remarks = append(remarks, kit.SolidChip("runs on", look.Caution))
	}
	if copies := copiesOf(card); copies != 1 {
		remarks = append(remarks, kit.SolidChip(fmt.Sprint("× ", copies), look.Ink))
	}
	over := view.Col(view.Spacer(), view.Row(remarks...).Gap(4)).Middle().Inset(0, 0, 0, -3)
	return view.Stack(s.faces.Front(card, size), view.If(len(remarks) > 0, over)).Pad(4, 4).Radius(12)
}
