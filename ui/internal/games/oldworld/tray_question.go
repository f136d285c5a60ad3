package oldworld

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"towerlands/model"
	"towerlands/rules/oldworld"
	"towerlands/ui/internal/games/oldworld/ask"
	"towerlands/ui/internal/parts/question"
	"towerlands/ui/internal/play"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
	"towerlands/ui/internal/toolkit/words"
)

// prompt is the question that the table is asked now, with the page that scrolls above it.
type prompt struct {
	question.Shown
	page []view.Node
	// unready means that something has still to be chosen before a roll.
	unready bool
}

// subjectAnswer names what a test is about.
const subjectAnswer play.AnswerID = "subject"

func (t *tray) asker(p *oldworld.Play) ask.Asker {
	if t.seed == 0 {
		t.seed = int64(t.Roll(1 << 30))
	}
	return ask.Asker{Play: p, Mode: t.mode, Given: t.panel.Given, Seed: t.seed}
}

func (t *tray) prompt(p *oldworld.Play, test oldworld.Test) (next prompt) {
	if p.Busy() {
		next.Question = t.asker(p).Rolling()
		next.page = []view.Node{view.Col(rollView(t.Desk, p, 64)).Grow(1).Reveal(strconv.Itoa(t.panel.Turns))}
	} else {
		next = t.between(p, test)
		next.page = slices.Insert(next.page, 0, lastRoll(p.Roll))
	}
	if next.Key = t.stepMode; next.Beside == nil && next.Field.Kind != play.NoField {
		next.Beside = kit.Note("") // keeps the field as narrow as it is beside the odds
	}
	next.Then = func(id play.AnswerID, typed string) {
		switch id {
		case ask.Roll:
			if !p.Busy() {
				t.test.Who, t.test.Overruled = test.Who, false
			}
		case subjectAnswer:
			t.test.Subject, t.test.Card = model.CleanText(typed), ""
		case ask.Stand:
			t.settled(p.Roll.Test)
		case ask.BeginCombat, ask.NextTurn, ask.BeginDowntime:
			clear(t.panel.Given)
			t.choose(oldworld.Who{})
		}
	}
	return next
}

// between is the prompt while no dice are on the table.
func (t *tray) between(p *oldworld.Play, test oldworld.Test) (next prompt) {
	if q, found := t.asker(p).NewNight(t.Campaign()); found {
		return prompt{Shown: question.Shown{Question: q}}
	}
	switch scene, found := t.asker(p).Scene(test.Who); {
	case found:
		return t.inScene(p, scene)
	case t.mode == ask.Combat:
		return t.inTurn(p, test)
	case t.mode == ask.Downtime:
		return t.inDowntime(p, test)
	case t.mode == ask.Magic && len(t.asker(p).Rollers()) == 0:
		next.Text = "Nobody has a spell"
		next.Main = next.Own(play.Answer{ID: "sheet", Label: "Open the sheet"},
			func() { t.Go(desk.Place{Section: desk.Characters, Character: test.Who.Character}) })
		next.page = []view.Node{kit.Empty("spell-book", "No wizard here",
			"Give a character a wizard’s level and a spell, on the Magic tab of their sheet.")}
		return next
	}
	next = t.setUp(p, test, view.If(len(modePurposes[t.mode]) > 1, t.purposeLine("Kind", modePurposes[t.mode], test)))
	if next.unready && test.Purpose == oldworld.Bartering {
		next.askSubject("What is for sale?", "The goods")
	}
	return next
}

// inScene shows a question about a whole combat or downtime.
func (t *tray) inScene(p *oldworld.Play, q play.Question) (next prompt) {
	switch next.Question = q; q.Main.ID {
	case ask.SetUpCombat:
		next.page = []view.Node{kit.Empty("crossed-swords", "Zones, not squares",
			"Lay out a few zones and add some foes. The tray keeps the turns, the ranges and who is Staggered.")}
	case ask.BeginCombat:
		if next.page = []view.Node{t.beforeCombat(p)}; p.Standing(oldworld.Foes) == nil {
			next.Text, next.Main = "Who are they up against?", next.Own(play.Answer{ID: "foes", Label: "Add the foes"}, t.addFoes)
		}
	case ask.NextTurn:
		if next.Beside = kit.Note("Choose someone to move them."); p.Combat.Turn == oldworld.Players {
			next.Beside = kit.Note("Choose someone to move them, or to spend Fate on a second action.")
		}
	case ask.EndCombat:
		next.Own(q.Main, t.endCombat)
	case ask.BeginDowntime:
		count := q.Value(ask.Endeavours)
		next.page = []view.Node{howDowntimeGoes()}
		next.Beside = counter(count.Label, "endeavours", count.Int(), count.Least, count.Most,
			func(n int) { t.panel.Given[count.ID] = strconv.Itoa(n) })
	case ask.EndDowntime:
		next.Own(q.Main, t.endDowntime)
	}
	return next
}

