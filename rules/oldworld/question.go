package oldworld

import (
	"errors"
	"fmt"

	"towerlands/rules"
	"towerlands/rules/dice"
	"towerlands/rules/lists"
)

// QuestionKind says what the table is waiting for.
type QuestionKind int

// A second stagger is a choice. The others are numbers to look up in the book.
const (
	StaggeredAgain QuestionKind = iota
	WoundRoll
	MiscastRoll
	EventRoll
)

var questionKindNames = rules.Names[QuestionKind]{"stagger", "wound", "miscast", "event"}

// String returns the kind's name as a sentence has it: "wound".
func (k QuestionKind) String() string { return questionKindNames.Of(k) }

// Question is something that must be answered before play goes on.
type Question struct {
	Kind  QuestionKind `toml:"kind" class:"public"`
	Who   Who          `toml:"who" class:"public"`
	Dice  int          `toml:"dice" class:"public"`
	Bonus int          `toml:"bonus" class:"public"`
	Faces []int        `toml:"faces" class:"public"`
	// Says is what the campaign's tables had for the number when it was rolled. Players are given this, and not the tables.
	Says string `toml:"says" class:"public"`
}

// Total returns the number to look up. An event's two dice are tens and units, with 00 as 100.
func (q *Question) Total() int {
	if q.Kind == EventRoll && len(q.Faces) == 2 {
		return (q.Faces[0]%Sides*10+q.Faces[1]%Sides+99)%100 + 1
	}
	return lists.Sum(q.Faces) + q.Bonus
}

// Question returns the question to answer now, or nil.
func (t *Table) Question() *Question {
	if t.rolling() || len(t.Questions) == 0 {
		return nil
	}
	return &t.Questions[0]
}

var errNotAsked = errors.New("that is not the question now")

// takeQuestion removes the present question, which must be of a kind.
func (p *Play) takeQuestion(kind QuestionKind) (Question, Actor, error) {
	q := p.Question()
	if q == nil || q.Kind != kind {
		return Question{}, Actor{}, errNotAsked
	}
	taken, actor := *q, p.Actor(q.Who)
	if actor.Sheet == nil && kind != EventRoll {
		return taken, actor, errors.New("they are no longer in the campaign: skip this")
	}
	p.dropQuestion()
	return taken, actor, nil
}

func (p *Play) dropQuestion() {
	if p.Questions = p.Questions[1:]; len(p.Questions) == 0 {
		p.Questions = nil
	}
}

// Skip is the GM setting aside the roll or the question on the table. What was paid stays paid.
func (p *Play) Skip() error {
	switch {
	case p.rolling():
		p.say("The GM set the roll aside: %s.", p.Roll.Title())
		p.Roll = nil
	case p.Question() != nil:
		p.say("The GM set the %s aside.", p.Question().Kind)
		p.dropQuestion()
	default:
		return errNoRoll
	}
	return nil
}

// Answer writes down what the book's table says of the number rolled. The first text for a number is
// remembered, and stands in when none is given.
func (p *Play) Answer(text string) error {
	asked := p.Question()
	if asked == nil || len(asked.Faces) == 0 || asked.Kind == StaggeredAgain {
		return errNotAsked
	}
	q, actor, err := p.takeQuestion(asked.Kind)
	if err != nil {
		return err
	}
	result := fmt.Sprint(q.Total())
	if faces := dice.Format(q.Faces); faces != result && q.Kind != EventRoll {
		result += " (" + faces + ")"
	}
	if text = orElse(text, p.Lookup(q.Kind, q.Total())); text != "" {
		if p.Lookup(q.Kind, q.Total()) == "" {
			p.Rows = append(p.Rows, BookRow{ID: p.NewID(), Table: q.Kind, From: q.Total(), Text: text})
		}
		result += ": " + text
	}
	switch q.Kind {
	case WoundRoll:
		actor.Sheet.Wounds = append(actor.Sheet.Wounds, Wound{ID: p.NewID(), Text: text, Roll: q.Total()})
		actor.Sheet.Set(Staggered, false)
		p.remember("%s took a wound, %s.", actor.Name, result)
	case MiscastRoll:
		p.remember("%s miscast, %s.", actor.Name, result)
	default:
		if p.Downtime != nil {
			p.Downtime.Event = result
		}
		p.say("The event was %s.", result)
	}
	return nil
}

