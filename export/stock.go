package export

import (
	"cmp"

	"towerlands/export/internal/paper"
	"towerlands/model"
)

type (
	// Stock is the size of the cards and the paper that they go on. The zero value is 3×5 cards on one side of Letter paper.
	Stock = paper.Stock
	// Millimetres is a length across and a length down.
	Millimetres = paper.Millimetres
	// Size is a size of card.
	Size = paper.Size
	// Paper is what goes through the printer.
	Paper = paper.Paper
	// Sides says how cards get their backs.
	Sides = paper.Sides
)

// The sizes, the papers, and the ways of making backs.
const (
	Index3x5   = paper.Index3x5
	Index4x6   = paper.Index4x6
	A6         = paper.A6
	A7         = paper.A7
	Poker      = paper.Poker
	Tarot      = paper.Tarot
	CustomSize = paper.CustomSize

	Letter    = paper.Letter
	A4        = paper.A4
	CardPaper = paper.CardPaper
	Avery5388 = paper.Avery5388
	Avery5389 = paper.Avery5389

	OneSided  = paper.OneSided
	LongEdge  = paper.LongEdge
	ShortEdge = paper.ShortEdge
	FoldOver  = paper.FoldOver
)

// Sizing says whether a job's cards take the size of their decks, or that of its Stock.
// The setting has no size until one is chosen for it, and then takes the Stock's either way.
type Sizing int

// The ways of sizing.
const (
	// SizeIfGiven is OneSize if the Stock has a size other than its zero value, and otherwise DeckSizes.
	SizeIfGiven Sizing = iota
	// DeckSizes prints each deck at its own size.
	DeckSizes
	// OneSize prints every card at the Stock's size.
	OneSize
)

// StockFor returns the job's stock at the size that it prints a deck's cards.
func (j Job) StockFor(deck *model.Deck) Stock {
	stock, own := j.Stock, deck.WithDefaults().Size
	if own != 0 && (j.Sizing == DeckSizes || j.Sizing == SizeIfGiven && stock.Size == 0) {
		stock.Size = Size(own - model.Index3x5Size) // the two lists are in one order
	}
	return stock
}

// Sizes returns every size of card.
func Sizes() []Size { return paper.SizeNames.All() }

// Papers returns every paper.
func Papers() []Paper { return paper.Names.All() }

// AllSides returns every way of making backs.
func AllSides() []Sides { return paper.SidesTitles.All() }

// Calibration returns a sheet to print on both sides, from which the user reads a Stock's BackOffset.
func Calibration(stock Stock) *Document {
	duplex := cmp.Or(paper.Duplexes[stock.Sides], paper.Duplexes[LongEdge])
	return &Document{title: "Calibration", pages: paper.Calibration(stock), duplex: duplex}
}
