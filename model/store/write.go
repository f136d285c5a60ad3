package store

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"towerlands/model"
	"towerlands/model/internal/saves"
	"towerlands/model/internal/shelf"
)

const maxLinks = 40

var errReadOnly = errors.New("the file is read-only")

// disk holds the steps of a write that tests must be able to fail.
type disk struct {
	write  func(*os.File, []byte) (int, error)
	rename func(from, to string) error
	// wait passes the time before a refused rename is tried again. Without it there is one try.
	wait func(time.Duration)
}

var realDisk = disk{write: (*os.File).Write, rename: os.Rename, wait: time.Sleep}

// Write saves a campaign as WriteFile does. Its pictures go inside the file if
// they fit, and otherwise into its PicturesFolder. Those of the file that it
// replaces leave that folder, which may be about to go to a player.
func Write(path string, c *model.Campaign) error {
	replaced := filedBy(path)
	beside, err := writeCampaign(path, c, insideCopy, nil)
	if err == nil && len(replaced) > 0 {
		discard(PicturesFolder(path), replaced, beside)
	}
	return err
}

// Rewrite saves a campaign as an open File would, unless the file has changed
// since os.Stat gave was. A nil was stands for no file.
func Rewrite(path string, c *model.Campaign, was fs.FileInfo) error {
	found, _, err := Read(path)
	if err != nil {
		found = &model.Campaign{} // there is no earlier save to follow
	}
	c = saves.With(c, saves.Next(found.Base.Saves, saves.NewSitting(found)))
	beside, err := writeCampaign(path, c, insideOwnFile, func() error {
		if exists(followLinks(path)) && !unchanged(path, was) {
			return errors.New("another program changed it just now; try again")
		}
		return nil
	})
	if err == nil {
		clearIncoming(beside)
	}
	return err
}

// writeCampaign returns the pictures that went beside the file. They go first, so that no file names one that is not there.
func writeCampaign(path string, c *model.Campaign, inside int64, lastCheck func() error) ([]*model.Picture, error) {
	data, beside, err := pack(c, inside)
	if err == nil {
		err = realDisk.carry(PicturesFolder(path), beside)
	}
	if err == nil {
		err = realDisk.replace(path, data, lastCheck)
	}
	return beside, writeError(path, err)
}

// WriteFile replaces a file all at once: whenever it is stopped, the file is
// whole, either old or new. A symbolic link stays a link, and a file keeps its
// permissions. An error names the path and the cause.
func WriteFile(path string, data []byte) error {
	return writeError(path, realDisk.replace(path, data, nil))
}

// WriteWith is WriteFile for a file too large to hold in memory. If fill fails, the old file stays.
func WriteWith(path string, fill func(io.Writer) error) error {
	return writeError(path, realDisk.replaceWith(path, func(file *os.File) error { return fill(file) }, nil))
}

// CopyBeside copies a file that is about to be replaced to a dated name beside it, and returns the copy's path.
func CopyBeside(path string) (string, error) {
	data, err := ReadFile(path)
	if err != nil {
		return "", err
	}
	info, _ := os.Stat(path) // without it, the copy gets the usual permissions
	name := fmt.Sprintf("%s (replaced %s)", Name(path), time.Now().Format(nameStamp))
	aside := FreePath(filepath.Dir(path), name, filepath.Ext(path))
	fill := func(file *os.File) error { _, err := file.Write(data); return err }
	if err = create(aside, fill, info); err != nil && !errors.Is(err, fs.ErrExist) {
		_ = os.Remove(aside) // half a copy would pass for a whole one
	}
	if err == nil {
		shelf.Add(PicturesFolder(path))
		err = realDisk.carry(PicturesFolder(aside), namedIn(data))
	}
	return aside, writeError(aside, err)
}

func writeError(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s could not be saved: %w", path, plainly(err))
}

// replace writes through a temporary file. lastCheck, if given, may call the
// write off at the latest possible moment.
func (d disk) replace(path string, data []byte, lastCheck func() error) error {
	return d.replaceWith(path, func(file *os.File) error {
		_, err := d.write(file, data)
		return err
	}, lastCheck)
}

func (d disk) replaceWith(path string, fill func(*os.File) error, lastCheck func() error) error {
	old, err := os.Stat(path)
	switch {
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return err
	case err != nil:
	case old.IsDir():
		return errFolder
	case !old.Mode().IsRegular(): // a pipe or a device cannot be replaced
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return cmp.Or(fill(file), file.Close())
	case isReadOnly(path):
		return errReadOnly
	}
	target := followLinks(path)
	folder := filepath.Dir(target)
	tidyOnce(target)
	temp := tempPath(folder)
	err = create(temp, fill, old)
	if err == nil {
		err = d.renamePatiently(temp, target, lastCheck)
	}
	if err != nil {
		_ = os.Remove(temp) // it may never have been made
		return err
	}
	syncFolder(folder)
	return nil
}

// renamePatiently waits some two seconds for a virus scanner or a cloud folder to let go of either file.
// It checks before every try, since the one that holds the file may be changing it.
func (d disk) renamePatiently(from, to string, lastCheck func() error) error {
	for pause := 10 * time.Millisecond; ; pause *= 2 {
		if lastCheck != nil {
			if err := lastCheck(); err != nil {
				return err
			}
		}
		err := d.rename(from, to)
		if !mayBeHeld(err) {
			return err
		}
		if d.wait == nil || pause > 2*time.Second {
			if runtime.GOOS == "windows" {
				return plainError{"another program has it open", err}
			}
			return err
		}
		d.wait(pause)
	}
}

// mayBeHeld knows Windows's two answers: one if the old file is open, and another if the new one is.
// A folder that Windows shares gives the first to any system.
func mayBeHeld(err error) bool {
	const sharingViolation = syscall.Errno(32)
	return errors.Is(err, fs.ErrPermission) || runtime.GOOS == "windows" && errors.Is(err, sharingViolation)
}

// isReadOnly asks the system, as an editor would: a rename alone would replace any file.
func isReadOnly(path string) bool {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		_ = file.Close() // nothing was written
	}
	return errors.Is(err, fs.ErrPermission)
}

// create writes a new file through to the disk, with the permissions of old, if there is one.
func create(path string, fill func(*os.File) error, old fs.FileInfo) error {
	mode := fs.FileMode(0o666)
	if old != nil {
		mode = old.Mode().Perm()
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if errors.Is(err, fs.ErrPermission) {
		return plainError{"the folder is read-only", err}
	} else if err != nil {
		return err
	}
	if old != nil {
		_ = file.Chmod(mode) // undoes the umask; some disks have no permissions to set
	}
	if err = fill(file); err == nil {
		err = file.Sync()
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	return err
}

// followLinks returns the file that a path leads to, even if it does not exist yet.
func followLinks(path string) string {
	for range maxLinks {
		if folder, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
			path = filepath.Join(folder, filepath.Base(path))
		}
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			target = filepath.Join(filepath.Dir(path), target)
		}
		path = target
	}
	return path
}

// syncFolder makes a rename survive a power cut, where the system allows it.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}
