package table

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
	"towerlands/ui/internal/toolkit/words"
)

// connectionList is every tie of the characters in play, by the night on which it last mattered.
type connectionList struct {
	*desk.Desk
	all         desk.Memo[*model.Index, []connection]
	latestFirst bool
}

type connection struct {
	model.Tie
	card *model.Card
	// night is 0 if it has never come up.
	night int
}

// connectionsOf lists the longest neglected first, and among those the ones that have given most.
func connectionsOf(x *model.Index) []connection {
	var all []connection
	mattered := x.LastSeen()
	for _, who := range x.Campaign().Characters {
		for _, tie := range who.Ties() {
			if card := x.Card(tie.Card); card != nil && !card.Archived && !who.Retired && (tie.Boons > 0 || !card.IsEquipment()) {
				all = append(all, connection{tie, card, mattered.Tie(who.ID, card.ID)})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b connection) int { return cmp.Or(a.night-b.night, b.Boons-a.Boons) })
	return all
}

func (l *connectionList) view() (tools, content view.Node) {
	all := l.all.Of(l.Index(), func() []connection { return connectionsOf(l.Index()) })
	if len(all) == 0 {
		return nil, kit.Empty("crossed-chains", "No connections yet", "Once characters are tied to cards, this shows which ties have waited longest for their turn.")
	}
	order := "Longest ago first"
	if l.latestFirst {
		order = "Latest first"
	}
	latest := len(l.Campaign().NightsPlayed())
	return kit.Link(order, func() { l.latestFirst = !l.latestFirst }).Colour(look.Muted).Hint("Turn the order round"),
		view.Cells(len(all), fyne.NewSize(0, 36), 1, func(i int) view.Node {
			if l.latestFirst {
				i = len(all) - 1 - i
			}
			return l.line(all[i], latest)
		}).Rewind(order)
}

func (l *connectionList) line(c connection, latest int) view.Node {
	pair := c.Character.Title() + " and " + c.card.Title()
	when := view.Text("not yet").Colour(look.Caution)
	if c.night > 0 {
		when = view.Rich(view.Text(fmt.Sprint("Night ", c.night)).Bold(), kit.Note(" · "+nightsAgo(latest-c.night)))
	}
	trouble := func() {
		openProblem(l.Desk, model.Problem{Characters: []rules.CharacterID{c.Character.ID}, Cards: []rules.CardID{c.card.ID}})
	}
	return view.Row(
		view.Col(view.Text(c.Character.Title()).Size(sideText).Lines(1)).Width(1).Grow(2),
		view.Row(kit.CardIcon(c.card, 20), kit.Heading(c.card.Title()).Size(16).Lines(1),
			view.If(c.Secret, kit.SolidChip("secret", look.Muted)), view.If(c.card.Status != "", kit.Chip(words.Brief(c.card.Status, 14), look.Muted)),
			view.If(c.Boons > 0, kit.Note(rules.Count(c.Boons, "boon", "boons")).Lines(1))).Gap(6).Width(1).Grow(4),
		view.Col(when.Size(sideText).Lines(1)).Width(165),
		kit.IconButton("plus", "A problem for "+pair, trouble).Hint("Make a problem of it"),
	).Gap(8).Pad(6, 0).Radius(6).OnPress(pair, func() { openCard(l.Desk, c.card.ID) }).OnMenu(func() { l.Dialogs.Menu(cardItems(l.Desk, c.card)...) })
}

func nightsAgo(nights int) string {
	if nights <= 0 {
		return "the latest"
	}
	return rules.Count(nights, "night", "nights") + " ago"
}
