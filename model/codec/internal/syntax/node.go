// Package syntax parses TOML into a tree in which every value knows its line.
//
// BurntSushi/toml cannot say on which line a value inside a list stood, and builds
// the whole of a hostile file before any limit can be checked. So the file is read
// here, a piece at a time, stopping at the first limit and with errors worded for
// people who do not know TOML. The library decodes escapes, but for the four
// commonest, and the tests compare the two on whole files.
package syntax

import "fmt"

// Kind is the form in which a value was written.
type Kind uint8

// The kinds of value.
const (
	Table Kind = iota
	List
	// Quoted is a string.
	Quoted
	// Bare is a number, a date, true or false. What it means depends on its key.
	Bare
)

// Node is one value.
type Node struct {
	// Key is empty for the root. The items of a list share its key.
	Key string
	// Text is that of a Quoted or Bare value.
	Text     string
	Children []*Node
	Line     int32
	Kind     Kind
	// headed tables have had their [heading], and cannot have another.
	headed bool
}

// Child returns the value of a table's key, or nil.
func (n *Node) Child(key string) *Node {
	for _, child := range n.Children {
		if child.Key == key {
			return child
		}
	}
	return nil
}

// Source gives a text whose lines end in "\n", a piece at a time.
type Source interface {
	// Extend lengthens what is left of the last piece to least bytes, unless the text ends first.
	Extend(rest string, least int) string
}

// Options say how to read, and when to give up.
type Options struct {
	// Fold gives the one spelling of a key.
	Fold                            func(string) string
	MaxDepth, MaxValues, MaxLetters int
	// MaxItems limits the lists at the top of the file, and LongTexts replaces MaxLetters, by key.
	MaxItems, LongTexts map[string]int
	// Skim keeps only the latest item of each list, so that the syntax and the
	// limits of a file of any size are checked in little memory.
	Skim bool
}

// Error is a mistake in the text, or a limit passed.
type Error struct {
	Line int
	// Within is the item of a top-level list that was being read, or nil.
	Within *Node
	Cause  string
	// TooManyValues is true if the limit was MaxValues.
	TooManyValues bool
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Cause) }

// Excerpt shortens a piece of the file for a message.
func Excerpt(text string) string {
	const most = 40
	letters := 0
	for i, letter := range text {
		if letters++; letters > most || letter < ' ' && letter != '\t' {
			return text[:i] + "…"
		}
	}
	return text
}
