package guide

import "towerlands/model"

// TrayName is what the window and the phones both call the place where a game's dice are rolled.
func TrayName(game model.Game) string {
	return map[model.Game]string{model.Towerlands: "Conflict", model.Glog: "Casting", model.OldWorld: "Dice", model.Timber: "Scene"}[game]
}

// Kinds returns the kinds of card that a game offers, the usual one first.
func Kinds(game model.Game) []model.Kind {
	return map[model.Game][]model.Kind{
		model.Towerlands: model.Kinds(),
		model.Glog:       {model.Person, model.Monster, model.Place, model.School, model.Spell},
		model.OldWorld:   {model.Person, model.Ally, model.Enemy, model.Monster, model.Faction, model.Place, model.Weapon, model.Spell},
		model.Timber:     {model.Person, model.Enemy, model.Monster, model.Place, model.ClickNLock},
	}[game]
}
