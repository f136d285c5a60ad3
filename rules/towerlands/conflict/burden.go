package conflict

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"towerlands/rules"
	"towerlands/rules/lists"
	"towerlands/rules/towerlands"
)

// Victim returns the participant who faces burdens next, or Nobody.
func (t *Table) Victim() Seat {
	if len(t.Hits) == 0 {
		return Nobody
	}
	return t.Hits[0].To
}

// Unwritten returns the index of a hit on the victim that has no words yet, or -1.
func (t *Table) Unwritten() int {
	return slices.IndexFunc(t.Hits, func(h Hit) bool { return h.To == t.Victim() && h.Text == "" })
}

// Wording returns plain words for a burden, for an attacker who has none.
// They differ from those of any burden that the victim has, so that a second is not taken for a slip.
func (t *Table) Wording(hit int, d towerlands.Domain) string {
	verbs := [...]string{"hurt", "wounded", "outwitted", "shaken", "shamed", "unsettled"}
	borne, by := t.Burdens(t.Hits[hit].To, d), " by "+t.At(t.Hits[hit].From).Name
	text := verbs[d] + by
	for times := 2; slices.ContainsFunc(borne, func(b towerlands.Burden) bool { return b.Text == text }); times++ {
		if text = fmt.Sprintf("%s %d times%s", verbs[d], times, by); times == 2 {
			text = verbs[d] + " again" + by
		}
	}
	return text
}

// Write is the attacker wording a burden. An empty Domain keeps the hit's own.
type Write struct {
	Hit    int
	Text   string
	Domain towerlands.Domain
}

func (m Write) play(t *Table) error {
	if t.Phase != Burdening || m.Hit < 0 || m.Hit >= len(t.Hits) {
		return errors.New("there is no such burden to write")
	}
	hit := &t.Hits[m.Hit]
	hit.Domain = cmp.Or(m.Domain, hit.Domain)
	if err := checkDomain(hit.Domain); err != nil {
		return err
	}
	hit.Text = cmp.Or(strings.TrimSpace(m.Text), t.Wording(m.Hit, hit.Domain))
	return nil
}

// takeHits lifts a participant's hits off the table, once all of them are written.
func (t *Table) takeHits(seat Seat) ([]Hit, error) {
	if err := t.actor(seat, Burdening); err != nil {
		return nil, err
	}
	var theirs, others []Hit
	for _, hit := range t.Hits {
		switch {
		case hit.To != seat:
			others = append(others, hit)
		case hit.Text == "":
			return nil, fmt.Errorf("%s must write the burden first", t.At(hit.From).Name)
		default:
			theirs = append(theirs, hit)
		}
	}
	if len(theirs) == 0 {
		return nil, fmt.Errorf("there is no burden for %s", t.At(seat).Name)
	}
	t.Hits = others
	return theirs, nil
}

// Accept takes this round's burdens to stay in the conflict.
type Accept struct{ Who Seat }

func (m Accept) play(t *Table) error {
	hits, err := t.takeHits(m.Who)
	if err != nil {
		return err
	}
	for _, hit := range hits {
		t.note(BurdenTaken, "%s", t.take(hit))
	}
	t.afterVictim()
	return nil
}

// take writes a burden where its bearer keeps them, and returns the line for the story.
func (t *Table) take(hit Hit) string {
	p := t.At(hit.To)
	burdens := &p.Burdens
	if sheet, err := t.editSheet(hit.To); err == nil {
		burdens = &sheet.Burdens
	} else if t.Figure(hit.To).IsCard {
		burdens = &t.Figures[hit.To-1].Burdens
	}
	// The seed is random and the story only grows, so no two burdens share an id.
	id := rules.ID(fmt.Sprintf("%x-%d", uint32(t.Seed), len(t.Story)))
	burden := towerlands.Burden{ID: id, Text: hit.Text, Domain: hit.Domain, Strength: hit.Strength}
	*burdens, p.Taken = append(slices.Clip(*burdens), burden), append(slices.Clip(p.Taken), burden)
	told, attacker := fmt.Sprintf("%s took “%s” (%s, %d)", p.Name, hit.Text, hit.Domain, hit.Strength), t.At(hit.From).Name
	if strings.HasSuffix(hit.Text, " by "+attacker) { // the words say from whom
		return told + "."
	}
	return told + " from " + attacker + "."
}

// Absorb has an opponent with no sheet or card take this round's burdens in plain words.
// They cost it dice as any do, but are no events, since nothing will remember them.
type Absorb struct{ Who Seat }

func (m Absorb) play(t *Table) error {
	if err := t.actor(m.Who, Burdening); err != nil {
		return err
	}
	if figure := t.Figure(m.Who); figure.Sheet != nil || figure.IsCard {
		return fmt.Errorf("a burden on %s lasts, so it needs words", t.At(m.Who).Name)
	}
	for i, hit := range t.Hits {
		if hit.To == m.Who && hit.Text == "" {
			t.Hits[i].Text = t.Wording(i, hit.Domain)
		}
	}
	hits, err := t.takeHits(m.Who)
	if err != nil {
		return err
	}
	for _, hit := range hits {
		t.tell(Plain, "%s", t.take(hit))
	}
	t.afterVictim()
	return nil
}

// Forfeit escapes this round's burdens by leaving the conflict and failing the goal.
type Forfeit struct{ Who Seat }

func (m Forfeit) play(t *Table) error {
	hits, err := t.takeHits(m.Who)
	if err != nil {
		return err
	}
	escaped := lists.Map(hits, func(hit Hit) string { return "“" + hit.Text + "”" })
	t.remove(m.Who, Forfeited)
	t.tell(Plain, "%s forfeited rather than take %s.", t.At(m.Who).Name, rules.List(escaped, "and"))
	t.afterVictim()
	return nil
}

func (t *Table) afterVictim() {
	if len(t.Hits) == 0 {
		t.endRound()
	}
}
