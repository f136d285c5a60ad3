package oldworld

import (
	"cmp"
	"fmt"
	"strings"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/lists"
	"towerlands/rules/oldworld"
	"towerlands/ui/internal/play"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

func (t *tray) inDowntime(p *oldworld.Play, test oldworld.Test) prompt {
	endeavours := view.Wrap(view.Each(oldworld.Endeavours(), func(e oldworld.Endeavour) view.Node {
		return kit.Toggle(e.String(), e == test.Endeavour, look.Accent, func() { t.takeUp(p.Actor(test.Who).Sheet, e) })
	})...).Gap(4)
	event := view.Row(kit.Caption("Event"), view.Grow(view.Text(cmp.Or(p.Downtime.Event, "none")).Size(12.5).Lines(2)),
		kit.Link("End the downtime, and reset coins", t.endDowntime).Named("End the downtime")).Gap(8)
	weapon := t.weaponInTheMaking(&test)
	next := t.setUp(p, test, event, endeavours, view.Text(endeavourGists.Of(test.Endeavour)).Italic().Size(13))
	if roll := next.Main.Move; weapon != nil {
		next.Main.Move = func(draft *model.Draft, typed string) error { fresh(weapon)(draft); return roll(draft, typed) }
	}
	if what := test.Endeavour.Subject(); next.unready && what != "" && strings.TrimSpace(test.Subject) == "" {
		next.askSubject("Name "+what, rules.Capital(what))
	}
	if banked := p.Actor(test.Who).Sheet.Banked; test.Endeavour == oldworld.BankMoney && banked != (oldworld.Purse{}) {
		next.Answers = append(next.Answers, next.Own(play.Answer{ID: "withdraw", Label: "Withdraw " + banked.Describe()}, func() {
			t.do("Withdraw", func(p *oldworld.Play) error { return p.Withdraw(test.Who) })
		}))
	}
	return next
}

// weaponInTheMaking makes a test about the weapon that its subject names, if it crafts one, and returns that card.
func (t *tray) weaponInTheMaking(test *oldworld.Test) *model.Card {
	if test.Endeavour != oldworld.CraftTrapping {
		return nil
	}
	test.Card = ""
	card := lists.First(armoury(t.Campaign()), func(card *model.Card) bool { return model.SameName(card.Name, test.Subject) })
	if card != nil {
		test.Card, test.Tier = card.ID, card.OldWorld.Weapon.Cost
	}
	return card
}

func (t *tray) endDowntime() {
	end := func() {
		if t.do("End the downtime", (*oldworld.Play).EndDowntime) {
			t.Notices.Notify("Coins are reset, and the downtime is in the journal.")
		}
	}
	p := reading(t.Desk)
	left := lists.SumOf(p.Party, p.Downtime.Left)
	if left == 0 {
		end()
		return
	}
	t.Dialogs.Confirm("End the downtime?", rules.Count(left, "endeavour is",
		"endeavours are")+" still to be taken, and will be lost.", "End it", end)
}

// takeUp chooses an endeavour, and goes on with its running total if there is one.
func (t *tray) takeUp(sheet *oldworld.Sheet, e oldworld.Endeavour) {
	t.intend(oldworld.Endeavouring)
	t.test.Endeavour, t.test.Tier = e, sheet.Status
	if projects := projectsOf(sheet, e); len(projects) > 0 {
		t.resume(projects[0])
	}
}

func projectsOf(sheet *oldworld.Sheet, e oldworld.Endeavour) []oldworld.Project {
	return lists.Filter(sheet.Projects, func(p oldworld.Project) bool { return p.Endeavour == e })
}

func (t *tray) resume(project oldworld.Project) {
	t.test.Subject, t.test.Tier, t.test.Magic, t.test.Needed = project.Name, project.Tier, project.Magic, project.Needed
	t.test.Card = project.Card
}

func howDowntimeGoes() view.Node {
	step := func(n int, title, text string) view.Node {
		return kit.Panel(view.Row(kit.SolidChip(fmt.Sprint(n), look.Accent), kit.Heading(title)).Gap(8), view.Text(text).Size(13)).Gap(4)
	}
	return view.Tiles(220,
		step(1, "The event", "Roll it here. Type what the book says once, and it is remembered."),
		step(2, "Endeavours", "One each for every game night, three at most. Failed dice mark progress, and that is how skills improve."),
		step(3, "Coins", "Every purse goes back to three coins. Only what is banked is kept.")).MostColumns(3).Gap(8)
}

// endeavourLines asks for what the chosen endeavour is about.
func (f form) endeavourLines() view.Node {
	e, test := f.test.Endeavour, &f.tray.test
	var totals, subject, extra view.Node
	if projects := projectsOf(f.actor.Sheet, e); len(projects) > 0 {
		totals = line("Under way", view.Each(projects, func(project oldworld.Project) view.Node {
			label := fmt.Sprintf("%s · %d of %d", project.Name, project.Gathered, project.Needed)
			return kit.Toggle(label, model.SameName(project.Name, f.test.Subject), look.Ink, func() { f.resume(project) })
		})...)
	}
	if e.Subject() != "" {
		subject = line("About", view.Field("Subject", test.Subject, func(text string) { test.Subject, f.panel.Refusal = text, nil }).
			Placeholder(rules.Capital(e.Subject())).Width(300).OnSubmit(f.panel.Refocus),
			view.If(e == oldworld.CraftTrapping, kit.Link("A weapon…", func() {
				pickWeapon(f.Desk, func(name string, card cardMaker) {
					f.Edit("Add "+name+" to the deck", func(draft *model.Draft) error { card(draft); f.chosen().Subject = name; return nil })
				})
			})),
			view.If(e == oldworld.StudyLore, kit.Check("A Magic lore", test.Magic, func(on bool) { test.Magic = on })),
			view.If(e == oldworld.InvestMoney,
				counter("Successes for an asset (0 for one test)", "needed", test.Needed, 0, mostCoins, func(n int) { test.Needed = n })))
	}
	switch e {
	case oldworld.BankMoney:
		extra = f.tierLine("Coin")
	case oldworld.InvestMoney:
		extra = view.Col(f.tierLine("Cheapest"), f.backersLine()).Gap(6)
	case oldworld.CraftTrapping:
		extra = view.Col(f.tierLine("Quality"), f.tradesLine()).Gap(6)
	case oldworld.FormaliseSpell, oldworld.MemoriseSpell:
		extra = line("Spell", view.If(test.Card != "", cardLink(f.Desk, test.Card)), kit.Link("Choose a spell…", func() {
			pickSpell(f.Desk, func(rules.CardID) bool { return true }, func(name string, card cardMaker) {
				f.Edit("Add "+name+" to the deck", func(draft *model.Draft) error { f.chosen().Card = card(draft); return nil })
			})
		}))
	}
	return view.Col(totals, subject, extra).Gap(6)
}

// backersLine lets the others put coin into an investment.
func (f form) backersLine() view.Node {
	const stake = 3
	others := lists.Filter(f.p.Party, func(id rules.CharacterID) bool { return id != f.test.Who.Character })
	return view.If(len(others) > 0, line("Others add", view.Each(others, func(id rules.CharacterID) view.Node {
		name, _ := f.p.Character(id)
		backers := f.tray.test.Backers
		coins := lists.First(backers, func(b oldworld.Backer) bool { return b.Character == id }).Coins
		return counter(name, "coins from "+name, coins, 0, stake, func(n int) {
			rest := lists.Filter(backers, func(b oldworld.Backer) bool { return b.Character != id })
			f.chosen().Backers = append(rest, oldworld.Backer{Character: id, Coins: n})
		}).Inset(0, 0, 8, 0)
	})...))
}

// tradesLine ticks which of the crafter's lores are trades, without a trip to the sheet.
func (f form) tradesLine() view.Node {
	var ticks []view.Node
	for i, lore := range f.actor.Sheet.Lores {
		ticks = append(ticks, view.If(!lore.Magic, kit.Check(lore.Name, lore.Trade, func(on bool) {
			f.do("Change a lore", func(p *oldworld.Play) error { p.Actor(f.test.Who).Sheet.Lores[i].Trade = on; return nil })
		})))
	}
	return view.If(ticks != nil, line("Trades", ticks...))
}
