package deck

import (
	"reflect"
	"testing"

	"fyne.io/fyne/v2"

	"towerlands/model"
	"towerlands/ui/internal/toolkit/uitest"
)

func TestAnOlderCampaignIsSortedInOnePressAndItsFiguresAreTypedInTheGrid(t *testing.T) {
	sorted, c := uitest.Sample(t, model.OldWorld), uitest.Sample(t, model.OldWorld)
	c.Decks = nil
	for _, card := range c.Cards {
		card.Deck = ""
	}
	u := uitest.Show(t, c, New)
	u.Tap("Sort into decks", "Deck Setting")
	u.SeesNo("Sort into decks")
	u.Tap("Deck " + sorted.Decks[0].Title())
	if got := u.Campaign(); !reflect.DeepEqual(got.Decks, sorted.Decks) || !reflect.DeepEqual(got.Cards, sorted.Cards) {
		t.Fatal("the sorted campaign is not the sample")
	}
	u.Tap("View: Grid")
	u.Press(fyne.KeyTab, fyne.KeyTab, fyne.KeyTab)
	u.Keys("S+3")
	u.Press(fyne.KeyTab)
	u.Keys("far")
	u.Press(fyne.KeyTab)
	u.Sees("“far” is not Close, Short, Medium, Long or Extreme")
	clapper := u.Campaign().CardsIn(sorted.Decks[0].ID)[0]
	if w := clapper.OldWorld.Weapon; w.Damage != 3 || w.RangeText() != "Short" || clapper.Fields != nil {
		t.Errorf("got %+v", w)
	}
}
