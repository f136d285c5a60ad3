// Package session ties the open campaign to its file: opening, autosave,
// backups, and all that the user is told when something goes wrong with them.
package session

import (
	"os"
	"path/filepath"
	"sync/atomic"

	"fyne.io/fyne/v2"

	"towerlands/model"
	"towerlands/model/exchange"
	"towerlands/model/merge"
	"towerlands/model/store"
	"towerlands/ui/internal/toolkit/desk"
)

// Session is the open file. It belongs to the UI thread.
type Session struct {
	desk    *desk.Desk
	folders folders
	history *history
	// file is nil on the welcome screen, and while homeless says why a new campaign has none.
	file     *store.File
	homeless error
	// withoutBackups is the file whose lack of them the user has accepted.
	withoutBackups *store.File
	// clashes are those that a dialog has been opened to show.
	clashes  *store.Outside
	pictures pictures
	lost     desk.Latest[lossKey, []merge.Change]
	// ended is true once the event loop has, and there are no windows to tell.
	ended atomic.Bool
}

// New returns a session with nothing open. Its files are under the user's home folder.
func New(d *desk.Desk) *Session {
	where := usualFolders()
	s := &Session{desk: d, folders: where, history: loadHistory(where.history())}
	d.Stamped = s.stamped
	return s
}

// Create opens a new campaign and finds it a file.
func (s *Session) Create(c *model.Campaign) { s.leave(func() { s.create(c) }) }

func (s *Session) create(c *model.Campaign) {
	file, err := s.createIn(s.folders.campaigns, c.Title, c, "")
	s.show(file, c)
	s.homeless = err
}

// createIn saves a campaign under a free name in a folder, or in the next best one that will take it.
func (s *Session) createIn(folder, name string, c *model.Campaign, earlier string) (file *store.File, err error) {
	for _, folder := range []string{folder, s.folders.campaigns, s.folders.spare()} {
		if file, err = store.Create(store.FreePath(folder, name, store.Extension), c, s.options(earlier)); err == nil {
			break
		}
	}
	return file, err
}

// Open opens a campaign, or starts one from a deck. If it cannot, what was open stays open.
func (s *Session) Open(path string) {
	if s.isOpen(path) {
		s.desk.Notices.Notify("That file is the one that is open.")
		return
	}
	s.leave(func() {
		if isDeck(path) {
			s.openDeck(path)
			return
		}
		file, err := store.Open(path, s.options(""))
		s.showOpened(path, file, err)
	})
}

// showOpened shows a campaign that has just been read, or why it could not be.
func (s *Session) showOpened(path string, file *store.File, err error) {
	if err != nil {
		s.tellUnreadable(path, err)
		return
	}
	s.show(file, file.Campaign())
	s.lookForPictures()
	if missing, _ := file.Missing(); missing.Reason == store.Unsaved {
		s.browseBackups(missing)
	}
	s.askAboutUnknownKeys()
}

// PickAndOpen asks for a file to open.
func (s *Session) PickAndOpen() {
	s.desk.Files.PickFile("Open a campaign or a deck", exchange.Extensions(), s.Open)
}

// Recent lists the files opened lately, newest first.
func (s *Session) Recent() []string { return s.history.present }

// Quit calls quit once nothing would be lost, asking first if need be.
func (s *Session) Quit(quit func()) { s.leave(quit) }

// Close is deferred around the event loop: it saves what is left, and after a
// panic a recovery copy. The panic then carries on, into the crash log.
func (s *Session) Close() {
	failure := recover()
	s.ended.Store(true)
	if s.desk.Document() != nil && (failure != nil || s.homeless != nil) {
		saveRecoveryCopy(s.folders.crashes(), s.desk.Campaign())
	}
	if s.file != nil {
		s.file.Close()
	}
	if failure != nil {
		panic(failure)
	}
	stopWatchingForCrashes()
}

// options take the path of the file whose backups a new one keeps, if any.
func (s *Session) options(earlier string) store.Options {
	return store.Options{Backups: store.BackupsFolder(), Earlier: earlier, Changed: s.fileChanged}
}

// fileChanged may be called from any goroutine.
func (s *Session) fileChanged() {
	if !s.ended.Load() {
		s.desk.Work.Post(func() {
			s.takeInOutsideChange()
			s.followPictures()
		})
	}
}

func (s *Session) isOpen(path string) bool {
	if s.file == nil {
		return false
	}
	if absolute, err := filepath.Abs(path); err == nil && absolute == s.file.Path() {
		return true
	}
	ours, ourErr := os.Stat(s.file.Path())
	other, otherErr := os.Stat(path)
	return ourErr == nil && otherErr == nil && os.SameFile(ours, other)
}

// show puts a campaign, or the welcome screen, in place of the one that is open.
func (s *Session) show(file *store.File, c *model.Campaign) {
	if s.file != nil {
		s.file.Close()
	}
	s.use(file)
	if c == nil {
		s.desk.SetDocument(nil)
		return
	}
	document := model.NewDocument(c)
	document.Listen(func(edited *model.Campaign) {
		if s.file != nil && s.desk.Document() == document {
			s.file.Save(edited)
		}
	})
	s.desk.SetDocument(document)
}

func (s *Session) use(file *store.File) {
	if s.file, s.homeless, s.pictures = file, nil, (pictures{}); file != nil {
		s.pictures.known = hasPicturesFolder(file.Path())
		s.history.open(file.Path())
	} else {
		s.history.close()
	}
}

// Commands are the File menu's opening, saving, backups and closing. It is called after every event.
func (s *Session) Commands() []desk.Command {
	commands := []desk.Command{{Title: "Open…", Key: fyne.KeyO, Divided: true, Run: s.PickAndOpen}}
	for i, path := range s.history.present {
		commands = append(commands, desk.Command{Submenu: "Open recent", Title: s.history.labels[i], Run: func() { s.Open(path) }})
	}
	nothingOpen := s.desk.Document() == nil
	return append(commands,
		desk.Command{Title: "Close the campaign", Key: fyne.KeyW, Disabled: nothingOpen, Run: s.closeCampaign},
		desk.Command{Title: "Save now", Key: fyne.KeyS, Divided: true, Disabled: nothingOpen, Run: s.saveNow},
		desk.Command{Title: "Save as…", Key: fyne.KeyS, Shift: true, Disabled: nothingOpen, Run: s.saveAs},
		desk.Command{Title: "Save a copy…", Disabled: nothingOpen, Run: func() { s.saveCopy(s.stamped, s.name()+" (copy)") }},
		desk.Command{Title: "Where it is saved…", Disabled: s.file == nil, Run: s.tellWhere},
		desk.Command{Title: "Backups…", Disabled: s.file == nil, Run: func() { s.browseBackups(store.Backup{}) }},
	)
}

func (s *Session) closeCampaign() { s.leave(func() { s.show(nil, nil) }) }
