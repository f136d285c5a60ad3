package store

import (
	"errors"
	"fmt"
)

// State says whether the edits are in the file.
type State int

// The states of an open file.
const (
	Saved State = iota
	Saving
	// Failed means that the file does not hold the edits; Status.Err says why.
	Failed
	// ChangedOutside means that nothing is saved until Reconcile is called.
	ChangedOutside
)

// Status is the state of an open file.
type Status struct {
	State State
	Err   error
	// Rescued is true of a failed save whose edits are safe among the backups.
	Rescued bool
	// BackupErr says why the last backup could not be made. Saving goes on without.
	BackupErr error
}

// The failures that the disk is not to blame for.
var (
	// ErrWouldDrop holds saving back until DropUnknownKeys is called.
	ErrWouldDrop = errors.New("saving would drop keys that this app does not know")
	// ErrUnreadable holds saving back until the file is mended or Overwrite is called.
	ErrUnreadable = errors.New("the file was changed outside the app and cannot be read")
	// ErrGone lasts until the file is back. The next edit, or Overwrite, writes it afresh.
	ErrGone = errors.New("the file was moved or deleted")
)

func (s Status) same(other Status) bool {
	return s.State == other.State && s.Rescued == other.Rescued &&
		fmt.Sprint(s.Err, s.BackupErr) == fmt.Sprint(other.Err, other.BackupErr)
}
