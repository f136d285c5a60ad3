package deck

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/lists"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
	"towerlands/ui/internal/toolkit/words"
)

// selection is the cards that the next action is for.
type selection struct {
	// current is the card that the user is on. In the grid, none means the empty row at the foot.
	current rules.CardID
	// anchor is where a range began, and picked the cards of a selection of several.
	anchor rules.CardID
	picked map[rules.CardID]bool
}

// pick moves to a card. With Shift it selects the range up to it, and with Ctrl adds it or takes it out.
func (s *screen) pick(id rules.CardID, held fyne.KeyModifier) {
	from, to := s.finder.rowOf(s.anchor), s.finder.rowOf(id)
	switch {
	case held&fyne.KeyModifierShift != 0 && from >= 0 && to >= 0:
		s.pickAll(s.finder.found[min(from, to) : max(from, to)+1])
	case held&(fyne.KeyModifierShortcutDefault|fyne.KeyModifierShift) != 0 && to >= 0:
		if s.picked == nil {
			s.picked = map[rules.CardID]bool{s.current: s.mode == gridMode}
		}
		s.picked[id], s.anchor = !s.picked[id], id
	default:
		s.picked, s.anchor = nil, id
	}
	s.current = id
}

func (s *screen) pickAll(cards []*model.Card) {
	s.picked = make(map[rules.CardID]bool, len(cards))
	for _, card := range cards {
		s.picked[card.ID] = true
	}
}

// chosen returns the selected cards that are in view, so that nothing is done to a card that a filter hides.
func (s *screen) chosen() []rules.CardID {
	if s.picked == nil && s.finder.rowOf(s.current) >= 0 {
		return []rules.CardID{s.current}
	}
	var ids []rules.CardID
	for _, card := range s.finder.found {
		if s.picked[card.ID] {
			ids = append(ids, card.ID)
		}
	}
	return ids
}

// actions are what can be done to some cards at once.
func (s *screen) actions(ids []rules.CardID) []desk.Item {
	printing := "Print these"
	if len(ids) == 1 {
		printing = "Print"
	}
	return []desk.Item{
		{Label: "Set a field…", Icon: "edit", Run: func() { s.askField(ids) }},
		{Label: "Move to deck…", Icon: "card-draw", Run: func() { askDeck(s.Desk, ids) }},
		{Label: "Duplicate", Icon: "copy", Run: func() { s.duplicate(ids) }},
		{Label: printing, Icon: "printer", Run: func() { s.Go(desk.Place{Section: desk.Print, Cards: &ids}) }},
		{Label: "Delete", Icon: "trash", Run: func() { askDelete(s.Desk, ids, s.stepPast(ids)) }},
	}
}

// openCardMenu is the right-click menu of a card, and of the selection if the card is in it.
func (s *screen) openCardMenu(id rules.CardID) {
	if !s.picked[id] {
		s.pick(id, 0)
	}
	open := desk.Item{Label: "Open card", Icon: "window", Run: func() { s.open(id) }}
	s.Dialogs.Menu(slices.Concat([]desk.Item{open}, keepingItems(s.Desk, s.chosen()), s.actions(s.chosen()))...)
}

// selectionBar lies under the cards, with a hint on its right.
func (s *screen) selectionBar(hint string) view.Node {
	ids := s.chosen()
	bar := view.Row(view.Text(fmt.Sprint(len(ids), " selected")).Bold().Size(13).Colour(look.OnRail).Lines(1))
	for _, action := range s.actions(ids) {
		bar.Add(kit.Link(action.Label, action.Run).Colour(look.OnRail).Disabled(len(ids) == 0))
	}
	bar.Add(kit.Link("More…", func() { s.Dialogs.Menu(keepingItems(s.Desk, ids)...) }).Colour(look.OnRail).Disabled(len(ids) == 0).Named("More for the selection"))
	return bar.Add(view.Grow(view.Text(hint).Size(look.Small).Colour(look.OnRail).Right().Lines(1))).
		Gap(10).Pad(14, 0).Height(36).Fill(look.Rail).Radius(8)
}

// stepPast returns what moves on to the card after some that are about to go.
func (s *screen) stepPast(ids []rules.CardID) func() {
	var next rules.CardID
	if after := s.finder.rowOf(ids[len(ids)-1]) + 1; after < len(s.finder.found) {
		next = s.finder.found[after].ID
	}
	return func() { s.pick(next, 0) }
}

