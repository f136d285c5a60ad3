package timber

import (
	"fmt"
	"slices"
	"strings"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/timber"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

const mostFate = 99

func (s *sheet) relationships(its *timber.Sheet, problems []rules.Problem) view.Node {
	game := s.Index().Timber()
	targets := game.TargetsToShare(s.id)
	tiles := view.Tiles(330).MostColumns(max(len(its.Relationships), 2)).Gap(kit.Gap)
	for i, r := range its.Relationships {
		if s.open(its) {
			tiles.Add(s.relationshipForm(its, r, i+1, game.SharedWith(r, targets)))
		} else {
			tiles.Add(s.relationshipPanel(game, r, game.SharedWith(r, targets)))
		}
	}
	_, allowed := its.Points()
	points := view.Row(kit.Note("Starting points"), kit.Stepper("starting points", allowed, 0, mostFate, func(n int) {
		s.edit("Change starting points", "", func(its *timber.Sheet) error { return its.SetPoints(n) })
	})).Gap(6)
	add := kit.Link("Add a relationship", func() {
		s.edit("Add relationship", "", func(its *timber.Sheet) error { its.AddRelationship(newID()); return nil })
	}).Icon("plus")
	if !its.InPlay {
		add.Hint("More than two, or more than five points, is a higher-powered start")
	}
	raised := !its.InPlay && its.ExtraPoints+its.ExtraRelationships > 0
	unshared := slices.ContainsFunc(problems, func(p rules.Problem) bool { return p.Rule == timber.RuleSharedTarget })
	return view.Col(
		kit.Section("Relationships", view.If(raised, kit.Chip("higher-powered start", look.Caution)),
			view.If(!its.InPlay, points), view.If(s.open(its), add)),
		view.If(unshared, s.shareOffers(its, targets)), tiles,
		view.If(!its.InPlay && len(targets) == 0,
			kit.Note("This is the first hero, so any targets will do. The next hero must share one of them.")),
	).Gap(6)
}

// shareOffers gives another hero's target to the first relationship that has none, or else to the last.
func (s *sheet) shareOffers(its *timber.Sheet, targets []timber.Shared) view.Node {
	const most = 6
	if len(its.Relationships) == 0 {
		return nil
	}
	world := s.Index().Timber().World
	i := slices.IndexFunc(its.Relationships, func(r timber.Relationship) bool { return world.Target(r) == "" })
	if i < 0 {
		i = len(its.Relationships) - 1
	}
	offers := view.Wrap(kit.Note("Share a target with another hero:")).Gap(5)
	for _, shared := range targets[:min(most, len(targets))] {
		offers.Add(kit.Button(shared.Target, func() {
			s.editRelationship(its.Relationships[i].ID, "", func(r *timber.Relationship) { aim(r, shared.Link, shared.Target) })
		}).Small().Named("Share " + shared.Target).Hint("A target of " + rules.List(shared.Heroes, "and")))
	}
	return offers
}

func aim(r *timber.Relationship, at timber.Relationship, name string) {
	r.Target, r.Character, r.Card = name, at.Character, at.Card
}

func (s *sheet) editRelationship(id rules.ID, key string, change func(*timber.Relationship)) {
	if key != "" {
		key += string(id)
	}
	s.edit("Edit relationship", key, func(its *timber.Sheet) error {
		if r := its.Relationship(id); r != nil {
			change(r)
		}
		return nil
	})
}

func (s *sheet) relationshipForm(its *timber.Sheet, r timber.Relationship, n int, sharers []string) view.Node {
	target := s.targetField(fmt.Sprintf("Target %d", n), r, func(link timber.Relationship) {
		s.editRelationship(r.ID, "target", func(r *timber.Relationship) { aim(r, link, link.Target) })
	})
	disposition := view.Field(fmt.Sprintf("Disposition %d", n), r.Disposition, func(text string) {
		s.editRelationship(r.ID, "disposition", func(r *timber.Relationship) { r.Disposition = text })
	}).Placeholder("Disposition: what do they want, or owe?").OnKey(s.leadToReady)
	value := kit.Pips{Score: r.Value, Most: timber.MaxValue, Ink: look.Accent, Side: 16, Name: fmt.Sprintf("Value %d:", n),
		Set: func(value int) {
			s.edit("Rate relationship", "", func(its *timber.Sheet) error { return its.Rate(r.ID, value) })
		}}
	remove := kit.IconButton("trash", fmt.Sprintf("Remove relationship %d", n), func() {
		s.edit("Remove relationship", "", func(its *timber.Sheet) error { its.RemoveRelationship(r.ID); return nil })
	})
	removable := its.InPlay || its.Kind != timber.Hero || len(its.Relationships) > 2
	return kit.Panel(target, disposition, view.Row(kit.Caption("Value"), value.View(), view.Grow(sharedNote(sharers).Right()),
		view.If(removable, remove)).Gap(6)).Gap(5).Pad(10, 8)
}

func sharedNote(sharers []string) *view.Label {
	if len(sharers) == 0 {
		return kit.Note("")
	}
	return kit.Note("Shared with " + rules.List(sharers, "and")).Colour(look.Good).Lines(1)
}

// targetField takes any words, and links them to a character or a card of that name.
func (s *sheet) targetField(name string, r timber.Relationship, set func(timber.Relationship)) view.Node {
	field := view.Field(name, s.Index().Timber().Target(r), func(text string) { set(s.linked(text)) }).
		Placeholder("Target: a person, a place, a thing")
	choose := kit.IconButton("down", "Choose "+strings.ToLower(name), func() {
		var items []desk.Item
		for _, shared := range s.Index().Timber().TargetsToShare(s.id) {
			link := timber.Relationship{}
			aim(&link, shared.Link, shared.Target)
			items = append(items, desk.Item{Label: shared.Target + " (shared)", Icon: "shaking-hands", Run: func() { set(link) }})
		}
		for _, who := range s.Campaign().Active(model.Timber) {
			if who.ID != s.id {
				items = append(items, desk.Item{Label: who.Title(), Icon: "meeple", Run: func() {
					set(timber.Relationship{Target: who.Title(), Character: who.ID})
				}})
			}
		}
		s.Dialogs.Menu(append(items, desk.Item{Label: "A card from the deck…", Icon: "card-draw", Run: func() {
			s.Dialogs.PickCard("Choose a target", desk.CardFinder{
				Offer: func(card *model.Card) bool { return card.Timber == nil },
				Found: func(card *model.Card) { set(timber.Relationship{Target: card.Title(), Card: card.ID}) },
			})
		}})...)
	})
	return view.Row(view.Grow(field), choose).Gap(2)
}

func (s *sheet) linked(text string) timber.Relationship {
	link, c := timber.Relationship{Target: text}, s.Campaign()
	if strings.TrimSpace(text) == "" {
		return link
	}
	if i := slices.IndexFunc(c.Characters, func(who *model.Character) bool { return model.SameName(who.Name, text) }); i >= 0 {
		link.Character = c.Characters[i].ID
	} else if i := slices.IndexFunc(c.Cards, func(card *model.Card) bool { return model.SameName(card.Name, text) }); i >= 0 {
		link.Card = c.Cards[i].ID
	}
	return link
}

func (s *sheet) relationshipPanel(game timber.Game, r timber.Relationship, sharers []string) view.Node {
	name, staked := game.RelationshipName(r), game.Staked(s.id, r.ID)
	icon := view.Icon("hearts", 30, look.Accent)
	about := ""
	if card := s.Index().Card(r.Card); card != nil {
		icon, about = kit.CardIcon(card, 30), kit.Prose(card.Description)
	} else if who := s.Campaign().Character(r.Character); who != nil {
		icon, about = s.Pictures.Portrait(who, 30), who.Concept
	}
	fate := kit.Stepper("Fate on "+name, r.Fate, 0, mostFate, func(n int) {
		s.editRelationship(r.ID, "fate", func(r *timber.Relationship) { r.Fate = n })
	})
	resolve := kit.Button("Resolve", func() { s.openResolver(r.ID) }).Small().Named("Resolve " + name).
		Hint("When the story has fulfilled this relationship")
	panel := kit.Panel(
		view.Row(icon, view.Col(kit.Heading(rules.Capital(name)).Size(s.Reading(look.Heading)),
			view.Text(r.Disposition).Italic().Size(s.Reading(look.Body))).Grow(1), resolve).Start().Gap(10),
		view.If(s.Ample() && about != "", view.Col(view.Text(about).Colour(look.Muted).Lines(4)).Inset(40, 4, 0, 10)),
		view.Spacer(),
		view.Row(kit.Caption("Value"), kit.Pips{Score: r.Value, Most: timber.MaxValue, Ink: look.Accent, Side: 16}.View(), view.Spacer(),
			view.If(r.Overdrawn(), kit.SolidChip("overdrawn", look.Bad)), kit.Caption("Fate"), fate).Gap(6),
		view.Row(view.Grow(sharedNote(sharers)), view.If(staked > 0, kit.Note(fmt.Sprintf("and %d staked", staked)))).MinHeight(17),
	).Gap(5)
	if r.Overdrawn() {
		panel.Border(look.Bad, 1)
	}
	return panel
}

// openResolver asks which of the four ways a relationship goes, and what that way needs.
func (s *sheet) openResolver(id rules.ID) {
	old := *s.Campaign().Character(s.id).Timber.Relationship(id)
	target := s.Index().Timber().RelationshipName(old)
	way, fresh := timber.UpTheAnte, timber.Relationship{ID: newID()}
	s.Dialogs.Form("Resolve: "+target, "Resolve it", func() view.Node {
		ways := view.Grid(2, view.Each(timber.Ways(), func(w timber.Way) view.Node {
			title, edge, mark := rules.Capital(w.String()), look.Edge, "pip-empty"
			if w == way {
				edge, mark = look.Accent, "pip"
			}
			return kit.Panel(view.Row(view.Icon(mark, 14, edge), view.Text(title).Bold()).Gap(6), kit.Note(outcome(w, old.Value))).
				Gap(2).Pad(10, 7).Border(edge, 1).OnPress(title, func() { way = w })
		})...).Gap(6)
		disposition := view.Field("New disposition", fresh.Disposition, func(text string) { fresh.Disposition = text }).
			Placeholder("What do they want, or owe, now?")
		return view.Col(
			view.Text("The story has fulfilled “"+old.Disposition+"”. What now?"), ways,
			view.If(way.NeedsTarget(), kit.Labelled("New target", s.targetField("New target", fresh, func(link timber.Relationship) {
				aim(&fresh, link, link.Target)
			}))),
			view.If(way.NeedsDisposition(), kit.Labelled("New disposition", disposition)),
			kit.Note("Afterwards you may rewrite "+rules.Count(old.Value, "ability", "abilities")+"."),
		).Gap(10)
	}, func() bool {
		return s.EditWithDraft(s.id, "Resolve relationship", func(d *model.Draft, who *model.Character) error {
			d.Record(model.ChoiceEntry, fmt.Sprintf("%s resolved “%s: %s”, and chose to %s.", who.Title(), target, old.Disposition, way))
			return who.Timber.Resolve(id, way, fresh)
		})
	})
}

func outcome(way timber.Way, value int) string {
	raised := fmt.Sprintf("The value rises to %d.", value+1)
	if value >= timber.MaxValue {
		raised = fmt.Sprintf("The value stays at %d.", timber.MaxValue)
	}
	return [...]string{
		timber.UpTheAnte:  "Same target, new disposition. " + raised,
		timber.Redouble:   "Same disposition, new target. " + raised,
		timber.MoveOn:     fmt.Sprintf("A wholly new one takes its place, at %d.", value),
		timber.Complicate: "It stays as it is, and a new one joins it at 1.",
	}[way]
}
