package towerlands

import (
	"cmp"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/towerlands"
	"towerlands/ui/internal/guide"
	"towerlands/ui/internal/parts/suggest"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
	"towerlands/ui/internal/toolkit/words"
)

func (e editor) boons(d towerlands.Domain, found problems) view.Node {
	s := e.sheet()
	boons := s.BoonsIn(d)
	gain := view.If(s.InPlay, kit.IconButton("plus", "Gain a boon in "+d.String(), func() { e.offerBoon(d) }))
	lines := view.Col(view.Each(boons, func(b towerlands.Boon) view.Node { return e.boon(b, found) })...)
	var foot view.Node
	switch {
	case !s.InPlay && s.Domains.Total() < towerlands.Points:
		// The ranks are not known yet, so any count of points would mislead.
		foot = view.Col(kit.Note("They come after the scores: the higher the score, the more boons.")).Pad(4, 3)
	case s.CanSpend(d):
		foot = e.spendBox(d)
	case len(boons) == 0:
		foot = view.Col(kit.Note("The lowest score starts with none.")).Pad(4, 3)
	}
	return view.Col(listHead("Boons", gain), lines, foot)
}

func (e editor) boon(b towerlands.Boon, found problems) view.Node {
	ink := kit.DomainColour(b.Domain)
	chip, source := kit.Chip(cmp.Or(b.Label(), "no type"), ink), e.Index().CardName(b.Card)
	if b.Magical {
		chip, source = kit.SolidChip(b.Label(), ink), ""
	}
	text := view.Text(cmp.Or(b.Text, "Unnamed boon")).Size(e.Reading(13)).Lines(3)
	if b.Used {
		text.Colour(look.Muted)
	}
	return view.Col(
		text,
		view.Row(chip, view.Grow(kit.Note(source).Size(e.Reading(11.5)).Lines(1)).Width(1), view.If(b.Used, kit.Chip("used", look.Muted))).Gap(4),
		found.about(b.ID),
	).Gap(e.Spacing(1)).Pad(4, e.Spacing(3)).Radius(6).OnPress("Boon "+b.Text, func() { e.openBoon(b) }).Hint(guide.RungMeaning(b.Type))
}

func (e editor) spendBox(d towerlands.Domain) view.Node {
	s, ink := e.sheet(), kit.DomainColour(d)
	left := rules.Count(s.Unspent(d), "point", "points") + " left. "
	if s.Unspent(d) == 0 {
		left = "Tied scores can swap their points. "
	}
	box := view.Col(
		view.Row(view.Icon("plus", 13, ink), view.Grow(view.Text("Spend a boon").Bold().Size(13).Colour(ink).Lines(1))).Gap(4),
		kit.Note(left+e.ladderAdvice(d)).Size(11.5),
	).Pad(7, 5).Radius(6).Border(ink.Soft(), 1).OnPress("Spend a boon in "+d.String(), func() { e.newBoon(towerlands.Boon{Domain: d}) })
	return view.Col(box).Pad(2, 4)
}

// ladderAdvice says which rungs are open, and what opens the next.
func (e editor) ladderAdvice(d towerlands.Domain) string {
	var open []string
	locked := ""
	for _, rung := range towerlands.BoonTypes() {
		if err := e.sheet().Rung(towerlands.Boon{Domain: d, Type: rung}, e.options()); err == nil {
			open = append(open, rung.String())
		} else if locked == "" {
			locked = " " + words.Sentence(err)
		}
	}
	return "Take " + rules.List(open, "or") + "." + locked
}

func (e editor) offerBoon(d towerlands.Domain) {
	var items []desk.Item
	if e.sheet().CanSpend(d) {
		items = append(items, desk.Item{Label: "Spend a boon point", Run: func() { e.newBoon(towerlands.Boon{Domain: d}) }})
	}
	e.Dialogs.Menu(append(items,
		desk.Item{Label: "Buy one with Consequences", Run: func() { buyBoon(e.Desk, e.id, d) }},
		desk.Item{Label: "Use real magic", Run: func() { openMagic(e.Desk, e.id, d) }},
		desk.Item{Label: "Write in one earned in play", Run: func() { e.newBoon(towerlands.Boon{Domain: d, Earned: true}) }},
		desk.Item{Label: "Write in a magical one", Run: func() { e.newBoon(towerlands.Boon{Domain: d, Magical: true}) }},
	)...)
}

// boonForm is the dialog that writes a boon. Nothing changes until it is accepted.
type boonForm struct {
	editor
	boon towerlands.Boon
	// was is the boon as it stands on the sheet; its id is empty for a new one.
	was  towerlands.Boon
	pile suggest.Pile
}

func (e editor) newBoon(boon towerlands.Boon) {
	if guide.BeginBoon(e.sheet(), &boon) != nil {
		e.Dialogs.Confirm("First, a connection", "Every boon is a favour from someone or something that the character is tied to.",
			"Connect to a card", e.nextConnection)
		return
	}
	f := &boonForm{editor: e, boon: boon}
	f.open("New "+boon.Domain.String()+" boon", "Add the boon")
}

func (e editor) openBoon(boon towerlands.Boon) {
	f := &boonForm{editor: e, boon: boon, was: boon}
	f.open(boon.Domain.String()+" boon", "Save")
}

func (f *boonForm) open(title, action string) {
	f.Dialogs.Open(desk.Dialog{Title: title, Width: boonFormWidth, Body: f.view, OnEnter: f.accept, Actions: func() []view.Node {
		return []view.Node{
			view.If(f.was.ID != "", kit.Button("Remove", f.remove).Icon("trash").Colour(look.Bad)),
			kit.Primary(action, f.accept),
		}
	}})
}

func (f *boonForm) view() view.Node {
	if f.was.ID == "" {
		return boonFields(f.Desk, f.sheet(), &f.boon, nil, &f.pile)
	}
	return boonFields(f.Desk, guide.Without(f.sheet(), f.boon.ID), &f.boon, towerlands.Domains(), &f.pile).Add(view.Wrap(
		kit.Check("Used in this conflict", f.boon.Used, func(on bool) { f.boon.Used = on }),
		view.If(!f.boon.Magical,
			kit.Check("Earned in play, so it takes no boon point", f.boon.Earned, func(on bool) { f.boon.Earned = on })),
	).Gap(12))
}

func (f *boonForm) accept() {
	label := "Change a boon"
	if f.was.ID == "" {
		label = "Add a boon"
	}
	if f.EditWithDraft(f.id, label, func(d *model.Draft, who *model.Character) error { return guide.WriteBoon(d, who, f.boon) }) {
		f.Dialogs.Close()
	}
}

func (f *boonForm) remove() {
	if f.edit("Remove a boon", func(s *towerlands.Sheet) error { s.Boons = guide.Without(s, f.boon.ID).Boons; return nil }) {
		f.Dialogs.Close()
	}
}
