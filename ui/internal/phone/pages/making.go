package pages

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/dice"
	"towerlands/rules/lists"
	"towerlands/rules/towerlands"
	"towerlands/ui/internal/guide"
	"towerlands/ui/internal/ideas"
)

// Making is the sheet of a character who is being made. A phone shows one stage at a time.
type Making struct {
	Steps []guide.Step
	// Stage is the one on show, and Next the title of the one after it, if there is one.
	Stage, NextStage guide.Stage
	Advice, Next     string
	Names, Concepts  Ideas
	Prompts          []guide.Prompt
	Problems         []rules.Problem
}

// IsMaking reports whether the seat has a Towerlands character who is not in play yet.
func (v *Visit) IsMaking() bool { return v.checkMaking() == nil }

// Making returns that character's checklist, and what its stage needs.
func (v *Visit) Making() *Making {
	found := v.Check(v.Who)
	m := &Making{Steps: guide.Steps(v.Who, found), Stage: guide.Boons}
	if open := slices.IndexFunc(m.Steps, func(s guide.Step) bool { return !s.Done }); v.form.Has("stage") {
		m.Stage = min(guide.Stage(v.Number("stage")), guide.Boons)
	} else if open >= 0 {
		m.Stage = guide.Stage(open)
	}
	if m.Advice, m.NextStage = m.Steps[m.Stage].Advice, m.Stage+1; m.Stage < guide.Boons {
		m.Next = m.Steps[m.NextStage].Title
	}
	switch m.Stage {
	case guide.Name:
		m.Names, m.Concepts = v.few("name", v.ideas.Names()), v.few("concept", v.ideas.Concepts(v.Who.Towerlands.Domains))
	case guide.Connections:
		m.Prompts = guide.OpenPrompts(v.Index, v.Who.Towerlands)
	default:
		m.Problems = found
	}
	return m
}

func atStage(stage guide.Stage) string { return Sheet.with("stage", strconv.Itoa(int(stage))) }

func readMaking(v *Visit) (Change, error) {
	if err := cmp.Or(v.checkMaking(), v.checkLines("name", "concept")); err != nil {
		return Change{}, err
	}
	switch do := v.Value("do"); do {
	case "name":
		change, err := v.change("Name a character", atStage(guide.Name), func(_ *model.Draft, who *model.Character) error {
			who.Name, who.Concept = v.Value("name"), v.Value("concept")
			return nil
		})
		change.MergeKey = "phone/name/" + string(v.Who.ID)
		return change, err
	case "raise", "lower":
		domain, by := v.domain("domain"), map[string]int{"raise": 1, "lower": -1}[do]
		change, err := v.change("Set the scores", atStage(guide.Scores), func(_ *model.Draft, who *model.Character) error {
			return who.Towerlands.Domains.Set(domain, who.Towerlands.Domains.Of(domain)+by)
		})
		change.MergeKey = "phone/scores/" + string(v.Who.ID)
		return change, err
	case "random":
		return v.change("Random scores", atStage(guide.Scores), func(_ *model.Draft, who *model.Character) error {
			who.Towerlands.Domains = towerlands.RandomScores(dice.Fair)
			return nil
		})
	case "finish":
		if found := v.Check(v.Who); len(found) > 0 {
			return Change{}, errors.New("not ready yet. " + found[0].Message)
		} else if !guide.CanFinish(v.Who, found) {
			return Change{}, errors.New("not ready yet. Your character needs a name")
		}
		return v.change("Ready to play", "", func(_ *model.Draft, who *model.Character) error { who.Towerlands.InPlay = true; return nil })
	}
	return Change{}, errNoSuchForm
}

// NewDeal returns the address of a dealt character. It says how many cards there are now,
// so that the deal stays the same while other players add theirs.
func (v *Visit) NewDeal() string {
	return dealtPage.with("seed", strconv.Itoa(rand.IntN(1<<20)), "cards", strconv.Itoa(len(v.Campaign().Cards)))
}

func (v *Visit) deal() *ideas.Hand {
	then := *v.Campaign()
	then.Cards, then.Characters = then.Cards[:min(v.Number("cards"), len(then.Cards))], nil
	return ideas.Deal(model.NewIndex(&then), ideas.StarterOf(&then), dice.Seeded(int64(v.Number("seed")), 0))
}

// Dealt returns a visit to the sheet that the deal would give.
func (v *Visit) Dealt() *Visit {
	hand := v.deal()
	return &Visit{Index: model.NewIndex(&model.Campaign{Cards: hand.Cards}), Who: hand.Character, Still: true}
}

func readDealt(v *Visit) (Change, error) {
	if err := v.checkMaking(); err != nil {
		return Change{}, err
	}
	hand := v.deal()
	return v.change("Make me a character", atStage(guide.Boons), func(d *model.Draft, who *model.Character) error {
		s := model.Clone(hand.Character.Towerlands)
		// What the GM has written on the sheet stays, secret connections too.
		was := who.Towerlands
		s.Connections = append(s.Connections, lists.Filter(was.Connections, func(c towerlands.Connection) bool { return c.Secret })...)
		s.InPlay, s.Burdens, s.Consequences = false, was.Burdens, was.Consequences
		who.Name, who.Concept, who.Towerlands = hand.Character.Name, hand.Character.Concept, s
		for _, card := range hand.Cards {
			if same := v.cardNamed(card.Name); v.Card(card.ID) == nil && same != nil { // another player was dealt it too
				d.ReplaceCard(card.ID, same.ID)
			} else if v.Card(card.ID) == nil {
				d.AddCard(model.Clone(card))
			}
		}
		return nil
	})
}
