package oldworld

import (
	"errors"
	"fmt"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/lists"
	"towerlands/rules/oldworld"
	"towerlands/ui/internal/games/oldworld/ask"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/view"
)

// foeForm is foes while they are being made up.
type foeForm struct {
	*tray
	// card is the profile to copy, or nil for the numbers below.
	card                        *model.Card
	name, weaponName            string
	weapon                      cardMaker
	dice, skill, fallsAt, count int
	armour                      oldworld.Armour
	zone                        rules.ID
}

func (t *tray) addFoes() {
	zones := t.Campaign().OldWorld.Combat.Zones
	if len(zones) == 0 {
		t.Notices.Refuse(errors.New("add a zone first"))
		return
	}
	f := &foeForm{tray: t, dice: 3, skill: 3, fallsAt: 1, count: 1, zone: zones[len(zones)/2].ID, weaponName: "Axe"}
	for _, card := range armoury(t.Campaign()) {
		if model.SameName(card.Name, f.weaponName) {
			f.weapon = fresh(card)
		}
	}
	t.Dialogs.Form("Add foes", "Add them", f.View, f.submit)
}

func (f *foeForm) View() view.Node {
	const mostPills, mostFoes = 8, 20
	c := f.Campaign().OldWorld.Combat
	if c == nil {
		return nil
	}
	hasProfile := func(card *model.Card) bool { return figuresOf(card).Profile != nil }
	use := func(card *model.Card) {
		if f.card, f.name = card, ""; card != nil {
			f.name = card.Title()
		}
	}
	profiles := lists.Filter(f.Campaign().Cards, func(card *model.Card) bool { return hasProfile(card) && !card.Archived })
	sources := toggles("From", append([]*model.Card{nil}, profiles[:min(len(profiles), mostPills)]...), f.card,
		func(card *model.Card) string {
			if card == nil {
				return "On the spot"
			}
			return card.Title()
		}, use)
	sources = append(sources, view.If(len(profiles) > mostPills, kit.Link("Another card…", func() {
		f.Dialogs.PickCard("Which card?", desk.CardFinder{Offer: hasProfile, Found: use})
	})))
	zones := lists.Map(c.Zones, func(z oldworld.Zone) rules.ID { return z.ID })
	return view.Col(
		view.Field("Name of the foes", f.name, func(text string) { f.name = text }), line("From", sources...), f.figures(),
		line("Where", toggles("In", zones, f.zone, func(id rules.ID) string { return c.Zone(id).Title() },
			func(id rules.ID) { f.zone = id })...),
		line("How many", kit.Stepper("foes", f.count, 1, mostFoes, func(n int) { f.count = n })),
	).Gap(8)
}

func (f *foeForm) figures() view.Node {
	if profile := figuresOf(f.card).Profile; profile != nil {
		return line("Profile", kit.Note(fmt.Sprintf("%s. Resilience %s.", profile.DescribeSkills(), profile.DescribeBody())))
	}
	return view.Col(
		line("Rolls", counter("Dice", "dice", f.dice, 1, oldworld.MaxScore, func(n int) { f.dice = n }),
			counter("Skill", "skill", f.skill, oldworld.MinScore, oldworld.MaxScore, func(n int) { f.skill = n })),
		line("Wounds", kit.Stepper("wounds", f.fallsAt, 0, mostFigure, func(n int) { f.fallsAt = n }),
			kit.Note("to fall; at 0 they roll on the wound table")),
		line("Armour", toggles("Armour", oldworld.Armours(), f.armour, oldworld.Armour.String, func(a oldworld.Armour) { f.armour = a })...),
		line("Weapon", kit.Button(f.weaponName+"…", func() {
			pickWeapon(f.Desk, func(name string, card cardMaker) { f.weaponName, f.weapon = name, card })
		}).Small().Named("Weapon")),
	).Gap(8)
}

func (f *foeForm) submit() bool {
	f.panel.Refocus()
	return f.Edit("Add foes", func(draft *model.Draft) (err error) {
		profile := figuresOf(f.card).Profile
		if profile == nil {
			profile = oldworld.NewProfile(f.dice, f.skill)
			profile.FallsAt, profile.Armour, profile.Weapons = f.fallsAt, f.armour, []rules.CardID{f.weapon(draft)}
		}
		p := ask.Writing(draft)
		for i := 0; i < f.count && err == nil; i++ {
			err = p.AddFoe(f.name, profile, f.zone)
		}
		return err
	})
}
