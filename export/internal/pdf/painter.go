package pdf

import (
	"fmt"
	"strings"

	"towerlands/export/internal/draw"
)

// outlineUnits is the side of the square that symbols and glyphs are stored in.
const outlineUnits = 1000

// painter turns pages into content, and stores what they share as it is met.
type painter struct {
	file    *file
	out     content
	pen     pen
	fonts   fontSet
	symbols map[*draw.Path]ref
	photos  map[*draw.Photo]ref
	// objects lists the symbols and photos for the resource dictionary.
	objects strings.Builder
}

// pen is the graphics state, kept so that nothing is set twice.
type pen struct {
	fill, stroke draw.Colour
	width        float64
}

func newPainter(f *file) *painter {
	return &painter{file: f, fonts: newFontSet(), symbols: map[*draw.Path]ref{}, photos: map[*draw.Photo]ref{}}
}

// page returns a page's content, written over whatever out holds.
func (p *painter) page(page draw.Page) []byte {
	p.out, p.pen = p.out[:0], pen{}
	p.out.matrix(draw.Matrix{A: 1, D: -1, Y: page.Height})
	p.out.op("2 J")
	p.items(page.Items)
	return p.out
}

func (p *painter) items(items []draw.Item) {
	for _, item := range items {
		switch item := item.(type) {
		case draw.Text:
			p.text(item)
		case draw.Shape:
			p.shape(item)
		case draw.Rules:
			for i := range item.Count {
				p.shape(item.Line(i))
			}
		case draw.Symbol:
			p.fillWith(item.Colour)
			unit := item.Size / outlineUnits
			p.object(p.symbol(item.Outline), draw.Matrix{A: unit, D: unit, X: item.X, Y: item.Y})
		case draw.Picture:
			p.object(p.photo(item.Photo), draw.Matrix{A: item.Box.Width, D: -item.Box.Height, X: item.Box.X, Y: item.Box.Bottom()})
		case draw.Group:
			outer := p.pen
			p.out.op("q")
			p.out.matrix(item.Place)
			p.items(item.Items)
			p.out.op("Q")
			p.pen = outer
		case draw.Later:
			p.items(item())
		}
	}
}

func (p *painter) fillWith(ink draw.Colour) {
	if ink != p.pen.fill {
		p.pen.fill = ink
		p.out.colour(ink, "rg")
	}
}

func (p *painter) strokeWith(ink draw.Colour, width float64) {
	if ink != p.pen.stroke || width != p.pen.width {
		p.pen.stroke, p.pen.width = ink, width
		p.out.colour(ink, "RG")
		p.out.numbers(width)
		p.out.op("w")
	}
}

func (p *painter) shape(s draw.Shape) {
	filled, stroked := s.Fill.A > 0, s.Stroke.A > 0
	if len(s.Path) == 0 || !filled && !stroked {
		return
	}
	operator := "B"
	if filled {
		p.fillWith(s.Fill)
	} else {
		operator = "S"
	}
	if stroked {
		p.strokeWith(s.Stroke, s.Width)
	} else {
		operator = "f"
	}
	p.out.path(s.Path, 1)
	p.out.op(operator)
}

func (p *painter) text(t draw.Text) {
	if len(t.Glyphs) == 0 {
		return
	}
	p.fillWith(t.Colour)
	p.out = append(p.out, "BT 1 0 0 -1 "...)
	p.out.numbers(t.X, t.Y)
	p.out.op("Tm")
	var current *subset
	for _, glyph := range t.Glyphs {
		slot := p.fonts.slotOf(glyph.Glyph)
		if slot.font != current {
			if current != nil {
				p.out.op(")]TJ")
			}
			current = slot.font
			p.out.name("/F", current.number)
			p.out.numbers(t.Size)
			p.out = append(p.out, "Tf[("...)
		}
		if current.embedded {
			p.out.code(byte(slot.code >> 8))
		}
		p.out.code(byte(slot.code))
		if glyph.Kern != 0 {
			p.out = append(p.out, ')')
			p.out.decimal(-glyph.Kern*outlineUnits, 0)
			p.out[len(p.out)-1] = '('
		}
	}
	p.out.op(")]TJ ET")
}

func (p *painter) object(id ref, place draw.Matrix) {
	p.out.op("q")
	p.out.matrix(place)
	p.out.name("/X", int(id))
	p.out.op("Do Q")
}

func (p *painter) share(id ref) ref {
	fmt.Fprintf(&p.objects, "/X%d %v", int(id), id)
	return id
}

func (p *painter) symbol(outline *draw.Path) ref {
	if p.symbols[outline] == 0 {
		var form content
		form.path(*outline, outlineUnits)
		form.op("f")
		p.symbols[outline] = p.share(p.file.stream("/Type/XObject/Subtype/Form/BBox[-50 -50 1050 1050]/Resources<<>>", form))
	}
	return p.symbols[outline]
}

func (p *painter) photo(photo *draw.Photo) ref {
	if p.photos[photo] == 0 {
		keys := fmt.Sprintf("/Type/XObject/Subtype/Image/Width %d/Height %d/ColorSpace/DeviceRGB/BitsPerComponent 8/Filter/DCTDecode",
			photo.Width, photo.Height)
		p.photos[photo] = p.share(p.file.raw(keys, photo.JPEG))
	}
	return p.photos[photo]
}
