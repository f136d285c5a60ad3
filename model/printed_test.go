package model_test

import (
	"strings"
	"testing"

	"towerlands/model"
	"towerlands/model/codec"
	"towerlands/rules/towerlands"
)

const printedTable = `
[[card]]
id = "keep"
name = "Keep"
resources = [{ name = "walls", strength = 3 }]
[[card]]
id = "cult"
name = "Cult"
[[character]]
id = "maren"
name = "Maren"
[character.towerlands]
connections = [{ card = "keep" }]
`

// printedOnce returns a campaign that was printed for the players and for the GM, saved, and opened again.
func printedOnce(t *testing.T) *model.Document {
	t.Helper()
	c, _, err := codec.Decode([]byte(printedTable))
	if err != nil {
		t.Fatal(err)
	}
	doc := model.NewDocument(c)
	if cards, sheets := doc.Index().Unprinted(false); len(cards)+len(sheets) != 3 {
		t.Fatalf("%d things were never printed, want 3", len(cards)+len(sheets))
	}
	if err := doc.Edit("Print", "", func(d *model.Draft) error {
		d.MarkPrinted(doc.Index(), c.Cards, c.Characters, false)
		d.MarkPrinted(doc.Index(), c.Cards, c.Characters, true)
		return nil
	}); err != nil {
		t.Fatal(err)
	}
	file, err := codec.Encode(doc.Campaign())
	if err != nil {
		t.Fatal(err)
	}
	if c, _, err = codec.Decode(file); err != nil {
		t.Fatal(err)
	}
	return model.NewDocument(c)
}

func unprintedNames(x *model.Index, gm bool) string {
	var names []string
	cards, characters := x.Unprinted(gm)
	for _, card := range cards {
		names = append(names, string(card.ID))
	}
	for _, who := range characters {
		names = append(names, string(who.ID))
	}
	return strings.Join(names, " ")
}

func TestOnlyWhatWouldPrintDifferentlyCountsAsChanged(t *testing.T) {
	for name, test := range map[string]struct {
		change      func(keep *model.Card, maren *model.Character)
		players, gm string
	}{
		"nothing":    {func(*model.Card, *model.Character) {}, "", ""},
		"a strength": {func(keep *model.Card, _ *model.Character) { keep.Resources[0].Strength++ }, "keep", "keep"},
		"a new name": {func(keep *model.Card, _ *model.Character) { keep.Name = "Fort" }, "keep maren", "keep maren"},
		"an id":      {func(keep *model.Card, _ *model.Character) { keep.Resources[0].ID = "other" }, "", ""},
		"copies":     {func(keep *model.Card, _ *model.Character) { keep.Copies = 4 }, "", ""},
		"GM notes":   {func(keep *model.Card, _ *model.Character) { keep.GMNotes = "dead" }, "", "keep"},
		"retiring":   {func(_ *model.Card, maren *model.Character) { maren.Retired = true }, "", ""},
		"a boon puts a name on its card": {func(_ *model.Card, maren *model.Character) {
			maren.Towerlands.Boons = []towerlands.Boon{{Card: "keep", Domain: towerlands.Mental}}
		}, "keep maren", "keep maren"},
		"a secret": {func(_ *model.Card, maren *model.Character) {
			maren.Towerlands.Connections = append(maren.Towerlands.Connections, towerlands.Connection{Card: "cult", Secret: true})
		}, "", "cult maren"},
	} {
		c := model.Clone(printedOnce(t).Campaign())
		test.change(c.Cards[0], c.Characters[0])
		x := model.NewIndex(c)
		if players, gm := unprintedNames(x, false), unprintedNames(x, true); players != test.players || gm != test.gm {
			t.Errorf("%s changes %q for players and %q for the GM, want %q and %q", name, players, gm, test.players, test.gm)
		}
	}
}

func TestAnEditDuringPrintingStillCountsAndADeletedCardIsForgotten(t *testing.T) {
	doc := printedOnce(t)
	printed := doc.Index()
	if err := doc.Edit("Meanwhile", "", func(d *model.Draft) error {
		d.RemoveCard("cult")
		keep, err := d.EditCard("keep")
		keep.Description = "new"
		d.MarkPrinted(printed, printed.Campaign().Cards, nil, false)
		return err
	}); err != nil {
		t.Fatal(err)
	}
	if got, marks := unprintedNames(doc.Index(), false), doc.Campaign().Printed.Cards; got != "keep" || len(marks) != 1 {
		t.Errorf("unprinted %q, with marks %v", got, marks)
	}
}
