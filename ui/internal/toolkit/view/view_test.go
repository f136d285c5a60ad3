package view_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"towerlands/model"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/uitest"
	"towerlands/ui/internal/toolkit/view"
)

func show(t *testing.T, describe func() view.Node) *uitest.User {
	return uitest.Show(t, &model.Campaign{}, func(*desk.Desk) desk.Screen { return desk.ScreenFunc(describe) })
}

func drawn(u *uitest.User) []fyne.CanvasObject {
	return slices.Clone(test.WidgetRenderer(u.Window.Canvas().Content().(fyne.Widget)).Objects())
}

func TestAChangeReusesEveryObject(t *testing.T) {
	count := 0
	u := show(t, func() view.Node {
		return view.Col(view.Text(strconv.Itoa(count)), view.Row(view.Text("More")).OnPress("More", func() { count++ }))
	})
	before := drawn(u)
	u.Tap("More", "More")
	u.Sees("2 More")
	if !slices.Equal(before, drawn(u)) {
		t.Error("objects were rebuilt")
	}
}

func TestWrappedTextKeepsEveryLetterInsideItsWidth(t *testing.T) {
	const width = 120
	for _, text := range []string{
		"The last dry ground in the Marches, and the wardens who tax everyone for standing on it.",
		strings.Repeat("unbroken", 80), "two\n\nparagraphs", "Żółć " + strings.Repeat("é", 60) + " end",
	} {
		u := show(t, func() view.Node { return view.Row(view.Col(view.Text(text)).Width(width)) })
		if got, want := strings.Join(strings.Fields(u.Text()), ""), strings.Join(strings.Fields(text), ""); got != want {
			t.Errorf("shows %q", got)
		}
		for _, object := range drawn(u) {
			if line, is := object.(*canvas.Text); is && line.Position().X+line.MinSize().Width > width+1 {
				t.Errorf("%q is %v wide", line.Text, line.MinSize().Width)
			}
		}
	}
}

func TestTextThatIsCutShortSaysSo(t *testing.T) {
	u := show(t, func() view.Node {
		return view.Row(view.Col(view.Text(strings.Repeat("word ", 90) + "last").Lines(2)).Width(200))
	})
	u.Sees("…")
	u.SeesNo("last")
}

func TestTypingIsLeftAloneButOtherChangesShow(t *testing.T) {
	value := ""
	u := show(t, func() view.Node {
		return view.Col(view.Field("Name", value, func(text string) { value = strings.TrimSpace(text) }))
	})
	u.Fill("Name", "Old Wenna ")
	u.Do(func() {})
	if got := u.Field("Name").Text; got != "Old Wenna " || value != "Old Wenna" {
		t.Errorf("field %q, value %q", got, value)
	}
	u.Do(func() { value = "undone" })
	u.Keys("!")
	if value != "undone!" {
		t.Errorf("value %q", value)
	}
}

func TestCellsDescribeOnlyWhatIsInView(t *testing.T) {
	described, showing := 0, 0
	u := show(t, func() view.Node {
		described = 0
		return view.Cells(5000, fyne.NewSize(300, 100), 10, func(i int) view.Node {
			described++
			return view.Text(fmt.Sprintf("<%d>", i))
		}).Show(showing)
	})
	u.Do(func() { showing = 4999 })
	u.Sees("<4999>")
	u.SeesNo("<0>")
	if described > 50 {
		t.Errorf("%d cells were described", described)
	}
}

func TestTypingWithNothingInFocusGoesToTheFieldThatAskedForIt(t *testing.T) {
	typed, entered := "", ""
	u := show(t, func() view.Node {
		return view.Col(view.Field("Dice", typed, func(text string) { typed = text }).Focus("tray").OnSubmit(func() { entered = typed }))
	})
	for _, keys := range []string{"20 ", "4", "\n"} {
		u.Window.Canvas().Unfocus()
		u.Keys(keys)
	}
	if entered != "20 4" {
		t.Errorf("entered %q", entered)
	}
}

func TestASqueezedRowIsPlacedAsItWasMeasured(t *testing.T) {
	die := func(name string) view.Node { return view.Col().Width(40).Height(40).OnPress(name, func() {}) }
	for width := float32(100); width < 300; width += 5 {
		u := show(t, func() view.Node {
			row := view.Row(view.Wrap(die("first"), die("second")), view.Text("the highest die of them all").Lines(2))
			return view.Col(view.Col(row, die("below")).Width(width).Start()).Start()
		})
		top := func(name string) float32 {
			u.Focus(name)
			return u.Window.Canvas().Focused().(*view.Pressable).Position().Y
		}
		if top("first") < 0 || top("second")+40 > top("below") {
			t.Fatalf("at a width of %v the dice stand at %v and %v, and the next line at %v", width, top("first"), top("second"), top("below"))
		}
	}
}

func TestALogStaysAtItsEndWhenItsRoomShrinks(t *testing.T) {
	room := float32(300)
	u := show(t, func() view.Node {
		log := view.Col(view.Col().Height(900), view.Col().Height(20).OnPress("Last line", func() {}))
		return view.Col(view.Col(view.Scroll(log).Follow()).Height(room))
	})
	u.Focus("Last line")
	last := u.Window.Canvas().Focused().(*view.Pressable)
	u.Do(func() { room = 200 })
	if top := u.Fyne.Driver().AbsolutePositionForObject(last).Y; top > room {
		t.Errorf("the last line is at %v", top)
	}
}

