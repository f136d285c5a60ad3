// Package model holds a campaign, and the Document that edits and undoes it.
//
// A Campaign is never changed once made. Document.Edit yields a new one that
// shares every untouched card and character, so any goroutine may read a
// version, and a pointer that stays the same means that nothing changed.
//
// The structs are the file format, which gains keys: write their literals with field names.
package model

import (
	"crypto/rand"
	"slices"
	"strings"

	"towerlands/rules"
	"towerlands/rules/glog"
	"towerlands/rules/lists"
	"towerlands/rules/oldworld"
	"towerlands/rules/timber"
)

// The limits of one campaign.
const (
	MaxCards      = 20_000
	MaxCharacters = 1_000
	MaxLetters    = 100_000
)

// Campaign is everything in one file. The toml tags are the file format.
type Campaign struct {
	ID    rules.ID `toml:"id" class:"private"`
	Title string   `toml:"title" class:"public"`
	// Game is the game of new characters and of the tray that opens first.
	Game Game `toml:"game" class:"public"`
	// CardsOnly marks a file that was begun for its decks, by someone who may play none of the games.
	CardsOnly bool `toml:"cards_only" class:"public"`

	World World `toml:"world" class:"public"`

	Towerlands TowerlandsTable `toml:"towerlands" class:"public"`
	Glog       glog.Table      `toml:"glog" class:"public"`
	OldWorld   oldworld.Table  `toml:"oldworld" class:"public"`
	Timber     timber.Table    `toml:"timber" class:"public"`

	Decks      []*Deck      `toml:"deck" class:"public"`
	Cards      []*Card      `toml:"card" class:"public"`
	Characters []*Character `toml:"character" class:"public"`
	Plot       Plot         `toml:"plot" class:"public"`
	Journal    []*Night     `toml:"night" class:"private"`
	Printed    Printed      `toml:"printed" class:"private"`
	Base       Base         `toml:"base" class:"private"`
	Pictures   []*Picture   `toml:"picture" class:"public"`
}

// NewCampaign returns an empty campaign.
func NewCampaign(title string, game Game) *Campaign {
	return &Campaign{ID: NewID[rules.ID](), Title: title, Game: game}
}

// NewID returns a random id.
func NewID[T ~string]() T { return T(strings.ToLower(rand.Text()[:10])) }

// Card returns a card, or nil. To look up many, use an Index.
func (c *Campaign) Card(id rules.CardID) *Card {
	return lists.First(c.Cards, func(card *Card) bool { return card.ID == id })
}

// Character returns a character, or nil.
func (c *Campaign) Character(id rules.CharacterID) *Character {
	return lists.First(c.Characters, func(who *Character) bool { return who.ID == id })
}

// StillCardsOnly reports whether the file was begun for its decks, as CardsOnly says, and still has no character.
// The window then leaves the games out.
func (c *Campaign) StillCardsOnly() bool { return c.CardsOnly && len(c.Characters) == 0 }

// Active returns the characters of a game who are not retired.
func (c *Campaign) Active(game Game) []*Character {
	return slices.DeleteFunc(slices.Clone(c.Characters), func(who *Character) bool {
		return who.Retired || who.Game() != game
	})
}

func (c *Campaign) cardAt(id rules.CardID) int {
	return slices.IndexFunc(c.Cards, func(card *Card) bool { return card.ID == id })
}

func (c *Campaign) characterAt(id rules.CharacterID) int {
	return slices.IndexFunc(c.Characters, func(who *Character) bool { return who.ID == id })
}

// SameName reports whether two names differ only in letter case and outer spaces.
func SameName(a, b string) bool {
	return strings.EqualFold(strings.TrimSpace(a), strings.TrimSpace(b))
}
