package oldworld

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/lists"
	"towerlands/rules/oldworld"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

// part is a tab of the sheet.
type part int

const (
	fightingPart part = iota
	backgroundPart
	pursePart
	magicPart
)

var partTitles = rules.Names[part]{"Arms and wounds", "Talents and contacts", "Coin and trappings", "Magic"}

type sheet struct {
	*desk.Desk
	*shared
	id   rules.CharacterID
	part part
	// added is the list item that was just made, and takes the focus.
	added rules.ID
	// typing names the score that the keyboard was last sent to, and steps counts how often.
	typing string
	steps  int
}

var errNoSheet = errors.New("that character no longer plays The Old World")

// try edits the sheet; key merges a run of edits into one undo step.
func (e *sheet) try(label, key string, change func(*oldworld.Sheet) error) {
	e.EditCharacter(e.id, label, key, func(who *model.Character) error {
		if who.OldWorld == nil {
			return errNoSheet
		}
		return change(who.OldWorld)
	})
}

func (e *sheet) edit(label, key string, change func(*oldworld.Sheet)) {
	e.try(label, key, func(s *oldworld.Sheet) error { change(s); return nil })
}

// withCard edits the sheet and the deck in one step.
func (e *sheet) withCard(label string, card cardMaker, change func(*oldworld.Sheet, rules.CardID)) {
	e.Edit(label, func(draft *model.Draft) error {
		who, err := draft.EditCharacter(e.id)
		if err != nil || who.OldWorld == nil {
			return errNoSheet
		}
		change(who.OldWorld, card(draft))
		return nil
	})
}

func (e *sheet) text(name, value string, of func(*oldworld.Sheet) *string) *view.Input {
	return view.Field(name, value, func(text string) {
		e.edit("Edit "+strings.ToLower(name), name, func(s *oldworld.Sheet) { *of(s) = text })
	})
}

func (e *sheet) number(name string, of func(*oldworld.Sheet) *int) func(int) {
	return func(n int) { e.edit("Change "+name, name, func(s *oldworld.Sheet) { *of(s) = n }) }
}

func (e *sheet) roll(test oldworld.Test) func() {
	test.Who = oldworld.Who{Character: e.id}
	return func() { e.openTray(e.Desk, test) }
}

func (e *sheet) View() view.Node {
	who := e.Campaign().Character(e.id)
	if who == nil || who.OldWorld == nil {
		return nil
	}
	s, problems := who.OldWorld, e.Index().Check(who)
	return view.Sized(func(room fyne.Size) view.Node {
		const sideBySide, threeAbreast = 1060, 1600
		whole := e.Ample() && room.Width >= threeAbreast // a history beside the sheet takes that room
		tabs := kit.Tabs(partTitles.All(), e.part, partTitles.Of, func(p part) { e.part = p })
		top := view.Col(e.problems(problems), e.firstSteps(s, whole), e.identity(s)).Gap(8)
		if whole {
			return e.allAtOnce(s, top)
		}
		body := view.Keep(partTitles.Of(e.part), e.partView(s, e.part))
		if room.Width < sideBySide {
			return view.Scroll(view.Col(top, e.scores(s), kit.Panel(tabs, body)).Gap(8))
		}
		right := view.Col(top, kit.Panel(tabs, view.Scroll(body).Rewind(partTitles.Of(e.part))).Pad(12, 6)).Gap(8)
		return view.Row(view.Col(view.Scroll(e.scores(s))).Grow(1), right.Grow(1.04)).Stretch().Gap(8)
	})
}

// allAtOnce shows every part of the sheet, with no tabs.
func (e *sheet) allAtOnce(s *oldworld.Sheet, top view.Node) view.Node {
	column := func(upper, lower part) view.Node {
		return view.Col(view.Scroll(view.Col(kit.Panel(e.partView(s, upper)).Grow(1), kit.Panel(e.partView(s, lower)).Grow(1)).Gap(8)).
			Rewind(string(e.id))).Grow(1)
	}
	parts := view.Row(column(fightingPart, pursePart), column(backgroundPart, magicPart)).Stretch().Gap(8).Grow(1)
	return view.Row(view.Col(view.Scroll(e.scores(s))).Grow(1), view.Col(top, parts).Gap(8).Grow(2)).Stretch().Gap(8)
}

func (e *sheet) partView(s *oldworld.Sheet, p part) view.Node {
	switch p {
	case backgroundPart:
		return view.Col(e.talents(s), e.lores(s), e.contacts(s), e.fromDowntime(s)).Gap(10)
	case pursePart:
		return view.Col(e.purse(s), e.trappings(s)).Gap(10)
	case magicPart:
		return e.magic(s)
	default:
		return view.Col(e.weapons(s), e.armour(s), e.conditions(s), e.wounds(s)).Gap(8)
	}
}

