package oldworld

import (
	"fmt"
	"strings"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/oldworld"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

// list is a section of rows, or of advice while there are none.
func list[T any](caption, advice string, add view.Node, items []T, row func(int, T) view.Node) view.Node {
	section := view.Col(kit.Section(caption, add), view.If(len(items) == 0, kit.Note(advice))).Gap(4)
	for i, item := range items {
		section.Add(row(i, item))
	}
	return section
}

func addLink(what string, press func()) view.Node { return kit.Link("Add "+what, press).Icon("plus") }

func (e *sheet) remover(what string, remove func(*oldworld.Sheet)) view.Node {
	return kit.IconButton("trash", "Remove "+what, func() { e.edit("Remove "+what, "", remove) })
}

// cardLink is a card's icon and name, which open it.
func cardLink(d *desk.Desk, id rules.CardID) view.Node {
	card := d.Index().Card(id)
	if card == nil {
		return view.Text(string(id) + " (no such card)").Colour(look.Bad).Lines(1)
	}
	return view.Row(kit.CardIcon(card, 22), view.Text(card.Title()).Serif().Size(17).Lines(1)).Gap(6).Pad(2, 1).Radius(5).
		OnPress("Open "+card.Title(), func() { d.Go(desk.Place{Section: desk.Cards, Card: id}) }).Hint("Edit the card")
}

func (e *sheet) weapons(s *oldworld.Sheet) view.Node {
	add := addLink("a weapon", func() {
		pickWeapon(e.Desk, func(name string, card cardMaker) {
			e.withCard("Add "+name, card, func(s *oldworld.Sheet, id rules.CardID) { s.AddWeapon(model.NewID[rules.ID](), id) })
		})
	})
	return list("Weapons", "Bare hands so far. Choose from the melee and ranged tables; each weapon becomes a card.", add, s.Weapons,
		func(i int, arm oldworld.Arm) view.Node { return e.weapon(s, i, arm) })
}

func (e *sheet) weapon(s *oldworld.Sheet, i int, arm oldworld.Arm) view.Node {
	deck := model.OldWorldDeck(e.Index().Card)
	name, figures := deck(arm.Card)
	hold := func(on bool) {
		e.edit("Draw or put away "+name, "", func(s *oldworld.Sheet) {
			if s.Weapons[i].InHand = false; on {
				s.Draw(arm.ID, deck)
			}
		})
	}
	facts, notes := "", "Its card has no figures yet."
	if w := figures.Weapon; w != nil {
		facts = fmt.Sprintf("%s · damage %d · %s", w.PoolFor(s).Describe(), w.DamageFor(s), w.RangeText())
		if w.OnlyStaggers {
			facts = w.PoolFor(s).Describe()
		}
		notes = rules.Capital(strings.Join(append(w.Notes(), rules.Count(w.Hands(), "hand", "hands")), "; "))
	}
	loading := view.If(arm.ToReload > 0, view.Row(kit.Chip(fmt.Sprintf("reload %d", arm.ToReload), look.Caution),
		kit.Link("Load it", func() { e.edit("Load "+name, "", func(s *oldworld.Sheet) { s.Weapons[i].ToReload = 0 }) })))
	return view.Col(
		view.Row(cardLink(e.Desk, arm.Card), view.Grow(view.Text(facts).Size(12.5).Lines(1)),
			kit.Check("In hand", arm.InHand, hold).OnPress(name+" in hand", func() { hold(!arm.InHand) }),
			e.remover(name, func(s *oldworld.Sheet) { removeAt(&s.Weapons, i) })).Gap(8),
		view.Row(view.Grow(kit.Note(notes)), loading).Inset(30, 0, 0, 0),
	).Gap(-2)
}

func (e *sheet) armour(s *oldworld.Sheet) view.Node {
	sum := fmt.Sprintf("Resilience %d = Toughness %d + %d", s.Resilience(), s.Characteristics.Toughness, s.Protection())
	return view.Col(kit.Section("Armour and speed", view.Text(sum).Bold().Size(12)),
		view.Wrap(
			kit.Choices(oldworld.Armours(), s.Armour, oldworld.Armour.String, func(a oldworld.Armour) {
				e.edit("Change armour", "", func(s *oldworld.Sheet) { s.Armour = a })
			}),
			e.check("Shield", "Change shield", s.Shield, func(s *oldworld.Sheet) *bool { return &s.Shield }),
			kit.Choices(oldworld.Speeds(), s.Speed, oldworld.Speed.String, func(v oldworld.Speed) {
				e.edit("Change speed", "", func(s *oldworld.Sheet) { s.Speed = v })
			}),
		).Gap(18).Middle()).Gap(5)
}

func (e *sheet) conditions(s *oldworld.Sheet) view.Node {
	return view.Col(kit.Section("Conditions"), view.Wrap(view.Each(oldworld.Conditions(), func(c oldworld.Condition) view.Node {
		has, ink := s.Is(c), look.Muted
		if has {
			ink = look.Caution
		}
		return kit.Toggle(c.String(), has, ink, func() { e.edit("Change "+c.String(), "", func(s *oldworld.Sheet) { s.Set(c, !has) }) })
	})...).Gap(4)).Gap(5)
}

// newItem returns the id of an item that is about to be added, and gives it the focus.
func (e *sheet) newItem() rules.ID {
	e.added = model.NewID[rules.ID]()
	return e.added
}

// itemText is a field of the list item at an index. Its name counts from 1.
func (e *sheet) itemText(name string, i int, value string, of func(*oldworld.Sheet) *string) *view.Input {
	return e.text(fmt.Sprintf("%s %d", name, i+1), value, of).Placeholder(name)
}

func (e *sheet) focusIfNew(id rules.ID, field *view.Input) *view.Input {
	if id == e.added {
		return field.Focus(string(id))
	}
	return field
}

func (e *sheet) wounds(s *oldworld.Sheet) view.Node {
	add := e.adder("a wound", func(s *oldworld.Sheet) { s.Wounds = append(s.Wounds, oldworld.Wound{ID: e.newItem()}) })
	return list("Wounds", "Unhurt. Wounds taken on the Dice screen land here.", add, s.Wounds, func(i int, wound oldworld.Wound) view.Node {
		text := e.itemText("Wound", i, wound.Text, func(s *oldworld.Sheet) *string { return &s.Wounds[i].Text })
		return view.Row(view.Grow(e.focusIfNew(wound.ID, text)),
			view.If(wound.Roll != 0, kit.Chip(fmt.Sprint("rolled ", wound.Roll), look.Bad)),
			e.check("Treated", "Treat a wound", wound.Treated, func(s *oldworld.Sheet) *bool { return &s.Wounds[i].Treated }),
			e.check("Festering", "Change festering", wound.Festering, func(s *oldworld.Sheet) *bool { return &s.Wounds[i].Festering }),
			e.remover("the wound", func(s *oldworld.Sheet) { removeAt(&s.Wounds, i) })).Gap(6)
	})
}
