package glog

import (
	"fmt"
	"strconv"
	"strings"

	"towerlands/model"
	"towerlands/rules/glog"
	"towerlands/rules/lists"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
	"towerlands/ui/internal/toolkit/words"
)

var (
	magicInk  = kit.KindColour(model.Spell)
	schoolInk = kit.KindColour(model.School)
	chaosInk  = look.RGB(0x1f6a6a)
	mishapInk = look.Caution
	doomInk   = look.Bad
)

// mostDrawn is the largest hand that is drawn die by die.
const mostDrawn = 7

func inHand(sheet *glog.Sheet) string {
	return fmt.Sprintf("%d of %s", sheet.InHand(), words.Dice(sheet.MaxDice()))
}

// calling gives a caster's level and school.
func calling(d *desk.Desk, sheet *glog.Sheet) string {
	if sheet.School == "" {
		return fmt.Sprintf("Level %d", sheet.Level)
	}
	return fmt.Sprintf("Level %d · %s", sheet.Level, d.Index().CardName(sheet.School))
}

// hand draws the dice in hand solid and the spent ones hollow.
func hand(sheet *glog.Sheet, side float32) view.Node {
	if sheet.MaxDice() > mostDrawn {
		return view.Row(view.Icon("d6", side, magicInk), view.Text("× "+strconv.Itoa(sheet.InHand())).Bold()).Gap(4)
	}
	dice := view.Row().Gap(2)
	for i := range sheet.MaxDice() {
		if i < sheet.InHand() {
			dice.Add(view.Icon("d6", side, magicInk))
		} else {
			dice.Add(view.Stack().Width(side).Height(side).Radius(side/5).Border(look.Edge, 1))
		}
	}
	return dice
}

func conditionChips(sheet *glog.Sheet) []view.Node {
	dooms := kit.Chip(fmt.Sprintf("Doom %d of %d", sheet.DoomsSuffered(), glog.FinalDoom), doomInk)
	if sheet.DoomsSuffered() == glog.FinalDoom {
		dooms = kit.SolidChip(glog.DoomName(glog.FinalDoom), doomInk)
	}
	return []view.Node{
		view.If(sheet.Damage > 0, kit.Chip(sheet.Health(), doomInk)),
		view.If(len(sheet.Mutations) > 0, kit.Chip("Save due", mishapInk)),
		view.If(sheet.ChaosCaster, kit.Chip(fmt.Sprintf("Chaos %d", sheet.ChaosDice), chaosInk)),
		view.If(sheet.Stress != 0, kit.Chip(fmt.Sprintf("Stress %d", sheet.Stress), mishapInk)),
		view.If(sheet.DoomsSuffered() > 0, dooms),
		view.If(sheet.Escaped, kit.Chip("escaped", look.Good)),
	}
}

// spellText sets a text with its blanks, or the numbers that fill them, picked out.
func spellText(spans []glog.Span, size float32) *view.Label {
	parts := make([]*view.Label, len(spans))
	for i, span := range spans {
		parts[i] = view.Text(span.Text).Size(size)
		if span.Blank != "" {
			parts[i].Bold().Colour(magicInk)
		}
	}
	return view.Rich(parts...)
}

// smallPrint sets range, target and duration on one line; cut is glog.Spans or a roll's Fill.
func smallPrint(spell glog.Spell, cut func(string) []glog.Span, size float32) view.Node {
	var parts []*view.Label
	for i, detail := range spell.Details() {
		if i > 0 {
			parts = append(parts, kit.Note(" · "))
		}
		parts = append(parts, kit.Note(detail.Label+": "), spellText(cut(detail.Text), size))
	}
	return view.If(len(parts) > 0, view.Rich(parts...).Size(size))
}

// mishapRows lists a school's Mishaps, each in at most so many lines, or in full for 0.
func mishapRows(school glog.School, lines int, size float32) []view.Node {
	return view.Each(lists.Upto(glog.Sides), func(i int) view.Node {
		return view.Row(rowDie(i+1, school.OwnMishap(i+1) != ""), view.Grow(view.Text(school.Mishap(i+1)).Size(size).Lines(lines))).Gap(8)
	})
}

func mishapTable(school glog.School, size float32) view.Node {
	return view.Col(mishapRows(school, 0, size)...).Gap(5)
}

// rowDie numbers a row of a Mishap table; the school's own rows are solid.
func rowDie(face int, own bool) view.Node {
	return kit.Die{Sides: glog.Sides, Face: face, Ink: mishapInk, Counts: own, Side: 22}.View()
}

// risk is for counts that a sheet has already kept within the limit.
func risk(magic, chaos int) glog.Risk {
	odds, _ := glog.Odds(magic, chaos)
	return odds
}

// riskTable lists the risk of each number of Magic Dice, rolled with so many Chaos Dice.
func riskTable(from, to, chaos int) view.Node {
	line := func(cells ...view.Node) view.Node { return view.Grid(len(cells), cells...).Gap(6) }
	table := view.Col(line(kit.Caption("Dice"), kit.Caption("Mishap").Right(), kit.Caption("Doom").Right())).Gap(3)
	for count := from; count <= to; count++ {
		odds := risk(count, chaos)
		table.Add(line(view.Text(strconv.Itoa(count)).Bold().Size(12.5),
			view.Text(odds.Mishap.Percent()).Size(12.5).Colour(mishapInk).Right(),
			view.Text(odds.Doom.Percent()).Size(12.5).Colour(doomInk).Right()))
	}
	return table
}

// panelTitle heads a panel with an icon; extras go to the right.
func panelTitle(icon, title string, ink look.Colour, extras ...view.Node) view.Node {
	return view.Row(view.Icon(icon, 24, ink), view.Grow(kit.Heading(title).Colour(ink).Lines(2))).Add(extras...).Gap(6)
}

// labelled puts a control at the end of a line.
func labelled(label string, control view.Node) view.Node {
	return view.Row(view.Grow(view.Text(label)), control).Gap(8)
}

// tile is one of several large choices. The chosen one has a heavy border as well as a tint.
func tile(box *view.Box, name string, chosen bool, choose func()) *view.Box {
	box.Radius(8).OnPress(name, choose)
	if chosen {
		return box.Fill(magicInk.Wash()).Border(magicInk, 2)
	}
	return box.Fill(look.Panel).Border(look.Line, 1)
}

// adder is a field that adds what it holds to a list, and empties.
func adder(name, placeholder string, typed *string, add func(text string)) view.Node {
	submit := func() {
		if text := strings.TrimSpace(*typed); text != "" {
			add(text)
		}
		*typed = ""
	}
	field := view.Field(name, *typed, func(text string) { *typed = text }).Placeholder(placeholder).OnSubmit(submit)
	return view.Row(view.Grow(field), view.If(*typed != "", kit.Button("Add", submit).Named("Add "+name).Small())).Gap(6)
}
