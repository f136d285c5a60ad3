package view

import (
	"image/color"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"towerlands/export/direction"
	"towerlands/ui/internal/toolkit/look"
)

// fieldCover lies over a field that is not being typed in, and shows its text in order
// where Fyne's Entry would not. It takes no clicks, so the field works as usual.
type fieldCover struct {
	ground *canvas.Rectangle
	text   element
}

// mixesDirections reports whether Arabic or Hebrew stands beside numbers or another script.
func mixesDirections(text string) bool {
	return strings.ContainsFunc(text, direction.Leftward) &&
		strings.ContainsFunc(text, func(r rune) bool { return unicode.IsDigit(r) || unicode.IsLetter(r) && !direction.Leftward(r) })
}

func (c *fieldCover) place(on *pane, entry *Entry, at fyne.Position, size fyne.Size) {
	const frame, inset = 1, look.FieldInset
	paint(&c.ground, look.Panel.Now(), color.NRGBA{}, 0, 6)
	put(on, c.ground, at.AddXY(frame, frame), size.SubtractWidthHeight(2*frame, 2*frame))
	room := size.SubtractWidthHeight(2*inset, 2*inset)
	label := Text(rejoin(entry.Text)).Size(entry.size).Lines(max(1, int(room.Height/lineHeight(entry.size, entry.TextStyle))))
	if entry.size != look.Body {
		label.Serif()
	}
	c.text = mountChild(label, c.text, entry.in)
	c.text.place(on, at.AddXY(inset, inset), room)
}
