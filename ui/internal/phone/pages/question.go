package pages

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/lists"
	"towerlands/ui/internal/games/questions"
	"towerlands/ui/internal/play"
)

// valuePrefix sets a question's values apart from the rest of its form.
const valuePrefix = "v."

// Asked is the seat's question, as a phone draws it.
type Asked struct {
	play.Question
	// Carried are the values given on the way here, which the question does not ask for again.
	Carried play.Values
	Typed   string
	// Others are the answers beside Main, and Asides those that are seldom wanted, such as going back.
	Others, Asides []play.Answer
	Ideas          Ideas
}

func (v *Visit) given() play.Values {
	given := play.Values{}
	for name := range v.form {
		if id, is := strings.CutPrefix(name, valuePrefix); is {
			given[play.ValueID(id)] = v.Value(name)
		}
	}
	return given
}

// Asked returns the first of the seat's open questions, or nil.
func (v *Visit) Asked() *Asked { return v.asked() }

// firstQuestion drops what was picked for a question that has passed.
func (v *Visit) firstQuestion() *Asked {
	given := v.given()
	open := v.ask(given)
	if len(open) > 0 && len(given) > 0 && string(open[0].ID) != v.Value("question") {
		given, open = play.Values{}, v.ask(nil)
	}
	if len(open) == 0 {
		return nil
	}
	a := &Asked{Question: open[0], Typed: given[play.Typed], Carried: given}
	if rest, addressed := strings.CutPrefix(a.Text, v.Who.Title()+", "); addressed { // on their own phone, a player knows who is meant
		a.Text = rules.Capital(rest)
	}
	maps.DeleteFunc(a.Carried, func(id play.ValueID, _ string) bool { return id == play.Typed || a.Value(id).ID != "" })
	a.Others = lists.Filter(a.Answers, func(each play.Answer) bool { return each.ID != a.Main.ID && !each.Aside })
	a.Asides = lists.Filter(a.Answers, func(each play.Answer) bool { return each.ID != a.Main.ID && each.Aside })
	if a.Field.Kind == play.Shorthand { // it saves keys at a keyboard, and a phone needs it only for a real die
		if a.Field = (play.Field{}); slices.ContainsFunc(a.Answers, func(each play.Answer) bool { return each.Rolls }) {
			a.Field = play.FacesField(1)
		}
	}
	if a.Field.Ideas != nil {
		a.Ideas = v.few(a.FieldID(), a.Field.Ideas())
	}
	return a
}

// TakesFaces and TakesText say what the field is for, if there is one.
func (a *Asked) TakesFaces() bool { return a.Field.Kind == play.Faces }
func (a *Asked) TakesText() bool  { return a.Field.Kind == play.Text }

// IsList reports whether a choice's options are too many or too long to lay side by side.
func (a *Asked) IsList(value play.Value) bool {
	const most, longest = 13, 16
	return len(value.Options) > most || slices.ContainsFunc(value.Options, func(o play.Option) bool { return max(len(o.Label), len(o.Odds)) > longest })
}

// FieldID stays the same while the question is of the same sort, so that what is typed outlasts a change in its figures.
func (a *Asked) FieldID() string { return "typed-" + string(a.Main.ID) }

// errPassed is questions.ErrPassed for a player, who did nothing wrong.
var errPassed = errors.New("the table moved on just before your tap, so nothing was changed. This is how things stand now")

func readAnswer(v *Visit) (Change, error) {
	reply := questions.Reply{Who: v.Who.ID, Question: play.QuestionID(v.Value("question")), Answer: play.AnswerID(v.Value("answer")), Given: v.given()}
	answer, err := v.find(reply)
	if errors.Is(err, questions.ErrPassed) {
		err = errPassed
	}
	if err := cmp.Or(err, v.checkLines(valuePrefix+string(play.Typed))); err != nil {
		return Change{}, err
	}
	if answer.Move == nil {
		maps.Copy(reply.Given, answer.Picks)
		pairs := []string{"question", string(reply.Question)}
		for id, value := range reply.Given {
			pairs = append(pairs, valuePrefix+string(id), value)
		}
		return Change{Next: Conflict.with(pairs...)}, nil
	}
	typed := reply.Given[play.Typed]
	if typed != "" && !answer.Rolls && v.takesShorthand(reply) {
		typed = ""
	}
	return Change{
		Label: cmp.Or(answer.Undo, answer.Label) + " (" + v.Who.Title() + ")",
		Edit:  func(d *model.Draft) error { return answer.Move(d, typed) },
	}, nil
}

func (v *Visit) takesShorthand(reply questions.Reply) bool {
	return slices.ContainsFunc(v.ask(reply.Given), func(q play.Question) bool { return q.ID == reply.Question && q.Field.Kind == play.Shorthand })
}
