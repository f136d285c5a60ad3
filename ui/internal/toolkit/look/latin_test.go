package look

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

// A field shows the whole font and a label its Latin copy, so the two must not differ.
func TestTheLatinCopiesMeasureAsTheWholeFontsDo(t *testing.T) {
	app := test.NewTempApp(t)
	Apply(app, false)
	texts := []string{"The Queen’s fifty baffled officers", "“AVAST, To Wolf Yard…” – 1d6+2 • ‹17›"}
	for letter := ' '; letter < 0x3000; letter++ {
		if !rare(letter) {
			texts = append(texts, "T"+string(letter)+"Af"+string(letter))
		}
	}
	for _, whole := range []fyne.TextStyle{{}, {Bold: true}, Serif} {
		for _, text := range texts {
			style, font := Face(text, whole)
			if style == whole && font == nil {
				t.Fatalf("%q in %+v is drawn with the whole font", text, whole)
			}
			got, gotAscent := app.Driver().RenderedTextSize(text, 100, style, font)
			want, wantAscent := app.Driver().RenderedTextSize(text, 100, whole, nil)
			if got != want || gotAscent != wantAscent {
				t.Errorf("%q in %+v measures %v from %v, not %v from %v", text, whole, got, gotAscent, want, wantAscent)
			}
		}
	}
}
