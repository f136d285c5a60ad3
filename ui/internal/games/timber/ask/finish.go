package ask

import (
	"fmt"
	"strings"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/lists"
	"towerlands/rules/timber"
	"towerlands/ui/internal/play"
)

// playing has an answer make a move, with the words or the face that are typed for it.
func playing(answer play.Answer, m timber.Move) play.Answer {
	answer.Undo, answer.Rolls = undoLabels[m.Verb], m.Rolls()
	answer.Move = func(draft *model.Draft, typed string) (err error) {
		if m.Verb == timber.Create {
			m.Premise.Text = typed
		} else if m.Verb == timber.Resolve {
			m.Outcome = typed
		} else if m.Face, err = play.ReadFace(typed, timber.Sides); err != nil {
			return err
		}
		if m.Verb == timber.BringIn {
			Enter(draft, m.Character)
		}
		return draft.PlayTimber(func(g timber.Game) error { return g.Apply(m) })
	}
	return answer
}

// finish asks for what only the players can supply: a Conflict's words, or the face of an overdrawn roll.
func (a asker) finish(m timber.Move) (q Asked) {
	if m.Verb == timber.Create {
		q.Text, q.Advice = fmt.Sprintf("What is the %s?", m.Premise.Kind), premiseHints[m.Premise.Kind]
		q.Field = play.Field{Kind: play.Text, Name: "Conflict", Hint: PremiseExamples[m.Premise.Kind]}
		q.Main = playing(play.Answer{ID: "create", Label: "Put it on the table"}, m)
		return q
	}
	q.Field, q.Main = a.rolling(m)
	q.Text = Headline(a.game, a.decision)
	q.Advice = fmt.Sprintf("Their highest allied die is rerolled: %s in “%s”. A lower face must be kept.",
		a.dieName(a.decision.At), a.game.Scene.Conflicts[a.decision.At.Conflict].Text)
	return q
}

// rolling returns the field and the answer that roll a move's die.
func (a asker) rolling(m timber.Move) (play.Field, play.Answer) {
	roll := playing(play.Answer{ID: "roll", Label: "Roll"}, m)
	if strings.TrimSpace(a.given[play.Typed]) != "" {
		roll.Label = "Use this face"
	}
	return play.Field{Kind: play.Faces, Name: "Face", Hint: play.FacesField(1).Hint, Count: 1}, roll
}

// Partner is the value that gives a winning die its losing one.
func Partner(die int) play.ValueID { return play.ValueID(fmt.Sprint("partner", die)) }

// pairing lets the winner change the suggested pairs.
func (a asker) pairing(m timber.Move) (q Asked) {
	winner := a.decision.At
	losing := a.game.Scene.Conflicts[winner.Conflict].Losing(winner.Side)
	partners := lists.Upto(len(losing))
	if len(m.Pairs) > len(losing) {
		partners = append(partners, timber.Unpaired)
	}
	for die, usual := range m.Pairs {
		q.Pairs = append(q.Pairs, play.Choose(&q.Question, a.given, Partner(die), fmt.Sprint("Partner of die ", die+1), partners, usual,
			func(i int) play.Option {
				if i == timber.Unpaired {
					return play.Numbered(i, "no die")
				}
				return play.Numbered(i, fmt.Sprintf("the %d (%s)", losing[i].Face, a.side(timber.Place{Conflict: winner.Conflict, Side: losing[i].Side}).Name))
			}))
	}
	m.Pairs = q.Pairs
	q.Text, q.Main = Headline(a.game, a.decision), playing(play.Answer{ID: "resolve", Label: "Resolve"}, m)
	q.Field = play.Field{Kind: play.Text, Name: "Outcome", Hint: "What happens? The story keeps your words"}
	q.Advice = a.game.Scene.Conflicts[winner.Conflict].Verdict(winner.Side) + " Each pair’s difference becomes an Inspiration. If the losing die is the higher, the loser has it."
	return q
}

// EndScene is the answer that files the scene in the journal.
var EndScene = play.Answer{ID: "end", Key: "E", Label: "End the scene", Move: func(draft *model.Draft, _ string) error {
	return draft.PlayTimber(func(g timber.Game) error {
		scene := g.Scene
		story, err := g.End()
		if err == nil {
			draft.Record(model.ConflictEntry, fmt.Sprintf("%s: a scene of %s.", scene.Title, rules.Count(scene.Page, "page", "pages")), story...)
		}
		return err
	})
}}

var premiseHints = map[timber.ConflictKind]string{
	timber.Goal:  "A Goal may succeed or fail. One side is for it, and one against.",
	timber.Event: "An Event is sure to happen. The sides fight over how it turns out.",
}

var PremiseExamples = map[timber.ConflictKind]string{
	timber.Goal:  "Something that someone tries: get past the gate",
	timber.Event: "Something that will happen: the bridge gives way",
}
