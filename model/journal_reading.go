package model

import (
	"slices"
	"strings"
	"sync"

	"towerlands/model/internal/names"
	"towerlands/model/internal/walk"
	"towerlands/rules"
)

// story is a journal as one reader knows it. A night is told only when it is asked
// for, since the players' view is made afresh after every edit and a journal is long.
type story struct {
	nights int
	tell   func(i int) *Night
}

// NightCount counts the journal's nights, planned ones too.
func (x *Index) NightCount() int { return x.story.nights }

// Night returns a night by its number, from 1, with the names of today. It is nil if there is none.
//
// In the players' view it holds the shared notes and entries and no secret card's name,
// and is nil if nothing of it is shared.
func (x *Index) Night(number int) *Night {
	if number < 1 || number > x.story.nights {
		return nil
	}
	return x.story.tell(number - 1)
}

func (x *Index) wholeStory() story {
	return story{len(x.campaign.Journal), func(i int) *Night { return x.retold(x.campaign.Journal[i]) }}
}

func (x *Index) retold(night *Night) *Night {
	night = Clone(night)
	for _, text := range []*string{&night.Title, &night.Prep, &night.Notes, &night.SharedNotes} {
		*text = x.Retell(*text, night.Mentions)
	}
	for _, entry := range night.Entries {
		entry.Text = x.Retell(entry.Text, entry.Mentions)
		for i, paragraph := range entry.Story {
			entry.Story[i] = x.Retell(paragraph, entry.Mentions)
		}
	}
	return night
}

// indexForPlayers indexes the players' view, and lets it tell the shared story.
func (x *Index) indexForPlayers() *Index {
	view := NewIndex(x.campaign.ForPlayers())
	secret := sync.OnceValue(func() veil { return view.journalSecrets(x.campaign) })
	view.story = story{len(x.campaign.Journal), func(i int) *Night { return view.shared(x.retold(x.campaign.Journal[i]), secret()) }}
	return view
}

// journalSecrets returns every way in which whole's journal may name a card that this view lacks.
func (x *Index) journalSecrets(whole *Campaign) veil {
	var hidden []*Card
	add := func(name string) {
		for _, words := range append(names.OfThing(name), name) {
			hidden = append(hidden, &Card{Name: words})
		}
	}
	for _, card := range whole.SecretCards() {
		add(card.Name)
	}
	seen := map[Mention]bool{}
	note := func(mentions []Mention) {
		for _, m := range mentions {
			if x.lacks(m) && !seen[m] {
				seen[m] = true
				add(m.As)
			}
		}
	}
	for _, night := range whole.Journal {
		note(night.Mentions)
		for _, entry := range night.Entries {
			note(entry.Mentions)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(x.campaign.secretNames(hidden))))
}

func (x *Index) lacks(m Mention) bool { return m.Secret || m.Card != "" && x.Card(m.Card) == nil }

// shared returns what players may read of a night, which must be the caller's own copy, or nil.
func (x *Index) shared(night *Night, secret veil) *Night {
	night.Entries = slices.DeleteFunc(night.Entries, func(e *Entry) bool { return !e.Shared })
	for _, entry := range night.Entries {
		// A choice's story is the GM's wording of the problem. One with a secret card in it tells more than the name.
		if entry.Kind == ChoiceEntry || slices.ContainsFunc(entry.Mentions, x.lacks) || slices.ContainsFunc(entry.texts(), secret.covers) {
			entry.Story = nil
		}
	}
	if night.Ahead() {
		night.Title, night.SharedNotes = "", ""
	}
	if len(night.Entries) == 0 && strings.TrimSpace(night.SharedNotes) == "" {
		return nil
	}
	night = walk.Public[rules.CardID](night, nil)
	walk.Each(night, secret.draw)
	return night
}
