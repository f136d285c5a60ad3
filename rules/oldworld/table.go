package oldworld

import (
	"towerlands/rules"
	"towerlands/rules/dice"
)

const maxDice = dice.Limit

// Table is the state that the whole table shares: all that resuming needs.
type Table struct {
	// Roll is the test on the table. It stays there, settled, until the next.
	Roll *Roll `toml:"roll"`
	// Questions wait to be answered, first one first.
	Questions []Question `toml:"questions"`
	Tasks     []Task     `toml:"tasks"`
	Help      []Help     `toml:"help"`
	Combat    *Combat    `toml:"combat"`
	Downtime  *Downtime  `toml:"downtime"`
	// CountedUntil is the last game night that a downtime has paid for.
	CountedUntil Night `toml:"counted_until"`
	// Rolls counts the handfuls of dice so far, so that an undone one repeats.
	Rolls int64    `toml:"rolls"`
	Log   []string `toml:"log"`
	// SceneStart is where in Log the combat or the downtime began.
	SceneStart int `toml:"scene_start"`
}

// Night names a game night of the journal.
type Night struct {
	Night rules.ID `toml:"night"`
	Date  string   `toml:"date"`
}

// Who is a character, or an extra of the present combat.
type Who struct {
	Character rules.CharacterID `toml:"character"`
	Extra     rules.ID          `toml:"extra"`
}

// Task is an exacting test, to which anyone may add successes.
type Task struct {
	ID       rules.ID `toml:"id"`
	Name     string   `toml:"name"`
	Needed   int      `toml:"needed"`
	Gathered int      `toml:"gathered"`
}

// Help is dice that wait for someone's next test.
type Help struct {
	For  Who    `toml:"for"`
	From string `toml:"from"`
	Dice int    `toml:"dice"`
}
