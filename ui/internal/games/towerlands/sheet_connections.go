package towerlands

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/towerlands"
	"towerlands/ui/internal/guide"
	"towerlands/ui/internal/parts/connect"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

func (e editor) connections(found problems) view.Node {
	s := e.sheet()
	tiles := view.Each(s.Connections, func(c towerlands.Connection) view.Node { return e.connection(c, found) })
	tiles = append(tiles, view.Each(guide.OpenPrompts(e.Index(), e.sheet()), e.invitation)...)
	columns := 4
	if len(tiles) <= 6 {
		columns = 3
	}
	head := view.Row(kit.Caption(fmt.Sprintf("Connections · %d", s.ConnectionCount())), view.Spacer(),
		kit.Link("Connect to a card, or type a new one", e.findConnection).Icon("plus"))
	return view.Col(head, view.Tiles(270, tiles...).MostColumns(columns).Gap(8)).Gap(2)
}

func (e editor) invitation(p guide.Prompt) view.Node {
	return view.Row(
		view.Icon(p.Kind.Icon(), 28, look.Edge),
		view.Col(view.Text(p.Question).Bold().Colour(look.Accent).Lines(1), kit.Note(p.Hints).Lines(1)).Grow(1),
		view.Icon("plus", 16, look.Accent),
	).Gap(10).Pad(12, 7).Radius(8).Border(look.Accent.Soft(), 1).OnPress(p.Question, func() { connect.PickCard(e.Desk, e.id, p.Question, p.Kind) })
}

// nextConnection asks the first question that is still open.
func (e editor) nextConnection() {
	if open := guide.OpenPrompts(e.Index(), e.sheet()); len(open) > 0 {
		connect.PickCard(e.Desk, e.id, open[0].Question, open[0].Kind)
		return
	}
	e.findConnection()
}

// cardOf returns a connection's card, or a stand-in if the deck lacks it.
func (e editor) cardOf(c towerlands.Connection) *model.Card {
	return cmp.Or(e.Index().Card(c.Card), &model.Card{Name: string(c.Card)})
}

func (e editor) connection(c towerlands.Connection, found problems) view.Node {
	card := e.cardOf(c)
	boons := len(e.sheet().BoonsFrom(c.Card))
	about := slices.DeleteFunc([]string{card.Kind.Title(), c.How}, func(part string) bool { return part == "" })
	name := view.Row(
		view.Grow(kit.Heading(card.Title()).Size(e.Reading(18)).Lines(1)),
		view.If(c.Unaware, kit.Chip("unaware", look.Muted)),
		view.If(c.Secret, kit.SolidChip("secret", look.Muted)),
		view.If(boons > 0, kit.Chip(rules.Count(boons, "boon", "boons"), kit.KindColour(card.Kind))),
	).Gap(3)
	return kit.Panel(view.Row(
		e.Pictures.Thumbnail(card.Picture, 32, kit.CardIcon(card, 32)),
		view.Col(name, kit.Note(strings.Join(about, " · ")).Lines(1)).Gap(-2).Grow(1),
	).Gap(8), e.cardText(card), found.about(c.ID)).Gap(2).Pad(10, 7).OnPress("Connection "+card.Title(), func() { connect.Change(e.Desk, e.id, c) })
}

// cardText is what a connection's card says, if there is room for it.
func (e editor) cardText(card *model.Card) view.Node {
	if !e.Ample() {
		return nil
	}
	resources := view.Each(card.Resources, func(r model.Resource) view.Node {
		return kit.Chip(fmt.Sprintf("%s %d", r.Name, r.Strength), kit.KindColour(card.Kind))
	})
	return view.Col(view.If(card.Description != "", view.Text(kit.Prose(card.Description)).Size(e.Reading(12.5)).Lines(3)),
		view.If(len(resources) > 0, view.Wrap(resources...).Gap(4))).Gap(5).Pad(0, 3)
}

func (e editor) findConnection() {
	connect.PickCard(e.Desk, e.id, "Connect to a card, or type a new one", "")
}
