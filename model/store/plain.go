package store

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

// plainError is the system's error in a user's words.
type plainError struct {
	words string
	cause error
}

func (e plainError) Error() string { return e.words }
func (e plainError) Unwrap() error { return e.cause }

var plainWords = []plainError{
	{"there is no such file or folder", fs.ErrNotExist},
	{"permission was denied", fs.ErrPermission},
	{"the disk is full", syscall.ENOSPC},
	{"the disk is full", syscall.EDQUOT},
	{"a file is in the place of its folder", syscall.ENOTDIR},
	{"the disk is read-only", syscall.EROFS},
}

// plainly drops the system call and the temporary file's name from an error.
func plainly(err error) error {
	if _, already := errors.AsType[plainError](err); already {
		return err
	}
	if onPath, is := errors.AsType[*fs.PathError](err); is {
		err = onPath.Err
	} else if onLink, is := errors.AsType[*os.LinkError](err); is {
		err = onLink.Err
	}
	for _, known := range plainWords {
		if errors.Is(err, known.cause) {
			return plainError{known.words, err}
		}
	}
	return err
}
