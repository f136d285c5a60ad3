package model

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"towerlands/rules"
	"towerlands/rules/towerlands"
)

func twoCardsAndAHero() *Campaign {
	hero := NewCharacter(Towerlands)
	hero.ID = "hero"
	hero.Towerlands.Connections = []towerlands.Connection{{ID: "c1", Card: "keep"}, {ID: "c2", Card: "wyrm"}}
	hero.Towerlands.Boons = []towerlands.Boon{
		{ID: "b1", Card: "keep", Domain: towerlands.Social}, {ID: "b2", Card: "wyrm", Domain: towerlands.Social},
		{ID: "b3", Card: "keep", Domain: towerlands.Mental}, {ID: "b4", Magical: true, Domain: towerlands.Mental},
	}
	return &Campaign{Cards: []*Card{{ID: "keep", Name: "Keep"}, {ID: "wyrm", Name: "Wyrm"}}, Characters: []*Character{hero}}
}

func nameCard(id rules.CardID, name string) func(*Draft) error {
	return func(d *Draft) error {
		card, err := d.EditCard(id)
		if err == nil {
			card.Name = name
		}
		return err
	}
}

func mustEdit(t *testing.T, d *Document, label, key string, change func(*Draft) error) {
	t.Helper()
	if err := d.Edit(label, key, change); err != nil {
		t.Fatal(err)
	}
}

func TestAnEditSharesWhatItDoesNotTouch(t *testing.T) {
	before := twoCardsAndAHero()
	d := NewDocument(before)
	mustEdit(t, d, "Rename", "", nameCard("keep", "Harrow"))
	after := d.Campaign()
	if before.Cards[0].Name != "Keep" || after.Cards[0].Name != "Harrow" {
		t.Errorf("before %q, after %q", before.Cards[0].Name, after.Cards[0].Name)
	}
	if before.Cards[1] != after.Cards[1] || before.Characters[0] != after.Characters[0] {
		t.Error("untouched parts were copied")
	}
}

func TestTypingInOneFieldIsOneNamedStep(t *testing.T) {
	d := NewDocument(twoCardsAndAHero())
	for _, name := range []string{"H", "Ha", "Har"} {
		mustEdit(t, d, "Rename the keep", "keep", nameCard("keep", name))
	}
	mustEdit(t, d, "Rename the wyrm", "wyrm", nameCard("wyrm", "Ash"))
	d.Undo()
	if d.UndoLabel() != "Rename the keep" || d.RedoLabel() != "Rename the wyrm" || d.Campaign().Cards[0].Name != "Har" {
		t.Errorf("undo %q, redo %q", d.UndoLabel(), d.RedoLabel())
	}
	d.Undo()
	if d.UndoLabel() != "" || d.Campaign().Cards[0].Name != "Keep" {
		t.Errorf("after two undos: %q, %q", d.UndoLabel(), d.Campaign().Cards[0].Name)
	}
	d.Redo()
	mustEdit(t, d, "Rename again", "keep", nameCard("keep", "Harr"))
	if d.Undo(); d.Campaign().Cards[0].Name != "Har" {
		t.Error("typing after a redo joined the redone step")
	}
}

func TestARefusedOrEmptyEditIsNoStep(t *testing.T) {
	before := twoCardsAndAHero()
	d := NewDocument(before)
	d.Listen(func(*Campaign) { t.Error("listeners were told of no change") })
	for name, change := range map[string]func(*Draft) error{
		"refused":  func(d *Draft) error { d.RemoveCard("keep"); return errors.New("no") },
		"too long": nameCard("keep", strings.Repeat("é", MaxLetters+1)),
		"gone":     nameCard("nothing", "x"),
	} {
		if d.Edit(name, "", change) == nil {
			t.Errorf("%s: no error", name)
		}
	}
	mustEdit(t, d, "Same", "", nameCard("keep", "Keep"))
	if d.Campaign() != before || d.UndoLabel() != "" || !reflect.DeepEqual(before, twoCardsAndAHero()) {
		t.Error("the campaign changed")
	}
}

func TestTextIsCleanedOnItsWayIn(t *testing.T) {
	d := NewDocument(twoCardsAndAHero())
	mustEdit(t, d, "Rename", "", nameCard("keep", "a\xff\r\nb"))
	if got := d.Campaign().Cards[0].Name; got != "a\uFFFD\nb" {
		t.Errorf("%q", got)
	}
}

