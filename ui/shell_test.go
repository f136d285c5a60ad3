package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"towerlands/model"
	"towerlands/model/store"
	"towerlands/rules/towerlands"
	"towerlands/ui/internal/session"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/uitest"
)

// newHome gives the app a home folder of its own, and returns where new campaigns go.
func newHome(t testing.TB) (campaigns string) {
	home := t.TempDir()
	for name, path := range map[string]string{"HOME": "", "USERPROFILE": "", "XDG_CONFIG_HOME": "settings", "AppData": "settings", "XDG_DOCUMENTS_DIR": "Documents"} {
		t.Setenv(name, filepath.Join(home, path))
	}
	t.Setenv("TOWERLANDS_LISTEN", "127.0.0.1:0") // a stray click may invite the table
	if err := os.Mkdir(filepath.Join(home, "Documents"), 0o700); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(home, "Documents", "Towerlands")
}

// running is the whole app, in a test's window.
type running struct {
	*uitest.User
	t     testing.TB
	shell *shell
}

func launch(t testing.TB, path string) running {
	u := uitest.NewApp(t)
	s := newShell(u.Desk)
	t.Cleanup(s.session.Close)
	s.start(session.Begin(path), func() {})
	u.Settle()
	return running{u, t, s}
}

// choose picks the menu item whose label begins so.
func (r running) choose(label string) {
	r.t.Helper()
	menus := slices.Clone(r.Window.MainMenu().Items)
	for i := 0; i < len(menus); i++ {
		for _, item := range menus[i].Items {
			if item.ChildMenu != nil {
				menus = append(menus, item.ChildMenu)
			} else if strings.HasPrefix(item.Label, label) && !item.Disabled {
				item.Action()
				r.Settle()
				return
			}
		}
	}
	r.t.Fatalf("no menu offers %q", label)
}

func TestANewcomerMakesALegalCharacterAndFindsItAgain(t *testing.T) {
	newHome(t)
	r := launch(t, "")
	r.Tap("New character")
	r.Keys("Wren Ashdown")
	r.Tap("Physical 7", "Mental 6", "Emotional 5", "Social 4", "Spiritual 3")
	for question, answer := range map[string]string{
		"Where are you from?": "The Fens", "Whom do you serve": "The Salt Guild", "What were you taught?": "Knot Lore",
		"Who has your back?": "Mam", "What would you never sell?": "A Yew Bow",
	} {
		r.Tap(question)
		r.Keys(answer + "\nsince childhood\n")
	}
	for range 10 {
		r.Tap("Next boon")
		r.Press(fyne.KeyDown)
		r.Keys("A favour\n")
	}
	r.Tap("Ready to play", "Print sheet and cards")
	r.Sees("1 sheet and 5 cards")
	r.shell.session.Close()

	again := launch(t, "")
	who := again.Campaign().Characters[0]
	if s := who.Towerlands; who.Name != "Wren Ashdown" || !s.InPlay || len(s.Boons) != 10 || len(s.BoonsIn(towerlands.Physical)) != 4 {
		t.Errorf("%+v", s)
	}
	if problems := again.Index().Check(who); len(problems) > 0 {
		t.Error(problems)
	}
}

func TestTheEditMenuCutsAndPastesInFieldsAndDialogs(t *testing.T) {
	newHome(t)
	r := launch(t, "")
	r.Tap("New character")
	r.Keys("Wren")
	r.choose("Select all")
	r.choose("Cut")
	if name := r.Campaign().Characters[0].Name; name != "" {
		t.Errorf("cutting left %q", name)
	}
	r.choose("Rename the campaign")
	r.choose("Select all")
	r.choose("Paste")
	r.Keys("\n")
	if title := r.Campaign().Title; title != "Wren" {
		t.Errorf("pasting made the title %q", title)
	}
}

func TestTheListOfShortcutsHasEveryOneInTheMenus(t *testing.T) {
	newHome(t)
	r := launch(t, "")
	r.choose("Towerlands sample")
	r.choose("Keyboard shortcuts")
	for _, menu := range r.Window.MainMenu().Items {
		for _, item := range menu.Items {
			if keys, has := item.Shortcut.(fyne.KeyboardShortcut); has {
				name, _, _ := strings.Cut(strings.TrimSuffix(item.Label, "…"), ":")
				r.Sees(name + " " + keysOf(desk.Command{Key: keys.Key(), Shift: keys.Mod()&fyne.KeyModifierShift != 0}))
			}
		}
	}
}

func TestACardStaysOpenWhileAnotherScreenIsLookedAt(t *testing.T) {
	newHome(t)
	r := launch(t, "")
	r.choose("Towerlands sample")
	r.Tap("Go to Cards", "Card Bishop", "Go to Rules", "Go to Cards")
	r.Sees("DESCRIPTION")
	r.Tap("Go to Cards")
	r.SeesNo("DESCRIPTION")
}

func TestUndoNamesItsStepAndReachesTheFieldInFocus(t *testing.T) {
	newHome(t)
	r := launch(t, "")
	r.Tap("New character")
	r.Keys("Wren")
	r.choose("Undo: Edit name")
	if got := r.Field("Name").Text; got != "" {
		t.Errorf("after undo the name is %q", got)
	}
	r.choose("Redo: Edit name")
	r.Sees("Wren")
}

func TestShortcutsDoNothingBehindADialog(t *testing.T) {
	newHome(t)
	r := launch(t, "")
	r.Tap("New character", "Physical 4", "Where are you from?")
	r.choose("New character")
	r.choose("Undo")
	if all := r.Campaign().Characters; len(all) != 1 || all[0].Towerlands.Domains.Physical != 4 {
		t.Errorf("%d characters, the first with %+v", len(all), all[0].Towerlands.Domains)
	}
}

func TestASheetInItsOwnWindowIsLive(t *testing.T) {
	newHome(t)
	r := launch(t, "")
	r.Tap("Sample campaign", "Go to Characters", "More for this character", "Open in its own window")
	other := r.At(r.shell.others[0])
	r.Tap("Go to Cards", "Card Harrow Keep")
	r.Fill("Name", "Barrow Keep")
	other.Sees("Maren of the Ford", "Barrow Keep")
	other.SeesNo("Harrow Keep Faction")
	r.choose("New campaign")
	r.Keys("Next\n")
	if len(r.shell.others) != 0 {
		t.Error("the window outlived its campaign")
	}
}

func TestADroppedCampaignOpensFromTheWelcomeScreen(t *testing.T) {
	newHome(t)
	path := filepath.Join(t.TempDir(), "sent.toml")
	if err := store.Write(path, uitest.Sample(t, model.Towerlands)); err != nil {
		t.Fatal(err)
	}
	r := launch(t, "")
	dropHandler(r.Desk, r.shell.session, func() desk.Screen { return nil })(fyne.Position{}, []fyne.URI{storage.NewFileURI(path)})
	r.Settle()
	r.Sees("Maren")
}

func TestTheThemeIsChosenFromTheMenu(t *testing.T) {
	newHome(t)
	r := launch(t, "")
	for label, dark := range map[string]bool{"Dark theme": true, "Light theme": false} {
		if r.choose(label); look.Dark() != dark {
			t.Errorf("after %q, dark is %v", label, look.Dark())
		}
	}
}

func TestANewcomerIsDealtACharacterAndReachesPrintInTwoSteps(t *testing.T) {
	newHome(t)
	r := launch(t, "")
	r.Tap("Make me a character", "Keep and print")
	r.Sees("1 sheet and 6 cards")
}
