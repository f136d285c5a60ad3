package view

import (
	"slices"
	"sort"
	"strings"

	"fyne.io/fyne/v2"

	"towerlands/export/direction"
	"towerlands/ui/internal/toolkit/look"
)

// slack forgives the rounding of widths that were measured and handed back.
const slack = 0.01

// longestLine is more letters than a line can hold; it bounds what is ever measured.
const longestLine = 400

// paragraph is text broken into lines.
type paragraph struct {
	lines []textLine
	size  fyne.Size
	// limit is the width that it was broken for; whole means that no line had to break.
	limit float32
	whole bool
}

type textLine struct {
	pieces                []piece
	width, height, ascent float32
	// leftward means that it is read from right to left.
	leftward bool
}

// piece is the part of one span on one line.
type piece struct {
	span
	face   fyne.TextStyle
	font   fyne.Resource
	extent fyne.Size
	ascent float32
}

func (p *paragraph) suits(width float32) bool {
	return width == p.limit || width >= p.size.Width-slack && (p.whole || width <= p.limit)
}

func (s span) piece(text string) piece {
	s.text = ForDrawing(text, s.leftward)
	style, font := look.Face(text, s.style)
	extent, ascent := fyne.CurrentApp().Driver().RenderedTextSize(s.text, s.size, style, font)
	return piece{s, style, font, extent, ascent}
}

func (s span) widthOf(text string) float32 { return s.piece(text).extent.Width }

func (l *textLine) add(p piece) {
	descent := max(l.height-l.ascent, p.extent.Height-p.ascent)
	l.ascent = max(l.ascent, p.ascent)
	l.pieces, l.width, l.height = append(l.pieces, p), l.width+p.extent.Width, l.ascent+descent
}

// wrapSpans breaks text into at most most lines (any number if 0) of a width.
func wrapSpans(spans []span, width float32, most int) *paragraph {
	p := &paragraph{lines: make([]textLine, 1), limit: width, whole: true}
	p.flow(spans, most)
	for i := range p.lines {
		line := &p.lines[i]
		if line.height = round(line.height); line.leftward {
			slices.Reverse(line.pieces)
		}
		p.size = fyne.NewSize(max(p.size.Width, min(ceil(line.width), width)), p.size.Height+line.height)
	}
	return p
}

// readLeftward reports whether a text is read from the right, up to its first line end. The text goes on in later spans.
func readLeftward(text string, later []span) bool {
	first, _, ended := strings.Cut(text, "\n")
	for ; !ended && len(later) > 0; later = later[1:] {
		first, _, ended = strings.Cut(first+later[0].text, "\n")
	}
	return strings.ContainsFunc(first, direction.Leftward) && MostlyLeftward(first)
}

func (p *paragraph) flow(spans []span, most int) {
	// Each typed line has its own direction, which holds until its end.
	leftward, typedLineBegins := false, true
	for i, s := range spans {
		for rest, more := s.text, true; more; {
			if typedLineBegins {
				leftward = readLeftward(rest, spans[i+1:])
			}
			line := &p.lines[len(p.lines)-1]
			s.leftward, line.leftward = leftward, leftward
			room := p.limit + slack - line.width
			source, after, broken := strings.Cut(rest, "\n")
			fitted, left := s.fit(source, room, len(line.pieces) == 0)
			if left != "" {
				p.whole, after = false, rest[len(source)-len(left):]
			}
			rest, more, typedLineBegins = after, broken || left != "", broken && left == ""
			if more && len(p.lines) == most {
				line.add(s.piece(s.cutShort(source, room)))
				p.whole = false
				return
			}
			line.add(s.piece(fitted))
			if more {
				p.lines = append(p.lines, textLine{})
			}
		}
	}
}

// fit splits text after the last word that fits. A word too long for a line of its own is split itself.
func (s span) fit(text string, room float32, lineIsEmpty bool) (fitted, left string) {
	if text == "" || len(text) <= longestLine && s.widthOf(text) <= room {
		return text, ""
	}
	// Adding up words reuses their measurements; kerning makes it differ by less than a space.
	end, width := 0, float32(0)
	for word := range strings.SplitAfterSeq(text, " ") {
		if len(word) > longestLine {
			break
		}
		if width += s.widthOf(word); width > room {
			break
		}
		end += len(word)
	}
	if end == 0 && lineIsEmpty {
		end = s.lettersIn(text, room, 1)
	}
	return strings.TrimRight(text[:end], " "), strings.TrimLeft(text[end:], " ")
}

// lettersIn returns the length in bytes of the most letters that fit, and of no fewer than least.
func (s span) lettersIn(text string, room float32, least int) int {
	var ends []int
	for at := range text {
		if ends = append(ends, at); len(ends) > longestLine {
			break
		}
	}
	if len(ends) <= longestLine {
		ends = append(ends, len(text))
	}
	tooMany := sort.Search(len(ends), func(n int) bool { return s.widthOf(text[:ends[n]]) > room })
	return ends[min(max(tooMany-1, least), len(ends)-1)]
}

func (s span) cutShort(text string, room float32) string {
	return strings.TrimRight(text[:s.lettersIn(text, room-s.widthOf("…"), 0)], " ") + "…"
}
