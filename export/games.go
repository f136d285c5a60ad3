package export

import (
	"towerlands/export/internal/flow"
	"towerlands/model"
)

// gamePages is what a game prints. Each block shrinks a little to fit its page, and then runs on.
type gamePages struct {
	// sheet is a character's sheet, from its header to its notes.
	sheet func(s *source, who *model.Character) flow.Block
	// blank is a sheet to fill in with a pencil.
	blank func(s *source) flow.Block
	// figures sets this game's typed figures on a card, or returns nil if the card has none.
	figures func(s *source, card *model.Card) flow.Block
	// reference is the rules on one page.
	reference func(s *source) flow.Block
	// summary is the game's table of scores in the GM's summary.
	summary scoreTable
}

func pagesOf(game model.Game) gamePages {
	return [...]func() gamePages{
		model.Towerlands: towerlandsPages, model.Glog: glogPages, model.OldWorld: oldWorldPages, model.Timber: timberPages,
	}[game]()
}
