// Package oldworld holds the rules of The Old World: the sheet, the figures on
// cards, tests with their exact odds, and combat and downtime as moves of a Play.
package oldworld

import (
	"slices"
	"strings"

	"towerlands/rules"
)

// Sheet is a character. Whatever can be computed from it is not stored.
type Sheet struct {
	Origin          string          `toml:"origin"`
	Career          string          `toml:"career"`
	Characteristics Characteristics `toml:"characteristics"`
	Skills          Skills          `toml:"skills"`
	// Progress holds the marks that failed dice have left in downtime.
	Progress Skills   `toml:"progress"`
	Talents  []Talent `toml:"talents"`
	Lores    []Lore   `toml:"lores"`
	Fate     Fate     `toml:"fate"`
	Speed    Speed    `toml:"speed"`

	Status    Status     `toml:"status"`
	Coins     Purse      `toml:"coins"`
	Banked    Purse      `toml:"banked"`
	Trappings []Trapping `toml:"trappings"`
	Weapons   []Arm      `toml:"weapons"`
	Armour    Armour     `toml:"armour"`
	Shield    bool       `toml:"shield"`

	Conditions []Condition `toml:"conditions"`
	Wounds     []Wound     `toml:"wounds"`
	Contacts   []Contact   `toml:"contacts"`

	// WizardLevel is 0 for those without the Wizard talent.
	WizardLevel int          `toml:"wizard_level"`
	Spells      []KnownSpell `toml:"spells"`
	MiscastPool int          `toml:"miscast_pool"`

	Projects []Project `toml:"projects"`
	Perks    []Perk    `toml:"perks"`
}

// Talent is a special rule, in the player's own words.
type Talent struct {
	ID   rules.ID `toml:"id"`
	Name string   `toml:"name"`
	Text string   `toml:"text"`
}

// Lore is a field of knowledge.
type Lore struct {
	ID    rules.ID `toml:"id"`
	Name  string   `toml:"name"`
	Magic bool     `toml:"magic"`
}

// Trapping is a possession, a service or an asset.
type Trapping struct {
	ID   rules.ID `toml:"id"`
	Name string   `toml:"name"`
	Note string   `toml:"note"`
}

// Contact is a card whom the character can call on.
type Contact struct {
	ID   rules.ID     `toml:"id"`
	Card rules.CardID `toml:"card" ref:"owner" file:"required"`
	How  string       `toml:"how"`
	// Favours are owed to the character, or by them if negative.
	Favours int `toml:"favours"`
}

// Standing says who owes whom.
func (c Contact) Standing() string {
	switch {
	case c.Favours > 0:
		return "owes you " + rules.Count(c.Favours, "favour", "favours")
	case c.Favours < 0:
		return "you owe " + rules.Count(-c.Favours, "favour", "favours")
	}
	return "all square"
}

// NewSheet returns an ordinary commoner, ready to be changed.
func NewSheet() *Sheet {
	s := NewProfile(3, 2).sheet()
	s.Fate = Fate{Start: 3, Score: 3}
	s.Coins = Purse{Brass: coinsAfterDowntime}
	return &s
}

// Pool returns the unmodified dice of a skill, with scores brought within range.
func (s *Sheet) Pool(skill Skill) Pool {
	return Pool{
		Dice:  clamp(*s.Characteristics.At(skill.Characteristic()), MinScore, MaxScore),
		Skill: clamp(*s.Skills.At(skill), MinScore, MaxScore),
	}
}

// mark adds progress marks to a skill. With more marks than its score the
// skill improves and loses them all; mark reports whether it did.
func (s *Sheet) mark(skill Skill, marks int) bool {
	score, progress := s.Skills.At(skill), s.Progress.At(skill)
	*progress = max(0, *progress+marks)
	if *progress <= *score {
		return false
	}
	if *score >= MaxScore {
		*progress = *score
		return false
	}
	*score, *progress = *score+1, 0
	return true
}

// knows reports whether the character has a lore, for good or for this
// adventure. "Blackpowder" is found in "Lore (Blackpowder)".
func (s *Sheet) knows(lore string) bool {
	return s.learnt(lore) ||
		slices.ContainsFunc(s.Perks, func(p Perk) bool { return p.Kind == borrowedLore && mentions(p.Text, lore) })
}

func (s *Sheet) learnt(lore string) bool {
	return slices.ContainsFunc(s.Lores, func(l Lore) bool { return mentions(l.Name, lore) })
}

// mentions reports whether text holds words, whole and in any letter case.
func mentions(text, words string) bool {
	spaced := func(s string) string {
		return " " + strings.Join(strings.FieldsFunc(strings.ToLower(s), func(r rune) bool {
			return strings.ContainsRune(" ():,", r)
		}), " ") + " "
	}
	return strings.Contains(spaced(text), spaced(words))
}

func sameName(a, b string) bool { return strings.EqualFold(strings.TrimSpace(a), strings.TrimSpace(b)) }
