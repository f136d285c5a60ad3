package glog

import (
	"fmt"
	"slices"
	"strings"

	"towerlands/rules"
	"towerlands/rules/dice"
)

const (
	// logLength bounds the log of one day.
	logLength = 1000
	// lineLetters keeps a line that quotes a very long card within what a file may hold.
	lineLetters = 2000
)

// Note logs something that took no dice, such as a cantrip or the GM's word.
func (t *Table) Note(text string) {
	if letters := []rune(text); len(letters) > lineLetters {
		text = string(letters[:lineLetters]) + "…"
	}
	dropped := max(0, len(t.Log)-logLength+1)
	t.Log, t.CastStart = append(t.Log[dropped:], text), max(0, t.CastStart-dropped)
}

// Story returns the log of the latest casting.
func (t *Table) Story() []string { return slices.Clone(t.Log[clamp(t.CastStart, len(t.Log)):]) }

// writeOutcome logs the filled-in spell and its Dooms.
func (t *Table) writeOutcome() {
	cast := t.Cast
	if effect := strings.TrimSpace(cast.Roll.filled(cast.Magic.Effect)); effect != "" {
		t.Note(effect)
	}
	for _, doom := range cast.Dooms {
		t.Note(fmt.Sprintf("%s, for the %ds. %s", doom.Title(), doom.Face, doom.Text))
	}
}

// opening tells what was rolled and what it cost.
func (c *Cast) opening(who Caster) string {
	text := fmt.Sprintf("%s cast %s with ", who.Name, c.Magic.Name)
	if len(c.Roll.Magic) == 0 {
		text += "no dice: a subtle effect, and no damage"
	} else {
		text += rules.Count(len(c.Roll.Magic), "die", "dice") + ": " + dice.Format(c.Roll.Magic)
	}
	if len(c.Roll.Chaos) > 0 {
		text += " (Chaos: " + dice.Format(c.Roll.Chaos) + ")"
	}
	switch {
	case c.ChaosCaster:
		return fmt.Sprintf("%s. Chaos rose to %d.", text, who.Sheet.ChaosDice)
	case c.spent() > 0:
		return fmt.Sprintf("%s. That spent %d, and left %d in hand.", text, c.spent(), who.Sheet.InHand())
	}
	return text + "."
}