func (s *screen) askField(ids []rules.CardID) {
	columns := slices.DeleteFunc(slices.Clone(s.finder.columns), func(c column) bool { return c == nameColumn })
	target, value := columns[0], ""
	if slices.Contains(columns, s.grid.column) {
		target = s.grid.column
	}
	s.Dialogs.Form("Set a field on "+describe(s.Index(), ids), "Set", func() view.Node {
		deck := s.deck()
		return view.Col(
			kit.Choices(columns, target, func(c column) string { return c.title(deck) }, func(c column) { target = c }),
			view.Field("Value", value, func(text string) { value = text }).Placeholder("Leave it empty to clear the field").Focus(fmt.Sprint(target)),
			s.usualValues(target, func(usual string) { value = usual }),
		).Gap(10)
	}, func() bool { return s.fill(ids, target, value) })
}

// usualValues offers the values that a column already has, if they are few.
func (s *screen) usualValues(c column, choose func(string)) view.Node {
	const most = 12
	tallies := s.finder.tallies(c)
	if len(tallies) > most || c == textColumn {
		return nil
	}
	return view.Wrap(view.Each(tallies, func(t tally) view.Node {
		return view.If(t.value != "", kit.Button(words.Brief(t.value, 30), func() { choose(t.value) }).Small())
	})...).Gap(5)
}

// fill gives cards one value in a column.
func (s *screen) fill(ids []rules.CardID, c column, value string) bool {
	label := fmt.Sprintf("Set %s on %s", c.title(s.deck()), describe(s.Index(), ids))
	return s.Edit(label, func(d *model.Draft) error {
		return d.EditCards(ids, func(card *model.Card) error { return c.set(card, value) })
	})
}

// askDeck offers the other decks for some cards to move to.
func askDeck(d *desk.Desk, ids []rules.CardID) {
	what := describe(d.Index(), ids)
	move := func(deck *model.Deck, isNew bool) bool {
		moved := d.Edit("Move "+what+" to "+deck.Title(), func(draft *model.Draft) error {
			if isNew {
				if err := draft.AddDeck(deck); err != nil {
					return err
				}
			}
			return draft.MoveCards(ids, deck.ID)
		})
		if moved {
			d.Notices.Notify("Moved " + what + " to " + deck.Title() + ".")
		}
		return moved
	}
	from := d.Campaign().DeckOf(d.Index().Card(ids[0]))
	var items []desk.Item
	for _, deck := range d.Campaign().AllDecks() {
		if deck.ID != from.ID && (deck.ID != model.Setting || hasSetting(d.Campaign())) {
			items = append(items, desk.Item{Label: deck.Title(), Icon: deck.WithDefaults().Icon, Run: func() { move(deck, false) }})
		}
	}
	d.Dialogs.Menu(append(items, desk.Item{Label: "A new deck…", Icon: "plus", Run: func() {
		d.Dialogs.Ask("A new deck for "+what, "Deck name", "", "Move", func(name string) bool {
			deck := model.Clone(from)
			deck.ID, deck.Name = model.NewID[model.DeckID](), strings.TrimSpace(name)
			return move(deck, true)
		})
	}})...)
}

// duplicate puts a copy after each card, and selects the copies.
func (s *screen) duplicate(ids []rules.CardID) {
	if twins := duplicate(s.Desk, ids); len(twins) > 1 {
		s.pickAll(twins)
		s.current = twins[0].ID
	} else if len(twins) == 1 {
		s.pick(twins[0].ID, 0)
	}
}

func duplicate(d *desk.Desk, ids []rules.CardID) (twins []*model.Card) {
	done := d.Edit("Duplicate "+describe(d.Index(), ids), func(draft *model.Draft) error {
		chosen, cards := lists.Set(ids), make([]*model.Card, 0, len(draft.Cards)+len(ids))
		for _, card := range draft.Cards {
			if cards = append(cards, card); chosen[card.ID] {
				twin := card.Duplicate()
				twin.Name = card.Title() + " (copy)"
				cards, twins = append(cards, twin), append(twins, twin)
			}
		}
		draft.Cards = cards
		return nil
	})
	if !done {
		return nil
	}
	return twins
}

// describe names one card, or counts several.
func describe(x *model.Index, ids []rules.CardID) string {
	if len(ids) == 1 {
		return cmp.Or(words.Brief(x.CardName(ids[0]), 50), "the card")
	}
	return rules.Count(len(ids), "card", "cards")
}

func idsOf(cards []*model.Card) []rules.CardID {
	return lists.Map(cards, func(card *model.Card) rules.CardID { return card.ID })
}
