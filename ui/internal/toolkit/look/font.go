package look

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"towerlands/export/direction"
)

// Serif is the style of headings. Fyne has no slot for a second family, so the
// theme puts it in that of the monospaced one, which the app has no use for.
var Serif = fyne.TextStyle{Monospace: true}

// commonSerif is the same face, less its rare letters, in the one slot for which Fyne loads no fallback fonts.
var commonSerif = fyne.TextStyle{Symbol: true}

// Face returns the cheapest way to draw a text in a style: the style to ask for, and a
// font unless that is the theme's. Fyne loads some 7 MB of fallback fonts for each
// style, which only rare letters need.
func Face(text string, style fyne.TextStyle) (fyne.TextStyle, fyne.Resource) {
	switch {
	case style == Serif && strings.ContainsFunc(text, direction.Leftward):
		return fyne.TextStyle{Bold: true}, nil // in the serif's slot, Fyne would fall back on typewriter letters
	case strings.ContainsFunc(text, rare):
		return style, nil
	case style == Serif:
		return commonSerif, nil
	case style == fyne.TextStyle{}:
		return style, latinPlain
	case style == fyne.TextStyle{Bold: true}:
		return style, latinBold
	}
	return style, theme.DefaultTheme().Font(style)
}

// LoadFonts has Fyne read the usual fonts now. Nothing else may measure or draw text meanwhile.
func LoadFonts() {
	fyne.MeasureText("M", Body, fyne.TextStyle{}) // menus and fields take the whole font
	for _, style := range []fyne.TextStyle{{}, {Bold: true}, Serif} {
		style, font := Face("M", style)
		fyne.CurrentApp().Driver().RenderedTextSize("M", Body, style, font)
	}
}
