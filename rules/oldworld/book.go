package oldworld

import (
	"slices"
	"strings"

	"towerlands/rules"
	"towerlands/rules/lists"
)

// BookRow is a line of the wound, miscast or event table, which the group has typed in from its own book.
type BookRow struct {
	ID    rules.ID     `toml:"id"`
	Table QuestionKind `toml:"table" file:"required"`
	// From and To are the first and last number that the row is for. A To below From stands for From.
	From int    `toml:"from"`
	To   int    `toml:"to"`
	Text string `toml:"text"`
}

// Lookup returns what a table says of a number, or "". Of rows that overlap, the narrowest counts.
func (t *Table) Lookup(table QuestionKind, number int) string {
	rows := lists.Filter(t.Rows, func(r BookRow) bool {
		return r.Table == table && r.From <= number && number <= max(r.From, r.To) && strings.TrimSpace(r.Text) != ""
	})
	if len(rows) == 0 {
		return ""
	}
	return strings.TrimSpace(slices.MinFunc(rows, func(a, b BookRow) int { return max(0, a.To-a.From) - max(0, b.To-b.From) }).Text)
}

// ConditionDice holds the dice that each condition adds to a test, for those whose effect is only in the book.
type ConditionDice struct {
	Ablaze            int `toml:"ablaze" class:"public"`
	Blinded           int `toml:"blinded" class:"public"`
	Broken            int `toml:"broken" class:"public"`
	Burdened          int `toml:"burdened" class:"public"`
	CriticallyInjured int `toml:"critically_injured" class:"public"`
	Deafened          int `toml:"deafened" class:"public"`
	Drained           int `toml:"drained" class:"public"`
}

// At returns a condition's dice, for reading or writing. It is nil for one whose effect the tray knows.
func (d *ConditionDice) At(c Condition) *int {
	return map[Condition]*int{
		Ablaze: &d.Ablaze, Blinded: &d.Blinded, Broken: &d.Broken, Burdened: &d.Burdened,
		CriticallyInjured: &d.CriticallyInjured, Deafened: &d.Deafened, Drained: &d.Drained,
	}[c]
}

// offerConditions ticks the dice that the group has typed for the conditions of both sides, and is a reminder of the rest.
func (n *planner) offerConditions() {
	var held []string
	for i, actor := range []Actor{n.actor, n.target} {
		opposing := i > 0
		if actor.Sheet == nil || opposing && n.Counters == nil && n.Roll.Blow == nil {
			continue
		}
		var untyped []string
		for _, c := range actor.Sheet.Conditions {
			switch dice := n.ConditionDice.At(c); {
			case dice == nil:
			case *dice == 0:
				untyped = append(untyped, c.String())
			case !opposing:
				n.offerDice(true, *dice, c.String())
			case n.Counters != nil:
				n.offer(Modifier{Label: signed(*dice) + "d opponent " + c.String(), On: true, Opposing: true, dice: *dice})
			}
		}
		if untyped != nil {
			held = append(held, actor.Name+" is "+rules.List(untyped, "and"))
		}
	}
	if held != nil {
		n.note("%s: see the book, and type the dice once under Tables.", strings.Join(held, "; "))
	}
}
