// Package charset reads text however an editor or a spreadsheet saved it, and
// a piece at a time, so that a huge file can be refused without being held.
package charset

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"
)

const byteOrderMark = "\uFEFF"

// ErrNotText is the answer to a picture, an archive or a file of zeros.
var ErrNotText = errors.New("this is not a text file, or it is damaged")

// File is a text file whose encoding is known.
type File struct {
	bytes *io.SectionReader
	// toUTF8 is nil for a file that is UTF-8 already.
	toUTF8 transform.Transformer
}

// Open tells UTF-8, UTF-16, UTF-32 and Windows-1252 apart.
func Open(file *io.SectionReader) (*File, error) {
	start := bufio.NewReaderSize(io.NewSectionReader(file, 0, file.Size()), pieceSize)
	head, _ := start.Peek(4) // an error comes again below, or when the text is read
	if wide := wideEncoding(head, file.Size()); wide != nil {
		return &File{file, wide.NewDecoder()}, nil
	}
	var marks int64
	for ; bytes.HasPrefix(head, []byte(byteOrderMark)); head, _ = start.Peek(4) {
		marks += int64(len(byteOrderMark))
		_, _ = start.Discard(len(byteOrderMark)) // they are in the buffer
	}
	f := &File{bytes: io.NewSectionReader(file, marks, file.Size()-marks)}
	sound, stray, err := countAccents(start)
	if stray > 0 {
		f.toUTF8 = fromWindows{onlyStrays: sound >= stray}
	}
	return f, err
}

// wideEncoding knows UTF-16 and UTF-32 by their mark. Without one, UTF-16
// shows itself by the zero half of a first letter that is Latin.
func wideEncoding(head []byte, size int64) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(head, []byte(mark)) }
	whole := len(head) >= 2 && size%2 == 0
	switch {
	case starts("\xff\xfe\x00\x00"):
		return utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case starts("\xff\xfe"), whole && head[0] != 0 && head[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case starts("\xfe\xff"), whole && head[0] == 0 && head[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

// countAccents counts the letters beyond ASCII that are sound UTF-8, and the bytes that are not.
func countAccents(file *bufio.Reader) (sound, stray int, err error) {
	for {
		piece, err := file.Peek(pieceSize)
		last := errors.Is(err, io.EOF)
		switch {
		case err != nil && !last:
			return 0, 0, err
		case bytes.IndexByte(piece, 0) >= 0:
			return 0, 0, ErrNotText
		}
		at, end := 0, len(piece)
		if !last {
			end -= utf8.UTFMax
		}
		for at < end {
			if piece[at] < utf8.RuneSelf {
				at += asciiLength(piece[at:])
			} else if _, size := utf8.DecodeRune(piece[at:]); size > 1 {
				at, sound = at+size, sound+1
			} else {
				at, stray = at+1, stray+1
			}
		}
		if last {
			return sound, stray, nil
		}
		_, _ = file.Discard(at) // they are in the buffer
	}
}

func asciiLength(text []byte) int {
	const highBits = 0x8080808080808080
	at := 0
	for at+8 <= len(text) && binary.LittleEndian.Uint64(text[at:])&highBits == 0 {
		at += 8
	}
	for at < len(text) && text[at] < utf8.RuneSelf {
		at++
	}
	return at
}

// fromWindows reads Windows-1252. In a file that is mostly UTF-8, with a few
// letters pasted in from elsewhere, it converts only those.
type fromWindows struct {
	transform.NopResetter
	onlyStrays bool
}

func (w fromWindows) Transform(to, from []byte, last bool) (written, read int, err error) {
	for read < len(from) {
		if written+utf8.UTFMax > len(to) {
			return written, read, transform.ErrShortDst
		}
		rest, sound := from[read:], 0
		if rest[0] < utf8.RuneSelf {
			sound = asciiLength(rest)
		} else if w.onlyStrays {
			if !last && !utf8.FullRune(rest) {
				return written, read, transform.ErrShortSrc
			}
			if _, size := utf8.DecodeRune(rest); size > 1 {
				sound = size
			}
		}
		if sound > 0 {
			sound = copy(to[written:], rest[:sound])
			written, read = written+sound, read+sound
		} else {
			written, read = written+utf8.EncodeRune(to[written:], charmap.Windows1252.DecodeByte(rest[0])), read+1
		}
	}
	return written, read, nil
}
