package view

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"towerlands/ui/internal/toolkit/look"
)

// WarmUp looks like a bare window, but holds an invisible rectangle, rounded rectangle and picture.
// A graphics driver is slow the first time that it draws each of these, because it must compile a
// shader. Showing this while the campaign is read gets that done before the first screen.
func WarmUp() fyne.CanvasObject {
	rounded := canvas.NewRectangle(look.Paper.Now())
	rounded.CornerRadius = 1
	specks := container.NewWithoutLayout(canvas.NewRectangle(look.Paper.Now()), rounded,
		canvas.NewRasterFromImage(image.NewRGBA(image.Rect(0, 0, 1, 1))))
	for _, speck := range specks.Objects {
		speck.Resize(fyne.NewSquareSize(4))
	}
	return specks
}
