package exchange

import (
	"crypto/sha256"
	"encoding/base32"
	"slices"
	"strconv"
	"strings"

	"towerlands/model"
	"towerlands/rules"
)

// cellField is a field of a card that a spreadsheet has a cell for.
type cellField struct {
	role Role
	text func(*model.Card) string
	copy func(to, from *model.Card)
}

// cellFields is in the order of an export's columns, and of the hashes in a Tracking cell.
var cellFields = []cellField{
	{Name, func(c *model.Card) string { return c.Name }, func(to, from *model.Card) { to.Name = from.Name }},
	{Kind, func(c *model.Card) string { return c.Kind.Title() }, func(to, from *model.Card) { to.Kind = from.Kind }},
	{
		Description, func(c *model.Card) string { return c.Description },
		func(to, from *model.Card) { to.Description = from.Description },
	},
	{Resources, func(c *model.Card) string { return formatResources(c.Resources) }, copyResources},
	{GMNotes, func(c *model.Card) string { return c.GMNotes }, func(to, from *model.Card) { to.GMNotes = from.GMNotes }},
	{Icon, func(c *model.Card) string { return c.Icon }, func(to, from *model.Card) { to.Icon = from.Icon }},
	{Copies, copiesText, func(to, from *model.Card) { to.Copies = from.Copies }},
}

func copiesText(c *model.Card) string {
	if c.Copies <= 1 {
		return ""
	}
	return strconv.Itoa(c.Copies)
}

// copyResources keeps the ids of the resources that keep their names.
func copyResources(to, from *model.Card) {
	ids, taken := map[string][]rules.ID{}, map[rules.ID]bool{}
	for _, r := range to.Resources {
		ids[foldName(r.Name)], taken[r.ID] = append(ids[foldName(r.Name)], r.ID), true
	}
	to.Resources = slices.Clone(from.Resources)
	for i := range to.Resources {
		r := &to.Resources[i]
		if name := foldName(r.Name); len(ids[name]) > 0 {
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

// plainSpaces trims a text, and drops the unbreakable and invisible spaces that come with pasting from a web page.
func plainSpaces(text string) string { return strings.TrimSpace(oddSpaces.Replace(text)) }

func foldName(name string) string { return strings.ToLower(strings.Join(strings.Fields(name), " ")) }

// The lengths of hashes, in letters of five bits. They are part of exported decks.
const (
	idLetters   = 10
	cellLetters = 5
)

var smallLetters = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567")

func digest(text string, letters int) string {
	sum := sha256.Sum256([]byte(text))
	return smallLetters.EncodeToString(sum[:10])[:letters]
}

func (f cellField) hash(card *model.Card) string {
	return digest(plainSpaces(f.text(card)), cellLetters)
}

// cellHashes is the hash of each of a card's cells, run together.
type cellHashes string

func hashesOf(card *model.Card) cellHashes {
	var all strings.Builder
	for _, field := range cellFields {
		all.WriteString(field.hash(card))
	}
	return cellHashes(all.String())
}

// of returns the hash of one of cellFields, or "" if there is none.
func (h cellHashes) of(field int) string {
	if len(h) < (field+1)*cellLetters {
		return ""
	}
	return string(h[field*cellLetters:][:cellLetters])
}

// trackingCell is a card's id and the base for merging its row.
func trackingCell(card *model.Card) string { return string(card.ID) + "." + string(hashesOf(card)) }

func readTracking(cell string) (rules.CardID, cellHashes) {
	if dot := strings.LastIndex(cell, "."); dot > 0 {
		return rules.CardID(cell[:dot]), cellHashes(cell[dot+1:])
	}
	return rules.CardID(cell), ""
}
