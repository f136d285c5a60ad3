// Package printing is the Print screen.
package printing

import (
	"context"
	"errors"

	"fyne.io/fyne/v2"

	"towerlands/export"
	"towerlands/model"
	"towerlands/rules"
	"towerlands/ui/internal/parts/preview"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/view"
)

type screen struct {
	*desk.Desk
	order
	// ticked, named, filters and copies belong to the order, whose revision counts their changes.
	ticked selection
	// named are the secret cards that were ticked one by one.
	named   []rules.CardID
	filters []filter
	copies  map[rules.CardID]int
	search  string
	// arriving gives the Save button the focus, until the first layout is ready.
	arriving bool
	// allChoices is set once someone has asked for more than one sheet needs.
	allChoices bool

	wanted desk.Memo[request, export.Job]
	listed desk.Memo[listKey, []entry]
	filled desk.Memo[*model.Campaign, []*model.Deck]
	// words holds what a search looks through, for each card.
	words   desk.Memo[*model.Campaign, map[*model.Card]string]
	laid    desk.Latest[request, preview.Layout]
	preview pageView
}

// request is all that a layout depends on.
type request struct {
	campaign *model.Campaign
	order    order
}

// New returns the Print screen.
func New(d *desk.Desk) desk.Screen {
	s := &screen{Desk: d, copies: map[rules.CardID]int{}, preview: pageView{desk: d}}
	s.order = order{Settings: preview.LoadSettings(d), sheets: true, cards: true, copiesEach: 1, game: d.Campaign().Game}
	return s
}

// Enter chooses what another screen asked to have printed.
func (s *screen) Enter(place desk.Place) {
	s.arriving = true
	fresh := order{Settings: s.Settings, sheets: true, cards: true, copiesEach: 1, game: s.game, revision: s.revision + 1}
	switch {
	case place.OnlyChanged:
		fresh.scope, fresh.Format = changed, export.PDF
	case place.Web || place.Summary || place.Night != "" || place.Chronicle:
		fresh.sheets, fresh.cards, fresh.Format = false, false, export.PDF
		fresh.web, fresh.summary, fresh.gm = place.Web, place.Summary, place.Summary
		fresh.recap, fresh.chronicle = place.Night, place.Chronicle
	case place.Cards != nil:
		fresh.scope, s.ticked = ticked, selection{}
		for _, id := range *place.Cards {
			card := s.Index().Card(id)
			s.ticked[item{card: id}] = card != nil && (!card.Skip || len(*place.Cards) == 1)
		}
	case place.Card != "":
		fresh.scope, s.ticked = ticked, selection{{card: place.Card}: true}
	case place.Character != "":
		fresh.scope, fresh.character, fresh.cards, fresh.Format = connections, place.Character, place.WithCards, export.PDF
	case place.Deck == "":
		return
	}
	if place.Deck != "" {
		fresh.deck, fresh.sheets = place.Deck, false
	}
	s.order, s.search, s.filters, s.named = fresh, "", nil, nil
	if s.scope == ticked && len(s.ticked) == 1 {
		for only := range s.ticked {
			s.named = append(s.named, only.card)
		}
	}
	s.allChoices = s.scope != connections
	s.preview.turnTo(0)
	clear(s.copies)
}

func (s *screen) request() request { return request{s.Campaign(), s.order} }

// job is what the screen's choices come to for the present campaign.
func (s *screen) job() export.Job { return s.wanted.Of(s.request(), s.makeJob) }

func (s *screen) View() view.Node {
	campaign, job := s.Campaign(), s.job()
	laid := s.laid.Of(s.Desk, s.request(), func(ctx context.Context) (preview.Layout, bool) {
		previewed := job // a copy, since the UI thread goes on reading job
		previewed.Preview = true
		doc, err := export.Lay(ctx, campaign, previewed)
		return preview.Layout{Doc: doc, Err: err}, !errors.Is(err, context.Canceled)
	})
	action := "Save PDF…"
	if s.Format != export.PDF {
		action = "Save images…"
	}
	save := kit.Primary(action, s.save).Icon("printer").Disabled(laid.Err != nil)
	if s.arriving && laid.Err == nil {
		save.Focus("arrived")
	}
	s.arriving = s.arriving && s.laid.Key() != s.request()
	return kit.Page(
		kit.Header("Print", kit.Note(s.contents(job, laid)).Lines(1), save),
		view.Sized(func(room fyne.Size) view.Node { return s.columns(room, laid) }),
	)
}

func (s *screen) columns(room fyne.Size, laid preview.Layout) view.Node {
	const whatWidth, howWidth, leastPreview = 310, 270, 400
	pages := view.Grow(s.previewPanel(laid))
	if s.oneSheet() {
		return view.Row(view.Col(view.Scroll(view.Col(s.sheetPanel()))).Width(whatWidth), pages).Gap(kit.Gap).Stretch()
	}
	if room.Width < whatWidth+howWidth+leastPreview {
		choices := view.Col(s.whatPanel().Height(500), kit.Panel(s.how())).Gap(kit.Gap)
		return view.Row(view.Col(view.Scroll(choices)).Width(whatWidth+10), pages).Gap(kit.Gap).Stretch()
	}
	return view.Row(s.whatPanel().Width(whatWidth), kit.Panel(view.Scroll(s.how())).Width(howWidth), pages).Gap(kit.Gap).Stretch()
}

func (s *screen) contents(job export.Job, laid preview.Layout) string {
	if laid.Doc == nil {
		return ""
	}
	var parts []string
	if job.Format != export.PDF {
		return rules.Count(laid.Doc.Cards(), "card", "cards") + " in " + rules.Count(laid.Doc.Pages(), "image", "images")
	}
	if sheets := len(job.Characters) + job.BlankSheets; sheets > 0 {
		parts = append(parts, rules.Count(sheets, "sheet", "sheets"))
	}
	if laid.Doc.Cards() > 0 {
		parts = append(parts, rules.Count(laid.Doc.Cards(), "card", "cards"))
	}
	pages := rules.Count(laid.Doc.Pages(), "page", "pages")
	if parts == nil {
		return pages
	}
	return rules.List(parts, "and") + " · " + pages
}
