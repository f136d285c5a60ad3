package transfer

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"towerlands/model"
	"towerlands/model/exchange"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
	"towerlands/ui/internal/toolkit/words"
)

// choicesView shows how a deck was read, and lets each guess be changed.
func (r *review) choicesView(s *source) view.Node {
	return view.Col(r.encodingView(s), r.sheetsView(s), r.deckView(s), r.columnsView(s)).Gap(10)
}

// choose changes a copy of a file's choices, since a plan under way may be reading them.
func (r *review) choose(s *source, change func(*exchange.Choices)) {
	s.deck.Sheets, s.deck.Columns = slices.Clone(s.deck.Sheets), maps.Clone(s.deck.Columns)
	change(&s.deck)
	r.replan()
}

var encodings = map[string]string{
	"windows-1252": "Western European", "windows-1250": "Central European", "windows-1251": "Cyrillic", "koi8-r": "Cyrillic",
	"windows-1253": "Greek", "windows-1254": "Turkish", "windows-1257": "Baltic", "iso-8859-2": "Central European",
	"macintosh": "Mac, Western", "shift_jis": "Japanese", "gbk": "Chinese, simplified", "big5": "Chinese, traditional", "euc-kr": "Korean",
}

func (r *review) encodingView(s *source) view.Node {
	if s.encoding == "" {
		return nil
	}
	title := func(name string) string { return strings.TrimSpace(encodings[name] + " (" + name + ")") }
	names := slices.SortedFunc(maps.Keys(encodings), func(a, b string) int { return strings.Compare(title(a), title(b)) })
	return view.Col(
		kit.Section("Letters"),
		view.If(s.deck.Encoding == "", kit.Note("This file is not Unicode, so Western European was assumed. If letters look wrong, choose another.").
			Colour(look.Caution)),
		desk.Select(r.Desk, "Encoding", names, s.encoding, title, func(name string) {
			r.choose(s, func(c *exchange.Choices) { c.Encoding = name })
		}),
	).Gap(5)
}

func (r *review) sheetsView(s *source) view.Node {
	if len(s.sheets) < 2 && s.err == nil || len(s.sheets) == 0 || s.sheets[0].Name == "" {
		return nil
	}
	ticks := view.Wrap().Gap(4)
	for _, sheet := range s.sheets {
		label := oneLine(sheet.Name)
		if sheet.Hidden {
			label += " (hidden)"
		}
		ticks.Add(kit.Check(label, sheet.Chosen, func(on bool) {
			var names []string
			for _, other := range s.sheets {
				if other.Name == sheet.Name && on || other.Name != sheet.Name && other.Chosen {
					names = append(names, other.Name)
				}
			}
			if on {
				s.sheet, s.page = sheet.Name, 0
			}
			if len(names) > 0 {
				r.choose(s, func(c *exchange.Choices) { c.Sheets = names })
			}
		}))
	}
	return view.Col(kit.Section("Sheets"), ticks).Gap(4)
}

func (s *source) chosenSheets() []exchange.Sheet {
	return slices.DeleteFunc(slices.Clone(s.sheets), func(sheet exchange.Sheet) bool { return !sheet.Chosen })
}

// sheetInView is the one whose columns and cards are shown.
func (s *source) sheetInView() exchange.Sheet {
	chosen := append(s.chosenSheets(), exchange.Sheet{})
	return chosen[max(0, slices.IndexFunc(chosen, func(sheet exchange.Sheet) bool { return sheet.Chosen && sheet.Name == s.sheet }))]
}

const (
	// These stand beside the ids of the campaign's decks in the list of places for the cards.
	newDeck    model.DeckID = "\x00new"
	theirDecks model.DeckID = "\x00their own"
)

