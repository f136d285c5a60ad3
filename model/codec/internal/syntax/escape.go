package syntax

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// unescape reads the backslashes of a text that starts on the present line.
func (p *parser) unescape(written string, long bool) (string, error) {
	text := p.scratch[:0]
	for rest := written; ; {
		plain, escape, found := strings.Cut(rest, `\`)
		if text = append(text, plain...); !found {
			p.scratch = text
			return string(text), nil
		}
		var err error
		switch short := strings.IndexByte(`n"\tbfre`, escape[0]); {
		case short >= 0:
			text, rest = append(text, "\n\"\\\t\b\f\r\x1b"[short]), escape[1:]
		case escape[0] == 'u' || escape[0] == 'U' || escape[0] == 'x':
			var letter rune
			letter, _, rest, err = strconv.UnquoteChar(rest[len(plain):], '"')
			text = utf8.AppendRune(text, letter)
		case long && strings.HasPrefix(strings.TrimLeft(escape, " \t"), "\n"):
			rest = strings.TrimLeft(escape, " \t\n")
		default:
			err = strconv.ErrSyntax
		}
		if err != nil {
			line := p.line + int32(strings.Count(written[:len(written)-len(escape)], "\n"))
			return "", p.failAt(line, `“\%s” cannot be read; a backslash inside text is written twice, as \\`, Excerpt(escape))
		}
	}
}
