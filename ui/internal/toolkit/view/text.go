package view

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"towerlands/ui/internal/toolkit/look"
)

// Label is text that wraps to its width.
type Label struct {
	spans []span
	lines int
	align alignment
	links []*Box
}

type span struct {
	text  string
	style fyne.TextStyle
	size  float32
	ink   color.NRGBA
	// leftward is that of the line, once it is wrapped.
	leftward bool
	// link counts from 1 among the label's links.
	link int
}

// Text shows text as it is, in the body style.
func Text(text string) *Label {
	return &Label{spans: []span{{text: text, size: look.Body, ink: look.Ink.Now()}}}
}

// Rich runs texts of several styles together as one paragraph.
func Rich(parts ...*Label) *Label {
	joined := &Label{}
	for _, part := range parts {
		for _, s := range part.spans {
			if s.link > 0 {
				s.link += len(joined.links)
			}
			joined.spans = append(joined.spans, s)
		}
		joined.links = append(joined.links, part.links...)
	}
	return joined
}

func (l *Label) restyle(change func(*span)) *Label {
	for i := range l.spans {
		change(&l.spans[i])
	}
	return l
}

// Bold sets the text in bold.
func (l *Label) Bold() *Label { return l.restyle(func(s *span) { s.style.Bold = true }) }

// Italic sets the text in italics.
func (l *Label) Italic() *Label { return l.restyle(func(s *span) { s.style.Italic = true }) }

// Serif sets the text in the face of headings.
func (l *Label) Serif() *Label { return l.restyle(func(s *span) { s.style = look.Serif }) }

// Size sets the size of the text.
func (l *Label) Size(size float32) *Label { return l.restyle(func(s *span) { s.size = size }) }

// Colour sets the ink.
func (l *Label) Colour(c look.Colour) *Label { return l.restyle(func(s *span) { s.ink = c.Now() }) }

// Link makes the text a button for the pointer, for use within Rich. Tests find it by its name.
func (l *Label) Link(name string, press func()) *Label {
	l.links = []*Box{Stack().OnPress(name, press).Radius(3).Skipped()}
	return l.restyle(func(s *span) { s.link = 1 })
}

// Lines cuts the text short, with an ellipsis, after so many lines.
func (l *Label) Lines(most int) *Label { l.lines = most; return l }

// Centred centres each line.
func (l *Label) Centred() *Label { l.align = centre; return l }

// Right aligns each line to the right.
func (l *Label) Right() *Label { l.align = end; return l }

type textElement struct {
	modest
	Label
	// Wrapping is the dearest part of a render, so it is kept while the text stays the same.
	wrapped []*paragraph
	objects []*canvas.Text
	buttons []*Pressable
	in      scope
}

func (l *Label) mount(old element, in scope) element {
	if l == nil {
		return nothing{}
	}
	e, _ := reuse[textElement](old)
	if e.lines != l.lines || !slices.Equal(e.spans, l.spans) {
		e.wrapped = nil
	}
	e.Label, e.in = *l, in
	return e
}

func (e *textElement) wrappedAt(width float32) *paragraph {
	const kept = 4
	for _, p := range e.wrapped {
		if p.suits(width) {
			return p
		}
	}
	if len(e.wrapped) == kept {
		e.wrapped = slices.Delete(e.wrapped, 0, 1)
	}
	e.wrapped = append(e.wrapped, wrapSpans(e.spans, width, e.lines))
	return e.wrapped[len(e.wrapped)-1]
}

func (e *textElement) measure(width float32) fyne.Size { return e.wrappedAt(width).size }

func (e *textElement) place(on *pane, at fyne.Position, size fyne.Size) {
	used, linked, wrapped := 0, 0, e.wrappedAt(size.Width)
	for _, line := range wrapped.lines {
		x, _ := e.align.across(line.width, size.Width, false)
		if line.leftward && e.align != centre && e.align != end {
			x = wrapped.size.Width - line.width // its lines begin at one edge, on the right
		}
		for _, piece := range line.pieces {
			if used == len(e.objects) {
				e.objects = append(e.objects, &canvas.Text{})
			}
			text := e.objects[used]
			used++
			if text.Text != piece.text || text.TextStyle != piece.face || text.TextSize != piece.size || text.Color != piece.ink {
				text.Text, text.TextStyle, text.TextSize, text.Color = piece.text, piece.face, piece.size, piece.ink
				text.FontSource = piece.font
				text.Refresh()
			}
			put(on, text, at.AddXY(x, line.ascent-piece.ascent), piece.extent)
			if piece.link > 0 && piece.text != "" {
				if linked == len(e.buttons) {
					e.buttons = append(e.buttons, newPressable())
				}
				e.buttons[linked].update(e.links[piece.link-1], e.in)
				put(on, e.buttons[linked], text.Position(), piece.extent)
				linked++
			}
			x += piece.extent.Width
		}
		at.Y += line.height
	}
	clear(e.objects[used:])
	e.objects = e.objects[:used]
}
