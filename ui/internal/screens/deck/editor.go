package deck

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"towerlands/export"
	"towerlands/model"
	"towerlands/rules"
	"towerlands/ui/internal/parts/artwork"
	"towerlands/ui/internal/parts/history"
	"towerlands/ui/internal/parts/iconpicker"
	"towerlands/ui/internal/parts/plot"
	"towerlands/ui/internal/parts/preview"
	"towerlands/ui/internal/parts/suggest"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
	"towerlands/ui/internal/toolkit/words"
)

// Editor is one card, beside a picture of it as it will print.
type Editor struct {
	*desk.Desk
	id      rules.CardID
	preview *preview.Card
	picture *artwork.Control
	history history.Panel
	// within is the screen that opened the card; it is nil in a window of its own.
	within *screen
	// nameless is whether the card still needed a name when it was opened.
	nameless                 bool
	newResource              string
	cursor                   view.Cursor
	cardIdeas, resourceIdeas suggest.Pile
	ownKinds                 desk.Memo[model.Kind, []model.Kind]
}

// NewEditor returns the editor of a card that exists.
func NewEditor(d *desk.Desk, id rules.CardID) *Editor {
	return &Editor{Desk: d, id: id, preview: preview.NewCard(d), picture: artwork.NewControl(d), nameless: d.Index().Card(id).Name == ""}
}

// DropPictures makes a picture the card's.
func (e *Editor) DropPictures(_ fyne.Position, paths []string) {
	if card := e.Index().Card(e.id); card != nil {
		artwork.Drop(e.Desk, card.DeckID(), e.id, paths)
	}
}

// View describes the editor.
func (e *Editor) View() view.Node {
	card := e.Index().Card(e.id)
	if card == nil {
		return kit.Empty("card-draw", "This card is gone", "Undo brings a deleted card back.")
	}
	deck := e.Campaign().DeckOf(card)
	inSetting := deck.ID == model.Setting
	var resources, ties view.Node
	if playsBoons(e.Campaign(), deck) || len(card.Resources) > 0 {
		resources = e.resources(card)
	}
	if playsBoons(e.Campaign(), deck) || len(e.Index().Ties(e.id)) > 0 {
		ties = e.ties(card)
	}
	picture := kit.Panel(e.picture.View(card, e.preview.PictureWindow()))
	past := e.historyPanel()
	// The private notes go in whichever column the card's shape and its history leave room in.
	privateLeft, privateRight := e.privatePanel(card, inSetting), view.Node(nil)
	if size := preview.SizeOf(deck, 100); size.Width > size.Height && past == nil {
		privateLeft, privateRight = privateRight, privateLeft
	}
	writing := view.Col(e.words(card, deck), e.figures(card), resources, picture, privateLeft).Gap(kit.Gap)
	return kit.Page(e.header(card, deck), e.archiveBanner(card), view.Sized(func(room fyne.Size) view.Node {
		height := min(e.preview.HeightAt(card, room.Width*0.4), room.Height)
		if ties != nil {
			height = min(height, max(300, room.Height-150))
		}
		derived := view.Col(view.Stack(e.preview.View(card)).Height(height), ties, e.burdens(card), past, privateRight).Gap(kit.Gap)
		return view.Row(
			view.Stack(view.Scroll(writing).Rewind(string(e.id))).Grow(3),
			view.Stack(view.Scroll(derived).Rewind(string(e.id))).Grow(2),
		).Gap(14)
	})).OnKey(func(key fyne.KeyName) bool {
		leaves := key == fyne.KeyEscape && e.within != nil
		if leaves {
			e.leaveFor("")
		}
		return leaves
	})
}

// leaveFor opens another card, or with none goes back to the deck. It keeps a resource that was typed but not yet added.
func (e *Editor) leaveFor(next rules.CardID) {
	e.addResource()
	e.within.open(next)
}

func (e *Editor) header(card *model.Card, deck *model.Deck) view.Node {
	line := view.Row().Gap(8)
	if s := e.within; s != nil {
		back := kit.Button(words.Brief(deck.Title(), 30), func() { e.leaveFor("") }).Icon("left").Named("All cards")
		if !e.nameless {
			back.Focus(string(e.id))
		}
		line.Add(back, e.neighbours(), view.Spacer(), kit.Button("New card", func() { e.addResource(); s.newCard("") }).Icon("plus"))
	} else {
		line.Add(view.Spacer())
	}
	ids := []rules.CardID{e.id}
	return line.Add(
		kit.Button("Duplicate", func() {
			if twins := duplicate(e.Desk, ids); twins != nil {
				e.Go(desk.Place{Section: desk.Cards, Card: twins[0].ID})
			}
		}).Icon("copy"),
		kit.Button("Delete", func() { askDelete(e.Desk, ids, func() {}) }).Icon("trash").Colour(look.Bad),
		kit.IconButton("more", "More for this card", func() { e.openMenu(card) }),
	)
}

// neighbours steps through the cards as they were listed when this one was opened.
func (e *Editor) neighbours() view.Node {
	found := e.within.finder.found
	row := e.within.finder.rowOf(e.id)
	step := func(icon, name string, by int) view.Node {
		return kit.IconButton(icon, name, func() { e.leaveFor(found[(row+by+len(found))%len(found)].ID) }).Colour(look.Ink)
	}
	return view.If(row >= 0 && len(found) > 1,
		view.Row(step("up", "Previous card", -1), step("down", "Next card", 1), kit.Note(fmt.Sprintf("%d of %d", row+1, len(found))).Lines(1)).Gap(2))
}

