package syntax

import (
	"strings"
	"unicode/utf8"
)

// escapeRoom is how many more bytes than letters a text may be written in.
const escapeRoom = 1 << 20

// quoted reads any of the four kinds of string. One with a rare escape is returned as written, marks and all.
func (p *parser) quoted(maxLetters int, skim bool) (text string, escaped bool, err error) {
	mark := p.rest[:1]
	if len(p.rest) >= 3 && p.rest[1] == mark[0] && p.rest[2] == mark[0] {
		mark = p.rest[:3]
	}
	p.take(mark)
	written, err := p.upTo(mark, maxLetters)
	if err != nil {
		return "", false, err
	}
	// A skim needs only the short texts, which may be names, and those that may be too long.
	wanted := !skim || len(written) < 256 || len(written) > maxLetters
	if text = strings.TrimPrefix(written, "\n"); wanted && mark[0] == '"' && strings.Contains(text, `\`) {
		var done bool
		if text, done = p.unescapeCommon(text); !done {
			text, escaped = mark+written+mark, true
		}
	}
	if !escaped && len(text) > maxLetters && utf8.RuneCountInString(text) > maxLetters {
		return "", false, p.fail("one text holds at most %d letters, and this has %d", maxLetters, utf8.RuneCountInString(text))
	}
	if len(mark) > 1 {
		p.line += int32(strings.Count(written, "\n"))
	}
	return text, escaped, nil
}

// upTo takes a text as it is written, and its closing mark.
func (p *parser) upTo(mark string, maxLetters int) (string, error) {
	long := len(mark) > 1
	end := closingMark(p.rest, mark)
	for had := -1; end < 0 && had < len(p.rest) && (long || !strings.Contains(p.rest, "\n")); end = closingMark(p.rest, mark) {
		if had = len(p.rest); had > maxLetters+escapeRoom {
			return "", p.fail("one text holds at most %d letters; this has more, or lacks its closing %s", maxLetters, mark)
		}
		p.rest = p.source.Extend(p.rest, min(2*had, maxLetters+escapeRoom)+lookahead)
	}
	switch {
	case long && end < 0:
		return "", p.fail("the text that starts here needs a closing %s", mark)
	case !long && (end < 0 || strings.Contains(p.rest[:end], "\n")):
		return "", p.fail(`this text needs a closing %s on the same line; text of several lines goes between """ marks`, mark)
	}
	// A long string may end in one or two quotation marks of its own.
	p.rest = p.source.Extend(p.rest, end+len(mark)+2)
	for extra := 0; long && extra < 2 && strings.HasPrefix(p.rest[end+1:], mark); extra++ {
		end++
	}
	written := p.rest[:end]
	p.rest = p.rest[end+len(mark):]
	return written, nil
}

// closingMark finds the first mark that no backslash escapes, or returns -1.
func closingMark(text, mark string) int {
	at := strings.Index(text, mark)
	if at <= 0 || mark[0] != '"' || text[at-1] != '\\' {
		return at
	}
	for i := strings.IndexByte(text, '\\'); i < len(text); i++ {
		if text[i] == '\\' {
			i++
		} else if text[i] == '"' && strings.HasPrefix(text[i:], mark) {
			return i
		}
	}
	return -1
}
