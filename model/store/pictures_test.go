package store

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"towerlands/model"
	"towerlands/model/codec"
)

// illustrated has cards with pictures of 1 MB, unlike those of any other test.
func illustrated(t *testing.T, cards int) *model.Campaign {
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	c := model.NewCampaign("Art", model.Towerlands)
	for i := range cards {
		p := model.NewPicture(append(fmt.Append([]byte("\xff\xd8"), c.ID, i), make([]byte, 1<<20)...))
		card := model.NewCard(fmt.Sprint(i), model.Place)
		card.Picture = p.ID
		c.Cards, c.Pictures = append(c.Cards, card), append(c.Pictures, p)
	}
	return c
}

func expectPictures(t *testing.T, path string, want *model.Campaign) *model.Campaign {
	t.Helper()
	c, warnings, err := Read(path)
	must(t, err)
	for _, p := range want.Pictures {
		if data, err := c.Picture(p.ID).Bytes(); !bytes.Equal(data, p.Data) || len(warnings) > 0 {
			t.Fatalf("%s lacks a picture: %v, %v", path, err, warnings)
		}
	}
	return c
}

func retitled(c *model.Campaign, title string) *model.Campaign {
	next := *c
	next.Title = title
	return &next
}

func filesUnder(t *testing.T, root string) (pictures map[string]fs.FileInfo, textBytes int64) {
	pictures = map[string]fs.FileInfo{}
	must(t, filepath.Walk(root, func(path string, info fs.FileInfo, err error) error {
		if filepath.Ext(path) == ".jpg" {
			pictures[path] = info
		} else if filepath.Ext(path) == Extension {
			textBytes += info.Size()
		}
		return err
	}))
	return pictures, textBytes
}

func TestAChangeOfTextWritesNoPictureAgain(t *testing.T) {
	root, c := t.TempDir(), illustrated(t, 3)
	f, err := Create(filepath.Join(root, "Art.toml"), c, Options{Backups: filepath.Join(root, "backups")})
	must(t, err)
	before, _ := filesUnder(t, root)
	for _, title := range []string{"One", "Two"} {
		f.Save(retitled(c, title))
		must(t, f.Flush().Err)
		f.BackUp(Replaced)
	}
	must(t, f.Close().Err)
	after, textBytes := filesUnder(t, root)
	for path, was := range before {
		if !unchanged(path, was) {
			t.Errorf("%s was written again", path)
		}
	}
	if len(before) != 6 || len(after) != 6 || textBytes > 10_000 {
		t.Errorf("%d pictures, then %d, and %d bytes of text", len(before), len(after), textBytes)
	}
	if read := expectPictures(t, f.Path(), c); read.Pictures[0].Data == nil {
		t.Error("so few pictures should be in memory")
	}
}

func TestAFormatOneFileWithItsPicturesInsideOpensWholeAndMovesThemOut(t *testing.T) {
	path, c := filepath.Join(t.TempDir(), "Old.toml"), illustrated(t, 3)
	c.Pictures[0].ID, c.Cards[0].Picture = "../typed", "../typed"
	data, err := codec.Encode(c)
	must(t, err)
	must(t, os.WriteFile(path, bytes.Replace(data, []byte("format = 2"), []byte("format = 1"), 1), 0o666))
	f, err := Open(path, Options{Backups: t.TempDir()})
	must(t, err)
	f.Save(retitled(f.Campaign(), "New"))
	must(t, f.Close().Err)
	if expectPictures(t, path, c); len(sizesIn(PicturesFolder(path))) != 3 {
		t.Error("the pictures are not in the folder")
	}
}

func TestCopiesAndBackupsOutliveTheOriginal(t *testing.T) {
	for _, cards := range []int{3, 50} {
		first, second, backups, c := t.TempDir(), t.TempDir(), t.TempDir(), illustrated(t, cards)
		path, copied, moved := filepath.Join(first, "A.toml"), filepath.Join(t.TempDir(), "Copy.toml"), filepath.Join(second, "B.toml")
		f, err := Create(path, c, Options{Backups: backups})
		must(t, err)
		f.Close()
		read := expectPictures(t, path, c)
		if few := cards == 3; few != (read.Pictures[0].Data != nil) {
			t.Errorf("of %d pictures, the first has %d bytes in memory", cards, len(read.Pictures[0].Data))
		}
		must(t, Write(copied, read))
		g, err := Create(moved, read, Options{Backups: backups, Earlier: path})
		must(t, err)
		g.Close()
		must(t, os.RemoveAll(first))
		must(t, os.RemoveAll(f.Backups().Folder()))
		inCopy := map[int]int{3: 0, 50: 50}[cards]
		for folder, want := range map[string]int{PicturesFolder(copied): inCopy, PicturesFolder(moved): cards, g.backups.picturesFolder(): cards} {
			if got := len(sizesIn(folder)); got != want {
				t.Errorf("%s has %d pictures, want %d", folder, got, want)
			}
		}
		expectPictures(t, copied, c)
		must(t, os.RemoveAll(filepath.Dir(copied)))
		must(t, os.RemoveAll(second))
		expectPictures(t, g.Backups().newest().Path, c)
	}
}

