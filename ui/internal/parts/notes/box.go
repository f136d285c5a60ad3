package notes

import (
	"strings"

	"fyne.io/fyne/v2"

	"towerlands/model"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

// longestLinked is the most bytes that are laid out with links. A longer text stays in its field, which shows a page at a time.
const longestLinked = 20_000

// Text is what a Box shows.
type Text struct {
	// Key tells one text from another that the same box has shown.
	Key, Name, Placeholder, Value string
	Mentions                      []model.Mention
	// Write stores the text, with the mention of a name that has just been completed, if any.
	Write func(text string, completed ...model.Mention)
}

// Box is notes that fill the room that they are given. Names complete while they are written, and are links otherwise.
type Box struct {
	key    string
	cursor view.Cursor
	state  state
	names  desk.Memo[*model.Index, []name]
	// typing is set from a typed letter until the cursor moves in some other way.
	typing    bool
	offers    []offer
	current   int
	completed []model.Mention
}

type state int

const (
	reading state = iota
	// opening lasts until the field has the focus.
	opening
	writing
	// leaving lasts while the window hands the focus on, when the field must not be taken from under it.
	leaving
)

// Open puts the cursor in the box once it shows the text with this key.
func (b *Box) Open(key string) { b.key, b.state, b.typing, b.offers = key, opening, false, nil }

// View describes the box. remark goes under it while no name is on offer.
func (b *Box) View(d *desk.Desk, t Text, remark view.Node) view.Node {
	b.update(d, t)
	var body view.Node
	if b.state == reading && strings.TrimSpace(t.Value) != "" && len(t.Value) <= longestLinked {
		text := view.Col(Linked(d, t.Value, t.Mentions, model.Subject{})).Pad(look.FieldInset, look.FieldInset).Radius(6).
			OnPress("Write in "+t.Name, func() { b.state = opening })
		body = view.Stack(view.Scroll(text).Rewind(t.Key)).Fill(look.Panel).Border(look.Line, 1).Radius(6)
	} else {
		field := view.Field(t.Name, d.Index().Retell(t.Value, t.Mentions), func(text string) {
			b.typing, b.current = b.completed == nil, 0
			t.Write(text, b.completed...)
		}).Placeholder(t.Placeholder).Rows(2).Cursor(&b.cursor).OnKey(b.takeKey)
		if b.state == opening {
			field.Focus(t.Key)
		}
		if b.offers != nil {
			field.TakesTab()
		}
		body = view.Sized(func(fyne.Size) view.Node { return field })
	}
	if b.offers != nil {
		remark = b.offered()
	}
	return view.Col(view.Grow(body), view.Row(remark).Height(24)).Gap(2)
}

func (b *Box) update(d *desk.Desk, t Text) {
	field, inField := d.Window.Canvas().Focused().(*view.Entry)
	held := inField && field.Name() == t.Name
	switch {
	case b.key != t.Key:
		b.key, b.state, b.typing, b.offers = t.Key, reading, false, nil
	case b.cursor.Focused():
		if b.state, b.offers = writing, nil; b.typing {
			before, _ := b.cursor.Around()
			b.offers = offers(b.names.Of(d.Index(), func() []name { return namesOf(d.Campaign()) }), before)
		}
	case b.state == writing && held:
		b.state = leaving
		d.Work.Background(func() func() { return func() {} }) // which describes the screen again, once the focus has gone
	// A click on an offer takes the focus first, and the offer must still be there when it lands.
	case b.state >= writing && !held && (b.offers == nil || inField):
		b.state, b.typing, b.offers = reading, false, nil
	}
}

func (b *Box) offered() view.Node {
	line := view.Row(kit.Note("Tab").Size(11).Lines(1)).Gap(4)
	for i, o := range b.offers {
		ink, fill := look.Accent, look.Accent.Wash()
		if i == b.current {
			ink, fill = look.OnFill, look.Accent
		}
		line.Add(view.Row(view.If(o.secret, view.Icon("hidden", 12, ink)), view.Text(o.full).Bold().Size(11.5).Colour(ink).Lines(1)).
			Gap(3).Pad(7, 2).Radius(9).Fill(fill).OnPress("Write "+o.full, func() { b.complete(o) }).Skipped())
	}
	return line
}

func (b *Box) takeKey(key fyne.KeyName) bool {
	step := map[fyne.KeyName]int{fyne.KeyDown: 1, fyne.KeyUp: -1}[key]
	switch {
	case b.offers != nil && key == fyne.KeyTab:
		b.complete(b.offers[min(b.current, len(b.offers)-1)])
	case len(b.offers) > 1 && step != 0:
		b.current = (b.current + step + len(b.offers)) % len(b.offers)
	default:
		dismissed := b.offers != nil && key == fyne.KeyEscape
		b.typing = b.typing && (strings.HasSuffix(string(key), "Shift") || key == fyne.KeyBackspace)
		return dismissed
	}
	return true
}

func (b *Box) complete(o offer) {
	b.completed = []model.Mention{o.Mention(strings.TrimPrefix(o.words(), "the "))}
	b.cursor.Replace(o.typed, o.words())
	b.completed, b.typing = nil, false
}
