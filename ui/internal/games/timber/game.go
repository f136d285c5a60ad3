// Package timber shows Timber, Steel, and Stone.
package timber

import (
	"fmt"
	"slices"
	"strconv"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/dice"
	"towerlands/rules/lists"
	"towerlands/rules/timber"
	"towerlands/ui/internal/games/timber/ask"
	"towerlands/ui/internal/guide"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

// Game is this game's entry in the table of games.
func Game() desk.Game {
	return desk.Game{
		Icon:     "oak",
		Blurb:    "Heroes on every side turn Fate into Destiny. No GM; everyone plays.",
		Sheet:    newSheet,
		Status:   status,
		TrayName: guide.TrayName(model.Timber),
		Tray:     newTray,
		Rules:    func(*desk.Desk) desk.Screen { return desk.ScreenFunc(reference) },
		Row:      row,
		Public:   public,
		Kinds:    guide.Kinds(model.Timber),
		Words:    ownWords,
		Aside:    purses,
		Figures:  cardFigures,
		Gist:     gist,
	}
}

var ownWords = desk.Words{
	Making: "Pick three click-n-locks. The sheet leads you through it.", Web: "Relationships", Ties: "Heroes",
	Table: "their Fate, their relationships and each player's Destiny", Journal: "Scenes and resolved relationships", Play: "Scenes",
	Findable: "an ability", Cards: "People, monsters and places go here. Any of them can be a hero's target, or enter a scene.",
}

// purses lists what each player holds.
func purses(d *desk.Desk) view.Node {
	seated := players(d.Campaign())
	lines := view.Col(view.If(len(seated) == 0, kit.Note("Players take their seats as the first scene is set."))).Gap(8)
	for i, player := range seated {
		lines.Add(view.Wrap(view.Text(player.Title()).Bold().Lines(1), destinyChip(&seated[i]), inspirationsChip(&seated[i])).Gap(6))
	}
	return view.Col(kit.Section("Players", kit.Note(rules.Count(d.Campaign().Timber.Scenes, "scene", "scenes")+" so far")), view.Scroll(lines)).Gap(6)
}

func reference() view.Node {
	return kit.Page(kit.Header("Rules of "+model.Timber.Title()), kit.Reference(timber.Reference()))
}

var categoryLooks = map[timber.Category]struct {
	icon, fate string
	ink        look.Colour
}{
	timber.Timber: {"oak", "How you do it. Its Fate goes either way.", look.RGB(ask.CategoryColours[timber.Timber])},
	timber.Steel:  {"broadsword", "Your deeds. Its Fate goes to a relationship.", look.RGB(ask.CategoryColours[timber.Steel])},
	timber.Stone:  {"stone-block", "What you are. Each works once a scene.", look.RGB(ask.CategoryColours[timber.Stone])},
}

var destinyInk = look.RGB(0x7a3f93)

func sideInk(side int) look.Colour { return look.RGB(ask.SideColour(side)) }

func newID() rules.ID { return model.NewID[rules.ID]() }

// badge is an ability's value in a disc.
func badge(value int, side float32, ink look.Colour) view.Node {
	return view.Stack(view.Icon("pip", side, ink), view.Centre(view.Text(strconv.Itoa(value)).Bold().Size(side/2+1).Colour(look.OnFill).Lines(1)))
}

func status(d *desk.Desk, who *model.Character) []view.Node {
	sheet := who.Timber
	if sheet.Kind == timber.StoneCharacter {
		return []view.Node{kit.Chip("stone character", categoryLooks[timber.Stone].ink)}
	}
	if !sheet.InPlay {
		spent, allowed := sheet.Points()
		return []view.Node{progress(len(sheet.Kept()), timber.Abilities, "abilities"), progress(spent, allowed, "points")}
	}
	fate := lists.SumOf(sheet.Relationships, func(r timber.Relationship) int { return r.Fate })
	chips := []view.Node{kit.Chip(fmt.Sprintf("%d Fate", fate), look.Accent)}
	if player := d.Campaign().TimberPlayer(who); player != nil {
		chips = append(chips, kit.Chip(fmt.Sprintf("%s: %d Destiny", player.Title(), player.Destiny), destinyInk))
	}
	return chips
}

func progress(has, wants int, what string) view.Node {
	tone := look.Caution
	if has == wants {
		tone = look.Good
	}
	return kit.Chip(fmt.Sprintf("%d of %d %s", has, wants, what), tone)
}

func row(d *desk.Desk, who *model.Character) view.Node {
	sheet, game := who.Timber, d.Index().Timber()
	line := view.Row().Gap(6)
	if sheet.Kind == timber.StoneCharacter {
		line.Add(kit.Chip("stone", categoryLooks[timber.Stone].ink))
		if premise := sheet.FreeConflict; premise.Text != "" {
			line.Add(kit.Note("Free " + premise.Kind.String() + ": " + premise.Text).Lines(1))
		}
	}
	// The line has room for a few relationships, and overdrawn ones matter most.
	const most = 3
	overdrawn := timber.Relationship.Overdrawn
	shown := append(lists.Filter(sheet.Relationships, overdrawn), lists.Without(sheet.Relationships, overdrawn)...)
	for _, r := range shown[:min(most, len(shown))] {
		line.Add(fateLine(game, r).Pad(8, 4).Fill(look.Well).Radius(6).MaxWidth(250))
	}
	line.Add(view.If(len(shown) > most, kit.Note(fmt.Sprintf("+%d", len(shown)-most))), view.Spacer())
	line.Add(view.If(sheet.Rewrites > 0, kit.Chip(rules.Count(sheet.Rewrites, "rewrite", "rewrites"), look.Caution)))
	if player := d.Campaign().TimberPlayer(who); player != nil {
		line.Add(inspirationsChip(player), destinyChip(player))
	}
	return line
}

// fateLine is a relationship's target, with its Fate against its value.
func fateLine(game timber.Game, r timber.Relationship) *view.Box {
	held := view.Text(fmt.Sprintf("Fate %d/%d", r.Fate, r.Value)).Bold().Size(look.Small).Lines(1)
	if r.Overdrawn() {
		held = view.Text(fmt.Sprintf("%d/%d overdrawn", r.Fate, r.Value)).Bold().Size(look.Small).Colour(look.Bad).Lines(1)
	}
	return view.Row(view.Grow(kit.Note(rules.Capital(game.RelationshipName(r))).Lines(1)), held).Gap(6)
}

func destinyChip(player *timber.Player) view.Node {
	return kit.Chip(fmt.Sprintf("%d Destiny", player.Destiny), destinyInk)
}

// inspirationsChip lists a player's Inspirations, highest first. It is nil if they have none.
func inspirationsChip(player *timber.Player) view.Node {
	values := slices.Sorted(slices.Values(player.Inspirations))
	slices.Reverse(values)
	label := "Inspirations "
	if len(values) == 1 {
		label = "Inspiration "
	}
	return view.If(len(values) > 0, kit.Chip(label+dice.Format(values), look.Caution).MaxWidth(185))
}
