package view

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"towerlands/ui/internal/look"
)

// headingFields lends a layer's screens the fields that are set in a larger
// size. Such a field needs a theme of its own, for which Fyne loads its fonts
// again and never frees them, and which it forgets after a minute out of sight.
// So there are only as many as show at once, and spare ones wait just off the edge.
type headingFields struct {
	all  []*fieldElement
	lent map[*fieldElement]bool
}

func (h *headingFields) recall() { h.lent = map[*fieldElement]bool{} }

func (h *headingFields) lend(f *Input) *fieldElement {
	for _, e := range h.all {
		if !h.lent[e] {
			h.lent[e] = true
			if e.entry.Disabled() {
				e.entry.Enable()
			}
			return e
		}
	}
	e := newFieldElement(f)
	e.entry.size = f.size
	e.entry.TextStyle = headingFace(f.value)
	e.holder = container.NewThemeOverride(e.entry, look.Theme(&e.entry.size))
	h.all, h.lent[e] = append(h.all, e), true
	return e
}

func headingFace(text string) fyne.TextStyle {
	face, _ := look.Face(text, look.Serif)
	return face
}

func (h *headingFields) parkSpare(on *pane) {
	for _, e := range h.all {
		if h.lent[e] {
			continue
		}
		if !e.entry.Disabled() {
			e.entry.update(&Input{size: e.entry.size, rows: 1}, e.entry.in)
			e.entry.Disable()
		}
		put(on, e.holder, fyne.NewPos(0, -10*e.entry.size), e.holder.Size())
	}
}
