package printing

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"towerlands/export"
	"towerlands/model"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
	"towerlands/ui/internal/toolkit/words"
)

// entry is a line of the list of sheets and cards.
type entry struct {
	item
	title  string
	icon   view.Node
	chosen bool
	// skipped cards are set to print no copies, so All passes them over.
	skipped bool
	// copies is 0 where there is no number to choose.
	copies int
}

type listKey struct {
	request
	search string
	dark   bool
}

func (s *screen) whatPanel() *view.Box {
	entries := s.listed.Of(listKey{s.request(), s.search, look.Dark()}, s.entries)
	all := func(on bool) func() {
		return func() {
			var items []item
			for _, e := range entries {
				if !on || !e.skipped {
					items = append(items, e.item)
				}
			}
			s.tick(on, items...)
		}
	}
	onlyFound := func() {
		s.scope, s.ticked = ticked, nil
		s.narrow()
		all(true)()
	}
	withSheets, find := s.Format == export.PDF && !s.Campaign().StillCardsOnly(), "Find a card or sheet"
	scopes := scopeTitles.All()
	if len(s.Campaign().Characters) == 0 {
		find, scopes = "Find a card", slices.DeleteFunc(scopes, func(which scope) bool { return which == connections })
	}
	return kit.Panel(
		kit.Section("What", view.If(withSheets, kit.Check("Sheets", s.sheets, setter(&s.sheets))),
			view.If(withSheets, kit.Check("Cards", s.cards, setter(&s.cards)))),
		view.Grid(2, view.Each(scopes, s.scopeToggle)...).Gap(5),
		s.characterChoice(),
		s.filterBar(),
		view.Row(
			view.Grow(view.Field(find, s.search, setter(&s.search))),
			kit.Link("All", all(true)).Named("Tick all"), kit.Link("None", all(false)).Named("Tick none"),
			view.If(s.search != "", kit.Link("Only", onlyFound).Named("Tick only these").Hint("Print only what the search has found")),
		).Gap(4),
		view.Cells(len(entries), fyne.NewSize(0, 28), 0, func(i int) view.Node { return s.entryView(entries[i]) }).Rewind(s.search),
		s.extras(withSheets),
	).Gap(6)
}

func setter[T any](into *T) func(T) { return func(value T) { *into = value } }

// showing sets a choice, and turns the preview to the pages that it bears on.
func showing[T any](s *screen, part export.Part, into *T) func(T) {
	return func(value T) { *into, s.preview.seek = value, &part }
}

func (s *screen) scopeToggle(which scope) view.Node {
	return kit.Toggle(scopeTitles.Of(which), s.scope == which, look.Ink, func() {
		if which == ticked && s.ticked == nil {
			s.tick(true)
		}
		s.scope, s.allChoices = which, true
		s.preview.turnTo(0)
	})
}

func (s *screen) characterChoice() view.Node {
	who := s.chosenCharacter()
	if s.scope != connections || who == nil {
		return nil
	}
	return desk.Select(s.Desk, "Character", s.Campaign().Characters, who, (*model.Character).Title,
		func(who *model.Character) { s.character = who.ID })
}

// entries lists what may be ticked. While the choice follows a rule, it lists only what the rule chose.
func (s *screen) entries() []entry {
	var list []entry
	job := s.job()
	c, chosen, matches := s.Campaign(), selectionOf(job), words.Search(s.search)
	add := func(e entry, text string) {
		if e.chosen = chosen[e.item]; (e.chosen || s.scope == everything || s.scope == ticked) && matches(text) {
			list = append(list, e)
		}
	}
	for _, who := range c.Characters {
		if s.Format == export.PDF && (s.sheets || s.chosenDeck() == nil && len(s.activeFilters()) == 0) {
			add(entry{item: item{character: who.ID}, title: who.Title(), icon: view.Icon("file", 18, look.Muted)}, words.Fold(who.Title()))
		}
	}
	var texts map[*model.Card]string
	if s.search != "" {
		texts = s.words.Of(c, func() map[*model.Card]string { return searchable(c.Cards) })
	}
	cards := s.narrowed(c.Cards)
	for _, deck := range s.decks() {
		colours := c.Colouring(deck)
		for _, card := range cards {
			if c.DeckOf(card) == deck && (!card.Archived || chosen[item{card: card.ID}]) {
				icon := view.Icon(deck.IconOf(card), 18, look.FromInk(colours.Of(card)))
				add(entry{item: item{card: card.ID}, title: card.Title(), icon: icon, copies: job.CopiesFor(card), skipped: card.Skip}, texts[card])
			}
		}
	}
	return list
}

