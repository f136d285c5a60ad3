package view

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/bidi"

	"towerlands/export/direction"
)

// leftToRightMark is a letter that has a direction and no look.
const leftToRightMark = '\u200e'

func bidiClass(r rune) bidi.Class {
	properties, _ := bidi.LookupRune(r)
	return properties.Class()
}

// MostlyLeftward reports whether a text is read from the right. The first letter is not enough to
// go by in the window, where an English sentence often begins with someone's name.
func MostlyLeftward(text string) bool {
	balance := 0
	for _, r := range text {
		if direction.Leftward(r) {
			balance++
		} else if bidiClass(r) == bidi.L {
			balance--
		}
	}
	return balance > 0 && direction.StartsLeftward([]rune(text))
}

// ForDrawing rearranges a line for Fyne's painter, which gets each word right but
// always puts the next stretch of text to the right of the last.
func ForDrawing(line string, rightToLeft bool) string {
	if !rightToLeft && !strings.ContainsFunc(line, direction.Leftward) {
		return line
	}
	text := []rune(line)
	levels := direction.Levels(text, rightToLeft)
	inWord := make([]bool, len(text))
	for i, r := range text {
		inWord[i] = direction.Leftward(r) || i > 0 && inWord[i-1] && (bidiClass(r) == bidi.NSM || bidiClass(r) == bidi.BN)
	}
	var drawn strings.Builder
	for order := direction.VisualOrder(levels); len(order) > 0; {
		last, length := order[0], 1
		switch {
		case inWord[last]:
			for length < len(order) && order[length] == last-length && inWord[last-length] {
				length++
			}
			// The marks keep the painter from joining the word to its neighbours and turning them round again.
			drawn.WriteString(string(slices.Concat([]rune{leftToRightMark}, text[last-length+1:last+1], []rune{leftToRightMark})))
		case levels[last]%2 == 1:
			drawn.WriteString(bidi.ReverseString(string(text[last]))) // mirrors a bracket
		default:
			drawn.WriteRune(text[last])
		}
		order = order[length:]
	}
	return drawn.String()
}
