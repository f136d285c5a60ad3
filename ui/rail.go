package ui

import (
	"towerlands/ui/internal/parts/invite"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

const railWidth = 84

func (s *shell) rail() view.Node {
	rail := view.Col().Width(railWidth).Inset(0, 12, 0, 8).Fill(look.Rail)
	for i := range sections {
		// Someone who only makes decks has no use for a game's screens. The View menu still leads to them.
		section := desk.Section(i)
		rail.Add(view.If(!s.Campaign().StillCardsOnly() || section == desk.Cards || section == desk.Print || section == s.section, s.railStop(section)))
	}
	return rail.Add(view.Spacer(), view.If(!s.Campaign().StillCardsOnly() || invite.Table(s.Desk) != nil, invite.RailStop(s.Desk)), view.Col(s.session.Status()).Pad(4, 0))
}

func (s *shell) railStop(section desk.Section) view.Node {
	name := s.sectionName(section)
	label, ground := view.Text(name).Size(look.Small).Colour(look.OnRail).Lines(1), look.Rail
	if section == s.section {
		label.Bold()
		ground = look.RailActive
	}
	return view.Col(view.Icon(sections[section].icon, 26, look.OnRail), label).Middle().Gap(3).Pad(2, 9).Fill(ground).
		OnPress("Go to "+name, func() { s.Go(desk.Place{Section: section}) })
}

func (s *shell) sectionName(section desk.Section) string {
	if section == desk.Tray && s.Document() != nil {
		return s.Games[s.Campaign().Game].TrayName
	}
	return sections[section].name
}
