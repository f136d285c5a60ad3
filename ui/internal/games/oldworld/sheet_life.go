package oldworld

import (
	"fmt"
	"slices"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/oldworld"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/view"
)

// mostCoins bounds the steppers of coins and favours.
const mostCoins = 99

func (e *sheet) talents(s *oldworld.Sheet) view.Node {
	add := e.adder("a talent", func(s *oldworld.Sheet) { s.Talents = append(s.Talents, oldworld.Talent{ID: e.newItem()}) })
	return list("Talents", "Each talent has a rule of its own: type it from the book.", add, s.Talents,
		func(i int, talent oldworld.Talent) view.Node {
			name := e.itemText("Talent", i, talent.Name, func(s *oldworld.Sheet) *string { return &s.Talents[i].Name })
			text := e.itemText("What it does", i, talent.Text, func(s *oldworld.Sheet) *string { return &s.Talents[i].Text })
			return view.Row(e.focusIfNew(talent.ID, name).Width(140), view.Grow(text.Rows(2)),
				e.remover("the talent", func(s *oldworld.Sheet) { removeAt(&s.Talents, i) })).Gap(6).Start()
		})
}

func (e *sheet) lores(s *oldworld.Sheet) view.Node {
	add := e.adder("a lore", func(s *oldworld.Sheet) { s.Lores = append(s.Lores, oldworld.Lore{ID: e.newItem()}) })
	tiles := view.Tiles(300).Gap(6)
	for i, lore := range s.Lores {
		name := e.itemText("Lore", i, lore.Name, func(s *oldworld.Sheet) *string { return &s.Lores[i].Name })
		tiles.Add(view.Row(view.Grow(e.focusIfNew(lore.ID, name)),
			e.check("Magic", "Change a lore", lore.Magic, func(s *oldworld.Sheet) *bool { return &s.Lores[i].Magic }),
			e.check("Trade", "Change a lore", lore.Trade, func(s *oldworld.Sheet) *bool { return &s.Lores[i].Trade }),
			e.remover("the lore", func(s *oldworld.Sheet) { removeAt(&s.Lores, i) })).Gap(2))
	}
	advice := view.If(len(s.Lores) == 0, kit.Note("What they know. Guns need Blackpowder, a grimoire Literacy, and crafting a Trade."))
	return view.Col(kit.Section("Lores", add), advice, tiles).Gap(4)
}

func (e *sheet) contacts(s *oldworld.Sheet) view.Node {
	befriend := func(name string, card cardMaker) {
		e.withCard("Add the contact "+name, card, func(s *oldworld.Sheet, id rules.CardID) {
			s.Contacts = append(s.Contacts, oldworld.Contact{ID: e.newItem(), Card: id})
		})
	}
	add := addLink("a contact", func() {
		e.Dialogs.PickCard("Add a contact", desk.CardFinder{
			Offer: func(card *model.Card) bool {
				return card.Kind != model.Weapon && card.Kind != model.Spell &&
					!slices.ContainsFunc(s.Contacts, func(c oldworld.Contact) bool { return c.Card == card.ID })
			},
			Found: func(card *model.Card) { befriend(card.Title(), existing(card)) },
			Make:  func(name string) { befriend(name, fresh(model.NewCard(name, model.Person))) },
		})
	})
	return list("Contacts", "Someone to call on, and to owe. Find a card, or type a new name.", add, s.Contacts,
		func(i int, c oldworld.Contact) view.Node {
			name := e.Index().CardName(c.Card)
			how := e.itemText("How they know you", i, c.How, func(s *oldworld.Sheet) *string { return &s.Contacts[i].How })
			favours := e.number("favours with "+name, func(s *oldworld.Sheet) *int { return &s.Contacts[i].Favours })
			return view.Col(
				view.Row(cardLink(e.Desk, c.Card), view.Spacer(),
					counter(c.Standing(), "favours with "+name, c.Favours, -mostCoins, mostCoins, favours),
					e.remover(name, func(s *oldworld.Sheet) { removeAt(&s.Contacts, i) })).
					Gap(6),
				view.Col(e.focusIfNew(c.ID, how)).Inset(30, 0, 30, 0),
			).Gap(2)
		})
}

func (e *sheet) fromDowntime(s *oldworld.Sheet) view.Node {
	if len(s.Projects)+len(s.Perks) == 0 {
		return nil
	}
	section := view.Col(kit.Section("From downtime")).Gap(4)
	for i, project := range s.Projects {
		gathered := e.number(project.Name, func(s *oldworld.Sheet) *int { return &s.Projects[i].Gathered })
		section.Add(view.Row(view.Grow(view.Text(project.Describe())),
			kit.Stepper(project.Name, project.Gathered, 0, project.Needed-1, gathered),
			e.remover("the running total", func(s *oldworld.Sheet) { removeAt(&s.Projects, i) })).Gap(6))
	}
	for i, perk := range s.Perks {
		section.Add(
			view.Row(view.Grow(view.Text(rules.Capital(perk.Describe()))),
				e.remover("the perk", func(s *oldworld.Sheet) { removeAt(&s.Perks, i) })),
		)
	}
	return section
}

