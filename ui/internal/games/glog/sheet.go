package glog

import (
	"slices"
	"strconv"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/dice"
	"towerlands/rules/glog"
	"towerlands/ui/internal/games/glog/ask"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

// mostStress is where the stepper stops; the game sets no limit.
const mostStress = 999

type sheetScreen struct {
	*desk.Desk
	id rules.CharacterID
	// newWord and newScar are being typed; picked are the words to combine, in order.
	newWord, newScar string
	picked           []rules.ID
}

func newSheet(d *desk.Desk, id rules.CharacterID) desk.Screen { return &sheetScreen{Desk: d, id: id} }

func (s *sheetScreen) View() view.Node {
	who := s.Campaign().Character(s.id)
	if who == nil || who.Glog == nil {
		return nil
	}
	sheet := who.Glog
	column := func(weight float32, panels ...view.Node) view.Node {
		return view.Stack(view.Scroll(view.Col(panels...).Gap(kit.Gap)).Rewind(string(s.id))).Grow(weight)
	}
	return view.Col(s.nextStep(who), view.Row(
		column(3.2, s.dicePanel(sheet), s.bodyPanel(sheet), s.scarsPanel(sheet).Grow(1)),
		column(4.4, s.spellsPanel(sheet).Grow(1), s.wordsPanel(sheet)),
		column(4, s.schoolPanel(sheet).Grow(1)),
	).Stretch().Gap(kit.Gap).Grow(1)).Gap(8)
}

// nextStep leads a new caster through creation, and later shows whatever breaks a rule.
func (s *sheetScreen) nextStep(who *model.Character) view.Node {
	problems := s.Index().Check(who)
	step := func(advice, label string, take func()) view.Node {
		return kit.Banner(look.Muted, advice, kit.Button(label, take).Small().Named("Next step"))
	}
	const begin = "To begin: choose a school, learn a spell, and set the level."
	switch {
	case who.Glog.Finished() && !who.Retired && len(problems) == 0:
		retire := func() {
			s.Edit("Retire "+who.Title(), func(draft *model.Draft) error { return ask.RetireCaster(draft, s.id) })
		}
		return kit.Banner(look.Bad, who.Title()+" has met the Final Doom. A retired sheet is kept, and can be brought back.",
			kit.Button("Retire them", retire).Small())
	case who.Glog.School == "" && !s.deckHasSchool():
		return step(begin, "Pick a ready-made school", s.borrowSample)
	case who.Glog.School == "":
		return step(begin, "Choose a school", s.pickSchool)
	case len(problems) > 0:
		return view.Col(view.Each(problems[:min(len(problems), 3)], func(problem rules.Problem) view.Node {
			return kit.Banner(look.Caution, problem.Message)
		})...).Gap(4)
	case len(who.Glog.Spells) == 0:
		return step("One step left: learn a spell, and this caster is ready.", "Learn a spell", func() { s.pickSpell(who.Glog) })
	}
	return nil
}

// edit changes the sheet and anything else in one undo step.
func (s *sheetScreen) edit(label string, change func(*model.Draft, glog.Caster) error) bool {
	return s.Edit(label, func(draft *model.Draft) error {
		who, err := ask.EditCaster(draft, s.id)
		if err != nil {
			return err
		}
		return change(draft, who)
	})
}

// set makes a change that cannot be refused. Changes in a row with one key are one undo step.
func (s *sheetScreen) set(label, key string, change func(*glog.Sheet)) {
	s.EditCharacter(s.id, label, key, func(who *model.Character) error {
		change(who.Glog)
		return nil
	})
}

func (s *sheetScreen) dicePanel(sheet *glog.Sheet) view.Node {
	setLevel := func(level int) {
		// A level from a careless file comes back within range in one step.
		if sheet.Level < 1 || sheet.Level > glog.MaxLevel {
			level = max(1, min(level, glog.MaxLevel))
		}
		s.edit("Change level", func(_ *model.Draft, who glog.Caster) error { return who.Sheet.SetLevel(level) })
	}
	chaosDice := kit.Stepper("Chaos Dice", sheet.ChaosDice, 0, dice.Limit, func(count int) {
		s.set("Change Chaos Dice", "chaos", func(sheet *glog.Sheet) { sheet.ChaosDice = max(0, min(count, dice.Limit)) })
	})
	chaos := sheet.ChaosWith(sheet.MaxDice())
	first := max(1, 2-chaos)
	return kit.Panel(
		panelTitle("perspective-dice-six-faces-six", "Magic Dice", magicInk,
			view.Rich(view.Text(strconv.Itoa(sheet.InHand())).Bold().Size(20), kit.Note(" of "+strconv.Itoa(sheet.MaxDice())))),
		s.handControl(sheet),
		view.Wrap(
			kit.Primary("Cast a spell", func() { s.Go(desk.Place{Section: desk.Tray, Character: s.id}) }),
			kit.Button("Next morning", func() { nextMorning(s.Desk) }).Hint("Every caster’s spent dice return, and Chaos clears"),
		).Gap(6),
		kit.Rule(),
		labelled("Level", kit.Stepper("level", sheet.Level, sheet.Level-1, sheet.Level+1, setLevel)),
		s.option("Robes: +1 die", glog.RobesDrawback, sheet.Robes, (*glog.Sheet).Wear),
		s.option("Chaos caster", "Spends no dice, but gathers Chaos.", sheet.ChaosCaster, (*glog.Sheet).SetChaosCaster),
		view.If(sheet.ChaosCaster || sheet.ChaosDice != 0, labelled("Chaos Dice", chaosDice)),
		view.If(s.Trays.ShowsOdds() && first <= sheet.MaxDice(),
			view.Col(kit.Rule(), riskTable(first, min(sheet.MaxDice(), first+3), chaos)).Gap(6)),
	).Gap(s.Spacing(6)).Stripe(magicInk)
}

func (s *sheetScreen) option(label, note string, on bool, set func(*glog.Sheet, bool)) view.Node {
	return view.Col(
		kit.Check(label, on, func(on bool) { s.set("Change “"+label+"”", "", func(sheet *glog.Sheet) { set(sheet, on) }) }),
		view.Col(kit.Note(note)).Inset(26, 0, 0, 0),
	).Gap(-2)
}

// handControl lets a click spend a die or take one back.
func (s *sheetScreen) handControl(sheet *glog.Sheet) view.Node {
	hold := func(count int) {
		s.edit("Change dice in hand", func(_ *model.Draft, who glog.Caster) error { return who.Sheet.SetInHand(count) })
	}
	held := sheet.InHand()
	if sheet.MaxDice() > mostDrawn {
		return labelled("In hand", kit.Stepper("dice in hand", held, 0, sheet.MaxDice(), hold))
	}
	drawn := view.Wrap().Gap(4)
	for i := range sheet.MaxDice() {
		die := kit.Die{Sides: glog.Sides, Ink: magicInk, Counts: i < held, Side: s.Reading(38)}.View()
		name := "Magic Die " + strconv.Itoa(i+1)
		if i < held {
			die.Add(view.Icon("sparkles", 22, look.OnFill)).OnPress(name, func() { hold(held - 1) }).Hint("In hand. Press to spend a die")
		} else {
			die.OnPress(name, func() { hold(held + 1) }).Hint("Spent. Press to take a die back")
		}
		drawn.Add(die)
	}
	return drawn
}

func (s *sheetScreen) bodyPanel(sheet *glog.Sheet) view.Node {
	setter := func(name string, of func(*glog.Sheet) *int) func(int) {
		return func(n int) { s.set("Change "+name, name, func(sheet *glog.Sheet) { *of(sheet) = max(0, n) }) }
	}
	typed := func(name string, value, most int, of func(*glog.Sheet) *int) view.Node {
		return labelled(name, kit.Number(name, value, 0, most, setter(name, of)).Width(46))
	}
	stepped := func(name string, value int, of func(*glog.Sheet) *int) view.Node {
		return labelled(name, kit.Stepper(name, value, 0, mostStress, setter(name, of)))
	}
	return kit.Panel(
		view.Row(view.Grow(typed("Hit points", sheet.HitPoints, mostStress, func(sheet *glog.Sheet) *int { return &sheet.HitPoints })),
			typed("Save", sheet.Save, glog.SaveSides, func(sheet *glog.Sheet) *int { return &sheet.Save })).Gap(14),
		stepped("Damage", sheet.Damage, func(sheet *glog.Sheet) *int { return &sheet.Damage }),
		stepped("Stress", sheet.Stress, func(sheet *glog.Sheet) *int { return &sheet.Stress }),
	).Gap(s.Spacing(6))
}

// saveDue offers to settle the oldest mutation.
func (s *sheetScreen) saveDue(sheet *glog.Sheet) view.Node {
	if len(sheet.Mutations) == 0 {
		return nil
	}
	settle := func(label string, made bool) view.Node {
		return kit.Button(label, func() {
			s.Edit("Settle a Save", func(draft *model.Draft) error { return ask.SettleSave(draft, s.id, made) })
		}).Small()
	}
	return view.Col(view.Text(sheet.Mutations[0].Text).Size(13),
		view.Wrap(kit.Chip("Save due", mishapInk), settle("Made it", true), settle("Failed it", false)).Gap(5)).Gap(3)
}

func (s *sheetScreen) scarsPanel(sheet *glog.Sheet) *view.Box {
	lines := view.Col(s.saveDue(sheet))
	for i, scar := range sheet.Scars {
		name := "Scar " + strconv.Itoa(i+1)
		lines.Add(view.Row(
			view.Grow(view.Field(name, scar.Text, func(text string) {
				s.set("Edit scar", name, func(sheet *glog.Sheet) { sheet.Scars[i].Text = text })
			}).Plain()),
			kit.IconButton("close", "Remove "+name, func() {
				s.set("Remove scar", "", func(sheet *glog.Sheet) { sheet.Scars = slices.Delete(sheet.Scars, i, i+1) })
			}),
		))
	}
	return kit.Panel(kit.Section("Scars and mutations"), lines, adder("New scar", "Add one, then Enter", &s.newScar, func(text string) {
		s.set("Add scar", "", func(sheet *glog.Sheet) {
			sheet.Scars = append(sheet.Scars, glog.Scar{ID: model.NewID[rules.ID](), Text: text})
		})
	})).Gap(4)
}
