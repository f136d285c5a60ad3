package ui

import (
	"testing"

	"fyne.io/fyne/v2"

	"towerlands/model"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/look"
)

func atFirstSheet(t *testing.T, game model.Game, size fyne.Size) running {
	newHome(t)
	r := launch(t, "")
	r.choose(game.Title() + " sample")
	r.Window.Resize(size)
	r.Do(func() { r.Go(desk.Place{Section: desk.Characters, Character: r.Campaign().Characters[0].ID}) })
	return r
}

func TestASheetShowsMoreInAnAmpleWindow(t *testing.T) {
	more := map[model.Game]string{
		model.Towerlands: "The last dry ground", model.Glog: "The whip comes back", model.OldWorld: "Tollmaster Quandt", model.Timber: "Winter ends when it rings",
	}
	for game, text := range more {
		t.Run(game.String(), func(t *testing.T) {
			r := atFirstSheet(t, game, fyne.NewSize(1366, 768))
			r.SeesNo(text)
			r.Window.Resize(fyne.NewSize(1920, 1040))
			r.Sees(text)
			r.Fill("Notes", "written at the foot")
			if notes := r.Campaign().Characters[0].Notes; notes != "written at the foot" {
				t.Errorf("the notes are %q", notes)
			}
		})
	}
}

func TestTheConceptShowsWholeInACrampedWindow(t *testing.T) {
	for _, game := range model.Games() {
		t.Run(game.String(), func(t *testing.T) {
			r := atFirstSheet(t, game, fyne.NewSize(960, 540)) // 1920×1080 at 200%
			field := r.Field("Concept")
			if needs := fyne.MeasureText(field.Value(), look.Body, fyne.TextStyle{}).Width + 2*look.FieldInset; field.Size().Width < needs {
				t.Errorf("%q needs %v, and has %v", field.Value(), needs, field.Size().Width)
			}
		})
	}
}
