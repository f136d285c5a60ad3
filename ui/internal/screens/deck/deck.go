// Package deck is the Cards screen: the campaign's decks, each seen as cards, as a
// grid, by its design or being dealt, and the editor of one card.
package deck

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/ui/internal/parts/artwork"
	"towerlands/ui/internal/parts/gallery"
	"towerlands/ui/internal/parts/preview"
	"towerlands/ui/internal/parts/transfer"
	"towerlands/ui/internal/play"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

// mode is a way of seeing a deck.
type mode int

const (
	cardsMode mode = iota
	gridMode
	designMode
	dealMode
)

var modes = []mode{cardsMode, gridMode, designMode, dealMode}

func (m mode) String() string { return [...]string{"Cards", "Grid", "Design", "Deal"}[m] }

const deckSetting = "deck"

type screen struct {
	*desk.Desk
	deckID model.DeckID
	mode   mode
	query  query
	finder finder
	marks  marks
	selection

	// editor is the open card; while there is none, the deck shows.
	editor       *Editor
	grid         grid
	design       design
	deals        map[model.DeckID]*deal
	faces        *preview.Faces
	follower     *transfer.Follower
	missingDecks desk.Memo[*model.Campaign, []string]
}

// New returns the Cards screen.
func New(d *desk.Desk) desk.Screen {
	s := &screen{Desk: d, deals: map[model.DeckID]*deal{}, faces: preview.NewFaces(d), follower: transfer.NewFollower(d)}
	s.grid.preview = preview.NewCard(d)
	s.show(model.DeckID(d.Settings().String(deckSetting)))
	return s
}

// Enter opens a deck or a card. Asked for the screen while it is in view, it closes the open card.
func (s *screen) Enter(place desk.Place) {
	if place.Deck != "" {
		s.show(place.Deck)
	}
	if place.Card != "" || place.Again {
		s.open(place.Card)
	}
	if place.NewCard {
		s.newCard("")
	}
}

// hasSetting reports whether the setting is of any use in a campaign. To someone who only makes decks it is not.
func hasSetting(c *model.Campaign) bool {
	return !c.StillCardsOnly() || len(c.AllDecks()) == 1 || len(c.CardsIn(model.Setting)) > 0
}

func (s *screen) decks() []*model.Deck {
	decks := s.Campaign().AllDecks()
	if !hasSetting(s.Campaign()) {
		return decks[1:]
	}
	return decks
}

func (s *screen) deck() *model.Deck { return s.Campaign().Deck(s.deckID) }

// show turns to a deck, or to the first if that one is not there.
func (s *screen) show(id model.DeckID) {
	if s.Campaign().Deck(id) == nil || id == model.Setting {
		id = s.decks()[0].ID
	}
	s.editor = nil
	if id == s.deckID {
		return
	}
	s.deckID, s.query, s.selection, s.grid.edit, s.grid.column = id, query{}, selection{}, nil, nameColumn
	if id == model.Setting {
		s.query.order.by = nameColumn
	}
	s.Settings().SetString(deckSetting, string(id))
	if s.find(); len(s.finder.found) > 0 {
		s.pick(s.finder.found[0].ID, 0)
	} else if id != model.Setting {
		s.mode = gridMode // where a list is typed or pasted
	}
}

func (s *screen) open(id rules.CardID) {
	s.editor, s.grid.edit = nil, nil
	card := s.Index().Card(id)
	if card == nil {
		return
	}
	s.show(s.Campaign().DeckOf(card).ID)
	s.find()
	s.pick(id, 0)
	s.editor = NewEditor(s.Desk, id)
	s.editor.within = s
}

// blankCard returns a card for this deck that the filters would show.
func (s *screen) blankCard() *model.Card {
	card := s.deck().NewCard()
	if s.deckID == model.Setting {
		card.Kind = play.Among(s.Kinds(), "")
	}
	for _, each := range s.query.filters {
		_ = each.column.set(card, each.value) // the value is one that a card already has
	}
	return card
}

func (s *screen) newCard(name string) {
	card := s.blankCard()
	card.Name = name
	if s.Edit("New card", func(draft *model.Draft) error { draft.AddCard(card); return nil }) {
		s.query.text, s.query.only = "", anyCard
		s.open(card.ID)
	}
}

// DropPictures gives one picture to the card that it was dropped on, and matches several by name.
func (s *screen) DropPictures(at fyne.Position, paths []string) {
	target := s.current
	if name := s.NameAt(at); s.editor == nil {
		for _, card := range s.finder.found {
			if name == "Card "+card.Title() || name == "Row "+card.Title() {
				target = card.ID
			}
		}
		if s.mode == cardsMode && !strings.HasPrefix(name, "Card ") {
			target = ""
		}
	}
	artwork.Drop(s.Desk, s.deckID, target, paths)
}

// find brings the answer to the query up to date.
func (s *screen) find() {
	if s.deck() == nil {
		s.show("")
	}
	s.updateMarks()
	s.finder.update(s.Index(), s.deck(), &s.query, s.marks.of(s.query.only))
	// When an undo takes the current card away, the cursor stays in its place in the list.
	if found := s.finder.found; s.current != "" && s.Index().Card(s.current) == nil && len(found) > 0 {
		s.pick(found[min(s.grid.cursor, len(found)-1)].ID, 0)
	}
}

