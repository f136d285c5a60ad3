package characters

import (
	"strings"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/ui/internal/ideas"
	"towerlands/ui/internal/parts/history"
	"towerlands/ui/internal/parts/suggest"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
	"towerlands/ui/internal/toolkit/words"
)

// Page is one character: the shared header over the game's own sheet.
type Page struct {
	*desk.Desk
	id      rules.CharacterID
	sheet   desk.Screen
	history history.Panel
	// nameless is whether the page opened on a character who still needs a name.
	nameless                bool
	nameIdeas, conceptIdeas suggest.Pile
}

// NewPage returns the page of a character who exists.
func NewPage(d *desk.Desk, id rules.CharacterID) *Page {
	who := d.Campaign().Character(id)
	return &Page{Desk: d, id: id, sheet: d.Games[who.Game()].Sheet(d, id), nameless: who.Name == ""}
}

// View describes the page.
func (p *Page) View() view.Node {
	who := p.Campaign().Character(p.id)
	if who == nil {
		return kit.Empty("meeple", "This character is gone", "Undo brings a deleted character back.")
	}
	sheet := view.Col(view.Grow(view.Keep(who.Game().String(), p.sheet.View())), p.notesBelow(who)).Gap(kit.Gap).Grow(1)
	return kit.Page(p.header(who), view.Row(sheet, p.historyBeside()).Gap(kit.Gap).Stretch().Grow(1)).Inset(18, 8, 18, 12).Gap(8)
}

func (p *Page) header(who *model.Character) view.Node {
	const portraitSide = 68
	name := p.field("Name", who.Name, func(c *model.Character) *string { return &c.Name }).
		Placeholder("Name your character").Heading(kit.NameSize(who.Name, 45)).Plain()
	if p.nameless {
		name.Focus(string(p.id))
	}
	player := view.Row(kit.Caption("Player").Lines(1),
		p.field("Player", who.Player, func(c *model.Character) *string { return &c.Player }).Placeholder("Your name").Width(100).Plain()).Gap(2)
	concept := view.Row(kit.Caption("Concept").Lines(1),
		view.Grow(p.field("Concept", who.Concept, func(c *model.Character) *string { return &c.Concept }).
			Placeholder("Who are they, in a line?").Plain()),
		p.suggestConcept(who)).Gap(2).Grow(1)
	// In a cramped window the chips leave too little room for the concept, which gets a line of its own.
	cramped := p.Cramped()
	identity := view.Col(view.Row(view.Grow(name), p.suggestName(who)),
		view.Row(player, view.If(!cramped, concept)).Gap(2).Inset(look.FieldInset, 0, 0, 0)).Gap(-2).Grow(1)
	portrait := view.Stack(p.Pictures.Portrait(who, portraitSide)).Radius(8).OnPress("Portrait", p.pickPortrait).
		Hint("Choose a portrait, or drop a picture here")
	notes := kit.Button("Notes", p.openNotes).Icon("edit")
	if strings.TrimSpace(who.Notes) != "" {
		notes.Detail("•").Hint(words.Brief(who.Notes, 160))
	}
	buttons := view.Row(
		p.historyButton(), view.If(!p.Ample(), notes),
		kit.Button("Print sheet", func() { p.Go(desk.Place{Section: desk.Print, Character: p.id}) }).Icon("printer"),
		kit.IconButton("more", "More for this character", func() { p.openMenu(who) }),
	).Gap(6)
	status := view.Row(view.If(who.Retired, kit.Chip("retired", look.Muted))).Add(p.Games[who.Game()].Status(p.Desk, who)...).Gap(5)
	return view.Col(view.Row(portrait, identity, view.Col(buttons, status).End().Gap(8)).Gap(8),
		view.If(cramped, view.Row(concept).Inset(portraitSide+8+look.FieldInset, 0, 0, 0))).Gap(-6)
}

func (p *Page) field(name, value string, of func(*model.Character) *string) *view.Input {
	return view.Field(name, value, func(text string) {
		p.EditCharacter(p.id, "Edit "+strings.ToLower(name), name, func(who *model.Character) error {
			*of(who) = text
			return nil
		})
	})
}

func (p *Page) openNotes() {
	p.Dialogs.Open(desk.Dialog{Title: "Notes", Width: 680, Cancel: "Done", Body: func() view.Node {
		who := p.Campaign().Character(p.id)
		if who == nil {
			return nil
		}
		return p.notesField(who).Rows(14)
	}})
}

// notesBelow puts the notes at the foot of the sheet, as on paper, if there is room.
func (p *Page) notesBelow(who *model.Character) view.Node {
	const tallest = 140
	if !p.Ample() {
		return nil
	}
	return kit.Labelled("Notes", view.Scroll(p.notesField(who).Rows(4)).Fit(tallest).Rewind(string(p.id)))
}

func (p *Page) notesField(who *model.Character) *view.Input {
	return p.field("Notes", who.Notes, func(c *model.Character) *string { return &c.Notes }).
		Placeholder("Looks, history, oaths, gear. Notes print on the sheet.")
}

// beingMade reports whether a character is one that the tables of ideas suit, and is not yet in play.
func beingMade(who *model.Character) bool { return who.Towerlands != nil && !who.Towerlands.InPlay }

func (p *Page) suggestName(who *model.Character) view.Node {
	return view.If(beingMade(who) || who.Name == "", p.nameIdeas.Button(p.Desk, "a name", func(s ideas.Source) []suggest.Idea {
		return suggest.Texts(s.Names(), func(name string) {
			p.EditCharacter(p.id, "Edit name", "", func(c *model.Character) error { c.Name = name; return nil })
		})
	}).Skipped())
}

func (p *Page) suggestConcept(who *model.Character) view.Node {
	return view.If(beingMade(who), p.conceptIdeas.Button(p.Desk, "a concept", func(s ideas.Source) []suggest.Idea {
		return suggest.Texts(s.Concepts(who.Towerlands.Domains), func(concept string) {
			p.EditCharacter(p.id, "Edit concept", "", func(c *model.Character) error { c.Concept = concept; return nil })
		})
	}).Skipped())
}
