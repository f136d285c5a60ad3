package oldworld

import (
	"cmp"
	"fmt"
	"strings"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/lists"
	"towerlands/rules/oldworld"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/view"
)

// mostFigure bounds the steppers of damage, casting values and the like.
const mostFigure = 30

// changer edits one part of a card's figures; key merges a run of edits into one undo step.
type changer[T any] func(label, key string, change func(*T))

func (c changer[T]) number(label string, value, least, most int, of func(*T) *int) view.Node {
	return counter(label, label, value, least, most, func(n int) { c("Change "+label, label, func(t *T) { *of(t) = n }) })
}

func (c changer[T]) check(label string, value bool, of func(*T) *bool) view.Node {
	return kit.Check(label, value, func(on bool) { c("Change “"+label+"”", "", func(t *T) { *of(t) = on }) })
}

func (c changer[T]) text(label, value string, of func(*T) *string) view.Node {
	return kit.Labelled(label, view.Field(label, value, func(text string) {
		c("Edit "+label, label, func(t *T) { *of(t) = text })
	}).Placeholder(""))
}

func pick[T any, V named](c changer[T], caption string, values []V, chosen V, of func(*T) *V) view.Node {
	return line(caption, toggles(caption, values, chosen, V.String, func(v V) { c("Change "+caption, "", func(t *T) { *of(t) = v }) })...)
}

// figuresPart shows one part of the figures with its editor, or offers to add it to a card that it suits.
func figuresPart[T any](d *desk.Desk, card *model.Card, name string, suits bool, of func(*oldworld.Figures) **T,
	start func() *T, editor func(*T, changer[T]) view.Node) view.Node {
	edit := func(label, key string, change func(**T)) {
		d.EditCard(card.ID, label, key, func(c *model.Card) error {
			figures := figuresOf(c)
			change(of(&figures))
			if c.OldWorld = &figures; figures == (oldworld.Figures{}) {
				c.OldWorld = nil
			}
			return nil
		})
	}
	value := *of(new(figuresOf(card)))
	if value == nil {
		label := "Add " + name
		return view.If(suits, view.Row(kit.Link(label, func() { edit(label, "", func(part **T) { *part = start() }) }).Icon("plus")))
	}
	remove := kit.IconButton("trash", "Remove the "+name, func() { edit("Remove the "+name, "", func(part **T) { *part = nil }) })
	return kit.Panel(kit.Section(rules.Capital(name), remove), editor(value, func(label, key string, change func(*T)) {
		edit(label, key, func(part **T) {
			if *part != nil {
				change(*part)
			}
		})
	})).Gap(6)
}

func figures(d *desk.Desk, card *model.Card) view.Node {
	someone := card.Kind == model.Person || card.Kind == model.Enemy || card.Kind == model.Monster || card.Kind == model.Ally ||
		card.Kind == model.Family
	if !someone && card.Kind != model.Weapon && card.Kind != model.Spell && card.OldWorld == nil {
		return nil
	}
	return view.Col(
		figuresPart(d, card, "weapon figures", card.Kind == model.Weapon, func(f *oldworld.Figures) **oldworld.Weapon { return &f.Weapon },
			newWeapon, func(w *oldworld.Weapon, change changer[oldworld.Weapon]) view.Node { return weaponEditor(d, w, change) }),
		figuresPart(d, card, "spell figures", card.Kind == model.Spell,
			func(f *oldworld.Figures) **oldworld.Spell { return &f.Spell }, newSpell, spellEditor),
		figuresPart(d, card, "profile", someone, func(f *oldworld.Figures) **oldworld.Profile { return &f.Profile },
			func() *oldworld.Profile { return oldworld.NewProfile(3, 2) },
			func(p *oldworld.Profile, change changer[oldworld.Profile]) view.Node {
				return profileEditor(d, card.ID, p, change)
			}),
	).Gap(8)
}

// gist sums up a card's figures for its face in the deck.
func gist(card *model.Card) string {
	var facts []string
	held := figuresOf(card)
	if w := held.Weapon; w != nil {
		facts = append([]string{"Damage " + w.DamageText(), w.RangeText(), rules.Count(w.Hands(), "hand", "hands")}, w.Notes()...)
	}
	if held.Spell != nil {
		facts = append(facts, fmt.Sprint("Casting value ", held.Spell.CastingValue))
	}
	if p := held.Profile; p != nil {
		facts = append(facts, "Melee "+p.Pool(oldworld.Melee).Describe(), fmt.Sprint("Resilience ", p.Resilience()))
	}
	return strings.Join(facts, " · ")
}

