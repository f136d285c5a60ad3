// Package suggest is the Suggest button, and the few ideas that it deals beside a field.
package suggest

import (
	"strconv"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/lists"
	"towerlands/ui/internal/ideas"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

// Icon marks whatever deals an idea.
const Icon = "perspective-dice-six-faces-random"

// Idea is one thing on offer. It may be a Card, or come From one.
type Idea struct {
	Text       string
	Card, From *model.Card
	Take       func()
}

// Texts offers words.
func Texts(texts []string, take func(string)) []Idea {
	return lists.Map(texts, func(text string) Idea { return Idea{Text: text, Take: func() { take(text) }} })
}

// Cards offers whole cards.
func Cards(cards []*model.Card, take func(*model.Card)) []Idea {
	return lists.Map(cards, func(card *model.Card) Idea { return Idea{Text: card.Title(), Card: card, Take: func() { take(card) }} })
}

// Resources offers resources, worded as they are typed.
func Resources(resources []model.Resource, take func(model.Resource)) []Idea {
	return lists.Map(resources, func(r model.Resource) Idea {
		return Idea{Text: r.Name + " " + strconv.Itoa(r.Strength), Take: func() { take(r) }}
	})
}

// Pile remembers how far one field has got through its ideas. The zero value is ready to use.
type Pile struct {
	seed  int64
	round int
	about any
}

// About starts again from the best ideas whenever what they are for, which must be comparable, has changed.
func (p *Pile) About(subject any) *Pile {
	if p.about != subject {
		p.about, p.round = subject, 0
	}
	return p
}

// Source returns the pile's own shuffle of the ideas.
func (p *Pile) Source(d *desk.Desk) ideas.Source {
	if p.seed == 0 {
		p.seed = d.NewSeed()
	}
	return ideas.For(d.Index(), p.seed)
}

// List shows a few ideas, under a button that deals the next few. what finishes the button's name: "Suggest ties".
func (p *Pile) List(what string, count int, all []Idea) view.Node {
	if len(all) == 0 {
		return nil
	}
	more := kit.Link("Suggest others", func() { p.round++ }).Icon(Icon).Named("Suggest " + what)
	return view.Col(view.Row(view.Grow(kit.Caption("Or take an idea")), view.If(len(all) > count, more)).Inset(6, 0, 0, 0)).
		Add(view.Each(ideas.Few(all, p.round, count), line)...).Pad(4, 4).Fill(look.Well).Radius(8)
}

func line(idea Idea) view.Node {
	row := view.Row(view.Icon("plus", 12, look.Accent), view.Grow(view.Text(idea.Text).Size(13).Lines(3)))
	if card := idea.Card; card != nil {
		// Room for two lines, so that the button stays under the pointer from one deal to the next.
		row = view.Row(kit.CardIcon(card, 30),
			view.Col(view.Text(idea.Text).Serif().Size(17).Lines(1), kit.Note(card.Description).Lines(2)).Gap(-2).Grow(1)).MinHeight(60)
	}
	if idea.From != nil {
		row.Add(kit.Chip(idea.From.Title(), kit.KindColour(idea.From.Kind)).MaxWidth(180))
	}
	return row.Gap(8).Pad(6, 3).Radius(6).OnPress("Idea: "+idea.Text, idea.Take)
}

// Button deals a few ideas in a menu, and others each time that it is pressed.
func (p *Pile) Button(d *desk.Desk, what string, all func(ideas.Source) []Idea) *kit.Action {
	const count = 5
	var open func()
	open = func() {
		items := lists.Map(ideas.Few(all(p.Source(d)), p.round, count), func(idea Idea) desk.Item {
			item := desk.Item{Label: idea.Text, Run: idea.Take}
			if idea.Card != nil {
				item.Icon = idea.Card.IconName()
			}
			return item
		})
		p.round++
		if len(items) == 0 {
			d.Notices.Notify("Every idea for this is already in use.")
			return
		}
		d.Dialogs.Menu(append(items, desk.Item{Label: "Suggest others", Icon: Icon, Run: open})...)
	}
	return kit.Link("Suggest", open).Icon(Icon).Named("Suggest " + what)
}

// GiveResource returns what takes a suggested resource onto a card of the campaign.
func GiveResource(d *desk.Desk, id rules.CardID) func(model.Resource) {
	return func(r model.Resource) {
		r.ID = model.NewID[rules.ID]()
		d.EditCard(id, "Add a resource", "", func(card *model.Card) error { card.Resources = append(card.Resources, r); return nil })
	}
}
