package conflict

import (
	"cmp"
	"errors"

	"towerlands/rules/towerlands"
)

// Propose puts a domain forward for the sides to agree on.
type Propose struct{ Domain towerlands.Domain }

func (m Propose) play(t *Table) error {
	t.Domain = m.Domain
	return cmp.Or(t.during(Gathering), checkDomain(m.Domain))
}

func checkDomain(d towerlands.Domain) error {
	if d < towerlands.Physical || d > towerlands.Spiritual {
		return errors.New("pick one of the five domains")
	}
	return nil
}

// Agree begins the conflict in the proposed domain.
type Agree struct{}

func (Agree) play(t *Table) error {
	if err := t.begin(); err != nil {
		return err
	}
	t.tell(Plain, "All agreed that the conflict was %s.", t.Domain)
	t.enter(t.Domain)
	return nil
}

// Dispute begins the conflict with a bid for initiative.
type Dispute struct{}

func (Dispute) play(t *Table) error {
	if err := t.begin(); err != nil {
		return err
	}
	t.Phase, t.Contest = Bidding, Initiative
	for _, seat := range t.Seats() {
		hand := Hand{Who: seat, Role: Bid, Domain: t.favourite(seat)}
		if t.Members(t.At(seat).Side)[0] == seat {
			hand.Dice = 1
		}
		t.Hands = append(t.Hands, hand)
	}
	t.Domain = towerlands.NoDomain
	return nil
}

func (t *Table) begin() error {
	if err := t.during(Gathering); err != nil {
		return err
	}
	if len(t.Sides) < 2 {
		return errors.New("a conflict needs two sides or more")
	}
	t.Domain = cmp.Or(t.Domain, towerlands.Physical)
	t.Hands, t.Hits = nil, nil
	for side := range t.Sides {
		t.tell(Plain, "%s entered%s.", t.SideName(side), goalClause(t.Sides[side].Goal))
	}
	for _, seat := range t.Seats() {
		t.returnBoons(seat)
	}
	return nil
}

// favourite returns a participant's best domain, which is the proposed one among equals.
func (t *Table) favourite(seat Seat) towerlands.Domain {
	best := t.Domain
	for _, d := range towerlands.Domains() {
		if t.Effective(seat, d) > t.Effective(seat, best) {
			best = d
		}
	}
	return best
}

// noteSheets lists, once the conflict has begun, what each sheet holds that players may know of.
func (t *Table) noteSheets() {
	for _, seat := range t.Seats() {
		p, sheet := t.At(seat), t.Figure(seat).Sheet
		if sheet == nil || p.Noted || t.Phase == Gathering {
			continue
		}
		p.Noted, p.Before = true, nil
		for _, boon := range sheet.Boons {
			p.Before = append(p.Before, SheetItem{boon.ID, boon.Text})
		}
		for _, burden := range sheet.Burdens {
			p.Before = append(p.Before, SheetItem{burden.ID, burden.Text})
		}
		for _, connection := range sheet.KnownConnections() {
			p.Before = append(p.Before, SheetItem{ID: connection.ID})
		}
		for _, line := range sheet.Consequences {
			p.Before = append(p.Before, SheetItem{ID: line.ID})
		}
	}
}
