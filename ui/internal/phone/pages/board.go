package pages

import (
	"slices"
	"strings"

	"towerlands/model"
	"towerlands/rules/glog"
	"towerlands/rules/lists"
	"towerlands/rules/oldworld"
	"towerlands/rules/timber"
	"towerlands/rules/towerlands"
	"towerlands/rules/towerlands/conflict"
	"towerlands/ui/internal/games/towerlands/ask"
)

// Board is what lies on the table, in any game.
type Board struct {
	Title, Goal string
	Domain      towerlands.Domain
	// Pools are the seat's own, in a conflict in which it has drawn dice.
	Pools *conflict.Pools
	// Own are the rolls that the seat must look at now, and Others the rest.
	Own, Others []Roll
	// Outcome is what came of the latest roll, and Log what has happened, newest first.
	Outcome, Log []string
	// Turn names whom the table waits for.
	Turn     string
	Fighters []Fighter
}

// Fighter is how one participant in a conflict stands.
type Fighter struct {
	Name  string
	Out   bool
	Pools conflict.Pools
	ask.Condition
}

// Roll is one hand of dice.
type Roll struct {
	Caption, Verdict string
	Dice             []Die
	// Result is nil until the dice are rolled, and in a game that reads them otherwise.
	Result *int
	Dark   bool
}

// Die has no Face until it is rolled.
type Die struct {
	Face   int
	Counts bool
}

// Board returns nil if nothing is going on in the seat's game.
func (v *Visit) Board() (b *Board) {
	const lastLines = 30
	switch c := v.Campaign(); v.Who.Game() {
	case model.Towerlands:
		if c.Towerlands.Conflict != nil {
			b = v.conflictBoard(c.ConflictTable())
		}
	case model.Glog:
		b = castingBoard(c.Glog.Cast)
	case model.OldWorld:
		b = testBoard(c.OldWorld)
	case model.Timber:
		if c.Timber.Scene != nil {
			b = sceneBoard(&c.Timber)
		}
	}
	if b != nil {
		b.Log = slices.Clone(b.Log[max(0, len(b.Log)-lastLines):])
		slices.Reverse(b.Log)
	}
	return b
}

func (v *Visit) seatIn(t *conflict.Table) conflict.Seat {
	return ask.SeatOf(t, conflict.Join{Character: v.Who.ID})
}

func (v *Visit) conflictBoard(t *conflict.Table) *Board {
	b, own := &Board{Title: t.Name(), Domain: t.Domain, Log: t.Paragraphs()}, v.seatIn(t)
	if turn := t.Turn(); turn != conflict.Nobody {
		b.Turn = t.At(turn).Name
	}
	if own != conflict.Nobody {
		b.Goal = strings.TrimSpace(t.Sides[t.At(own).Side].Goal)
		if left := t.Left(own); t.Underway() && t.Round > 0 {
			b.Pools = &left
		}
	}
	if !t.Underway() {
		b.Outcome = b.Log[max(0, len(b.Log)-len(t.Sides)):]
	}
	for _, seat := range t.Seats() {
		b.Fighters = append(b.Fighters, Fighter{t.At(seat).Name, t.At(seat).Status != conflict.Standing, t.Left(seat), ask.ConditionOf(t, seat)})
	}
	attended := handInQuestion(t, own)
	concerns := func(hand int) bool { return t.Hands[hand].Who == own && (attended == ask.None || hand == attended) }
	for i, h := range t.Hands {
		roll := Roll{Caption: ask.Caption(t, h), Dark: h.Role == conflict.Defense, Dice: make([]Die, h.Dice)}
		result := h.Result()
		for die, face := range h.Faces {
			roll.Dice[die] = Die{face, face == result.Face}
		}
		if !t.Adjustable(h) && !h.Waiting() {
			roll.Result = &result.Value
		}
		if roll.Result != nil && t.NextToRoll() < 0 {
			roll.Verdict = ask.Verdict(t, i)
		}
		if concerns(i) || slices.ContainsFunc(t.Rivals(i), concerns) {
			b.Own = append(b.Own, roll)
		} else {
			b.Others = append(b.Others, roll)
		}
	}
	return b
}

// handInQuestion returns the hand that a seat's first question is about, or None.
func handInQuestion(t *conflict.Table, seat conflict.Seat) int {
	if t.Phase == conflict.Burdening && seat != conflict.Nobody && t.Victim() == seat {
		return t.HandOf(seat, conflict.Defense)
	}
	for i, h := range t.Hands {
		if h.Who == seat && (t.Adjustable(h) && !h.Settled || t.Phase == conflict.Answering && slices.Contains(t.Asking(), i)) {
			return i
		}
	}
	return t.NextToRollFor(seat)
}

// BurdensFaced returns those that the seat must now take or forfeit.
func (v *Visit) BurdensFaced() []conflict.Hit {
	t := v.Campaign().ConflictTable()
	if t.Phase != conflict.Burdening || t.Unwritten() >= 0 || t.Victim() != v.seatIn(t) {
		return nil
	}
	return lists.Filter(t.Hits, func(hit conflict.Hit) bool { return hit.To == t.Victim() })
}

// counting is a die in a game where every face counts.
func counting(face int) Die { return Die{face, true} }

func sceneBoard(t *timber.Table) *Board {
	b := &Board{Title: t.Scene.Title, Log: t.Scene.Log}
	for _, c := range t.Scene.Conflicts {
		for i, side := range c.Sides {
			roll := Roll{Caption: c.Text + " (" + side.Name + ")", Dice: lists.Map(side.Dice, counting), Result: new(side.Total()), Dark: i > 0}
			if claimant := t.Player(side.Claim); claimant != nil {
				roll.Verdict = claimant.Title() + "’s claim"
			}
			b.Others = append(b.Others, roll)
		}
	}
	return b
}

func castingBoard(cast *glog.Cast) *Board {
	if cast == nil {
		return nil
	}
	b := &Board{Title: cast.CasterName + " casts " + cast.Magic.Name}
	if b.Own = []Roll{{Caption: "Magic Dice", Dice: lists.Map(cast.Roll.Magic, counting)}}; len(cast.Roll.Chaos) > 0 {
		b.Own = append(b.Own, Roll{Caption: "Chaos Dice", Dice: lists.Map(cast.Roll.Chaos, counting), Dark: true})
	}
	b.Outcome = []string{strings.Join(lists.Map(cast.Roll.Fill(cast.Magic.Effect), func(s glog.Span) string { return s.Text }), "")}
	for _, mishap := range cast.Mishaps {
		if mishap.Text != "" && !mishap.Waived {
			b.Outcome = append(b.Outcome, "Mishap: "+mishap.Outcome())
		}
	}
	for _, doom := range cast.Dooms {
		b.Outcome = append(b.Outcome, doom.Title()+": "+doom.Text)
	}
	return b
}

func testBoard(t oldworld.Table) *Board {
	b := &Board{Title: "Dice", Log: t.Log}
	if t.Roll == nil {
		return b
	}
	b.Title, b.Outcome = t.Roll.Title(), t.Roll.Outcome
	for i, hand := range t.Roll.Hands() {
		b.Own = append(b.Own, Roll{Caption: hand.Name, Dark: i > 0, Dice: lists.Map(hand.Dice(), func(d oldworld.Die) Die { return Die{d.Face, d.Success} })})
	}
	return b
}
