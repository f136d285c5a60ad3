package conflict

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"towerlands/rules"
	"towerlands/rules/dice"
	"towerlands/rules/towerlands"
)

// Favour is a boon or a card's resource that can reroll a die.
type Favour struct {
	ID   rules.ID
	Text string
}

// DomainOf returns the domain whose boons apply to a hand.
func (t *Table) DomainOf(hand int) towerlands.Domain {
	if t.Contest == Initiative {
		return t.Hands[hand].Domain
	}
	return t.Domain
}

// Favours returns the rerolls that a participant has left in a domain.
func (t *Table) Favours(seat Seat, d towerlands.Domain) []Favour {
	p, figure := t.At(seat), t.Figure(seat)
	var favours []Favour
	if figure.Sheet != nil {
		for _, boon := range figure.Sheet.ReadyBoons(d) {
			favours = append(favours, Favour{boon.ID, boon.Text})
		}
	}
	for _, resource := range figure.Resources {
		if resource.ID != p.Resource && !slices.Contains(p.Rerolled, resource.ID) {
			favours = append(favours, Favour{resource.ID, resource.Name})
		}
	}
	return favours
}

// canAnswer reports whether a hand's owner has any way to change it.
func (t *Table) canAnswer(hand int) bool {
	h, d := t.Hands[hand], t.DomainOf(hand)
	if h.Ducked {
		return false
	}
	sheet := t.Figure(h.Who).Sheet
	rerolls := len(t.Favours(h.Who, d)) > 0 || (sheet != nil && (sheet.CanCast() == nil || sheet.CanSpend(d)))
	return t.At(h.Who).Pools.Control > 0 || (rerolls && len(h.Faces) > 0)
}

func (t *Table) returnBoons(seat Seat) {
	t.At(seat).Rerolled = nil
	if sheet, err := t.editSheet(seat); err == nil {
		sheet.ReturnBoons()
	}
}

func (t *Table) rolledHand(hand int) (*Hand, error) {
	if hand < 0 || hand >= len(t.Hands) {
		return nil, errors.New("there is no such roll")
	}
	return &t.Hands[hand], t.actor(t.Hands[hand].Who, Answering)
}

// changeHand returns a hand for writing. Its rivals get to answer afresh.
func (t *Table) changeHand(index int) (*Hand, error) {
	hand, err := t.rolledHand(index)
	if err != nil {
		return nil, err
	}
	if hand.Ducked {
		return nil, errors.New("that roll was given up to duck a burden")
	}
	for _, i := range append(t.Rivals(index), index) {
		t.Hands[i].Settled = false
	}
	hand.Faces = slices.Clone(hand.Faces)
	return hand, nil
}

// turnDie gives a die a new face, typed or rolled, and returns the old one.
func (t *Table) turnDie(index, die, typed int) (hand *Hand, old int, err error) {
	if hand, err = t.changeHand(index); err != nil {
		return nil, 0, err
	}
	if die < 0 || die >= len(hand.Faces) {
		return nil, 0, errors.New("that roll has no such die")
	}
	old = hand.Faces[die]
	hand.Faces[die], err = t.face(typed)
	return hand, old, err
}

// Reroll uses a favour on one die. In this and other moves, Face is that of a
// real die, or 0 for the app to roll.
type Reroll struct {
	Hand, Die int
	Favour    rules.ID
	Face      int
}

func (m Reroll) play(t *Table) error {
	hand, old, err := t.turnDie(m.Hand, m.Die, m.Face)
	if err != nil {
		return err
	}
	p, d := t.At(hand.Who), t.DomainOf(m.Hand)
	favours := t.Favours(hand.Who, d)
	i := slices.IndexFunc(favours, func(f Favour) bool { return f.ID == m.Favour })
	if i < 0 {
		return fmt.Errorf("there is no such unused boon for %s in %s", p.Name, d)
	}
	t.tell(Plain, "%s called on “%s” and rerolled the %d: %d. %s", p.Name, favours[i].Text, old, hand.Faces[m.Die], nowAt(*hand))
	if sheet, err := t.editSheet(hand.Who); err == nil {
		return sheet.UseBoon(m.Favour, t.Options)
	}
	p.Rerolled = append(slices.Clip(p.Rerolled), m.Favour)
	return nil
}

// AddControl rolls a control die into a hand, even an empty one.
type AddControl struct{ Hand, Face int }

func (m AddControl) play(t *Table) error {
	hand, err := t.changeHand(m.Hand)
	if err != nil {
		return err
	}
	p := t.At(hand.Who)
	if p.Pools.Control == 0 {
		return fmt.Errorf("no control dice are left to %s", p.Name)
	}
	face, err := t.face(m.Face)
	p.Pools.Control--
	hand.Dice, hand.Faces = hand.Dice+1, append(hand.Faces, face)
	t.tell(Plain, "%s added a control die: %d. %s", p.Name, face, nowAt(*hand))
	return cmp.Or(err, dice.CheckCount(hand.Dice))
}
