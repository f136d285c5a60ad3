package desk_test

import (
	"slices"
	"testing"

	"towerlands/model"
	"towerlands/ui/internal/desk"
	"towerlands/ui/internal/kit"
	"towerlands/ui/internal/uitest"
	"towerlands/ui/internal/view"
)

func TestANoticeAddsNothingThatTakesAClickOrTheFocus(t *testing.T) {
	u := uitest.Show(t, &model.Campaign{}, func(d *desk.Desk) desk.Screen {
		return desk.ScreenFunc(func() view.Node { return kit.Page(kit.Button("Go", func() { d.Notify("Gone.") })) })
	})
	u.Tap("Go")
	u.Sees("Gone.")
	if got := u.Buttons(); !slices.Equal(got, []string{"Go"}) {
		t.Errorf("buttons %q", got)
	}
}
