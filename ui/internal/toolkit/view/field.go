package view

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"towerlands/ui/internal/toolkit/look"
)

// Input is a field for text. Its value belongs to the caller, who stores what
// onChange reports and gives it back. While the field has the focus, its text is
// replaced only by a value that changed for some other reason than typing.
type Input struct {
	name, value, placeholder, focusToken string

	rows                              int
	width, size                       float32
	plain, invalid, lenient, takesTab bool
	cursor                            *Cursor

	onChange   func(string)
	onSubmit   func()
	onRune     func(rune) bool
	onKey      func(fyne.KeyName) bool
	onShortcut func(fyne.KeyName, fyne.KeyModifier) bool
	onPaste    func(string) bool
}

// Field makes a field of one line. Tests find it by its name, which is also its placeholder.
func Field(name, value string, onChange func(string)) *Input {
	return &Input{name: name, placeholder: name, value: value, onChange: onChange, rows: 1, width: 180, size: look.Body}
}

// Placeholder sets what an empty field shows.
func (f *Input) Placeholder(text string) *Input { f.placeholder = text; return f }

// Rows makes the field at least so many lines high, and taller as its text grows. It lets Enter start a new line.
func (f *Input) Rows(rows int) *Input { f.rows = rows; return f }

// Width sets the natural width.
func (f *Input) Width(width float32) *Input { f.width = width; return f }

// Plain leaves out the frame until the field has the focus.
func (f *Input) Plain() *Input { f.plain = true; return f }

// Heading sets the field's text in the face of headings, at a size.
func (f *Input) Heading(size float32) *Input { f.size = size; return f }

// Invalid marks the field; say why beside it.
func (f *Input) Invalid(invalid bool) *Input { f.invalid = invalid; return f }

// Focus gives the field the focus when it appears and whenever token changes, unless token is empty.
func (f *Input) Focus(token string) *Input { f.focusToken = token; return f }

// OnSubmit handles Enter. Without it, Enter is offered to the boxes around the field.
func (f *Input) OnSubmit(submit func()) *Input { f.onSubmit = submit; return f }

// OnRune may take a typed letter before the field does.
func (f *Input) OnRune(take func(rune) bool) *Input { f.onRune = take; return f }

// OnKey may take a key, such as an arrow, before the field does.
func (f *Input) OnKey(take func(fyne.KeyName) bool) *Input { f.onKey = take; return f }

// OnShortcut may take a key that is pressed with Ctrl or Alt.
func (f *Input) OnShortcut(take func(fyne.KeyName, fyne.KeyModifier) bool) *Input {
	f.onShortcut = take
	return f
}

// OnPaste may take a pasted text, with its tabs and line ends, before the field gets it.
func (f *Input) OnPaste(take func(string) bool) *Input { f.onPaste = take; return f }

// TakesTab offers Tab to OnKey, where it would move the focus.
func (f *Input) TakesTab() *Input { f.takesTab = true; return f }

// Lenient keeps what was typed though it was refused, since it may be on the way to a good value.
func (f *Input) Lenient() *Input { f.lenient = true; return f }

// Cursor lets buttons write in the field.
func (f *Input) Cursor(c *Cursor) *Input { f.cursor = c; return f }

type fieldElement struct {
	modest
	entry   *Entry
	holder  fyne.CanvasObject // the entry, in a theme of its own if it is a heading
	frame   *canvas.Rectangle
	wheel   *wheelGuard
	request focusRequest
	counted countedRows
	pager   element
	cover   fieldCover
}

type countedRows struct {
	text  string
	width float32
	rows  int
}

const pagerHeight = 22

func newFieldElement(f *Input) *fieldElement {
	entry := newEntry(f)
	return &fieldElement{entry: entry, holder: entry, wheel: newWheelGuard()}
}

func (f *Input) mount(old element, in scope) element {
	if f == nil {
		return nothing{}
	}
	if f.size != look.Body {
		return in.layer.headings.mount(f, old, in)
	}
	e, fresh := reuse[fieldElement](old)
	if fresh || e.entry.name != f.name || e.entry.rows != f.rows {
		e = newFieldElement(f)
	}
	e.entry.update(f, in)
	return e
}

// mostRows is the height to which a field grows with its text, before it scrolls.
const mostRows = 22

func lineHeight(size float32, style fyne.TextStyle) float32 {
	return fyne.MeasureText("M", size, style).Height
}

// textRows counts the rows that the text takes at a width, up to one more than mostRows.
func (e *fieldElement) textRows(width float32) int {
	if text := e.entry.Text; e.counted.text != text || e.counted.width != width {
		// A little narrower than Fyne's own wrapping, so that a doubt gives a row too many and never one too few.
		room := width - 2*look.FieldInset - 8
		e.counted = countedRows{text, width, len(wrapSpans([]span{{text: text, size: e.entry.size}}, max(room, 40), mostRows+1).lines)}
	}
	return e.counted.rows
}

func (e *fieldElement) measure(width float32) fyne.Size {
	rows, below := e.entry.rows, float32(0)
	if e.entry.MultiLine {
		// Fyne scrolls as soon as the cursor is on the last row in view, so there is one to spare.
		rows = max(rows, min(e.textRows(width)+1, mostRows))
	}
	if e.entry.paged() && e.entry.MultiLine {
		below = pagerHeight
	}
	return fyne.NewSize(min(width, e.entry.width), ceil(lineHeight(e.entry.size, e.entry.TextStyle)*float32(rows)+2*look.FieldInset)+below)
}

func (e *fieldElement) place(on *pane, at fyne.Position, size fyne.Size) {
	entry := e.entry
	if entry.paged() && entry.MultiLine {
		size.Height -= pagerHeight
		e.pager = mountChild(entry.pager(), e.pager, entry.in)
		defer e.pager.place(on, at.AddXY(0, size.Height), fyne.NewSize(size.Width, pagerHeight))
	}
	switch {
	case entry.invalid:
		paint(&e.frame, look.Bad.Wash().Now(), look.Bad.Now(), 1, 6)
	case entry.plain && !entry.focused:
		paint(&e.frame, color.NRGBA{}, color.NRGBA{}, 0, 6)
	default:
		paint(&e.frame, look.Panel.Now(), look.Edge.Now(), 1, 6)
	}
	put(on, e.frame, at, size)
	put(on, e.holder, at, size)
	if !entry.focused && mixesDirections(entry.Text) {
		e.cover.place(on, entry, at, size)
	}
	// Only a field with more text than room has a use for the wheel.
	if entry.in.scroll != nil && (entry.rows == 1 || !e.overflows(size)) {
		e.wheel.target = entry.in.scroll.scroller
		put(on, e.wheel, at, size)
	}
	e.request.place(entry.in.layer, entry, entry.focusToken)
}

func (e *fieldElement) overflows(size fyne.Size) bool {
	return float32(e.textRows(size.Width))*lineHeight(e.entry.size, e.entry.TextStyle) > size.Height-look.FieldInset
}
