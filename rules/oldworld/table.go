package oldworld

import (
	"towerlands/rules"
	"towerlands/rules/dice"
)

const maxDice = dice.Limit

// Table is the state that the whole table shares: all that resuming needs.
type Table struct {
	// Roll is the test on the table. It stays there, settled, until the next.
	Roll *Roll `toml:"roll" class:"public"`
	// Questions wait to be answered, first one first.
	Questions []Question `toml:"questions" class:"public"`
	Tasks     []Task     `toml:"tasks" class:"public"`
	Help      []Help     `toml:"help" class:"public"`
	Combat    *Combat    `toml:"combat" class:"public"`
	Downtime  *Downtime  `toml:"downtime" class:"public"`
	// CountedUntil is the last game night that a downtime has paid for.
	CountedUntil Night `toml:"counted_until" class:"private"`
	// Played is the day of the latest move, with the game night that was then the journal's last.
	Played Night `toml:"played" class:"private"`
	// Rows and ConditionDice are what the group has typed in from the book.
	Rows          []BookRow     `toml:"row" class:"private"`
	ConditionDice ConditionDice `toml:"condition_dice" class:"public"`
	// Rolls counts the handfuls of dice so far, so that an undone one repeats.
	Rolls int64    `toml:"rolls" class:"private"`
	Log   []string `toml:"log" class:"public"`
	// SceneStart is where in Log the combat or the downtime began.
	SceneStart int `toml:"scene_start" class:"private"`
}

// Night names a game night of the journal.
type Night struct {
	Night rules.ID `toml:"night"`
	Date  string   `toml:"date"`
}

// Who is a character, or an extra of the present combat.
type Who struct {
	Character rules.CharacterID `toml:"character" class:"public"`
	Extra     rules.ID          `toml:"extra" class:"public"`
}

// Task is an exacting test, to which anyone may add successes.
type Task struct {
	ID       rules.ID `toml:"id" class:"public"`
	Name     string   `toml:"name" class:"public"`
	Needed   int      `toml:"needed" class:"public"`
	Gathered int      `toml:"gathered" class:"public"`
}

// Help is dice that wait for someone's next test.
type Help struct {
	For  Who    `toml:"for" class:"public"`
	From string `toml:"from" class:"public"`
	Dice int    `toml:"dice" class:"public"`
}
