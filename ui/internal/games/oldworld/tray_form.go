package oldworld

import (
	"fmt"
	"slices"

	"towerlands/rules"
	"towerlands/rules/lists"
	"towerlands/rules/oldworld"
	"towerlands/ui/internal/games/oldworld/ask"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

// form is the controls of one test. It reads test, which has its defaults, and writes to the tray's.
type form struct {
	*tray
	p     *oldworld.Play
	test  oldworld.Test
	actor oldworld.Actor
	// plan is nil while something has still to be chosen.
	plan *oldworld.Plan
}

// lines are what the purpose asks for: whom, with what, and about what.
func (f form) lines() []view.Node {
	return []view.Node{abreast(f.targetLine(), f.itemLine()), f.rivalLine(), f.cardLine(), f.ownLine()}
}

// ownLine is what only one purpose asks for.
func (f form) ownLine() view.Node {
	switch target := f.p.Actor(f.test.Target); {
	case f.test.Purpose == oldworld.Curing && target.Sheet != nil:
		return line("Condition", toggles("End", target.Sheet.Conditions, f.test.Condition, oldworld.Condition.String,
			func(c oldworld.Condition) { f.chosen().Condition = c })...)
	case f.test.Purpose == oldworld.Distracting && target.Fighter != nil:
		return line("Group", kit.Check("Their friends in that zone too", f.test.Group, func(on bool) { f.chosen().Group = on }))
	case f.test.Purpose == oldworld.Improvising:
		return line("", kit.Check("Someone opposes it", f.test.Contested, func(on bool) { f.chosen().Contested = on }))
	case f.test.Purpose == oldworld.Bartering:
		return f.goodsLine()
	case f.test.Purpose == oldworld.Endeavouring:
		return f.endeavourLines()
	}
	return nil
}

func (f form) targetLine() view.Node {
	targets := f.asker(f.p).Targets(f.test, f.actor)
	if len(targets) == 0 {
		return nil
	}
	label := func(who oldworld.Who) string {
		other := f.p.Actor(who)
		switch {
		case other.Sheet == nil && f.test.Purpose == oldworld.Casting:
			return "Nobody here"
		case other.Sheet == nil:
			return "Someone else"
		case other.Fighter != nil && f.actor.Fighter != nil && who != f.actor.Who:
			return other.Name + " · " + f.p.Combat.Range(f.actor.Fighter, other.Fighter).String()
		}
		return other.Name
	}
	caption := "For"
	if f.test.Aimed() {
		caption = "Against"
	} else if f.test.Purpose == oldworld.Casting {
		caption = "At"
	}
	return line(caption, toggles(caption, targets, f.test.Target, label, func(who oldworld.Who) {
		f.chosen().Target, f.tray.test.Counter = who, oldworld.NoSkill
		if sheet := f.p.Actor(who).Sheet; sheet != nil {
			f.theirs = sheet.Status
		}
	})...)
}

func (f form) itemLine() view.Node {
	ids := f.asker(f.p).Items(f.test, f.actor)
	choose := func(id rules.ID) { f.chosen().Item, f.tray.test.Counter = id, oldworld.NoSkill }
	switch f.test.Purpose {
	case oldworld.Exacting:
		return f.taskLine(ids, choose)
	case oldworld.Attacking, oldworld.Charging:
		ids = append(lists.Map(f.actor.Sheet.Weapons, func(a oldworld.Arm) rules.ID { return a.ID }), ask.BareHands)
		fallthrough
	case oldworld.Reloading:
		return view.If(len(ids) > 0, line("Weapon", toggles("With", ids, f.test.Item, f.weaponName, choose)...))
	default:
		wounds := f.actor.Sheet.Wounds
		if patient := f.p.Actor(f.test.Target).Sheet; patient != nil {
			wounds = patient.Wounds
		}
		return view.If(len(ids) > 0, line("Wound", toggles("Wound", ids, f.test.Item, func(id rules.ID) string {
			return wounds[slices.IndexFunc(wounds, func(w oldworld.Wound) bool { return w.ID == id })].Describe()
		}, choose)...))
	}
}

func (f form) weaponName(id rules.ID) string {
	arm := f.actor.Sheet.Arm(id)
	switch {
	case arm == nil:
		return "Bare hands"
	case arm.ToReload > 0:
		return f.Index().CardName(arm.Card) + " · unloaded"
	}
	return f.Index().CardName(arm.Card)
}

func (f form) taskLine(ids []rules.ID, choose func(rules.ID)) view.Node {
	label := func(id rules.ID) string {
		task := f.p.Tasks[slices.Index(ids, id)]
		return fmt.Sprintf("%s · %d of %d", task.Name, task.Gathered, task.Needed)
	}
	drop := func() { f.do("Give up a task", func(p *oldworld.Play) error { return p.DropTask(f.test.Item) }) }
	return line("Task", append(toggles("Task", ids, f.test.Item, label, choose), kit.Link("New task…", f.newTask).Icon("plus"),
		view.If(len(ids) > 0, kit.IconButton("trash", "Give up the task", drop)))...)
}

func (t *tray) newTask() {
	name, needed := "", 4
	t.Dialogs.Form("An exacting test", "Set the task", func() view.Node {
		return view.Col(view.Field("What must be done", name, func(text string) { name = text }),
			counter("Successes needed, from anyone", "needed", needed, 1, mostCoins, func(n int) { needed = n })).Gap(10)
	}, func() bool {
		return t.do("Set a task", func(p *oldworld.Play) (err error) {
			t.test.Item, err = p.AddTask(name, needed)
			return err
		})
	})
}

func (f form) cardLine() view.Node {
	ids := ask.Cards(f.test, f.actor)
	if len(ids) == 0 {
		return nil
	}
	choose := func(id rules.CardID) { f.chosen().Card = id }
	if f.test.Purpose != oldworld.Casting {
		return line("Contact", toggles("Contact", ids, f.test.Card, f.Index().CardName, choose)...)
	}
	ids = lists.Map(f.actor.Sheet.Spells, func(k oldworld.KnownSpell) rules.CardID { return k.Card })
	return view.Col(line("Spell", toggles("Spell", ids, f.test.Card, f.Index().CardName, choose)...), f.casting()).Gap(6)
}

// casting shows the chosen spell, how far it has come, and the miscast pool.
func (f form) casting() view.Node {
	card, sheet := f.Index().Card(f.test.Card), f.actor.Sheet
	spell, known := figuresOf(card).Spell, sheet.Spell(f.test.Card)
	if spell == nil || known == nil {
		return nil
	}
	pips := func(caption string, lit, of int, ink look.Colour) view.Node {
		return kit.Labelled(
			fmt.Sprintf("%s %d of %d", caption, lit, of),
			kit.Pips{Score: lit, Most: within(of, 0, 2*mostPips), Ink: ink, Side: 16}.View(),
		)
	}
	facts := lists.Filter([]string{spell.Lore, spell.Target, spell.Range, spell.Duration}, func(text string) bool { return text != "" })
	return kit.Well(
		kit.CardIcon(card, 40),
		view.Col(view.Text(card.Description).Size(13).Lines(3),
			view.Wrap(view.Each(facts, func(text string) view.Node { return kit.Chip(text, magicInk) })...).Gap(4)).
			Gap(3).
			Grow(1),
		pips("Gathered", known.Gathered, known.CastingValue(spell), magicInk),
		pips("Miscast pool", sheet.MiscastPool, sheet.WizardLevel, look.Bad),
	).Gap(14).Pad(10, 8)
}

func (f form) tierLine(caption string) view.Node {
	return line(caption,
		toggles(caption, oldworld.Statuses(), f.test.Tier, oldworld.Status.String, func(s oldworld.Status) { f.chosen().Tier = s })...)
}

func (f form) skillLine() view.Node {
	skills, choose := f.plan.Skills, func(s oldworld.Skill) { f.chosen().Skill = s }
	label := func(s oldworld.Skill) string { return s.String() + " · " + f.actor.Sheet.Pool(s).Describe() }
	switch all := oldworld.AllSkills(); {
	case len(skills) < 2:
		return nil
	case len(skills) < len(all):
		return line("Skill", view.Each(skills, func(s oldworld.Skill) view.Node {
			return kit.Toggle(label(s), s == f.test.Skill, look.Ink, nil).OnPress(s.String(), func() { choose(s) })
		})...)
	case f.mode == ask.Tests:
		return f.skillBoard(choose)
	default:
		return line("Skill", desk.Select(f.Desk, "Skill", all, f.test.Skill, label, choose).Width(240))
	}
}

// skillBoard shows all sixteen skills under their characteristics.
func (f form) skillBoard(choose func(oldworld.Skill)) view.Node {
	sheet := f.actor.Sheet
	return view.Tiles(96, view.Each(oldworld.AllCharacteristics(), func(c oldworld.Characteristic) view.Node {
		ink := emblems[c].ink
		head := view.Row(view.Icon(emblems[c].icon, 14, ink),
			view.Text(fmt.Sprintf("%s %d", c.Short(), *sheet.Characteristics.At(c))).Bold().Size(12).Colour(ink)).
			Gap(4)
		return view.Col(head.Pad(4, 0)).Add(view.Each(c.Skills(), func(s oldworld.Skill) view.Node {
			words, ground := look.Ink, ink.Wash()
			if s == f.test.Skill {
				words, ground = look.OnFill, ink
			}
			return view.Row(view.Grow(view.Text(s.String()).Size(12).Colour(words).Lines(1)),
				view.Text(fmt.Sprint(*sheet.Skills.At(s))).Bold().Colour(words).Size(12)).Pad(6, 6).Fill(ground).Radius(6).
				OnPress(s.String(), func() { choose(s) }).
				Hint(skillUses.Of(s))
		})...).Gap(3)
	})...).Gap(5)
}

func (f form) opposition() view.Node {
	counters, test := f.plan.Counters, &f.tray.test
	choose := func(s oldworld.Skill) { f.chosen().Counter = s }
	var with []view.Node
	switch all := oldworld.AllSkills(); len(counters) {
	case 0:
		return nil
	case len(all):
		with = append(with, desk.Select(f.Desk, "Opposing skill", all, f.test.Counter, oldworld.Skill.String, choose).Width(170))
	default:
		with = toggles("Opposed by", counters, f.test.Counter, oldworld.Skill.String, choose)
	}
	controls := diceControls("opposing ", &test.CounterShift, &test.CounterGlorious, &test.CounterGrim)
	return line("Opposed by", append(with, controls.Inset(8, 0, 0, 0))...)
}

// diceControls makes one side's roll harder, easier, glorious or grim.
func diceControls(side string, shift *int, glorious, grim *bool) *view.Box {
	check := func(label, hint string, on *bool) view.Node {
		return kit.Check(label, *on, nil).OnPress(side+label, func() { *on = !*on }).Hint(hint)
	}
	return view.Row(counter("Harder or easier", side+"dice", *shift, -mostPips, mostPips, func(n int) { *shift = n }),
		check("Glorious", "Reroll failures", glorious), check("Grim", "Reroll successes", grim)).Gap(8)
}

func (f form) ticks() view.Node {
	if len(f.plan.Modifiers) == 0 {
		return nil
	}
	return line("Modifiers", view.Each(f.plan.Modifiers, func(m oldworld.Modifier) view.Node {
		flip := func() {
			flipped := &f.tray.test.Flipped
			if i := slices.Index(*flipped, m.Label); i >= 0 {
				removeAt(flipped, i)
			} else {
				*flipped = append(*flipped, m.Label)
			}
		}
		return view.Row(kit.TickBox(m.On), view.Text(m.Label).Size(12.5)).Gap(4).Inset(2, 3, 8, 3).Radius(5).OnPress(m.Label, flip)
	})...)
}

func (f form) difficulty() view.Node {
	test := &f.tray.test
	damage := counter("Extra damage", "damage", test.Damage, -mostPips, mostPips, func(n int) { test.Damage = n })
	return line("Own dice", diceControls("", &test.Shift, &test.Glorious, &test.Grim).Inset(0, 0, 8, 0),
		view.If(f.plan.Roll.Blow != nil, damage))
}