// typingInCell reports whether a cell's edit goes on, and ends one that something else has overtaken.
func (s *screen) typingInCell() bool {
	edit := s.grid.edit
	field, inField := s.Window.Canvas().Focused().(*view.Entry)
	switch {
	case edit == nil:
	case inField && field.Name() != "Cell":
		s.grid.edit = nil
	case edit.stored != s.Campaign() || s.mode != gridMode || !s.finder.asked.equal(&s.query):
		s.endEdit()
	}
	return s.grid.edit != nil
}

func (s *screen) View() view.Node {
	if s.editor != nil && s.Index().Card(s.editor.id) != nil {
		return view.Keep("card", s.editor.View())
	}
	if s.editor = nil; !s.typingInCell() {
		s.find()
	}
	var chips, body view.Node
	switch s.mode {
	case cardsMode:
		chips, body = s.chips(), s.wall()
	case gridMode:
		chips, body = s.chips(), s.gridView()
	case designMode:
		body = s.designView()
	case dealMode:
		chips, body = s.chips(), s.dealView()
	}
	return view.Keep("deck", kit.Page(s.tabs(), s.header(), s.follower.View(s.deckID), chips,
		view.Grow(view.Keep(s.mode.String(), body))).Gap(7).Inset(18, 4, 18, 20).OnKey(s.letGo))
}

// letGo has Escape drop a selection.
func (s *screen) letGo(key fyne.KeyName) bool {
	drops := key == fyne.KeyEscape && s.picked != nil
	if drops {
		s.picked = nil
	}
	return drops
}

func (s *screen) tabs() view.Node {
	const mostTabs = 7
	decks := s.decks()
	add := kit.Link("New deck", func() { gallery.Open(s.Desk, nil, s.addDeck) }).Icon("plus")
	if len(decks) > mostTabs {
		choose := func(deck *model.Deck) { s.show(deck.ID) }
		return view.Row(desk.Select(s.Desk, "Deck", decks, s.deck(), (*model.Deck).Title, choose).Width(280), view.Spacer(), s.sortOffer(), add)
	}
	counts := s.marks.counts
	line := view.Row().Gap(2)
	for _, deck := range decks {
		ink, underline := look.Muted, look.Colour{}
		if deck.ID == s.deckID {
			ink, underline = look.Accent, look.Accent
		}
		line.Add(view.Col(
			view.Row(view.Icon(deck.WithDefaults().Icon, 17, ink), view.Text(deck.Title()).Bold().Size(13.5).Colour(ink).Lines(1),
				view.Text(fmt.Sprint(counts[deck.ID])).Size(11.5).Colour(ink).Lines(1)).Gap(5).Pad(9, 5),
			view.Col().Height(2).Fill(underline),
		).Radius(4).OnPress("Deck "+deck.Title(), func() { s.show(deck.ID) }))
	}
	return line.Add(view.Spacer(), s.sortOffer(), add)
}

func (s *screen) header() view.Node {
	search := view.Field("Search", s.query.text, func(text string) {
		if s.query.text = text; s.mode == designMode {
			s.mode = cardsMode
		}
	}).Placeholder("Search any field").Width(170).OnSubmit(func() {
		if len(s.finder.found) > 0 {
			s.open(s.finder.found[0].ID)
		}
	})
	if s.mode == cardsMode {
		search.Focus("search")
	}
	roomy := !s.Cramped()
	return view.Row(
		view.Row(kit.Title(s.deck().Title()), kit.IconButton("more", "More for this deck", s.openDeckMenu),
			view.Col(kit.Note(s.facts()).Lines(1)).Width(1).Grow(1)).Gap(4).Grow(1),
		kit.Segments("View", modes, s.mode, mode.String, func(m mode) { s.mode = m }),
		view.Stack(search),
		view.If(roomy, s.importButton()),
		view.If(roomy, kit.Button("Print deck", s.printDeck).Disabled(len(s.finder.all) == 0)),
		kit.Primary("New card", func() { s.newCard("") }).Icon("plus"),
	).Gap(8)
}

func (s *screen) importButton() view.Node {
	return kit.Button("Import…", s.importCards).Hint("From a spreadsheet, another tool's deck or another campaign")
}

// importCards brings a file's cards into an empty deck. With any other in view, the review says where they go.
func (s *screen) importCards() {
	if s.deckID != model.Setting && len(s.finder.all) == 0 {
		transfer.PickImportInto(s.Desk, s.deckID)
	} else {
		transfer.PickImport(s.Desk)
	}
}

// printDeck prints what is in view: the whole deck, or what the filters have left of it.
func (s *screen) printDeck() {
	place := desk.Place{Section: desk.Print, Deck: s.deckID}
	if s.query.narrowed() {
		place.Cards = new(idsOf(s.finder.found))
	}
	s.Go(place)
}

func (s *screen) facts() string {
	facts := rules.Count(s.finder.listed(), "card", "cards")
	if s.query.only == archived {
		facts = rules.Count(len(s.finder.found), "archived card", "archived cards")
	} else if s.query.narrowed() {
		facts = fmt.Sprintf("%d of %s", len(s.finder.found), facts)
	}
	if size := s.deck().WithDefaults().Size; size != 0 {
		facts += " · " + sizeWord(size)
	}
	return facts
}
