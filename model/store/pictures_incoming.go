package store

import (
	"os"
	"path/filepath"
	"time"

	"towerlands/model"
	"towerlands/model/internal/shelf"
)

// keepIncoming is how long a picture that never reached a campaign's folder waits.
const keepIncoming = 7 * day

func incomingFolder() string { return filepath.Join(AppFolder(), "incoming"+picturesEnding) }

// StagePicture puts a new picture on the disk until its campaign is saved, and returns
// it without its Data. That lets hundreds be added without holding them in memory.
func StagePicture(p *model.Picture) (*model.Picture, error) {
	filed := model.Picture{ID: p.ID, Data: p.Data, File: shelf.NameOf(p.Data), Size: len(p.Data)}
	path := filepath.Join(incomingFolder(), filed.File)
	if err := os.MkdirAll(incomingFolder(), 0o700); err != nil {
		return nil, writeError(path, err)
	}
	shelf.Add(incomingFolder())
	filed.Data = nil
	return &filed, WriteFile(path, p.Data)
}

// clearIncoming deletes the pictures that a save has put in a campaign's folder, and those long forgotten.
func clearIncoming(saved []*model.Picture) {
	if len(saved) == 0 {
		return
	}
	waiting := sizesIn(incomingFolder())
	for name := range waiting {
		if info, err := os.Stat(filepath.Join(incomingFolder(), name)); err == nil && time.Since(info.ModTime()) > keepIncoming {
			_ = os.Remove(filepath.Join(incomingFolder(), name)) // the next save tries again
		}
	}
	for _, p := range saved {
		if _, waits := waiting[p.File]; waits {
			_ = os.Remove(filepath.Join(incomingFolder(), p.File))
		}
	}
}
