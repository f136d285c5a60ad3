package deck

import (
	"fmt"
	"strings"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/ui/internal/parts/artwork"
	"towerlands/ui/internal/parts/gallery"
	"towerlands/ui/internal/parts/transfer"
	"towerlands/ui/internal/toolkit/desk"
)

func (s *screen) openDeckMenu() {
	deck := s.deck()
	items := []desk.Item{
		{Label: "Rename the deck…", Icon: "edit", Run: s.askDeckName},
		{Label: "Import cards into it…", Icon: "file", Run: func() { transfer.PickImportInto(s.Desk, deck.ID) }},
		{Label: "Add a folder of pictures…", Icon: "picture", Run: func() { artwork.PickFolder(s.Desk, deck.ID) }},
		{Label: "Export as a spreadsheet…", Icon: "table", Run: func() { transfer.ExportDeck(s.Desk, deck.ID) }},
		{Label: "Print deck", Icon: "printer", Run: s.printDeck},
		{Label: "New deck of this design", Icon: "copy", Run: func() {
			twin := model.Clone(new(deck.WithDefaults()))
			twin.ID, twin.Name = model.NewID[model.DeckID](), gallery.FreeName(s.Campaign(), deck.Title())
			s.addDeck(twin)
		}},
	}
	if deck.ID != model.Setting {
		items = append(items, desk.Item{Label: "Delete the deck…", Icon: "trash", Run: s.askDeleteDeck})
	}
	s.Dialogs.Menu(items...)
}

func (s *screen) addDeck(deck *model.Deck) bool {
	added := s.Edit("New deck", func(d *model.Draft) error { return d.AddDeck(deck) })
	if added {
		s.show(deck.ID)
	}
	return added
}

func (s *screen) askDeckName() {
	s.Dialogs.Ask("Rename the deck", "Deck name", s.deck().Title(), "Rename", func(name string) bool {
		return editDeck(s.Desk, s.deckID, "Rename the deck", func(deck *model.Deck) error {
			deck.Name = strings.TrimSpace(name)
			if other := s.Campaign().DeckNamed(deck.Title()); other != nil && other.ID != deck.ID {
				return fmt.Errorf("there is already a deck named “%s”", other.Title())
			}
			return nil
		})
	})
}

func (s *screen) askDeleteDeck() {
	deck := s.deck()
	text := fmt.Sprintf("The deck goes, with its %s. Undo takes that back.\n%s",
		rules.Count(len(s.finder.all), "card", "cards"), lossesOf(s.Index(), idsOf(s.finder.all)))
	s.Dialogs.Confirm("Delete "+deck.Title()+"?", strings.TrimSpace(text), "Delete the deck", func() {
		s.Edit("Delete the deck "+deck.Title(), func(d *model.Draft) error { d.RemoveDeck(deck.ID); return nil })
	})
}
