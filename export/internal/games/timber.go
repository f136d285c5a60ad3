package games

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"towerlands/export/internal/draw"
	"towerlands/export/internal/flow"
	pages "towerlands/export/internal/sheet"
	"towerlands/model"
	"towerlands/rules/dice"
	"towerlands/rules/lists"
	"towerlands/rules/timber"
)

var timberLooks = map[timber.Category]struct {
	icon, fate string
	ink        draw.Colour
}{
	timber.Timber: {"oak", "Fate: to a relationship, or tick to absorb", draw.RGB(0x2f6b3c)},
	timber.Steel:  {"broadsword", "Fate: to a relationship", draw.RGB(0x2b5c8f)},
	timber.Stone:  {"stone-block", "Tick when used: once a scene", draw.RGB(0x6b4f33)},
}

var timberFateInk = draw.RGB(0x8c2f25)

func timberSheet(m pages.Maker, who *model.Character) flow.Block {
	sheet := who.Timber
	if sheet == nil {
		return timberBlank(m, who)
	}
	if sheet.Kind == timber.StoneCharacter {
		return flow.Stack(m.Header(who), flow.Bold("A stone character").Size(12), flow.Gap(14), timberColumns(sheet),
			timberFreeConflict(sheet.FreeConflict), flow.If(len(sheet.Relationships) > 0, timberRelationships(m, sheet)),
			pages.Notes(who), timberFoot(m, who))
	}
	return flow.Stack(m.Header(who), timberSources(m, sheet), timberColumns(sheet),
		timberRelationships(m, sheet), pages.Notes(who), timberFoot(m, who))
}

func timberBlank(m pages.Maker, who *model.Character) flow.Block {
	sheet := &timber.Sheet{}
	return flow.Stack(m.Header(who), timberSources(m, sheet), timberColumns(sheet), timberRelationships(m, sheet),
		flow.Heading("Free Conflict · for a stone character, whose three columns are all Stone"), flow.Lines(1),
		pages.Notes(who), timberFoot(m, who))
}

func timberSources(m pages.Maker, sheet *timber.Sheet) flow.Block {
	var cells []flow.Cell
	for _, piece := range timber.Pieces() {
		name := flow.Plain(" " + m.CardName(sheet.Source(piece))).Size(12)
		cells = append(cells, flow.Col(1, flow.Ruled(flow.Text(flow.Label(piece.String()+" "), name))))
	}
	return flow.Stack(flow.Row(cells...).Gap(14).Middle(), flow.Gap(14))
}

func timberColumns(sheet *timber.Sheet) flow.Block {
	var cells []flow.Cell
	for column := range timber.Columns {
		category := sheet.ColumnCategory(column)
		look := timberLooks[category]
		rows := []flow.Block{
			timberCategory(category, 19), flow.Gap(1), flow.Italic(look.fate).Size(9).Muted(), flow.Gap(3), flow.Rule(1, look.ink),
		}
		kept := sheet.Column(column)
		for _, a := range kept {
			rows = append(rows, timberAbility(category, a.Value, a.Name))
		}
		for value := len(kept) + 1; value <= timber.MaxValue && !sheet.InPlay; value++ {
			rows = append(rows, timberAbility(category, value, ""))
		}
		cells = append(cells, flow.Col(1, rows...))
	}
	return flow.Stack(flow.Row(cells...).Gap(14), flow.Gap(8))
}

func timberCategory(category timber.Category, size float64) flow.Block {
	look := timberLooks[category]
	return flow.Row(flow.Fixed(size, flow.Icon(look.icon, size, look.ink)),
		flow.Col(1, flow.Bold(category.String()).Size(size*0.9).Ink(look.ink))).Gap(size / 4).Middle()
}

func timberAbility(category timber.Category, value int, name string) flow.Block {
	return flow.Keep(flow.Gap(5), flow.Row(
		flow.Fixed(flow.BadgeWidth, flow.Badge(strconv.Itoa(value), timberLooks[category].ink)),
		flow.Col(1, flow.Plain(name).Size(12)),
		flow.Fixed(11, flow.If(category != timber.Steel, flow.Ticks(0, 1))),
	).Gap(5).Middle(), flow.Gap(4), flow.Rule(0.5, flow.Faint))
}

// timberRelationships always leaves an empty panel, for the relationship that a complication adds.
func timberRelationships(m pages.Maker, sheet *timber.Sheet) flow.Block {
	const columns = 3
	world := m.Timber().World
	panels := lists.Map(sheet.Relationships, func(r timber.Relationship) flow.Block { return timberRelationship(r, world.Target(r)) })
	for range columns - len(panels)%columns {
		panels = append(panels, timberRelationship(timber.Relationship{}, ""))
	}
	return flow.Stack(flow.Heading("Relationships · more Fate than the value is overdrawn"), flow.Gap(6),
		flow.Grid(columns, panels...), flow.Gap(6))
}

