package preview

import (
	"context"
	"image"
	"image/color"
	"maps"

	"fyne.io/fyne/v2"

	"towerlands/export"
	"towerlands/model"
	"towerlands/rules"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

// designer is shared by every preview, so that a deck is measured once however many show it.
var designer export.Designer

// Fit is how one version of a deck fits its cards.
type Fit struct {
	*export.DeckFit
	Deck *model.Deck
	// RunsOn has the cards that take more than one face.
	RunsOn    map[rules.CardID]bool
	colouring model.Colouring
	campaign  *model.Campaign
}

// Faces shows any number of cards as they print. It paints them in the background, and keeps the latest.
type Faces struct {
	desk  *desk.Desk
	index func() *model.Index
	fits  map[model.DeckID]*desk.Latest[*model.Campaign, *Fit]

	painted map[faceKey]*face
	// asked counts the requests for faces, which tells the recent ones from the old.
	asked    int
	queue    chan faceJob
	painting bool
}

type faceKey struct {
	card rules.CardID
	back bool
	size fyne.Size
}

type face struct {
	image image.Image
	// wanted is the look that was last asked for, which the image may not have yet.
	wanted faceLook
	asked  int
}

// faceLook is all that a face's picture depends on.
type faceLook struct {
	card *model.Card
	deck *model.Deck
	// picture is nil while the fit is too old to have the card's new one.
	picture    *model.Picture
	ties       *model.Tie
	body, head float64
	ink        color.NRGBA
	// density changes with the size of the text, and with the monitor that the window is on.
	density float64
}

type faceJob struct {
	faceKey
	look faceLook
	fit  *Fit
}

// NewFaces returns the faces of the open campaign's cards.
func NewFaces(d *desk.Desk) *Faces {
	const mostQueued = 48
	return &Faces{desk: d, index: d.Index, painted: map[faceKey]*face{}, queue: make(chan faceJob, mostQueued),
		fits: map[model.DeckID]*desk.Latest[*model.Campaign, *Fit]{}}
}

// FacesOf returns the faces of some other campaign's cards.
func FacesOf(d *desk.Desk, c *model.Campaign) *Faces {
	f, index := NewFaces(d), model.NewIndex(c)
	f.index = func() *model.Index { return index }
	return f
}

// Fit returns the deck's latest fit, which may be an edit behind, or nil until the first is ready.
func (f *Faces) Fit(deck *model.Deck) *Fit {
	if f.fits[deck.ID] == nil {
		f.fits[deck.ID] = &desk.Latest[*model.Campaign, *Fit]{}
	}
	c := f.index().Campaign()
	return f.fits[deck.ID].Of(f.desk, c, func(context.Context) (*Fit, bool) {
		fit := &Fit{DeckFit: designer.Fit(c, deck), Deck: deck, RunsOn: map[rules.CardID]bool{}, colouring: c.Colouring(deck), campaign: c}
		for _, card := range fit.RunOn {
			fit.RunsOn[card.ID] = true
		}
		return fit, true
	})
}

// cardShapes are the sizes' widths over their heights.
var cardShapes = map[model.CardSize]float32{
	0: 5.0 / 3, model.Index3x5Size: 5.0 / 3, model.Index4x6Size: 1.5, model.A6Size: 148.0 / 105, model.A7Size: 105.0 / 74,
	model.PokerSize: 2.5 / 3.5, model.TarotSize: 2.75 / 4.75,
}

// SizeOf returns the size of a deck's cards when their longer side has some length.
func SizeOf(deck *model.Deck, longSide float32) fyne.Size {
	shape := cardShapes[deck.WithDefaults().Size]
	if shape > 1 {
		return fyne.NewSize(longSide, float32(int(longSide/shape)))
	}
	return fyne.NewSize(float32(int(longSide*shape)), longSide)
}

// Front shows a card's first face.
func (f *Faces) Front(card *model.Card, size fyne.Size) view.Node { return f.side(card, size, false) }

// Back shows a card from behind.
func (f *Faces) Back(card *model.Card, size fyne.Size) view.Node { return f.side(card, size, true) }

// FaceDown shows a card from behind without giving it away, as a back with its name or its text would.
func (f *Faces) FaceDown(card *model.Card, size fyne.Size) view.Node {
	deck := f.index().Campaign().DeckOf(card).WithDefaults()
	if deck.Back == model.CommonBack || deck.Back == model.PictureBack {
		return f.Back(card, size)
	}
	return view.Centre(view.Icon(deck.Icon, min(size.Width, size.Height)/2, look.OnRail)).
		Width(size.Width).Height(size.Height).Radius(cornerOf(size)).Fill(look.Exactly(deck.Colour.Ink()))
}

func (f *Faces) side(card *model.Card, size fyne.Size, back bool) view.Node {
	key := faceKey{card.ID, back, size}
	if f.painted[key] == nil {
		f.painted[key] = &face{}
		for other, sameCard := range f.painted { // while a window is resized, the old picture is stretched
			if other.card == card.ID && other.back == back && sameCard.image != nil {
				f.painted[key].image = sameCard.image
			}
		}
	}
	shown, index := f.painted[key], f.index()
	f.asked++
	shown.asked = f.asked
	if fit := f.Fit(index.Campaign().DeckOf(card)); fit != nil {
		wanted := faceLook{card: card, deck: fit.Deck, body: fit.BodySize, head: fit.HeadHeight, ink: fit.colouring.Of(card)}
		wanted.picture, wanted.density = fit.campaign.Picture(card.Picture), Density(f.desk)
		if ties := index.Ties(card.ID); len(ties) > 0 {
			wanted.ties = &ties[0]
		}
		if wanted != shown.wanted && len(f.queue) < cap(f.queue) {
			shown.wanted = wanted
			f.queue <- faceJob{key, wanted, fit}
			f.paint()
		}
	}
	return view.Centre(cardPicture(shown.image, size))
}

// paint works through the queue, a screenful at a time.
func (f *Faces) paint() {
	const batch = 16
	if f.painting || len(f.queue) == 0 {
		return
	}
	f.painting = true
	f.desk.Work.Background(func() func() {
		images := map[faceKey]image.Image{}
		for len(f.queue) > 0 && len(images) < batch {
			job := <-f.queue
			images[job.faceKey] = job.paint()
		}
		return func() {
			for key, painted := range images {
				if shown := f.painted[key]; shown != nil {
					shown.image = painted
				}
			}
			f.forgetOld()
			f.painting = false
			f.paint()
		}
	})
}

func (j faceJob) paint() image.Image {
	doc, page := j.fit.Faces(j.look.card, j.look.card.HasPrivateFigures()), 0
	if j.back {
		page = doc.Pages() - 1
	}
	width, _ := doc.PageSize(page)
	return doc.Image(page, float64(j.size.Width)*j.look.density/width*pointsPerInch)
}

// forgetOld drops the faces that have not been in view lately, once there are many.
func (f *Faces) forgetOld() {
	const most, lately = 80, 400
	if len(f.painted) > most {
		maps.DeleteFunc(f.painted, func(_ faceKey, shown *face) bool { return shown.asked < f.asked-lately })
	}
}

func cornerOf(size fyne.Size) float32 {
	if size.Width > size.Height {
		return 3 // index cards are cut square
	}
	return size.Width / 20
}

// cardPicture shows a painted card with its corners cut, or its outline while there is no picture yet.
func cardPicture(painted image.Image, size fyne.Size) view.Node {
	corner := cornerOf(size)
	return view.Stack(view.RoundedPixels(painted, size, corner), view.Col().Border(look.Edge.Soft(), 1).Radius(corner)).Width(size.Width).Height(size.Height)
}
