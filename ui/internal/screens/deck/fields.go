package deck

import (
	"fmt"
	"slices"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/view"
)

var (
	shows      = []model.Show{model.ShowBadge, model.ShowSubtitle, model.ShowRow, model.ShowFooter, model.ShowHidden}
	showTitles = map[model.Show]string{
		model.ShowBadge: "Badge", model.ShowSubtitle: "Subtitle", model.ShowRow: "Row", model.ShowFooter: "Footer", model.ShowHidden: "Not printed",
	}
	showMeanings = map[model.Show]string{
		model.ShowBadge:    "In a ring beside the name. It suits a number, such as a level or a cost.",
		model.ShowSubtitle: "In italics under the name.",
		model.ShowRow:      "In a table above the text, under the field's name.",
		model.ShowFooter:   "In small letters at the card's foot.",
		model.ShowHidden:   "Your own notes: never printed, and never sent to players.",
	}
)

func showTitle(show model.Show) string { return showTitles[show] }

// editDeck makes one undo step of a change to a deck.
func editDeck(d *desk.Desk, id model.DeckID, label string, change func(*model.Deck) error) bool {
	return d.Edit(label, func(draft *model.Draft) error {
		deck, err := draft.EditDeck(id)
		if err != nil {
			return err
		}
		return change(deck)
	})
}

func (s *screen) askNewField() {
	s.endEdit()
	askNewField(s.Desk, s.deckID, func(id model.FieldID) { s.grid.column = column{fieldPart, id}; s.grid.visits++ })
}

func askNewField(d *desk.Desk, to model.DeckID, added func(model.FieldID)) {
	name, show := "", model.ShowRow
	d.Dialogs.Form("A new field", "Add", func() view.Node {
		return view.Col(
			view.Field("Field name", name, func(text string) { name = text }).Placeholder("Such as Level, Cost or Range"),
			kit.Labelled("Where it shows", kit.Segments("Show as", shows, show, showTitle, func(chosen model.Show) { show = chosen })),
			kit.Note(showMeanings[show]),
		).Gap(10)
	}, func() bool {
		var id model.FieldID
		done := editDeck(d, to, "Add a field", func(deck *model.Deck) (err error) {
			if other := deck.FieldNamed(name); other != nil {
				return fmt.Errorf("this deck already has a field named “%s”", other.Name)
			}
			id, err = deck.EnsureField(name, show)
			return err
		})
		if done {
			added(id)
		}
		return done
	})
}

// fieldItems are the lines of a field's menu.
func (s *screen) fieldItems(field model.Field) []desk.Item {
	at := slices.Index(s.deck().Fields, field)
	items := []desk.Item{
		{Label: "Where it shows: " + showTitle(field.Show) + "…", Icon: "shown", Run: func() {
			var places []desk.Item
			for _, show := range shows {
				places = append(places, desk.Item{Label: showTitle(show), Checked: show == field.Show, Run: func() { s.showField(field, show) }})
			}
			s.Dialogs.Menu(places...)
		}},
		{Label: "Rename the field…", Icon: "edit", Run: func() {
			s.Dialogs.Ask("Rename "+field.Name, "Field name", field.Name, "Rename", func(name string) bool {
				return editDeck(s.Desk, s.deckID, "Rename a field", func(deck *model.Deck) error { return deck.RenameField(field.ID, name) })
			})
		}},
	}
	if at > 0 {
		items = append(items, desk.Item{Label: "Move it earlier", Icon: "left", Run: func() { s.moveField(field, -1) }})
	}
	if at < len(s.deck().Fields)-1 {
		items = append(items, desk.Item{Label: "Move it later", Icon: "right", Run: func() { s.moveField(field, 1) }})
	}
	return append(items, desk.Item{Label: "Delete the field", Icon: "trash", Run: func() { s.askDeleteField(field) }})
}

// editField finds the field afresh, since the deck can change behind an open menu.
func (s *screen) editField(field model.Field, label string, change func(deck *model.Deck, at int)) bool {
	return editDeck(s.Desk, s.deckID, label, func(deck *model.Deck) error {
		at := slices.IndexFunc(deck.Fields, func(f model.Field) bool { return f.ID == field.ID })
		if at < 0 {
			return fmt.Errorf("“%s” is no longer in the deck", field.Name)
		}
		change(deck, at)
		return nil
	})
}

func (s *screen) showField(field model.Field, show model.Show) {
	done := s.editField(field, "Change where "+field.Name+" shows", func(deck *model.Deck, at int) { deck.Fields[at].Show = show })
	if done && show == model.ShowHidden && field.ID.IsFigure() && !s.deck().NewCard().HasPrivateFigures() {
		s.Notices.Mention(field.Name + " stays off the cards. Players still get it, since the rules need it.")
	}
}

func (s *screen) moveField(field model.Field, places int) {
	s.editField(field, "Change the order of fields", func(deck *model.Deck, at int) {
		moved, to := deck.Fields[at], max(0, min(at+places, len(deck.Fields)-1))
		deck.Fields = slices.Insert(slices.Delete(deck.Fields, at, at+1), to, moved)
	})
}

func (s *screen) askDeleteField(field model.Field) {
	remove := func() {
		s.Edit("Delete the field "+field.Name, func(d *model.Draft) error { return d.RemoveField(s.deckID, field.ID) })
	}
	holders := len(slices.DeleteFunc(slices.Clone(s.finder.all), func(card *model.Card) bool { return card.Field(field.ID) == "" }))
	if holders == 0 || field.ID.IsFigure() { // a figure stays on its cards
		remove()
		return
	}
	s.Dialogs.Confirm("Delete "+field.Name+"?", rules.Count(holders, "card loses", "cards lose")+
		" a value. To keep the values off the cards instead, set the field to Not printed.", "Delete", remove)
}
