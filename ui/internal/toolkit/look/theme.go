package look

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// The sizes of text.
const (
	Small   float32 = 12
	Body    float32 = 13.5
	Heading float32 = 20
	Title   float32 = 30
)

// Apply gives the app the light or the dark theme.
func Apply(app fyne.App, useDark bool) {
	dark = useDark
	app.Settings().SetTheme(Theme(&bodySize))
}

var bodySize = Body

// Theme returns the app's theme, which follows a size for the text in fields.
func Theme(textSize *float32) fyne.Theme { return appTheme{theme.DefaultTheme(), textSize} }

type appTheme struct {
	fyne.Theme
	textSize *float32
}

// Fields draw their own frames, so that some can go without.
var themeColours = map[fyne.ThemeColorName]Colour{
	theme.ColorNameBackground:          Paper,
	theme.ColorNamePrimary:             Accent,
	theme.ColorNameForegroundOnPrimary: OnFill,
	theme.ColorNamePlaceHolder:         Muted,
	theme.ColorNameDisabled:            Edge,
	theme.ColorNameInputBackground:     {},
	theme.ColorNameInputBorder:         {},
	theme.ColorNameMenuBackground:      Panel,
	theme.ColorNameOverlayBackground:   Panel,
	theme.ColorNameSeparator:           Line,
	theme.ColorNameHover:               Hover,
	theme.ColorNameFocus:               Accent.Wash(),
	theme.ColorNameSelection:           Caution.Soft(),
	theme.ColorNameScrollBar:           Edge,
	theme.ColorNameScrollBarBackground: {},
	theme.ColorNameShadow:              {color.NRGBA{0x40, 0x30, 0x20, 0x28}, color.NRGBA{A: 0x60}},
}

func (t appTheme) Color(name fyne.ThemeColorName, _ fyne.ThemeVariant) color.Color {
	if name == theme.ColorNameForeground {
		return foreground()
	}
	if own, found := themeColours[name]; found {
		return own.Now()
	}
	if dark {
		return t.Theme.Color(name, theme.VariantDark)
	}
	return t.Theme.Color(name, theme.VariantLight)
}

// foreground is Ink, a hair short of opaque. Fyne draws a menu's shortcuts with
// the low byte of 95% of this alpha, which for an opaque colour is too faint to read.
func foreground() color.Color {
	const alpha = 0xff8f
	r, g, b, _ := Ink.Now().RGBA()
	return color.RGBA64{R: uint16(r), G: uint16(g), B: uint16(b), A: alpha}
}

func (t appTheme) Font(style fyne.TextStyle) fyne.Resource {
	switch style {
	case Serif:
		return serifFont()
	case commonSerif:
		return latinSerif()
	}
	return t.Theme.Font(style)
}

func (t appTheme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return *t.textSize
	case theme.SizeNameInnerPadding:
		return FieldInset
	case theme.SizeNameLineSpacing:
		return 0 // a field adds this to where it is clicked, which then lands a line low
	case theme.SizeNameInputBorder:
		return 1.5
	case theme.SizeNameInputRadius:
		return 6
	case theme.SizeNameScrollBarSmall:
		return 4
	case theme.SizeNameScrollBar:
		return 10
	}
	return t.Theme.Size(name)
}

// FieldInset is the space between a field's frame and its text.
const FieldInset float32 = 6
