package glog

import (
	"cmp"
	"slices"

	"towerlands/model"
	"towerlands/rules/glog"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

func (s *sheetScreen) schoolPanel(sheet *glog.Sheet) *view.Box {
	card := s.Index().Card(sheet.School)
	school := card.GlogFigures().School
	ways := view.Wrap(kit.Primary("Choose a school", s.pickSchool)).Gap(6)
	if card == nil && !s.deckHasSchool() {
		ways = view.Wrap(kit.Primary("Pick a ready-made one", s.borrowSample).Hint("Adds the sample’s schools and spells to the deck"),
			kit.Button("Name my own", s.pickSchool).Named("Choose a school")).Gap(6)
	}
	head := view.Col(panelTitle(model.School.Icon(), "School", schoolInk),
		kit.Note("A school gives its casters their cantrips, their Mishaps and their three Dooms."), ways).Gap(8)
	if card != nil {
		head = view.Col(
			panelTitle(card.IconName(), card.Title(), schoolInk,
				kit.IconButton("edit", "Edit the school", func() { editInDialog(s.Desk, card.ID) }),
				kit.IconButton("down", "Change school", s.pickSchool)),
			view.If(s.Ample() && card.Description != "", view.Text(kit.Prose(card.Description)).Italic().Size(s.Reading(12.5)).Lines(4)),
			view.If(len(school.Cantrips) > 0, kit.Section("Cantrips · no dice")),
		).Add(view.Each(school.Cantrips, func(cantrip glog.Cantrip) view.Node {
			return view.Row(view.Icon("sparkles", 16, schoolInk), view.Grow(view.Text(cantrip.Text).Size(s.Reading(12.5)))).Gap(8).Pad(3, 0)
		})...).Gap(s.Spacing(4))
	}
	return kit.Panel(head,
		kit.Section("The Doom track · three alike"), s.doomTrack(sheet, school),
		kit.Section("Mishaps · a pair"), mishapTable(school, s.Reading(12.5)),
	).Gap(s.Spacing(5)).Stripe(schoolInk)
}

func (s *sheetScreen) doomTrack(sheet *glog.Sheet, school glog.School) view.Node {
	line := func(name, text string, ink look.Colour, ticked bool, toggle func(*glog.Sheet)) view.Node {
		words := view.Rich(view.Text(name+". ").Bold().Colour(ink), view.Text(cmp.Or(text, "Not written yet."))).Size(s.Reading(12.5))
		return view.Row(kit.TickBox(ticked), view.Grow(words)).Start().Gap(8).Pad(2, 3).Radius(5).
			OnPress(name, func() { s.set("Change the Doom track", "", toggle) })
	}
	track := view.Col()
	for number := 1; number <= glog.FinalDoom; number++ {
		track.Add(line(glog.DoomName(number), school.Doom(number), doomInk, number <= sheet.DoomsSuffered(), func(sheet *glog.Sheet) {
			if sheet.DoomsSuffered() == number {
				sheet.Dooms = number - 1
			} else {
				sheet.Dooms = number
			}
		}))
	}
	return track.Add(line("The way out", school.WayOut, look.Good, sheet.Escaped,
		func(sheet *glog.Sheet) { sheet.Escaped = !sheet.Escaped }))
}

func (s *sheetScreen) deckHasSchool() bool {
	return slices.ContainsFunc(s.Campaign().Cards, func(card *model.Card) bool { return card.Kind == model.School })
}

// borrowSample spares a newcomer from writing a school before the first spell.
func (s *sheetScreen) borrowSample() {
	done := s.Edit("Add ready-made schools and spells", func(draft *model.Draft) error {
		sample, err := desk.Sample(model.Glog)
		if err != nil {
			return err
		}
		// They keep their ids, so that two players who borrow one card bring the GM one card.
		for _, card := range sample.Cards {
			held := func(own *model.Card) bool { return own.ID == card.ID || model.SameName(own.Name, card.Name) }
			if card.Glog != nil && !slices.ContainsFunc(draft.Cards, held) {
				draft.AddToItsDeck(card)
			}
		}
		return nil
	})
	if done {
		s.pickSchool()
	}
}

func (s *sheetScreen) pickSchool() {
	isSchool := func(card *model.Card) bool { return card.Kind == model.School }
	s.pickCard("Choose a school", "Join ", model.School, isSchool, func(who glog.Caster, card *model.Card) error {
		who.Sheet.School = card.ID
		// Chaos that came with the last school leaves with it.
		if chaotic := card.GlogFigures().School.ChaosPerSpell > 0; chaotic || who.School.ChaosPerSpell > 0 {
			who.Sheet.SetChaosCaster(chaotic)
		}
		return nil
	})
}
