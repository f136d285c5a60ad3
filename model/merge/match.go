package merge

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"towerlands/model"
	"towerlands/model/internal/names"
	"towerlands/model/internal/secret"
	"towerlands/model/merge/internal/ancestor"
	"towerlands/rules"
)

// ask records the question whether two things are one, and returns its answer.
func (im *importer) ask(name ancestor.Unit, question Change) bool {
	question.Kind, question.Key = Match, string(name)+"?"
	if answer, answered := im.answers[question.Key]; answered {
		question.Taken = answer
	}
	im.matches = append(im.matches, question)
	return question.Taken
}

// matchCards pairs their cards with ours of the same name, where two people invented the same.
func (im *importer) matchCards() []idPair[rules.CardID] {
	ours, theirs, hidden := model.NewIndex(im.ours), model.NewIndex(im.File), secret.Hidden(im.ours)
	named := map[string][]*model.Card{}
	for _, card := range im.ours.Cards {
		if name := names.Key(card.Name); name != "" && theirs.Card(card.ID) == nil {
			named[name] = append(named[name], card)
		}
	}
	var pairs []idPair[rules.CardID]
	for _, card := range im.File.Cards {
		if id := rules.CardID(im.remembered(ancestor.InCards, string(card.ID))); id != "" && theirs.Card(id) == nil {
			pairs = append(pairs, idPair[rules.CardID]{card.ID, id})
			continue
		}
		if twin := ours.Card(card.ID); twin != nil {
			// A card typed by hand gets its id from its name, which may be that of a secret one.
			guessed := hidden[card.ID] && !im.Arrival.Private && im.Base[ancestor.CardUnit(card.ID)] == nil
			if guessed && !im.ask(ancestor.CardUnit(card.ID), twinQuestion(twin, card, true)) {
				pairs = append(pairs, idPair[rules.CardID]{card.ID, anotherID(im, card.ID)})
			}
			continue
		}
		name := names.Key(card.Name)
		if len(named[name]) == 0 {
			continue
		}
		i := max(0, slices.IndexFunc(named[name], func(twin *model.Card) bool { return twin.Kind == card.Kind }))
		if twin := named[name][i]; im.ask(ancestor.CardUnit(card.ID), twinQuestion(twin, card, hidden[twin.ID])) {
			named[name] = slices.Delete(named[name], i, i+1)
			pairs = append(pairs, idPair[rules.CardID]{card.ID, twin.ID})
		}
	}
	return pairs
}

// anotherID gives a new id to something of theirs that shares one with a different thing of ours.
// The same file always gives the same id.
func anotherID[ID ~string](im *importer, id ID) ID {
	sum := sha256.Sum256([]byte(string(id) + im.Arrival.Versions[0]))
	return ID(hex.EncodeToString(sum[:5]))
}

func twinQuestion(ours, theirs *model.Card, hidden bool) Change {
	question := Change{Subject: ours.Title(), Ours: "Two separate cards", Theirs: "One card"}
	switch {
	case hidden:
		question.Text = "A secret card here has the same name, and joining them would show it to this player."
	case ours.Kind != "" && theirs.Kind != "" && ours.Kind != theirs.Kind:
		question.Text = "The file has a card of this name too, but its kind is " + string(theirs.Kind) +
			", not " + string(ours.Kind) + "."
	default:
		question.Text, question.Taken = "The file has a card of this name too.", true
	}
	return question
}

// matchCharacters finds the characters whose id must change: two players may have made different
// characters from one export, or one character may have arrived under two ids.
func (im *importer) matchCharacters() []idPair[rules.CharacterID] {
	var pairs []idPair[rules.CharacterID]
	for _, who := range im.File.Characters {
		id := rules.CharacterID(im.remembered(ancestor.InCharacters, string(who.ID)))
		if id == "" {
			id = im.idFor(who)
		}
		claimed := slices.ContainsFunc(pairs, func(p idPair[rules.CharacterID]) bool { return p.ours == id })
		if id != who.ID && !claimed && im.File.Character(id) == nil {
			pairs = append(pairs, idPair[rules.CharacterID]{who.ID, id})
		}
	}
	return pairs
}