func searchable(cards []*model.Card) map[*model.Card]string {
	texts := make(map[*model.Card]string, len(cards))
	for _, card := range cards {
		texts[card] = words.OfCard(card)
	}
	return texts
}

func (s *screen) entryView(e entry) view.Node {
	name := view.Row(kit.TickBox(e.chosen), e.icon, view.Grow(view.Text(e.title).Lines(1)),
		kit.SecretMark(s.Index().Card(e.card)), view.If(e.skipped && !e.chosen, kit.Note("no copies"))).Gap(6).Pad(2, 3).Radius(5).
		OnPress(e.title, func() { s.tickOne(!e.chosen, e.item) }).Grow(1)
	if e.copies == 0 || !e.chosen || s.Format == export.PNG {
		return view.Row(name)
	}
	return view.Row(name, kit.Stepper("copies of "+e.title, e.copies, 1, export.MaxCopies, func(copies int) {
		s.copies[e.card] = copies
		s.revision++
	}).Fill(look.Colour{}).Pad(0, 0))
}

func counter(label string, value, least int, set func(int)) view.Node {
	return view.Row(view.Grow(view.Text(label)), kit.Stepper(strings.ToLower(label), value, least, export.MaxCopies, set))
}

func (s *screen) extras(withSheets bool) view.Node {
	summary := func(on bool) {
		showing(s, export.SummaryPage, &s.summary)(on)
		s.gm = s.gm || on
	}
	return view.Col(
		kit.Section("Also"),
		counter("Blank cards", s.blankCards, 0, showing(s, export.CardPages, &s.blankCards)),
		view.If(withSheets, counter("Blank sheets", s.blankSheets, 0, showing(s, export.BlankSheetPages, &s.blankSheets))),
		view.If(withSheets, view.Wrap(
			kit.Check("Rules", s.reference, showing(s, export.ReferencePage, &s.reference)).
				Hint("The rules on one page, with this table’s options"),
			kit.Check("Web", s.web, showing(s, export.WebPage, &s.web)).Hint("The web of characters and cards on one page"),
			kit.Check(s.IfGM("GM summary", "Summary"), s.summary, summary).Hint("The whole table on one page, secrets included"),
		).Gap(6)),
		view.If(withSheets, s.storyChoices()),
		view.If(withSheets && (s.reference || s.blankSheets > 0),
			desk.Select(s.Desk, "Game", model.Games(), s.game, model.Game.Title, setter(&s.game))),
	).Gap(3)
}

// nothing says why there is nothing to print, and what to do about it.
func (s *screen) nothing() view.Node {
	c := s.Campaign()
	all := kit.Button("Print everything", func() { s.scope = everything; s.chooseDeck(nil) })
	switch {
	case len(c.Cards) == 0 && c.StillCardsOnly():
		return kit.Empty("printer", "Nothing to print yet", "Make a card first, or print blanks to fill in with a pencil.",
			kit.Button("Print blanks", func() { s.blankCards = 3 }))
	case len(c.Cards) == 0 && (len(c.Characters) == 0 || s.Format != export.PDF):
		return kit.Empty("printer", "Nothing to print yet", "Make a character or a card first, or print blanks to fill in with a pencil.",
			kit.Button("Print blanks", func() { s.blankSheets, s.blankCards = 1, 3 }))
	case len(s.narrowed(c.Cards)) == 0 && len(c.Cards) > 0:
		return kit.Empty("search", "No card matches", "Take a filter off, or choose another deck.", all)
	case s.scope == changed && (s.sheets || s.cards):
		return kit.Empty("check", "Your prints are up to date", "Nothing has changed since it was last printed.", all)
	}
	return kit.Empty("printer", "Nothing is chosen", "Tick what you want to print.", all)
}
