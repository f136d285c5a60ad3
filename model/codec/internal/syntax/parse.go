package syntax

import (
	"fmt"
	"strings"
)

type parser struct {
	Options
	source Source
	// rest is what is still to be read of the present piece.
	rest         string
	line         int32
	root, within *Node
	// The limits go by these counts. held is of the nodes in the tree, and items of each list at its top.
	values, keys, repeats, held int
	items                       map[string]int
	// New nodes come from those that a skim let go, or else from the block.
	spare   []*Node
	block   []Node
	wide    map[*Node]map[string]*Node
	escaped []escapedText
	scratch []byte
}

// place is a table or list, and how deep it lies.
type place struct {
	*Node
	depth int
}

// Parse reads a text. With an error, which is an *Error,
// it still returns all that came before the mistake.
func Parse(source Source, options Options) (*Node, error) {
	p := &parser{
		Options: options, source: source, line: 1, root: &Node{Line: 1},
		items: map[string]int{}, wide: map[*Node]map[string]*Node{},
	}
	section := place{Node: p.root}
	for p.skipLines(); p.rest != ""; p.skipLines() {
		var err error
		if p.rest[0] == '[' {
			section, err = p.heading()
		} else {
			err = p.pair(section)
		}
		if err == nil {
			err = p.endOfLine()
		}
		if err != nil {
			return p.root, err
		}
	}
	return p.root, p.unescapeValues()
}

func (p *parser) fail(format string, args ...any) error { return p.failAt(p.line, format, args...) }

func (p *parser) failAt(line int32, format string, args ...any) error {
	return &Error{Line: int(line), Within: p.within, Cause: fmt.Sprintf(format, args...)}
}

// heading reads [a.b] or [[a.b]] and returns the table that it opens.
func (p *parser) heading() (place, error) {
	p.within = nil
	closing := "]"
	if p.take("["); p.take("[") {
		closing = "]]"
	}
	parent, key, err := p.path(place{Node: p.root})
	if err != nil {
		return parent, err
	}
	if !p.take(closing) {
		return parent, p.fail("this heading needs %s at its end", closing)
	}
	kind := Table
	if closing == "]]" {
		kind = List
	}
	opened := place{p.find(parent.Node, key), parent.depth + 1}
	switch {
	case opened.Node == nil:
		if opened, err = p.add(parent, key, kind); err != nil {
			return parent, err
		}
	case opened.Kind != kind || opened.headed:
		return parent, p.fail("“%s” was already given on line %d; each item of a list starts with a heading "+
			"in double brackets, such as [[card]] or [[character]]", Excerpt(key), opened.Line)
	}
	if kind == List {
		return p.addItem(opened, Table)
	}
	opened.headed = true
	return opened, nil
}

// path reads a dotted key, and returns its last part and the table that holds it.
func (p *parser) path(table place) (place, string, error) {
	for {
		key, err := p.key()
		if err != nil || !p.take(".") {
			return table, key, err
		}
		if table, err = p.enter(table, key); err != nil {
			return table, key, err
		}
	}
}

// enter returns the table under a key: for a list, its latest item.
func (p *parser) enter(parent place, key string) (place, error) {
	inner := place{p.find(parent.Node, key), parent.depth + 1}
	if inner.Node == nil {
		return p.add(parent, key, Table)
	}
	if inner.Kind == List && len(inner.Children) > 0 {
		inner = place{inner.Children[len(inner.Children)-1], inner.depth + 1}
		if parent.Node == p.root {
			p.within = inner.Node
		}
	}
	if inner.Kind != Table {
		return inner, p.fail("“%s” was given a value on line %d, so it cannot hold keys too", Excerpt(key), inner.Line)
	}
	return inner, nil
}

// pair reads key = value into a table.
func (p *parser) pair(table place) error {
	table, key, err := p.path(table)
	if err != nil {
		return err
	}
	if !p.take("=") {
		return p.fail("“%s” needs an = sign and a value after it", Excerpt(key))
	}
	if earlier := p.find(table.Node, key); earlier != nil {
		if p.repeats++; p.repeats > maxRepeats {
			return p.fail("more than %d keys are given twice", maxRepeats)
		}
		return p.repeated(earlier)
	}
	value, err := p.add(table, key, Bare)
	if err != nil {
		return err
	}
	return p.value(value)
}

// repeated lets a key be given again only if it says the same.
func (p *parser) repeated(earlier *Node) error {
	again := &Node{Key: earlier.Key, Line: p.line}
	if p.skipSpaces(); earlier.Kind >= Quoted && !p.next("[{") &&
		p.value(place{Node: again}) == nil && again.Text == earlier.Text {
		return nil
	}
	return p.failAt(again.Line, "“%s” was already given on line %d; remove one, or add the heading that is missing between them",
		Excerpt(earlier.Key), earlier.Line)
}

func (p *parser) key() (key string, err error) {
	// Dotted keys take time to read even where they add no value.
	if p.keys++; p.keys > 2*p.MaxValues {
		return "", p.tooManyValues()
	}
	if p.skipSpaces(); p.next(`"'`) {
		key, err = p.quotedKey()
	} else if key = p.takeWhile(inBareKey); key == "" {
		err = p.fail("expected a key, as in name = \"Maren\", but found %s", p.found())
	}
	if err != nil {
		return "", err
	}
	p.skipSpaces()
	return p.Fold(key), nil
}

func (p *parser) quotedKey() (string, error) {
	line := p.line
	key, escaped, err := p.quoted(p.MaxLetters, false)
	if !escaped {
		return key, err
	}
	const slower = 100 // than a plain key
	p.keys += slower + len(key)
	return p.unescape(key, line)
}

func inBareKey(b byte) bool {
	return b >= 'a' && b <= 'z' || b >= 'A' && b <= 'Z' || b >= '0' && b <= '9' || b == '_' || b == '-'
}

func (p *parser) endOfLine() error {
	if p.skipSpaces(); p.rest == "" || p.next("#\n") {
		return nil
	}
	hint := ""
	if strings.ContainsAny(Excerpt(p.rest), `"`) {
		hint = `; a quotation mark inside text is written \"`
	}
	return p.fail("expected the end of the line, but found %s%s", p.found(), hint)
}
