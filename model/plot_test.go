package model_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/towerlands"
)

// plotTable has Ann and Bo, and the cards keep, fort, ford and wyrm.
func plotTable() *model.Document {
	c := &model.Campaign{}
	for _, name := range []string{"keep", "fort", "ford", "wyrm"} {
		c.Cards = append(c.Cards, &model.Card{ID: rules.CardID(name), Name: rules.Capital(name)})
	}
	for _, name := range []string{"ann", "bo"} {
		who := &model.Character{ID: rules.CharacterID(name), Name: rules.Capital(name), Towerlands: towerlands.NewSheet()}
		c.Characters = append(c.Characters, who)
	}
	c.Plot.Problems = []model.Problem{{
		ID: "flood", Kind: model.Dilemma, Text: "Which to save?",
		Characters: []rules.CharacterID{"ann", "bo"}, Cards: []rules.CardID{"keep", "fort", "ford"},
	}}
	return model.NewDocument(c)
}

// plotEdit makes an edit that must succeed and must leave the earlier version alone.
func plotEdit(t *testing.T, doc *model.Document, change func(*model.Draft) error) *model.Campaign {
	t.Helper()
	before := doc.Campaign()
	snapshot := model.Clone(before)
	if err := doc.Edit("test", "", change); err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(before, snapshot) {
		t.Fatal("the edit wrote to the version before it")
	}
	return doc.Campaign()
}

func TestAChoiceAwardsAConsequenceAndNotesWhoWasLetDown(t *testing.T) {
	doc := plotTable()
	c := plotEdit(t, doc, func(d *model.Draft) error { return d.Choose("flood", "ann", "fort") })
	if got := c.Character("ann").Towerlands.Consequences; len(got) != 1 || got[0].Change != 1 || got[0].For != "Chose Fort and let down Keep and Ford" {
		t.Errorf("ledger: %+v", got)
	}
	if got := c.Plot.Problems[0]; got.Settled || !slices.Equal(got.Choices[0].LetDown, []rules.CardID{"keep", "ford"}) {
		t.Errorf("with Bo still to choose: %+v", got)
	}
	if got := c.Journal[0].Entries[0]; got.Kind != model.ChoiceEntry || !strings.HasPrefix(got.Text, "Ann chose Fort") {
		t.Errorf("journal: %+v", got)
	}
	c = plotEdit(t, doc, func(d *model.Draft) error { return d.Choose("flood", "bo", "keep") })
	if !c.Plot.Problems[0].Settled {
		t.Error("the dilemma is open after everyone chose")
	}
}

