package artwork

import (
	"context"
	"errors"
	"fmt"

	"towerlands/model"
	"towerlands/model/illustrate"
	"towerlands/rules"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

// matching is the dialog that follows a folder of pictures into a deck. The work goes on if it is closed.
type matching struct {
	*desk.Desk
	deck      *model.Deck
	stop      context.CancelFunc
	done, all int
	open      bool
	// When the work has ended, err says why nothing was added, or else batch what was.
	batch       *illustrate.Batch
	illustrated []rules.CardID
	notes       []string
	err         error
}

func matchByName(d *desk.Desk, deck model.DeckID, paths []string) {
	c, document := d.Campaign(), d.Document()
	if c.Deck(deck) == nil {
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	m := &matching{Desk: d, deck: c.Deck(deck), stop: stop}
	m.show()
	d.Work.Background(func() func() {
		files, err := illustrate.Files(paths...)
		batch := illustrate.Match(c.CardsIn(deck), files, nil)
		if err == nil {
			err = batch.Read(ctx, func(done, all int) { d.Work.Post(func() { m.done, m.all = done, all }) })
		}
		return func() {
			if stopped := ctx.Err() != nil; !stopped && d.Document() == document {
				m.finish(batch, err)
			}
			stop()
		}
	})
}

func (m *matching) finish(batch *illustrate.Batch, err error) {
	if err == nil {
		err = m.Document().Edit("Add "+rules.Count(len(batch.Illustrated()), "picture", "pictures"), "", batch.Apply)
	}
	m.batch, m.illustrated, m.notes = batch, batch.Illustrated(), batch.Notes()
	if err != nil {
		m.err = errors.New("no picture was added: " + err.Error())
	}
	if !m.open {
		m.show()
	}
}

func (m *matching) show() {
	m.open = true
	m.Dialogs.Open(desk.Dialog{
		Title: "Pictures for " + m.deck.Title(), Width: 620, Cancel: "Close", Body: m.view, OnCancel: func() { m.open = false },
		Actions: func() []view.Node {
			return []view.Node{view.If(m.batch == nil, kit.Button("Stop", func() { m.stop(); m.Dialogs.Close() }))}
		},
	})
}

func (m *matching) view() view.Node {
	switch {
	case m.err != nil:
		return kit.Refusal(m.err)
	case m.batch == nil:
		return m.progress()
	}
	tone, advice := look.Good, "One Undo takes them all back."
	if len(m.illustrated) == 0 {
		tone, advice = look.Caution, "Name each file for its card, as in “Borrowed Lantern.png” or “borrowed-lantern.jpg”, or drop one on the card itself."
	}
	body := view.Col(kit.Banner(tone, m.batch.Summary()+" "+advice), m.gallery()).Gap(10)
	if len(m.notes) > 0 {
		body.Add(kit.Section("What did not match"))
	}
	for _, note := range m.notes {
		body.Add(view.Text(rules.Capital(note) + ".").Size(12.5))
	}
	return body
}

func (m *matching) progress() view.Node {
	words, bar := "Looking for pictures with the cards' names…", view.Row().Stretch().Height(8).Radius(4).Fill(look.Well)
	if m.all > 0 {
		words = fmt.Sprintf("Reading pictures: %d of %d", m.done, m.all)
		bar.Add(view.Stack().Radius(4).Fill(look.Accent).Grow(float32(m.done)), view.Stack().Grow(float32(m.all-m.done)))
	}
	return view.Col(view.Text(words), bar, kit.Note("You can close this and carry on working.")).Gap(8)
}

// gallery shows the first of the cards that got a picture.
func (m *matching) gallery() view.Node {
	const columns, most, side = 6, 12, 80
	if len(m.illustrated) == 0 {
		return nil
	}
	tiles := view.Grid(columns).Gap(8)
	for _, id := range m.illustrated[:min(len(m.illustrated), most)] {
		if card := m.Index().Card(id); card != nil {
			waiting := view.Stack().Width(side).Height(side).Radius(side / 9).Fill(look.Well)
			tiles.Add(view.Col(m.Pictures.Thumbnail(card.Picture, side, waiting), kit.Note(card.Title()).Lines(1)).Middle().Gap(3))
		}
	}
	more := len(m.illustrated) - most
	return view.Col(tiles, view.If(more > 0, kit.Note(fmt.Sprintf("And %d more.", more)))).Gap(6)
}
