package model

import (
	"slices"
	"strings"

	"towerlands/model/internal/names"
	"towerlands/rules"
)

// Subject is one card or one character.
type Subject struct {
	Card      rules.CardID
	Character rules.CharacterID
}

// Mention ties words of the journal to a card or a character, so that they still lead there after a renaming.
// Words that no mention covers are looked up by name whenever they are read.
type Mention struct {
	Card      rules.CardID      `toml:"card" ref:"owner"`
	Character rules.CharacterID `toml:"character" ref:"owner"`
	// As is the name as it was written. It is empty for someone who took part and is not named.
	As string `toml:"as"`
	// Secret marks the name of a secret card that has been deleted. Players still may not read it.
	Secret bool `toml:"secret"`
}

// Mention ties some words to the subject.
func (s Subject) Mention(as string) Mention {
	return Mention{Card: s.Card, Character: s.Character, As: as}
}

func (m Mention) subject() Subject { return Subject{m.Card, m.Character} }

// Phrase is a stretch of a journal's text: plain words, or the name of its Subject.
type Phrase struct {
	Text string
	Subject
}

// nameSet holds every name of a campaign. Where two share one, a character has it
// before a card, and a card that is in play before one that is secret or archived.
func nameSet(c *Campaign) *names.Set[Subject] {
	set := &names.Set[Subject]{}
	var short []names.Name[Subject]
	add := func(s Subject, forms []string) {
		for i, words := range forms {
			if i == 0 {
				set.Add(words, s)
			} else {
				short = append(short, names.Name[Subject]{Words: words, Of: s})
			}
		}
	}
	for _, who := range c.Characters {
		add(Subject{Character: who.ID}, names.OfPerson(who.Name))
	}
	for _, aside := range []bool{false, true} {
		for _, card := range c.Cards {
			if (card.Secret || card.Archived) == aside {
				add(Subject{Card: card.ID}, names.OfThing(card.Name))
			}
		}
	}
	for _, name := range short {
		set.Add(name.Words, name.Of)
	}
	return set
}

// forms returns the ways to write a subject's name, the full one first.
func (x *Index) forms(s Subject) []string {
	if card := x.Card(s.Card); card != nil {
		return names.OfThing(card.Name)
	}
	if who := x.campaign.Character(s.Character); who != nil {
		return names.OfPerson(who.Name)
	}
	return nil
}

func written(mentions []Mention) []names.Name[Subject] {
	tied := make([]names.Name[Subject], 0, len(mentions))
	for _, m := range mentions {
		if !m.Secret {
			tied = append(tied, names.Name[Subject]{Words: m.As, Of: m.subject()})
		}
	}
	return tied
}

// Phrases splits a text at the names of cards and characters. mentions are those of its night or entry:
// a name that has changed since is given as it is today.
func (x *Index) Phrases(text string, mentions []Mention) []Phrase {
	var phrases []Phrase
	done := 0
	for at, name := range x.names().In(text, written(mentions)) {
		forms, words := x.forms(name.Of), name.Words
		if len(forms) == 0 {
			continue
		}
		if !slices.Contains(forms, words) {
			words = forms[0]
			if strings.HasSuffix(strings.ToLower(text[max(at-len("the "), done):at]), "the ") {
				words = strings.TrimPrefix(words, "The ")
			}
		}
		if at > done {
			phrases = append(phrases, Phrase{Text: text[done:at]})
		}
		phrases, done = append(phrases, Phrase{words, name.Of}), at+len(name.Words)
	}
	if done < len(text) {
		phrases = append(phrases, Phrase{Text: text[done:]})
	}
	return phrases
}

// Retell returns a text with the names of today.
func (x *Index) Retell(text string, mentions []Mention) string {
	renamed := func(m Mention) bool { return m.As != "" && !slices.Contains(x.forms(m.subject()), m.As) }
	if !slices.ContainsFunc(mentions, renamed) {
		return text
	}
	var told strings.Builder
	for _, phrase := range x.Phrases(text, mentions) {
		told.WriteString(phrase.Text)
	}
	return told.String()
}

func (n *Night) texts() []string { return []string{n.Title, n.Prep, n.Notes, n.SharedNotes} }
func (e *Entry) texts() []string { return append([]string{e.Text}, e.Story...) }

// withMention adds a mention unless it is there already.
func withMention(mentions []Mention, m Mention) []Mention {
	if slices.Contains(mentions, m) {
		return mentions
	}
	return append(mentions, m)
}

// mentionsIn returns the mentions that some texts need, given those that they had.
func (x *Index) mentionsIn(texts []string, had []Mention) []Mention {
	all := strings.ToLower(strings.Join(texts, "\n"))
	var mentions []Mention
	add := func(m Mention) { mentions = withMention(mentions, m) }
	for _, text := range texts {
		for _, name := range x.names().In(text, written(had)) {
			add(name.Of.Mention(name.Words))
		}
	}
	for _, m := range had {
		card := x.Card(m.Card)
		// A secret name is kept from players in any capitals, so it must be remembered in any.
		secret := (m.Secret || card != nil && card.Secret) && strings.Contains(all, strings.ToLower(m.As))
		if secret || m.As == "" && !slices.ContainsFunc(mentions, func(named Mention) bool { return named.subject() == m.subject() }) {
			add(m)
		}
	}
	return mentions
}
