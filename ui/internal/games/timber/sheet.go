package timber

import (
	"errors"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/timber"
	"towerlands/ui/internal/games/timber/ask"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

// sheet edits one character.
type sheet struct {
	*desk.Desk
	id rules.CharacterID
	// amending unlocks a sheet that is in play, to mend it outside the rules.
	amending bool
	// cursor is the ability, or the button, that a key last led to.
	cursor cursor
}

func newSheet(d *desk.Desk, id rules.CharacterID) desk.Screen { return &sheet{Desk: d, id: id} }

func (s *sheet) edit(label, key string, change func(*timber.Sheet) error) {
	s.EditCharacter(s.id, label, key, func(who *model.Character) error {
		if who.Timber == nil {
			return errors.New("that character is now of another game")
		}
		return change(who.Timber)
	})
}

func (s *sheet) open(its *timber.Sheet) bool { return !its.InPlay || s.amending }

// View describes the sheet.
func (s *sheet) View() view.Node {
	who := s.Campaign().Character(s.id)
	if who == nil || who.Timber == nil {
		return nil
	}
	its, problems := who.Timber, s.Index().Check(who)
	hero := its.Kind == timber.Hero
	body := view.Col(
		view.If(hero && !its.InPlay, s.pieces(its)),
		s.columns(its),
		view.If(hero || len(its.Relationships) > 0, s.relationships(its, problems)),
		view.If(!hero, s.freeConflict(its)),
		view.If(its.InPlay, s.faults(problems)),
	).Gap(kit.Gap)
	var top view.Node
	switch {
	case !its.InPlay:
		top = s.guide(its, problems)
	case its.Rewrites > 0 && !s.amending:
		top = s.rewriteBanner(its)
	default:
		top = s.playBar(its)
	}
	return view.Col(top, view.Scroll(body)).Gap(8)
}

func (s *sheet) faults(problems []rules.Problem) view.Node {
	return view.Col(view.Each(problems, func(p rules.Problem) view.Node { return kit.Banner(look.Caution, p.Message) })...).Gap(4)
}

func (s *sheet) playBar(its *timber.Sheet) view.Node {
	made := view.Wrap().Gap(14).Grow(1)
	for _, p := range timber.Pieces() {
		if card := s.Index().Card(its.Source(p)); card != nil {
			made.Add(view.Row(kit.CardIcon(card, 20), kit.Heading(card.Title()).Size(17).Lines(1), kit.Note(p.String())).Gap(5).
				Pad(3, 2).Radius(5).
				OnPress(card.Title(), func() { s.Go(desk.Place{Section: desk.Cards, Card: card.ID}) }))
		}
	}
	amend := kit.Button("Amend", func() { s.amending = true }).Icon("edit").Small().Hint("Mend the sheet outside the rules")
	if s.amending {
		amend = kit.Primary("Done amending", func() { s.amending = false }).Small()
	}
	reopen := kit.Link("Back to creation", func() {
		s.amending = false
		s.edit("Reopen creation", "", func(its *timber.Sheet) error { its.InPlay = false; return nil })
	})
	play := kit.Button("Go to the scene", func() { s.Go(desk.Place{Section: desk.Tray, Character: s.id}) }).Icon("rolling-dices").Small().
		Focus(s.cursor.token(readyColumn, 0))
	return view.Row(made, view.If(s.amending, reopen), amend, play).Gap(6).MinHeight(32)
}

// stage is one line of the checklist, with the rules that it answers for.
type stage struct {
	title string
	rules []rules.Rule
}

var stages = map[timber.Kind][]stage{
	timber.Hero: {
		{"Click-n-locks", []rules.Rule{timber.RuleClickNLocks}},
		{"Twelve abilities", []rules.Rule{timber.RuleAbilities, timber.RuleNumbering}},
		{"Relationships", []rules.Rule{timber.RuleRelationships, timber.RulePoints, timber.RuleSharedTarget}},
	},
	timber.StoneCharacter: {
		{"Twelve abilities", []rules.Rule{timber.RuleAbilities, timber.RuleNumbering}},
		{"Free Conflict", []rules.Rule{timber.RuleFreeConflict, timber.RuleRelationships}},
	},
}

func (s *sheet) guide(its *timber.Sheet, problems []rules.Problem) view.Node {
	checklist := view.Wrap().Gap(14).Grow(1)
	for _, st := range stages[its.Kind] {
		broken := slices.ContainsFunc(problems, func(p rules.Problem) bool { return slices.Contains(st.rules, p.Rule) })
		checklist.Add(kit.Step(st.title, !broken))
	}
	finish := func() {
		s.edit("Finish creation", "", func(its *timber.Sheet) error { its.InPlay = true; return nil })
	}
	var ready view.Node = kit.Primary("Ready to play", finish).Icon("check").Focus(s.cursor.token(readyColumn, 0))
	if len(problems) > 0 {
		ready = kit.Link("Play as it is", finish).Colour(look.Muted).Hint("Overrule the checklist")
	}
	fill := kit.Button("Surprise me", s.fillTraits).Icon("rolling-dices").Hint("Fill the blank abilities with everyday traits")
	kinds := kit.Choices([]timber.Kind{timber.Hero, timber.StoneCharacter}, its.Kind, kindTitle,
		func(kind timber.Kind) { s.become(its, kind) })
	return kit.Panel(view.Row(
		view.Col(view.Row(kinds, checklist).Gap(18), view.Text(advice(its, problems)).Size(13)).Gap(5).Grow(1),
		view.If(its.Kind == timber.StoneCharacter, fill), ready,
	).Gap(8)).Pad(12, 7).Border(look.Accent, 1)
}

// readyColumn stands for the Ready to play button in a cursor, and then for Go to the scene.
const readyColumn = -1

// leadToReady lets Enter go from the last words of a legal sheet to the button that finishes it.
func (s *sheet) leadToReady(key fyne.KeyName) bool {
	who := s.Campaign().Character(s.id)
	leads := key == fyne.KeyReturn && !who.Timber.InPlay && len(s.Index().Check(who)) == 0
	if leads {
		s.cursor.move(readyColumn, 0)
	}
	return leads
}

func kindTitle(kind timber.Kind) string {
	if kind == timber.StoneCharacter {
		return "Stone character"
	}
	return "Hero"
}

func (s *sheet) become(its *timber.Sheet, kind timber.Kind) {
	if kind == its.Kind {
		return
	}
	change := func() {
		s.edit("Change the kind of character", "", func(its *timber.Sheet) error { its.Become(kind, newID); return nil })
	}
	written := its.FreeConflict.Text != "" ||
		slices.ContainsFunc(its.Abilities, func(a timber.Ability) bool { return a.Name != "" }) ||
		slices.ContainsFunc(its.Relationships, func(r timber.Relationship) bool { return r.Target+r.Disposition != "" })
	if !written {
		change()
		return
	}
	s.Dialogs.Confirm("Start the sheet again?", "Heroes and stone characters are made differently, so what is on the sheet is cleared. "+
		"Undo brings it back.",
		"Start again", change)
}

// advice says what to do next.
func advice(its *timber.Sheet, problems []rules.Problem) string {
	extra := len(its.Kept()) - timber.Abilities
	switch {
	case len(problems) == 0:
		return "All is legal. Use the arrows, or Up and Down in a name, to put the abilities that matter most at the highest numbers."
	case its.Kind == timber.StoneCharacter && problems[0].Rule == timber.RuleAbilities:
		return problems[0].Message + " A stone character is a bystander, a crowd, a place or a mystery."
	case its.Kind == timber.Hero && !its.Has(timber.Personality) && !its.Has(timber.Background) && !its.Has(timber.Class):
		return "Start with one click-n-lock of each kind. Each brings five abilities."
	case problems[0].Rule == timber.RuleAbilities && extra > 0:
		return fmt.Sprintf("Cross out %s with ×, leaving at most five in a column. Reword any that you keep.",
			rules.Count(extra, "ability", "abilities"))
	}
	return problems[0].Message
}

func (s *sheet) freeConflict(its *timber.Sheet) view.Node {
	premise := its.FreeConflict
	panel := kit.Panel(kit.Section("Free Conflict"))
	if !s.open(its) {
		return panel.Add(view.Row(kit.SolidChip(premise.Kind.String(), look.Accent), view.Grow(kit.Heading(premise.Text))).Gap(8))
	}
	kinds := kit.Choices([]timber.ConflictKind{timber.Goal, timber.Event}, premise.Kind, timber.ConflictKind.String,
		func(kind timber.ConflictKind) {
			s.edit("Edit Free Conflict", "", func(its *timber.Sheet) error { its.FreeConflict.Kind = kind; return nil })
		})
	text := view.Field("Free Conflict", premise.Text, func(text string) {
		s.edit("Edit Free Conflict", "free conflict", func(its *timber.Sheet) error { its.FreeConflict.Text = text; return nil })
	}).Placeholder(ask.PremiseExamples[premise.Kind]).OnKey(s.leadToReady)
	return panel.Add(view.Row(kinds, view.Grow(text)).Gap(8),
		kit.Note("The trouble that this character always brings. Its player may put it on the table once a scene, at no cost."))
}
