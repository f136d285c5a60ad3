// Package direction orders text that runs from right to left, such as Arabic and Hebrew, for the page and the window.
package direction

import (
	"slices"

	"golang.org/x/text/unicode/bidi"
)

// deepestLevel is that of numbers and Latin words inside right-to-left text.
const deepestLevel = 2

// The marks are letters that have a direction and no look.
const (
	leftToRightMark = '\u200e'
	rightToLeftMark = '\u200f'
)

func classOf(r rune) bidi.Class {
	properties, _ := bidi.LookupRune(r)
	return properties.Class()
}

// Leftward reports whether a letter runs from right to left.
func Leftward(r rune) bool {
	const firstHebrew = 0x590
	return r >= firstHebrew && (classOf(r) == bidi.R || classOf(r) == bidi.AL)
}

// StartsLeftward reports whether the first letter with a direction runs from right to left.
func StartsLeftward(text []rune) bool {
	first := slices.IndexFunc(text, func(r rune) bool { return Leftward(r) || classOf(r) == bidi.L })
	return first >= 0 && Leftward(text[first])
}

// Levels returns the bidirectional level of each rune of a paragraph, whose own direction is rightToLeft.
// A rune with an odd level runs from right to left.
func Levels(text []rune, rightToLeft bool) []uint8 {
	levels := make([]uint8, len(text))
	if !rightToLeft && !slices.ContainsFunc(text, Leftward) {
		return levels
	}
	// The library stops at a line end, and reports directions but not levels.
	oneLine := slices.Clone(text)
	for i, r := range oneLine {
		if classOf(r) == bidi.B {
			oneLine[i] = '\t'
		}
	}
	// It takes a paragraph's direction from the first letter, so an unseen one goes first.
	first := string(leftToRightMark)
	if rightToLeft {
		first = string(rightToLeftMark)
	}
	var paragraph bidi.Paragraph
	if _, err := paragraph.SetString(first + string(oneLine)); err != nil {
		return levels
	}
	order, err := paragraph.Order()
	if err != nil {
		return levels
	}
	for i := range order.NumRuns() {
		run := order.Run(i)
		from, last := run.Pos()
		level, to := uint8(deepestLevel), last
		from = max(from-1, 0)
		if run.Direction() == bidi.RightToLeft {
			level = 1
		} else if !rightToLeft {
			// Only a number that follows right-to-left words belongs with them.
			to = from + min(i, 1)*numberLength(text[from:to])
		}
		for at := from; at < to; at++ {
			levels[at] = level
		}
	}
	return levels
}

// numberLength counts the runes of the number that text starts with.
func numberLength(text []rune) int {
	length := 0
	for i, r := range text {
		switch classOf(r) {
		case bidi.EN, bidi.AN, bidi.ET:
			length = i + 1
		case bidi.CS, bidi.ES:
		default:
			return length
		}
	}
	return length
}

// VisualOrder returns the places of a line's letters in the order that they are seen, by rule L2 of Unicode's bidirectional algorithm.
func VisualOrder(levels []uint8) []int {
	order := make([]int, len(levels))
	for i := range order {
		order[i] = i
	}
	for level := uint8(deepestLevel); level > 0; level-- {
		for from := 0; from < len(order); from++ {
			to := from
			for to < len(order) && levels[order[to]] >= level {
				to++
			}
			slices.Reverse(order[from:to])
			from = to
		}
	}
	return order
}
