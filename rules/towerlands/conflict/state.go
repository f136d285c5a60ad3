// Package conflict plays a Towerlands conflict as moves over a state.
//
// A Table is the stored State together with the sheets and cards that take
// part. Table.Apply is pure: it returns the next table, or an error that says
// why the move is not legal.
//
// A move may name any seat, hand or die, and is refused if there is none such.
// The Table's questions take only its own seats and indexes. Moves may gain
// fields, so write their literals with field names.
package conflict

import (
	"towerlands/rules"
	"towerlands/rules/towerlands"
)

// maxParticipants bounds one conflict.
const maxParticipants = 24

// State is a conflict as it is stored. To query or play it, pass it to Lay, which returns a Table.
type State struct {
	Title  string            `toml:"title" class:"public"`
	Phase  Phase             `toml:"phase" class:"public"`
	Domain towerlands.Domain `toml:"domain" class:"public"`
	Round  int               `toml:"round" class:"public"`
	// Contest is what the dice on the table are for.
	Contest Contest `toml:"contest" class:"public"`
	// OneRoll ends the conflict after this round.
	OneRoll bool `toml:"one_roll" class:"public"`
	// Chooser won the initiative or the refocus, and picks the domain.
	Chooser Seat `toml:"chooser" class:"public"`
	// Seed and Rolls decide the app's next faces, so an undone roll repeats.
	Seed  int64 `toml:"seed" class:"private"`
	Rolls int64 `toml:"rolls" class:"private"`
	// Problem is the GM's problem that the conflict began from, if there is one.
	Problem rules.ID `toml:"problem" class:"private"`

	Sides        []Side        `toml:"sides" class:"public"`
	Participants []Participant `toml:"participants" class:"public"`
	Hands        []Hand        `toml:"hands" class:"public"`
	Hits         []Hit         `toml:"hits" class:"public"`
	Story        []Line        `toml:"story" class:"public"`
}

// Seat numbers the participants from 1.
type Seat int

// Nobody is the seat of no participant.
const Nobody Seat = 0

// Side is the participants who share a goal.
type Side struct {
	Goal    string  `toml:"goal" class:"public"`
	Outcome Outcome `toml:"outcome" class:"public"`
}

// Pools are a participant's unspent dice.
type Pools struct {
	Offense int `toml:"offense" class:"public"`
	Defense int `toml:"defense" class:"public"`
	Control int `toml:"control" class:"public"`
}

// Total counts the dice in all three pools.
func (p Pools) Total() int { return p.Offense + p.Defense + p.Control }

// Participant is a character, a card or an opponent made from a number. One
// whose sheet or card has been deleted fights on as such an opponent.
type Participant struct {
	Name      string            `toml:"name" class:"public"`
	Character rules.CharacterID `toml:"character" class:"public"`
	Card      rules.CardID      `toml:"card" class:"public"`
	// Side indexes State.Sides.
	Side int `toml:"side" class:"public"`
	// Strength stands in for the scores of a participant with no sheet.
	Strength int `toml:"strength" class:"public"`
	// Resource is what a card fights with, and Rerolled lists those that gave their reroll.
	Resource rules.ID   `toml:"resource" class:"public"`
	Rerolled []rules.ID `toml:"rerolled" class:"public"`
	// Burdens are kept here only for a participant with no sheet or card.
	Burdens []towerlands.Burden `toml:"burdens" class:"public"`
	// Taken are the burdens that hits have left in this conflict, on anyone.
	Taken []towerlands.Burden `toml:"taken" class:"public"`
	// Before is what a character's sheet held when the conflict began, once Noted is set.
	// Whatever differs at the end has to be copied onto the paper sheet.
	Noted  bool        `toml:"noted" class:"public"`
	Before []SheetItem `toml:"before" class:"public"`

	Pools Pools `toml:"pools" class:"public"`
	// Bid is the initiative dice still to be paid for.
	Bid int `toml:"bid" class:"public"`
	// Draws is set while the participant has new dice to split.
	Draws bool `toml:"draws" class:"public"`
	// Target is whom they last attacked.
	Target Seat   `toml:"target" class:"public"`
	Hits   int    `toml:"hits" class:"public"`
	Status Status `toml:"status" class:"public"`
}

// SheetItem is what a sheet had when the conflict began: a boon, a burden, a connection or a line
// of the ledger. Only the first two keep their words.
type SheetItem struct {
	ID   rules.ID `toml:"id" class:"public"`
	Text string   `toml:"text" class:"public"`
}

// Hand is the dice that one participant has pushed forward for one roll.
type Hand struct {
	Who  Seat `toml:"who" class:"public"`
	Role Role `toml:"role" class:"public"`
	// Target is whom an attack is on. An attack on Nobody is held back.
	Target Seat `toml:"target" class:"public"`
	// Domain is the one that an initiative bid proposes.
	Domain towerlands.Domain `toml:"domain" class:"public"`
	Dice   int               `toml:"dice" class:"public"`
	Faces  []int             `toml:"faces" class:"public"`
	// Settled means that the owner has answered: declared the dice, or let the roll stand.
	Settled bool `toml:"settled" class:"public"`
	// Ducked means that the owner refused the price of magic, so the roll counts as 0.
	Ducked bool `toml:"ducked" class:"public"`
}

// Result reads the hand's faces.
func (h Hand) Result() towerlands.Result {
	if h.Ducked {
		return towerlands.Result{}
	}
	return towerlands.ResultOf(h.Faces)
}

// Waiting reports whether the hand has dice that are not rolled yet.
func (h Hand) Waiting() bool { return len(h.Faces) < h.Dice }

// Hit is a burden on its way: the attacker writes it, and the victim takes it or forfeits.
type Hit struct {
	From     Seat              `toml:"from" class:"public"`
	To       Seat              `toml:"to" class:"public"`
	Text     string            `toml:"text" class:"public"`
	Domain   towerlands.Domain `toml:"domain" class:"public"`
	Strength int               `toml:"strength" class:"public"`
}

// Line is one paragraph of the story.
type Line struct {
	Text string `toml:"text" class:"public"`
	Mark Mark   `toml:"mark" class:"public"`
}
