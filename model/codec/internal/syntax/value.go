package syntax

import (
	"cmp"
	"strings"
	"unicode/utf8"
)

// value reads whatever follows an = sign, or stands in a list, into a node.
func (p *parser) value(into place) (err error) {
	p.skipSpaces()
	switch {
	case p.take("["):
		into.Kind = List
		return p.sequence(into, "]", func() error {
			item, err := p.addItem(into, Bare)
			if err != nil {
				return err
			}
			return p.value(item)
		})
	case p.take("{"):
		into.Kind = Table
		return p.sequence(into, "}", func() error { return p.pair(into) })
	case p.next(`"'`):
		into.Kind = Quoted
		var escaped bool
		if into.Text, escaped, err = p.quoted(cmp.Or(p.LongTexts[into.Key], p.MaxLetters), p.Skim); escaped && !p.Skim {
			p.escaped = append(p.escaped, escapedText{into.Node, p.within})
		}
	default:
		into.Text, err = p.bare(into.Key)
	}
	return err
}

// sequence reads items with commas between them, up to a closing bracket.
func (p *parser) sequence(of place, closing string, item func() error) error {
	for p.skipLines(); !p.take(closing); p.skipLines() {
		if p.rest == "" || p.atHeading() {
			return p.failAt(of.Line, "“%s” needs a closing %s", Excerpt(of.Key), closing)
		}
		if err := item(); err != nil {
			return err
		}
		ended := p.line
		if p.skipLines(); !p.take(",") && !p.next(closing) && p.rest != "" && !p.atHeading() {
			return p.failAt(ended, "expected a comma or a closing %s before %s", closing, p.found())
		}
	}
	if of.depth == 1 {
		p.within = nil
	}
	return nil
}

// atHeading reports whether a heading comes next, and not a list within a list.
func (p *parser) atHeading() bool {
	if !p.next("[") {
		return false
	}
	ahead := parser{rest: p.rest}
	ahead.take("[")
	ahead.take("[")
	word := ahead.takeWhile(inBareKey)
	return word != "" && ahead.next(".]") && !isBare(word)
}

func (p *parser) bare(key string) (string, error) {
	text := strings.TrimSpace(p.takeWhile(func(b byte) bool {
		return b != ',' && b != ']' && b != '}' && b != '#' && b != '\n'
	}))
	first, _ := utf8.DecodeRuneInString(text)
	switch {
	case text == "":
		return "", p.fail("“%s” has no value", Excerpt(key))
	case strings.ContainsRune("“”„‘’«", first):
		return "", p.fail(`text goes between straight quotation marks, "like this", and these are curly: %s`, Excerpt(text))
	case !isBare(text):
		return "", p.fail(`text goes between quotation marks: write "%s"`, Excerpt(text))
	}
	return text, nil
}

// isBare reports whether text has the look of a number, a date, true or false.
func isBare(text string) bool {
	unsigned := strings.TrimLeft(text, "+-")
	if unsigned != "" && unsigned[0] >= '0' && unsigned[0] <= '9' {
		return strings.TrimLeft(unsigned, "0123456789_.:+- abcdefABCDEFxoTtZz") == ""
	}
	return strings.EqualFold(text, "true") || strings.EqualFold(text, "false") || unsigned == "inf" || unsigned == "nan"
}
