package model

import (
	"slices"

	"towerlands/model/internal/names"
	"towerlands/model/internal/walk"
	"towerlands/rules"
	"towerlands/rules/lists"
	"towerlands/rules/towerlands"
)

// linkWritten gives mentions to the nights and entries that an edit wrote.
func (d *Draft) linkWritten(from *Campaign) {
	if len(d.ownNights) == 0 {
		return
	}
	x := NewIndex(&d.Campaign)
	for _, night := range d.Journal {
		before, own := d.ownNights[night]
		if !own {
			continue
		}
		if before == nil || !slices.Equal(night.texts(), before.texts()) {
			night.Mentions = x.mentionsIn(night.texts(), night.Mentions)
		}
		for i, entry := range night.Entries {
			if before != nil && slices.Contains(before.Entries, entry) {
				continue
			}
			linked := *entry
			if entry.Kind == BoonEntry {
				linked.Mentions = slices.Concat(linked.Mentions, d.newBoonSources(from))
			}
			linked.Mentions = x.mentionsIn(linked.texts(), linked.Mentions)
			night.Entries[i] = &linked
		}
	}
}

// newBoonSources returns the cards from which this edit drew boons, which an entry's words seldom name.
func (d *Draft) newBoonSources(from *Campaign) (sources []Mention) {
	for _, who := range d.Characters {
		before := from.Character(who.ID)
		if who == before || before == nil || who.Towerlands == nil || before.Towerlands == nil {
			continue
		}
		for _, boon := range who.Towerlands.Boons {
			if boon.Card != "" && !slices.ContainsFunc(before.Towerlands.Boons, func(b towerlands.Boon) bool { return b.ID == boon.ID }) {
				sources = append(sources, Mention{Card: boon.Card})
			}
		}
	}
	return sources
}

// linkRenamed ties the journal to whatever an edit renamed, while the old names can still be looked up.
func (d *Draft) linkRenamed(from *Campaign) {
	if len(d.Journal) == 0 || slices.Equal(d.Cards, from.Cards) && slices.Equal(d.Characters, from.Characters) {
		return
	}
	now, renamed := NewIndex(&d.Campaign), map[Subject]bool{}
	for _, card := range from.Cards {
		if after := now.Card(card.ID); after != nil && after.Name != card.Name {
			renamed[Subject{Card: card.ID}] = true
		}
	}
	for _, who := range from.Characters {
		if after := d.Character(who.ID); after != nil && after.Name != who.Name {
			renamed[Subject{Character: who.ID}] = true
		}
	}
	d.link(from, renamed)
}

// link adds a mention wherever the journal has the name that one of the subjects bears in c.
func (d *Draft) link(c *Campaign, subjects map[Subject]bool) {
	if len(subjects) == 0 || len(d.Journal) == 0 {
		return
	}
	x := NewIndex(c)
	var wanted names.Set[Subject]
	for s := range subjects {
		for _, words := range x.forms(s) {
			wanted.Add(words, s)
		}
	}
	secret := slices.DeleteFunc(c.SecretCards(), func(card *Card) bool { return !subjects[Subject{Card: card.ID}] })
	d.rewriteMentions(func(texts []string, had []Mention) []Mention {
		mentions := slices.Clip(had)
		add := func(m Mention) { mentions = withMention(mentions, m) }
		for _, text := range texts {
			if wanted.AnyIn(text) {
				for _, name := range x.names().In(text, written(had)) {
					if subjects[name.Of] {
						add(name.Of.Mention(name.Words))
					}
				}
			}
			for _, card := range secret {
				for _, words := range names.OfThing(card.Name) {
					if (veil{folded(words)}).covers(text) {
						add(Mention{Card: card.ID, As: words})
					}
				}
			}
		}
		return mentions
	})
}

// rewriteMentions copies only the nights and entries whose mentions change. change must not write to had.
func (d *Draft) rewriteMentions(change func(texts []string, had []Mention) []Mention) {
	d.Journal = slices.Clone(d.Journal)
	for i, night := range d.Journal {
		next := *night
		next.Mentions, next.Entries = change(night.texts(), night.Mentions), slices.Clone(night.Entries)
		for j, entry := range night.Entries {
			if mentions := change(entry.texts(), entry.Mentions); !slices.Equal(mentions, entry.Mentions) {
				next.Entries[j] = Clone(entry)
				next.Entries[j].Mentions = mentions
			}
		}
		if _, own := d.ownNights[night]; own {
			*night = next
		} else if !slices.Equal(next.Mentions, night.Mentions) || !slices.Equal(next.Entries, night.Entries) {
			d.Journal[i] = &next
		}
	}
}

// keepSecretNames comes before deleting cards. Once they are gone, nothing else would say that their names are secret.
func (d *Draft) keepSecretNames(gone map[rules.CardID]bool) {
	secret := map[Subject]bool{}
	for _, card := range d.Cards {
		if card.Secret && gone[card.ID] {
			secret[Subject{Card: card.ID}] = true
		}
	}
	if len(secret) == 0 {
		return
	}
	d.link(&d.Campaign, secret)
	d.rewriteMentions(func(_ []string, had []Mention) []Mention {
		mentions := slices.Clone(had)
		for i, m := range had {
			if secret[m.subject()] {
				mentions[i] = Mention{As: m.As, Secret: true}
			}
		}
		return mentions
	})
}

// repointJournal is repoint for the journal's mentions.
func repointJournal[ID ~string](d *Draft, from map[ID]bool, to ID) {
	d.rewriteMentions(func(_ []string, had []Mention) []Mention {
		if len(had) == 0 || !walk.Holds(&had, from) {
			return had
		}
		walk.Repoint(Own(&had), from, to)
		return lists.Distinct(had)
	})
}
