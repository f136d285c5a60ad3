package deck

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/dice"
	"towerlands/ui/internal/toolkit/uitest"
	"towerlands/ui/internal/toolkit/view"
)

func TestADeckBeginsFromTheGalleryAndIsRedesigned(t *testing.T) {
	u := sampleDeck(t)
	u.Tap("New deck", "Design: Creatures", "Make the deck", "View: Design", "Layout: Picture", "Frame: None", "Type: Carved", "Back: Text")
	u.Tap("Size", "Tarot", "Where Health shows", "Not printed", "Colour by", "By Type", "The deck's colour")
	u.Fill("Colour", "#123\n")
	u.Point("Field Threat", view.Pointer{Gesture: view.Drop, Moved: fyne.NewPos(0, 31)})
	deck := u.Campaign().DeckNamed("Creatures")
	if deck.Layout != model.PictureLayout || deck.Frame != model.NoFrame || deck.Font != model.CarvedFont || deck.Back != model.TextBack ||
		deck.Size != model.TarotSize || deck.Colour != "#112233" || deck.ColourBy != deck.FieldNamed("Type").ID ||
		deck.FieldNamed("Health").Show != model.ShowHidden || deck.Fields[1].Name != "Threat" {
		t.Errorf("%+v", deck)
	}
	u.Tap("More for this deck", "Delete the deck…", "Delete the deck")
	u.Sees("Setting 16")
}

func TestTheDesignSaysWhichCardsRunOnAndWhatWouldFitThem(t *testing.T) {
	c := spells(t, "Fog,1,Marsh", "Lullaby,3,Song")
	c.Cards[1].Description = strings.Repeat("The drowned lie still while you sing. ", 26)
	u := uitest.Show(t, c, New)
	u.Tap("View: Design")
	u.Sees("1 card runs on", " cards, all 2 fit.")
	u.Tap("Show them")
	u.Sees("1 of 2 cards", "Lullaby")
	u.Tap("View: Design", "Use ")
	u.Sees("Every card fits.")
}

func TestACardOfAnotherDeckShowsNothingOfTowerlandsAndIsTypedStraightThrough(t *testing.T) {
	u := uitest.Show(t, spells(t), New)
	u.Tap("New card")
	u.Keys("Fog\n2\nMarsh\nIt ")
	u.Tap("Bold")
	u.Keys("comes")
	holds(t, u, "Fog,2,Marsh,It **comes**")
	u.SeesNo("RESOURCES", "Faction", "GM", "OWED BY", "ALLIES", "Setting")
}

func TestAfterANameInTheSettingTypingGoesToTheDescription(t *testing.T) {
	u := uitest.Show(t, &model.Campaign{Cards: []*model.Card{{ID: "a", Name: "Imp", Kind: "creature"}}}, New)
	u.Tap("New card")
	u.Keys("Abbey\nIt has bells.")
	u.Tap("Creature")
	if card := named(u, "Abbey"); card.Description != "It has bells." || card.Kind != "creature" || len(u.Campaign().Cards) != 2 {
		t.Errorf("%+v among %d cards", card, len(u.Campaign().Cards))
	}
}

func TestDealingGoesThroughEveryCopyOnceAndThenShufflesTheDiscards(t *testing.T) {
	c := spells(t, "Fog,1,Marsh", "Bell,2,Song", "Eel,3,Marsh")
	c.Cards[0].Copies, c.Cards[2].Skip = 3, true
	u := uitest.Show(t, c, New)
	u.Tap("View: Deal", "Draw", "Draw", "Draw", "Draw face down", "Draw", "Turn over card 4")
	var drawn []string
	for _, button := range u.Buttons() {
		if name, is := strings.CutPrefix(button, "Open "); is {
			drawn = append(drawn, name)
		}
	}
	if slices.Sort(drawn); !slices.Equal(drawn, []string{"Bell", "Fog", "Fog", "Fog"}) {
		t.Errorf("drew %q", drawn)
	}
	u.Tap("Discard Bell", "Discard Fog", "Shuffle the discards and draw")
	u.Sees("1 TO DRAW", "0 DISCARDED")
	u.Do(func() { u.Edit("Delete", func(d *model.Draft) error { d.RemoveCard(c.Cards[0].ID); return nil }) })
	u.Tap("Gather and shuffle")
	u.Sees("1 TO DRAW")
}

func TestEveryOrderOfAShuffleIsAsLikely(t *testing.T) {
	cards, roll := spells(t, "a,,", "b,,", "c,,").Cards, dice.Seeded(1, 0)
	orders := map[[3]rules.CardID]int{}
	for range 6000 {
		var d deal
		d.stock(cards, roll)
		orders[[3]rules.CardID(d.pile)]++
	}
	for _, count := range orders {
		if len(orders) != 6 || count < 900 || count > 1100 {
			t.Fatalf("of 6000 shuffles: %v", orders)
		}
	}
}

func TestTheSamplesCaptionsAreWholeWithTheLargestText(t *testing.T) {
	c := spells(t, "Fog,1,Marsh", "Lullaby,3,Song", "Mud,2,Marsh")
	c.Cards[0].Description, c.Cards[1].Description = "It comes.", strings.Repeat("The drowned lie still. ", 8)
	u := uitest.Show(t, c, New)
	u.Window.Resize(fyne.NewSize(876, 514)) // 1920×1080 at 200%, less the rail and the menus
	u.Tap("View: Design")
	for _, size := range []string{"Tarot", "A7", "Poker"} {
		u.Tap("Size", size)
		u.Sees("SELECTED", "SHORTEST", "LONGEST TO FIT")
	}
}

func TestAFewFieldsShareTheWholeWidthOfTheEditor(t *testing.T) {
	u := uitest.Show(t, spells(t), New)
	u.Tap("New card")
	fields, text := u.Field("Level").Size().Width+u.Field("School").Size().Width, u.Field("Description").Size().Width
	if fields < text-10 {
		t.Errorf("two fields take %v of %v", fields, text)
	}
}