func TestAMissingFolderIsAWarningThatDropsNothing(t *testing.T) {
	path, away, c := filepath.Join(t.TempDir(), "Art.toml"), filepath.Join(t.TempDir(), "away"), illustrated(t, 3)
	must(t, Rewrite(path, c, nil))
	must(t, os.Rename(PicturesFolder(path), away))
	f, err := Open(path, Options{Backups: t.TempDir()})
	must(t, err)
	if err := CheckPictures(path, f.Campaign()); err == nil || !strings.Contains(err.Error(), "3 pictures are missing: put the folder “Art.pictures”") {
		t.Errorf("got %v", err)
	}
	f.Save(retitled(f.Campaign(), "Edited meanwhile"))
	must(t, f.Close().Err)
	must(t, os.Rename(away, PicturesFolder(path)))
	must(t, CheckPictures(path, expectPictures(t, path, c)))
}

func TestADeletedFolderComesBackFromTheBackups(t *testing.T) {
	path, options, c := filepath.Join(t.TempDir(), "Art.toml"), Options{Backups: t.TempDir()}, illustrated(t, 3)
	f, err := Create(path, c, options)
	must(t, err)
	f.Close()
	must(t, os.RemoveAll(PicturesFolder(path)))
	f, err = Open(path, options)
	must(t, err)
	f.Save(retitled(f.Campaign(), "Edited"))
	must(t, f.Close().Err)
	must(t, CheckPictures(path, expectPictures(t, path, c)))
}

func TestACampaignCannotNameAnotherFileAsItsPicture(t *testing.T) {
	root, c := t.TempDir(), illustrated(t, 3)
	path, private := filepath.Join(root, "Art.toml"), filepath.Join(root, "private.jpg")
	must(t, Rewrite(path, c, nil))
	stored := filepath.Join(PicturesFolder(path), string(c.Pictures[0].ID)+".jpg")
	must(t, os.Rename(stored, private))
	must(t, os.Symlink(private, stored))
	must(t, os.WriteFile(filepath.Join(PicturesFolder(path), string(c.Pictures[1].ID)+".jpg"), []byte("something else"), 0o666))
	read, _, err := Read(path)
	must(t, err)
	for _, p := range read.Pictures[:2] {
		if data, err := p.Bytes(); err == nil {
			t.Errorf("read %.20q", data)
		}
	}
	for _, name := range []string{private, "../private.jpg", "../" + filepath.Base(stored)} {
		if _, _, err := codec.Decode(fmt.Appendf(nil, "[[picture]]\nid = 'p'\nfile = '%s'", name)); err == nil {
			t.Errorf("%s was taken", name)
		}
	}
}

func TestAPictureLeavesTheBackupsWithTheLastThatNamesIt(t *testing.T) {
	path, c := filepath.Join(t.TempDir(), "Art.toml"), illustrated(t, 5)
	with := func(extra int, title string) *model.Campaign {
		next := retitled(c, title)
		next.Cards = append(c.Cards[:3:3], c.Cards[extra])
		return next
	}
	f, err := Create(path, with(3, "First"), Options{Backups: t.TempDir()})
	must(t, err)
	defer f.Close()
	f.Save(with(4, "Second"))
	f.BackUp(Routine)
	if kept := len(sizesIn(f.backups.picturesFolder())); kept != 5 {
		t.Fatalf("%d pictures are kept", kept)
	}
	for i := range 2 * recentBackups {
		f.Save(with(3, fmt.Sprint(i)))
		f.BackUp(Routine)
	}
	wanted := 4
	for _, backup := range f.Backups().List() {
		if old, _ := backup.Read(); old.Title == "Second" { // the clock passed into a new period just then
			wanted++
		}
	}
	if kept := len(sizesIn(f.backups.picturesFolder())); kept != wanted {
		t.Errorf("%d pictures are kept, want %d", kept, wanted)
	}
}

func TestAPictureThatWasSetAsideMovesToItsCampaign(t *testing.T) {
	path, c := filepath.Join(t.TempDir(), "Art.toml"), illustrated(t, 3)
	light := model.Clone(c)
	for i, p := range c.Pictures {
		var err error
		light.Pictures[i], err = StagePicture(p)
		must(t, err)
	}
	must(t, Rewrite(path, light, nil))
	if expectPictures(t, path, c); light.Pictures[0].Data != nil || len(sizesIn(incomingFolder())) > 0 {
		t.Error("it is still in memory, or still waiting")
	}
}

func TestAFileThatIsWrittenOverTakesItsPicturesWithIt(t *testing.T) {
	path, c := filepath.Join(t.TempDir(), "For players.toml"), illustrated(t, 3)
	must(t, Rewrite(path, c, nil))
	if !strings.Contains(PicturesNote(path), "“For players.pictures”") {
		t.Errorf("got %q", PicturesNote(path))
	}
	c.Cards, c.Pictures = c.Cards[:1], c.Pictures[:1]
	must(t, Write(path, c))
	if expectPictures(t, path, c); exists(PicturesFolder(path)) || PicturesNote(path) != "" {
		t.Error("the folder is still there")
	}
}
