package towerlands

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/dice"
	"towerlands/rules/towerlands"
	"towerlands/ui/internal/guide"
	"towerlands/ui/internal/parts/suggest"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

func (e editor) domain(d towerlands.Domain, found problems, compact bool) view.Node {
	s, ink := e.sheet(), kit.DomainColour(d)
	base, effective := s.Domains.Of(d), s.Effective(d)
	score := view.Text(strconv.Itoa(effective)).Bold().Size(e.Reading(22))
	if effective != base {
		score = view.Rich(score, view.Text(" of "+strconv.Itoa(base)).Colour(look.Muted))
	}
	pips := kit.Pips{Score: base, Struck: base - effective, Most: towerlands.MaxScore, Ink: ink, Side: e.Reading(15), Name: d.String(),
		Set: func(score int) {
			e.edit("Set "+d.String(), func(s *towerlands.Sheet) error { return s.Domains.Set(d, score) })
			if d == towerlands.Spiritual && e.sheet().Domains.Total() == towerlands.Points {
				*e.lead++
			}
		}}
	if compact {
		pips.Side = 11
	}
	roll := kit.IconButton("dice-twenty-faces-twenty", "Roll "+d.String(), func() { openRoller(e.Desk, e.id, d) }).Colour(ink)
	if !s.InPlay {
		roll.Skipped() // so that Tab goes from score to score
	}
	return kit.Panel(
		view.Row(view.If(!compact, kit.DomainIcon(d, 22)), view.Grow(kit.Heading(d.String()).Size(e.Reading(look.Heading)).Colour(ink).Lines(1)),
			score.Lines(1)).Gap(5).Pad(4, 0),
		view.Row(pips.View(), view.Spacer(), roll).Inset(2, 0, 0, 0),
		view.If(!s.InPlay || e.Ample(), view.Col(kit.Note(guide.DomainUse(d))).Pad(4, 0)),
		view.If(effective == 0 && len(s.BurdensIn(d)) > 0, kit.Banner(look.Bad, "At 0: loses every "+d.String()+" conflict.")),
		e.boons(d, found),
		view.Spacer(),
		view.If(s.InPlay || len(s.Burdens) > 0, e.burdens(d)),
	).Gap(e.Spacing(2)).Inset(8, 9, 8, 6).Stripe(ink)
}

// listHead is a Section that lines up with the padded lines under it.
func listHead(caption string, extras ...view.Node) view.Node {
	return view.Col(kit.Section(caption, extras...)).Inset(4, 0, 4, 2)
}

func (e editor) burdens(d towerlands.Domain) view.Node {
	burdens := e.sheet().BurdensIn(d)
	add := kit.IconButton("plus", "Add a burden in "+d.String(), func() { addBurden(e.Desk, e.id, d) })
	return view.Col(listHead("Burdens", add), view.If(len(burdens) == 0, view.Col(kit.Note("None").Size(13)).Pad(4, 3))).
		Add(view.Each(burdens, func(b towerlands.Burden) view.Node {
			return view.Row(view.Grow(view.Text(b.Text).Size(e.Reading(13)).Lines(3)), kit.Chip(strconv.Itoa(b.Strength), look.Bad)).
				Gap(4).Pad(4, 3).Radius(6).OnPress("Burden "+b.Text, func() { e.offerBurden(b) })
		})...)
}

func (e editor) offerBurden(b towerlands.Burden) {
	e.Dialogs.Menu(
		desk.Item{Label: "Be rid of it: roll, or buy it off", Icon: "bandage-roll", Run: func() { openHealing(e.Desk, e.id, b.ID) }},
		desk.Item{Label: "Change it", Icon: "edit", Run: func() { e.askBurden("Change a burden", "Save", b) }},
		desk.Item{Label: "Strike it out", Icon: "trash", Run: func() {
			e.edit("Strike out a burden", func(s *towerlands.Sheet) error {
				s.Burdens = slices.DeleteFunc(s.Burdens, func(other towerlands.Burden) bool { return other.ID == b.ID })
				return nil
			})
		}},
	)
}

// addBurden asks for a new burden.
func addBurden(d *desk.Desk, id rules.CharacterID, domain towerlands.Domain) {
	burden := towerlands.Burden{ID: model.NewID[rules.ID](), Domain: cmp.Or(domain, towerlands.Physical)}
	editor{Desk: d, id: id}.askBurden("Add a burden", "Add the burden", burden)
}

func (e editor) askBurden(title, action string, b towerlands.Burden) {
	strength := ""
	if b.Strength != 0 {
		strength = strconv.Itoa(b.Strength)
	}
	var pile suggest.Pile
	e.Dialogs.Form(title, action, func() view.Node {
		burdens := pile.About(b.Domain).Source(e.Desk).Burdens(b.Domain, "")
		return view.Col(
			view.Row(
				kit.Labelled("The burden",
					view.Field("Burden", b.Text, func(t string) { b.Text = t }).Placeholder("Such as: "+burdens[len(burdens)-1])).Grow(1),
				kit.Labelled("Strength", view.Field("Strength", strength, func(t string) { strength = t }).Placeholder("15").Width(70)),
			).Gap(8),
			kit.Labelled("Domain", kit.DomainChoices(towerlands.Domains(), b.Domain, func(d towerlands.Domain) { b.Domain = d })),
			pile.List("burdens", 4, suggest.Texts(burdens, func(text string) { b.Text = text })),
			kit.Note("It takes one die from its domain. Its strength is how many dice resist its removal."),
		).Gap(10)
	}, func() bool {
		return e.EditWithDraft(e.id, title, func(d *model.Draft, who *model.Character) error {
			b.Text = strings.TrimSpace(b.Text)
			b.Strength, _ = strconv.Atoi(strings.TrimSpace(strength)) // what is no number is 0, and refused
			return writeBurden(d, who, b)
		})
	})
}

func writeBurden(d *model.Draft, who *model.Character, b towerlands.Burden) error {
	s := who.Towerlands
	if b.Text == "" {
		return errors.New("write what the burden is, in a few words")
	}
	if b.Strength < 1 || b.Strength > dice.Limit {
		return fmt.Errorf("give it a strength from 1 to %d: usually the result of the roll that caused it", dice.Limit)
	}
	if i := slices.IndexFunc(s.Burdens, func(other towerlands.Burden) bool { return other.ID == b.ID }); i >= 0 {
		s.Burdens[i] = b
		return nil
	}
	s.Burdens = append(s.Burdens, b)
	d.Record(model.BurdenEntry, fmt.Sprintf("%s took the burden “%s” (%s, %d).", who.Title(), b.Text, b.Domain, b.Strength))
	return nil
}