// firstSteps lists what a new character needs, until they have scores and a talent or a lore. The rules that make one are in the book.
func (e *sheet) firstSteps(s *oldworld.Sheet, whole bool) view.Node {
	start := oldworld.NewSheet()
	if s.Characteristics != start.Characteristics && s.Skills != start.Skills && len(s.Talents)+len(s.Lores) > 0 {
		return nil
	}
	step := func(title string, done bool, lead func()) view.Node {
		mark := kit.Step(title, done).Pad(3, 2).Radius(5)
		if lead != nil {
			mark.OnPress("Step: "+title, lead).Skipped()
		}
		return mark
	}
	tab := func(p part) func() {
		if whole { // every part is in view
			return nil
		}
		return func() { e.part = p }
	}
	score := func(name string) func() { return func() { e.typing, e.steps = name, e.steps+1 } }
	return kit.Panel(
		view.Text("A sheet begins as a plain commoner. Copy an origin and a career in from the book.").Size(13),
		view.Wrap(
			step("Characteristics", s.Characteristics != start.Characteristics, score(scoreOrder[0])),
			step("Skills", s.Skills != start.Skills, score(scoreOrder[1])),
			step("Talents and lores", len(s.Talents)+len(s.Lores) > 0, tab(backgroundPart)),
			step("Status and trappings", s.Status != start.Status || len(s.Trappings) > 0, tab(pursePart)),
			step("Arms", len(s.Weapons) > 0, tab(fightingPart)),
		).Gap(6),
	).Gap(4).Pad(12, 7).Border(look.Accent, 1)
}

func (e *sheet) problems(problems []rules.Problem) view.Node {
	if len(problems) == 0 {
		return nil
	}
	all := strings.Join(lists.Map(problems, func(p rules.Problem) string { return p.Message }), "\n")
	return kit.Banner(look.Caution, problems[0].Message, view.If(len(problems) > 1,
		kit.Link(fmt.Sprintf("%d more", len(problems)-1), func() { e.Dialogs.Tell("Not by the rules", all) })))
}

func (e *sheet) identity(s *oldworld.Sheet) view.Node {
	origin := e.text("Origin", s.Origin, func(s *oldworld.Sheet) *string { return &s.Origin }).Placeholder("Species and homeland")
	career := e.text("Career", s.Career, func(s *oldworld.Sheet) *string { return &s.Career }).Placeholder("How they earn their bread")
	fate := func(label, hint string, change func(*oldworld.Fate) error) view.Node {
		return kit.Button(label, func() {
			makeMove(e.Desk, label+" Fate", func(p *oldworld.Play) error {
				if _, s := p.Character(e.id); s != nil {
					return change(&s.Fate)
				}
				return errNoSheet
			})
		}).Small().Named(label + " Fate").Hint(hint)
	}
	return kit.Panel(
		view.Row(kit.Caption("Origin"), view.Grow(origin), kit.Caption("Career"), view.Grow(career)).Gap(8),
		view.Wrap(
			kit.Heading("Fate").Colour(fateInk), fatePips(s.Fate, 16), kit.Note(fmt.Sprintf("%d to spend", s.Fate.Left())),
			fate("Spend", "Returns next game night", (*oldworld.Fate).Spend),
			fate("Burn", "Gone until it is rekindled in downtime", (*oldworld.Fate).Burn),
			fate("Refresh", "Return what is spent", func(f *oldworld.Fate) error { f.Spent = 0; return nil }),
			kit.Link("Set…", e.setFate).Named("Set Fate"),
		).Gap(7).Middle(),
	).Gap(6).Pad(12, 8)
}

func (e *sheet) setFate() {
	e.Dialogs.Open(desk.Dialog{Title: "Fate", Cancel: "Done", OnEnter: e.Dialogs.Close, Body: func() view.Node {
		who := e.Campaign().Character(e.id)
		if who == nil || who.OldWorld == nil {
			return nil
		}
		fate := who.OldWorld.Fate
		return view.Wrap(
			counter("At the start", "starting Fate", fate.Start, 0, mostPips, func(n int) {
				e.edit("Change Fate", "Fate", func(s *oldworld.Sheet) { s.Fate.SetStart(n) })
			}),
			counter("Not burnt", "Fate", fate.Score, 0, fate.Start, func(n int) {
				e.edit("Change Fate", "Fate", func(s *oldworld.Sheet) { s.Fate.Score, s.Fate.Spent = n, within(s.Fate.Spent, 0, n) })
			}),
		).Gap(16)
	}})
}

func status(d *desk.Desk, who *model.Character) []view.Node {
	s := who.OldWorld
	problems := len(d.Index().Check(who))
	return []view.Node{
		kit.Chip("Resilience "+strconv.Itoa(s.Resilience()), playerInk),
		kit.Chip(fmt.Sprintf("Fate %d of %d", s.Fate.Left(), s.Fate.Score), fateInk),
		kit.Chip(s.Status.String(), look.Muted),
		view.If(len(s.Wounds) > 0, kit.Chip(woundCount(s), look.Bad)),
		view.If(problems > 0, kit.Chip(rules.Count(problems, "problem", "problems"), look.Caution)),
	}
}

// check is a tick box on the sheet, and step the name of its undo step.
func (e *sheet) check(label, step string, on bool, of func(*oldworld.Sheet) *bool) view.Node {
	return kit.Check(label, on, func(on bool) { e.edit(step, "", func(s *oldworld.Sheet) { *of(s) = on }) })
}

// adder is the link that adds a blank item to one of the sheet's lists.
func (e *sheet) adder(what string, add func(*oldworld.Sheet)) view.Node {
	return addLink(what, func() { e.edit("Add "+what, "", add) })
}
