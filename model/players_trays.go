package model

import (
	"regexp"
	"slices"
	"strings"

	"towerlands/model/internal/walk"
	"towerlands/rules/glog"
	"towerlands/rules/oldworld"
	"towerlands/rules/towerlands/conflict"
)

// unknownName stands in for the name of whatever players do not know yet.
const unknownName = "???"

// veilTrays takes from the trays of a players' view what they know of secret
// cards and hidden foes. A tray copies names into its own story as it is played.
func (c *Campaign) veilTrays(whole *Campaign, hidden []*Card) {
	if state := c.Towerlands.Conflict; state != nil && state.Phase == conflict.Gathering {
		c.Towerlands.Conflict = nil // the GM may be laying an ambush
	}
	var foes veil
	if c.OldWorld.Combat != nil {
		foes = hideFoes(Own(&c.OldWorld))
	}
	c.strikeFromTrays(whole, hidden, foes)
}

// forgetDeletedSecrets strikes the secret cards that an edit deleted from the
// trays, since nothing would be left to say that their names are secret.
func (d *Draft) forgetDeletedSecrets(from *Campaign) {
	if len(d.Cards) >= len(from.Cards) {
		return
	}
	if secret := from.SecretCards(); len(secret) > 0 {
		left := NewIndex(&d.Campaign)
		d.strikeFromTrays(from, slices.DeleteFunc(secret, func(card *Card) bool { return left.Card(card.ID) != nil }), nil)
	}
}

// strikeFromTrays veils some names, and those of some of whole's cards that c lacks.
func (c *Campaign) strikeFromTrays(whole *Campaign, hidden []*Card, names veil) {
	if len(hidden)+len(names) == 0 {
		return
	}
	names = slices.Concat(names, c.secretNames(hidden), secretFighters(whole.Towerlands.Conflict, hidden))
	if cast := c.Glog.Cast; cast != nil && (cast.Magic.Name == unknownName || names.covers(cast.Magic.Name) || ofSecretSchool(whole, cast, hidden)) {
		c.Glog.Cast = nil // it holds a copy of the spell, and of the school's Mishaps
	}
	for _, text := range c.ownTrayTexts() {
		names.draw(text)
	}
}

// ownTrayTexts replaces the trays with private copies, and returns every text in them for writing.
func (c *Campaign) ownTrayTexts() (texts []*string) {
	add := func(text *string) { texts = append(texts, text) }
	walk.Each(Own(&c.Towerlands), add)
	walk.Each(Own(&c.Glog), add)
	walk.Each(Own(&c.OldWorld), add)
	walk.Each(Own(&c.Timber), add)
	return texts
}

// secretNames leaves out a name that something in the view bears too: to veil it would point at the secret.
func (c *Campaign) secretNames(hidden []*Card) veil {
	known := namesOf(c.Cards, c.Characters)
	var names veil
	for _, card := range hidden {
		if !known[folded(card.Name)] {
			names = append(names, folded(card.Name))
		}
	}
	return names
}

// namesOf returns the names in small letters.
func namesOf(cards []*Card, characters []*Character) map[string]bool {
	known := map[string]bool{}
	for _, card := range cards {
		known[folded(card.Name)] = true
	}
	for _, who := range characters {
		known[folded(who.Name)] = true
	}
	return known
}

// secretFighters returns what a conflict's story calls the secret cards in it, and their resources.
func secretFighters(state *conflict.State, hidden []*Card) (names veil) {
	if state == nil {
		return nil
	}
	for _, p := range state.Participants {
		if i := slices.IndexFunc(hidden, func(card *Card) bool { return card.ID == p.Card }); i >= 0 {
			names = append(names, folded(p.Name))
			for _, resource := range hidden[i].Resources {
				names = append(names, folded(resource.Name))
			}
		}
	}
	return names
}

func ofSecretSchool(c *Campaign, cast *glog.Cast, hidden []*Card) bool {
	who := c.Character(cast.Caster)
	return who != nil && who.Glog != nil && slices.Contains(hidden, c.Card(who.Glog.School))
}

// hideFoes takes hidden foes off the table, with their rolls, and returns their
// names. Of the other extras it leaves what shows: their hurts, and not their profiles.
func hideFoes(t *oldworld.Table) (names veil) {
	unseen := map[oldworld.Who]bool{}
	var seen []oldworld.Fighter
	for _, f := range t.Combat.Fighters {
		if f.Extra != nil && f.Hidden && f.Camp != oldworld.Players {
			unseen[oldworld.Who{Extra: f.ID}], names = true, append(names, folded(f.Extra.Name))
			continue
		}
		if f.Extra != nil {
			f.Extra.Sheet = oldworld.Sheet{Conditions: f.Extra.Sheet.Conditions, Wounds: f.Extra.Sheet.Wounds}
		}
		seen = append(seen, f)
	}
	t.Combat.Fighters = seen
	if r := t.Roll; r != nil && (unseen[r.Test.Who] || unseen[r.Test.Target] || unseen[r.Own.Who] || r.Against != nil && unseen[r.Against.Who]) {
		t.Roll = nil
	}
	t.Questions = slices.DeleteFunc(t.Questions, func(q oldworld.Question) bool { return unseen[q.Who] })
	t.Help = slices.DeleteFunc(t.Help, func(h oldworld.Help) bool { return unseen[h.For] })
	t.Log = slices.DeleteFunc(t.Log, names.covers)
	return names
}

// veil is names, in small letters, that players must not read.
type veil []string

func folded(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

func (v veil) covers(text string) bool {
	veiled := text
	v.draw(&veiled)
	return veiled != text
}

// draw hides the names in a text.
func (v veil) draw(text *string) {
	*text = v.replace(*text, func(string) string { return unknownName })
}

// replace changes the names wherever they stand in a text as whole words.
func (v veil) replace(text string, with func(written string) string) string {
	lower := strings.ToLower(text)
	var found []string
	for _, name := range v {
		if name != "" && strings.Contains(lower, name) {
			found = append(found, regexp.QuoteMeta(name))
		}
	}
	if found == nil {
		return text
	}
	// The longest goes first, or "Queen" would leave "??? Below".
	slices.SortFunc(found, func(a, b string) int { return len(b) - len(a) })
	whole := regexp.MustCompile(`(?i)(?:^|[^\pL\pN])(` + strings.Join(found, "|") + `)(?:$|[^\pL\pN])`)
	var told strings.Builder
	for at := whole.FindStringSubmatchIndex(text); at != nil; at = whole.FindStringSubmatchIndex(text) {
		start, end := at[2], at[3]
		told.WriteString(text[:start] + with(text[start:end]))
		text = text[end:]
	}
	return told.String() + text
}
