package artwork

import (
	"fmt"
	"image"
	"math"

	"fyne.io/fyne/v2"
	"github.com/disintegration/imaging"

	"towerlands/model"
	"towerlands/ui/internal/parts/preview"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

const (
	stageWidth, stageHeight = 250, 190
	mostZoom, zoomStep      = 4, 0.25
	trackWidth, knobSide    = 110, 14
	// arrowStep is how far on the screen an arrow key moves the picture.
	arrowStep = 8
)

// framing is a card's picture in a window so many times as wide as it is tall.
type framing struct {
	decoded
	card   *model.Card
	aspect float64
}

// onScreen is the size of the window in the editor.
func (f framing) onScreen() fyne.Size {
	width := min(stageWidth, stageHeight*f.aspect)
	return fyne.NewSize(float32(width), float32(width/f.aspect))
}

// moved returns a crop with the picture pulled some way across the screen.
func (f framing) moved(crop model.Crop, by fyne.Position) model.Crop {
	region := crop.Region(f.pixels, f.aspect)
	pixels := float64(region.Dx()) / float64(f.onScreen().Width)
	slide := func(at float64, by float32, spare int) float64 {
		if spare <= 0 {
			return at
		}
		return rounded(max(-1, min(at-2*float64(by)*pixels/float64(spare), 1)))
	}
	crop.X, crop.Y = slide(crop.X, by.X, f.pixels.X-region.Dx()), slide(crop.Y, by.Y, f.pixels.Y-region.Dy())
	return crop
}

// zoomed returns the card's crop at another zoom, with the same point in its middle as far as the edges allow.
func (f framing) zoomed(zoom float64) (crop model.Crop) {
	if zoom > 1 {
		crop.Zoom = rounded(min(zoom, mostZoom))
	}
	before, after := f.card.Crop.Region(f.pixels, f.aspect).Size(), crop.Region(f.pixels, f.aspect).Size()
	centred := func(at float64, spareBefore, spareAfter int) float64 {
		return rounded(max(-1, min(at*float64(spareBefore)/float64(max(1, spareAfter)), 1)))
	}
	crop.X = centred(f.card.Crop.X, f.pixels.X-before.X, f.pixels.X-after.X)
	crop.Y = centred(f.card.Crop.Y, f.pixels.Y-before.Y, f.pixels.Y-after.Y)
	return crop
}

// rounded keeps the numbers in the file short.
func rounded(number float64) float64 { return math.Round(number*1000) / 1000 }

// cropper shows a picture in its window, to be dragged and zoomed.
type cropper struct {
	desk  *desk.Desk
	shown desk.Memo[cut, image.Image]
	// grabbed is the crop as it was when the button went down.
	grabbed model.Crop
}

// cut is a part of a picture, at a size in the screen's pixels.
type cut struct {
	draft  *image.NRGBA
	region image.Rectangle
	size   image.Point
}

func (c *cropper) set(f framing, crop model.Crop) {
	c.desk.EditCard(f.card.ID, "Crop the picture", "crop", func(card *model.Card) error { card.Crop = crop; return nil })
}

func (c *cropper) view(f framing) view.Node {
	size, scale := f.onScreen(), float32(preview.Density(c.desk))
	part := cut{f.draft, f.card.Crop.Region(f.draft.Rect.Size(), f.aspect), image.Pt(int(size.Width*scale)+1, int(size.Height*scale)+1)}
	shown := c.shown.Of(part, func() image.Image {
		return imaging.Resize(part.draft.SubImage(part.region), part.size.X, part.size.Y, imaging.Linear)
	})
	window := view.Stack(view.Pixels(shown, size)).Width(size.Width).Height(size.Height).OnPointer("Crop", func(p view.Pointer) {
		if p.Gesture == view.Drag {
			c.set(f, f.moved(c.grabbed, p.Moved))
		} else {
			c.grabbed = f.card.Crop
		}
	})
	return view.Col(view.Centre(window).Pad(6, 6).Radius(8).Fill(look.Well), c.zoomBar(f)).Gap(6).OnKey(func(key fyne.KeyName) bool {
		by, isArrow := arrows[key]
		if isArrow {
			c.set(f, f.moved(f.card.Crop, by))
		}
		return isArrow
	})
}

var arrows = map[fyne.KeyName]fyne.Position{
	fyne.KeyLeft: {X: -arrowStep}, fyne.KeyRight: {X: arrowStep}, fyne.KeyUp: {Y: -arrowStep}, fyne.KeyDown: {Y: arrowStep},
}

func (c *cropper) zoomBar(f framing) view.Node {
	const travel, hint = trackWidth - knobSide, "The arrow keys move the picture"
	zoom := max(1, min(f.card.Crop.Zoom, mostZoom))
	before := float32((zoom - 1) / (mostZoom - 1) * travel)
	track := view.Row(
		view.If(before > 0, view.Stack().Width(before).Height(3).Fill(look.Accent)),
		view.Stack().Width(knobSide).Height(knobSide).Radius(knobSide/2).Fill(look.Accent),
		view.Stack().Height(3).Fill(look.Edge.Soft()).Grow(1),
	).Width(trackWidth).Height(24).OnPointer("Zoom", func(p view.Pointer) {
		if p.Gesture != view.Drop && p.Gesture != view.RightClick {
			c.set(f, f.zoomed(1+(mostZoom-1)*float64(p.At.X-knobSide/2)/travel))
		}
	})
	return view.Row(
		kit.IconButton("minus", "Zoom out", func() { c.set(f, f.zoomed(zoom-zoomStep)) }).Hint("Zoom out. "+hint),
		track,
		kit.IconButton("plus", "Zoom in", func() { c.set(f, f.zoomed(zoom+zoomStep)) }).Hint("Zoom in. "+hint),
		view.Grow(kit.Note(fmt.Sprintf("%.0f%%", zoom*100)).Lines(1)),
		view.If(f.card.Crop != model.Crop{}, kit.Link("Reset", func() { c.set(f, model.Crop{}) }).Named("Reset the crop")),
	).Gap(4)
}