func TestOnlyWhatIsScrolledIntoViewIsDrawn(t *testing.T) {
	u := show(t, func() view.Node {
		page := view.Col(view.Text("top"), view.Col().Height(900), view.Col(view.Text("foot")).OnPress("Foot", func() {}))
		return view.Col(view.Col(view.Scroll(page)).Height(300))
	})
	drawn := func() (texts string) {
		for _, object := range test.LaidOutObjects(u.Window.Canvas().Content()) {
			if text, is := object.(*canvas.Text); is {
				texts += text.Text
			}
		}
		return texts
	}
	before := drawn()
	u.Press(fyne.KeyTab)
	if after := drawn(); before != "top" || after != "foot" {
		t.Errorf("drawn: %q, and after Tab %q", before, after)
	}
}

// spy notes the objects whose window is asked for, which is what keeps Fyne from forgetting it.
type spy struct {
	fyne.App
	asked map[fyne.CanvasObject]bool
}

type spyDriver struct {
	fyne.Driver
	asked map[fyne.CanvasObject]bool
}

func (s spy) Driver() fyne.Driver { return spyDriver{s.App.Driver(), s.asked} }

func (d spyDriver) CanvasForObject(object fyne.CanvasObject) fyne.Canvas {
	d.asked[object] = true
	return d.Driver.CanvasForObject(object)
}

func TestFyneIsRemindedOfUntouchedFields(t *testing.T) {
	u := show(t, func() view.Node {
		return view.Scroll(view.Col(view.Field("Name", "", nil).Heading(28), view.Field("Notes", "", nil).Rows(3)))
	})
	asked := map[fyne.CanvasObject]bool{}
	fyne.SetCurrentApp(spy{u.Fyne, asked})
	defer fyne.SetCurrentApp(u.Fyne)
	for name, remind := range map[string]func(){"waiting": u.Stage.Remind, "an event": u.Stage.Refresh} {
		clear(asked)
		if remind(); !asked[u.Field("Name")] || !asked[u.Field("Notes")] {
			t.Errorf("after %s, Fyne may forget a field", name)
		}
	}
}

func TestScreensShareOneHeadingField(t *testing.T) {
	screen := "sheet"
	u := show(t, func() view.Node {
		return view.Keep(screen, view.Col(view.If(screen != "rules", view.Field("Name", "the "+screen, nil).Heading(28))))
	})
	first := u.Field("Name")
	u.Do(func() { screen = "rules" })
	u.SeesNo("the sheet")
	u.Do(func() { screen = "card" })
	if again := u.Field("Name"); again != first || again.Text != "the card" || again.Disabled() {
		t.Errorf("the field holds %q", again.Text)
	}
}

func TestAHeadingFieldKeepsTheFocusThroughAChangeOfSizeButNotOfScreen(t *testing.T) {
	screen, size := "sheet", float32(28)
	u := show(t, func() view.Node { return view.Keep(screen, view.Col(view.Field("Name", "", nil).Heading(size))) })
	u.Window.Canvas().Focus(u.Field("Name"))
	tall := u.Field("Name").MinSize().Height
	u.Do(func() { size = 20 })
	if field := u.Field("Name"); u.Window.Canvas().Focused() != field || field.MinSize().Height >= tall {
		t.Errorf("the field was %v high and is %v; %T has the focus", tall, field.MinSize().Height, u.Window.Canvas().Focused())
	}
	u.Do(func() { screen = "card" })
	if u.Window.Canvas().Focused() != nil {
		t.Error("the focus followed the field to another screen")
	}
}

func TestAFieldAtRestShowsMixedDirectionsInOrder(t *testing.T) {
	name := "שרה 3 לוי"
	u := show(t, func() view.Node {
		return view.Col(view.Field("Name", name, func(typed string) { name = typed }), view.Field("Player", "", nil))
	})
	covering := func() (texts []string) {
		for _, object := range drawn(u) {
			if text, is := object.(*canvas.Text); is {
				texts = append(texts, strings.ReplaceAll(text.Text, "\u200e", "|"))
			}
		}
		return texts
	}
	u.Window.Canvas().Focus(u.Field("Name"))
	u.Keys("ה")
	if got := covering(); got != nil || name != "שרה 3 לויה" {
		t.Errorf("while %q is typed, %q covers it", name, got)
	}
	u.Window.Canvas().Focus(u.Field("Player"))
	if got, want := covering(), []string{"|לויה| 3 |שרה|"}; !slices.Equal(got, want) {
		t.Errorf("from the left it shows %q, want %q", got, want)
	}
}

func TestEachTypedLineHasItsOwnDirection(t *testing.T) {
	u := show(t, func() view.Node { return view.Text("ליד הבית הישן בעיר.\nThe אבג Inn.") })
	if got, want := strings.ReplaceAll(u.Text(), "\u200e", ""), ".בעיר הישן הבית ליד The אבג Inn."; got != want {
		t.Errorf("from the left it shows %q, want %q", got, want)
	}
}
