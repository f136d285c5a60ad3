package deck

import (
	"strings"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/view"
)

// sortOffer offers decks of their own to a game's spells, weapons and the like, while the setting holds them.
// It is a quiet link, since a banner would have to remember being turned down.
func (s *screen) sortOffer() view.Node {
	missing := s.missingDecks.Of(s.Campaign(), s.Campaign().MissingDecks)
	if missing == nil || s.deckID != model.Setting {
		return nil
	}
	sort := func() {
		if s.Edit("Sort into decks", (*model.Draft).SortIntoDecks) {
			s.show(s.Campaign().Decks[len(s.Campaign().Decks)-len(missing)].ID)
		}
	}
	return kit.Link("Sort into decks", sort).Icon("card-draw").
		Hint("Make playing cards of your " + strings.ToLower(rules.List(missing, "and")) + ", with a design and a grid of their own")
}