func (r *review) deckView(s *source) view.Node {
	c, places := r.Campaign(), []model.DeckID{newDeck}
	several := len(s.decks) > 1 || len(s.chosenSheets()) > 1
	if several {
		places = []model.DeckID{theirDecks, newDeck}
	}
	for _, deck := range c.AllDecks() {
		places = append(places, deck.ID)
	}
	chosen, name := newDeck, s.deck.Deck
	if name == "" && len(s.decks) > 0 {
		name = s.decks[0].Title()
	}
	if several && s.deck.Deck == "" {
		chosen = theirDecks
	} else if deck := c.DeckNamed(name); deck != nil && !s.naming {
		chosen = deck.ID
	}
	title := func(id model.DeckID) string {
		if deck := c.Deck(id); deck != nil {
			return deck.Title()
		}
		return map[model.DeckID]string{newDeck: "A new deck", theirDecks: "Each its own deck"}[id]
	}
	into := func(name string) { r.choose(s, func(c *exchange.Choices) { c.Deck = strings.TrimSpace(name) }) }
	pick := desk.Select(r.Desk, "Deck", places, chosen, title, func(id model.DeckID) {
		s.naming, s.typedName = id == newDeck, freeDeckName(c, s.path)
		switch id {
		case newDeck:
			into(s.typedName)
		case theirDecks:
			into("")
		default:
			into(title(id))
		}
	})
	if !s.naming {
		s.typedName = name
	}
	naming := view.Field("Deck's name", s.typedName, func(typed string) {
		s.naming, s.typedName = true, typed
		into(typed)
	})
	return view.Col(
		kit.Section("Into"), view.Row(view.Grow(pick), view.If(chosen == newDeck, view.Grow(naming))).Gap(6),
		view.Row(kit.Check("Follow this file", s.deck.Follow, func(on bool) { r.choose(s, func(c *exchange.Choices) { c.Follow = on }) }).
			Hint("When the file changes, the deck offers to update"), view.Spacer(), r.picturesLink(s)),
	).Gap(5)
}

func freeDeckName(c *model.Campaign, path string) string {
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	for c.DeckNamed(name) != nil {
		name += " again"
	}
	return name
}

func (r *review) picturesLink(s *source) view.Node {
	label := "Pictures from a folder…"
	if s.deck.Pictures != "" {
		label = "Pictures: " + words.Brief(filepath.Base(s.deck.Pictures), 16)
	}
	use := func(folder string) { r.choose(s, func(c *exchange.Choices) { c.Pictures = folder }) }
	return view.Row(
		kit.Link(label, func() { r.Files.PickFolder("Choose the folder of pictures", desk.PictureExtensions, use) }),
		view.If(s.deck.Pictures != "", kit.IconButton("close", "Forget the folder", func() { use("") })),
	)
}

func (r *review) columnsView(s *source) view.Node {
	sheet := s.sheetInView()
	if sheet.Columns == nil {
		return nil
	}
	list := view.Col(kit.Section("Columns")).Gap(4)
	for _, column := range sheet.Columns {
		if column.Role == exchange.Tracking || column.Sample == "" {
			continue
		}
		ink := look.Ink
		if slices.Contains([]exchange.Role{exchange.Hidden, exchange.Ignored}, column.Role) {
			ink = look.Muted
		}
		list.Add(view.Row(
			view.Col(
				view.Text(oneLine(column.Heading)).Bold().Size(13).Colour(ink).Lines(1), kit.Note(oneLine(column.Sample)).Size(11).Lines(1),
			).Grow(1),
			desk.Select(r.Desk, "Column "+column.Heading, exchange.Roles(), column.Role, r.roleTitle,
				func(role exchange.Role) { r.setRole(s, sheet, column.Heading, role) }).Width(186),
		).Gap(8))
	}
	return list.Add(view.Row(kit.Check("The first row is a card, not headings", sheet.Headless, func(on bool) {
		r.choose(s, func(c *exchange.Choices) { c.Headless = &on })
	})))
}

func (r *review) roleTitle(role exchange.Role) string {
	if role == exchange.GMNotes {
		return r.IfGM(role.String(), "Private notes")
	}
	return role.String()
}

// setRole takes a role that only one column can have from whichever was given it before.
func (r *review) setRole(s *source, sheet exchange.Sheet, heading string, role exchange.Role) {
	r.choose(s, func(c *exchange.Choices) {
		if c.Columns == nil {
			c.Columns = map[string]exchange.Role{}
		}
		for _, other := range sheet.Columns {
			if other.Role == role && role.Single() {
				delete(c.Columns, other.Heading)
			}
		}
		c.Columns[heading] = role
	})
}

// oneLine returns as much of a text as one line could show.
func oneLine(text string) string {
	const most = 200
	text = strings.ToValidUTF8(text[:min(len(text), most)], "")
	return strings.Join(strings.Fields(strings.ReplaceAll(text, "*", "")), " ")
}
