package oldworld

import (
	"errors"

	"towerlands/rules"
)

func (n *planner) cast() error {
	sheet := n.actor.Sheet
	known := sheet.Spell(n.test.Card)
	name, figures := n.Deck(n.test.Card)
	if known == nil || figures.Spell == nil {
		return errors.New("choose a spell from the sheet")
	}
	n.title("tries to cast %s", name)
	n.needs(known.CastingValue(figures.Spell) - known.Gathered)
	n.object(sheet.WizardLevel < 1, "%s is no wizard", n.actor.Name)
	n.aimSpell(figures.Spell)
	n.note("Successes add up over rolls. Each 9 joins the miscast pool, which is rolled once it passes the wizard’s level.")
	return nil
}

// aimSpell names a spell's target, if it has one. A range that is one of the five is held to.
func (n *planner) aimSpell(spell *Spell) {
	if n.target.Sheet == nil {
		return
	}
	n.Roll.Doing += " at " + n.target.Name
	if n.fighting(n.actor) && n.target.Fighter != nil {
		n.needSight()
		var reach Range
		limited := orElse(spell.Range, "") != "" && reach.UnmarshalText([]byte(spell.Range)) == nil
		distance := n.Combat.Range(n.actor.Fighter, n.target.Fighter)
		n.object(limited && distance > reach, "%s is at %s range, and the spell reaches %s", n.target.Name, distance.String(), reach.String())
	}
	if spell.Damage > 0 {
		n.note("Once cast, it deals %d damage and 1 for each spare success.", spell.Damage+n.test.Damage)
	}
}

// strikeWith lands the damage of a spell that was cast with so many successes to spare.
func (o *outcome) strikeWith(spell *Spell, spare int) {
	if spell.Damage < 1 || o.target.Sheet == nil {
		return
	}
	damage, resilience := spell.Damage+o.test.Damage, o.target.Sheet.Resilience()
	if spell.IgnoresArmour {
		resilience -= o.target.Sheet.Protection()
	}
	o.say("Damage %d + %d spare = %d, against Resilience %d.", damage, spare, damage+spare, resilience)
	o.hit(damage+spare > resilience, 0)
}

func (o *outcome) cast() {
	sheet := o.actor.Sheet
	known := sheet.Spell(o.test.Card)
	name, figures := o.Deck(o.test.Card)
	if known == nil || figures.Spell == nil {
		return
	}
	gathered, value := known.Gathered+o.roll.net(), known.CastingValue(figures.Spell)
	for i := range sheet.Spells {
		sheet.Spells[i].Gathered = 0
	}
	if gathered >= value {
		o.remember("%s cast %s, with %d of %d.", o.actor.Name, name, gathered, value)
		o.strikeWith(figures.Spell, gathered-value)
	} else {
		known.Gathered = gathered
		o.say("%s stood at %d of %d.", name, gathered, value)
	}
	if nines := o.roll.nines(); nines > 0 {
		sheet.MiscastPool += nines
		o.say("The miscast pool grew to %s.", rules.Count(sheet.MiscastPool, "die", "dice"))
	}
	if sheet.MiscastPool > max(sheet.WizardLevel, 0) {
		o.say("That was more than level %d could hold: a miscast.", sheet.WizardLevel)
		o.Questions = append(o.Questions, Question{Kind: MiscastRoll, Who: o.test.Who, Dice: sheet.MiscastPool})
		sheet.MiscastPool = 0
	}
}

// MiscastChance returns the exact chance that rolling a pool to cast overflows the miscast pool.
func (s *Sheet) MiscastChance(pool Pool) float64 {
	var one [3]float64 // the chance that one die, with its reroll, shows no 9, one or two
	for first := 1; first <= Sides; first++ {
		for second := 1; second <= Sides; second++ {
			nines := 0
			if first == 9 {
				nines++
			}
			if second == 9 && pool.rerolls(first) {
				nines++
			}
			one[nines] += 1.0 / (Sides * Sides)
		}
	}
	odds := []float64{1}
	for range pool.Count() {
		next := make([]float64, len(odds)+2)
		for had, chance := range odds {
			for more, its := range one {
				next[had+more] += chance * its
			}
		}
		odds = next
	}
	chance := 0.0
	for nines, its := range odds {
		if s.MiscastPool+nines > max(s.WizardLevel, 0) {
			chance += its
		}
	}
	return min(chance, 1)
}
