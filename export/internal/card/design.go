package card

import (
	"cmp"
	"sync"

	"towerlands/export/internal/draw"
	"towerlands/export/internal/flow"
	"towerlands/export/internal/markup"
	"towerlands/export/internal/proof"
	"towerlands/export/internal/typeset"
	"towerlands/model"
)

// Design is a deck's design at one size of card. Any goroutine may use it.
type Design struct {
	Maker
	deck      model.Deck
	colours   model.Colouring
	typefaces typefaces
	// classic is set for the setting's usual look, in which each card sizes its own head and shows its whole picture.
	classic bool
	// unit scales heads and ornaments with the card. It is 1 on a poker card.
	unit float64
	// safe is the part of the card that holds all text.
	safe draw.Box
	// scales are those to try for the text, from the size that suits the card down to the smallest.
	scales []float64
	// Fit measures the deck when it is first called.
	Fit        func() Fit
	lattice    func() *draw.Path
	commonBack func() sharedFace
	// drafts is nil unless the cards are measured in order to print them.
	drafts *drafts
}

// typefaces are the families of a set of type.
type typefaces struct {
	title, text, label typeset.Family
	// titleSize makes titles of each family look about as large.
	titleSize float64
}

var typeSets = map[model.Font]typefaces{
	model.BookFont:   {typeset.Serif, typeset.Serif, typeset.Serif, 1},
	model.CarvedFont: {typeset.Carved, typeset.Serif, typeset.Sans, 0.86},
	model.PlainFont:  {typeset.Sans, typeset.Sans, typeset.Sans, 0.98},
}

const (
	// printersMargin keeps text, and the overhang of its letters, out of the outer quarter inch,
	// which a printer cannot reach when it is fed index cards.
	printersMargin = draw.Inch/4 + 1.5
	// cuttersMargin is enough for playing cards, which are cut out of a sheet.
	cuttersMargin = draw.Inch/8 + 1.5
	// fullBleed is what pictures are sized for even without bleed, so that it never changes their crop.
	fullBleed = draw.Inch / 8
)

// Design prepares a deck's design. Cards that were measured before are not measured again.
func (m Maker) Design(deck *model.Deck, measured *Measures) *Design {
	m.Proof = &proof.Proof{InkSaver: m.InkSaver} // warnings go to the proof of each card
	d := &Design{Maker: m, deck: deck.WithDefaults(), colours: m.Campaign().Colouring(deck)}
	d.typefaces = cmp.Or(typeSets[d.deck.Font], typeSets[model.BookFont])
	index := d.deck.Layout == model.IndexLayout
	d.classic = index && deck.ID == model.Setting && d.deck.Frame == model.NoFrame && d.deck.Font == model.BookFont
	short := min(m.Box.Width, m.Box.Height)
	d.unit, d.scales, d.safe = max(0.8, min(short/180, 1.4)), textScales(short, index), m.Box.Inset(cuttersMargin)
	if index || short > 2.8*draw.Inch {
		d.safe = m.Box.Inset(printersMargin)
	}
	d.Fit = sync.OnceValue(func() Fit { return d.measure(measured) })
	d.lattice, d.commonBack = sync.OnceValue(d.drawLattice), sync.OnceValue(d.drawCommonBack)
	return d
}

func textScales(shortSide float64, index bool) (scales []float64) {
	skip := 0
	if shortSide < 2.7*draw.Inch {
		skip = 3
	} else if shortSide < 3.5*draw.Inch {
		skip = 2
	}
	if index {
		return []float64{1.2, 1.1, 1, 0.94, 0.88, 0.82, flow.SmallestSize / flow.BodySize}[skip:]
	}
	for _, size := range []float64{13, 12, 11, 10, 9.5, 9, 8.5, flow.SmallestSize}[skip:] {
		scales = append(scales, size/flow.BodySize)
	}
	return scales
}

// bodyStep is the step of the scales at which the deck's text is set.
func (d *Design) bodyStep() int {
	if d.classic {
		return 0
	}
	return d.Fit().step
}

// wide reports whether the card has room for columns side by side.
func (d *Design) wide() bool { return d.Box.Width >= 3.9*draw.Inch }

// landscape reports whether art goes beside the text, and not above it.
func (d *Design) landscape() bool { return d.Box.Width > 1.2*d.Box.Height && d.Box.Width > 3*draw.Inch }

// whole is the card with its bleed.
func (d *Design) whole() draw.Box { return d.Box.Inset(-d.Bleed) }

// title returns a name in the deck's type, at a size that suits the serif.
func (d *Design) title(name string, size float64) flow.Span {
	return flow.Bold(markup.Curl(name)).In(d.typefaces.title).Size(size * d.typefaces.titleSize)
}

// label returns a small caption in capitals.
func (d *Design) label(text string) flow.Span {
	return flow.Label(markup.Curl(text)).In(d.typefaces.label)
}

// inks are the colours that come from a card's one colour.
type inks struct {
	fill draw.Colour
	// onFill is for text on the fill, and ink for coloured text on white or on a tint.
	onFill, ink draw.Colour
}

// leastContrast is what small text needs against its ground.
const leastContrast = 4.5

// darkestTint is the strongest tint that has text on it.
const darkestTint = 0.13

func inksOf(colour draw.Colour) inks {
	k := inks{fill: colour, onFill: flow.White, ink: colour}
	if draw.Contrast(flow.White, colour) < leastContrast {
		k.onFill = draw.RGB(0)
	}
	for draw.Contrast(k.ink, draw.Tint(k.ink, darkestTint)) < leastContrast {
		k.ink = draw.Mix(k.ink, draw.RGB(0), 0.06)
	}
	return k
}

func filled(box draw.Box, radius float64, ink draw.Colour) draw.Item {
	return draw.Shape{Path: draw.Rectangle(box, radius), Fill: ink}
}

func outlined(box draw.Box, radius, width float64, ink draw.Colour) draw.Item {
	return draw.Shape{Path: draw.Rectangle(box, radius), Stroke: ink, Width: width}
}

func lowered(items []draw.Item, by float64) []draw.Item {
	if by == 0 {
		return items
	}
	return []draw.Item{draw.Group{Place: draw.Shift(0, by), Items: items}}
}

// between returns the part of a box between two heights.
func between(box draw.Box, top, bottom float64) draw.Box {
	box.Y, box.Height = top, bottom-top
	return box
}

// caption is text that has been fitted into a box.
type caption struct {
	block         flow.Block
	box           draw.Box
	scale, height float64
}

// fitCaption shrinks a block into a box, and reports whether it fits there with its words whole.
func fitCaption(block flow.Block, box draw.Box, scales ...float64) (c caption, fits bool) {
	for _, scale := range scales {
		height, fits, splitsWord := flow.Measure(block, box, scale)
		if c = (caption{block, box, scale, height}); fits && !splitsWord {
			return c, true
		}
	}
	return c, false
}

// fitName is fitCaption for a name, which is cut short if nothing else will do.
func fitName(name string, box draw.Box, set func(name string) flow.Block) (c caption, whole bool) {
	c, whole = fitCaption(set(name), box, 1, 0.92, 0.84, 0.76, 0.68, 0.5)
	for letters, fits := 90, whole; !fits && letters > 0; letters = letters * 3 / 4 {
		c.block = set(flow.OneLine(name, letters))
		c.height, fits, _ = flow.Measure(c.block, box, c.scale)
	}
	return c, whole
}

// centred returns the text in the middle of its box's height.
func (c caption) centred() []draw.Item {
	c.box.Y += (c.box.Height - c.height) / 2
	return flow.Lay(c.block, c.box, c.scale).Items
}
