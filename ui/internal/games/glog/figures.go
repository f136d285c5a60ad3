package glog

import (
	"slices"
	"strconv"
	"strings"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/dice"
	"towerlands/rules/glog"
	"towerlands/rules/lists"
	"towerlands/ui/internal/games/glog/ask"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

// isSpell tells this game's spells from those of The Old World, which share their kind.
func isSpell(card *model.Card) bool {
	return card.Kind == model.Spell && (card.Glog != nil || card.OldWorld == nil)
}

// figuresEditor edits the GLOG part of one card.
type figuresEditor struct {
	*desk.Desk
	card *model.Card
}

func figures(d *desk.Desk, card *model.Card) view.Node {
	switch editor := (figuresEditor{d, card}); {
	case isSpell(card):
		return kit.Panel(kit.Section("Small print"), editor.spell())
	case card.Kind == model.School:
		return kit.Panel(editor.school())
	}
	return nil
}

// editInDialog edits a spell or a school without leaving the sheet.
func editInDialog(d *desk.Desk, id rules.CardID) {
	opened := d.Index().Card(id)
	d.Dialogs.Open(desk.Dialog{Title: opened.Title(), Width: 680, Cancel: "Done", Body: func() view.Node {
		card := d.Index().Card(id)
		if card == nil {
			return kit.Note("This card is no longer in the deck.")
		}
		editor := figuresEditor{d, card}
		if card.Kind == model.School {
			return editor.school()
		}
		return view.Col(effectField(card.Description, func(text string) {
			d.EditCard(id, "Edit effect", "effect", func(card *model.Card) error {
				card.Description = text
				return nil
			})
		}), editor.spell()).Gap(10)
	}})
}

// effectField takes a spell's effect, and has a button for each blank.
func effectField(effect string, set func(string)) view.Node {
	blanks := view.Each(glog.Blanks(), func(blank string) view.Node {
		return kit.Toggle(blank, false, magicInk, func() { set(strings.TrimLeft(strings.TrimRight(effect, " ")+" "+blank, " ")) }).Skipped()
	})
	return view.Col(
		kit.Labelled("Effect", view.Field("Effect", effect, set).Rows(3).Placeholder(ask.Improvised.Effect)),
		view.Wrap(kit.Note("The dice fill in")).Add(blanks...).Gap(5),
	).Gap(5)
}

func (e figuresEditor) change(label, key string, change func(*glog.Figures)) {
	e.EditCard(e.card.ID, label, key, func(card *model.Card) error {
		if card.Glog == nil {
			card.Glog = &glog.Figures{}
		}
		change(card.Glog)
		return nil
	})
}

func (e figuresEditor) field(name, value, placeholder string, set func(*glog.Figures, string)) *view.Input {
	return view.Field(name, value, func(text string) {
		e.change("Edit "+name, name, func(figures *glog.Figures) { set(figures, text) })
	}).Placeholder(placeholder)
}

func (e figuresEditor) spell() view.Node {
	spell, example := e.card.GlogFigures().Spell, glog.Roll{Magic: []int{2, 3, 5}, Chosen: 3}
	part := func(name, value, placeholder string, set func(*glog.Figures, string)) view.Node {
		return kit.Labelled(name, e.field(name, value, placeholder, set))
	}
	nameWords := strings.Join(glog.Spell{}.WordsOf(e.card.Name), ", ")
	trial := kit.Note("Write " + rules.List(glog.Blanks(), "or") + " in any of the texts, and the dice fill it in.")
	if filled := example.Fill(ask.EffectOf(e.card)); slices.ContainsFunc(filled, func(span glog.Span) bool { return span.Blank != "" }) {
		trial = view.Rich(kit.Note("On a roll of "+dice.Format(example.Magic)+": "), spellText(filled, look.Small)).Lines(4)
	}
	return view.Col(
		view.Grid(3,
			part("Range", spell.Range, "30 feet", func(f *glog.Figures, text string) { f.Spell.Range = text }),
			part("Target", spell.Target, "[dice] foes", func(f *glog.Figures, text string) { f.Spell.Target = text }),
			part("Duration", spell.Duration, "[sum] rounds", func(f *glog.Figures, text string) { f.Spell.Duration = text }),
		).Gap(8),
		part("Its own Mishap", spell.Mishap, "What a 5 on the Mishap table does",
			func(f *glog.Figures, text string) { f.Spell.Mishap = text }),
		part("Magic Words", strings.Join(spell.Words, ", "), nameWords, func(f *glog.Figures, text string) {
			f.Spell.Words = commaList(text)
		}),
		kit.Well(view.Grow(trial)),
	).Gap(8)
}

func commaList(text string) []string {
	return lists.Filter(lists.Map(strings.Split(text, ","), strings.TrimSpace), func(item string) bool { return item != "" })
}

var doomPrompts = [glog.FinalDoom]string{"A warning", "A lasting harm", "The end of the caster"}

func (e figuresEditor) school() view.Node {
	school := e.card.GlogFigures().School
	beside := func(label string, field view.Node) view.Node {
		return view.Row(view.Col(view.Text(label).Bold().Size(12.5).Lines(1)).Width(96), view.Grow(field)).Gap(6)
	}
	editor := view.Col(kit.Section("Dooms · three alike")).Gap(4)
	for i, prompt := range doomPrompts {
		name := glog.DoomName(i + 1)
		editor.Add(beside(name, e.field(name, rowOf(school.Dooms, i), prompt, func(f *glog.Figures, text string) {
			f.School.Dooms = withRow(f.School.Dooms, i, text)
		})))
	}
	editor.Add(
		beside("The way out", e.field("The way out", school.WayOut, "How a caster can escape them", func(f *glog.Figures, text string) {
			f.School.WayOut = text
		})),
		beside("", kit.Check("It only lessens a Doom, which then comes mildly", school.WayOutLessens, func(on bool) {
			e.change("Change the way out", "", func(f *glog.Figures) { f.School.WayOutLessens = on })
		})),
		kit.Section("Mishaps · a pair"),
		kit.Note("A blank row is the standard one. The Casting screen rolls any dice that you write, and takes “+1 Stress” and “1d8 damage” to the sheet."),
	)
	for i := range glog.Sides {
		field := e.field("Mishap "+strconv.Itoa(i+1), rowOf(school.Mishaps, i), glog.School{}.Mishap(i+1),
			func(f *glog.Figures, text string) {
				f.School.Mishaps = withRow(f.School.Mishaps, i, text)
			})
		editor.Add(view.Row(rowDie(i+1, school.OwnMishap(i+1) != ""), view.Grow(field)).Gap(8))
	}
	gain := kit.Stepper("Chaos per spell", school.ChaosPerSpell, 0, dice.Limit, func(count int) {
		e.change("Change Chaos per spell", "chaos", func(f *glog.Figures) { f.School.ChaosPerSpell = count })
	})
	return editor.Add(kit.Section("Cantrips · no dice"), e.cantrips(school.Cantrips), kit.Section("Chaos"),
		view.Row(view.Grow(kit.Note("Chaos Dice gained with each spell. Above 0, those who join become Chaos casters.")), gain).Gap(8))
}

// cantrips ends in an empty field; typing there makes it the next cantrip.
func (e figuresEditor) cantrips(cantrips []glog.Cantrip) view.Node {
	lines := view.Col().Gap(4)
	for i, cantrip := range append(slices.Clip(cantrips), glog.Cantrip{}) {
		name := "Cantrip " + strconv.Itoa(i+1)
		field := e.field(name, cantrip.Text, "A small trick that costs nothing", func(f *glog.Figures, text string) {
			if i == len(f.School.Cantrips) {
				f.School.Cantrips = append(f.School.Cantrips, glog.Cantrip{ID: model.NewID[rules.ID]()})
			}
			f.School.Cantrips[i].Text = text
		})
		remove := kit.IconButton("close", "Remove "+name, func() {
			e.change("Remove cantrip", "", func(f *glog.Figures) { f.School.Cantrips = slices.Delete(f.School.Cantrips, i, i+1) })
		})
		lines.Add(view.Row(view.Grow(field), view.If(i < len(cantrips), remove)).Gap(4))
	}
	return lines
}

func rowOf(rows []string, i int) string {
	if i < len(rows) {
		return rows[i]
	}
	return ""
}

// withRow writes one row of a table, which keeps no blank rows at its end.
func withRow(rows []string, i int, text string) []string {
	rows = append(rows, make([]string, max(0, i+1-len(rows)))...)
	rows[i] = text
	for len(rows) > 0 && rows[len(rows)-1] == "" {
		rows = rows[:len(rows)-1]
	}
	return rows
}
