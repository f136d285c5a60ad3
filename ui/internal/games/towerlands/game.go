// Package towerlands is the window's part of Towerlands.
package towerlands

import (
	"fmt"
	"strconv"
	"strings"

	"towerlands/model"
	"towerlands/rules/lists"
	"towerlands/rules/towerlands"
	"towerlands/rules/towerlands/conflict"
	"towerlands/ui/internal/guide"
	"towerlands/ui/internal/parts/plot"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

// Game returns what the shared screens need of Towerlands.
func Game() desk.Game {
	return desk.Game{
		Icon:       "stone-tower",
		Blurb:      "Heroes whose every power is a favour owed. Pools of d20s.",
		Sheet:      newSheet,
		Status:     status,
		TrayName:   guide.TrayName(model.Towerlands),
		Tray:       newTray,
		Words:      ownWords,
		Kinds:      guide.Kinds(model.Towerlands),
		TrayAction: trayAction,
		Start:      start,
		Rules:      newRulebook,
		Row:        row,
		RowHeading: rowHeading,
		RowDetails: rowDetails,
		RowMenu:    rowMenu,
		Public:     public,
	}
}

var ownWords = desk.Words{
	Making: "Make your own. The sheet leads you through it.", Web: "Who owes whom", Ties: "Owed by",
	Table: "who owes whom, and where to press", Journal: "Conflicts, burdens, boons and choices", Play: "Conflicts", Findable: "a boon",
	Cards:   "A card is anything in the setting that matters: a faction, a tradition, a foe, a place. Characters draw their boons from cards.",
	Private: []string{"secret connections"},
}

func trayAction(c *model.Campaign) string {
	if state := c.Towerlands.Conflict; state != nil && (state.Underway() || state.Phase == conflict.Judging) {
		return "Go to the conflict"
	}
	return "Start a conflict"
}

// columns lines a row's cells up with those of every other.
func columns(domain func(towerlands.Domain) view.Node, boons, consequences view.Node) *view.Box {
	line := view.Row(view.Each(towerlands.Domains(), func(each towerlands.Domain) view.Node { return view.Grow(domain(each)) })...)
	return line.Add(view.Stack(boons).Width(160), view.Stack(consequences).Width(96))
}

func rowHeading(d *desk.Desk) view.Node {
	return columns(func(domain towerlands.Domain) view.Node {
		name := domain.String()
		if d.Cramped() {
			name = name[:3]
		}
		return view.Row(kit.DomainIcon(domain, 15), view.Text(name).Bold().Size(look.Small).Colour(kit.DomainColour(domain)).Lines(1)).Gap(4).Pad(4, 0)
	}, kit.Note("Boons").Lines(1), kit.Note("Consequences").Lines(1))
}

// row is a Towerlands character's line.
func row(d *desk.Desk, who *model.Character) view.Node {
	s := who.Towerlands
	unspent, magical := s.UnspentTotal(), len(s.MagicalBoons())
	boons := view.Row(
		view.If(unspent > 0, kit.Chip(fmt.Sprint(unspent, " unspent"), look.Caution)),
		view.If(magical > 0, kit.Chip(fmt.Sprint(magical, " magical"), kit.DomainColour(towerlands.Spiritual))),
		view.If(unspent+magical == 0, kit.Note("all chosen")),
	).Gap(4)
	consequences := view.Row(
		kit.Link(strconv.Itoa(s.Balance()), func() { openLedger(d, who.ID) }).Colour(look.Ink).
			Named("Consequences of "+who.Title()).Hint("What was earned, and spending it"),
		kit.Link("award", func() { askAward(d, who) }).Named("Award "+who.Title()),
	).Gap(4)
	return columns(func(domain towerlands.Domain) view.Node { return domainCell(d, who, domain) }, boons, consequences)
}

func domainCell(d *desk.Desk, who *model.Character, domain towerlands.Domain) view.Node {
	s := who.Towerlands
	base, effective := s.Domains.Of(domain), s.Effective(domain)
	var figure view.Node = view.Text(strconv.Itoa(effective)).Bold().Lines(1)
	hints := burdenTexts(s, domain)
	if effective == 0 {
		figure, hints = kit.SolidChip("0", look.Bad).Pad(6, 1), append(hints, "At 0, any "+domain.String()+" conflict is lost.")
	}
	cell := view.Row(figure, view.If(base != effective, kit.Note(fmt.Sprint("of ", base)).Lines(1)))
	if !d.Cramped() {
		pips := kit.Pips{Score: base, Struck: base - effective, Most: towerlands.MaxScore, Ink: kit.DomainColour(domain), Side: 10}
		cell = view.Row(pips.View(), figure)
	}
	// Tab passes the scores by, or it would take twenty presses to leave the roster: the row's menu adds burdens too.
	return view.Row(cell.Gap(5).Pad(3, 3).Radius(5).Hint(strings.Join(hints, "\n")).
		OnPress(who.Title()+"'s "+domain.String(), func() { openDomainMenu(d, who, domain) }).Skipped())
}

func burdenTexts(s *towerlands.Sheet, domain towerlands.Domain) []string {
	return lists.Map(s.BurdensIn(domain), func(b towerlands.Burden) string { return fmt.Sprintf("%s (%d)", b.Text, b.Strength) })
}

// rowDetails spells out the burdens; nil if there are none.
func rowDetails(who *model.Character) view.Node {
	if len(who.Towerlands.Burdens) == 0 {
		return nil
	}
	var parts []*view.Label
	for _, domain := range towerlands.Domains() {
		if texts := burdenTexts(who.Towerlands, domain); len(texts) > 0 {
			parts = append(parts, view.Text(domain.String()+" ").Bold().Colour(kit.DomainColour(domain)), view.Text(strings.Join(texts, ", ")+"   "))
		}
	}
	return view.Rich(parts...).Size(look.Small)
}

func openDomainMenu(d *desk.Desk, who *model.Character, domain towerlands.Domain) {
	items := []desk.Item{
		{Label: "Add a burden…", Icon: "plus", Run: func() { addBurden(d, who.ID, domain) }},
		{Label: "Roll " + domain.String(), Icon: "dice-twenty-faces-twenty", Run: func() { openRoller(d, who.ID, domain) }},
	}
	for _, burden := range who.Towerlands.BurdensIn(domain) {
		items = append(items, desk.Item{Label: "Remove “" + burden.Text + "”…", Icon: "bandage-roll", Run: func() { openHealing(d, who.ID, burden.ID) }})
	}
	d.Dialogs.Menu(items...)
}

// rowMenu are the Towerlands lines of a character's menu.
func rowMenu(d *desk.Desk, who *model.Character) []desk.Item {
	return []desk.Item{
		{Label: "Add a burden…", Icon: "bleeding-wound", Run: func() { addBurden(d, who.ID, towerlands.Physical) }},
		{Label: "Award a Consequence…", Icon: "scales", Run: func() { askAward(d, who) }},
		{Label: "Give a secret connection…", Icon: "lock", Run: func() { plot.PickSecretCard(d, who) }},
	}
}

func askAward(d *desk.Desk, who *model.Character) {
	d.Dialogs.Ask("A Consequence for "+who.Title(), "For what choice?", "", "Award", func(reason string) bool { return award(d, who.ID, reason) })
}
