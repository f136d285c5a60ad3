package phone_test

import (
	"net/http"
	"strings"
	"testing"

	"towerlands/model"
	"towerlands/rules/timber"
	"towerlands/rules/towerlands"
	"towerlands/rules/towerlands/conflict"
	"towerlands/ui/internal/phone/phonetest"
)

func TestEachGamesPhoneUsesThatGamesWords(t *testing.T) {
	for game, tray := range map[string]string{"towerlands": "Conflict", "glog": "Casting", "oldworld": "Dice", "timber": "Scene"} {
		c := sample(t, game)
		p := phonetest.Open(t, c).Seat(c.Characters[0])
		says(t, p.Get("/cards"), http.StatusOK, "Sheet "+tray+" Cards Journal")
		offer := p.Get("/offer").Body
		for _, word := range []string{"Fetish", "offer-resources"} {
			if has := strings.Contains(offer, word); has != (game == "towerlands") {
				t.Errorf("%s: it is %v that the offer has %s", game, has, word)
			}
		}
		if has := strings.Contains(p.Get("/sheet").Body, "The GM can"); has != (game != "timber") {
			t.Errorf("%s: it is %v that the sheet speaks of a GM", game, has)
		}
	}
}

func TestAPlayerReadsABurdenBeforeTakingIt(t *testing.T) {
	_, maren, ilse := inConflict(t, conflict.SplitEvenly{}, conflict.Hold{Who: 1}, conflict.Hold{Who: 2}, conflict.Push{Who: 3, Dice: 1, Target: 1},
		conflict.LockAttacks{}, conflict.Push{Who: 1, Dice: 1}, conflict.Roll{Faces: []int{12, 3}}, conflict.Resolve{},
		conflict.Write{Text: "a split lip", Domain: towerlands.Social})
	says(t, maren.Get("/conflict"), http.StatusOK, "or forfeit? “a split lip” Social · strength 12")
	says(t, ilse.Get("/conflict"), http.StatusOK, "Over to Maren")
}

func TestATimberPlayerSeesTheDiceOfEachSide(t *testing.T) {
	c := sample(t, "timber")
	gm := phonetest.Open(t, c)
	gm.Edit(beginScene)
	gm.Edit(func(d *model.Draft) error {
		model.Own(&d.Timber).Scene.Conflicts = []timber.Conflict{{Text: "Ring the bell", Sides: []timber.Side{
			{Name: "For", Dice: []int{6, 2}, Claim: d.Timber.Players[0].ID}, {Name: "Against", Dice: []int{1}},
		}}}
		return nil
	})
	says(t, gm.Seat(c.Characters[0]).Get("/conflict"), http.StatusOK, "Ring the bell (For) · Bree’s claim 6 2 Result 8 Ring the bell (Against) 1 Result 1")
}

func TestAnUnfinishedCharacterIsToldWhatIsMissing(t *testing.T) {
	c := sample(t, "towerlands")
	blank, nameless := model.NewCharacter(model.Towerlands), c.Characters[0]
	c.Characters, nameless.Name, nameless.Towerlands.InPlay = append(c.Characters, blank), "", false
	gm := phonetest.Open(t, c)
	says(t, gm.Seat(blank).Post("/sheet", "do", "finish"), refused, "Not ready yet. "+model.NewIndex(c).Check(blank)[0].Message)
	if page := gm.Seat(blank).Get("/sheet?stage=3").Text(); !strings.Contains(page, "must add up to 25. A new character") {
		t.Errorf("the last step does not list what is missing: %s", page)
	}
	says(t, gm.Seat(nameless).Post("/sheet", "do", "finish"), refused, "needs a name")
}
