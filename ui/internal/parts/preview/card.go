package preview

import (
	"context"
	"fmt"
	"image"
	"strings"

	"fyne.io/fyne/v2"

	"towerlands/export"
	"towerlands/model"
	"towerlands/rules"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

// Card shows one card as it will print, with each of its sides. A deck with no size
// of its own is shown on the stock last chosen on the Print screen.
type Card struct {
	desk      *desk.Desk
	card      rules.CardID
	face      int
	settings  desk.Memo[string, Settings]
	colouring desk.Memo[colourKey, model.Colouring]
	laid      desk.Latest[cardRequest, laidCard]
	painted   desk.Latest[Painting, image.Image]
}

type colourKey struct {
	deck  *model.Deck
	kind  model.Kind
	value string
}

type cardRequest struct {
	campaign *model.Campaign
	card     rules.CardID
	settings Settings
}

// laidCard comes painted as the last one was, which spares each keystroke a frame.
type laidCard struct {
	Layout
	painting Painting
	image    image.Image
	window   fyne.Size
	// note says how the card fits, and endsInBack whether the last page is its back.
	note       string
	endsInBack bool
}

// NewCard returns a preview for one editor.
func NewCard(d *desk.Desk) *Card { return &Card{desk: d} }

const captionHeight = 36

// HeightAt returns the height that the preview of a card needs to fill a width.
func (p *Card) HeightAt(card *model.Card, width float32) float32 {
	size := SizeOf(p.desk.Campaign().DeckOf(card), 1000)
	return width*size.Height/size.Width + captionHeight
}

// PictureWindow returns the size in points of the window for the picture of the card last shown.
func (p *Card) PictureWindow() fyne.Size { return p.laid.Value().window }

// Ink returns a card's colour.
func (p *Card) Ink(card *model.Card) look.Colour {
	c := p.desk.Campaign()
	deck := c.DeckOf(card)
	key := colourKey{deck, card.Kind, card.Field(deck.ColourBy)}
	return look.FromInk(p.colouring.Of(key, func() model.Colouring { return c.Colouring(deck) }).Of(card))
}

// View shows the card in all the room that it is given, with some buttons under it.
func (p *Card) View(card *model.Card, buttons ...view.Node) view.Node {
	campaign := p.desk.Campaign()
	if p.card != card.ID {
		p.card, p.face = card.ID, 0
	}
	chosen := p.settings.Of(p.desk.Settings().String(rememberedSetting), func() Settings { return LoadSettings(p.desk) })
	last := p.painted.Key()
	laid := p.laid.Of(p.desk, cardRequest{campaign, card.ID, chosen}, func(ctx context.Context) (laidCard, bool) {
		laid := lay(campaign, card, chosen)
		if doc := laid.Doc; doc != nil && last.Doc != nil && last.Page < doc.Pages() {
			laid.painting = Painting{doc, last.Page, last.DPI}
			laid.image, _ = laid.painting.Paint(ctx)
		}
		return laid, true
	})
	if laid.Doc == nil {
		return view.Centre(kit.Refusal(laid.Err)).Grow(1)
	}
	face := min(p.face, laid.Doc.Pages()-1)
	return view.Col(
		view.Sized(func(room fyne.Size) view.Node {
			size, dpi := Fitted(p.desk, laid.Doc, face, room, 1)
			wanted := Painting{laid.Doc, face, dpi}
			if wanted == laid.painting {
				p.painted.Keep(wanted, laid.image)
			}
			return view.Centre(cardPicture(p.painted.Of(p.desk, wanted, wanted.Paint), size))
		}),
		view.Row(p.sides(laid, face), view.Grow(kit.Note(laid.note).Lines(2).Size(11.5))).Add(buttons...).Gap(8).MinHeight(captionHeight-4),
		Warnings(p.desk, laid.Doc),
	).Gap(4)
}

func lay(c *model.Campaign, card *model.Card, chosen Settings) (laid laidCard) {
	deck := c.DeckOf(card)
	if deck.WithDefaults().Size == 0 {
		// The GM is looking, so a secret card shows like any other.
		job := chosen.Job()
		job.Secrets = []rules.CardID{card.ID}
		laid.Doc, laid.Err = export.CardFaces(c, card, job)
		laid.note = "As it prints: " + job.StockFor(deck).Size.Title()
	}
	if deck.WithDefaults().Size != 0 || card.Picture != "" {
		fit := designer.Fit(c, deck)
		width, height := fit.PictureWindow(card)
		laid.window = fyne.NewSize(float32(width), float32(height))
		if deck.WithDefaults().Size != 0 {
			laid.Doc, laid.endsInBack = fit.Faces(card, card.HasPrivateFigures()), true
		}
	}
	if laid.Doc != nil && laid.Doc.Cards() > 1 {
		laid.note = strings.TrimPrefix(fmt.Sprintf("%s, runs on to %d cards", laid.note, laid.Doc.Cards()), ", ")
	}
	return laid
}

func (p *Card) sides(laid laidCard, face int) view.Node {
	pages := laid.Doc.Pages()
	if pages == 2 && laid.endsInBack {
		return kit.Segments("Side", []int{0, 1}, face, func(page int) string { return [...]string{"Front", "Back"}[page] }, func(page int) { p.face = page })
	}
	turn := func(by int) func() { return func() { p.face = (face + by + pages) % pages } }
	return view.If(pages > 1, view.Row(
		kit.IconButton("left", "Previous side", turn(-1)),
		kit.Note(fmt.Sprintf("Side %d of %d", face+1, pages)).Lines(1),
		kit.IconButton("right", "Next side", turn(1)),
	).Gap(2))
}
