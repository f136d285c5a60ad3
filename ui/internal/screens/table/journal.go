package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/ui/internal/parts/notes"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

// journal is the list of game nights beside one night's page.
type journal struct {
	*desk.Desk
	// shown is the night that was chosen; the last one played is shown while it names none.
	shown                 rules.ID
	prep, private, shared notes.Box
}

func (j *journal) view() (tools, content view.Node) {
	nights := j.Campaign().Journal
	if len(nights) == 0 {
		return nil, kit.Empty("quill-ink", "The journal writes itself",
			j.Words().Journal+" land here as you play, on a page for each game night. Beside them go your prep and your notes.",
			kit.Button("Start a game night", j.startNight), kit.Button("Plan a night", j.planNight))
	}
	current := slices.IndexFunc(nights, func(n *model.Night) bool { return n.ID == j.shown })
	if current < 0 {
		for current = len(nights) - 1; current > 0 && nights[current].Ahead(); {
			current--
		}
	}
	list := view.Cells(len(nights), fyne.NewSize(0, 42), 2, func(i int) view.Node {
		i = len(nights) - 1 - i
		return j.tab(nights[i], i+1, i == current)
	}).Show(len(nights) - 1 - current)
	tools = view.Row(
		kit.Link("New night", j.startNight).Icon("plus").Hint("Start tonight's page"),
		kit.Link("Plan a night", j.planNight).Icon("plus").Hint("Write the prep of a night that is yet to come"),
		kit.Link("Chronicle…", j.openChronicleMenu).Icon("file").Hint("Print or save the whole journal"),
	).Gap(2)
	return tools, view.Row(view.Stack(list).Width(176), j.page(nights[current], current+1).Grow(1)).Gap(10).Stretch()
}

func (j *journal) tab(night *model.Night, number int, open bool) view.Node {
	day := kit.Note(night.Day())
	if night.Ahead() {
		day = kit.Note(strings.TrimSuffix("Planned · "+night.Day(), " · ")).Colour(look.Accent)
	}
	line := view.Col(view.Text(night.Heading(number)).Bold().Size(sideText).Lines(1), day.Size(11).Lines(1))
	if open {
		line.Fill(look.Well).Border(look.Edge, 1)
	}
	return line.Pad(8, 4).Radius(6).OnPress(night.Heading(number), func() { j.shown = night.ID }).OnMenu(func() { j.openMenu(night, number) })
}

// turnTo shows a night, and opens one of its entries if that is named.
func (j *journal) turnTo(night, entry rules.ID) {
	j.shown = night
	for _, n := range j.Campaign().Journal {
		if i := slices.IndexFunc(n.Entries, func(e *model.Entry) bool { return e.ID == entry }); n.ID == night && i >= 0 {
			j.read(night, n.Entries[i])
		}
	}
}

// page has the GM's own on the left, and what players may read on the right.
func (j *journal) page(night *model.Night, number int) *view.Box {
	prep := j.notes(night, &j.prep, "Prep", "What might happen? Names complete as you type.", func(n *model.Night) *string { return &n.Prep })
	private := j.notes(night, &j.private, "Private notes", "What only you should remember.", func(n *model.Night) *string { return &n.Notes })
	shared := j.notes(night, &j.shared, "Shared notes", "The story, as the players know it.", func(n *model.Night) *string { return &n.SharedNotes })
	if night.Ahead() {
		prep.Grow(2.5)
	}
	return view.Col(j.heading(night, number),
		view.Row(view.Col(prep, private).Width(1).Grow(1), view.Col(shared, j.entries(night).Grow(1)).Width(1).Grow(1)).Gap(12).Stretch().Grow(1),
	).Gap(4)
}

func (j *journal) heading(night *model.Night, number int) view.Node {
	title := view.Field("Title of the night", j.Index().Retell(night.Title, night.Mentions), func(text string) {
		j.editNight(night.ID, "Write in the journal", "title", func(n *model.Night) { n.Title = text })
	}).Placeholder(fmt.Sprintf("A title for night %d", number)).Plain().Heading(look.Heading)
	action := kit.Button("Recap…", func() { j.openRecapMenu(night, number) }).Icon("printer").Small().Hint("Print this night, or send it round")
	if night.Ahead() {
		action = kit.Button("Play it tonight", func() {
			j.shown = night.ID
			j.Edit("Play a planned night", func(d *model.Draft) error { return d.PlayNight(night.ID) })
		}).Small().Colour(look.Accent)
	}
	return view.Row(view.Grow(title),
		kit.Link(cmp.Or(night.Day(), "Set a date…"), func() { j.askDate(night) }).Colour(look.Muted).Named("Change the date"),
		action, kit.IconButton("more", "More for this night", func() { j.openMenu(night, number) })).Gap(6)
}

