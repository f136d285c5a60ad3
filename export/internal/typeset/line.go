package typeset

import (
	"slices"

	"towerlands/export/direction"
	"towerlands/export/internal/draw"
)

// Line is a stretch of a paragraph's glyphs.
type Line struct {
	start, end int
	// Next is where the following line starts.
	Next  int
	Width float64
	// Size is that of the line's largest letters.
	Size float64
	// Tall is set when the line has letters of another font, which need more room above and below.
	Tall bool
	// SplitsWord is set when a word was wider than the whole line.
	SplitsWord bool
}

// Len counts the paragraph's glyphs.
func (p *Paragraph) Len() int { return len(p.glyphs) }

// Break returns the longest line from start that fits a width, given the size
// of each run. A line holds at least one glyph.
func (p *Paragraph) Break(start int, width float64, sizes []float64) Line {
	const rounding = 1e-6
	line, lastBreak := Line{start: start, end: start}, Line{}
	x := 0.0
	for i := start; i < len(p.glyphs); i++ {
		m, size := p.marks[i], sizes[p.marks[i].run]
		x += (p.glyphs[i].Advance + p.glyphs[i].Kern) * size
		if !m.space && x > width+rounding && i > start {
			if next, isBlank := p.blankEnd(start, i); isBlank {
				line.Next = next
				return line
			}
			if lastBreak.Next > 0 {
				return lastBreak
			}
			line.SplitsWord = true
			return line
		}
		line.Next, line.Size = i+1, max(line.Size, size)
		if !m.space {
			line.end, line.Width, line.Tall = i+1, x, line.Tall || !p.glyphs[i].Embedded && p.glyphs[i].Glyph != inline.glyph
		}
		switch m.after {
		case mustBreak:
			return line
		case mayBreak:
			lastBreak = line
		}
	}
	return line
}

// blankEnd reports whether a line has run out in a row of underscores, and where the text goes on after them.
// Such a blank to write on stops at the margin, and does not wrap.
func (p *Paragraph) blankEnd(start, at int) (next int, isBlank bool) {
	const leastBlank = 8
	other := func(glyph draw.Placed) bool { return glyph.Text != "_" }
	if at-start < leastBlank || slices.ContainsFunc(p.glyphs[at-leastBlank:at+1], other) {
		return 0, false
	}
	for next = at; next < len(p.glyphs) && !other(p.glyphs[next]); {
		next++
	}
	if next < len(p.glyphs) && p.marks[next].space {
		next++
	}
	return next, true
}

// Pieces visits a line in the order that it is read, which is then the order of text copied from a PDF.
// A piece is glyphs of one run and one direction, drawn rightward from x. The line's left end is at left.
func (p *Paragraph) Pieces(line Line, left float64, sizes []float64, visit func(run int, x float64, glyphs []draw.Placed)) {
	glyphs, marks := p.glyphs[line.start:line.end], p.marks[line.start:line.end]
	var places []float64
	if p.mixed {
		places = placeMixed(glyphs, marks, left, sizes)
	}
	from := 0
	for i, m := range marks {
		last := i+1 == len(marks)
		if !last && marks[i+1].run == m.run && marks[i+1].level == m.level {
			continue
		}
		piece := glyphs[from : i+1]
		if p.mixed {
			left = min(places[from], places[i])
		}
		if m.level%2 == 1 {
			piece = slices.Clone(piece)
			slices.Reverse(piece)
		}
		if visit(int(m.run), left, piece); !last {
			left += draw.Text{Size: sizes[m.run], Glyphs: piece}.Width()
		}
		from = i + 1
	}
}

// placeMixed returns the left edge of each glyph in a line that runs both ways.
func placeMixed(glyphs []draw.Placed, marks []mark, left float64, sizes []float64) []float64 {
	levels, places := make([]uint8, len(marks)), make([]float64, len(marks))
	for i, m := range marks {
		levels[i] = m.level
	}
	for _, i := range direction.VisualOrder(levels) {
		places[i] = left
		left += (glyphs[i].Advance + glyphs[i].Kern) * sizes[marks[i].run]
	}
	return places
}

// LongestWord returns the width of the widest stretch in which no line may break.
func (p *Paragraph) LongestWord(sizes []float64) (widest float64) {
	word := 0.0
	for i, m := range p.marks {
		if !m.space {
			word += (p.glyphs[i].Advance + p.glyphs[i].Kern) * sizes[m.run]
		}
		if widest = max(widest, word); m.after != joined {
			word = 0
		}
	}
	return widest
}
