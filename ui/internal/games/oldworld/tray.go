package oldworld

import (
	"slices"

	"fyne.io/fyne/v2"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/oldworld"
	"towerlands/ui/internal/games/oldworld/ask"
	"towerlands/ui/internal/parts/question"
	"towerlands/ui/internal/play"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/view"
)

var modeTitles = rules.Names[ask.Mode]{"Tests", "Combat", "Social", "Magic", "Downtime"}

var modePurposes = map[ask.Mode][]oldworld.Purpose{
	ask.Tests: {
		oldworld.Simple, oldworld.Opposed, oldworld.Exacting, oldworld.Helping, oldworld.Treating, oldworld.Curing, oldworld.Reloading,
	},
	ask.Combat:   {oldworld.Attacking},
	ask.Social:   {oldworld.Persuading, oldworld.Distracting, oldworld.Scrutinising, oldworld.Bartering},
	ask.Magic:    {oldworld.Casting},
	ask.Downtime: {oldworld.Endeavouring},
}

// tray is the dice tray. All that has been rolled is in the campaign; it holds
// only what is being chosen for the next roll.
type tray struct {
	*desk.Desk
	*shared
	mode   ask.Mode
	action oldworld.Action
	// test is as the table has chosen it; whatever is left out gets a default in each view.
	test oldworld.Test
	// theirs is the status of whoever is spoken to, and seen what they take the speaker for.
	theirs oldworld.Status
	seen   *oldworld.Status
	panel  *question.Panel
}

func newTray(d *desk.Desk, all *shared) *tray {
	// Anyone can practise, where most endeavours need something first.
	first := oldworld.Test{Rival: oldworld.Rival{Dice: 3, Skill: 3}, Endeavour: oldworld.PractiseSkill}
	t := &tray{Desk: d, shared: all, panel: question.New(d), test: first}
	if table := d.Campaign().OldWorld; table.Combat != nil {
		t.show(ask.Combat)
	} else if table.Downtime != nil {
		t.show(ask.Downtime)
	}
	return t
}

// Enter sets up the test that a sheet has asked for.
func (t *tray) Enter(place desk.Place) {
	t.panel.Refocus()
	asked := t.asked
	if t.asked = nil; asked == nil {
		if place.Character != "" {
			t.choose(oldworld.Who{Character: place.Character})
		}
		return
	}
	for m, purposes := range modePurposes {
		if slices.Contains(purposes, asked.Purpose) {
			t.show(m)
		}
	}
	if asked.Rival = t.test.Rival; asked.Purpose != oldworld.Endeavouring {
		asked.Endeavour = t.test.Endeavour
	}
	t.test = *asked
}

func (t *tray) show(m ask.Mode) {
	t.mode, t.action = m, oldworld.AttackAction
	t.intend(modePurposes[m][0])
	if m == ask.Combat {
		t.test.Who = oldworld.Who{}
	}
}

// anySkill lists the purposes that are only ways to roll a skill of the table's choice.
var anySkill = []oldworld.Purpose{oldworld.Simple, oldworld.Opposed, oldworld.Exacting, oldworld.Helping}

// intend starts a test afresh for another purpose.
func (t *tray) intend(purpose oldworld.Purpose) {
	was := t.test
	t.test = oldworld.Test{Purpose: purpose, Who: was.Who, Rival: was.Rival, Endeavour: was.Endeavour}
	if slices.Contains(anySkill, was.Purpose) && slices.Contains(anySkill, purpose) {
		t.test.Skill = was.Skill
	}
	t.panel.Type("")
	t.panel.Refocus()
}

// choose hands the dice to someone else.
func (t *tray) choose(who oldworld.Who) {
	t.test.Who, t.test.Flipped, t.seen, t.panel.Refusal = who, nil, nil, nil
	if t.mode == ask.Combat || t.mode == ask.Downtime {
		t.action = oldworld.AttackAction
		t.intend(modePurposes[t.mode][0])
	}
	t.panel.Refocus()
}

// chosen returns the test for writing, with its ticks back as the rules suggest.
func (t *tray) chosen() *oldworld.Test {
	t.test.Flipped, t.test.Overruled, t.panel.Refusal = nil, false, nil
	return &t.test
}

// do makes a move as one undo step.
func (t *tray) do(label string, move func(*oldworld.Play) error) bool {
	t.panel.Refusal = nil
	t.panel.Refocus()
	return makeMove(t.Desk, label, move)
}

