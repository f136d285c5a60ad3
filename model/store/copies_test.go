package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"towerlands/model"
	"towerlands/model/codec"
)

func (b *bench) create(path string, c *model.Campaign) {
	f, err := Create(path, c, b.options)
	must(b.T, err)
	b.File = f
	b.Cleanup(func() { f.Close() })
}

// expectHistory takes the titles of the backups, newest first.
func (b *bench) expectHistory(want ...string) {
	b.Helper()
	var titles []string
	for _, backup := range b.backups.List() {
		titles = append(titles, b.read(backup.Path).Title)
	}
	if !slices.Equal(titles, want) {
		b.Errorf("the backups are %q, want %q", titles, want)
	}
}

func TestCopiesThatMoveTogetherEachKeepTheirOwnBackups(t *testing.T) {
	withFile(t, typed, func(b *bench) {
		original := b.File
		b.create(filepath.Join(b.TempDir(), "copy.toml"), b.Campaign())
		b.wait(time.Second)
		copied := b.moveAway("Copy")
		b.File = original
		b.wait(time.Second)
		moved := b.moveAway("Original")
		b.open(copied)
		b.expectHistory("Copy", "Marches")
		b.open(moved)
		b.expectHistory("Original", "Marches")
	})
}

func TestANewCampaignTakesNoBackupsFromOneOfItsIDOrItsPath(t *testing.T) {
	withFile(t, typed, func(b *bench) {
		path, again := b.path, *b.Campaign()
		again.Title = "Again"
		moved := b.moveAway("Moved")
		b.wait(time.Second)
		b.create(path, &again)
		b.expectHistory("Again")
		b.open(moved)
		b.expectHistory("Moved", "Marches")
	})
}

func TestAVersionFromOutsideIsBackedUpOnClosingUnlessItWasCutShort(t *testing.T) {
	for text, cut := range map[string]bool{typed + "# more": false, "# my notes\ntitle = 'Marches'\n": true} {
		withFile(t, typed, func(b *bench) {
			put(b.T, b.path, text)
			b.Flush()
			b.Reconcile()
			b.Close()
			if kept := content(b.T, b.backups.newest().Path) == text; kept == cut {
				b.Errorf("%q: kept is %v", text, kept)
			}
			b.open(b.path)
			if _, offered := b.Missing(); offered != cut {
				b.Errorf("%q: offered is %v", text, offered)
			}
		})
	}
}

func TestABackupWithRubbishAtItsEndDoesNotMakeTheFileSeemCutShort(t *testing.T) {
	withFile(t, typed, func(b *bench) {
		b.Close()
		put(b.T, b.backups.newest().Path, typed+"\x00\x00")
		b.open(b.path)
		if backup, offered := b.Missing(); offered {
			b.Errorf("offered %v", backup)
		}
	})
}

func TestTwoCopiesOfTheAppThatCannotSaveKeepBothTheirEdits(t *testing.T) {
	withFile(t, typed, func(b *bench) {
		first := b.File
		b.open(b.path)
		for i, f := range []*File{first, b.File} {
			b.File = f
			b.useDisk(disk{write: realDisk.write, rename: func(_, _ string) error { return os.ErrPermission }})
			b.retitle([]string{"First", "Second"}[i])
			b.Close()
		}
		b.open(b.path)
		b.expectBackupOf("First")
		b.expectBackupOf("Second")
	})
}

func TestACampaignPastALimitIsSavedOnceThereIsRoom(t *testing.T) {
	withFile(t, typed, func(b *bench) {
		small, large := *b.Campaign(), *b.Campaign()
		large.Cards = slices.Repeat(large.Cards, model.MaxCards+1)
		b.Save(&large)
		b.wait(time.Minute)
		if status := b.Status(); !errors.Is(status.Err, codec.ErrPastLimit) || status.Rescued {
			b.Errorf("got %+v", status)
		}
		b.expectFile(typed)
		b.Save(&small)
		b.retitle("Room")
		b.wait(time.Second)
		b.expect(Saved, nil)
	})
}

func TestARewriteLeavesAFileThatChangedSinceItWasRead(t *testing.T) {
	path := filepath.Join(t.TempDir(), "marches.toml")
	must(t, Rewrite(path, &model.Campaign{Title: "New"}, nil))
	was, err := os.Stat(path)
	must(t, err)
	must(t, Rewrite(path, &model.Campaign{Title: "Meanwhile"}, was))
	for _, stale := range []os.FileInfo{was, nil} {
		if Rewrite(path, &model.Campaign{Title: "Late"}, stale) == nil || !strings.Contains(content(t, path), "Meanwhile") {
			t.Errorf("the file holds %q", content(t, path))
		}
	}
}
