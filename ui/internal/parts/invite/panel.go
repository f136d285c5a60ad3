package invite

import (
	"errors"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/skip2/go-qrcode"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/lists"
	"towerlands/ui/internal/phone"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
	"towerlands/ui/internal/toolkit/words"
)

func (h *host) view() view.Node {
	if h.table == nil {
		advice := "Close that program and try again, or use another port. The players then scan the new code, and keep their seats."
		return view.Col(kit.Refusal(h.trouble), view.If(errors.Is(h.trouble, phone.ErrPortBusy), view.Text(advice)), h.networks()).Gap(10)
	}
	const codeSide = 250
	code := view.Col(
		h.codeView(codeSide, 12.5),
		view.Row(kit.Link("Copy", func() { h.Notices.Copy("The address", h.table.Link()) }).Named("Copy the address"),
			kit.Link("Change the code", h.table.ChangeInvitation).Hint("The old code stops working. Those who have seats keep them.")).Gap(6),
		kit.Link("A phone cannot open it?", h.advise),
		view.Col(kit.Button("Close the table", h.closeTable)).Inset(0, 6, 0, 0),
	).Gap(2).Middle().Width(codeSide + 40)
	people := view.Col(view.Text("Players on this Wi-Fi scan the code. There is nothing to install, and nobody sees anything until you let them in."),
		h.networks()).Gap(8).Grow(1)
	if err := h.table.Unsaved(); err != nil {
		people.Add(kit.Banner(look.Caution, "The seats cannot be kept, so players will have to ask again next time. "+words.Sentence(err)))
	}
	guests := h.table.Guests()
	seated := lists.Filter(guests, func(g phone.Guest) bool { return g.Character != "" })
	people.Add(view.Each(lists.Filter(guests, func(g phone.Guest) bool { return g.Character == "" }), h.request)...)
	people.Add(view.Each(h.table.Offers(), h.offer)...)
	people.Add(kit.Section("At the table"), view.If(len(seated) == 0, kit.Note("Nobody yet.")), view.Col(view.Each(seated, h.seated)...).Gap(2))
	return view.Row(code, people).Gap(18).Start()
}

// Code shows the invitation in another window, or is nil while the table is closed.
func Code(d *desk.Desk, side float32) view.Node {
	if Table(d) == nil {
		return nil
	}
	return hosts[d.App].codeView(side, max(11, side/16))
}

func (h *host) codeView(side, textSize float32) view.Node {
	const pixelsEachSquare = 12
	link := h.table.Link()
	if h.codeOf != link {
		code, err := qrcode.New(link, qrcode.Medium)
		if err != nil {
			return kit.Refusal(err)
		}
		h.code, h.codeOf = code.Image(-pixelsEachSquare), link
	}
	return view.Col(view.Image(h.code, fyne.NewSquareSize(side), 8), view.Text(strings.TrimPrefix(link, "http://")).Bold().Size(textSize).Lines(1)).Gap(6).Middle()
}

func (h *host) networks() view.Node {
	if len(h.adapters) < 2 {
		return nil
	}
	label := func(a phone.Adapter) string { return a.Name + " · " + a.Address.String() }
	return view.Col(kit.Note("This computer is on several networks. If phones cannot open the page, try another:"),
		kit.Choices(h.adapters, h.adapter, label, func(a phone.Adapter) {
			h.Settings().SetString(adapterSetting, a.Name)
			h.start(false)
		})).Gap(4)
}

func (h *host) advise() {
	h.Dialogs.Tell("If a phone cannot open the page", strings.Join(phone.Advice(h.table.Address().Port()), "\n\n"))
}

func (h *host) nameOf(id rules.CharacterID) string {
	if who := h.Campaign().Character(id); who != nil {
		return who.Title()
	}
	return "a new character"
}

// castMenu offers the characters that a guest could play, and a new one.
func (h *host) castMenu(now rules.CharacterID, pick func(rules.CharacterID)) (items []desk.Item) {
	for _, who := range lists.Filter(h.Campaign().Characters, func(who *model.Character) bool { return !who.Retired }) {
		items = append(items, desk.Item{Label: who.Title(), Checked: who.ID == now, Run: func() { pick(who.ID) }})
	}
	return append(items, desk.Item{Label: "A new character", Icon: "plus", Run: func() { pick("") }})
}

func (h *host) letIn(g phone.Guest, character rules.CharacterID) {
	if err := h.table.LetIn(g.ID, character); err != nil {
		h.Notices.Refuse(err)
	}
}

func (h *host) request(g phone.Guest) view.Node {
	character, picked := h.cast[g.ID]
	if likely := g.Likely(h.Campaign()); !picked && likely != nil {
		character = likely.ID
	}
	name := h.nameOf(character)
	if character == "" && g.Wants != "" {
		name += ", " + g.Wants
	}
	var taken view.Node
	for _, other := range h.table.Guests() {
		if character != "" && other.Character == character {
			holder := other.Player
			if model.SameName(holder, g.Player) {
				holder += "'s other phone"
			}
			taken = view.Text(holder + " has that seat now, and would lose it.").Size(look.Small).Colour(look.Caution)
		}
	}
	recast := func() { h.Dialogs.Menu(h.castMenu(character, func(id rules.CharacterID) { h.cast[g.ID] = id })...) }
	return kit.Panel(
		view.Rich(view.Text(g.Player).Bold(), view.Text(" asks to play "), view.Text(name).Bold()), taken,
		view.Row(kit.Primary("Let in", func() { h.letIn(g, character) }).Named("Let in "+g.Player),
			kit.Button("Not now", func() { h.table.Remove(g.ID) }).Named("Turn away "+g.Player),
			kit.Link("As someone else…", recast).Named("Choose a character for "+g.Player)).Gap(8),
	).Gap(6).Border(look.Accent, 1.5)
}

func (h *host) seated(g phone.Guest) view.Node {
	ink, state, name := look.Edge, "· away", "Their character is gone"
	if g.Here {
		ink, state = look.Good, "· here"
	}
	if who := h.Campaign().Character(g.Character); who != nil {
		name = who.Title()
	}
	recast := func() { h.Dialogs.Menu(h.castMenu(g.Character, func(id rules.CharacterID) { h.letIn(g, id) })...) }
	return view.Row(view.Icon("meeple", 20, ink), view.Grow(view.Text(name).Bold().Lines(1)), view.Col(kit.Note(g.Player).Lines(1)).MaxWidth(110), kit.Note(state).Lines(1),
		kit.IconButton("edit", "Give "+g.Player+" another character", recast),
		kit.IconButton("trash", "Remove "+g.Player, func() { h.table.Remove(g.ID) })).Gap(6)
}
