package pages

import "towerlands/model"

// Journal is a few nights of the shared story, newest first.
type Journal struct {
	Nights []Night
	// Earlier is the number of the night that the next page begins with, or 0.
	Earlier int
}

// Night is a game night with its number.
type Night struct {
	*model.Night
	Number int
}

// Journal begins with the night that is asked for, or else with the latest.
func (v *Visit) Journal() (j Journal) {
	const entriesEachPage = 12
	from, entries := v.NightCount(), 0
	if asked := v.Number("night"); asked > 0 {
		from = min(asked, from)
	}
	for number := from; number > 0; number-- {
		night := v.Night(number)
		if night == nil {
			continue
		}
		if entries >= entriesEachPage {
			j.Earlier = number
			break
		}
		j.Nights, entries = append(j.Nights, Night{night, number}), entries+1+len(night.Entries)
	}
	return j
}
