package ask

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/lists"
	"towerlands/rules/towerlands"
	"towerlands/rules/towerlands/conflict"
	"towerlands/ui/internal/ideas"
	"towerlands/ui/internal/play"
)

// Writing returns the hit that Next asks words for, or None.
func (a Asker) Writing() int { return a.Given.Int(Hit, a.Unwritten()) }

func (a Asker) burden() play.Question {
	victim, noun := a.Victim(), "the burden"
	hits := lists.Filter(a.Hits, func(hit conflict.Hit) bool { return hit.To == victim })
	taken := lists.Map(hits, func(hit conflict.Hit) towerlands.Domain { return hit.Domain })
	if len(taken) > 1 {
		noun = "the burdens"
	}
	q := a.question(victim, fmt.Sprintf("%s, do you take %s, or forfeit?", a.Address(victim), noun), "Type f to forfeit", a.Hits)
	q.Advice = "A forfeit escapes " + noun + ", but leaves the conflict and fails the goal."
	q.Stakes, q.Dire = a.toll(victim, taken)
	q.Main = move("accept", "", "Take "+noun, conflict.Accept{Who: victim})
	q.Answers = []play.Answer{move("forfeit", "f", "Forfeit", conflict.Forfeit{Who: victim})}
	return q
}

// toll says what taking burdens in these domains would leave, and whether that loses the conflict.
func (a Asker) toll(seat conflict.Seat, domains []towerlands.Domain) (text string, loses bool) {
	var drops []string
	for _, d := range towerlands.Domains() {
		score, lost := d.String(), lists.Count(domains, func(taken towerlands.Domain) bool { return taken == d })
		if a.Figure(seat).Sheet == nil {
			if score, lost = "Strength", len(domains); d != a.Domain {
				continue
			}
		}
		if now := a.Effective(seat, d); lost > 0 {
			drops = append(drops, fmt.Sprintf("%s falls from %d to %d", score, now, max(0, now-lost)))
			loses = loses || (d == a.Domain && now <= lost)
		}
	}
	if loses {
		return rules.List(drops, "and") + ", which loses this conflict at the round's end.", true
	}
	return rules.List(drops, "and") + ". Dice already drawn are kept.", false
}

// usualWords never names a secret card, since the burden goes on a sheet that its player reads.
func (a Asker) usualWords(hit int, domain towerlands.Domain) string {
	t, attacker := *a.Table, a.Hits[hit].From
	if card := a.Campaign.Card(t.At(attacker).Card); card != nil && card.Secret {
		t.Participants = slices.Clone(t.Participants)
		t.At(attacker).Name = "an unknown foe"
	}
	return t.Wording(hit, domain)
}

// wording has an attacker write a burden. Where one roll settles all and the two share a window, the victim answers in the same breath.
func (a Asker) wording(index int, shared bool) play.Question {
	hit := a.Hits[index]
	q := a.question(hit.From, fmt.Sprintf("%s, write a burden for %s", a.Address(hit.From), a.Address(hit.To)), "", "write", hit)
	domain := a.chooseDomain(&q, "Domain", hit.Domain)
	toTake, alone := []towerlands.Domain{domain}, true
	for i, other := range a.Hits {
		if i != index && other.To == hit.To {
			if alone = false; other.Text != "" {
				toTake = append(toTake, other.Domain)
			}
		}
	}
	usual := a.usualWords(index, domain)
	write := func(id play.AnswerID, key, label string, then ...conflict.Move) play.Answer {
		return play.Answer{ID: id, Key: key, Label: label, Move: func(draft *model.Draft, typed string) error {
			if len(typed) == 1 { // a key meant for another question
				return errors.New("no button has that letter: write the burden in a few words")
			}
			return draft.Play(append([]conflict.Move{conflict.Write{Hit: index, Text: cmp.Or(strings.TrimSpace(typed), usual), Domain: domain}}, then...)...)
		}}
	}
	q.Field.Kind, q.Field.Hint, q.Main = play.Text, usual, write("offer", "", "Offer the burden")
	q.Field.Ideas = func() []string {
		return ideas.For(model.NewIndex(a.Campaign), a.Seed+int64(hit.Strength+index)).Burdens(domain, a.At(hit.From).Card)
	}
	q.Advice = fmt.Sprintf("A few words, under any domain. Its strength is %d.", hit.Strength)
	q.Stakes, q.Dire = a.toll(hit.To, toTake)
	if a.OneRoll && alone && shared {
		a.takeOrForfeit(&q, conflict.Write{Hit: index, Domain: domain}, write)
	}
	q.Answers = append(q.Answers, a.forAll("absorb", "s", "Skip the words", conflict.Absorb{Who: hit.To})...)
	return q
}
