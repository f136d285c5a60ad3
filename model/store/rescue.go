package store

import (
	"errors"
	"os"
	"time"

	"towerlands/model"
	"towerlands/model/codec"
	"towerlands/model/internal/saves"
)

// keep makes a backup, and notes for Status whether it could.
func (f *File) keep(data []byte, reason Reason) error {
	err := f.backups.keep(data, reason)
	if err == nil {
		f.backups.setLabel(f.Campaign().ID)
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.backupErr = err
	return err
}

// backUpOriginal keeps a version that came from outside, comments and all.
func (f *File) backUpOriginal() error {
	if f.held.data == nil {
		return nil
	}
	err := f.keep(f.held.data, Routine)
	if err == nil {
		f.held.data, f.backedUp = nil, time.Now()
	}
	return err
}

// encodeForBackups also puts among the backups the pictures that the file does not hold itself.
func (f *File) encodeForBackups(c *model.Campaign) ([]byte, error) {
	data, beside, err := f.encode(c, f.savesFor(c))
	if err != nil {
		return nil, err
	}
	return data, f.backups.keepPictures(beside)
}

func (f *File) backUpCampaign(c *model.Campaign, reason Reason) error {
	data, err := f.encodeForBackups(c)
	if err != nil {
		return err
	}
	return f.keep(data, reason)
}

// rescue keeps edits that the file cannot take where the next Open will find
// them, and reports whether they are safe.
func (f *File) rescue(c *model.Campaign) bool {
	if c == f.rescued {
		return true
	}
	if !f.dirty(c) {
		f.forgetRescue()
		if f.fresh && f.backUpCampaign(c, Routine) == nil {
			f.fresh = false
		}
		return !f.fresh && f.backUpOriginal() == nil
	}
	data, err := f.encodeForBackups(c)
	if err != nil {
		return false
	}
	if !f.ownsRescueFile() {
		f.backups.collectUnsaved()
	}
	if f.backups.write(f.backups.unsavedPath(), data) != nil {
		return false
	}
	f.rescued = c
	f.rescueFile, _ = os.Stat(f.backups.unsavedPath()) // if this fails, the file is taken for another app's and is kept
	return true
}

// ownsRescueFile is false if a second copy of the app has since put its own edits there.
func (f *File) ownsRescueFile() bool {
	return f.rescued != nil && unchanged(f.backups.unsavedPath(), f.rescueFile)
}

func (f *File) forgetRescue() {
	if f.ownsRescueFile() {
		_ = os.Remove(f.backups.unsavedPath()) // at worst the next Open offers it needlessly
	}
	f.rescued = nil
}

// encode remembers a version that was too large, so that retrying its save does not encode it again.
func (f *File) encode(c *model.Campaign, record []model.Save) ([]byte, []*model.Picture, error) {
	if c == f.tooLarge {
		return nil, nil, f.limit
	}
	data, beside, err := pack(saves.With(c, record), insideOwnFile)
	if f.tooLarge, f.limit = nil, err; errors.Is(err, codec.ErrPastLimit) {
		f.tooLarge = c
	}
	return data, beside, err
}
