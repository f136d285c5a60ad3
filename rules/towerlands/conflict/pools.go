package conflict

import (
	"cmp"
	"errors"
	"fmt"

	"towerlands/rules"
	"towerlands/rules/towerlands"
)

// Choose is the winner of the initiative or a refocus picking the domain.
type Choose struct{ Domain towerlands.Domain }

func (m Choose) play(t *Table) error {
	if err := cmp.Or(t.during(Choosing), checkDomain(m.Domain)); err != nil {
		return err
	}
	name, refocus := t.At(t.Chooser).Name, t.Contest == Refocus
	t.Chooser = Nobody
	if refocus && m.Domain == t.Domain {
		t.tell(Ruling, "%s kept the conflict %s, so no dice were added.", name, m.Domain)
		t.nextRound()
		return nil
	}
	t.tell(Plain, "%s chose %s.", name, m.Domain)
	if refocus && t.Options.BoonsReturnAtRefocus {
		for _, seat := range t.standing() {
			t.returnBoons(seat)
		}
		t.tell(Ruling, "Used boons returned.")
	}
	t.enter(m.Domain)
	return nil
}

// enter gives everyone the dice of a domain to split.
func (t *Table) enter(d towerlands.Domain) {
	t.Domain = d
	for _, seat := range t.standing() {
		t.At(seat).Draws = true
	}
	t.nextRound()
}

// nextRound goes on to whatever comes first: splitting new dice, the end, or the attacks.
func (t *Table) nextRound() {
	t.Contest, t.Hands = Exchange, nil
	t.knockOut()
	t.Phase = Splitting
	switch {
	case t.sidesStanding() >= 2 && t.Turn() != Nobody:
	case t.finishes():
	default:
		t.openAttacks()
	}
}

// knockOut removes whoever is at effective 0. A participant with no sheet who
// is about to draw may still choose something stronger to fight with.
func (t *Table) knockOut() {
	for _, seat := range t.standing() {
		if t.Effective(seat, t.Domain) == 0 && (t.Figure(seat).Sheet != nil || !t.At(seat).Draws) {
			t.remove(seat, Beaten)
			t.tell(Plain, "%s fell to effective 0 in %s, and lost.", t.At(seat).Name, t.Domain)
		}
	}
}

func (t *Table) remove(seat Seat, why Status) {
	p := t.At(seat)
	p.Status, p.Draws = why, false
}

// Draw returns the dice that a participant has to split.
func (t *Table) Draw(seat Seat) int {
	return max(0, t.Effective(seat, t.Domain)-t.At(seat).Bid)
}

// EvenSplit suggests pools for some dice: as much control as is allowed, and the odd die to offense.
func EvenSplit(count int) Pools {
	control := count / 3
	defense := (count - control) / 2
	return Pools{count - control - defense, defense, control}
}

// String writes the pools as "3/2/2".
func (p Pools) String() string { return fmt.Sprintf("%d/%d/%d", p.Offense, p.Defense, p.Control) }

func (p Pools) check() error {
	if p != (Pools{clamp(p.Offense), clamp(p.Defense), clamp(p.Control)}) {
		return errors.New("a pool holds 0 to 100 dice")
	}
	return nil
}

// Split adds a participant's new dice to their pools.
type Split struct {
	Who   Seat
	Pools Pools
}

func (m Split) play(t *Table) error {
	if err := cmp.Or(t.actor(m.Who, Splitting), m.Pools.check()); err != nil {
		return err
	}
	p, add, draw := t.At(m.Who), m.Pools, t.Draw(m.Who)
	switch {
	case !p.Draws:
		return fmt.Errorf("there are no new dice for %s to split", p.Name)
	case add.Total() != draw:
		return fmt.Errorf("%s must split %s, and %s makes %d", p.Name, countDice(draw), add, add.Total())
	case add.Control > min(add.Offense, add.Defense):
		return fmt.Errorf("control may not exceed offense or defense, so here it is at most %d", min(add.Offense, add.Defense))
	}
	left := p.Pools
	p.Pools = Pools{clamp(left.Offense + add.Offense), clamp(left.Defense + add.Defense), clamp(left.Control + add.Control)}
	p.Draws, p.Bid = false, 0
	if sheet := t.Figure(m.Who).Sheet; sheet != nil {
		p.Strength = clamp(sheet.Domains.Of(t.Domain))
	}
	t.tellSplit(m.Who, add, left)
	t.nextRound()
	return nil
}

func (t *Table) tellSplit(seat Seat, add, left Pools) {
	p := t.At(seat)
	name := p.Name
	if weapon, armed := t.Weapon(seat); armed {
		name += ", fighting with " + weapon.Name + ","
	}
	switch {
	case add.Total() == 0:
		t.tell(Plain, "%s drew no dice.", name)
	case left.Total() == 0:
		t.tell(Plain, "%s split %s into %s.", name, countDice(add.Total()), add)
	default:
		t.tell(Plain, "%s added %s, making %s.", name, add, p.Pools)
	}
}

func countDice(n int) string { return rules.Count(n, "die", "dice") }

// SplitEvenly gives everyone who has dice to split the suggested pools.
type SplitEvenly struct{}

func (SplitEvenly) play(t *Table) error {
	err := t.during(Splitting)
	for err == nil && t.Phase == Splitting {
		err = Split{t.Turn(), EvenSplit(t.Draw(t.Turn()))}.play(t)
	}
	return err
}