func TestRemovingACardTakesItsConnectionsAndBoonsInOneStep(t *testing.T) {
	d := NewDocument(twoCardsAndAHero())
	if debtors := d.Index().Debtors("keep"); len(debtors) != 1 || debtors[0].Boons != 2 {
		t.Errorf("debtors %+v", debtors)
	}
	mustEdit(t, d, "Delete", "", func(d *Draft) error { d.RemoveCard("keep"); return nil })
	s := d.Campaign().Characters[0].Towerlands
	if len(s.Connections) != 1 || len(s.Boons) != 2 || s.Boons[0].ID != "b2" || len(d.Index().Debtors("keep")) != 0 {
		t.Errorf("%+v", s)
	}
	if d.Undo(); !reflect.DeepEqual(d.Campaign(), twoCardsAndAHero()) {
		t.Error("undo did not bring everything back")
	}
}

func TestADuplicateHasItsOwnIDsAndTheSameCards(t *testing.T) {
	hero := twoCardsAndAHero().Characters[0]
	twin := hero.Duplicate()
	if boon := twin.Towerlands.Boons[0]; twin.ID == hero.ID || boon.ID == "b1" || boon.Card != "keep" || hero.Towerlands.Boons[0].ID != "b1" {
		t.Errorf("twin %q with boon %+v", twin.ID, boon)
	}
}

func TestTypedResources(t *testing.T) {
	for typed, want := range map[string]Resource{
		"smouldering breath 3": {Name: "smouldering breath", Strength: 3},
		" beacons (5) ":        {Name: "beacons", Strength: 5},
		"the 6 parries 12":     {Name: "the 6 parries", Strength: 12},
		"the year 1066":        {Name: "the year 1066"},
		"7":                    {Name: "7"},
	} {
		if got := ParseResource(typed); got != want {
			t.Errorf("%q gave %+v", typed, got)
		}
	}
}

func TestTheIndexOfEachVersionAnswersAsAFreshOneDoes(t *testing.T) {
	d := NewDocument(twoCardsAndAHero())
	var indexes []*Index
	for _, change := range []func(*Draft) error{
		nameCard("keep", "Fort"),
		func(d *Draft) error { d.Cards = []*Card{d.Cards[1], d.Cards[0]}; return nil },
		func(d *Draft) error { d.AddCharacter(d.Characters[0].Duplicate()); return nil },
		func(d *Draft) error {
			who, err := d.EditCharacter("hero")
			who.Name = "Ann"
			return err
		},
		func(d *Draft) error { d.RemoveCard("wyrm"); d.AddCard(&Card{ID: "ford"}); return nil },
	} {
		d.Index().Ties("keep")
		mustEdit(t, d, "Edit", "", change)
		indexes = append(indexes, d.Index())
	}
	for step, x := range indexes {
		fresh := NewIndex(x.Campaign())
		for _, id := range []rules.CardID{"keep", "wyrm", "ford"} {
			if x.Card(id) != x.Campaign().Card(id) || !reflect.DeepEqual(x.Ties(id), fresh.Ties(id)) {
				t.Errorf("after edit %d, %s is %+v with ties %+v", step+1, id, x.Card(id), x.Ties(id))
			}
		}
	}
}

// BenchmarkIndexAfterAKeystroke types in a campaign of 1,500 cards and 60 characters, and asks what each screen asks.
func BenchmarkIndexAfterAKeystroke(b *testing.B) {
	c := twoCardsAndAHero()
	for len(c.Cards) < 1500 {
		c.Cards = append(c.Cards, NewCard("Card", Place))
	}
	for len(c.Characters) < 60 {
		who := NewCharacter(Towerlands)
		for i := range 10 {
			card := c.Cards[len(c.Characters)*7+i%7].ID
			who.Towerlands.Connections = append(who.Towerlands.Connections, towerlands.Connection{Card: card})
			who.Towerlands.Boons = append(who.Towerlands.Boons, towerlands.Boon{Card: card})
		}
		c.Characters = append(c.Characters, who)
	}
	run := func(name string, change func(*Draft) error, ask func(*Index)) {
		d := NewDocument(c)
		if err := d.Edit("Type", "", change); err != nil {
			b.Fatal(err)
		}
		versions := []*Campaign{c, d.Campaign()}
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				d.campaign = versions[i%2]
				ask(d.Index())
			}
		})
	}
	run("card", nameCard("keep", "K"), func(x *Index) { x.Ties("keep") })
	run("sheet", func(d *Draft) error {
		who, err := d.EditCharacter("hero")
		who.Name = "A"
		return err
	}, func(x *Index) { x.Card("keep") })
}
