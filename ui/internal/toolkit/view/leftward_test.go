package view

import (
	"slices"
	"strings"
	"testing"
)

func TestALineIsDrawnInTheOrderThatItIsSeen(t *testing.T) {
	// Each is what the painter is handed from left to right, cut at the marks.
	for line, want := range map[string][]string{
		"Old Mill (12)":            {"Old Mill (12)"},
		"אבג 12 (דהו) ז!":          {"!", "ז", " (", "דהו", ") 12 ", "אבג"},
		"The אבג דהו Inn":          {"The ", "דהו", " ", "אבג", " Inn"},
		"אבג rolls 3 dice.":        {"אבג", " rolls 3 dice."},
		"ליד הבית Old Mill בעיר.":  {".", "בעיר", " Old Mill ", "הבית", " ", "ליד"},
		"مُحَمَّد ٣ می\u200cخواهم": {"می\u200cخواهم", " ٣ ", "مُحَمَّد"},
	} {
		got := strings.FieldsFunc(ForDrawing(line, MostlyLeftward(line)), func(r rune) bool { return r == leftToRightMark })
		if !slices.Equal(got, want) {
			t.Errorf("%q is drawn as %q, want %q", line, got, want)
		}
	}
}
