package preview

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"

	"fyne.io/fyne/v2/test"

	"towerlands/model"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/uitest"
	"towerlands/ui/internal/toolkit/view"
)

func TestAFaceShowsAPictureThatHasJustBeenAdded(t *testing.T) {
	deck := &model.Deck{ID: "art", Layout: model.PictureLayout}
	size := SizeOf(deck, 140)
	var faces *Faces
	u := uitest.Show(t, &model.Campaign{Decks: []*model.Deck{deck}, Cards: []*model.Card{{ID: "oar", Deck: deck.ID}}}, func(d *desk.Desk) desk.Screen {
		faces = NewFaces(d)
		return desk.ScreenFunc(func() view.Node { return faces.Front(d.Campaign().Cards[0], size) })
	})
	var red bytes.Buffer
	if err := png.Encode(&red, image.NewPaletted(image.Rect(0, 0, 9, 9), color.Palette{color.RGBA{R: 255, A: 255}})); err != nil {
		t.Fatal(err)
	}
	u.Edit("Add", func(d *model.Draft) error {
		card, err := d.EditCard("oar")
		d.SetPicture(card, model.NewPicture(red.Bytes()))
		return err
	})
	u.Settle()
	painted := faces.painted[faceKey{card: "oar", size: size}].image
	if r, _, b, _ := painted.At(painted.Bounds().Dx()/2, painted.Bounds().Dy()/2).RGBA(); r < 0xe000 || b > 0x2000 {
		t.Errorf("the middle of the card has red %x and blue %x", r, b)
	}
}

func TestAFaceIsPaintedAgainWhenTheTextGrows(t *testing.T) {
	deck := &model.Deck{ID: "items"}
	size := SizeOf(deck, 140)
	var faces *Faces
	u := uitest.Show(t, &model.Campaign{Decks: []*model.Deck{deck}, Cards: []*model.Card{{ID: "oar", Deck: deck.ID}}}, func(d *desk.Desk) desk.Screen {
		faces = NewFaces(d)
		return desk.ScreenFunc(func() view.Node { return faces.Front(d.Campaign().Cards[0], size) })
	})
	u.Do(func() { u.Window.Canvas().(test.WindowlessCanvas).SetScale(2) })
	if got := faces.painted[faceKey{card: "oar", size: size}].image.Bounds().Dx(); got != 2*int(size.Width) {
		t.Errorf("a card %v wide has %d pixels across at twice the scale", size.Width, got)
	}
}
