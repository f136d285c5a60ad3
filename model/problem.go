package model

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"towerlands/rules"
	"towerlands/rules/lists"
)

// Problem is trouble that the GM has prepared for the characters.
type Problem struct {
	ID         rules.ID            `toml:"id"`
	Kind       ProblemKind         `toml:"kind"`
	Text       string              `toml:"text"`
	Characters []rules.CharacterID `toml:"characters"`
	// Cards are who is threatened or asks; in a dilemma, those to choose between.
	Cards []rules.CardID `toml:"cards"`
	// Date is the day on which it was raised or, once settled, settled.
	Date string `toml:"date"`
	// Raised keeps the first Date, once that has changed. Ask Since.
	Raised  string `toml:"raised"`
	Settled bool   `toml:"settled"`
	// Outcome says in words how a settled problem came out.
	Outcome string   `toml:"outcome"`
	Choices []Choice `toml:"choices"`
}

// Choice is what one character did about a dilemma.
type Choice struct {
	ID        rules.ID          `toml:"id"`
	Character rules.CharacterID `toml:"character" ref:"owner"`
	Chose     rules.CardID      `toml:"chose"`
	LetDown   []rules.CardID    `toml:"let_down"`
}

// ProblemKind sorts problems.
type ProblemKind int

// The kinds of problem.
const (
	Threat ProblemKind = iota
	Dilemma
	Request
)

var problemKindNames = rules.Names[ProblemKind]{"threat", "dilemma", "request"}

// ProblemKinds returns every kind of problem.
func ProblemKinds() []ProblemKind { return problemKindNames.All() }

// String returns the kind's name in files.
func (k ProblemKind) String() string { return problemKindNames.Of(k) }

