package model

import (
	"cmp"
	"hash/crc32"
	"image/color"
	"strings"

	"towerlands/rules"
)

// Kind sorts cards. Besides those named here it may be any word of the
// group's own, in lower case.
type Kind string

// The kinds of setting card.
const (
	Faction   Kind = "faction"
	Tradition Kind = "tradition"
	Ally      Kind = "ally"
	Fetish    Kind = "fetish"
	Destiny   Kind = "destiny"
	Origin    Kind = "origin"
	Family    Kind = "family"
	Enemy     Kind = "enemy"
	Person    Kind = "person"
	Monster   Kind = "monster"
	Deity     Kind = "deity"
	Place     Kind = "place"
)

// The kinds of card that hold another game's figures.
const (
	Spell      Kind = "spell"
	School     Kind = "school"
	Weapon     Kind = "weapon"
	ClickNLock Kind = "click-n-lock"
)

type kindLook struct {
	icon   string
	colour Colour
}

var kindLooks = map[Kind]kindLook{
	Faction:    {"castle", "#2b5c8f"},
	Tradition:  {"scroll-unfurled", "#574799"},
	Ally:       {"shaking-hands", "#2f6b3c"},
	Fetish:     {"relic-blade", "#7d5f0c"},
	Destiny:    {"falling-star", "#7a3f93"},
	Origin:     {"village", "#6b4f33"},
	Family:     {"family-tree", "#983768"},
	Enemy:      {"dragon-head", "#8c2f25"},
	Person:     {"hood", "#48606b"},
	Monster:    {"monster-grasp", "#55631c"},
	Deity:      {"sun", "#9a4d0f"},
	Place:      {"lighthouse", "#1f6a6a"},
	Spell:      {"magic-swirl", "#574799"},
	School:     {"pointy-hat", "#2b5c8f"},
	Weapon:     {"crossed-swords", "#8c2f25"},
	ClickNLock: {"puzzle", "#6b4f33"},
}

// Kinds returns the kinds of setting card, in the order that menus offer them.
func Kinds() []Kind {
	return []Kind{Faction, Tradition, Ally, Fetish, Destiny, Origin, Family, Enemy, Person, Monster, Deity, Place}
}

// ParseKind reads a typed kind, ignoring letter case and outer spaces.
func ParseKind(text string) Kind { return Kind(strings.ToLower(strings.TrimSpace(text))) }

// UnmarshalText reads a kind from a file.
func (k *Kind) UnmarshalText(text []byte) error {
	*k = ParseKind(string(text))
	return nil
}

// Title returns the kind with its capital.
func (k Kind) Title() string { return rules.Capital(string(k)) }

// Icon names the bundled icon of cards that have chosen none.
func (k Kind) Icon() string {
	if look, known := kindLooks[k]; known {
		return look.icon
	}
	return "stone-tower"
}

// ownInks are for a group's own kinds. No standard kind has one of them, so none is mistaken for another.
var ownInks = []Colour{"#b0352c", "#0b6e99", "#8a2bb0", "#14733f", "#a8246f", "#3b47b8", "#8f5a00", "#00707a", "#5f6b00", "#3d3d3d", "#b04a00"}

// Colour returns the kind's ink, dark enough for text on white. A group's own kind always gets the same one.
func (k Kind) Colour() color.NRGBA { return k.colour().Ink() }

func (k Kind) colour() Colour {
	if look, known := kindLooks[cmp.Or(k, Faction)]; known {
		return look.colour
	}
	return ownInks[crc32.ChecksumIEEE([]byte(k))%uint32(len(ownInks))]
}
