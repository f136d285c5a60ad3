package store

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"
)

func TestWorkIsBackedUpEveryFewMinutes(t *testing.T) {
	withFile(t, typed, func(b *bench) {
		for minute := range 17 {
			b.retitle(strconv.Itoa(minute))
			b.wait(time.Minute)
		}
		var titles []string
		for _, backup := range b.backups.List() {
			titles = append(titles, b.read(backup.Path).Title)
		}
		if want := []string{"15", "10", "5", "Marches"}; !slices.Equal(titles, want) {
			b.Errorf("got %v", titles)
		}
	})
}

func TestOpeningAgainMakesNoSecondBackupOfTheSame(t *testing.T) {
	withFile(t, typed, func(b *bench) {
		b.Close()
		b.open(b.path)
		if got := b.backups.List(); len(got) != 1 {
			b.Errorf("got %v", got)
		}
	})
}

func TestADamagedNewestBackupLeadsToTheOneBefore(t *testing.T) {
	backups := BackupsOf("marches.toml", t.TempDir())
	for _, text := range []string{"title = 'Oldest'", "title = 'Good'", "title = 'Cut sho", ""} {
		must(t, backups.keep([]byte(text), Routine))
	}
	if _, c := backups.LastGood(); c == nil || c.Title != "Good" {
		t.Errorf("got %+v", c)
	}
}

func TestABackupCutShortAtTheEndOfALineIsNotTakenForGood(t *testing.T) {
	backups := BackupsOf("marches.toml", t.TempDir())
	must(t, backups.keep([]byte("title = 'Good'"), Replaced))
	must(t, backups.keep([]byte(typed), Routine))
	put(t, backups.List()[0].Path, "title = 'Marches'\n")
	if backup, c := backups.LastGood(); c == nil || c.Title != "Good" || backup.Reason != Replaced {
		t.Errorf("got %+v", c)
	}
}

func TestAFileCutShortLeadsOnceToItsWholeBackup(t *testing.T) {
	withFile(t, typed, func(b *bench) {
		b.Close()
		put(b.T, b.path, "# my notes\ntitle = 'Marches'\n")
		b.open(b.path)
		if whole, found := b.Missing(); !found || content(b.T, whole.Path) != typed {
			b.Fatal("not offered")
		}
		b.Close()
		b.open(b.path)
		if _, found := b.Missing(); found {
			b.Error("offered twice")
		}
	})
}

func TestACampaignSavedUnderANewNameKeepsItsBackups(t *testing.T) {
	withFile(t, typed, func(b *bench) {
		b.options.Earlier = b.path
		f, err := Create(filepath.Join(b.TempDir(), "new.toml"), b.Campaign(), b.options)
		must(b.T, err)
		defer f.Close()
		b.expectBackupOf("# my notes")
		b.File = f
		b.expectBackupOf("# my notes")
	})
}

func TestFilesOfOneNameDoNotShareBackups(t *testing.T) {
	root := t.TempDir()
	must(t, BackupsOf(filepath.Join("here", "a.toml"), root).keep([]byte(typed), Routine))
	if got := BackupsOf(filepath.Join("there", "a.toml"), root).List(); len(got) != 0 {
		t.Errorf("got %v", got)
	}
}

// moveAway closes an edited file, and renames it into another folder.
func (b *bench) moveAway(title string) (path string) {
	b.retitle(title)
	b.Close()
	path = filepath.Join(b.TempDir(), "renamed.toml")
	must(b.T, os.Rename(b.path, path))
	return path
}

func TestBackupsFollowAFileThatIsMovedAndMovedBack(t *testing.T) {
	withFile(t, typed, func(b *bench) {
		home := b.path
		b.open(b.moveAway("At home"))
		b.expectBackupOf("# my notes")
		b.wait(time.Second)
		must(b.T, os.Rename(b.moveAway("Away"), home))
		b.open(home)
		for _, text := range []string{"# my notes", "At home", "\"Away\"\n"} {
			b.expectBackupOf(text)
		}
		if got := b.backups.List(); len(got) != 3 {
			b.Errorf("got %v", got)
		}
	})
}

func TestAFileDamagedInTheMoveLeadsToItsBackups(t *testing.T) {
	withFile(t, typed, func(b *bench) {
		path := b.moveAway("Edited")
		put(b.T, path, content(b.T, path)[:40])
		if _, c := BackupsOf(path, b.options.Backups).LastGood(); c == nil || c.Title != "Edited" {
			b.Errorf("got %+v", c)
		}
	})
}

func TestNeitherACopyNorAnotherCampaignTakesAFilesBackups(t *testing.T) {
	withFile(t, typed, func(b *bench) {
		openNew := func(text string) {
			path := filepath.Join(b.TempDir(), "marches.toml")
			put(b.T, path, text)
			if b.open(path); len(b.backups.List()) != 1 {
				b.Errorf("%q has %v", text, b.backups.List())
			}
		}
		b.wait(time.Second)
		openNew(typed + "# a copy")
		b.moveAway("Gone")
		openNew("title = 'Another'")
	})
}

// rotated returns what is left of a backup every so often, thinned as it was made.
func rotated(count int, every time.Duration, size int64) []Backup {
	var list []Backup
	for i := range count {
		now := time.Date(2025, 1, 1, 0, 0, 0, 0, time.UTC).Add(time.Duration(i) * every)
		list = slices.Insert(list, 0, Backup{Time: now, size: size})
		gone := expired(list, now)
		list = slices.DeleteFunc(list, func(b Backup) bool { return slices.Contains(gone, b) })
	}
	return list
}

func TestAYearOfBackupsThinsOutWithAge(t *testing.T) {
	list := rotated(365*6, 4*time.Hour, 1)
	days, months := map[string]bool{}, map[time.Month]bool{}
	for _, backup := range list {
		days[backup.Time.Format(time.DateOnly)], months[backup.Time.Month()] = true, true
	}
	if len(list) > 60 || len(months) != 12 || !days["2025-01-01"] || !days["2025-12-02"] || days["2025-11-10"] {
		t.Errorf("%d backups, on %v", len(list), days)
	}
}

func TestHugeBackupsAreFewButNeverNone(t *testing.T) {
	if got := len(rotated(50, day, maxBackupBytes/8)); got != 8 {
		t.Errorf("got %d", got)
	}
	if got := len(rotated(50, day, maxBackupBytes)); got != leastBackups {
		t.Errorf("got %d", got)
	}
}

func TestABurstOfBackupsLeavesOneForEveryFewMinutes(t *testing.T) {
	list := rotated(60*60/10, 10*time.Second, 1)
	for i, older := range list[1:] {
		if gap := list[i].Time.Sub(older.Time); gap > backUpEvery || len(list) > 30 {
			t.Fatalf("%d backups, with a gap of %v", len(list), gap)
		}
	}
}
