// Package dealer is Make me a character: a whole dealt character, any part of which a click deals again.
package dealer

import (
	"cmp"
	"slices"
	"strconv"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/towerlands"
	"towerlands/ui/internal/guide"
	"towerlands/ui/internal/ideas"
	"towerlands/ui/internal/parts/suggest"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

// Title is the label of whatever opens the dealer.
const Title = "Make me a character"

// Keep makes a change to the campaign that the character is for, and reports whether that campaign is now open.
type Keep func(change func(*model.Draft) error) bool

type dealer struct {
	*desk.Desk
	index *model.Index
	hand  *ideas.Hand
	keep  Keep
	// blank, if set, is the character whose empty sheet the hand fills.
	blank *model.Character
	// earlier are the hands before each deal, for taking one back.
	earlier []ideas.Hand
}

// Button opens the dealer on the campaign that is open.
func Button(d *desk.Desk) *kit.Action {
	return kit.Button(Title, func() { Open(d, nil) }).Icon(suggest.Icon)
}

// Open deals a character for the open campaign. If blank is not nil it fills that sheet, and starts from its name and concept.
func Open(d *desk.Desk, blank *model.Character) {
	keep := func(change func(*model.Draft) error) bool { return d.Edit(Title, change) }
	(&dealer{Desk: d, index: d.Index(), keep: keep, blank: blank}).open()
}

// OpenFresh deals a character for a campaign that is made only if the character is kept.
func OpenFresh(d *desk.Desk, keep Keep) {
	(&dealer{Desk: d, index: model.NewIndex(&model.Campaign{}), keep: keep}).open()
}

func (d *dealer) open() {
	d.hand = ideas.Deal(d.index, ideas.StarterOf(d.index.Campaign()), d.Roll)
	if who := d.hand.Character; d.blank != nil {
		who.Name, who.Concept = cmp.Or(d.blank.Name, who.Name), cmp.Or(d.blank.Concept, who.Concept)
	}
	d.Dialogs.Open(desk.Dialog{Title: "Click any part to deal it again", Width: 1320, Body: d.view, Actions: func() []view.Node {
		return []view.Node{
			kit.Button("Back", d.takeBack).Icon("undo").Disabled(len(d.earlier) == 0).Named("Take back the last deal"),
			kit.Button("Deal another", d.dealing(d.hand.DealAll)).Icon(suggest.Icon),
			kit.Button("Keep and edit", func() { d.finish(false) }).Icon("edit"),
			kit.Primary("Keep and print", func() { d.finish(true) }).Icon("printer").Focus("keep"),
		}
	}})
}

// dealing returns a press that deals, and that can be taken back.
func (d *dealer) dealing(deal func()) func() {
	return func() {
		before := *d.hand
		before.Character, before.Cards = model.Clone(before.Character), slices.Clone(before.Cards)
		d.earlier = append(d.earlier, before)
		deal()
	}
}

func (d *dealer) takeBack() {
	last := len(d.earlier) - 1
	*d.hand, d.earlier = d.earlier[last], d.earlier[:last]
}

func (d *dealer) finish(ready bool) {
	who := d.hand.Character
	if who.Towerlands.InPlay = ready; d.blank != nil {
		who.ID = d.blank.ID
	}
	if !d.keep(func(draft *model.Draft) error { d.hand.AddTo(draft); return nil }) {
		return
	}
	d.Dialogs.CloseAll()
	d.Go(desk.Place{Section: desk.Characters, Character: who.ID})
	if ready {
		d.Go(desk.Place{Section: desk.Print, Character: who.ID, WithCards: true})
	}
}

// again makes a box deal its part again.
func (d *dealer) again(box *view.Box, name string, deal func()) *view.Box {
	return box.Radius(6).OnPress("Deal again: "+name, d.dealing(deal))
}

func die() view.Node { return view.Icon(suggest.Icon, 15, look.Edge) }

func (d *dealer) view() view.Node {
	h := d.hand
	name := view.Row(view.Text(h.Character.Name).Serif().Size(30).Lines(1), die()).Gap(8).Pad(4, 0)
	concept := view.Row(view.Text(h.Character.Concept).Size(14).Colour(look.Muted).Lines(1), die()).Gap(8).Pad(4, 2)
	connections := view.Tiles(280).MostColumns(3).Gap(8)
	for i := range h.Cards {
		connections.Add(d.connection(i))
	}
	return view.Col(
		view.Row(view.Col(d.again(name, "name", h.DealName), d.again(concept, "concept", h.DealConcept)).Start().Grow(1), d.worlds()).Gap(8),
		connections,
		kit.Note("A score is how many dice you roll, and a boon rerolls one of them. "+guide.Rungs),
		view.Tiles(150, view.Each(towerlands.Domains(), d.domain)...).MostColumns(5).Gap(8),
	).Gap(8)
}

// worlds offers the starter settings, unless the campaign has a setting of its own.
func (d *dealer) worlds() view.Node {
	if c := d.index.Campaign(); c.World.Premise != "" || len(c.CardsIn(model.Setting)) > 0 {
		return nil
	}
	blurb := "Cards that suit any fantasy world"
	if d.hand.Starter != nil {
		blurb = d.hand.Starter.Blurb
	}
	title := func(s *ideas.Starter) string {
		if s == nil {
			return "Any world"
		}
		return s.Title
	}
	return view.Col(kit.Segments("World", append([]*ideas.Starter{nil}, ideas.Starters()...), d.hand.Starter, title, func(s *ideas.Starter) {
		d.dealing(func() { *d.hand = *ideas.Deal(d.index, s, d.Roll) })()
	}), kit.Note(blurb).Lines(1)).End().Gap(3)
}

func (d *dealer) connection(i int) view.Node {
	card, how := d.hand.Cards[i], d.hand.Character.Towerlands.Connections[i].How
	face := view.Col(
		view.Row(kit.CardIcon(card, 26), view.Grow(kit.Heading(card.Title()).Size(18).Lines(1)), kit.Chip(string(card.Kind), kit.KindColour(card.Kind)), die()).Gap(6),
		kit.Note(kit.Prose(card.Description)).Lines(3),
	).Gap(2).Pad(6, 3).MinHeight(66)
	tie := view.Row(view.Grow(view.Text(rules.Capital(how)).Size(13).Lines(1)), die()).Gap(6).Pad(6, 3)
	return kit.Panel(
		d.again(face, "card "+strconv.Itoa(i+1), func() { d.hand.DealConnection(i) }),
		d.again(tie, "tie "+strconv.Itoa(i+1), func() { d.hand.DealTie(i) }),
	).Gap(0).Pad(4, 4)
}

func (d *dealer) domain(domain towerlands.Domain) view.Node {
	// The height of four boons, the most that a domain has, keeps the dialog still while parts are dealt.
	const height = 250
	s, ink := d.hand.Character.Towerlands, kit.DomainColour(domain)
	score := view.Row(kit.DomainIcon(domain, 20), view.Grow(kit.Heading(domain.String()).Colour(ink).Lines(1)),
		view.Text(strconv.Itoa(s.Domains.Of(domain))).Bold().Size(20).Lines(1), die()).Gap(6).Pad(4, 0)
	column := kit.Panel(d.again(score, domain.String()+" and the other scores", d.hand.DealScores).Hint(guide.DomainUse(domain)))
	for i, boon := range s.Boons {
		if boon.Domain == domain {
			from := d.hand.Cards[slices.IndexFunc(d.hand.Cards, func(card *model.Card) bool { return card.ID == boon.Card })]
			line := view.Col(view.Text(boon.Text).Size(12.5).Lines(3),
				view.Rich(view.Text(boon.Label()).Bold().Colour(ink), kit.Note(" · "+from.Title())).Size(11).Lines(1)).Gap(-2).Pad(4, 1)
			column.Add(d.again(line, "boon "+strconv.Itoa(i+1), func() { d.hand.DealBoon(i) }))
		}
	}
	if len(s.BoonsIn(domain)) == 0 {
		column.Add(view.Col(kit.Note("The lowest score starts with no boons.")).Pad(4, 1))
	}
	return column.Gap(1).Inset(5, 6, 5, 4).Stripe(ink).MinHeight(height)
}
