package timber

import (
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"towerlands/rules"
	"towerlands/rules/lists"
	"towerlands/rules/timber"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

const abilityHeight = 30

func (s *sheet) columns(its *timber.Sheet) view.Node {
	columns := view.Each(lists.Upto(timber.Columns), func(column int) view.Node { return s.column(its, column) })
	grid := view.Grid(timber.Columns, columns...).Gap(kit.Gap)
	if s.Ample() && !s.open(its) {
		grid.Grow(1)
	}
	return grid
}

func (s *sheet) column(its *timber.Sheet, column int) view.Node {
	category, kept := its.ColumnCategory(column), its.Column(column)
	style := categoryLooks[category]
	title := view.Row(view.Icon(style.icon, 22, style.ink), kit.Heading(category.String()).Size(s.Reading(look.Heading)).Colour(style.ink),
		view.Grow(kit.Note(style.fate).Size(s.Reading(11)).Lines(2).Right())).Gap(6)
	// In an ample window five lines share out the height, so that equal values stand level.
	lines, spread := view.Col(), s.Ample() && !s.open(its)
	if spread {
		lines.Grow(1)
	}
	for i := range max(len(kept), timber.MaxValue) {
		if i < len(kept) {
			lines.Add(s.ability(its, column, kept, i).Gap(s.Spacing(4)).MinHeight(abilityHeight).Grow(1))
		} else if spread {
			lines.Add(view.Spacer().MinHeight(abilityHeight))
		}
	}
	for _, a := range its.Abilities {
		if a.CrossedOut && !its.InPlay && its.ColumnOf(a) == column {
			lines.Add(s.crossedOut(a))
		}
	}
	hasPieces := its.Kind == timber.StoneCharacter || its.InPlay ||
		!slices.ContainsFunc(timber.Pieces(), func(p timber.Piece) bool { return !its.Has(p) })
	add := kit.Link("Add an ability", func() {
		s.edit("Add ability", "", func(its *timber.Sheet) error { return its.AddAbility(column, newID()) })
	}).Icon("plus").Named(fmt.Sprintf("Add an ability to column %d", column+1))
	return kit.Panel(title, kit.Rule(), lines,
		view.If(len(kept) == 0 && !hasPieces, kit.Note("Abilities arrive here as you pick click-n-locks.")),
		view.If(len(kept) > timber.MaxValue, kit.Banner(look.Caution, "At most five can stay.")),
		view.If(s.open(its) && hasPieces && len(its.Kept()) < timber.Abilities && len(kept) < timber.MaxValue, view.Row(add)),
	).Gap(4).Pad(10, 8).Stripe(style.ink).MinHeight(150)
}

func (s *sheet) ability(its *timber.Sheet, column int, kept []timber.Ability, i int) *view.Box {
	a := kept[i]
	value := badge(a.Value, s.Reading(24), categoryLooks[its.ColumnCategory(column)].ink)
	place := fmt.Sprintf("%s %d", its.ColumnCategory(column), i+1)
	if its.Kind == timber.StoneCharacter {
		place = fmt.Sprintf("Column %d, ability %d", column+1, i+1)
	}
	name := view.Field(place, a.Name, func(text string) {
		s.edit("Reword ability", string(a.ID), func(its *timber.Sheet) error {
			if named := its.Ability(a.ID); named != nil {
				named.Name = text
			}
			return nil
		})
	}).Placeholder("Name this ability")
	switch {
	case s.open(its):
		name.Plain().Focus(s.cursor.token(column, i)).OnKey(func(key fyne.KeyName) bool { return s.abilityKey(its, column, i, key) })
		return view.Row(value, view.Grow(name), s.arrows(its, kept, a, (*timber.Sheet).Swap), s.dropButton(its, a))
	case a.Rewriting:
		rewritten := slices.DeleteFunc(slices.Clone(kept), func(a timber.Ability) bool { return !a.Rewriting })
		return view.Row(value, view.Grow(name.Focus(string(a.ID))),
			view.If(len(rewritten) > 1, s.arrows(its, rewritten, a, (*timber.Sheet).SwapRewritten)))
	}
	rewrite := kit.Link("Rewrite", func() {
		s.edit("Rewrite ability", "", func(its *timber.Sheet) error { return its.Rewrite(a.ID) })
	}).Named("Rewrite " + a.Title())
	return view.Row(value, view.Col(view.Text(a.Title()).Size(s.Reading(look.Body))).Pad(5, 3).Grow(1),
		view.If(s.spent(a.ID), kit.Chip("spent", look.Muted)), view.If(its.RewritesLeft() > 0, rewrite))
}

func (s *sheet) spent(ability rules.ID) bool {
	scene := s.Campaign().Timber.Scene
	return scene != nil && scene.Role(s.id) != nil && slices.Contains(scene.Role(s.id).Spent, ability)
}

// cursor is a line of a column. Its count of moves makes a new focus token of each.
type cursor struct{ column, line, moves int }

func (c *cursor) move(column, line int) { *c = cursor{column, line, c.moves + 1} }

func (c *cursor) token(column, line int) string {
	if c.moves == 0 || c.column != column || c.line != line {
		return ""
	}
	return strconv.Itoa(c.moves)
}

// abilityKey lets Up and Down renumber the ability whose name has the focus, and Enter go to the next name.
func (s *sheet) abilityKey(its *timber.Sheet, column, line int, key fyne.KeyName) bool {
	kept := its.Column(column)
	switch key {
	case fyne.KeyUp, fyne.KeyDown:
		to := line + 1
		if key == fyne.KeyUp {
			to = line - 1
		}
		if to >= 0 && to < len(kept) {
			s.renumber(kept[line].ID, kept[to].ID, (*timber.Sheet).Swap)
			s.cursor.move(column, to)
		}
	case fyne.KeyReturn:
		if line+1 < len(kept) {
			s.cursor.move(column, line+1)
		} else {
			s.cursor.move(column+1, 0)
		}
	default:
		return false
	}
	return true
}

type swapper func(*timber.Sheet, rules.ID, rules.ID) error

func (s *sheet) renumber(a, b rules.ID, swap swapper) {
	s.edit("Renumber abilities", "", func(its *timber.Sheet) error {
		if s.open(its) {
			its.Renumber() // a typed file may have gaps or repeats, which no swap could mend
		}
		return swap(its, a, b)
	})
}

// arrows swap an ability's value with its neighbour's among some of a column.
func (s *sheet) arrows(its *timber.Sheet, among []timber.Ability, a timber.Ability, swap swapper) view.Node {
	i := slices.IndexFunc(among, func(other timber.Ability) bool { return other.ID == a.ID })
	arrow := func(icon, verb string, to int) view.Node {
		button := kit.IconButton(icon, verb+" "+a.Title(), func() { s.renumber(a.ID, among[to].ID, swap) }).
			Hint(verb + " its value").Disabled(to < 0 || to >= len(among))
		if s.open(its) {
			button.Skipped() // see abilityKey
		}
		return button
	}
	return view.Row(arrow("up", "Lower", i-1), arrow("down", "Raise", i+1))
}

// dropButton crosses out what a click-n-lock offered, and removes anything else.
func (s *sheet) dropButton(its *timber.Sheet, a timber.Ability) view.Node {
	if a.From == timber.NoPiece || its.InPlay {
		return kit.IconButton("close", "Remove "+a.Title(), func() {
			s.edit("Remove ability", "", func(its *timber.Sheet) error { its.RemoveAbility(a.ID); return nil })
		})
	}
	return kit.IconButton("close", "Cross out "+a.Title(), func() {
		s.edit("Cross out ability", "", func(its *timber.Sheet) error { return its.CrossOut(a.ID, true) })
	})
}

func (s *sheet) crossedOut(a timber.Ability) view.Node {
	struck := view.Stack(kit.Note(a.Title()).Size(look.Body).Lines(1),
		view.Col(view.Spacer(), view.Col().Height(1).Fill(look.Muted), view.Spacer()))
	return view.Row(struck, view.Spacer(), kit.IconButton("undo", "Take back "+a.Title(), func() {
		s.edit("Take back ability", "", func(its *timber.Sheet) error { return its.CrossOut(a.ID, false) })
	})).Inset(34, 0, 0, 0).MinHeight(abilityHeight - 4)
}

func (s *sheet) rewriteBanner(its *timber.Sheet) view.Node {
	text := fmt.Sprintf("The resolved relationship lets you rewrite %s: %d left to choose. "+
		"Those rewritten in one category can swap values.",
		rules.Count(its.Rewrites, "ability", "abilities"), its.RewritesLeft())
	return kit.Banner(look.Good, text, kit.Primary("Done rewriting", func() {
		s.edit("Finish rewriting", "", func(its *timber.Sheet) error { its.FinishRewrites(); return nil })
	}).Small())
}
