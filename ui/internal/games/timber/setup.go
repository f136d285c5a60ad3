package timber

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"towerlands/ui/internal/games/timber/ask"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/lists"
	"towerlands/rules/timber"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

// setup is the next scene while it is being set.
type setup struct {
	title string
	// chosen holds the characters that players have picked; an empty id sits the scene out.
	chosen map[rules.ID]rules.CharacterID
}

// players returns the table's players. A table that has none yet is offered those named on the sheets.
func players(c *model.Campaign) []timber.Player {
	if len(c.Timber.Players) > 0 {
		return c.Timber.Players
	}
	var named []timber.Player
	add := func(name string) {
		named = append(named, timber.Player{ID: rules.ID(fmt.Sprint("player", len(named)+1)), Name: name})
	}
	cast := c.Active(model.Timber)
	for _, who := range cast {
		if name := strings.TrimSpace(who.Player); name != "" && playerNamed(named, name) == nil {
			add(name)
		}
	}
	for len(named) < min(2, len(cast)) {
		add(fmt.Sprint("Player ", len(named)+1))
	}
	return named
}

// seat is an edit to the table that first makes the offered players real.
func (t *tray) seat(label, key string, change func(timber.Game) error) bool {
	return t.Type(label, key, func(d *model.Draft) error {
		d.Timber.Players = players(&d.Campaign)
		return d.PlayTimber(change)
	})
}

// casting gives each player their pick, or else their own character, or else one that nobody has.
func (t *tray) casting(seated []timber.Player, cast []*model.Character) map[rules.ID]rules.CharacterID {
	casting := map[rules.ID]rules.CharacterID{}
	free := slices.Clone(cast) // a card, which has no sheet yet, plays only if it is picked
	for _, suits := range []func(timber.Player, *model.Character) bool{
		func(p timber.Player, who *model.Character) bool { return t.chosen[p.ID] == who.ID },
		func(p timber.Player, who *model.Character) bool {
			return who.Timber != nil && model.SameName(p.Name, who.Player)
		},
		func(_ timber.Player, who *model.Character) bool { return who.Timber != nil },
	} {
		for _, player := range seated {
			if pick, picked := t.chosen[player.ID]; casting[player.ID] != "" || (picked && pick == "") {
				continue
			}
			if i := slices.IndexFunc(free, func(who *model.Character) bool { return suits(player, who) }); i >= 0 {
				casting[player.ID] = free[i].ID
				free = slices.Delete(free, i, i+1)
			}
		}
	}
	return casting
}

func (t *tray) choose(player rules.ID, who rules.CharacterID) {
	if t.chosen == nil {
		t.chosen = map[rules.ID]rules.CharacterID{}
	}
	for other, theirs := range t.chosen {
		if who != "" && theirs == who {
			delete(t.chosen, other)
		}
	}
	t.chosen[player] = who
}

func (t *tray) setupView(game timber.Game) view.Node {
	cast := t.Campaign().Active(model.Timber)
	makers := []view.Node{
		kit.Button("Make a hero", func() { t.makeCharacter(timber.Hero) }).Icon("plus"),
		kit.Button("Make a stone character", func() { t.makeCharacter(timber.StoneCharacter) }).Icon("plus"),
	}
	if len(cast) == 0 {
		return kit.Page(kit.Header("Scene"), kit.Empty("oak", "Nobody is here yet",
			"Each player brings one character to a scene: a hero, or a stone character such as a crowd or a place.", makers...))
	}
	seated := players(t.Campaign())
	cast = append(cast, ask.Waiting(t.Campaign())...)
	casting := t.casting(seated, cast)
	table := kit.Panel(kit.Section("Players, in the order that they sit", t.addPlayerButtons(seated, cast)...))
	for i, player := range seated {
		table.Add(t.playerRow(game, player, i+1, cast, casting[player.ID]))
	}
	begin := func() { t.begin(seated, casting) }
	title := view.Field("Scene title", t.title, func(text string) { t.title = text }).
		Placeholder("Where are we, and what is about to happen?").Focus("title").OnSubmit(begin)
	return kit.Page(kit.Header(fmt.Sprintf("Scene %d", game.Scenes+1), makers...), view.Scroll(view.Col(
		kit.Decision("Set the scene", view.Row(view.Grow(title), kit.Primary("Begin the scene", begin).Detail("(Enter)")).Gap(8)),
		table,
		view.If(len(casting) < 2, kit.Banner(look.Caution,
			"A scene needs someone to push back: seat a second player with a character of their own.")),
		t.unfinished(cast, casting), howItGoes(),
	).Gap(kit.Gap)))
}

