// Package preview shows pages and cards as they will print.
package preview

import (
	"context"
	"image"
	"math"
	"strings"

	"fyne.io/fyne/v2"

	"towerlands/export"
	"towerlands/rules"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

// Painting asks for one page at one resolution.
type Painting struct {
	Doc  *export.Document
	Page int
	DPI  float64
}

func (p Painting) Paint(context.Context) (image.Image, bool) { return p.Doc.Image(p.Page, p.DPI), true }

// Fitted returns the size of a page in some room, and the resolution at which to paint it.
func Fitted(d *desk.Desk, doc *export.Document, page int, room fyne.Size, zoom float32) (fyne.Size, float64) {
	const frame, widestTexture = 4, 4096
	width, height := doc.PageSize(page)
	scale := max(0.05, min(float64(room.Width-frame)/width, float64(room.Height-frame)/height)) * float64(zoom)
	density := Density(d)
	onScreen := func(length float64) float32 { return float32(math.Round(length*scale*density) / density) }
	return fyne.NewSize(onScreen(width), onScreen(height)), min(scale*density, widestTexture/max(width, height)) * pointsPerInch
}

const pointsPerInch = 72

// Density returns the pixels to one unit of a window. The canvas's own scale leaves out that of a Retina screen.
func Density(d *desk.Desk) float64 {
	const probe = 1000
	across, _ := d.Window.Canvas().PixelCoordinateForPosition(fyne.NewPos(probe, 0))
	return float64(across) / probe
}

func Framed(painted image.Image, size fyne.Size) view.Node {
	return view.Centre(view.Stack(view.Pixels(painted, size), view.Col().Border(look.Edge, 1)))
}

func Warnings(d *desk.Desk, doc *export.Document) view.Node {
	if doc == nil || len(doc.Warnings()) == 0 {
		return nil
	}
	const most = 50
	all := doc.Warnings()
	more := kit.Link(rules.Count(len(all), "warning", "warnings"), func() {
		d.Dialogs.Tell("Before you print", strings.Join(all[:min(len(all), most)], "\n\n"))
	})
	return kit.Banner(look.Caution, rules.Capital(all[0])+".", view.If(len(all) > 1, more))
}

// Layout is a document, or why there is none.
type Layout struct {
	Doc *export.Document
	Err error
}
