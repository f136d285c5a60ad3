package transfer

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"towerlands/model"
	"towerlands/model/exchange"
	"towerlands/rules"
	"towerlands/rules/lists"
	"towerlands/ui/internal/parts/preview"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/view"
)

const (
	choicesWidth = 350
	// besideCards is the width of all in the dialog but the cards: the choices, the gap and the margins.
	besideCards = choicesWidth + 20 + 56
)

// deckSourceView sets the choices beside the cards that they give.
func (r *review) deckSourceView(s *source) view.Node {
	result := view.Col(kit.Refusal(s.err)).Gap(8)
	if s.err == nil {
		result.Add(r.questionsView(s), r.restoreView(s), r.printedView(s), warningsView(s), r.changesView(s), moreView(s))
	}
	// Each side scrolls by itself, so that the cards stay in view while the last of many columns is changed.
	const dialogFrame = 210
	height := max(200, r.Window.Canvas().Size().Height-dialogFrame)
	return view.Row(view.Col(view.Scroll(r.choicesView(s)).Fit(height)).Width(choicesWidth), view.Grow(view.Scroll(result).Fit(height))).
		Start().Gap(20)
}

func (r *review) restoreView(s *source) view.Node {
	deleted := lists.SumOf(s.sheets, func(sheet exchange.Sheet) int { return sheet.Deleted })
	if deleted == 0 {
		return nil
	}
	return view.Row(kit.Check("Bring back "+rules.Count(deleted, "card that was", "cards that were")+" deleted here", s.deck.Restore,
		func(on bool) { r.choose(s, func(c *exchange.Choices) { c.Restore = on }) }))
}

// printedView shows the cards of the sheet in view as they would print, a few at a time.
func (r *review) printedView(s *source) view.Node {
	sheet := s.sheetInView()
	cards := s.cards[sheet.Name]
	var tabs view.Node
	if chosen := s.chosenSheets(); len(chosen) > 1 {
		names := lists.Map(chosen, func(other exchange.Sheet) string { return other.Name })
		tabs = kit.Choices(names, sheet.Name, func(name string) string { return "Sheet " + oneLine(name) }, func(name string) { s.sheet, s.page = name, 0 })
	}
	if len(cards) == 0 {
		return tabs
	}
	const gap = 10
	c := s.result.Campaign
	faces := s.faces.Of(c, func() *preview.Faces { return preview.FacesOf(r.Desk, c) })
	// Three upright cards fill the width, or two that lie on their sides.
	across, perPage := float32(3), 3
	if shape := preview.SizeOf(c.DeckOf(cards[0]), 100); shape.Width > shape.Height {
		across, perPage = 2, 4
	}
	room := min(r.width, r.Window.Canvas().Size().Width-24)
	width := float32(int((room - besideCards - gap*(across-1)) / across))
	face := func(card *model.Card) view.Node {
		shape := preview.SizeOf(c.DeckOf(card), 1000)
		return view.Col(faces.Front(card, fyne.NewSize(width, float32(int(width*shape.Height/shape.Width)))), kit.Note(r.caption(card)).Lines(1)).
			Width(width).Gap(3)
	}
	pages := (len(cards) + perPage - 1) / perPage
	s.page = min(s.page, pages-1)
	turn := func(by int) func() { return func() { s.page = (s.page + by + pages) % pages } }
	shown := first(cards[s.page*perPage:], perPage)
	var pager []view.Node
	if pages > 1 {
		pager = []view.Node{
			kit.IconButton("left", "Earlier cards", turn(-1)),
			kit.Note(fmt.Sprintf("%d to %d", s.page*perPage+1, s.page*perPage+len(shown))),
			kit.IconButton("right", "Later cards", turn(1)),
		}
	}
	return view.Col(tabs, kit.Section(rules.Count(len(cards), "card as it prints", "cards as they print"), pager...),
		view.Wrap(view.Each(shown, face)...).Start().Gap(gap),
	).Gap(6)
}

// caption tells what a card's face does not show.
func (r *review) caption(card *model.Card) string {
	facts := []string{rules.Count(max(1, card.Copies), "copy", "copies")}
	if card.Skip {
		facts[0] = "Kept, but not printed"
	}
	if card.Secret {
		facts = append(facts, "secret")
	}
	if card.GMNotes != "" {
		facts = append(facts, r.IfGM("GM notes", "private notes"))
	}
	return strings.Join(facts, " · ")
}
