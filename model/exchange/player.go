package exchange

import (
	"errors"
	"os"
	"time"

	"towerlands/model"
	"towerlands/model/internal/secret"
	"towerlands/model/merge"
	"towerlands/model/store"
	"towerlands/rules"
)

// Options say what an export holds.
type Options struct {
	// GM leaves in GM notes, secret connections and the cards known only through them.
	GM bool
}

// Character returns a player's file: one character with its cards and pictures.
func Character(c *model.Campaign, id rules.CharacterID, options Options) (*model.Campaign, error) {
	who := c.Character(id)
	if who == nil {
		return nil, errors.New("that character is no longer in the campaign")
	}
	view := options.viewer().Character(c, who)
	view.Game = who.Game()
	return stamped(view, c), nil
}

// Setting returns a file of all the cards and no character. A player can make
// one in it and send it back.
func Setting(c *model.Campaign, options Options) *model.Campaign {
	return stamped(options.viewer().Setting(c), c)
}

func (o Options) viewer() secret.Viewer {
	if o.GM {
		return secret.GM
	}
	return secret.Player
}

func stamped(view, source *model.Campaign) *model.Campaign {
	view.ID, view.Base = model.NewID[rules.ID](), merge.Stamp(view, source, time.Now())
	view.Base.Computer = thisComputer()
	return view
}

// thisComputer tells one person's computer from another's, in too few letters to give a name away.
func thisComputer() string {
	host, _ := os.Hostname() // the folder alone will mostly do
	return digest(host+store.AppFolder(), 4)
}
