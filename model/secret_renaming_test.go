package model_test

import (
	"testing"

	"towerlands/model"
)

const queenInConflict = `
[[card]]
id = "queen"
name = "Queen"
secret = true
resources = [{ id = "fangs", name = "long fangs", strength = 4 }]
[[card]]
id = "below"
name = "Queen Below"
secret = true
[[character]]
id = "tam"
name = "Tam"
[towerlands.conflict]
phase = "over"
participants = [{ name = "Tam", character = "tam" }, { name = "Queen", card = "queen", side = 1 }]
story = [{ text = "The tide rose. Queen hit Tam with long fangs, for the Queen Below." }]
`

// storyReads checks the GM's story, and that the players' stays as it was.
func storyReads(t *testing.T, doc *model.Document, forGM string) {
	t.Helper()
	const forPlayers = "The tide rose. ??? hit Tam with ???, for the ???."
	if got := doc.Campaign().Towerlands.Conflict.Story[0].Text; got != forGM {
		t.Errorf("the GM reads %q, want %q", got, forGM)
	}
	if got := doc.Campaign().ForPlayers().Towerlands.Conflict.Story[0].Text; got != forPlayers {
		t.Errorf("the players read %q, want %q", got, forPlayers)
	}
}

func editQueen(t *testing.T, doc *model.Document, mergeKey string, edit func(*model.Card)) {
	t.Helper()
	err := doc.Edit("Edit", mergeKey, func(d *model.Draft) error {
		card, err := d.EditCard("queen")
		if err == nil {
			edit(card)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheStoryFollowsASecretNameAsItIsTyped(t *testing.T) {
	doc := opened(t, queenInConflict)
	for _, typed := range []string{"Quee", "", "T", "Tam", "The", "The Witch"} {
		editQueen(t, doc, "name", func(card *model.Card) { card.Name = typed })
	}
	storyReads(t, doc, "The tide rose. The Witch hit Tam with long fangs, for the Queen Below.")
	doc.Undo()
	storyReads(t, doc, "The tide rose. Queen hit Tam with long fangs, for the Queen Below.")
}

func TestASecretNameThatIsTypedAgainLeavesTheStoryAsItWas(t *testing.T) {
	doc := opened(t, queenInConflict)
	for _, typed := range []string{"", "Queen"} {
		editQueen(t, doc, "name", func(card *model.Card) { card.Name = typed })
	}
	storyReads(t, doc, "The tide rose. Queen hit Tam with long fangs, for the Queen Below.")
}

func TestTheStoryFollowsASecretCardsResources(t *testing.T) {
	doc := opened(t, queenInConflict)
	editQueen(t, doc, "", func(card *model.Card) { card.Resources[0].Name = "claws" })
	storyReads(t, doc, "The tide rose. Queen hit Tam with claws, for the Queen Below.")
	editQueen(t, doc, "", func(card *model.Card) { card.Resources = nil })
	storyReads(t, doc, "The tide rose. Queen hit Tam with ???, for the Queen Below.")
}
