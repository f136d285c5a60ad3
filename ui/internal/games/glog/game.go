// Package glog shows GLOG magic: the caster's sheet, the casting tray, and
// the figures of spells and schools.
package glog

import (
	"fmt"
	"strings"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/glog"
	"towerlands/ui/internal/guide"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

// Game is this game's entry in the table of games.
func Game() desk.Game {
	return desk.Game{
		Icon:     "pointy-hat",
		Blurb:    "Wizards who stake dice on each spell. More dice, more power, more doom.",
		Sheet:    newSheet,
		Status:   status,
		TrayName: guide.TrayName(model.Glog),
		Tray:     newTray,
		Rules:    func(*desk.Desk) desk.Screen { return desk.ScreenFunc(rulebook) },
		Row:      row,
		Public:   public,
		Kinds:    guide.Kinds(model.Glog),
		Words:    ownWords,
		Aside:    today,
		Figures:  figures,
		Gist:     gist,
	}
}

var ownWords = desk.Words{
	Making: "Choose a school, learn a spell, and cast.", Web: "Casters and schools", Ties: "Casters",
	Table: "their dice, their Dooms and who knows which spell", Journal: "Mishaps, Dooms and each day's magic", Play: "Spells", Findable: "a scar",
	Cards: "Schools go here, with the people, monsters and places that the casters meet.",
}

// today is the day's magic so far. A spell takes several lines, so they keep their order.
func today(d *desk.Desk) view.Node {
	const most = 12
	table := &d.Campaign().Glog
	lines := table.Log[max(0, len(table.Log)-most):]
	if len(lines) == 0 {
		lines = []string{"Nobody has cast today."}
	}
	return view.Col(
		kit.Section(fmt.Sprint("Day ", table.Day()), kit.Link("Next morning", func() { nextMorning(d) }).Icon("sunrise")),
		view.Scroll(view.Col(view.Each(lines, func(line string) view.Node { return view.Text(line).Size(12.5) })...).Gap(5)).Follow(),
	).Gap(4)
}

func gist(card *model.Card) string {
	figures := card.GlogFigures()
	var parts []string
	if card.Kind == model.School {
		parts = append(parts, rules.Count(len(figures.School.Cantrips), "cantrip", "cantrips"))
		if figures.School.ChaosPerSpell > 0 {
			parts = append(parts, "Chaos Dice")
		}
	}
	for _, detail := range figures.Spell.Details() {
		parts = append(parts, detail.Label+": "+detail.Text)
	}
	return strings.Join(parts, " · ")
}

func status(d *desk.Desk, who *model.Character) []view.Node {
	var verdict view.Node = kit.Chip("ready to cast", look.Good)
	if who.Glog.Finished() {
		verdict = nil // the chip of the Final Doom says it all
	} else if problems := len(d.Index().Check(who)); problems > 0 {
		verdict = kit.Chip(rules.Count(problems, "thing", "things")+" to do", look.Caution)
	} else if len(who.Glog.Spells) == 0 {
		verdict = kit.Chip("no spell yet", look.Caution)
	}
	return append(append([]view.Node{kit.Chip(inHand(who.Glog), magicInk)}, conditionChips(who.Glog)...), verdict)
}

func row(d *desk.Desk, who *model.Character) view.Node {
	sheet := who.Glog
	cast := kit.Button("Cast", func() { d.Go(desk.Place{Section: desk.Tray, Character: who.ID}) }).Named("Cast as " + who.Title()).Small()
	return view.Row(
		view.Row(hand(sheet, 15), kit.Note(inHand(sheet)).Lines(1)).Gap(8).Width(170),
		view.Grow(view.Text(calling(d, sheet)).Size(12.5).Lines(1)),
		view.If(sheet.Robes, kit.Chip("robes", look.Muted)),
	).Add(conditionChips(sheet)...).Add(cast).Gap(5)
}

// public shows the latest casting. It reads only the tray's own copy of the spell, which holds no GM note.
func public(d *desk.Desk) view.Node {
	cast := d.Campaign().Glog.Cast
	if cast == nil {
		return nil
	}
	var caster view.Node
	if who := d.Campaign().Character(cast.Caster); who != nil && who.Glog != nil {
		caster = view.Wrap(hand(who.Glog, 20), kit.Note(inHand(who.Glog))).Add(conditionChips(who.Glog)...).Gap(8)
	}
	return kit.Panel(casting{desk: d, cast: cast, zoom: 1.6}.view(), caster).Stripe(magicInk).Gap(12)
}

func rulebook() view.Node {
	return kit.Page(kit.Header("Rules of GLOG magic"), kit.Reference(glog.Reference(),
		kit.Panel(kit.Heading("The standard Mishaps"), mishapTable(glog.School{}, 12.5)),
		kit.Panel(kit.Heading("The risk"), kit.Note("The chance of at least one. Count Chaos Dice too."), riskTable(2, 7, 0)),
	))
}
