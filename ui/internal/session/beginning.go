package session

import (
	"sync"

	"towerlands/model/store"
)

// Beginning is what a run starts with. It needs no window, so that a large campaign can be read while one is made.
type Beginning struct {
	// path is the file to open, if any. crashLog is that of the last run, if it crashed.
	path, crashLog string
	// resumes means that nobody named the file: it is the one that was open last time.
	resumes bool
	// read waits for the campaign. It is nil if the path names none.
	read func() (*store.File, error)

	// started is closed once there is a session, which is told of the file's changes from then on.
	started chan struct{}
	session *Session
}

// Begin starts to read a file, or the last one if path is empty.
func Begin(path string) *Beginning {
	where := usualFolders()
	b := &Beginning{path: path, crashLog: watchForCrashes(where.crashes()), started: make(chan struct{})}
	// After a crash the last file may be to blame, so it waits to be asked for.
	if path == "" && b.crashLog == "" {
		b.path = loadHistory(where.history()).Open
		b.resumes = b.path != ""
	}
	if b.path == "" || isDeck(b.path) {
		return b
	}
	b.read = sync.OnceValues(func() (*store.File, error) {
		return store.Open(b.path, store.Options{Backups: store.BackupsFolder(), Changed: func() {
			<-b.started
			b.session.fileChanged()
		}})
	})
	go func() { _, _ = b.read() }() // Start takes the result
	return b
}

// Start shows what the run began with. With no file, that is the welcome screen.
func (s *Session) Start(b *Beginning) {
	b.session = s
	close(b.started)
	if b.resumes {
		s.history.close() // if reading it ends this run, the next will not try again
	}
	carryOnWith := ""
	switch {
	case b.read != nil:
		file, err := b.read()
		s.showOpened(b.path, file, err)
	case b.path != "":
		s.openDeck(b.path)
	default:
		carryOnWith = s.history.Open
	}
	if b.crashLog != "" {
		s.tellOfCrash(b.crashLog, carryOnWith)
	}
}
