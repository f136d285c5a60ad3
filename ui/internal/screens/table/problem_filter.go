package table

import (
	"slices"
	"strings"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
	"towerlands/ui/internal/toolkit/words"
)

// problemFilter narrows the list of problems. The zero value lets all through.
type problemFilter struct {
	words       string
	kind        *model.ProblemKind
	whose       rules.CharacterID
	oldestFirst bool
}

func (f *problemFilter) admits(c *model.Campaign, p model.Problem) bool {
	if f.kind != nil && p.Kind != *f.kind || f.whose != "" && !slices.Contains(p.Characters, f.whose) {
		return false
	}
	return f.words == "" || words.Search(f.words)(words.Fold(p.Text+" "+p.Parties(c)))
}

func (f *problemFilter) view(d *desk.Desk) view.Node {
	var chosen []string
	if f.kind != nil {
		chosen = append(chosen, rules.Capital(f.kind.String())+"s")
	}
	if who := d.Campaign().Character(f.whose); who != nil {
		chosen = append(chosen, words.Brief(who.Title(), 12))
	} else {
		f.whose = ""
	}
	if f.oldestFirst {
		chosen = append(chosen, "oldest")
	}
	menu := kit.Link("Filter…", func() { f.openMenu(d) }).Colour(look.Muted)
	if chosen != nil {
		menu = kit.Link(strings.Join(chosen, " · "), func() { f.openMenu(d) })
	}
	return view.Row(
		view.Grow(view.Field("Find a problem", f.words, func(text string) { f.words = text }).Width(60).Plain()), menu.Named("Filter the problems"),
		view.If(*f != problemFilter{}, kit.IconButton("close", "Show every problem", func() { *f = problemFilter{} })),
	).Gap(2)
}

func (f *problemFilter) openMenu(d *desk.Desk) {
	items := []desk.Item{{Label: "Oldest first", Checked: f.oldestFirst, Run: func() { f.oldestFirst = !f.oldestFirst }}}
	for _, kind := range model.ProblemKinds() {
		on := f.kind != nil && *f.kind == kind
		items = append(items, desk.Item{Label: "Only " + kind.String() + "s", Checked: on, Run: func() {
			if f.kind = &kind; on {
				f.kind = nil
			}
		}})
	}
	for _, who := range d.Campaign().Characters {
		if on := f.whose == who.ID; on || !who.Retired {
			items = append(items, desk.Item{Label: "Only those of " + who.Title(), Checked: on, Run: func() {
				if f.whose = who.ID; on {
					f.whose = ""
				}
			}})
		}
	}
	d.Dialogs.Menu(items...)
}

// problemAge counts in game nights, since a week in which nobody played is no time at all. It turns to a warning at five.
func problemAge(c *model.Campaign, played int, p model.Problem) view.Node {
	const stale = 5
	if played == 0 || p.Date == "" {
		return nil
	}
	if p.Settled {
		return view.If(c.NightOn(p.Date) > 0, kit.Note(nightsAgo(played-c.NightOn(p.Date))).Size(11).Lines(1))
	}
	nights := played - c.NightOn(p.RaisedOn())
	age := kit.Note("new")
	if nights > 0 {
		age = kit.Note(rules.Count(nights, "night", "nights") + " old")
	}
	if nights >= stale {
		age.Colour(look.Caution).Bold()
	}
	return age.Size(11).Lines(1)
}
