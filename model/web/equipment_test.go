package web

import (
	"testing"

	"towerlands/model"
	"towerlands/rules/timber"
)

func TestEquipmentIsOnTheMapOnlyWhenLinkedOrNarrowedTo(t *testing.T) {
	c := &model.Campaign{
		Cards:      []*model.Card{{ID: "bell"}, {ID: "hothead", Kind: model.ClickNLock, Timber: &timber.Figures{}}},
		Characters: []*model.Character{{ID: "hero", Timber: &timber.Sheet{Personality: "hothead"}}},
	}
	shown := func(options Options) bool { return Build(model.NewIndex(c), options).Find(Key{Card: "hothead"}) >= 0 }
	if shown(Options{GM: true, Loose: true}) {
		t.Error("a click-n-lock crowds the whole map")
	}
	if !shown(Options{GM: true, Only: Key{Character: "hero"}}) {
		t.Error("narrowing to the hero leaves out their click-n-lock")
	}
	c.Plot.Links = []model.Link{{Card: "bell", With: "hothead", Kind: model.Rivals}}
	if !shown(Options{GM: true}) || shown(Options{}) {
		t.Error("a link must bring the card to the GM's map, and to no other")
	}
}
