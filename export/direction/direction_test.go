package direction

import "testing"

func TestLettersComeInTheOrderThatTheyAreSeen(t *testing.T) {
	for line, want := range map[string]string{
		"":                "",
		"Old Mill (12)":   "Old Mill (12)",
		"The אבג דהו Inn": "The והד גבא Inn",
		"אבג 12 דהו":      "והד 12 גבא",
		"אבג Old Mill":    "Old Mill גבא",
	} {
		text := []rune(line)
		var seen []rune
		for _, i := range VisualOrder(Levels(text, StartsLeftward(text))) {
			seen = append(seen, text[i])
		}
		if string(seen) != want {
			t.Errorf("%q is seen as %q, want %q", line, string(seen), want)
		}
	}
}