func (im *importer) idFor(who *model.Character) rules.CharacterID {
	question := Change{Subject: who.Title(), Ours: "Two separate characters", Theirs: "One character"}
	if ours := im.ours.Character(who.ID); ours != nil {
		if ours.Game() == who.Game() {
			question.Text = "This character" + playedBy(who) + " and " + ours.Title() + playedBy(ours) + " began as one."
			if !im.seemsAnother(ours, who) || im.ask(ancestor.CharacterUnit(who.ID), question) {
				return who.ID
			}
		}
		// The base is that of the character that it was made from. Kept, it would say that we had deleted this one.
		delete(im.Base, ancestor.CharacterUnit(who.ID))
		return anotherID(im, who.ID)
	}
	for _, ours := range im.ours.Characters {
		if im.File.Character(ours.ID) != nil || ours.Game() != who.Game() || ancestor.OtherPlayer(ours.Player, who.Player) {
			continue
		}
		// Renaming a typed character changes its derived id.
		retyped := len(im.File.Characters) == 1 && im.Earlier != nil && ancestor.Holds(*im.Earlier, ours.ID)
		if retyped || who.Name != "" && model.SameName(ours.Name, who.Name) {
			question.Text = "This may be " + ours.Title() + playedBy(ours) + ", who is here already."
			if question.Taken = ancestor.SamePlayer(ours.Player, who.Player); im.ask(ancestor.CharacterUnit(who.ID), question) {
				return ours.ID
			}
			break
		}
	}
	return who.ID
}

func playedBy(who *model.Character) string {
	if who.Player == "" {
		return ""
	}
	return " (" + who.Player + "'s)"
}

// seemsAnother reports whether two characters with one id belong to two players.
func (im *importer) seemsAnother(ours, theirs *model.Character) bool {
	renamed, replayed := !model.SameName(ours.Name, theirs.Name), ancestor.OtherPlayer(ours.Player, theirs.Player)
	base := im.Base[ancestor.CharacterUnit(theirs.ID)]
	switch {
	case im.Earlier != nil && ancestor.Holds(*im.Earlier, ours.ID), !renamed && model.SameName(ours.Player, theirs.Player):
		return false
	case base == nil:
		return replayed || renamed && !ancestor.SamePlayer(ours.Player, theirs.Player)
	case im.Untouched:
		return replayed
	}
	newName, newPlayer := !base.Was("/name", theirs.Name), !base.Was("/player", theirs.Player)
	if replayed && newPlayer && (!base.Was("/player", ours.Player) || newName && base.Has("/player")) {
		return true
	}
	// Has another player's file already made this character theirs?
	return slices.ContainsFunc(im.ours.Base.Receipts, func(r model.Receipt) bool {
		return slices.ContainsFunc(r.Senders, func(s model.Sender) bool {
			claims := ancestor.IDHere(r, s) == ours.ID && s.Name == ours.Name && s.Player == ours.Player &&
				(!base.Was("/name", s.Name) || !base.Was("/player", s.Player))
			return claims && (newName || newPlayer || replayed && r.File == im.Arrival.File)
		})
	})
}

// matchDecks pairs their decks with ours of the same name, and with those that they were paired with before.
func (im *importer) matchDecks() []idPair[model.DeckID] {
	pairs := slices.DeleteFunc(namesakeDecks(im.ours, im.File), func(p idPair[model.DeckID]) bool {
		return im.remembered(ancestor.InDecks, string(p.theirs)) != ""
	})
	for _, deck := range im.File.Decks {
		if id := model.DeckID(im.remembered(ancestor.InDecks, string(deck.ID))); id != "" && im.File.Deck(id) == nil {
			pairs = append(pairs, idPair[model.DeckID]{deck.ID, id})
		}
	}
	return pairs
}
