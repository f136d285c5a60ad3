package deck

import (
	"testing"

	"towerlands/model"
	"towerlands/model/exchange"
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
