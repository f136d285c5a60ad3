package conflict

import (
	"slices"

	"towerlands/rules/dice"
	"towerlands/rules/towerlands"
)

func clamp(n int) int { return min(max(n, 0), dice.Limit) }

// mend makes a hand-edited state playable. It leaves one made by moves as it is.
func (t *Table) mend() {
	t.mendSides()
	t.mendHands()
	t.Hits = slices.DeleteFunc(t.Hits, func(h Hit) bool { return t.actor(h.To) != nil || !t.seated(h.From) })
	for i := range t.Hits {
		if t.Hits[i].Domain == towerlands.NoDomain {
			t.Hits[i].Text, t.Hits[i].Domain = "", t.Domain
		}
	}
	if t.Underway() && !t.playable() {
		t.Hands, t.Hits = nil, nil
		t.Phase, t.Contest = Pausing, Exchange
		if t.Domain == towerlands.NoDomain {
			t.Phase = Gathering
		} else if t.sidesStanding() < 2 {
			t.Phase = Judging
		}
	}
}

func (t *Table) mendSides() {
	for i := range t.Participants {
		p := &t.Participants[i]
		if p.Side < 0 || p.Side >= len(t.Sides) {
			p.Side = len(t.Sides)
			t.Sides = append(t.Sides, Side{})
		}
		p.Strength, p.Bid = clamp(p.Strength), clamp(p.Bid)
		p.Pools = Pools{clamp(p.Pools.Offense), clamp(p.Pools.Defense), clamp(p.Pools.Control)}
		if t.Phase == Gathering {
			p.Status = Standing
		}
	}
	t.dropEmptySides()
}

func (t *Table) mendHands() {
	t.Hands = slices.DeleteFunc(t.Hands, func(h Hand) bool { return !t.sound(h) })
	for i, h := range t.Hands {
		if t.Adjustable(h) {
			t.Hands[i].Faces = nil
		}
	}
}

// sound reports whether a move could have made a hand.
func (t *Table) sound(h Hand) bool {
	switch {
	case !t.seated(h.Who), h.Target != Nobody && !t.seated(h.Target):
		return false
	case h.Dice != clamp(h.Dice), len(h.Faces) != 0 && len(h.Faces) != h.Dice, towerlands.CheckFaces(h.Faces...) != nil:
		return false
	case t.At(h.Who).Status != Standing && t.Phase < Burdening:
		return false
	case h.Role == Attack && h.Target == Nobody && t.Phase != Attacking:
		return false
	}
	return (h.Role == Bid) == (t.Contest != Exchange)
}

// playable reports whether the phase has what it needs to go on.
func (t *Table) playable() bool {
	bidding := t.Contest != Exchange
	if t.sidesStanding() < 2 && t.Phase != Burdening || t.Domain == towerlands.NoDomain && t.Contest != Initiative {
		return false
	}
	switch t.Phase {
	case Bidding:
		return bidding && len(t.Hands) > 0
	case Choosing:
		return t.seated(t.Chooser)
	case Splitting:
		return t.Domain != towerlands.NoDomain && t.Turn() != Nobody
	case Rolling:
		return t.NextToRoll() >= 0
	case Answering:
		return len(t.Hands) > 0 && t.NextToRoll() < 0
	case Burdening:
		return !bidding && len(t.Hits) > 0
	default:
		return !bidding
	}
}