// MarshalText spells the kind for a file.
func (k ProblemKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a kind's name.
func (k *ProblemKind) UnmarshalText(text []byte) error { return problemKindNames.Read(text, k) }

// RaisedOn returns the day on which the problem was raised.
func (p *Problem) RaisedOn() string { return cmp.Or(p.Raised, p.Date) }

// Undecided returns the characters who have yet to choose in a dilemma.
func (p *Problem) Undecided(c *Campaign) []*Character {
	if p.Kind != Dilemma || p.Settled {
		return nil
	}
	var waiting []*Character
	for _, id := range p.Characters {
		chose := slices.ContainsFunc(p.Choices, func(choice Choice) bool { return choice.Character == id })
		if who := c.Character(id); who != nil && !who.Retired && !chose {
			waiting = append(waiting, who)
		}
	}
	return waiting
}

// Parties names the problem's characters and then its cards: "Ann, Bo · Harrow Keep".
func (p *Problem) Parties(c *Campaign) string {
	var characters []string
	for _, id := range p.Characters {
		if who := c.Character(id); who != nil {
			characters = append(characters, who.Title())
		}
	}
	return joinText(strings.Join(characters, ", "), strings.Join(c.cardTitles(p.Cards), ", "), " · ")
}

// mentions returns the problem's characters and cards, for an entry about it.
func (p *Problem) mentions() (all []Mention) {
	for _, id := range p.Characters {
		all = append(all, Mention{Character: id})
	}
	for _, id := range p.Cards {
		all = append(all, Mention{Card: id})
	}
	return all
}

// cardTitles names those of the cards that are in the deck.
func (c *Campaign) cardTitles(ids []rules.CardID) []string {
	var titles []string
	for _, id := range ids {
		if card := c.Card(id); card != nil {
			titles = append(titles, card.Title())
		}
	}
	return titles
}

// PutProblem adds a problem that has no id, or replaces the one with its id.
func (d *Draft) PutProblem(p Problem) error {
	p = Clone(p)
	p.Text = strings.TrimSpace(CleanText(p.Text))
	if err := p.complete(); err != nil {
		return err
	}
	if p.ID == "" {
		p.ID, p.Date = NewID[rules.ID](), d.today()
		d.Plot.Problems = append(slices.Clip(d.Plot.Problems), p)
		return nil
	}
	kept, err := d.editProblem(p.ID)
	if err == nil {
		*kept = p
	}
	return err
}

func (p *Problem) complete() error {
	switch {
	case p.Text == "":
		return errors.New("say what the problem is")
	case p.Kind == Dilemma && len(p.Characters) == 0:
		return errors.New("a dilemma needs a character to make the choice")
	case p.Kind == Dilemma && len(p.Cards) < 2:
		return errors.New("a dilemma needs two cards to choose between")
	}
	return CheckLength(p.Text)
}

// RemoveProblem forgets a problem. Consequences already awarded stay.
func (d *Draft) RemoveProblem(id rules.ID) {
	d.Plot.Problems = slices.DeleteFunc(slices.Clone(d.Plot.Problems), func(p Problem) bool { return p.ID == id })
}

// SettleProblem closes a problem and writes that in the journal, or opens it again.
func (d *Draft) SettleProblem(id rules.ID, settled bool) error {
	p, err := d.editProblem(id)
	if err != nil || p.Settled == settled {
		return err
	}
	p.Settled, p.Raised, p.Date = settled, p.RaisedOn(), d.today()
	if settled {
		// The entry is private, since it quotes the GM's own wording.
		d.AddEntry(Entry{Text: p.settlement(), Mentions: p.mentions()})
	} else {
		p.Outcome = ""
	}
	return nil
}

// Choose records that a character stood by one card of a dilemma and let the
// others down. It awards the Consequence, writes the journal, and settles the
// dilemma once all its characters have chosen.
func (d *Draft) Choose(problem rules.ID, character rules.CharacterID, card rules.CardID) error {
	p, err := d.editProblem(problem)
	if err != nil {
		return err
	}
	waiting := p.Undecided(&d.Campaign)
	if !slices.ContainsFunc(waiting, func(who *Character) bool { return who.ID == character }) {
		return errors.New("that character has no choice left to make here")
	}
	if !slices.Contains(p.Cards, card) || d.Card(card) == nil {
		return errors.New("that card is not part of this dilemma")
	}
	who, err := d.EditCharacter(character)
	if err != nil {
		return err
	}
	letDown := lists.Filter(p.Cards, func(other rules.CardID) bool { return other != card && d.Card(other) != nil })
	choice := Choice{ID: NewID[rules.ID](), Character: character, Chose: card, LetDown: letDown}
	p.Choices = append(p.Choices, choice)
	p.Settled, p.Raised, p.Date = len(waiting) == 1, p.RaisedOn(), d.today()

	deed := choice.Deed(&d.Campaign)
	if sheet := who.Towerlands; sheet != nil {
		// The player reads the sheet, so it names only the cards that they know.
		sheet.Award(NewID[rules.ID](), rules.Capital(choice.Deed(d.ForPlayers())))
		deed += ", earning a Consequence"
	}
	d.Record(ChoiceEntry, who.Title()+" "+deed+".", p.Text)
	return nil
}

// Deed words the choice: "chose Harrow Keep and let down Old Wenna".
func (c Choice) Deed(in *Campaign) string {
	deed := "made a choice"
	if card := in.Card(c.Chose); card != nil {
		deed = "chose " + card.Title()
	}
	if names := in.cardTitles(c.LetDown); len(names) > 0 {
		deed += " and let down " + rules.List(names, "and")
	}
	return deed
}

func (d *Draft) editProblem(id rules.ID) (*Problem, error) {
	i := slices.IndexFunc(d.Plot.Problems, func(p Problem) bool { return p.ID == id })
	if i < 0 {
		return nil, errors.New("that problem is no longer in the campaign")
	}
	d.Plot.Problems = slices.Clone(d.Plot.Problems)
	return Own(&d.Plot.Problems[i]), nil
}
