// Package oldworld shows The Old World: its sheet, its tray and its figures on cards.
package oldworld

import (
	"fmt"
	"strconv"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/oldworld"
	"towerlands/ui/internal/games/oldworld/ask"
	"towerlands/ui/internal/guide"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

var (
	playerInk = look.RGB(0x2b5c8f)
	foeInk    = look.Accent
	magicInk  = look.RGB(0x574799)
	fateInk   = look.RGB(0x7d5f0c)
)

// shared is what the sheets and trays of every window have in common.
type shared struct {
	// asked is a test that a sheet wants the tray to set up.
	asked *oldworld.Test
	seed  int64
}

// Game is this game's entry in the table of games.
func Game() desk.Game {
	all := &shared{}
	return desk.Game{
		Icon:     "warhammer",
		Blurb:    "Ordinary folk in a grim and perilous land. Pools of d10s.",
		Sheet:    func(d *desk.Desk, id rules.CharacterID) desk.Screen { return &sheet{Desk: d, shared: all, id: id} },
		Status:   status,
		TrayName: guide.TrayName(model.OldWorld),
		Tray:     func(d *desk.Desk) desk.Screen { return newTray(d, all) },
		Rules:    func(d *desk.Desk) desk.Screen { return &reference{Desk: d} },
		Row:      all.row,
		Public:   public,
		Kinds:    guide.Kinds(model.OldWorld),
		Words:    ownWords,
		Aside:    underWay,
		Figures:  figures,
		Gist:     gist,
	}
}

var ownWords = desk.Words{
	Making: "A sheet to fill in from your rulebook.", Web: "Contacts and places", Ties: "On the sheets of",
	Table: "their scores, Fate and wounds, and whom they know", Journal: "Combats, wounds, miscasts and downtime", Play: "Tests and combats",
	Findable: "a talent", Cards: "Contacts, patrons and places go here. A person's card can hold a profile to roll with.",
	Private: []string{"foes' profiles", "your tables from the book"},
}

// underWay lists what the party is in the middle of.
func underWay(d *desk.Desk) view.Node {
	p := reading(d)
	lines := []string{rules.Count(p.NightsSinceDowntime(), "game night", "game nights") + " since the last downtime"}
	if p.Combat != nil {
		lines = append(lines, fmt.Sprintf("%s, in round %d", combatTitle(p.Combat), p.Combat.Round))
	}
	for _, task := range p.Tasks {
		lines = append(lines, fmt.Sprintf("%s, %d of %d", task.Name, task.Gathered, task.Needed))
	}
	for _, actor := range p.Actors() {
		for _, project := range actor.Sheet.Projects {
			lines = append(lines, actor.Name+" · "+project.Describe())
		}
		for _, contact := range actor.Sheet.Contacts {
			if contact.Favours < 0 {
				lines = append(lines, actor.Name+" owes "+d.Index().CardName(contact.Card)+" "+rules.Count(-contact.Favours, "favour", "favours"))
			}
		}
	}
	return view.Col(
		kit.Section("Under way", kit.Link("Tables", func() { openTables(d) }).Icon("open-book").Hint("Your wound, miscast and event tables")),
		view.Scroll(view.Col(view.Each(lines, func(line string) view.Node { return view.Text(line).Size(12.5) })...).Gap(5)),
	).Gap(4)
}

// openTray opens the tray on a test.
func (s *shared) openTray(d *desk.Desk, test oldworld.Test) {
	s.asked = &test
	d.Go(desk.Place{Section: desk.Tray, Character: test.Who.Character})
}

// reading returns the table as it is, for questions only.
func reading(d *desk.Desk) *oldworld.Play { return ask.Reading(d.Index()) }

// makeMove makes a move as one undo step.
func makeMove(d *desk.Desk, label string, move func(*oldworld.Play) error) bool {
	return d.Edit(label, func(draft *model.Draft) error { return move(ask.Writing(draft)) })
}

// row is a character's line on the Table screen.
func (all *shared) row(d *desk.Desk, who *model.Character) view.Node {
	s, ref := who.OldWorld, oldworld.Who{Character: who.ID}
	scores := view.Row(view.Each(oldworld.AllCharacteristics(), func(c oldworld.Characteristic) view.Node {
		return view.Row(view.Text(c.Short()).Bold().Size(10.5).Colour(emblems[c].ink).Lines(1),
			view.Text(strconv.Itoa(*s.Characteristics.At(c))).Bold().Size(15).Lines(1)).Gap(3)
	})...).Gap(9)
	chips := view.Wrap(kit.Chip(fmt.Sprint("Resilience ", s.Resilience()), playerInk),
		kit.Chip(fmt.Sprintf("Fate %d of %d", s.Fate.Left(), s.Fate.Score), fateInk), kit.Chip(s.Coins.Describe(), look.Muted)).
		Add(stateChips(s)...).Gap(4).Grow(1)
	wound := func() {
		if makeMove(d, "Wound "+who.Title(), func(p *oldworld.Play) error { return p.Hurt(ref) }) {
			all.openTray(d, oldworld.Test{Who: ref})
		}
	}
	return view.Row(scores, chips,
		kit.IconButton("rolling-dices", "Roll a test for "+who.Title(), func() { all.openTray(d, oldworld.Test{Who: ref}) }),
		kit.IconButton("bleeding-wound", "Roll a wound for "+who.Title(), wound)).Gap(8)
}

// public shows the tray to the players.
func public(d *desk.Desk) view.Node {
	p := reading(d)
	if p.Combat == nil && p.Downtime == nil && p.Roll == nil && p.Question() == nil {
		return nil
	}
	const lastLines = 4
	scene := view.Col().Gap(kit.Gap)
	if p.Combat != nil {
		scene.Add(view.Row(kit.Title(combatTitle(p.Combat)), turnChip(p.Combat)).Gap(10), battlefield{Play: p}.View())
	} else {
		scene.Add(view.If(p.Downtime != nil, kit.Title("Downtime")), party(p, p.Actors(), oldworld.Who{}, nil))
	}
	lines := p.Log[max(0, len(p.Log)-lastLines):]
	story := kit.Panel(view.Each(lines, func(text string) view.Node { return view.Text(text).Size(15) })...).Gap(6)
	return view.Scroll(scene.Add(rollView(d, p, 64), view.If(len(lines) > 0 && !p.Busy(), story)))
}
