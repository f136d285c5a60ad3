package model

import (
	"slices"
	"strings"

	"towerlands/rules"
)

// Moment is one line of a history: an entry of the journal, a problem, or a passage of a night's notes.
type Moment struct {
	// Night is the night's number, from 1. It is 0 for a problem from before the first.
	Night int
	// Date is year-month-day.
	Date string
	// Text is as it was written. Index.Phrases and Index.Retell take it with its Mentions.
	Text     string
	Mentions []Mention
	// Entry or Problem is set, or neither for notes.
	Entry   *Entry
	Problem *Problem
}

// History returns all that the journal and the problems say of a card or a character, newest first.
func (x *Index) History(of Subject) []Moment {
	forms, problems := x.forms(of), x.problemsOf(of)
	history := problems[0]
	for i, night := range x.campaign.Journal {
		history = append(history, problems[i+1]...)
		for _, notes := range []string{night.Prep, night.Notes, night.SharedNotes} {
			for line := range strings.Lines(notes) {
				if x.isNamed(of, forms, line, night.Mentions) {
					history = append(history, Moment{Night: i + 1, Date: night.Date, Text: strings.TrimSpace(line), Mentions: night.Mentions})
				}
			}
		}
		for _, e := range night.Entries {
			named := func(text string) bool { return x.isNamed(of, forms, text, e.Mentions) }
			if slices.ContainsFunc(e.Mentions, func(m Mention) bool { return m.subject() == of }) || named(e.Text) || slices.ContainsFunc(e.Story, named) {
				history = append(history, Moment{Night: i + 1, Date: night.Date, Text: e.Text, Mentions: e.Mentions, Entry: e})
			}
		}
	}
	slices.Reverse(history)
	return history
}

// problemsOf returns a subject's problems, by the night on or after which each was raised.
func (x *Index) problemsOf(s Subject) map[int][]Moment {
	raised := map[int][]Moment{}
	for i := range x.campaign.Plot.Problems {
		if p := &x.campaign.Plot.Problems[i]; slices.Contains(p.Cards, s.Card) || slices.Contains(p.Characters, s.Character) {
			night := x.campaign.NightOn(p.RaisedOn())
			raised[night] = append(raised[night], Moment{Night: night, Date: p.RaisedOn(), Text: p.Text, Problem: p})
		}
	}
	return raised
}

// isNamed looks for the bare letters first, which is many times quicker than finding every name in the text.
func (x *Index) isNamed(s Subject, forms []string, text string, mentions []Mention) bool {
	if !slices.ContainsFunc(forms, func(words string) bool { return strings.Contains(text, words) }) &&
		!slices.ContainsFunc(mentions, func(m Mention) bool { return m.subject() == s && strings.Contains(text, m.As) }) {
		return false
	}
	for _, name := range x.names().In(text, written(mentions)) {
		if name.Of == s {
			return true
		}
	}
	return false
}

// LastSeen holds, by number, the last night on which each card came up. Planned nights do not count.
type LastSeen struct {
	// with has each card beside a character, inNotes beside everyone, and at all in any company.
	with           map[Subject]int
	inNotes, atAll map[rules.CardID]int
}

// Card returns the last night whose notes, entries or problems have a card, or 0.
func (m LastSeen) Card(id rules.CardID) int { return m.atAll[id] }

// Tie returns the last night on which an entry or a problem had both a character and a card, or the notes had the card.
func (m LastSeen) Tie(who rules.CharacterID, card rules.CardID) int {
	return max(m.with[Subject{card, who}], m.inNotes[card])
}

// LastSeen finds when each card last came up. It reads the whole journal, so keep its answer.
func (x *Index) LastSeen() LastSeen {
	m := LastSeen{map[Subject]int{}, map[rules.CardID]int{}, map[rules.CardID]int{}}
	meet := func(night int, cards []rules.CardID, characters []rules.CharacterID) {
		for _, card := range cards {
			m.atAll[card] = max(m.atAll[card], night)
			for _, who := range characters {
				m.with[Subject{card, who}] = max(m.with[Subject{card, who}], night)
			}
		}
	}
	for i, night := range x.campaign.Journal {
		if night.Ahead() {
			continue
		}
		cards, _ := x.castOf([]string{night.Notes, night.SharedNotes}, night.Mentions)
		for _, card := range cards {
			m.inNotes[card], m.atAll[card] = i+1, i+1
		}
		for _, entry := range night.Entries {
			cards, characters := x.castOf(entry.texts(), entry.Mentions)
			meet(i+1, cards, characters)
		}
	}
	for _, p := range x.campaign.Plot.Problems {
		meet(x.campaign.NightOn(p.Date), p.Cards, p.Characters)
	}
	return m
}

// castOf returns who some texts name, and who took part without being named.
func (x *Index) castOf(texts []string, mentions []Mention) (cards []rules.CardID, characters []rules.CharacterID) {
	add := func(s Subject) {
		if s.Card != "" && !slices.Contains(cards, s.Card) {
			cards = append(cards, s.Card)
		} else if s.Character != "" && !slices.Contains(characters, s.Character) {
			characters = append(characters, s.Character)
		}
	}
	tied := written(mentions)
	for _, name := range tied {
		if name.Words == "" {
			add(name.Of)
		}
	}
	for _, text := range texts {
		for _, name := range x.names().In(text, tied) {
			add(name.Of)
		}
	}
	return cards, characters
}