func timberRelationship(r timber.Relationship, target string) flow.Block {
	name, disposition := flow.Block(flow.Bold(target).Size(13)), flow.Block(flow.Italic(r.Disposition).Size(11))
	if target == "" {
		name = flow.Ruled(flow.Gap(8), flow.Label("Target"))
	}
	if r.Disposition == "" {
		disposition = flow.Stack(flow.Ruled(flow.Gap(8), flow.Label("Disposition")), flow.Lines(1))
	}
	held := flow.Text(flow.Label("Fate  "), flow.Bold(flow.Figure(r.Fate)).Size(13).Ink(timberFateInk))
	if r.Overdrawn() {
		held = flow.Text(flow.Label("Fate  "), flow.Bold(flow.Figure(r.Fate)).Size(13).Ink(timberFateInk), flow.Italic("  overdrawn"))
	}
	value := min(max(r.Value, 0), 2*timber.MaxValue)
	return flow.Stack(flow.Panel(name, disposition, flow.Gap(6),
		flow.Row(flow.Snug(flow.Label("Value")),
			flow.Col(1, flow.Pips(value, 0, max(value, timber.MaxValue), timberFateInk))).Gap(6).Middle(),
		flow.Gap(5), held).Height(124), flow.Gap(6))
}

func timberFreeConflict(premise timber.Premise) flow.Block {
	text := flow.Block(flow.Lines(2))
	if premise.Text != "" {
		text = flow.Text(flow.Bold(premise.Kind.String()+": ").Size(14).Ink(timberFateInk), flow.Plain(premise.Text).Size(14))
	}
	return flow.Stack(flow.Heading("Free Conflict · once a scene, at no cost"), flow.Gap(4), text, flow.Gap(6))
}

// timberFoot has the player's own tokens, with room for real ones, and the order of a page.
func timberFoot(m pages.Maker, who *model.Character) flow.Block {
	owner, destiny, inspirations := "The player’s ", " ", " "
	if player := m.Campaign().TimberPlayer(who); player != nil {
		owner, destiny, inspirations = player.Title()+"’s ", strconv.Itoa(player.Destiny), cmp.Or(dice.Format(player.Inspirations), "none")
	}
	place := func(name, held, hint string) flow.Cell {
		return flow.Col(1, flow.Panel(flow.Label(owner+name).Centred(), flow.Gap(8), flow.Bold(held).Size(20).Centred(), flow.Gap(8),
			flow.Italic(hint).Size(9).Muted().Centred()))
	}
	return flow.Foot(flow.Gap(12), flow.Row(
		place("Destiny", destiny, "buys a Conflict, a claim, a character or an action"),
		place("Inspirations", inspirations, "each raises a die to its value")), flow.Gap(5),
		flow.Text(flow.Label("A page  "),
			flow.Plain("overdrawn rolls · claims · actions and reactions · extra actions · resolving").Size(9.5).Muted()).Centred())
}

func timberFigures(index *model.Index, card *model.Card) flow.Block {
	figures := card.Timber
	if figures == nil {
		return nil
	}
	var lists []flow.Block
	left := leftToGame(index, card)
	for _, category := range timber.Categories() {
		offers := figures.Offers(category)
		if len(offers) == 0 || !left(model.FieldID("timber-"+strings.ToLower(category.String()))) {
			continue
		}
		rows := []flow.Block{flow.Lead(flow.Gap(3), timberCategory(category, 12.5))}
		for _, name := range offers {
			rows = append(rows, flow.Scored(flow.Badge("", timberLooks[category].ink), flow.Plain(name)))
		}
		lists = append(lists, flow.Stack(rows...))
	}
	return flow.Stack(flow.If(left("timber-type"), flow.Lead(flow.Gap(3), flow.Label(figures.Type.String()))), flow.Responsive(func(width float64) flow.Block {
		if width < 200 {
			return flow.Stack(lists...)
		}
		return flow.Grid(2, lists...)
	}))
}

func timberReference(pages.Maker) flow.Block {
	key := "The rules on one page. A ruling is this app’s answer where the game is silent."
	return flow.Stack(flow.Title(model.Timber.Title(), key), pages.ReferenceColumns(timber.Reference(), timberLooks[timber.Timber].ink, 10))
}

func timberScores() pages.ScoreTable {
	columns := []flow.Column{{Title: "Relationships · Fate of value", Weight: 5.3}, {Title: "The player’s", Weight: 2.2}}
	return pages.ScoreTable{Columns: columns, Row: func(index *model.Index, who *model.Character) []flow.Block {
		const most = 4
		sheet, game := who.Timber, index.Timber()
		var lines []flow.Block
		if premise := sheet.FreeConflict; sheet.Kind == timber.StoneCharacter && premise.Text != "" {
			lines = append(lines, pages.WordsCell("Free "+premise.Kind.String()+": "+premise.Text))
		}
		for _, r := range sheet.Relationships[:min(most, len(sheet.Relationships))] {
			held := fmt.Sprintf("%d/%d  ", r.Fate, r.Value)
			if r.Overdrawn() {
				held += "overdrawn  "
			}
			lines = append(lines, flow.Text(flow.Bold(held).Ink(timberFateInk), flow.Plain(pages.ShortName(game.RelationshipName(r))),
				flow.Italic("  "+flow.OneLine(r.Disposition, 60)).Size(9.5)))
		}
		return []flow.Block{flow.Stack(append(lines, pages.AndMore(len(sheet.Relationships)-most))...), timberPurse(index.Campaign().TimberPlayer(who))}
	}}
}

// timberPurse gives the Destiny and Inspirations of a player, who may be nil.
func timberPurse(player *timber.Player) flow.Block {
	if player == nil {
		return nil
	}
	return flow.Stack(pages.WordsCell(fmt.Sprint(player.Destiny, " Destiny")),
		flow.If(len(player.Inspirations) > 0, pages.WordsCell("Inspirations worth "+dice.Format(player.Inspirations))))
}
