package timber

import (
	"errors"
	"slices"

	"towerlands/rules"
)

// End finishes the scene and returns its story. Fate that abilities absorbed
// is discarded. Conflicts still open are withdrawn, as an overruling.
func (g Game) End() ([]string, error) {
	s := g.Scene
	if s == nil {
		return nil, errNoScene
	}
	for gift := g.gift(); gift != nil; gift = g.gift() {
		g.handOver(gift.From, g.givingMoves()[0].Player, gift.Destiny)
		gift.Destiny = 0
	}
	for len(s.Conflicts) > 0 {
		g.withdraw(0)
	}
	s.say("The scene ended.")
	g.Scene = nil
	return s.Log, nil
}

// Withdraw overrules the game by taking a Conflict off the table. Stakes go home.
func (g Game) Withdraw(conflict int) error {
	if g.Scene == nil || itemAt(g.Scene.Conflicts, conflict) == nil {
		return errNoConflict
	}
	g.withdraw(conflict)
	return nil
}

func (g Game) withdraw(conflict int) {
	s := g.Scene
	s.say("Overruled: “%s” was withdrawn.", s.Conflicts[conflict].Text)
	for _, side := range s.Conflicts[conflict].Sides {
		g.returnStakes(side, 1, "took the stake back")
	}
	s.Conflicts = withoutIndex(s.Conflicts, conflict)
	if s.Roll != nil && s.Roll.At.Conflict == conflict {
		s.Roll = nil
	} else if s.Roll != nil && s.Roll.At.Conflict > conflict {
		s.Roll.At.Conflict--
	}
}

// SetFace overrules the game by turning a die.
func (g Game) SetFace(p Place, face int) error {
	s := g.Scene
	if s == nil || s.die(p) == nil {
		return errors.New("that die is no longer on the table")
	}
	if err := checkFace(face); err != nil {
		return err
	}
	if face != s.Face(p) {
		g.overrule("the %d in %s became %d", s.Face(p), s.describe(p), face)
		*s.die(p) = face
	}
	return nil
}

// Reword changes what a Conflict says.
func (g Game) Reword(conflict int, text string) error {
	if g.Scene == nil || itemAt(g.Scene.Conflicts, conflict) == nil {
		return errNoConflict
	}
	if blank(text) {
		return errNoPremise
	}
	if old := &g.Scene.Conflicts[conflict].Text; *old != text {
		g.overrule("“%s” became “%s”", *old, text)
		*old = text
	}
	return nil
}

// Join gives a latecomer the last seat, and a character who may act on this page.
func (g Game) Join(player rules.ID, who rules.CharacterID) error {
	s := g.Scene
	switch {
	case s == nil:
		return errNoScene
	case g.Player(player) == nil:
		return errNoPlayer
	case s.seat(player) != nil && len(g.Roles(player)) > 0:
		return errors.New("that player has a character already; Destiny buys more")
	case g.sheet(who) == nil || s.Role(who) != nil:
		return errors.New("choose a character of this game who is not yet in the scene")
	}
	step := g.Decision().Step
	g.overrule("%s joined, playing %s", g.PlayerName(player), g.Name(who))
	if s.seat(player) == nil {
		s.Seats = append(s.Seats, Seat{Player: player, Opened: step > Opening, Closed: step > Closing})
	}
	s.Roles = append(s.Roles, Role{Character: who, Player: player, Acted: step > Closing})
	return nil
}

// SetDestiny overrules the game by changing a player's Destiny.
func (g Game) SetDestiny(id rules.ID, destiny int) error {
	player := g.Player(id)
	if player == nil {
		return errNoPlayer
	}
	if destiny < 0 {
		return errors.New("a player cannot have less than no Destiny")
	}
	g.overrule("%s’s Destiny became %d", player.Title(), destiny)
	player.Destiny = destiny
	return nil
}

// SetInspiration overrules the game by changing one of a player's
// Inspirations. From 0 adds one, and to 0 removes one.
func (g Game) SetInspiration(id rules.ID, from, to int) error {
	player := g.Player(id)
	if player == nil {
		return errNoPlayer
	}
	held := slices.Index(player.Inspirations, from)
	if (from != 0 && held < 0) || to < 0 || to > Sides {
		return errors.New("an Inspiration is worth 1 to 6, and must be held to be changed")
	}
	if held >= 0 {
		g.overrule("%s gave up an Inspiration of %d", player.Title(), from)
		player.Inspirations = withoutIndex(player.Inspirations, held)
	}
	if to != 0 {
		g.overrule("%s gained an Inspiration of %d", player.Title(), to)
		player.Inspirations = append(player.Inspirations, to)
	}
	return nil
}

func (g Game) overrule(format string, args ...any) {
	if s := g.Scene; s != nil {
		g.leaveBehind(g.Decision())
		s.say("Overruled: "+format+".", args...)
	}
}