// unfinished warns of the first character in the coming scene who has no ability to use.
func (t *tray) unfinished(cast []*model.Character, casting map[rules.ID]rules.CharacterID) view.Node {
	playing := slices.Collect(maps.Values(casting))
	for _, who := range cast {
		if slices.Contains(playing, who.ID) && who.Timber != nil && len(who.Timber.Kept()) == 0 {
			open := kit.Link("Open the sheet", func() { t.Go(desk.Place{Section: desk.Characters, Character: who.ID}) })
			return kit.Banner(look.Caution, who.Title()+" has no abilities yet, and so cannot reroll a die.", open)
		}
	}
	return nil
}

func howItGoes() view.Node {
	step := func(icon, title, text string) view.Node {
		return kit.Panel(view.Row(view.Icon(icon, 24, look.Accent), kit.Heading(title).Size(18)).Gap(8), kit.Note(text)).Gap(4)
	}
	return view.Tiles(240,
		step("crossed-swords", "Make trouble", "Put a Goal or an Event on the table. Each side of it has a die."),
		step("rolling-dices", "Push the dice", "Use abilities to reroll them. Every use brings Fate, which you can stake."),
		step("knight-banner", "Claim a side", "If your side is highest when the page ends, you tell how it comes out."),
		step("falling-star", "Lose well", "Winners gain Inspirations. Their stakes go to the losers, as Destiny."),
	).MostColumns(4).Gap(kit.Gap)
}

func (t *tray) addPlayerButtons(seated []timber.Player, cast []*model.Character) []view.Node {
	add := func(label, name string) view.Node {
		return kit.Link(label, func() {
			t.seat("Add player", "", func(g timber.Game) error {
				g.Players = append(g.Players, timber.Player{ID: newID(), Name: name})
				return nil
			})
		}).Icon("plus")
	}
	var missing view.Node
	for _, who := range slices.Backward(cast) {
		if name := strings.TrimSpace(who.Player); name != "" && playerNamed(seated, name) == nil {
			missing = add("Seat "+name, name)
		}
	}
	return []view.Node{missing, add("Add a player", fmt.Sprint("Player ", len(seated)+1))}
}

func (t *tray) playerRow(game timber.Game, player timber.Player, n int, cast []*model.Character, plays rules.CharacterID) view.Node {
	name := view.Field(fmt.Sprint("Player ", n), player.Name, func(text string) {
		t.seat("Rename player", "player/"+string(player.ID), func(g timber.Game) error { g.Player(player.ID).Name = text; return nil })
	}).Width(130)
	ids := lists.Map(cast, func(who *model.Character) rules.CharacterID { return who.ID })
	label := func(id rules.CharacterID) string {
		if id == "" {
			return "Nobody: sits this one out"
		}
		return t.castName(game, id)
	}
	character := desk.Select(t.Desk, "Character of "+player.Title(), append(ids, ""), plays, label,
		func(id rules.CharacterID) { t.choose(player.ID, id) })
	change := func(label string, play func(timber.Game) error) bool { return t.seat(label, "", play) }
	earlier := kit.IconButton("up", "Seat "+player.Title()+" earlier", func() {
		change("Change seats", func(g timber.Game) error {
			g.Players[n-2], g.Players[n-1] = g.Players[n-1], g.Players[n-2]
			return nil
		})
	}).Disabled(n == 1)
	remove := kit.IconButton("trash", "Remove "+player.Title(), func() {
		change("Remove player", func(g timber.Game) error { g.Players = slices.Delete(g.Players, n-1, n); return nil })
	})
	return view.Row(name, kit.Note("plays"), character.Width(220), t.purse(player, change), earlier, remove).Gap(8)
}

func (t *tray) begin(seated []timber.Player, casting map[rules.ID]rules.CharacterID) {
	var roles []timber.Role
	for _, player := range seated {
		if who := casting[player.ID]; who != "" {
			roles = append(roles, timber.Role{Character: who, Player: player.ID})
		}
	}
	setting := timber.Setting{Title: t.title, Roles: roles, Seed: int64(t.Roll(math.MaxInt32))}
	if t.Edit("Begin a scene", func(d *model.Draft) error {
		d.Timber.Players = players(&d.Campaign)
		for _, role := range roles {
			ask.Enter(d, role.Character)
		}
		return d.PlayTimber(func(g timber.Game) error { return g.Begin(setting) })
	}) {
		t.title = ""
	}
}

// castName names a character, or a card that would become one.
func (t *tray) castName(game timber.Game, id rules.CharacterID) string {
	if t.Campaign().Character(id) == nil {
		return game.Name(id) + " (a card)"
	}
	return game.Name(id)
}

func (t *tray) makeCharacter(kind timber.Kind) {
	who := model.NewCharacter(model.Timber)
	who.Timber.Become(kind, newID)
	t.AddCharacter(who)
}

// playerNamed returns the player of a name, whatever its letter case, or nil.
func playerNamed(players []timber.Player, name string) *timber.Player {
	return lists.Find(players, func(p timber.Player) bool { return strings.TrimSpace(name) != "" && model.SameName(p.Name, name) })
}
