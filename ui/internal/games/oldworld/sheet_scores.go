package oldworld

import (
	"fmt"
	"strconv"

	"fyne.io/fyne/v2"

	"towerlands/rules/lists"
	"towerlands/rules/oldworld"
	"towerlands/ui/internal/play"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
	"towerlands/ui/internal/toolkit/words"
)

var emblems = map[oldworld.Characteristic]struct {
	icon string
	ink  look.Colour
}{
	oldworld.WeaponSkill:    {"crossed-swords", look.RGB(0x8c2f25)},
	oldworld.BallisticSkill: {"archery-target", look.RGB(0x9a4d0f)},
	oldworld.Strength:       {"biceps", look.RGB(0x6b4f33)},
	oldworld.Toughness:      {"shield", look.RGB(0x55631c)},
	oldworld.Initiative:     {"eyeball", look.RGB(0x1f6a6a)},
	oldworld.Agility:        {"run", look.RGB(0x2b5c8f)},
	oldworld.Reason:         {"brain", look.RGB(0x574799)},
	oldworld.Fellowship:     {"conversation", look.RGB(0x983768)},
}

func (e *sheet) scores(s *oldworld.Sheet) view.Node {
	tiles := view.Each(oldworld.AllCharacteristics(), func(c oldworld.Characteristic) view.Node { return e.characteristic(s, c) })
	grid := view.Tiles(250, tiles...).Gap(8)
	if e.Ample() {
		grid.MostColumns(2).Grow(1)
	}
	return view.Col(grid,
		kit.Note("Click a skill to roll it. The pips are progress marks, earned by failing in downtime. "+
			"Tab to a score and type digits to fill them in one after another; 0 is 10.")).Gap(6)
}

// scoreOrder names the scores as the sheet reads.
var scoreOrder = func() (names []string) {
	for _, c := range oldworld.AllCharacteristics() {
		names = append(append(names, c.String()), lists.Map(c.Skills(), oldworld.Skill.String)...)
	}
	return names
}()

// score is a stepper that also takes a digit, 0 standing for 10, and then passes the
// keyboard to the next score. Up and Down pass it without a change.
func (e *sheet) score(name string, value int, set func(int)) view.Node {
	pass := func(step int) {
		e.typing, e.steps = play.Cycle(scoreOrder, name, step), e.steps+1
	}
	stepper := kit.Stepper(name, value, oldworld.MinScore, oldworld.MaxScore, func(n int) {
		set(within(n, oldworld.MinScore, oldworld.MaxScore))
	})
	if e.typing == name {
		stepper.OnPress(name, nil).Focus(strconv.Itoa(e.steps))
	}
	return stepper.OnKey(func(key fyne.KeyName) bool {
		switch digit, err := strconv.Atoi(string(key)); {
		case err == nil:
			set((digit+9)%10 + 1)
			if name != scoreOrder[len(scoreOrder)-1] { // from there, Tab leads on to the rest of the sheet
				pass(1)
			}
		case key == fyne.KeyDown:
			pass(1)
		case key == fyne.KeyUp:
			pass(-1)
		default:
			return false
		}
		return true
	})
}

func (e *sheet) characteristic(s *oldworld.Sheet, c oldworld.Characteristic) view.Node {
	emblem := emblems[c]
	head := view.Row(view.Icon(emblem.icon, 22, emblem.ink), view.Grow(kit.Heading(c.String()).Size(19).Colour(emblem.ink).Lines(1)),
		e.score(c.String(), *s.Characteristics.At(c),
			e.number(c.String(), func(s *oldworld.Sheet) *int { return s.Characteristics.At(c) }))).Gap(6)
	return kit.Panel(head, kit.Rule()).Add(view.Each(c.Skills(), func(skill oldworld.Skill) view.Node {
		use := view.Col(kit.Note(skillUses.Of(skill)).Lines(1)).Inset(20, 0, 0, 0)
		return view.Col(e.skill(s, skill, emblem.ink), view.If(e.Ample(), use)).Gap(-2).Grow(1)
	})...).Gap(6).Inset(10, 13, 8, 11).Stripe(emblem.ink)
}

func (e *sheet) skill(s *oldworld.Sheet, skill oldworld.Skill, ink look.Colour) view.Node {
	name, value, marks := skill.String(), *s.Skills.At(skill), *s.Progress.At(skill)
	pool := s.Pool(skill)
	hint := fmt.Sprintf("%s. %s: %s to succeed.", skillUses.Of(skill), pool.Describe(), words.Percent(1-pool.Odds()[0]))
	roll := view.Row(view.Icon("d10", 13, ink), view.Text(name).Size(13).Lines(1)).Gap(5).Pad(2, 4).Radius(5).
		OnPress("Roll "+name, e.roll(oldworld.Test{Skill: skill})).Hint(hint)
	side := float32(10)
	if value > 5 {
		side = 6
	}
	progress := kit.Pips{Score: marks, Most: within(value, 1, mostPips), Ink: ink, Side: side, Name: name + " progress", Set: func(n int) {
		if n == marks { // a second click takes the last mark off
			n = max(0, n-1)
		}
		e.number(name+" progress", func(s *oldworld.Sheet) *int { return s.Progress.At(skill) })(n)
	}}
	return view.Row(roll, view.Spacer(), progress.View(), e.score(name, value, func(n int) {
		e.edit("Change "+name, name, func(s *oldworld.Sheet) {
			*s.Skills.At(skill), *s.Progress.At(skill) = n, within(*s.Progress.At(skill), 0, n)
		})
	})).Gap(2)
}
