package charset

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/transform"
)

const (
	// MaxBytes is the size of the largest file, and of its text as UTF-8.
	MaxBytes  = 64 << 20
	pieceSize = 64 << 10
)

var errTooLong = fmt.Errorf("as UTF-8, this text is larger than the limit of %d MB", MaxBytes>>20)

// Text is one reading of a file: UTF-8 with no byte-order mark, and "\n" for every line end.
type Text struct {
	source io.Reader
	buffer []byte
	size   int
	// afterReturn is true if the last piece ended in "\r".
	afterReturn, ended bool
	err                error
}

// Text starts at the top of the file, and ends any earlier reading of it.
func (f *File) Text() *Text {
	var source io.Reader = io.NewSectionReader(f.bytes, 0, f.bytes.Size())
	if f.toUTF8 != nil {
		source = transform.NewReader(bufio.NewReaderSize(source, pieceSize), f.toUTF8)
	}
	return &Text{source: source, buffer: make([]byte, pieceSize)}
}

// Extend returns what is left of the last piece, lengthened to least bytes or
// more. It is shorter only once the text has ended; Err then says if that was early.
func (t *Text) Extend(rest string, least int) string {
	if len(rest) >= least || t.ended {
		return rest
	}
	var text strings.Builder
	text.Grow(max(least, len(rest)+pieceSize))
	for text.WriteString(rest); text.Len() < least && !t.ended; {
		text.Write(t.piece(min(pieceSize, text.Cap()-text.Len())))
	}
	return text.String()
}

// Next returns the next piece, which lasts until the one after, and false once the text has ended.
func (t *Text) Next() ([]byte, bool) {
	if t.ended {
		return nil, false
	}
	return t.piece(pieceSize), true
}

// Err says why the text ended early, if it did.
func (t *Text) Err() error { return t.err }

func (t *Text) piece(most int) []byte {
	size, err := io.ReadFull(t.source, t.buffer[:most])
	piece := t.buffer[:size]
	if t.size == 0 {
		piece = bytes.TrimLeft(piece, byteOrderMark)
	}
	switch t.size += size; {
	case bytes.IndexByte(piece, 0) >= 0:
		t.err = ErrNotText
	case t.size > MaxBytes:
		t.err = errTooLong
	case !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF):
		t.err = err
	}
	t.ended = err != nil || t.err != nil
	return t.withLineFeeds(piece)
}

// withLineFeeds works in place.
func (t *Text) withLineFeeds(piece []byte) []byte {
	kept := piece[:0]
	for len(piece) > 0 {
		if t.afterReturn && piece[0] == '\n' {
			piece = piece[1:]
		}
		var line []byte
		line, piece, t.afterReturn = bytes.Cut(piece, []byte{'\r'})
		if kept = append(kept, line...); t.afterReturn {
			kept = append(kept, '\n')
		}
	}
	return kept
}
