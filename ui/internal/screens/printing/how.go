package printing

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"towerlands/export"
	"towerlands/model"
	"towerlands/rules"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

// remembered sets a setting, and keeps it for next time.
func remembered[T any](s *screen, into *T) func(T) {
	return func(value T) {
		*into = value
		s.settle()
	}
}

// ofCards is remembered for a setting that shows only on cards.
func ofCards[T any](s *screen, into *T) func(T) {
	return func(value T) {
		showing(s, export.CardPages, into)(value)
		s.settle()
	}
}

// settle keeps the start slot on the page, and stores the settings.
func (s *screen) settle() {
	if slots, _ := s.firstStock().Slots(); s.Stock.FirstSlot > slots {
		s.Stock.FirstSlot = 0
	}
	s.Store(s.Desk)
}

func (s *screen) choosePaper(paper export.Paper) {
	s.Stock.Paper = paper
	if size, perforated := paper.Perforated(); perforated {
		s.Stock.Size, s.Stock.Bleed = size, false
	}
	if paper == export.Letter || paper == export.A4 {
		s.Stock.SheetPaper = paper
	} else {
		s.preview.seek = new(export.CardPages)
	}
	s.settle()
}

func (s *screen) how() view.Node {
	stock, onPaper := &s.Stock, s.Format == export.PDF
	slots, _ := s.firstStock().Slots()
	duplex := stock.Sides == export.LongEdge || stock.Sides == export.ShortEdge
	plain := stock.Paper == export.Letter || stock.Paper == export.A4
	return view.Col(
		s.sizes(),
		kit.Section("Paper"),
		line("Save as", desk.Select(s.Desk, "Save as", export.Formats(), s.Format, export.Format.Title, remembered(s, &s.Format))),
		view.If(onPaper, line("Paper", desk.Select(s.Desk, "Paper", export.Papers(), stock.Paper, export.Paper.Title, s.choosePaper))),
		line("Backs", desk.Select(s.Desk, "Backs", export.AllSides(), stock.Sides, export.Sides.Title, ofCards(s, &stock.Sides))),
		view.If(onPaper && duplex, view.Col(
			view.Row(view.Grow(kit.Note("Move backs")),
				kit.Link("Calibration sheet…", s.calibrate).Hint("Print a sheet that tells you these two numbers")),
			s.lengths("Right", "Down", &stock.BackOffset),
		).Gap(2)),
		kit.Section("Options"),
		view.If(s.Format != export.PNG, counter("Copies of each card", s.copiesEach, 1, showing(s, export.CardPages, &s.copiesEach))),
		view.If(onPaper && slots > 1, view.Row(view.Grow(view.Text("Start at slot")),
			kit.Stepper("start slot", max(1, stock.FirstSlot), 1, slots, ofCards(s, &stock.FirstSlot)))),
		view.Col(
			kit.Check("Save ink", s.InkSaver, remembered(s, &s.InkSaver)).Hint("Black and grey, with no tinted areas"),
			view.If(onPaper && plain, kit.Check("Save paper", stock.SavePaper, ofCards(s, &stock.SavePaper)).
				Hint("Turn the cards if more then fit")),
			view.If(s.Format != export.Tabletop, kit.Check("Bleed", stock.Bleed, ofCards(s, &stock.Bleed)).
				Hint("Run colour past the cut, so that no white edge shows")),
			kit.Check(s.IfGM("GM notes and secrets", "Private notes and secrets"), s.gm, func(on bool) { s.gm, s.summary = on, s.summary && on }),
		),
		view.If(s.gm, kit.Banner(look.Caution, "Keep this copy from the players.")),
	).Gap(6)
}

// printedDecks lists the decks that the job has cards from, or else the setting, which blanks are from.
func (s *screen) printedDecks() []*model.Deck {
	c, printed := s.Campaign(), map[*model.Deck]bool{}
	for _, card := range s.job().Cards {
		printed[c.DeckOf(card)] = true
	}
	printed[c.Deck(model.Setting)] = printed[c.Deck(model.Setting)] || len(printed) == 0
	return slices.DeleteFunc(c.AllDecks(), func(deck *model.Deck) bool { return !printed[deck] })
}

// firstStock is that of the first page of cards, which is where the start slot counts.
func (s *screen) firstStock() export.Stock { return s.job().StockFor(s.printedDecks()[0]) }

// sizes lists the decks that have a size of their own, and asks for one for the rest.
func (s *screen) sizes() view.Node {
	perPage := func(stock export.Stock) string {
		if slots, _ := stock.Slots(); slots > 1 && s.Format == export.PDF {
			return rules.Count(slots, "card", "cards") + " a page"
		}
		return ""
	}
	decks := s.printedDecks()
	sized := slices.DeleteFunc(slices.Clone(decks), func(deck *model.Deck) bool { return deck.WithDefaults().Size == 0 })
	asks := s.oneSize || len(sized) < len(decks)
	panel := view.Col(kit.Section("Card size", view.If(len(sized) == 0 || s.oneSize, kit.Note(perPage(s.Stock))))).Gap(6)
	if len(sized) > 0 {
		panel.Add(kit.Check("Each deck at its own size", !s.oneSize, func(own bool) { ofCards(s, &s.oneSize)(!own) }))
	}
	if len(sized) > 0 && !s.oneSize {
		for _, deck := range decks {
			stock := s.job().StockFor(deck)
			panel.Add(view.Row(view.Grow(view.Text(deck.Title()).Lines(1)),
				kit.Note(strings.TrimSuffix(stock.Size.Title()+" · "+perPage(stock), " · "))).Gap(6))
		}
		panel.Add(view.If(asks, kit.Caption("Size for "+decks[0].Title())))
	}
	return panel.Add(
		view.If(asks, kit.Choices(export.Sizes(), s.Stock.Size, export.Size.Title, ofCards(s, &s.Stock.Size))),
		view.If(asks && s.Stock.Size == export.CustomSize, s.lengths("Width", "Height", &s.Stock.Custom)),
	)
}

func line(label string, control view.Node) view.Node {
	return view.Row(view.Col(view.Text(label)).Width(54), view.Grow(control)).Gap(4)
}

// lengths is a pair of fields in millimetres. What is no number yet changes nothing.
func (s *screen) lengths(across, down string, into *export.Millimetres) view.Node {
	field := func(name string, length *float64) view.Node {
		return view.Field(name, strconv.FormatFloat(*length, 'f', -1, 64), func(text string) {
			mm, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
			if err == nil && !math.IsNaN(mm) && !math.IsInf(mm, 0) {
				remembered(s, length)(mm)
			}
		}).Placeholder("").Width(52)
	}
	return view.Row(kit.Note(across), field(across, &into.X), kit.Note(down), field(down, &into.Y), kit.Note("mm")).Gap(5)
}
