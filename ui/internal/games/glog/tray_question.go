package glog

import (
	"cmp"
	"strconv"
	"strings"

	"towerlands/model"
	"towerlands/rules/glog"
	"towerlands/rules/lists"
	"towerlands/ui/internal/games/glog/ask"
	"towerlands/ui/internal/parts/question"
	"towerlands/ui/internal/play"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
	"towerlands/ui/internal/toolkit/words"
)

// question is what the tray asks now, with the controls that go with it.
func (t *tray) question(cast *glog.Cast, who *model.Character) question.Shown {
	asked, unsettled := t.asker.Unsettled()
	if !unsettled {
		return t.betweenSpells(who)
	}
	q := question.Shown{Question: asked, Beside: kit.Note("")}
	switch cast.Step() {
	case glog.Choosing:
		q.Body = view.Row(view.Each(cast.Roll.Choices(), func(face int) view.Node {
			return kit.Die{Sides: glog.Sides, Face: face, Ink: magicInk, Counts: true}.View().
				OnPress("Choose "+strconv.Itoa(face), func() { t.panel.Take(q, q.Main, strconv.Itoa(face)) })
		})...).Add(kit.Note("Its face fills in [choose].")).Gap(8)
	case glog.RollingEffect:
	default:
		var school glog.School
		if who := t.Campaign().Character(cast.Caster); who != nil && who.Glog != nil {
			school = t.Index().Card(who.Glog.School).GlogFigures().School
		}
		q.Body = view.Grid(2, mishapRows(school, 2, 12.5)...).Gap(6)
	}
	return q
}

// betweenSpells asks about a Save or a Final Doom, and otherwise for the next spell.
func (t *tray) betweenSpells(who *model.Character) question.Shown {
	asked, due := t.asker.Aftermath(who)
	if !due {
		return t.nextSpell(who)
	}
	q := question.Shown{Question: asked, Then: func(id play.AnswerID, _ string) {
		if id == ask.Retire {
			t.casterID = ""
		}
	}}
	if asked.Stakes != "" {
		q.Beside, q.Stakes = kit.Note(asked.Stakes), ""
	}
	return q
}

func (t *tray) nextSpell(who *model.Character) question.Shown {
	const twoRows, twoLines = 58, 38
	asked, magic := t.asker.Cast(who)
	spell, count := asked.Value(ask.Spell), asked.Value(ask.Dice).Int()
	choices := view.Wrap(view.Each(spell.Options, func(o play.Option) view.Node {
		return kit.Toggle(o.Label, o.ID == spell.Now, magicInk, func() { t.panel.Pick(ask.Spell, o.ID) })
	})...).Gap(5)
	if cantrips := t.Index().Card(who.Glog.School).GlogFigures().School.Cantrips; len(cantrips) > 0 {
		choices.Add(kit.Link("Use a cantrip", func() { t.cantripMenu(who, cantrips) }).Icon("sparkles").Colour(schoolInk))
	}
	preview := view.Row(view.Grow(spellText(glog.Spans(strings.Join(strings.Fields(magic.Effect), " ")), 13).Lines(2)),
		view.If(spell.Now == ask.Improvise, kit.Link("Describe it", t.improvise).Icon("edit"))).Gap(8).Height(twoLines)
	q := question.Shown{
		Question: asked,
		Corner:   kit.Note("Arrows: spell and dice · Page Down: next caster").Lines(1),
		Body: view.Col(view.Scroll(choices).Fit(twoRows), view.If(!t.cramped || spell.Now == ask.Improvise, preview),
			t.stakes(who.Glog, count)).Gap(7),
		Step:  t.panel.Cycler(spell),
		Slide: func(by int) { t.pickCount(max(0, min(count+by, who.Glog.InHand()))) },
		Then:  func(play.AnswerID, string) { t.pickCount(max(count, 1)) },
	}
	q.Beside, q.Stakes = kit.Note(q.Stakes), "" // there it comes and goes without moving the dice above it
	return q
}

func (t *tray) pickCount(count int) { t.panel.Type(""); t.panel.Pick(ask.Dice, strconv.Itoa(count)) }

func (t *tray) cantripMenu(who *model.Character, cantrips []glog.Cantrip) {
	use := func(cantrip glog.Cantrip) {
		t.Edit("Use a cantrip", func(draft *model.Draft) error {
			model.Own(&draft.Glog).Note(who.Title() + " used a cantrip: " + cantrip.Text)
			return nil
		})
		t.panel.Refocus()
	}
	t.Dialogs.Menu(lists.Map(cantrips, func(c glog.Cantrip) desk.Item { return desk.Item{Label: c.Text, Run: func() { use(c) }} })...)
}

func (t *tray) improvise() {
	name, effect := t.asker.Improvised.Name, t.asker.Improvised.Effect
	t.Dialogs.Form("Improvise a spell", "Use it", func() view.Node {
		return view.Col(
			kit.Labelled("Name", view.Field("Spell name", name, func(text string) { name = text })),
			effectField(effect, func(text string) { effect = text }),
		).Gap(10)
	}, func() bool {
		if err := model.CheckLength(name + effect); err != nil {
			t.Notices.Refuse(err)
			return false
		}
		t.asker.Improvised = glog.Magic{Name: model.CleanText(cmp.Or(strings.TrimSpace(name), t.asker.Improvised.Name)),
			Effect: model.CleanText(effect)}
		t.panel.Refocus()
		return true
	})
}

// stakes offers each number of dice with its exact risk. A large hand shows those around the choice.
func (t *tray) stakes(sheet *glog.Sheet, chosen int) view.Node {
	inView := 6
	if t.cramped {
		inView = 4
	}
	first := max(0, min(chosen-inView/2, sheet.InHand()+1-inView))
	tiles := view.Grid(inView).Gap(6)
	for count := first; count <= min(sheet.InHand(), first+inView-1); count++ {
		chaos, name := sheet.ChaosWith(count), words.Dice(count)
		odds := risk(count, chaos)
		tiles.Add(tile(view.Col(
			view.Row(view.Grow(view.Text(name).Bold().Lines(1)),
				view.If(chaos > 0, view.Text("+"+strconv.Itoa(chaos)+" Chaos").Size(11).Bold().Colour(chaosInk).Lines(1))),
			view.If(t.Trays.ShowsOdds(), view.Col(chanceLine("Mishap", odds.Mishap, mishapInk), chanceLine("Doom", odds.Doom, doomInk))),
		).Pad(8, 5), name, count == chosen, func() { t.pickCount(count) }).Skipped())
	}
	return tiles
}

func chanceLine(name string, chance *glog.Chance, ink look.Colour) view.Node {
	const shortFraction = len("25/216")
	if chance.Float() == 0 {
		return view.Text("No " + name).Size(11).Colour(look.Muted).Lines(1)
	}
	fraction := chance.Fraction()
	return view.Row(view.Grow(view.Text(name+" "+chance.Percent()).Size(11).Bold().Colour(ink).Lines(1)),
		view.If(len(fraction) <= shortFraction, kit.Note(fraction).Size(10).Lines(1))).Gap(2)
}