func TestPlotEditsThatMakeNoSenseAreRefused(t *testing.T) {
	doc := plotTable()
	plotEdit(t, doc, func(d *model.Draft) error { return d.Choose("flood", "ann", "fort") })
	lonely := model.Problem{Kind: model.Dilemma, Text: "x", Characters: []rules.CharacterID{"ann"}, Cards: []rules.CardID{"keep"}}
	for want, change := range map[string]func(*model.Draft) error{
		"no choice left":        func(d *model.Draft) error { return d.Choose("flood", "ann", "keep") },
		"not part of":           func(d *model.Draft) error { return d.Choose("flood", "bo", "wyrm") },
		"no longer in the camp": func(d *model.Draft) error { return d.SettleProblem("gone", true) },
		"say what":              func(d *model.Draft) error { return d.PutProblem(model.Problem{Text: " "}) },
		"two cards to choose":   func(d *model.Draft) error { return d.PutProblem(lonely) },
		"a link needs two":      func(d *model.Draft) error { return d.LinkCards("keep", "keep", model.Allies) },
		"different cards to":    func(d *model.Draft) error { return d.MergeCards("keep", "keep") },
		"no longer in the deck": func(d *model.Draft) error { return d.GiveSecret("ann", "gone", "") },
		"no longer a secret":    func(d *model.Draft) error { return d.RevealSecret("ann", "gone") },
	} {
		if err := doc.Edit("test", "", change); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTwoCardsHaveAtMostOneLink(t *testing.T) {
	doc := plotTable()
	plotEdit(t, doc, func(d *model.Draft) error { return d.LinkCards("keep", "ford", model.Allies) })
	c := plotEdit(t, doc, func(d *model.Draft) error { return d.LinkCards("ford", "keep", model.Rivals) })
	if len(c.Plot.Links) != 1 || c.Plot.LinkBetween("keep", "ford") != model.Rivals {
		t.Errorf("relinked: %+v", c.Plot.Links)
	}
	if c = plotEdit(t, doc, func(d *model.Draft) error { return d.LinkCards("keep", "ford", model.NoLink) }); len(c.Plot.Links) != 0 {
		t.Errorf("parted: %+v", c.Plot.Links)
	}
}

func TestDeletingACardClearsItFromThePlot(t *testing.T) {
	doc := plotTable()
	plotEdit(t, doc, func(d *model.Draft) error {
		d.SetPins(model.Pin{Card: "keep", X: 1}, model.Pin{Character: "ann", X: 2}, model.Pin{Character: "ann", X: 3})
		d.ShowCard("keep", true)
		return d.LinkCards("ford", "keep", model.Rivals)
	})
	plot := plotEdit(t, doc, func(d *model.Draft) error { d.RemoveCard("keep"); return nil }).Plot
	if len(plot.Links)+len(plot.Shown) != 0 || len(plot.Pins) != 1 || plot.Pins[0].X != 3 || len(plot.Problems[0].Cards) != 2 {
		t.Errorf("%+v", plot)
	}
}

func TestASecretReachesTheJournalOnlyWhenRevealed(t *testing.T) {
	doc := plotTable()
	c := plotEdit(t, doc, func(d *model.Draft) error { return d.GiveSecret("ann", "wyrm", "its heir") })
	sheet := c.Character("ann").Towerlands
	if len(c.Journal) != 0 || sheet.ConnectedTo("wyrm") {
		t.Fatal("the secret is out")
	}
	c = plotEdit(t, doc, func(d *model.Draft) error { return d.RevealSecret("ann", sheet.Connections[0].ID) })
	if got := c.Journal[0].Entries[0].Text; got != "Ann's tie to Wyrm came to light: its heir." || !c.Character("ann").Towerlands.ConnectedTo("wyrm") {
		t.Errorf("revealed: %q", got)
	}
}

func TestMergingCardsKeepsBothAndJoinsWhatIsDoubled(t *testing.T) {
	doc := plotTable()
	c := doc.Campaign()
	*c.Card("keep") = model.Card{ID: "keep", Name: "Keep", Description: "Dry.", Resources: []model.Resource{{ID: "a", Name: "walls", Strength: 3}}}
	*c.Card("fort") = model.Card{ID: "fort", Name: "Fort", Icon: "castle", Description: "Tall.", GMNotes: "Empty.",
		Resources: []model.Resource{{ID: "b", Name: "Walls", Strength: 5}, {ID: "a", Name: "well", Strength: 2}}}
	ann := c.Character("ann").Towerlands
	ann.Connections = []towerlands.Connection{{Card: "keep", How: "sworn"}, {Card: "fort", How: "born there"}, {Card: "fort", How: "heir", Secret: true}}
	ann.Boons = []towerlands.Boon{{Card: "fort"}}
	c.Plot.Shown = []rules.CardID{"fort"}
	c.Plot.Pins = []model.Pin{{Card: "fort", X: 1}, {Card: "keep", X: 2}}
	c.Plot.Links = []model.Link{
		{Kind: model.Allies, Card: "keep", With: "fort"},
		{Kind: model.Allies, Card: "ford", With: "fort"},
		{Kind: model.Rivals, Card: "keep", With: "ford"},
		{Kind: model.Rivals, Card: "fort", With: "wyrm"},
	}

	c = plotEdit(t, doc, func(d *model.Draft) error { return d.MergeCards("keep", "fort") })
	card := c.Card("keep")
	if c.Card("fort") != nil || card.Description != "Dry.\n\nTall." || card.GMNotes != "Empty.\n\nAlso called Fort." || card.Icon != "castle" {
		t.Errorf("card: %+v", card)
	}
	if r := card.Resources; len(r) != 2 || r[0].Strength != 5 || r[1].Name != "well" || r[0].ID == r[1].ID {
		t.Errorf("resources: %+v", r)
	}
	ann = c.Character("ann").Towerlands
	want := []towerlands.Connection{{Card: "keep", How: "sworn; born there"}, {Card: "keep", How: "heir", Secret: true}}
	if !slices.Equal(ann.Connections, want) || ann.Boons[0].Card != "keep" {
		t.Errorf("sheet: %+v", ann)
	}
	plot := c.Plot
	if len(plot.Links) != 2 || plot.LinkBetween("keep", "ford") != model.Rivals || plot.LinkBetween("keep", "wyrm") != model.Rivals {
		t.Errorf("links: %+v", plot.Links)
	}
	if len(plot.Pins) != 1 || plot.Pins[0].X != 2 || len(plot.Shown) != 0 || len(plot.Problems[0].Cards) != 2 {
		t.Errorf("plot: %+v", plot)
	}
}