func (e *Editor) openMenu(card *model.Card) {
	place := func(section desk.Section) desk.Place { return desk.Place{Section: section, Card: e.id} }
	e.Dialogs.Menu(append(keepingItems(e.Desk, []rules.CardID{e.id}),
		desk.Item{Label: "Print this card", Icon: "printer", Run: func() { e.Go(place(desk.Print)) }},
		desk.Item{Label: "Move to deck…", Icon: "card-draw", Run: func() { askDeck(e.Desk, []rules.CardID{card.ID}) }},
		desk.Item{Label: "Open in its own window", Icon: "window", Run: func() { e.Shell.Detach(place(desk.Cards)) }},
		desk.Item{Label: "Merge with another card…", Icon: "copy", Run: func() { plot.OpenMerge(e.Desk, e.id) }},
	)...)
}

func (e *Editor) field(name string, card *model.Card, c column) *view.Input {
	return view.Field(name, c.of(card), func(text string) {
		e.EditCard(e.id, "Edit the card's "+strings.ToLower(name), fmt.Sprint(c), func(card *model.Card) error { return c.set(card, text) })
	})
}

// words has what is typed, in the order that it is typed: Enter and Tab go from the name to the fields, and on to the text.
func (e *Editor) words(card *model.Card, deck *model.Deck) view.Node {
	ink := e.preview.Ink(card)
	name := e.field("Name", card, nameColumn).Placeholder("Name the card").Heading(kit.NameSize(card.Name, 36)).Plain()
	if e.nameless {
		name.Focus(string(e.id))
	}
	icon := view.Stack(view.Icon(deck.IconOf(card), 40, ink)).Pad(4, 4).Radius(8).Border(look.Line, 1).
		OnPress("Choose an icon", func() { e.pickIcon(card, deck, ink) }).Hint("Choose an icon")
	// A game's figures have an editor of their own, further down.
	typed := slices.DeleteFunc(slices.Clone(deck.Fields), func(f model.Field) bool { return f.ID.IsFigure() })
	fields := view.Tiles(170).MostColumns(len(typed)).Gap(8)
	for _, field := range typed {
		caption := field.Name
		if field.Show == model.ShowHidden {
			caption += " · not printed"
		}
		fields.Add(view.Col(kit.Caption(caption).Lines(1), e.field(field.Name, card, column{fieldPart, field.ID}).Placeholder("")).Gap(3))
	}
	prompt := "What the card says"
	if deck.ID == model.Setting {
		prompt = "What is it, and what does it want?"
	}
	return kit.Panel(
		view.Row(icon, view.Grow(name), e.suggestCard(card, deck)).Gap(6),
		view.If(len(typed) > 0, fields),
		view.Col(
			view.Row(view.Grow(kit.Caption("Description")), e.toolbar(ink)),
			e.field("Description", card, textColumn).Rows(5).Placeholder(prompt).Cursor(&e.cursor).OnShortcut(e.styleKey),
		).Gap(2),
		e.kindChoices(card, deck), e.keeping(card),
		view.Row(kit.Caption("Copies"),
			kit.Stepper("copies", copiesOf(card), 0, export.MaxCopies, func(copies int) {
				e.EditCard(e.id, "Change the card's copies", "copies", func(card *model.Card) error { setCopies(card, copies); return nil })
			}),
			view.If(card.Skip, kit.Note("Kept in the deck, but not printed or dealt").Lines(1)), view.Spacer(),
			kit.Link("Add a field to the deck", func() { askNewField(e.Desk, deck.ID, func(model.FieldID) {}) }).Icon("plus"),
		).Gap(8),
	)
}

func (e *Editor) pickIcon(card *model.Card, deck *model.Deck, ink look.Colour) {
	reset := "Use its deck's icon"
	if deck.ID == model.Setting {
		reset = "Use its kind's icon"
	}
	iconpicker.Open(e.Desk, iconpicker.Request{Current: deck.IconOf(card), Ink: ink, Reset: reset, Choose: func(name string) {
		e.EditCard(e.id, "Change the card's icon", "", func(card *model.Card) error { card.Icon = name; return nil })
	}})
}

// figures shows the parts of the card that belong to other games.
func (e *Editor) figures(card *model.Card) view.Node {
	var parts []view.Node
	played := e.Campaign().Played()
	for _, game := range model.Games() {
		if show := e.Games[game].Figures; show != nil && (slices.Contains(played, game) || card.HasFigures(game)) {
			if part := show(e.Desk, card); part != nil {
				parts = append(parts, part)
			}
		}
	}
	return view.If(len(parts) > 0, view.Col(parts...).Gap(kit.Gap))
}

func (e *Editor) privatePanel(card *model.Card, inSetting bool) view.Node {
	title, extras := "Private notes", view.Node(nil)
	if inSetting {
		title, extras = e.IfGM("For the GM only", title), plot.CardExtras(e.Desk, card)
	}
	return kit.Panel(
		kit.Section(title, view.Icon("hidden", 14, look.Muted)),
		view.Field("GM notes", card.GMNotes, func(text string) {
			e.EditCard(e.id, "Edit the card's notes", "notes", func(card *model.Card) error { card.GMNotes = text; return nil })
		}).Rows(2).Placeholder("Never sent to players, and printed only if you ask."),
		plot.SecretSwitch(e.Desk, card), extras,
	)
}