func (e *sheet) purse(s *oldworld.Sheet) view.Node {
	coins := func(caption, where string, of func(*oldworld.Sheet) *oldworld.Purse) view.Node {
		return line(caption, view.Each(oldworld.Statuses(), func(status oldworld.Status) view.Node {
			name := status.String() + where
			set := e.number(name, func(s *oldworld.Sheet) *int { return of(s).At(status) })
			return counter(status.String(), name, *of(s).At(status), 0, mostCoins, set).Inset(0, 0, 10, 0)
		})...)
	}
	return view.Col(kit.Section("Status and coin",
		kit.Link("Buy or barter", e.roll(oldworld.Test{Purpose: oldworld.Bartering, Tier: s.Status})).Icon("two-coins")),
		line("Status", toggles("Status", oldworld.Statuses(), s.Status, oldworld.Status.String, func(status oldworld.Status) {
			e.edit("Change status", "", func(s *oldworld.Sheet) { s.SetStatus(status) })
		})...),
		coins("Purse", " coin", func(s *oldworld.Sheet) *oldworld.Purse { return &s.Coins }),
		coins("Banked", " banked", func(s *oldworld.Sheet) *oldworld.Purse { return &s.Banked }),
		kit.Note("Goods below your status are free, and at it cost a coin. Downtime resets the purse to 3."),
	).Gap(6)
}

func (e *sheet) trappings(s *oldworld.Sheet) view.Node {
	add := e.adder("a trapping", func(s *oldworld.Sheet) { s.Trappings = append(s.Trappings, oldworld.Trapping{ID: e.newItem()}) })
	return list("Trappings", "Tools, clothes and assets. What is bought on the Dice screen lands here.", add, s.Trappings,
		func(i int, t oldworld.Trapping) view.Node {
			name := e.itemText("Trapping", i, t.Name, func(s *oldworld.Sheet) *string { return &s.Trappings[i].Name })
			note := e.itemText("Note", i, t.Note, func(s *oldworld.Sheet) *string { return &s.Trappings[i].Note })
			return view.Row(view.Grow(e.focusIfNew(t.ID, name)), view.Grow(note),
				e.remover("the trapping", func(s *oldworld.Sheet) { removeAt(&s.Trappings, i) })).Gap(6)
		})
}

func (e *sheet) magic(s *oldworld.Sheet) view.Node {
	setLevel := func(level int) {
		e.try("Change the wizard’s level", "level", func(s *oldworld.Sheet) error {
			if level < 1 && len(s.Spells) > 0 {
				return fmt.Errorf("only a wizard has spells: remove the %s first", rules.Count(len(s.Spells), "spell", "spells"))
			}
			s.WizardLevel, s.MiscastPool = level, min(s.MiscastPool, level)
			return nil
		})
	}
	if s.WizardLevel < 1 && len(s.Spells) == 0 && s.MiscastPool == 0 {
		return view.Col(view.Icon("pointy-hat", 48, magicInk), kit.Heading("No wizard"),
			kit.Note("With the Wizard talent come spells, and a miscast pool.").Centred(),
			kit.Button("Make them a wizard", func() { setLevel(1) })).Middle().Gap(8).Pad(0, 30)
	}
	pool := e.number("the miscast pool", func(s *oldworld.Sheet) *int { return &s.MiscastPool })
	return view.Col(
		view.Wrap(counter("Wizard’s level", "level", s.WizardLevel, 0, mostPips, setLevel),
			counter("Miscast pool", "miscast dice", s.MiscastPool, 0, s.WizardLevel, pool)).Gap(20),
		list("Spells", "Find a spell’s card, or type a new name.", addLink("a spell", func() { e.pickSpell(s) }), s.Spells, e.spell),
	).Gap(8)
}

func (e *sheet) pickSpell(s *oldworld.Sheet) {
	pickSpell(e.Desk, func(id rules.CardID) bool { return s.Spell(id) == nil }, func(name string, card cardMaker) {
		e.withCard("Add "+name, card, func(s *oldworld.Sheet, id rules.CardID) {
			s.Spells = append(s.Spells, oldworld.KnownSpell{ID: model.NewID[rules.ID](), Card: id})
		})
	})
}

func (e *sheet) spell(i int, known oldworld.KnownSpell) view.Node {
	name, figures := model.OldWorldDeck(e.Index().Card)(known.Card)
	value := "no casting value"
	if figures.Spell != nil {
		value = fmt.Sprintf("casts on %d", known.CastingValue(figures.Spell))
	}
	return view.Col(
		view.Row(cardLink(e.Desk, known.Card), kit.Chip(value, magicInk), view.Spacer(),
			kit.Button("Cast", e.roll(oldworld.Test{Purpose: oldworld.Casting, Card: known.Card})).Small().Named("Cast "+name),
			e.remover(name, func(s *oldworld.Sheet) { removeAt(&s.Spells, i) })).Gap(6),
		view.Wrap(
			e.check("In the grimoire", "Change "+name, known.Inscribed, func(s *oldworld.Sheet) *bool { return &s.Spells[i].Inscribed }),
			e.check("By heart", "Change "+name, known.Memorised, func(s *oldworld.Sheet) *bool { return &s.Spells[i].Memorised }),
			view.If(known.Gathered > 0, kit.Link(fmt.Sprintf("Let go of the %d gathered", known.Gathered), func() {
				e.edit("Stop casting "+name, "", func(s *oldworld.Sheet) { s.Spells[i].Gathered = 0 })
			})),
		).Gap(10).Inset(28, 0, 0, 0),
	)
}
