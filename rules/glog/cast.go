package glog

import (
	"regexp"
	"slices"
	"strconv"

	"towerlands/rules"
	"towerlands/rules/lists"
)

// Magic is a spell as it is about to be cast: from a card, or made up on the spot.
type Magic struct {
	Name   string `toml:"name" class:"public"`
	Effect string `toml:"effect" class:"public"`
	Spell  Spell  `toml:"spell" class:"public"`
}

// Cast is one casting. It keeps its own copy of the spell, so that editing or
// deleting the card cannot change what has happened.
type Cast struct {
	Caster     rules.CharacterID `toml:"caster" class:"public"`
	CasterName string            `toml:"caster_name" class:"public"`
	Magic      Magic             `toml:"magic" class:"public"`
	Roll       Roll              `toml:"roll" class:"public"`
	// ChaosCaster means that the Magic Dice come back whatever they show.
	ChaosCaster bool     `toml:"chaos_caster" class:"public"`
	Mishaps     []Mishap `toml:"mishaps" class:"public"`
	Dooms       []Doom   `toml:"dooms" class:"public"`
}

// Mishap is what one pair brought about.
type Mishap struct {
	// Pair is the face that showed twice.
	Pair int `toml:"pair" class:"public"`
	// Row is the face rolled on the table, or 0 until then.
	Row  int    `toml:"row" class:"public"`
	Text string `toml:"text" class:"public"`
	// Omen is the Doom that the Mishap is a foretaste of. Its dice and Stress do not apply.
	Omen string `toml:"omen" class:"public"`
	// Pending is true while the text has a roll of its own to come.
	Pending bool `toml:"pending" class:"public"`
	// LeavesScar is true if the Mishap brings a mutation, which a failed Save makes a scar.
	LeavesScar bool `toml:"leaves_scar" class:"public"`
	// Waived is true if the GM set the Mishap aside.
	Waived bool `toml:"waived" class:"public"`
}

// Outcome tells what the Mishap did.
func (m Mishap) Outcome() string {
	if m.Omen == "" {
		return m.Text
	}
	return m.Text + " “" + m.Omen + "”"
}

// Doom is what three or more alike brought about.
type Doom struct {
	Face int `toml:"face" class:"public"`
	// Number is the place reached on the track, or 0 if the track did not move.
	Number int    `toml:"number" class:"public"`
	Text   string `toml:"text" class:"public"`
}

// Title names the Doom.
func (d Doom) Title() string {
	if d.Number == 0 {
		return "Doom"
	}
	return DoomName(d.Number)
}

// Step is what a casting waits for.
type Step int

// The steps, in the order that they come.
const (
	// Done means that nothing is left to settle.
	Done Step = iota
	// Choosing waits for the caster to pick a die for [choose].
	Choosing
	// RollingMishap waits for a d6 on the Mishap table.
	RollingMishap
	// RollingEffect waits for the dice that a Mishap's text names.
	RollingEffect
)

// Step tells what the casting waits for. No casting waits for nothing.
func (c *Cast) Step() Step {
	switch {
	case c == nil:
		return Done
	case c.Roll.Chosen == 0 && len(c.Roll.Magic) > 0 && c.Magic.asksForChoice():
		return Choosing
	}
	switch open := c.OpenMishap(); {
	case open == nil:
		return Done
	case open.Row == 0:
		return RollingMishap
	}
	return RollingEffect
}

// OpenMishap returns the first Mishap that is not settled, or nil.
func (c *Cast) OpenMishap() *Mishap {
	return lists.Find(c.Mishaps, func(m Mishap) bool { return !m.Waived && (m.Row == 0 || m.Pending && m.diceNamed() > 0) })
}

// DiceNeeded returns how many dice the present step takes.
func (c *Cast) DiceNeeded() int {
	switch c.Step() {
	case RollingMishap:
		return 1
	case RollingEffect:
		return c.OpenMishap().diceNamed()
	default:
		return 0
	}
}

// SidesNeeded returns the size of the dice that DiceNeeded counts.
func (c *Cast) SidesNeeded() int {
	if c.Step() == RollingEffect {
		return firstDice(c.OpenMishap().Text).sides
	}
	return Sides
}

// spentFrom is the lowest face that uses up a Magic Die.
const spentFrom = 4

// Spends reports whether a Magic Die of the casting that shows this face is gone until morning.
func (c *Cast) Spends(face int) bool { return face >= spentFrom && !c.ChaosCaster }

// spent counts the Magic Dice that the casting used up.
func (c *Cast) spent() int { return lists.Count(c.Roll.Magic, c.Spends) }

func (m Magic) asksForChoice() bool {
	texts := []string{m.Effect, m.Spell.Range, m.Spell.Target, m.Spell.Duration, m.Spell.Mishap}
	return slices.ContainsFunc(texts, func(text string) bool {
		return slices.ContainsFunc(Spans(text), func(span Span) bool { return span.Blank == chooseBlank })
	})
}

// A Mishap's text may name dice to roll, and Stress and damage to take.
var (
	namedDice   = regexp.MustCompile(`\b([1-9]\d?)?[dD]([2-9]|[1-9]\d|100)\b(?:([+-]\d{1,3})\b)?`)
	namedStress = regexp.MustCompile(`(?i)\+(\d{1,2}) Stress\b`)
	namedDamage = regexp.MustCompile(`(?i)\b(\d{1,4}) (?:[a-z]+ )?damage\b`)
	namedRounds = regexp.MustCompile(`\b(\d) rounds?\b`)
)

// writtenDice is a roll such as 2d8+1, with its place in a text.
type writtenDice struct{ count, sides, bonus, start, end int }

// firstDice finds the first roll that a text names. Its count is 0 if there is none.
func firstDice(text string) writtenDice {
	at := namedDice.FindStringSubmatchIndex(text)
	if at == nil {
		return writtenDice{}
	}
	number := func(group int) int {
		if at[2*group] < 0 {
			return 0
		}
		n, _ := strconv.Atoi(text[at[2*group]:at[2*group+1]]) // the pattern admits only digits
		return n
	}
	return writtenDice{count: max(1, number(1)), sides: number(2), bonus: number(3), start: at[0], end: at[1]}
}

func (m Mishap) diceNamed() int { return firstDice(m.Text).count }

// fillDice puts what was rolled in place of the first roll in the text.
func (m *Mishap) fillDice(faces []int) {
	written := firstDice(m.Text)
	total, rest := max(0, lists.Sum(faces)+written.bonus), m.Text[written.end:]
	if total == 1 {
		rest = singular(rest)
	}
	m.Text = m.Text[:written.start] + strconv.Itoa(total) + rest
}

func firstNumber(pattern *regexp.Regexp, text string) int {
	found := pattern.FindStringSubmatch(text)
	if found == nil {
		return 0
	}
	number, _ := strconv.Atoi(found[1]) // the patterns admit only digits
	return number
}
