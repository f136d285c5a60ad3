package export

import (
	"slices"
	"sync"

	"towerlands/export/internal/card"
	"towerlands/export/internal/draw"
	"towerlands/export/internal/paper"
	"towerlands/export/internal/proof"
	"towerlands/model"
	"towerlands/rules/lists"
)

// Designer measures decks and paints their cards for an editor. It remembers each card that it has measured,
// so that after an edit it measures only what has changed. The zero value is ready, and any goroutine may use it.
type Designer struct {
	measures card.Measures
}

// DeckFit says how a deck's text fits its cards, at its own size and in its design. GM notes are not counted.
type DeckFit struct {
	// BodySize is the size of the deck's text, and HeadHeight that of its cards' heads, in points.
	BodySize, HeadHeight float64
	// Shrunk cards have smaller text than BodySize, and those that RunOn take more than one face.
	Shrunk, RunOn []*model.Card
	// Shortest is the emptiest card, and Longest the fullest that does not run on. Either is nil if there is no such card.
	Shortest, Longest *model.Card

	deck   *model.Deck
	design *card.Design
	// roomier returns 0 if no size holds every card.
	roomier func() model.CardSize
}

// Fit measures a deck's cards. The deck may be a changed copy of the campaign's, to try a design out.
func (d *Designer) Fit(c *model.Campaign, deck *model.Deck) *DeckFit {
	maker := Job{}.cardMaker(c)
	designAt := func(size model.CardSize) *card.Design {
		maker := maker
		maker.Box = paper.Card(Stock{Size: Size(max(size, model.Index3x5Size) - model.Index3x5Size)})
		return maker.Design(deck, &d.measures)
	}
	design := designAt(deck.WithDefaults().Size)
	fit := design.Fit()
	return &DeckFit{
		BodySize: fit.BodySize, HeadHeight: fit.HeadHeight, Shrunk: fit.Shrunk, RunOn: fit.RunOn, Shortest: fit.Shortest, Longest: fit.Longest,
		deck: deck, design: design,
		roomier: sync.OnceValue(func() model.CardSize {
			for _, size := range sizesByArea {
				// The cards that run on now are the likeliest to rule a size out.
				other := designAt(size)
				if !slices.ContainsFunc(fit.RunOn, func(long *model.Card) bool { return !other.Holds(long) }) && other.Fit().RunOn == nil {
					return size
				}
			}
			return 0
		}),
	}
}

var sizesByArea = []model.CardSize{model.PokerSize, model.A7Size, model.TarotSize, model.Index3x5Size, model.Index4x6Size, model.A6Size}

// SizeForAll returns the smallest size at which no card would run on, if there is one. It may measure the deck again.
func (f *DeckFit) SizeForAll() (size model.CardSize, found bool) {
	return f.roomier(), f.roomier() != 0
}

// Faces lays out one card: a page for its front, one for each face that it runs on to, and last its back.
// The card need not be in the campaign.
func (f *DeckFit) Faces(card *model.Card, gm bool) *Document {
	if !gm {
		card = publicFace(card)
	}
	notes := proof.Proof{Preview: true} // so that pictures are decoded only if they are painted
	back := f.deck.WithDefaults().Back
	faces := f.design.Faces(card, &notes, gm, back == model.TextBack)
	cards := len(faces)
	switch back {
	case model.TextBack:
		cards /= 2
	case model.NoBack:
		faces = append(faces, nil)
	default:
		faces = append(faces, f.design.Back(card, &notes))
	}
	return &Document{title: card.Title(), cards: cards, warnings: notes.Warnings, pages: pagesOf(faces, f.design.Box)}
}

// pagesOf gives each face a page of the card's own size.
func pagesOf(faces [][]draw.Item, box draw.Box) []draw.Page {
	return lists.Map(faces, func(face []draw.Item) draw.Page { return draw.Page{Width: box.Width, Height: box.Height, Items: face} })
}

// PictureWindow returns the size in points of the window that a card's picture is cropped to, with
// its bleed. It is zero if the card has no picture and its layout keeps no room for one.
func (f *DeckFit) PictureWindow(card *model.Card) (width, height float64) {
	window := f.design.PictureWindow(card)
	return window.Width, window.Height
}
