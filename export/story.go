package export

import (
	"errors"
	"fmt"

	"towerlands/model"
)

// story returns the index that tells the journal to a job's reader, or says why there is nothing to tell. It is nil if the job has no use for one.
func (j Job) story(c *model.Campaign) (*model.Index, error) {
	if j.Recap == 0 && !j.Chronicle {
		return nil, nil
	}
	x := model.NewIndex(c)
	if !j.GM {
		x = x.ForPlayers()
	}
	const advice = "write shared notes, share its entries, or print it for the GM"
	switch {
	case x.NightCount() == 0:
		return nil, errors.New("the journal has no nights yet")
	case j.Recap < 0 || j.Recap > x.NightCount():
		return nil, fmt.Errorf("there is no night %d: the journal runs from 1 to %d", j.Recap, x.NightCount())
	case j.Recap > 0 && x.Night(j.Recap) == nil:
		return nil, fmt.Errorf("nothing of night %d is shared with the players: %s", j.Recap, advice)
	}
	for number := x.NightCount(); number > 0; number-- {
		if x.Night(number) != nil {
			return x, nil
		}
	}
	return nil, errors.New("nothing of the journal is shared with the players: " + advice)
}