// setUp is the prompt that shapes a test and rolls it. The heads go above its own controls.
func (t *tray) setUp(p *oldworld.Play, test oldworld.Test, heads ...view.Node) prompt {
	q, plan := t.asker(p).Test(test)
	next := prompt{Shown: question.Shown{Question: q, Letter: t.adjust}, unready: plan == nil}
	next.Step = func(by int) { t.choose(play.Cycle(ask.Whos(t.asker(p).Rollers()), test.Who, by)) }
	next.Slide, next.Page = func(by int) { t.stepChoice(p, by) }, func(by int) { t.stepPurpose(p, by) }
	if plan != nil {
		test = plan.Roll.Test
	}
	f := form{tray: t, p: p, test: test, actor: p.Actor(test.Who), plan: plan}
	panel := kit.Panel(view.Col(heads...).Gap(6)).Gap(6)
	if f.actor.Sheet != nil {
		panel.Add(view.Col(f.lines()...).Gap(6))
	}
	if next.page = []view.Node{panel}; plan == nil {
		return next
	}
	roll := &plan.Roll
	panel.Add(f.skillLine(), view.If(test.Skill.Characteristic() == oldworld.Fellowship, f.manners()),
		f.ticks(), f.difficulty(), f.opposition(), view.If(plan.Notes != nil, kit.Note(strings.Join(plan.Notes, " "))))
	next.page, next.Corner = append(next.page, mat(t.Desk, roll, t.keyHint())), view.Text(pools(roll)).Bold().Size(13)
	if f.offerPurchase(&next); t.Trays.ShowsOdds() {
		next.Beside = view.Row(chart(roll.Own.Pool), view.Grow(odds(p, roll))).Gap(10)
	}
	if plan.Objection != "" {
		overrule := kit.Check("The GM overrules", test.Overruled, func(on bool) { t.test.Overruled = on })
		next.Body = kit.Banner(look.Caution, words.Sentence(errors.New(plan.Objection)), overrule)
	}
	return next
}

// askSubject takes the test's subject in the field, since that is where the focus is.
func (next *prompt) askSubject(text, hint string) {
	unready := next.Main.Move
	next.Text, next.Field.Kind, next.Field.Hint = text, play.Text, hint
	next.Main = play.Answer{ID: subjectAnswer, Label: "Go on", Move: func(draft *model.Draft, typed string) error {
		if typed == "" {
			return unready(draft, typed)
		}
		return nil
	}}
}

// settled moves on from a roll that stands to whoever is likely to be next.
func (t *tray) settled(test oldworld.Test) {
	next := &t.test // keeps whom and what it is about, but no modifier
	next.Backers = nil
	next.Flipped, next.Shift, next.Glorious, next.Grim, next.Manner, next.Damage = nil, 0, false, false, 0, 0
	next.CounterShift, next.CounterGlorious, next.CounterGrim = 0, false, false
	downtime := t.Campaign().OldWorld.Downtime
	switch {
	case t.mode == ask.Combat && test.Purpose == oldworld.Sprinting:
		t.test.Who = test.Who
		t.intend(oldworld.Charging)
	case t.mode == ask.Combat && t.action == oldworld.RecoverAction:
		t.test.Who = test.Who
	case t.mode == ask.Combat, t.mode == ask.Downtime && downtime != nil && downtime.Left(test.Who.Character) == 0:
		t.choose(oldworld.Who{})
	}
}

func (t *tray) purposeLine(caption string, purposes []oldworld.Purpose, test oldworld.Test) view.Node {
	return line(caption, view.Each(purposes, func(purpose oldworld.Purpose) view.Node {
		return kit.Toggle(purpose.String(), purpose == test.Purpose, look.Accent, func() { t.intend(purpose) })
	})...)
}

func pools(r *oldworld.Roll) string {
	text := r.Own.Pool.Describe()
	if r.Against != nil {
		text = fmt.Sprintf("%s, against %s", text, r.Against.Pool.Describe())
	}
	return text
}
