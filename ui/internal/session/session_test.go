package session

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"towerlands/model"
	"towerlands/model/store"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/uitest"
	"towerlands/ui/internal/toolkit/view"
)

const typed = "title = 'Marches'\n[[card]]\nid = 'k'\nname = 'Keep'\n"

// run is one launch of an app that can edit only a campaign's title.
type run struct {
	*uitest.User
	*testing.T
	session *Session
}

// newHome gives the test a home folder of its own.
func newHome(t *testing.T) string {
	home := t.TempDir()
	for _, name := range []string{"HOME", "USERPROFILE"} {
		t.Setenv(name, home)
	}
	t.Setenv("XDG_DOCUMENTS_DIR", filepath.Join(home, "Documents"))
	for _, name := range []string{"XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, filepath.Join(home, "settings"))
	}
	return home
}

func launch(t *testing.T, path string) *run {
	u := uitest.NewApp(t)
	s := New(u.Desk)
	u.Show(fyne.Size{}, func() view.Node {
		if u.Document() == nil {
			return view.Text("Welcome")
		}
		return view.Col(s.Banner(), s.Status(), view.Field("Title", u.Campaign().Title, func(title string) {
			u.Type("Rename", "title", func(d *model.Draft) error {
				d.Title = title
				return nil
			})
		}))
	})
	u.Window.Resize(uitest.WindowSize)
	u.Do(func() { s.Start(Begin(path)) })
	t.Cleanup(s.Close)
	return &run{u, t, s}
}

// launchOn starts in a new home, on a file that holds some text.
func launchOn(t *testing.T, text string) (r *run, path string) {
	path = filepath.Join(newHome(t), "marches.toml")
	put(t, path, text)
	return launch(t, path), path
}

func put(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func (r *run) menu(title string) {
	r.Helper()
	commands := r.session.Commands()
	i := slices.IndexFunc(commands, func(c desk.Command) bool { return strings.HasPrefix(c.Title, title) && !c.Disabled })
	if i < 0 {
		r.Fatalf("no command %q", title)
	}
	r.Do(commands[i].Run)
}

func (r *run) waitFor(text string) {
	r.Helper()
	r.Until(text, func() bool { return strings.Contains(r.Text(), text) })
}

func (r *run) expectIn(path, text string) {
	r.Helper()
	if data, err := os.ReadFile(path); !strings.Contains(string(data), text) {
		r.Fatalf("%s holds %q, want %q (%v)", path, data, text, err)
	}
}

func TestANewCampaignIsSavedUnaskedAndReturnedTo(t *testing.T) {
	path := filepath.Join(newHome(t), "Towerlands", "Ash Ember II.toml")
	r := launch(t, "")
	r.Sees("Welcome")
	r.Do(func() { r.session.Create(model.NewCampaign(`Ash/Ember: "II"?`, model.Towerlands)) })
	r.expectIn(path, "Ash/Ember")
	r.Fill("Title", "Typed")
	r.waitFor("Saved")
	r.expectIn(path, "Typed")
	launch(t, "").Sees("Typed")
}

func TestANewCampaignNeverTakesAnotherOnesFile(t *testing.T) {
	folder := filepath.Join(newHome(t), "Documents", "Towerlands")
	put(t, filepath.Join(folder, "Marches.toml"), typed)
	r := launch(t, "")
	r.Do(func() { r.session.Create(model.NewCampaign("Marches", model.Glog)) })
	r.expectIn(filepath.Join(folder, "Marches.toml"), typed)
	r.expectIn(filepath.Join(folder, "Marches 2.toml"), "glog")
}

func TestWithNoFolderToWriteInANewCampaignAsksForOne(t *testing.T) {
	home := newHome(t)
	for _, folder := range []string{usualFolders().campaigns, usualFolders().own} {
		put(t, folder, "a file in the way")
	}
	r := launch(t, "")
	r.Do(func() { r.session.Create(model.NewCampaign("Marches", model.Towerlands)) })
	r.Sees("Not saved")
	r.Tap("Save elsewhere…")
	r.Fill("File name", filepath.Join(home, "here")+"\n")
	r.SeesNo("Not saved")
	r.expectIn(filepath.Join(home, "here.toml"), "Marches")
}

func TestQuittingSavesTheLastKey(t *testing.T) {
	r, path := launchOn(t, typed)
	r.Fill("Title", "Last key")
	quit := false
	r.Do(func() { r.session.Quit(func() { quit = true }) })
	if r.expectIn(path, "Last key"); !quit {
		t.Error("it did not quit")
	}
}

func TestAClosedCampaignIsAmongTheRecentFiles(t *testing.T) {
	r, _ := launchOn(t, typed)
	r.menu("Close the campaign")
	r = launch(t, "")
	r.Sees("Welcome")
	r.menu("marches, in ")
	r.Sees("Marches")
}

func TestSaveAsMovesOnAndACopyDoesNot(t *testing.T) {
	r, path := launchOn(t, typed)
	moved, copied := filepath.Join(filepath.Dir(path), "moved.toml"), filepath.Join(filepath.Dir(path), "copied.toml")
	r.menu("Save as…")
	r.Fill("File name", moved+"\n")
	r.menu("Save a copy…")
	r.Fill("File name", copied+"\n")
	r.Fill("Title", "Later")
	r.menu("Save now")
	r.expectIn(path, typed)
	r.expectIn(copied, "Marches")
	r.expectIn(moved, "Later")
	r.Tap("Where it is saved")
	r.Sees("moved.toml")
}

func TestBadSettingsDoNotStopTheStart(t *testing.T) {
	for _, settings := range []string{"", "null", "\x00\xff", `{"open": 7, "recent": "x"}`, `{"recent": ["", "\u0000"]}`} {
		newHome(t)
		put(t, usualFolders().history(), settings)
		launch(t, "").Sees("Welcome")
	}
}

func TestAPanicLeavesARecoveryCopyAndCarriesOn(t *testing.T) {
	r, path := launchOn(t, typed)
	r.Fill("Title", "Last words")
	func() {
		defer func() {
			if got := recover(); got != "boom" {
				t.Errorf("the panic became %v", got)
			}
		}()
		defer r.session.Close()
		panic("boom")
	}()
	copies, _ := filepath.Glob(filepath.Join(usualFolders().crashes(), "*"+store.Extension))
	if len(copies) != 1 {
		t.Fatalf("got %v", copies)
	}
	r.expectIn(copies[0], "Last words")
	r.expectIn(path, "Last words")
}

func TestAfterACrashTheLastFileWaitsToBeAskedFor(t *testing.T) {
	r, _ := launchOn(t, typed)
	r.session.Close()
	put(t, filepath.Join(usualFolders().crashes(), liveLog), "panic: boom")
	r = launch(t, "")
	if r.Sees("crashed last time"); r.Document() != nil {
		t.Fatal("it opened unasked")
	}
	r.Tap("Carry on with marches")
	r.Sees("Marches")
	launch(t, "").SeesNo("crashed")
}

func TestARunThatGetsNoWindowKeepsThePlace(t *testing.T) {
	r, path := launchOn(t, `title = "The Fens"`)
	r.session.Close()
	file, err := Begin("").read()
	if err != nil {
		t.Fatal(err)
	}
	file.Close()
	if last := loadHistory(usualFolders().history()).Open; last != path {
		t.Errorf("the next run would open %q, want %q", last, path)
	}
}
