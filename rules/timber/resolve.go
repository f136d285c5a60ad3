package timber

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"towerlands/rules"
	"towerlands/rules/lists"
)

// Unpaired stands in Move.Pairs for a winning die that meets no losing die.
const Unpaired = -1

// Spoil is what one winning die yields.
type Spoil struct {
	// Losing is the face that Winning was paired with, or 0.
	Winning, Losing int
	// Inspiration goes to Player. It is 0 when the dice are equal, or when nobody stood on the side that earns it.
	Inspiration int
	Player      rules.ID
}

// LosingDie is a die of a side that did not win.
type LosingDie struct{ Side, Face int }

// Losing lists the dice of every side but the winner.
func (c *Conflict) Losing(winner int) []LosingDie {
	var losing []LosingDie
	for i, side := range c.Sides {
		for _, face := range side.Dice {
			if i != winner {
				losing = append(losing, LosingDie{i, face})
			}
		}
	}
	return losing
}

// suggestPairs meets the lowest losing dice with the highest winning ones, in
// order, which gives the losers as little as any pairing can.
func (c *Conflict) suggestPairs(winner int) []int {
	winning, losing := c.Sides[winner].Dice, c.Losing(winner)
	high := ranked(len(winning), func(i int) int { return -winning[i] })
	low := ranked(len(losing), func(i int) int { return losing[i].Face })
	pairs, count := slices.Repeat([]int{Unpaired}, len(winning)), min(len(winning), len(losing))
	for i := range count {
		pairs[high[i]] = low[count-1-i]
	}
	return pairs
}

// ranked returns the numbers below count, lowest key first.
func ranked(count int, key func(int) int) []int {
	order := lists.Upto(count)
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(key(a), key(b)) })
	return order
}

// Spoils says what pairing the winning side's dice in this way would yield.
func (g Game) Spoils(winner Place, pairs []int) ([]Spoil, error) {
	conflict, side := &g.Scene.Conflicts[winner.Conflict], g.Scene.side(winner)
	losing := conflict.Losing(winner.Side)
	paired := lists.Without(pairs, func(i int) bool { return i == Unpaired })
	if len(pairs) != len(side.Dice) || len(paired) != min(len(pairs), len(losing)) ||
		len(lists.Distinct(paired)) != len(paired) ||
		slices.ContainsFunc(paired, func(i int) bool { return itemAt(losing, i) == nil }) {
		return nil, errors.New("pair each winning die with a different losing die, until one side runs out")
	}
	spoils := make([]Spoil, len(pairs))
	for i, face := range side.Dice {
		spoil := Spoil{Winning: face, Inspiration: face, Player: side.Claim}
		if met := itemAt(losing, pairs[i]); met != nil {
			spoil.Losing, spoil.Inspiration = met.Face, face-met.Face
			if spoil.Inspiration < 0 {
				spoil.Inspiration, spoil.Player = 0, ""
				if losers := g.losersOn(side.Claim, conflict.Sides[met.Side]); len(losers) > 0 {
					spoil.Inspiration, spoil.Player = met.Face-face, losers[0]
				}
			}
		}
		spoils[i] = spoil
	}
	return spoils, nil
}

// losersOn lists who stands on some losing sides: each one's claimant, then the players of its allies.
// The winner is never among them, wherever their characters stand.
func (g Game) losersOn(winner rules.ID, sides ...Side) []rules.ID {
	var players []rules.ID
	for _, side := range sides {
		players = append(players, side.Claim)
		for _, ally := range side.Allies {
			if role := g.Scene.Role(ally); role != nil {
				players = append(players, role.Player)
			}
		}
	}
	return lists.Filter(lists.Distinct(players), func(id rules.ID) bool { return id != "" && id != winner && g.Player(id) != nil })
}

// Verdict says in a sentence how the Conflict comes out if a side wins.
func (c *Conflict) Verdict(winner int) string {
	const firstSides = 2 // any others came by schism
	how := "went " + c.Sides[winner].Name
	if winner < firstSides && c.Kind == Goal {
		how = [firstSides]string{"succeeded", "failed"}[winner]
	} else if winner < firstSides {
		how = [firstSides]string{"turned out for the better", "turned out for the worse"}[winner]
	}
	return "The " + c.Kind.String() + " “" + c.Text + "” " + how + "."
}

func (g Game) resolve(d Decision, m Move) {
	s := g.Scene
	conflict, winner := s.Conflicts[d.At.Conflict], *s.side(d.At)
	losers := withoutIndex(conflict.Sides, d.At.Side)
	s.say("%s resolved “%s” (%s), winning with %d.", g.PlayerName(d.Player), conflict.Text, winner.Name, winner.Total())
	s.say("%s", strings.TrimSpace(conflict.Verdict(d.At.Side)+" "+strings.TrimSpace(m.Outcome)))
	spoils, _ := g.Spoils(d.At, m.Pairs) // Apply has checked the pairs
	for _, spoil := range spoils {
		if spoil.Inspiration > 0 {
			player := g.Player(spoil.Player)
			player.Inspirations = append(player.Inspirations, spoil.Inspiration)
			s.say("%s gained an Inspiration of %d.", player.Title(), spoil.Inspiration)
		}
	}
	for _, side := range losers {
		g.returnStakes(side, 2, "got the stake back doubled")
	}
	for _, stake := range winner.Stakes {
		g.award(stake, g.losersOn(winner.Claim, losers...))
	}
	s.Conflicts = withoutIndex(s.Conflicts, d.At.Conflict)
}

func (g Game) returnStakes(side Side, times int, how string) {
	for _, stake := range side.Stakes {
		sheet := g.sheet(stake.Character)
		if sheet == nil {
			continue
		}
		if home := cmp.Or(sheet.Relationship(stake.Relationship), itemAt(sheet.Relationships, 0)); home != nil {
			home.Fate += stake.Fate * times
			g.Scene.say("%s %s: %d Fate to %s.", g.Name(stake.Character), how, stake.Fate*times, g.RelationshipName(*home))
		}
	}
}

// award turns a winning stake into Destiny, and hands it over if there is no choice to make.
func (g Game) award(stake Stake, losers []rules.ID) {
	s := g.Scene
	role := s.Role(stake.Character)
	if role == nil || stake.Fate < 1 {
		return
	}
	switch to := lists.Without(losers, func(id rules.ID) bool { return id == role.Player }); len(to) {
	case 0:
		s.say("No other player opposed %s, so the %d Fate staked was discarded.", g.Name(stake.Character), stake.Fate)
	case 1:
		g.handOver(role.Player, to[0], stake.Fate)
	default:
		s.Gifts = append(s.Gifts, Gift{From: role.Player, To: to, Destiny: stake.Fate})
	}
}

func (g Game) give(d Decision, m Move) {
	g.gift().Destiny -= m.Count
	g.Scene.Gifts = lists.Without(g.Scene.Gifts, func(gift Gift) bool { return gift.Destiny <= 0 })
	g.handOver(d.Player, m.Player, m.Count)
}

func (g Game) handOver(from, to rules.ID, destiny int) {
	g.Player(to).Destiny += destiny
	g.Scene.say("%s handed %d Destiny to %s.", g.PlayerName(from), destiny, g.PlayerName(to))
}
