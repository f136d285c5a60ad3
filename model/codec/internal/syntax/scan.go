package syntax

import "strings"

// lookahead is more than any key or number takes.
const lookahead = 4 << 10

// next reports whether the next byte is one of those given.
func (p *parser) next(oneOf string) bool {
	return p.rest != "" && strings.IndexByte(oneOf, p.rest[0]) >= 0
}

func (p *parser) take(text string) (taken bool) {
	p.rest, taken = strings.CutPrefix(p.rest, text)
	return taken
}

func (p *parser) takeWhile(wanted func(byte) bool) string {
	end := 0
	for end < len(p.rest) && wanted(p.rest[end]) {
		end++
	}
	taken := p.rest[:end]
	p.rest = p.rest[end:]
	return taken
}

// skipSpaces passes spaces, the odd ones of pasted text too, and has what follows them at hand.
func (p *parser) skipSpaces() {
	for {
		if len(p.rest) < lookahead {
			p.rest = p.source.Extend(p.rest, lookahead)
		}
		if p.rest == "" || p.rest[0] > ' ' && p.rest[0] < 0x80 {
			return
		}
		if p.takeWhile(func(b byte) bool { return b == ' ' || b == '\t' }) == "" && !p.take("\u00a0") && !p.take("\ufeff") {
			return
		}
	}
}

// skipLines passes spaces, comments and line ends.
func (p *parser) skipLines() {
	inComment := false
	for p.skipSpaces(); p.rest != "" && (inComment || p.rest[0] == '\n' || p.rest[0] == '#'); p.skipSpaces() {
		at := 0
		for ; at < len(p.rest); at++ {
			if b := p.rest[at]; b == '\n' {
				p.line, inComment = p.line+1, false
			} else if inComment = inComment || b == '#'; !inComment && b != ' ' {
				break
			}
		}
		p.rest = p.rest[at:]
	}
}

// found describes what comes next, for a message.
func (p *parser) found() string {
	line, _, _ := strings.Cut(p.rest, "\n")
	switch {
	case p.rest == "":
		return "the end of the file"
	case line == "":
		return "the end of the line"
	}
	return "“" + Excerpt(line) + "”"
}
