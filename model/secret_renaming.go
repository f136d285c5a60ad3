package model

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"towerlands/rules/lists"
	"towerlands/rules/towerlands/conflict"
)

// followSecretNames rewrites the trays when a secret card or its resource is renamed, since only the
// names of today are kept from players. The undo step began with began, and this edit with from.
//
// A name is typed a letter at a time, and half of one may be a common word. So each
// keystroke rewrites what the trays said when the step began, and not what the last one left.
func (d *Draft) followSecretNames(began, from *Campaign) {
	last, next := from.secretsRenamedSince(began), d.secretsRenamedSince(began)
	if len(last)+len(next) == 0 {
		return
	}
	first := *began
	original := first.ownTrayTexts()
	for i, text := range d.ownTrayTexts() {
		if i < len(original) && last.retell(*original[i]) == *text {
			*text = *original[i]
		}
		*text = next.retell(*text)
	}
}

// renaming gives the words that take the place of each name. The names are in small letters, and one with no words stays as it is.
type renaming map[string]string

func (r renaming) retell(text string) string {
	return veil(slices.Collect(maps.Keys(r))).replace(text, func(written string) string {
		if now := r[folded(written)]; now != "" {
			return now
		}
		return written
	})
}

func (c *Campaign) secretsRenamedSince(began *Campaign) renaming {
	renamed := c.secretNameChanges(began)
	if len(renamed) == 0 {
		return nil
	}
	known := namesOf(lists.Filter(c.Cards, func(card *Card) bool { return !card.Secret }), c.Characters)
	for old, now := range renamed {
		if known[old] {
			delete(renamed, old)
		} else if now == "" || known[folded(now)] { // neither would be veiled
			renamed[old] = unknownName
		}
	}
	// A card's name that holds an old one, as “Queen Below” holds “Queen”, is left whole.
	old := slices.Collect(maps.Keys(renamed))
	for _, card := range c.Cards {
		if name := folded(card.Name); slices.ContainsFunc(old, func(part string) bool { return strings.Contains(name, part) }) {
			renamed[name] = ""
		}
	}
	return renamed
}

// secretNameChanges has the secret cards' own names, and the resources of those in the conflict. It gives no words for one that is gone.
func (c *Campaign) secretNameChanges(began *Campaign) renaming {
	changes, index := renaming{}, sync.OnceValue(func() *Index { return NewIndex(c) })
	note := func(old, now string) {
		if folded(old) != "" && folded(old) != folded(now) {
			changes[folded(old)] = strings.TrimSpace(now)
		}
	}
	for i, was := range began.Cards {
		if !was.Secret || i < len(c.Cards) && c.Cards[i] == was {
			continue
		}
		card := index().Card(was.ID)
		if card == nil {
			continue
		}
		note(was.Name, card.Name)
		if state := c.Towerlands.Conflict; state != nil && slices.ContainsFunc(state.Participants, func(p conflict.Participant) bool { return p.Card == card.ID }) {
			for _, old := range was.Resources {
				note(old.Name, lists.First(card.Resources, func(r Resource) bool { return r.ID == old.ID || SameName(r.Name, old.Name) }).Name)
			}
		}
	}
	return changes
}
