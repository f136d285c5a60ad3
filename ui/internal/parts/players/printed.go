package players

import (
	"context"
	"image"
	"regexp"

	"fyne.io/fyne/v2"

	"towerlands/export"
	"towerlands/model"
	"towerlands/rules"
	"towerlands/ui/internal/parts/preview"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/view"
)

// richMarkup matches what a description can hold that large type does not set: a heading, rule, table, tick box or icon.
var richMarkup = regexp.MustCompile(`(?m)^(# |---|\|)|\[[ x]\]|:[a-z][a-z0-9-]*:`)

// designed reports whether a card is shown as it prints. A plain card of the setting is set in large type instead.
func designed(c *model.Campaign, card *model.Card) bool {
	deck := c.DeckOf(card)
	return deck.ID != model.Setting || deck.WithDefaults().Layout != model.IndexLayout || len(card.Fields) > 0 || richMarkup.MatchString(card.Description)
}

// prints paints the cards on show as they print, off the UI thread.
type prints struct {
	designer export.Designer
	cards    map[rules.CardID]*printed
}

type printed struct {
	laid    desk.Latest[*model.Campaign, *export.Document]
	painted []*desk.Latest[preview.Painting, image.Image]
}

// keepOnly forgets the cards that are no longer on show.
func (p *prints) keepOnly(cards []*model.Card) {
	kept := map[rules.CardID]*printed{}
	for _, card := range cards {
		if kept[card.ID] = p.cards[card.ID]; kept[card.ID] == nil {
			kept[card.ID] = &printed{}
		}
	}
	p.cards = kept
}

// faces returns a card's front and whatever it runs on to, each filling the room that it is given.
func (p *prints) faces(d *desk.Desk, card *model.Card) (faces []face) {
	c, own := d.Campaign(), p.cards[card.ID]
	doc := own.laid.Of(d, c, func(context.Context) (*export.Document, bool) {
		deck := *c.DeckOf(card)
		deck.Back = model.NoBack // so that every page but the last is a front
		return p.designer.Fit(c, &deck).Faces(card, false), true
	})
	if doc == nil {
		return nil
	}
	for page := range doc.Pages() - 1 {
		if page == len(own.painted) {
			own.painted = append(own.painted, &desk.Latest[preview.Painting, image.Image]{})
		}
		width, height := doc.PageSize(page)
		faces = append(faces, face{shape: float32(width / height), view: func(room fyne.Size) view.Node {
			size, dpi := preview.Fitted(d, doc, page, room, 1)
			wanted := preview.Painting{Doc: doc, Page: page, DPI: dpi}
			return view.Col(preview.Framed(own.painted[page].Of(d, wanted, wanted.Paint), size))
		}})
	}
	return faces
}