func (t *tray) View() view.Node {
	p := reading(t.Desk)
	t.panel.Follow([...]any{p.Roll, p.Combat, p.Downtime, p.Rolls, len(p.Log)})
	header := func() *view.Box {
		return kit.Header(t.title(p), view.If(t.mode == ask.Combat, turnChip(p.Combat)), t.Trays.OddsSwitch(),
			kit.IconButton("open-book", "Tables", func() { openTables(t.Desk) }).Hint("Your wound, miscast and event tables, and the dice of conditions"),
			kit.Tabs(modeTitles.All(), t.mode, modeTitles.Of, t.show))
	}
	if len(p.Party) == 0 && !p.Busy() && p.Combat == nil && p.Downtime == nil {
		return kit.Page(header(), kit.Empty("d10", "Nobody to roll for",
			"Make a character of The Old World, and their skills are ready here.",
			kit.Primary("New character", func() { t.AddCharacter(model.NewCharacter(model.OldWorld)) }).Icon("plus")))
	}
	test := t.asker(p).WithDefaults(t.test)
	next := t.prompt(p, test)
	main := view.Col(view.Scroll(view.Col(t.stage(p, test)).Add(next.page...).Gap(8)), t.panel.View(next.Shown)).Gap(8).Grow(1).
		OnKey(t.stepMode)
	return t.Trays.TrayPage(header, main, func() []string { return t.Campaign().OldWorld.Log })
}

func (t *tray) title(p *oldworld.Play) string {
	if t.mode == ask.Combat && p.Combat != nil {
		return combatTitle(p.Combat)
	}
	return [...]string{"Roll a test", "Combat", "Talk and trade", "Cast a spell", "Downtime"}[t.mode]
}

// stage shows who is there: the battlefield, or else the party.
func (t *tray) stage(p *oldworld.Play, test oldworld.Test) view.Node {
	if t.mode == ask.Combat && p.Combat != nil {
		return view.Col(battlefield{Play: p, tray: t, actor: test.Who, target: test.Target}.View(), t.combatLinks(p)).Gap(2)
	}
	spent := slices.ContainsFunc(p.Actors(), func(a oldworld.Actor) bool { return a.Sheet.Fate.Spent > 0 })
	refresh := kit.Link("New game night: refresh Fate", func() { t.do("Refresh Fate", (*oldworld.Play).RefreshFate) }).Icon("sunrise")
	return view.Col(party(p, t.asker(p).Rollers(), test.Who, t.choose), view.If(spent && !p.Busy(), view.Row(view.Spacer(), refresh))).Gap(2)
}

// adjust lets + and − make the test easier or harder.
func (t *tray) adjust(letter rune) bool {
	step := map[rune]int{'+': 1, '-': -1}[letter]
	t.test.Shift = within(t.test.Shift+step, -mostPips, mostPips)
	return step != 0
}

// stepMode lets Home and End go to the tab before or after.
func (t *tray) stepMode(key fyne.KeyName) bool {
	step := map[fyne.KeyName]int{fyne.KeyHome: -1, fyne.KeyEnd: 1}[key]
	if step != 0 {
		t.show(play.Cycle(modeTitles.All(), t.mode, step))
	}
	return step != 0
}

// stepPurpose goes to the next kind of test, the next way to act in combat, or the next endeavour.
func (t *tray) stepPurpose(p *oldworld.Play, step int) {
	test := t.asker(p).WithDefaults(t.test)
	switch sheet := p.Actor(test.Who).Sheet; {
	case sheet == nil:
	case t.mode == ask.Downtime:
		t.takeUp(sheet, play.Cycle(oldworld.Endeavours(), test.Endeavour, step))
	case t.mode == ask.Combat:
		type way struct {
			action  oldworld.Action
			purpose oldworld.Purpose
		}
		var ways []way
		for _, action := range oldworld.Actions() {
			for _, purpose := range actionPurposes[action] {
				ways = append(ways, way{action, purpose})
			}
		}
		next := play.Cycle(ways, way{t.action, test.Purpose}, step)
		t.action = next.action
		t.intend(next.purpose)
	default:
		t.intend(play.Cycle(modePurposes[t.mode], test.Purpose, step))
	}
}

// stepChoice goes to the next target in combat, the next spell in magic, and otherwise the next skill.
func (t *tray) stepChoice(p *oldworld.Play, step int) {
	test := t.asker(p).WithDefaults(t.test)
	plan, err := p.Plan(test)
	if err != nil {
		return
	}
	switch actor := p.Actor(test.Who); {
	case test.Purpose == oldworld.Casting:
		t.chosen().Card = play.Cycle(ask.Cards(test, actor), test.Card, step)
	case t.mode == ask.Combat:
		t.chosen().Target, t.test.Counter = play.Cycle(t.asker(p).Targets(test, actor), test.Target, step), oldworld.NoSkill
	default:
		t.chosen().Skill = play.Cycle(slices.Sorted(slices.Values(plan.Skills)), plan.Roll.Test.Skill, step)
	}
}

// keyHint says what the keys do in the present mode.
func (t *tray) keyHint() string {
	return "Up, Down: who rolls · " + [...]string{
		ask.Tests:    "Left, Right: skill · Page Down: kind of test",
		ask.Combat:   "Left, Right: target · Page Down: action",
		ask.Social:   "Left, Right: skill · Page Down: kind of test",
		ask.Magic:    "Left, Right: spell",
		ask.Downtime: "Left, Right: skill · Page Down: endeavour",
	}[t.mode] + " · +, −: dice · Home, End: tab"
}
