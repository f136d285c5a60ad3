package rowmerge

import (
	"crypto/sha256"
	"encoding/base32"
	"slices"
	"strconv"
	"strings"

	"towerlands/model"
	"towerlands/model/exchange/internal/column"
	"towerlands/model/internal/names"
	"towerlands/rules"
	"towerlands/rules/glog"
)

// Cell is a part of a card that a spreadsheet has a cell for.
type Cell struct {
	Role column.Role
	Text func(*model.Card) string
	copy func(to, from *model.Card)
	// key finds the cell's hash. Those of the first Cells have none, and are found by their place.
	key   string
	place int
	// figure is the heading of a cell that holds one of a game's figures.
	figure string
}

// Cells are in the order of an export's columns.
var Cells = []Cell{
	textCell(column.Name, 0, func(c *model.Card) *string { return &c.Name }),
	{Role: column.Kind, place: 1, Text: func(c *model.Card) string { return c.Kind.Title() }, copy: func(to, from *model.Card) { to.Kind = from.Kind }},
	textCell(column.Description, 2, func(c *model.Card) *string { return &c.Description }),
	{Role: column.Resources, place: 3, Text: func(c *model.Card) string { return FormatResources(c.Resources) }, copy: copyResources},
	textCell(column.GMNotes, 4, func(c *model.Card) *string { return &c.GMNotes }),
	textCell(column.Icon, 5, func(c *model.Card) *string { return &c.Icon }),
	{Role: column.Copies, place: 6, Text: copiesText, copy: func(to, from *model.Card) { to.Copies, to.Skip = from.Copies, from.Skip }},
	{Role: column.Secret, key: keyOf("secret"), Text: secretText, copy: func(to, from *model.Card) { to.Secret = from.Secret }},
}

// placed is how many of Cells have their hashes in fixed places.
const placed = 7

// importedCells come in from other people's decks, and never go out.
var importedCells = []Cell{
	{
		Role: column.Picture, key: keyOf("picture"), Text: func(c *model.Card) string { return string(c.Picture) },
		copy: func(to, from *model.Card) { to.Picture, to.Crop = from.Picture, model.Crop{} },
	},
	spellCell("range", func(s *glog.Spell) *string { return &s.Range }),
	spellCell("target", func(s *glog.Spell) *string { return &s.Target }),
	spellCell("duration", func(s *glog.Spell) *string { return &s.Duration }),
}

// unknown is the base of a cell that both sides changed: it equals neither.
var unknown = model.Card{
	Name: "\x00", Kind: "\x00", Description: "\x00", GMNotes: "\x00", Icon: "\x00", Copies: -1, Picture: "\x00",
	Glog: &glog.Figures{Spell: glog.Spell{Range: "\x00", Target: "\x00", Duration: "\x00"}},
}

func textCell(role column.Role, place int, in func(*model.Card) *string) Cell {
	return Cell{Role: role, place: place, Text: func(c *model.Card) string { return *in(c) }, copy: func(to, from *model.Card) { *in(to) = *in(from) }}
}

func spellCell(name string, in func(*glog.Spell) *string) Cell {
	text := func(c *model.Card) string {
		spell := c.GlogFigures().Spell
		return *in(&spell)
	}
	return Cell{Role: column.Field, key: keyOf("spell " + name), Text: text, copy: func(to, from *model.Card) {
		figures := to.GlogFigures()
		*in(&figures.Spell), to.Glog = text(from), &figures
	}}
}

// fieldCell is found by the field's heading, so that a sheet still merges after the field is renamed here.
func fieldCell(heading string, id model.FieldID) Cell {
	return Cell{
		Role: column.Field, key: keyOf("field " + names.Key(heading)), Text: func(c *model.Card) string { return c.Field(id) },
		copy: func(to, from *model.Card) {
			value := from.Field(id)
			if from == &unknown {
				value = unknown.Name
			}
			to.Fields = slices.Clone(to.Fields)
			to.SetField(id, value)
		},
	}
}

func copiesText(c *model.Card) string {
	switch {
	case c.Skip:
		return "0"
	case c.Copies <= 1:
		return ""
	}
	return strconv.Itoa(c.Copies)
}

func secretText(c *model.Card) string {
	if c.Secret {
		return "yes"
	}
	return ""
}

// copyResources keeps the ids of the resources that keep their names.
func copyResources(to, from *model.Card) {
	ids, taken := map[string][]rules.ID{}, map[rules.ID]bool{}
	for _, r := range to.Resources {
		ids[names.Key(r.Name)], taken[r.ID] = append(ids[names.Key(r.Name)], r.ID), true
	}
	to.Resources = slices.Clone(from.Resources)
	for i := range to.Resources {
		r := &to.Resources[i]
		if name := names.Key(r.Name); len(ids[name]) > 0 {
			r.ID, ids[name] = ids[name][0], ids[name][1:]
			continue
		}
		for r.ID = rules.ID(digest(string(to.ID)+strconv.Itoa(i)+r.Name, idLetters)); taken[r.ID]; {
			r.ID = rules.ID(digest(string(r.ID), idLetters))
		}
		taken[r.ID] = true
	}
}

var oddSpaces = strings.NewReplacer("\u00a0", " ", "\u2007", " ", "\u202f", " ", "\u200b", "", "\ufeff", "")

// PlainSpaces trims a text, and drops the unbreakable and invisible spaces that come with pasting from a web page.
func PlainSpaces(text string) string { return strings.TrimSpace(oddSpaces.Replace(text)) }

var smallLetters = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567")

func digest(text string, letters int) string {
	sum := sha256.Sum256([]byte(text))
	return smallLetters.EncodeToString(sum[:10])[:letters]
}
