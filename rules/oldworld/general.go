package oldworld

import (
	"errors"

	"towerlands/rules"
	"towerlands/rules/internal/list"
)

func (n *planner) simple() error {
	if n.Counters != nil {
		n.title("tests %s against %s", n.test.Skill.String(), n.target.Name)
	} else {
		n.title("tests %s", n.test.Skill.String())
	}
	n.offerLores()
	return nil
}

func (n *planner) offerLores() {
	for _, lore := range n.actor.Sheet.Lores {
		n.offerDice(false, 1, orElse(lore.Name, "lore"))
	}
	for _, perk := range n.actor.Sheet.Perks {
		if perk.Kind == borrowedLore {
			n.offerDice(false, 1, perk.Text)
		}
	}
}

func (o *outcome) simple() {
	switch {
	case !o.test.Graded():
	case o.roll.net() == 1:
		o.say("It worked, but the GM could add a complication.")
	case o.roll.net() >= totalSuccess:
		o.say("%s could suggest something extra that came of it.", o.actor.Name)
	}
}

func (n *planner) exacting() error {
	task := n.task(n.test.Item)
	if task == nil {
		return errors.New("set a task, and the successes that it takes")
	}
	n.title("works at %s", task.Name)
	n.needs(task.Needed - task.Gathered)
	n.note("%d of %s so far. Each roll may cost time, risk or supplies.", task.Gathered, successes(task.Needed))
	n.offerLores()
	return nil
}

func (o *outcome) exacting() {
	task := o.task(o.test.Item)
	if task == nil {
		return
	}
	task.Gathered += o.roll.net()
	if task.Gathered < task.Needed {
		o.say("%s stood at %d of %d.", task.Name, task.Gathered, task.Needed)
		return
	}
	o.remember("%s was done, with %d of %d.", task.Name, task.Gathered, task.Needed)
	o.Tasks = list.Without(o.Tasks, func(t Task) bool { return t.ID == o.test.Item })
}

func (n *planner) help() error {
	if n.target.Sheet == nil || n.test.Target == n.test.Who {
		return errors.New("choose someone else to help")
	}
	n.title("helps %s", n.target.Name)
	n.note("Each success adds a die to their next test.")
	return nil
}

func (o *outcome) help() {
	if !o.roll.Won() || o.target.Sheet == nil {
		o.say("It was no help.")
		return
	}
	o.Help = append(o.Help, Help{For: o.test.Target, From: o.actor.Name, Dice: o.roll.net()})
	o.say("%s added %s to their next test.", o.target.Name, rules.Count(o.roll.net(), "die", "dice"))
}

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
	n.note("Successes add up over rolls. Each 9 joins the miscast pool, which is rolled once it passes the wizard’s level.")
	return nil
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
