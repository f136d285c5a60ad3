package session

import (
	"path/filepath"
	"strings"

	"towerlands/model"
	"towerlands/model/exchange"
	"towerlands/model/store"
	"towerlands/ui/internal/parts/transfer"
	"towerlands/ui/internal/toolkit/desk"
)

// isDeckAsText looks inside a .txt, which is how Excel saves a deck and Notepad a campaign.
func isDeckAsText(path string) bool {
	if !strings.EqualFold(filepath.Ext(path), ".txt") {
		return false
	}
	if _, _, err := store.Read(path); err == nil {
		return false
	}
	file, err := exchange.Open(path)
	return err == nil && file.Deck != nil
}

func isDeck(path string) bool { return exchange.IsDeck(path) || isDeckAsText(path) }

// openDeck starts a campaign with a deck's cards, and never writes to the deck.
// Unless it is a plain setting, the cards come by way of the import's review.
func (s *Session) openDeck(path string) {
	file, err := exchange.OpenWith(path, exchange.Choices{OwnDeck: true})
	if err != nil {
		s.tellUnreadable(path, err)
		return
	}
	c := model.NewCampaign(model.CleanText(store.Name(path)), model.Towerlands)
	result, err := file.MergeInto(c, nil)
	plain := err == nil && len(file.Warnings()) == 0 && file.Encoding() == "" && len(result.Campaign.Decks) == 0
	if plain {
		c = result.Campaign
	} else if err == nil {
		c.CardsOnly = len(result.Campaign.CardsIn(model.Setting)) == 0
	}
	s.create(c)
	s.desk.Go(desk.Place{Section: desk.Cards})
	if !plain {
		transfer.Import(s.desk, []string{path})
	} else if s.file != nil {
		s.desk.Notices.Notify("These cards are now a campaign, saved in " + fromHome(s.file.Path()) + ".")
	}
}
