package session

import (
	"context"
	"fmt"

	"towerlands/model"
	"towerlands/model/merge"
	"towerlands/model/store"
	"towerlands/rules"
	"towerlands/rules/lists"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
	"towerlands/ui/internal/toolkit/words"
)

// lossKey is what the list of lost work depends on.
type lossKey struct {
	loss *store.Loss
	now  *model.Campaign
}

// lostWork returns what getting the lost work back would change. After an edit it is a moment behind.
func (s *Session) lostWork() []merge.Change {
	if s.file == nil || s.file.Loss() == nil {
		return nil
	}
	file, key := s.file, lossKey{s.file.Loss(), s.desk.Campaign()}
	changes := s.lost.Of(s.desk, key, func(context.Context) ([]merge.Change, bool) {
		result, err := key.loss.Restore(key.now)
		if err != nil {
			return []merge.Change{{Subject: "The campaign", Text: words.Sentence(err)}}, true
		}
		if len(result.Changes) == 0 && file.Loss() == key.loss {
			file.ForgetLoss() // Undo, or the user's own typing, has brought it all back
		}
		return result.Changes, true
	})
	if s.lost.Key().loss != key.loss {
		return nil
	}
	return changes
}

// lossBanner stays until the user has chosen, even if the app is closed meanwhile. It is nil if nothing is lost.
func (s *Session) lossBanner() view.Node {
	const mostNamed = 3
	changes := s.lostWork()
	if len(changes) == 0 {
		return nil
	}
	subjects := lists.Distinct(lists.Map(changes, func(change merge.Change) string { return change.Subject }))
	if len(subjects) > mostNamed {
		subjects = append(subjects[:mostNamed], "more")
	}
	text := fmt.Sprintf("An older or incomplete copy has replaced this file. It lacks %s: %s.",
		rules.Count(len(changes), "change", "changes"), rules.List(subjects, "and"))
	return kit.Banner(look.Bad, text,
		kit.Button("See what is missing…", s.tellOfLoss).Small(), kit.Primary("Get it back", s.getLostWorkBack).Small())
}

func (s *Session) tellOfLoss() {
	const most = 200
	s.desk.Dialogs.Open(desk.Dialog{
		Title: "What this copy lacks", Width: 680, Cancel: "Not now",
		Body: func() view.Node {
			return view.Col(
				view.Text("A cloud folder can bring back an old version of a file, or only the start of one. "+
					"Getting your work back makes these changes, and keeps your other edits since."),
				view.Col(view.Scroll(bullets(s.lostWork(), most))).Height(260),
				kit.Note("Either way, the version that was replaced is among the backups."),
			).Gap(10)
		},
		Actions: func() []view.Node {
			return []view.Node{kit.Button("Go on without it", s.closing(s.file.ForgetLoss)), s.choice("Get it back", s.getLostWorkBack)}
		},
	})
}

func (s *Session) getLostWorkBack() {
	loss := s.file.Loss()
	if loss == nil {
		return
	}
	result, err := loss.Restore(s.desk.Campaign())
	if err == nil {
		s.file.BackUp(store.Replaced)
		err = s.desk.Document().Replace("Get lost work back", result.Campaign)
	}
	if err != nil {
		s.desk.Notices.Refuse(err)
		return
	}
	s.flush() // if this fails, its own banner says so, and the work is kept as unsaved
	s.file.ForgetLoss()
	s.desk.Notices.Notify("Your work is back.")
}
