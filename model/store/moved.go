package store

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"towerlands/rules"
)

// labelPath is a note, among the backups, of their campaign's id and of where its file was.
func (b Backups) labelPath() string { return filepath.Join(b.folder, "campaign.txt") }

// label lets the backups be found again if their file is moved or renamed.
func (b Backups) label(id rules.ID) {
	text := []byte(string(id) + "\n" + b.file)
	if old, _ := ReadFile(b.labelPath()); !bytes.Equal(old, text) {
		_ = b.write(b.labelPath(), text) // the backups themselves report a folder that cannot be written
	}
}

// inherit takes on the backups of files that were this campaign, and are no longer where they were.
func (b Backups) inherit(isOurs func(rules.ID) bool) {
	if exists(b.labelPath()) {
		return
	}
	root := filepath.Dir(b.folder)
	entries, _ := os.ReadDir(root) // no folder, no backups
	for _, entry := range entries {
		old := Backups{folder: filepath.Join(root, entry.Name())}
		text, _ := ReadFile(old.labelPath()) // no label, no claim
		id, file, _ := strings.Cut(string(text), "\n")
		if id == "" || !isOurs(rules.ID(id)) {
			continue
		}
		if _, err := os.Stat(file); errors.Is(err, fs.ErrNotExist) && b.takeFrom(old) == nil {
			_ = os.Remove(old.labelPath()) // at worst they are taken twice
		}
	}
}

// takeFrom leaves the old file its backups too, where the disk can share them:
// it may only be on a stick that is not plugged in.
func (b Backups) takeFrom(old Backups) error {
	if err := os.MkdirAll(b.folder, 0o700); err != nil {
		return err
	}
	paths := []string{old.unsavedPath()}
	for _, backup := range old.List() {
		paths = append(paths, backup.Path)
	}
	for _, from := range paths {
		if to := filepath.Join(b.folder, filepath.Base(from)); exists(from) && !exists(to) && os.Link(from, to) != nil {
			if err := os.Rename(from, to); err != nil {
				return err
			}
		}
	}
	return nil
}

// inheritUnread is inherit for a file that cannot be read, but may still start with its id.
func (b Backups) inheritUnread() {
	head := make([]byte, 1024)
	_ = lend(b.file, func(file *io.SectionReader) error { // with no head, nothing matches
		_, err := file.Read(head)
		return err
	})
	b.inherit(func(id rules.ID) bool { return bytes.Contains(head, []byte(`id = "`+id+`"`)) })
}
