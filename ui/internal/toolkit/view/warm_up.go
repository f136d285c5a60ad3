package view

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"towerlands/ui/internal/toolkit/look"
)

// WarmUp looks like a bare window, but holds a speck of each kind of shape. A graphics driver
// compiles its program for a kind when it first draws one, and can so do that while a campaign is read.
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
