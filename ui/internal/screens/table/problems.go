package table

import (
	"cmp"
	"fmt"
	"slices"

	"towerlands/model"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

// problemsAtOnce keeps a year's problems from being described on every event.
const problemsAtOnce = 12

// fewProblems need no filter.
const fewProblems = 3

// problemList shows the open problems, or the settled ones.
type problemList struct {
	*desk.Desk
	settled bool
	// more counts the problems shown beyond the first few.
	more   int
	filter problemFilter
}

var problemInks = map[model.ProblemKind]look.Colour{model.Threat: look.Caution, model.Dilemma: look.Accent, model.Request: look.Good}

func (l *problemList) view() *view.Box {
	all := l.Campaign().Plot.Problems
	var listed []model.Problem
	total := 0
	for _, problem := range slices.Backward(all) {
		if problem.Settled != l.settled {
			continue
		}
		if total++; l.filter.admits(l.Campaign(), problem) {
			listed = append(listed, problem)
		}
	}
	// Dilemmas lead, since their buttons are wanted in the middle of play.
	rank := func(p model.Problem) int {
		return slices.Index([]model.ProblemKind{model.Dilemma, model.Threat, model.Request}, p.Kind)
	}
	if l.filter.oldestFirst {
		slices.SortStableFunc(listed, func(a, b model.Problem) int { return cmp.Compare(a.RaisedOn(), b.RaisedOn()) })
	} else if !l.settled {
		slices.SortStableFunc(listed, func(a, b model.Problem) int { return rank(a) - rank(b) })
	}
	caption, other, advice := "Open problems", "Settled", "No trouble yet. Note what threatens the characters, or is asked of them."
	if l.settled {
		caption, other, advice = "Settled problems", "Open", "Nothing has been settled yet."
	}
	if total > 0 {
		advice = "No problem matches."
	}
	played := len(l.Campaign().NightsPlayed())
	shown := min(len(listed), problemsAtOnce+l.more)
	items := view.Each(listed[:shown], func(p model.Problem) view.Node { return l.item(p, played) })
	if shown < len(listed) {
		items = append(items, view.Row(kit.Link(fmt.Sprintf("Show more (%d)", len(listed)-shown), func() { l.more += problemsAtOnce })))
	}
	flip := kit.Link(counted(other, len(all)-total), func() { l.settled, l.more = !l.settled, 0 }).Colour(look.Muted)
	return sidePanel(view.Col(kit.Section(counted(caption, total),
		view.If(l.settled || total < len(all), flip),
		kit.Link("New", func() { l.settled = false; openProblem(l.Desk, model.Problem{}) }).Icon("plus").Named("New problem"),
	), view.If(total > fewProblems || l.filter != problemFilter{}, l.filter.view(l.Desk))), items, advice)
}

func (l *problemList) item(p model.Problem, played int) view.Node {
	c := l.Campaign()
	item := view.Col(
		view.Row(kit.Chip(p.Kind.String(), problemInks[p.Kind]), view.Grow(kit.Note(p.Parties(c)).Size(11.5).Lines(1)), problemAge(c, played, p),
			kit.IconButton("more", "More for “"+p.Text+"”", func() { l.openMenu(p) }).Hint("")).Gap(6),
		view.Text(p.Text).Size(sideText).Lines(6),
	).Gap(2).Inset(4, 0, 0, 2)
	for _, choice := range p.Choices {
		if who := c.Character(choice.Character); who != nil {
			item.Add(kit.Note(who.Title() + " " + choice.Deed(c) + ".").Italic())
		}
	}
	item.Add(view.If(p.Outcome != "", kit.Note(p.Outcome).Italic().Lines(4)))
	for _, who := range p.Undecided(c) {
		item.Add(l.choices(p, who))
	}
	return item
}

func (l *problemList) choices(p model.Problem, who *model.Character) view.Node {
	several := len(p.Characters) > 1
	buttons := view.Wrap(view.If(several, kit.Note(who.Title()+":"))).Gap(5).Inset(0, 3, 0, 0)
	for _, id := range p.Cards {
		if card := l.Index().Card(id); card != nil {
			buttons.Add(kit.Button("Chose "+card.Title(), func() { l.choose(p, who, card) }).Small().Named(who.Title() + " chose " + card.Title()))
		}
	}
	return buttons
}

func (l *problemList) choose(p model.Problem, who *model.Character, card *model.Card) {
	if l.Edit("Record a choice", func(d *model.Draft) error { return d.Choose(p.ID, who.ID, card.ID) }) {
		for _, night := range slices.Backward(l.Campaign().Journal) {
			if last := len(night.Entries) - 1; last >= 0 {
				l.Notices.Notify(night.Entries[last].Text)
				return
			}
		}
	}
}

func (l *problemList) openMenu(p model.Problem) {
	label, icon := "Mark as settled", "check"
	if p.Settled {
		label, icon = "Open it again", "undo"
	}
	items := []desk.Item{
		{Label: label, Icon: icon, Run: func() { l.Edit(label, func(d *model.Draft) error { return d.SettleProblem(p.ID, !p.Settled) }) }},
		{Label: "Edit…", Icon: "edit", Run: func() { openProblem(l.Desk, p) }},
	}
	if !p.Settled {
		items = slices.Insert(items, 1, desk.Item{Label: "Settle, with an outcome…", Icon: "quill-ink", Run: func() { l.askOutcome(p) }})
	}
	if party := l.Campaign().Active(model.Towerlands); len(party) > 0 && !p.Settled {
		// Naming a character picks the Towerlands tray where several games are played.
		start := func() { l.Go(desk.Place{Section: desk.Tray, Problem: p.ID, Character: party[0].ID}) }
		items = slices.Insert(items, 0, desk.Item{Label: "Start a conflict", Icon: "crossed-swords", Run: start})
	}
	l.Dialogs.Menu(append(items, desk.Item{Label: "Delete", Icon: "trash", Run: func() {
		l.Edit("Delete a problem", func(d *model.Draft) error { d.RemoveProblem(p.ID); return nil })
	}})...)
}

func (l *problemList) askOutcome(p model.Problem) {
	l.Dialogs.Ask("How did it come out?", "Outcome", "", "Settle it", func(outcome string) bool {
		return l.Edit("Settle a problem", func(d *model.Draft) error { return d.SettleProblemAs(p.ID, outcome) })
	})
}
