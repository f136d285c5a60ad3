package phone

import (
	"errors"
	"fmt"
	"slices"

	"towerlands/model"
	"towerlands/rules/lists"
	"towerlands/ui/internal/phone/pages"
)

// mostOffers is how many of a seat's offers can wait, and how many answered ones it is reminded of.
const mostOffers = 8

// Offers lists the cards that wait for the GM's answer.
func (t *Table) Offers() (waiting []pages.Offer) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, s := range t.Seats {
		waiting = append(waiting, lists.Filter(s.Offers, isWaiting)...)
	}
	return waiting
}

func isWaiting(o pages.Offer) bool { return o.Answer == pages.Waiting }

func (s *seat) offer(o pages.Offer) error {
	if len(lists.Filter(s.Offers, isWaiting)) >= mostOffers {
		return fmt.Errorf("%d of your cards are waiting: those must be answered first", mostOffers)
	}
	if len(s.Offers) >= 2*mostOffers {
		oldest := slices.IndexFunc(s.Offers, func(o pages.Offer) bool { return !isWaiting(o) })
		s.Offers = slices.Delete(s.Offers, oldest, oldest+1)
	}
	o.By = s.Player
	s.Offers = append(s.Offers, o)
	return nil
}

// Accept adds an offered card to the setting, as the GM may have edited it. Call it on the document's goroutine.
func (t *Table) Accept(o pages.Offer) error {
	if !slices.ContainsFunc(t.Offers(), func(waiting pages.Offer) bool { return waiting.ID == o.ID }) {
		return errors.New("that card is no longer on offer")
	}
	card, err := o.Card()
	if err == nil {
		err = t.document.Edit("Accept "+card.Title(), "", func(d *model.Draft) error { d.AddCard(card); return nil })
	}
	if err == nil {
		t.answer(o, pages.Accepted)
	}
	return err
}

// Decline tells a player that their card will not join the setting.
func (t *Table) Decline(o pages.Offer) { t.answer(o, pages.Declined) }

func (t *Table) answer(o pages.Offer, answer pages.Answer) {
	t.update(func() {
		for _, s := range t.Seats {
			if i := slices.IndexFunc(s.Offers, func(theirs pages.Offer) bool { return theirs.ID == o.ID }); i >= 0 {
				s.Offers[i].Answer = answer
			}
		}
	})
}