func (j *journal) notes(night *model.Night, box *notes.Box, name, prompt string, of func(*model.Night) *string) *view.Box {
	readers, remark := readersMark(false), view.Node(nil)
	if box == &j.shared {
		readers, remark = readersMark(true), j.veilRemark(night)
	}
	text := notes.Text{Key: string(night.ID), Name: name, Placeholder: prompt, Value: *of(night), Mentions: night.Mentions}
	text.Write = func(typed string, completed ...model.Mention) {
		j.editNight(night.ID, "Write in the journal", name, func(n *model.Night) {
			*of(n), n.Mentions = typed, slices.Concat(completed, n.Mentions)
		})
	}
	return view.Col(kit.Section(name, readers), view.Grow(box.View(j.Desk, text, remark))).Gap(3).Height(1).Grow(1)
}

func readersMark(players bool) view.Node {
	icon, who := "hidden", "only you"
	if players {
		icon, who = "shown", "players too"
	}
	return view.Row(view.Icon(icon, 13, look.Muted), kit.Note(who).Size(11).Lines(1)).Gap(3)
}

// veilRemark says what of the shared notes is kept from the players all the same.
func (j *journal) veilRemark(night *model.Night) view.Node {
	if night.Ahead() && night.SharedNotes != "" {
		return kit.Note("Players read these once the night is played.").Size(11).Lines(1)
	}
	var secret []string
	for _, phrase := range j.Index().Phrases(night.SharedNotes, night.Mentions) {
		if card := j.Index().Card(phrase.Card); card != nil && card.Secret {
			secret = with(secret, card.Title(), true)
		}
	}
	return view.If(secret != nil, kit.Note("Players read ??? for "+rules.List(secret, "and")+".").Size(11).Colour(look.Caution).Lines(1))
}

// editNight is Desk.Type for one night; key may be empty.
func (j *journal) editNight(id rules.ID, label, key string, change func(*model.Night)) {
	if key != "" {
		key = string(id) + "/" + key
	}
	j.Type(label, key, func(d *model.Draft) error {
		night := d.EditNight(id)
		if night == nil {
			return errors.New("that night is no longer in the journal")
		}
		change(night)
		return nil
	})
}

func (j *journal) startNight() {
	j.Edit("Start a game night", func(d *model.Draft) error { j.shown = d.StartNight().ID; return nil })
}

func (j *journal) planNight() {
	if j.Edit("Plan a night", func(d *model.Draft) error { j.shown = d.PlanNight().ID; return nil }) {
		j.prep.Open(string(j.shown))
	}
}

func (j *journal) askDate(night *model.Night) {
	j.Dialogs.Ask("The night's date", "Year-month-day", night.Date, "Change", func(typed string) bool {
		j.shown = night.ID
		return j.Edit("Change a night's date", func(d *model.Draft) error { return d.DateNight(night.ID, typed) })
	})
}

func (j *journal) openMenu(night *model.Night, number int) {
	remove := func() {
		j.Edit("Delete a night", func(d *model.Draft) error {
			d.Journal = slices.DeleteFunc(slices.Clone(d.Journal), func(n *model.Night) bool { return n.ID == night.ID })
			return nil
		})
	}
	j.Dialogs.Menu(
		desk.Item{Label: "Change the date…", Icon: "edit", Run: func() { j.askDate(night) }},
		desk.Item{Label: j.IfGM("Print the GM's summary…", "Print the summary…"), Icon: "printer", Run: func() { j.Go(desk.Place{Section: desk.Print, Summary: true}) }},
		desk.Item{Label: "Delete this night…", Icon: "trash", Run: func() {
			j.Dialogs.Confirm("Delete "+night.Heading(number)+"?", "Its notes and "+rules.Count(len(night.Entries), "entry", "entries")+" go. The sheets stay as they are.", "Delete", remove)
		}},
	)
}
