package glog

import (
	"fmt"

	"fyne.io/fyne/v2"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/dice"
	"towerlands/rules/glog"
	"towerlands/ui/internal/games/glog/ask"
	"towerlands/ui/internal/parts/question"
	"towerlands/ui/internal/play"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

// tray is the casting screen. What has been rolled is in the campaign; only
// the choices for the next spell are here.
type tray struct {
	*desk.Desk
	casterID rules.CharacterID
	panel    *question.Panel
	asker    ask.Asker
	// cramped is true in a low window, where the casters and the next spell get less room.
	cramped bool
}

func newTray(d *desk.Desk) desk.Screen {
	t := &tray{Desk: d, panel: question.New(d)}
	t.asker = ask.Asker{Given: t.panel.Given, Improvised: ask.Improvised, Seed: d.NewSeed()}
	if cast := d.Campaign().Glog.Cast; cast != nil {
		t.casterID = cast.Caster
	}
	return t
}

// Enter picks the caster and the spell that a sheet asked for.
func (t *tray) Enter(place desk.Place) {
	if place.Character != "" {
		t.casterID = place.Character
	}
	if place.Card != "" {
		t.panel.Pick(ask.Spell, string(place.Card))
	}
	t.panel.Refocus()
}

// casters lists the active casters, and a retired one who was sent here.
func (t *tray) casters() []*model.Character {
	casters := t.Campaign().Active(model.Glog)
	if who := t.Campaign().Character(t.casterID); who != nil && who.Retired && who.Glog != nil {
		casters = append(casters, who)
	}
	return casters
}

func (t *tray) View() view.Node {
	table, casters := &t.Campaign().Glog, t.casters()
	t.asker.Index = t.Index()
	t.panel.Follow(table.Cast)
	if len(casters) == 0 {
		return kit.Page(kit.Header("Casting"), kit.Empty("pointy-hat", "No caster yet",
			"Make a caster, give them a school and a spell, and come back to roll.",
			kit.Primary("New character", func() { t.AddCharacter(model.NewCharacter(model.Glog)) }).Icon("plus")))
	}
	who := play.Among(casters, t.Campaign().Character(t.casterID))
	header := func() *view.Box {
		return view.Row(kit.Title("Casting"), kit.Chip(fmt.Sprintf("Day %d", table.Day()), look.Muted), view.Spacer(), t.Trays.OddsSwitch(),
			kit.Button("Overrule", func() { t.overrule(who) }).Icon("gavel").Hint("Change this caster’s dice, Stress, damage or Dooms"),
			kit.Button("Next morning", func() { nextMorning(t.Desk) }).Icon("sunrise").Hint("Spent dice return, and Chaos clears"),
		).Gap(8)
	}
	main := view.Sized(func(room fyne.Size) view.Node {
		const roomy = 540
		t.cramped = room.Height < roomy
		q := t.question(table.Cast, who)
		q.Page = func(by int) { t.choose(play.Cycle(casters, who, by)) }
		return view.Col(t.strip(casters, who), t.result(table).Grow(1), t.panel.View(q)).Gap(kit.Gap)
	})
	return t.Trays.TrayPage(header, view.Col(main).Grow(1), func() []string { return t.Campaign().Glog.Log })
}

func (t *tray) choose(who *model.Character) {
	t.casterID = who.ID
	t.panel.Pick(ask.Spell, "")
}

func (t *tray) strip(casters []*model.Character, chosen *model.Character) view.Node {
	const oneLine, twoRows = 26, 126
	if t.cramped {
		return view.Scroll(view.Wrap(view.Each(casters, func(who *model.Character) view.Node {
			return kit.Toggle(who.Title()+" · "+inHand(who.Glog), who == chosen, look.Ink, func() { t.choose(who) })
		})...).Gap(5)).Fit(oneLine)
	}
	tiles := view.Each(casters, func(who *model.Character) view.Node {
		return tile(view.Col(
			view.Row(view.Grow(kit.Heading(who.Title()).Size(18).Lines(1)), hand(who.Glog, 16)).Gap(6),
			view.Row(view.Grow(kit.Note(inHand(who.Glog)).Lines(1))).Add(conditionChips(who.Glog)...).Gap(4).MinHeight(20),
		).Gap(2).Pad(10, 6), who.Title(), who == chosen, func() { t.choose(who) })
	})
	return view.Scroll(view.Tiles(265, tiles...).Gap(6)).Fit(twoRows)
}

func (t *tray) result(table *glog.Table) *view.Box {
	if table.Cast == nil {
		return kit.Panel(view.Centre(view.Row(view.Icon("rolling-dices", 56, look.Edge), view.Col(
			kit.Heading("The dice are quiet"),
			kit.Note("Pick a spell and how many dice to stake on it.\nA 4, 5 or 6 is spent. "+
				"A pair is a Mishap, and three alike are a Doom."),
		).Gap(2)).Gap(14)).Grow(1))
	}
	shown := casting{desk: t.Desk, cast: table.Cast, zoom: 1}.view()
	return kit.Panel(view.Scroll(shown).Rewind(fmt.Sprint(table.Cast.Roll.Magic, table.Cast.Magic.Name))).Stripe(magicInk)
}

// nextMorning wakes every caster, and files the day's story in the journal.
func nextMorning(d *desk.Desk) {
	done := d.Edit("Next morning", func(draft *model.Draft) error {
		var sheets []*glog.Sheet
		for _, character := range draft.Characters {
			if character.Glog == nil {
				continue
			}
			who, err := ask.EditCaster(draft, character.ID)
			if err != nil {
				return err
			}
			sheets = append(sheets, who.Sheet)
		}
		table := model.Own(&draft.Glog)
		ended := table.Day()
		story, err := table.NextMorning(sheets)
		if len(story) > 0 {
			draft.Record(model.EventEntry, fmt.Sprintf("The magic of day %d", ended), story...)
		}
		return err
	})
	if done {
		d.Notices.Notify("A new day. Every caster has all their dice again.")
	}
}

// overrule lets the GM set a caster's numbers, and logs what changed.
func (t *tray) overrule(who *model.Character) {
	type dial struct {
		name           string
		was, now, most int
		write          func(*glog.Sheet, int)
	}
	sheet := who.Glog
	dials := []*dial{
		{name: "Dice in hand", was: sheet.InHand(), most: sheet.MaxDice(), write: func(s *glog.Sheet, n int) { s.Spent = s.MaxDice() - n }},
		{name: "Stress", was: sheet.Stress, most: mostStress, write: func(s *glog.Sheet, n int) { s.Stress = n }},
		{name: "Damage", was: sheet.Damage, most: mostStress, write: func(s *glog.Sheet, n int) { s.Damage = n }},
		{name: "Dooms", was: sheet.DoomsSuffered(), most: glog.FinalDoom, write: func(s *glog.Sheet, n int) { s.Dooms = n }},
	}
	if sheet.ChaosCaster {
		dials = append(dials, &dial{name: "Chaos Dice", was: sheet.ChaosDice, most: dice.Limit,
			write: func(s *glog.Sheet, n int) { s.ChaosDice = n }})
	}
	for _, d := range dials {
		d.now = d.was
	}
	t.Dialogs.Form("Overrule for "+who.Title(), "Apply", func() view.Node {
		return view.Col(view.Each(dials, func(d *dial) view.Node {
			return labelled(d.name, kit.Stepper(d.name, d.now, 0, d.most, func(n int) { d.now = n }))
		})...).Add(kit.Note("The story will say so. To change a face, undo the roll and type the faces.")).Gap(8)
	}, func() bool {
		t.panel.Refocus()
		return t.Edit("Overrule", func(draft *model.Draft) error {
			caster, err := ask.EditCaster(draft, who.ID)
			if err != nil {
				return err
			}
			for _, d := range dials {
				if d.now != d.was {
					d.write(caster.Sheet, d.now)
					model.Own(&draft.Glog).Note(fmt.Sprintf("The GM overruled. %s for %s: %d, not %d.", d.name, caster.Name, d.now, d.was))
				}
			}
			return nil
		})
	})
}