func spellEditor(s *oldworld.Spell, c changer[oldworld.Spell]) view.Node {
	type spell = oldworld.Spell
	return view.Col(
		view.Wrap(c.number("Casting value", s.CastingValue, 1, mostFigure, func(s *spell) *int { return &s.CastingValue }),
			c.number("Damage", s.Damage, 0, mostFigure, func(s *spell) *int { return &s.Damage }),
			view.If(s.Damage > 0, c.check("Ignores armour", s.IgnoresArmour, func(s *spell) *bool { return &s.IgnoresArmour })),
			c.check("Improvised", s.Improvised, func(s *spell) *bool { return &s.Improvised })).Gap(16).Middle(),
		view.Grid(2, c.text("Lore", s.Lore, func(s *spell) *string { return &s.Lore }),
			c.text("Target", s.Target, func(s *spell) *string { return &s.Target }),
			c.text("Range", s.Range, func(s *spell) *string { return &s.Range }),
			c.text("Lasts", s.Duration, func(s *spell) *string { return &s.Duration })).Gap(8),
	).Gap(8)
}

func weaponEditor(d *desk.Desk, w *oldworld.Weapon, c changer[oldworld.Weapon]) view.Node {
	type weapon = oldworld.Weapon
	skills := []oldworld.Skill{oldworld.Melee, oldworld.Brawn, oldworld.Shooting, oldworld.Throwing}
	far, limits := "Reach", view.Node(nil)
	if w.Ranged() {
		far = "Best to"
		limit := func(r oldworld.Range) string {
			if r == oldworld.Close {
				return "Any"
			}
			return r.String()
		}
		limits = line("At most", toggles("At most", oldworld.Ranges()[:oldworld.Extreme], w.MaxRange, limit, func(r oldworld.Range) {
			c("Change the range", "", func(w *weapon) { w.MaxRange = r })
		})...)
	}
	copyRow := kit.Link("Copy a row of the tables…", func() {
		pickFrom(d, lists.Map(oldworld.Armoury(), weaponCard), func(card *model.Card) {
			c("Copy "+card.Title(), "", func(w *weapon) { *w = *card.OldWorld.Weapon })
		})
	})
	return view.Col(
		pick(c, "Skill", skills, w.AttackSkill(), func(w *weapon) *oldworld.Skill { return &w.Skill }),
		pick(c, "Cost", oldworld.Statuses(), w.Cost, func(w *weapon) *oldworld.Status { return &w.Cost }),
		view.If(w.Ranged(), pick(c, "Best from", oldworld.Ranges(), w.RangeFrom, func(w *weapon) *oldworld.Range { return &w.RangeFrom })),
		pick(c, far, oldworld.Ranges(), w.Range, func(w *weapon) *oldworld.Range { return &w.Range }), limits,
		view.Wrap(c.number("Damage", w.Damage, -mostFigure, mostFigure, func(w *weapon) *int { return &w.Damage }),
			c.number("Reload", w.Reload, 0, mostFigure, func(w *weapon) *int { return &w.Reload }),
			c.number("Wound roll", w.WoundBonus, -mostFigure, mostFigure, func(w *weapon) *int { return &w.WoundBonus })).Gap(10),
		view.Tiles(130, c.check("Adds Strength", w.AddsStrength, func(w *weapon) *bool { return &w.AddsStrength }),
			c.check("Two hands", w.TwoHanded, func(w *weapon) *bool { return &w.TwoHanded }),
			c.check("Ignores armour", w.IgnoresArmour, func(w *weapon) *bool { return &w.IgnoresArmour }),
			c.check("Blackpowder", w.Blackpowder, func(w *weapon) *bool { return &w.Blackpowder }),
			c.check("Must aim", w.MustAim, func(w *weapon) *bool { return &w.MustAim }),
			c.check("Blast", w.Blast, func(w *weapon) *bool { return &w.Blast }),
			c.check("Only staggers", w.OnlyStaggers, func(w *weapon) *bool { return &w.OnlyStaggers })),
		list("Traits", "A trait adds dice or damage, and is a tick box on the Dice screen.", addLink("a trait", func() {
			c("Add a trait", "", func(w *weapon) { w.Traits = append(w.Traits, oldworld.Trait{ID: model.NewID[rules.ID](), Dice: 1}) })
		}), w.Traits, func(i int, trait oldworld.Trait) view.Node { return traitEditor(d, i, trait, c) }),
		view.Row(copyRow),
	).Gap(6)
}

