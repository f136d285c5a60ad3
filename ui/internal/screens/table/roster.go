package table

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/lists"
	"towerlands/ui/internal/parts/plot"
	"towerlands/ui/internal/parts/transfer"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

const (
	nameWidth = 196
	menuWidth = 24
	// mostLaidOut is how many rows keep their natural heights; more are all one
	// height, so that only those in view are described.
	mostLaidOut   = 10
	fixedRowPitch = 30
)

// roster is every character in a row.
type roster struct {
	*desk.Desk
	narrow   func(*model.Character)
	detailed bool
}

func (r *roster) view(height float32, addOne view.Node) view.Node {
	isRetired := func(who *model.Character) bool { return who.Retired }
	active, retired := lists.Without(r.Campaign().Characters, isRetired), lists.Filter(r.Campaign().Characters, isRetired)
	slices.SortStableFunc(active, func(a, b *model.Character) int { return int(a.Game() - b.Game()) })
	panel, heading := kit.Panel().Gap(0).Pad(8, 5), r.heading(active, retired)
	switch {
	case len(active) == 0:
		advice := kit.Note("Nobody is in play. Make a character, or drop a player's file on this window.")
		return panel.Add(heading, view.Row(view.Grow(advice), addOne).Pad(4, 4))
	case len(active) > mostLaidOut:
		const scrollBar = 10
		rows := view.Cells(len(active), fyne.NewSize(0, fixedRowPitch), 0, func(i int) view.Node { return r.row(active[i], false) })
		return panel.Add(heading.Inset(0, 0, scrollBar, 0), rows.Fit(height-fixedRowPitch))
	}
	rows := view.Each(active, func(who *model.Character) view.Node { return r.row(who, r.detailed) })
	return panel.Add(view.Scroll(view.Col(heading).Add(rows...)).Fit(height))
}

func (r *roster) heading(active, retired []*model.Character) *view.Box {
	var columns, details view.Node
	if len(active) > 0 && r.Games[active[0].Game()].RowHeading != nil {
		columns = r.Games[active[0].Game()].RowHeading(r.Desk)
		if len(active) <= mostLaidOut {
			icon, name := "down", "Spell out burdens and broken rules"
			if r.detailed {
				icon, name = "up", "One line each"
			}
			details = kit.IconButton(icon, name, func() { r.detailed = !r.detailed })
		}
	}
	comeBack := kit.Link(fmt.Sprintf("%d retired", len(retired)), func() { r.openRetired(retired) })
	return view.Row(
		view.Row(kit.Caption("At the table").Lines(1), view.If(len(retired) > 0, comeBack)).Gap(6).Pad(4, 0).Width(nameWidth),
		view.Grow(columns), view.Stack(details).Width(menuWidth),
	).MinHeight(22)
}

func (r *roster) row(who *model.Character, detailed bool) view.Node {
	broken := r.Index().Check(who)
	messages := lists.Map(broken, func(problem rules.Problem) string { return problem.Message })
	open := func() { openSheet(r.Desk, who.ID) }
	name := view.Row(view.Text(who.Title()).Serif().Size(18).Lines(1)).Pad(4, 1).Radius(5).OnPress(who.Title(), open).
		Hint(strings.Trim(who.Player+" · "+who.Concept, " ·"))
	warning := kit.IconButton("warning", rules.Count(len(broken), "broken rule", "broken rules")+" for "+who.Title(), open).
		Colour(look.Bad).Hint(strings.Join(messages[:min(len(messages), 5)], "\n"))
	line := view.Row(
		view.Row(name, view.If(len(broken) > 0, warning)).Width(nameWidth),
		view.Grow(r.Games[who.Game()].Row(r.Desk, who)),
		kit.IconButton("more", "More for "+who.Title(), func() { r.openMenu(who) }),
	).MinHeight(26)
	if !detailed {
		return view.Col(line)
	}
	var own view.Node
	if describe := r.Games[who.Game()].RowDetails; describe != nil {
		own = describe(who)
	}
	details := view.Col(own, view.If(len(broken) > 0, kit.Note(strings.Join(messages, " ")).Colour(look.Bad)))
	return view.Col(line, details.Inset(nameWidth+4, 0, menuWidth, 2), kit.Rule())
}

func openSheet(d *desk.Desk, id rules.CharacterID) {
	d.Go(desk.Place{Section: desk.Characters, Character: id})
}

func (r *roster) openMenu(who *model.Character) {
	r.Dialogs.Menu(append(characterItems(r.Desk, who),
		desk.Item{Label: "Narrow the web to them", Icon: "spider-web", Run: func() { r.narrow(who) }},
		desk.Item{Label: "Export to send…", Icon: "file", Run: func() { transfer.ExportCharacter(r.Desk, who.ID) }},
		desk.Item{Label: "Retire…", Icon: "hourglass", Run: func() { plot.Retire(r.Desk, who) }},
	)...)
}

// characterItems are what the GM can do to a character, from the roster or the web.
func characterItems(d *desk.Desk, who *model.Character) []desk.Item {
	items := []desk.Item{
		{Label: trayAction(d, who.Game()), Icon: "crossed-swords", Run: func() { d.Go(desk.Place{Section: desk.Tray, Character: who.ID}) }},
		{Label: "Give a problem…", Icon: "warning", Run: func() { openProblem(d, model.Problem{Characters: []rules.CharacterID{who.ID}}) }},
	}
	if own := d.Games[who.Game()].RowMenu; own != nil {
		items = append(items, own(d, who)...)
	}
	return append(items, desk.Item{Label: "Open in its own window", Icon: "window", Run: func() {
		d.Shell.Detach(desk.Place{Section: desk.Characters, Character: who.ID})
	}})
}

func (r *roster) openRetired(retired []*model.Character) {
	r.Dialogs.Menu(lists.Map(retired, func(who *model.Character) desk.Item {
		return desk.Item{Label: "Bring back " + who.Title(), Icon: "undo", Run: func() { plot.BringBack(r.Desk, who) }}
	})...)
}