// NegateWound burns Fate to be rid of the wound that is being rolled.
func (p *Play) NegateWound() error {
	_, actor, err := p.takeQuestion(WoundRoll)
	if err != nil {
		return err
	}
	p.remember("%s burnt Fate, and the wound was nothing after all.", actor.Name)
	return actor.Sheet.Fate.Burn()
}

// Hurt wounds someone outside an attack, as a fall or a spell may.
func (p *Play) Hurt(who Who) error {
	actor := p.Actor(who)
	switch {
	case p.Busy():
		return errPending
	case actor.Sheet == nil:
		return errNobody
	}
	p.Roll = nil
	p.wound(actor, 0)
	return nil
}

func (p *Play) wound(actor Actor, bonus int) {
	f := actor.Fighter
	if f == nil || f.Extra == nil || f.Extra.FallsAt < 1 {
		p.say("%s was wounded.", actor.Name)
		p.Questions = append(p.Questions, Question{Kind: WoundRoll, Who: actor.Who, Dice: 1 + actor.Sheet.Untreated(), Bonus: bonus})
		return
	}
	actor.Sheet.Wounds = append(actor.Sheet.Wounds, Wound{ID: p.NewID()})
	actor.Sheet.Set(Staggered, false)
	if taken := len(actor.Sheet.Wounds); taken < f.Extra.FallsAt {
		p.say("%s took wound %d of %d.", actor.Name, taken, f.Extra.FallsAt)
		return
	}
	f.Out, f.Melee = true, 0
	p.say("%s was wounded, and fell.", actor.Name)
}

// shake staggers someone who is not yet Staggered, and reports whether it did.
func (p *Play) shake(actor Actor) bool {
	if actor.Sheet.Is(Staggered) {
		return false
	}
	actor.Sheet.Set(Staggered, true)
	p.say("%s was Staggered.", actor.Name)
	return true
}

// Retreats returns the zones to which someone can give ground.
func (p *Play) Retreats(actor Actor) []Zone {
	if actor.Fighter == nil || actor.Sheet == nil || actor.Sheet.Is(Prone) {
		return nil
	}
	return lists.Filter(p.Combat.Zones, func(z Zone) bool { return !z.Difficult && p.Combat.Borders(actor.Fighter.Zone, z.ID) })
}

// GiveGround answers a second stagger by falling back to the next zone.
func (p *Play) GiveGround(to rules.ID) error {
	_, actor, err := p.takeQuestion(StaggeredAgain)
	if err != nil {
		return err
	}
	zone := lists.Find(p.Retreats(actor), func(z Zone) bool { return z.ID == to })
	if zone == nil {
		return errors.New(actor.Name + " cannot give ground that way")
	}
	p.say("%s gave ground to %s.", actor.Name, zone.Title())
	p.enter(actor, to)
	if p.Hostile(actor, to) {
		actor.Sheet.Set(Broken, true)
		p.say("Enemies were there: %s was Broken.", actor.Name)
	}
	return nil
}

// FallProne answers a second stagger by going down.
func (p *Play) FallProne() error {
	_, actor, err := p.takeQuestion(StaggeredAgain)
	if err != nil {
		return err
	}
	if actor.Sheet.Is(Prone) {
		return errors.New(actor.Name + " is Prone already")
	}
	actor.Sheet.Set(Prone, true)
	p.say("%s fell Prone.", actor.Name)
	return nil
}

// SufferWound answers a second stagger by taking a wound.
func (p *Play) SufferWound() error {
	q, actor, err := p.takeQuestion(StaggeredAgain)
	if err == nil {
		p.wound(actor, q.Bonus)
	}
	return err
}