func traitEditor(d *desk.Desk, i int, t oldworld.Trait, weapon changer[oldworld.Weapon]) view.Node {
	type trait = oldworld.Trait
	name := fmt.Sprintf("trait %d", i+1)
	c := changer[trait](func(label, key string, change func(*trait)) {
		if key != "" {
			key += name
		}
		weapon(label, key, func(w *oldworld.Weapon) {
			if i < len(w.Traits) {
				change(&w.Traits[i])
			}
		})
	})
	skill := func(s oldworld.Skill) string { return cmp.Or(s.String(), "the attack") }
	return view.Col(
		view.Row(
			c.number("Dice", t.Dice, -mostPips, mostPips, func(t *trait) *int { return &t.Dice }),
			c.number("Extra damage", t.Damage, -mostPips, mostPips, func(t *trait) *int { return &t.Damage }),
			view.Spacer(),
			kit.IconButton("trash", "Remove "+name,
				func() { weapon("Remove a trait", "", func(w *oldworld.Weapon) { removeAt(&w.Traits, i) }) }),
		).Gap(10),
		view.Row(
			kit.Note("For"),
			desk.Select(d, "Skill of "+name, append([]oldworld.Skill{oldworld.NoSkill}, oldworld.AllSkills()...), t.Skill, skill,
				func(s oldworld.Skill) {
					c("Change a trait", "", func(t *trait) { t.Skill = s })
				}).Grow(2),
			desk.Select(d, "When of "+name, oldworld.Circumstances(), t.When, oldworld.Circumstance.String,
				func(when oldworld.Circumstance) {
					c("Change a trait", "", func(t *trait) { t.When = when })
				}).Grow(3),
		).Gap(6),
	).Gap(4)
}

func profileScores(p *oldworld.Profile, c changer[oldworld.Profile]) view.Node {
	type profile = oldworld.Profile
	number := func(name string, label *view.Label, value int, set func(*profile, int)) view.Node {
		return view.Row(kit.Number(name, value, oldworld.MinScore, oldworld.MaxScore, func(n int) {
			c("Change "+name, name, func(p *profile) { set(p, n) })
		}).Width(36), label.Size(13).Lines(1)).Gap(6)
	}
	return view.Col(view.Each(oldworld.AllCharacteristics(), func(ch oldworld.Characteristic) view.Node {
		title := view.Text(ch.String()).Bold().Colour(emblems[ch].ink)
		row := view.Grid(3, number(ch.String(), title, *p.Characteristics.At(ch), func(p *profile, n int) { *p.Characteristics.At(ch) = n }))
		for _, skill := range ch.Skills() {
			row.Add(number(skill.String(), view.Text(skill.String()), p.Pool(skill).Skill, func(p *profile, n int) {
				if *p.Skills.At(skill) = n; n == p.OtherSkills {
					*p.Skills.At(skill) = 0
				}
			}))
		}
		return row.Gap(10)
	})...).Gap(3)
}

func profileEditor(d *desk.Desk, id rules.CardID, p *oldworld.Profile, c changer[oldworld.Profile]) view.Node {
	type profile = oldworld.Profile
	arm := addLink("a weapon", func() {
		pickWeapon(d, func(name string, weapon cardMaker) {
			d.Edit("Add "+name, func(draft *model.Draft) error {
				card, err := draft.EditCard(id)
				if p := figuresOf(card).Profile; p != nil {
					p.Weapons = append(p.Weapons, weapon(draft))
				}
				return err
			})
		})
	})
	return view.Col(
		profileScores(p, c),
		view.Wrap(c.number("Usual skill", p.OtherSkills, oldworld.MinScore, oldworld.MaxScore,
			func(p *profile) *int { return &p.OtherSkills }),
			c.number("Wounds to fall", p.FallsAt, 0, mostFigure, func(p *profile) *int { return &p.FallsAt })).Gap(10),
		view.If(p.FallsAt == 0, kit.Note("At 0, they roll on the wound table as characters do.")),
		pick(c, "Status", oldworld.Statuses(), p.Status, func(p *profile) *oldworld.Status { return &p.Status }),
		pick(c, "Speed", oldworld.Speeds(), p.Speed, func(p *profile) *oldworld.Speed { return &p.Speed }),
		pick(c, "Armour", oldworld.Armours(), p.Armour, func(p *profile) *oldworld.Armour { return &p.Armour }),
		line("", c.check("Shield", p.Shield, func(p *profile) *bool { return &p.Shield }),
			kit.Chip(fmt.Sprint("Resilience ", p.Resilience()), playerInk)),
		list("Weapons", "Bare hands.", arm, p.Weapons, func(i int, weapon rules.CardID) view.Node {
			label := "Remove " + d.Index().CardName(weapon)
			return view.Row(
				cardLink(d, weapon),
				view.Spacer(),
				kit.IconButton("trash", label, func() { c(label, "", func(p *profile) { removeAt(&p.Weapons, i) }) }),
			)
		}),
	).Gap(6)
}
