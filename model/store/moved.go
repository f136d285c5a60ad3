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

// label is a note among a file's backups, by which they are found if the campaign moves.
type label struct {
	id   rules.ID
	file string
}

func (l label) gone() bool {
	_, err := os.Stat(l.file)
	return errors.Is(err, fs.ErrNotExist)
}

func (b Backups) labelPath() string { return filepath.Join(b.folder, "campaign.txt") }

func (b Backups) label() label {
	text, _ := ReadFile(b.labelPath()) // no label, no id
	id, file, _ := strings.Cut(string(text), "\n")
	return label{rules.ID(id), file}
}

func (b Backups) setLabel(id rules.ID) {
	if b.label() != (label{id, b.file}) {
		_ = b.write(b.labelPath(), []byte(string(id)+"\n"+b.file)) // the backups themselves report a folder that cannot be written
	}
}

// inherit gives a file that is new here the backups of the campaign's earlier files.
func (b Backups) inherit(isOurs func(label) bool) {
	if exists(b.labelPath()) {
		return
	}
	root := filepath.Dir(b.folder)
	entries, _ := os.ReadDir(root) // no folder, no backups
	for _, entry := range entries {
		old := Backups{folder: filepath.Join(root, entry.Name())}
		if l := old.label(); l.id != "" && isOurs(l) && b.share(old) == nil && l.gone() {
			_ = os.Remove(old.labelPath()) // so that a file which is moved back is new there again
		}
	}
}

// share leaves the old file its backups too: it may only be on a stick that is not plugged in.
func (b Backups) share(old Backups) error {
	err := os.MkdirAll(b.folder, 0o700)
	for _, backup := range append(old.List(), Backup{Path: old.unsavedPath()}) {
		to := filepath.Join(b.folder, filepath.Base(backup.Path))
		if err != nil || exists(to) || os.Link(backup.Path, to) == nil {
			continue
		}
		// Not every disk has links.
		if data, readErr := ReadFile(backup.Path); readErr == nil {
			err = b.write(to, data)
		}
	}
	return err
}

// inheritUnread is inherit for a file that cannot be read, but may still start with its id.
func (b Backups) inheritUnread() {
	head := make([]byte, 1024)
	_ = lend(b.file, func(file *io.SectionReader) error { // with no head, nothing matches
		_, err := file.Read(head)
		return err
	})
	b.inherit(func(l label) bool { return bytes.Contains(head, []byte(`id = "`+l.id+`"`)) && l.gone() })
}
