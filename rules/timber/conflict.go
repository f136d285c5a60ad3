package timber

import (
	"fmt"
	"slices"

	"towerlands/rules"
	"towerlands/rules/lists"
)

// Conflict is a Goal or an Event on the table.
type Conflict struct {
	Kind  ConflictKind `toml:"kind" class:"public"`
	Text  string       `toml:"text" class:"public"`
	Sides []Side       `toml:"side" class:"public"`
}

// Side is one way in which a Conflict may come out.
type Side struct {
	Name string `toml:"name" class:"public"`
	Dice []int  `toml:"faces" class:"public"`
	// Claim is the player who claimed the side on this page.
	Claim  rules.ID            `toml:"claim" class:"public"`
	Allies []rules.CharacterID `toml:"allies" class:"public"`
	Stakes []Stake             `toml:"stakes" class:"public"`
}

// Stake is Fate that a character has put on a side.
type Stake struct {
	Character    rules.CharacterID `toml:"character" ref:"owner" class:"public"`
	Relationship rules.ID          `toml:"relationship" class:"public"`
	Fate         int               `toml:"fate" class:"public"`
}

// Place points at a Conflict, a side of it or a die of that side, counting from 0.
type Place struct {
	Conflict int `toml:"conflict" class:"public"`
	Side     int `toml:"side" class:"public"`
	Die      int `toml:"die" class:"public"`
}

func newConflict(p Premise) Conflict {
	first, second := "For", "Against"
	if p.Kind == Event {
		first, second = "For better", "For worse"
	}
	return Conflict{Kind: p.Kind, Text: p.Text, Sides: []Side{{Name: first, Dice: []int{1}}, {Name: second, Dice: []int{1}}}}
}

// Total adds up the side's dice.
func (s *Side) Total() int { return lists.Sum(s.Dice) }

// staked adds up the Fate on the side.
func (s *Side) staked() int {
	return lists.SumOf(s.Stakes, func(stake Stake) int { return stake.Fate })
}

func (s *Side) stakeOf(who rules.CharacterID) *Stake {
	return lists.Find(s.Stakes, func(stake Stake) bool { return stake.Character == who })
}

// Leader returns the side with the highest total, or -1 in a tie.
func (c *Conflict) Leader() int {
	leader, tied := -1, false
	for i := range c.Sides {
		if leader < 0 || c.Sides[i].Total() > c.Sides[leader].Total() {
			leader, tied = i, false
		} else if c.Sides[i].Total() == c.Sides[leader].Total() {
			tied = true
		}
	}
	if tied {
		return -1
	}
	return leader
}

// SideOf returns the side that a character is allied with, or -1.
func (c *Conflict) SideOf(who rules.CharacterID) int {
	return slices.IndexFunc(c.Sides, func(s Side) bool { return slices.Contains(s.Allies, who) })
}

// mayBack reports whether a character is free to help a side: staked Fate binds them to theirs.
func (c *Conflict) mayBack(who rules.CharacterID, side int) bool {
	bound := slices.IndexFunc(c.Sides, func(s Side) bool { return s.stakeOf(who) != nil })
	return itemAt(c.Sides, side) != nil && (bound < 0 || bound == side)
}

func (c *Conflict) ally(who rules.CharacterID, side int) {
	if c.SideOf(who) == side {
		return
	}
	for i := range c.Sides {
		c.Sides[i].Allies = lists.Without(c.Sides[i].Allies, func(id rules.CharacterID) bool { return id == who })
	}
	c.Sides[side].Allies = append(c.Sides[side].Allies, who)
}

// mostDice limits a scene in a typed file, so that listing its moves stays quick. Real play never comes near it.
const mostDice = 300

// Fault says why a scene from a typed file cannot be played, or returns nil. It can still be ended.
func (s *Scene) Fault() error {
	count := 0
	for _, conflict := range s.Conflicts {
		held := lists.SumOf(conflict.Sides, func(side Side) int { return max(1, len(side.Dice)) })
		count += max(1, held)
	}
	if count > mostDice {
		return fmt.Errorf("the scene has %d dice, and the table holds at most %d", count, mostDice)
	}
	return nil
}

func (s *Scene) side(p Place) *Side {
	if c := itemAt(s.Conflicts, p.Conflict); c != nil {
		return itemAt(c.Sides, p.Side)
	}
	return nil
}

func (s *Scene) die(p Place) *int {
	if side := s.side(p); side != nil {
		return itemAt(side.Dice, p.Die)
	}
	return nil
}

// Face returns what a die shows, or 0 if there is no such die.
func (s *Scene) Face(p Place) int {
	if die := s.die(p); die != nil {
		return *die
	}
	return 0
}

func (s *Scene) everySide() []Place {
	var places []Place
	for c, conflict := range s.Conflicts {
		for side := range conflict.Sides {
			places = append(places, Place{Conflict: c, Side: side})
		}
	}
	return places
}

func (s *Scene) everyDie() []Place {
	var places []Place
	for _, p := range s.everySide() {
		for die := range s.side(p).Dice {
			places = append(places, Place{p.Conflict, p.Side, die})
		}
	}
	return places
}

// highestAllied finds the highest die of the sides that a character is allied with.
func (s *Scene) highestAllied(who rules.CharacterID) (best Place, found bool) {
	for _, p := range s.everyDie() {
		if slices.Contains(s.side(p).Allies, who) && (!found || s.Face(p) > s.Face(best)) {
			best, found = p, true
		}
	}
	return best, found
}

// describe names a side for the log.
func (s *Scene) describe(p Place) string {
	return "“" + s.Conflicts[p.Conflict].Text + "” (" + s.side(p).Name + ")"
}

// itemAt returns an item for writing, or nil if there is none at that index.
func itemAt[T any](items []T, i int) *T {
	if i < 0 || i >= len(items) {
		return nil
	}
	return &items[i]
}
