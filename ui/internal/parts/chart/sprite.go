package chart

import (
	"image"
	"image/color"
	"math"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"towerlands/model/web"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

// sprite is the objects of one node.
type sprite struct {
	group *fyne.Container
	frame *canvas.Rectangle
	icon  *canvas.Raster
	// seal and lock are the mark of a secret card, on its corner.
	seal  *canvas.Circle
	lock  *canvas.Raster
	lines [2]*canvas.Text
	shown appearance
}

// appearance is all that a sprite depends on, but for its place.
type appearance struct {
	name, icon     string
	ink, ground    color.NRGBA
	zoom           float32
	marked, secret bool
}

func newSprite() *sprite {
	s := &sprite{frame: &canvas.Rectangle{}, lines: [2]*canvas.Text{{}, {}}}
	s.icon = canvas.NewRaster(func(w, h int) image.Image { return look.Icon(s.shown.icon, min(w, h), s.shown.ink) })
	s.seal = &canvas.Circle{}
	s.lock = canvas.NewRaster(func(w, h int) image.Image { return look.Icon("lock", min(w, h), look.OnFill.Now()) })
	s.group = &fyne.Container{Objects: []fyne.CanvasObject{s.frame, s.icon, s.lines[0], s.lines[1], s.seal, s.lock}}
	return s
}

func (s *sprite) show(node web.Node, middle fyne.Position, zoom float32, marked bool) fyne.CanvasObject {
	wanted := appearance{name: node.Title(), ink: look.Ink.Now(), ground: look.Panel.Now(), zoom: zoom, marked: marked}
	if node.Card != nil {
		wanted.icon, wanted.ink = node.Card.IconName(), kit.KindColour(node.Card.Kind).Now()
		wanted.secret = node.Card.Secret
	}
	if wanted != s.shown {
		s.shown = wanted
		s.dress()
	}
	size := s.group.Size()
	s.group.Move(fyne.NewPos(round(middle.X-size.Width/2), round(middle.Y-size.Height/2)))
	return s.group
}

func round(v float32) float32 { return float32(math.Round(float64(v))) }

// dress makes a card a framed box with its icon, and a character a solid pill.
func (s *sprite) dress() {
	const leastText, leastIconZoom = 8, 0.68
	a, box := s.shown, boxSize(s.shown.zoom)
	box = fyne.NewSize(round(box.Width), round(box.Height))
	s.group.Resize(box)
	s.frame.Resize(box)
	s.frame.FillColor, s.frame.StrokeColor, s.frame.StrokeWidth, s.frame.CornerRadius = a.ground, a.ink, 1, 6*a.zoom
	if a.marked {
		s.frame.StrokeWidth = 2.5
	}
	pad := round(5 * a.zoom)
	text := canvas.Text{Color: look.Ink.Now(), TextSize: 12 * a.zoom, Alignment: fyne.TextAlignCenter}
	left, right := pad/2, pad/2
	if s.icon.Hidden = a.icon == "" || a.zoom < leastIconZoom; !s.icon.Hidden {
		side := round(22 * a.zoom)
		s.icon.Resize(fyne.NewSquareSize(side))
		s.icon.Move(fyne.NewPos(pad, round((box.Height-side)/2)))
		left, right, text.Alignment = 2*pad+side, pad, fyne.TextAlignLeading
	}
	if a.icon == "" {
		s.frame.FillColor, s.frame.CornerRadius = a.ink, box.Height/2
		if a.marked {
			s.frame.FillColor, s.frame.StrokeColor = look.Accent.Now(), look.Accent.Now()
		}
		text.Color, text.TextSize = look.OnFill.Now(), 14.5*a.zoom
		text.TextStyle, _ = look.Face(a.name, look.Serif)
	}
	// Few sizes mean few glyph textures.
	text.TextSize = max(leastText, round(2*text.TextSize)/2)
	if a.icon == "" && fyne.MeasureText(a.name, text.TextSize, text.TextStyle).Width > box.Width-left-right {
		left, right = 2*pad, 2*pad // two lines must keep clear of the round ends
	}
	s.write(text, left, box.Width-left-right, box.Height)
	s.dressSeal()
	s.group.Refresh()
}

func (s *sprite) dressSeal() {
	side := max(14, round(9*s.shown.zoom)*2)
	s.seal.Hidden, s.lock.Hidden, s.seal.FillColor = !s.shown.secret, !s.shown.secret, look.Ink.Now()
	s.seal.Resize(fyne.NewSquareSize(side))
	s.seal.Move(fyne.NewSquareOffsetPos(-side / 2))
	s.lock.Resize(fyne.NewSquareSize(side - 6))
	s.lock.Move(s.seal.Position().AddXY(3, 3))
}

func (s *sprite) write(style canvas.Text, left, width, height float32) {
	pitch := round(style.TextSize * 1.15)
	measure := func(text string) fyne.Size { return fyne.MeasureText(text, style.TextSize, style.TextStyle) }
	lines := breakName(s.shown.name, height >= 2*pitch, func(text string) bool { return measure(text).Width <= width })
	leftward := view.MostlyLeftward(s.shown.name)
	top := (height - measure("M").Height - pitch*float32(len(lines)-1)) / 2
	for i, line := range s.lines {
		if line.Hidden = i >= len(lines); !line.Hidden {
			line.Text, line.Color, line.TextSize, line.TextStyle, line.Alignment = view.ForDrawing(lines[i], leftward), style.Color, style.TextSize, style.TextStyle, style.Alignment
			line.Move(fyne.NewPos(left, round(top+pitch*float32(i))))
			line.Resize(fyne.NewSize(width, measure("M").Height))
		}
	}
}

// breakName puts a name on one line or two, and cuts short what still does not fit.
func breakName(name string, twoLines bool, fits func(string) bool) []string {
	const mostLetters = 60
	letters := []rune(name)
	words := strings.Fields(string(letters[:min(len(letters), mostLetters)]))
	first := len(words)
	for twoLines && first > 1 && !fits(strings.Join(words[:first], " ")) {
		first--
	}
	lines := []string{cutShort(strings.Join(words[:first], " "), fits)}
	if first < len(words) {
		lines = append(lines, cutShort(strings.Join(words[first:], " "), fits))
	}
	return lines
}

func cutShort(text string, fits func(string) bool) string {
	for letters := []rune(text); len(letters) > 1 && !fits(text); {
		letters = letters[:len(letters)-1]
		text = strings.TrimSpace(string(letters)) + "…"
	}
	return text
}

const buttonSide = 20

// menuButton sits on the corner of the current node, so that its menu needs no right click.
type menuButton struct {
	disc *canvas.Circle
	dots *canvas.Raster
}

func newMenuButton() *menuButton {
	b := &menuButton{disc: &canvas.Circle{StrokeWidth: 1}}
	b.dots = canvas.NewRaster(func(w, h int) image.Image { return look.Icon("more", min(w, h), look.Ink.Now()) })
	b.disc.Resize(fyne.NewSquareSize(buttonSide))
	b.dots.Resize(fyne.NewSquareSize(buttonSide - 6))
	return b
}

func (b *menuButton) show(middle fyne.Position) []fyne.CanvasObject {
	if b.disc.FillColor != look.Well.Now() {
		b.disc.FillColor, b.disc.StrokeColor = look.Well.Now(), look.Edge.Now()
		b.disc.Refresh()
		b.dots.Refresh()
	}
	corner := fyne.NewPos(round(middle.X-buttonSide/2), round(middle.Y-buttonSide/2))
	b.disc.Move(corner)
	b.dots.Move(corner.AddXY(3, 3))
	return []fyne.CanvasObject{b.disc, b.dots}
}
