package deck

import (
	"slices"
	"testing"

	"towerlands/model"
	"towerlands/model/exchange"
	"towerlands/rules/lists"
	"towerlands/ui/internal/toolkit/uitest"
)

func TestAFigureThatIsNotPrintedStillGoesToPlayersAndTheGMIsTold(t *testing.T) {
	u := uitest.Show(t, uitest.Sample(t, model.OldWorld), New)
	u.Tap("Deck Weapons", "View: Design", "Where Damage shows", "Not printed")
	u.Sees("Damage stays off the cards. Players still get it")
	weapon := u.Campaign().CardsIn(u.Campaign().Decks[0].ID)[0]
	sent := exchange.Setting(u.Campaign(), exchange.Options{}).Card(weapon.ID)
	if got, want := sent.Field("weapon-damage"), weapon.Field("weapon-damage"); got != want || want == "" {
		t.Errorf("a player's weapon does %q damage, and the GM's %q", got, want)
	}
}

func TestAFieldsMenuFollowsTheFieldWhenTheDeckChangesBehindIt(t *testing.T) {
	u := uitest.Show(t, uitest.Sample(t, model.OldWorld), New)
	fields := func() []model.Field { return u.Campaign().Decks[0].Fields }
	remove := func(field model.Field) {
		u.Do(func() {
			u.Edit("Delete", func(d *model.Draft) error { return d.RemoveField(u.Campaign().Decks[0].ID, field.ID) })
		})
	}
	was := fields()
	u.Tap("Deck Weapons", "View: Design", "More for "+was[2].Name)
	remove(was[0])
	u.Tap("Move it earlier")
	if got := lists.Map(fields()[:2], func(f model.Field) string { return f.Name }); !slices.Equal(got, []string{was[2].Name, was[1].Name}) {
		t.Errorf("moving %s earlier left the order %q", was[2].Name, got)
	}

	u.Tap("More for " + was[1].Name)
	remove(was[1])
	u.Tap("Move it earlier")
	u.Sees("“" + was[1].Name + "” is no longer in the deck")

	u.Tap("Where " + was[2].Name + " shows")
	remove(was[2])
	u.Tap("Not printed")
	u.Sees("“" + was[2].Name + "” is no longer in the deck")
}
