package finder

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/lists"
	"towerlands/rules/towerlands"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
)

// Character returns the entry for a character.
func Character(who *model.Character, run func()) Entry {
	sort := "Character"
	if who.Retired {
		sort = "Retired"
	}
	return Entry{Icon: "meeple", Ink: look.Ink, Title: who.Title(), Detail: facts(sort, who.Player, who.Concept), Text: who.Notes, Run: run}
}

// Card returns the entry for one of a campaign's cards.
func Card(c *model.Campaign, card *model.Card, run func()) Entry {
	text := []string{card.Description, card.GMNotes}
	for _, value := range card.Fields {
		text = append(text, value.Value)
	}
	for _, resource := range card.Resources {
		text = append(text, resource.Name)
	}
	deck, where := c.DeckOf(card), "Card"
	if card.Archived {
		where = "Archived"
	} else if deck.ID != model.Setting {
		where = deck.Title()
	}
	return Entry{
		Icon: deck.IconOf(card), Ink: kit.KindColour(card.Kind),
		Title: card.Title(), Detail: facts(where, string(card.Kind), card.Status, strings.Join(card.Tags, ", ")),
		Text: strings.Join(text, " "), Run: run, card: card, retold: card.Archived,
	}
}

func facts(each ...string) string {
	return strings.Join(slices.DeleteFunc(each, func(fact string) bool { return fact == "" }), " · ")
}

func sheetOf(d *desk.Desk, who *model.Character) func() {
	return func() { d.Go(desk.Place{Section: desk.Characters, Character: who.ID}) }
}

func characters(d *desk.Desk) []Entry {
	return lists.Map(d.Campaign().Characters, func(who *model.Character) Entry { return Character(who, sheetOf(d, who)) })
}

func cards(d *desk.Desk) []Entry {
	return lists.Map(d.Campaign().Cards, func(card *model.Card) Entry {
		return Card(d.Campaign(), card, func() { d.Go(desk.Place{Section: desk.Cards, Card: card.ID}) })
	})
}

func decks(d *desk.Desk) []Entry {
	var entries []Entry
	for _, deck := range d.Campaign().Decks {
		entries = append(entries, Entry{Icon: deck.WithDefaults().Icon, Ink: look.Muted, Title: deck.Title(), Detail: "Deck",
			Run: func() { d.Go(desk.Place{Section: desk.Cards, Deck: deck.ID}) }})
	}
	return entries
}

// boons returns every boon and burden; each leads to its sheet.
func boons(d *desk.Desk) []Entry {
	var entries []Entry
	for _, who := range d.Campaign().Characters {
		if who.Towerlands == nil {
			continue
		}
		add := func(icon, text, sort, source string, domain towerlands.Domain) {
			detail := facts(domain.String()+" "+sort, who.Title(), source)
			entries = append(entries, Entry{Icon: icon, Ink: kit.DomainColour(domain), Title: text, Detail: detail, Run: sheetOf(d, who)})
		}
		for _, boon := range who.Towerlands.Boons {
			add("sparkles", boon.Text, "boon", d.Index().CardName(boon.Card), boon.Domain)
		}
		for _, burden := range who.Towerlands.Burdens {
			add("bleeding-wound", burden.Text, "burden", "", burden.Domain)
		}
	}
	return entries
}

// belongings returns the named things on the other games' sheets, such as talents and abilities; each leads to its sheet.
func belongings(d *desk.Desk) []Entry {
	var entries []Entry
	for _, who := range d.Campaign().Characters {
		for _, sheet := range reflect.ValueOf(who).Elem().Fields() {
			if who.Towerlands != nil || sheet.Kind() != reflect.Pointer || sheet.IsNil() {
				continue
			}
			for field, list := range sheet.Elem().Fields() {
				for _, words := range itemWords(list) {
					entries = append(entries, Entry{Icon: d.Games[who.Game()].Icon, Ink: look.Muted,
						Title: words[0], Detail: facts(field.Name, who.Title()), Text: strings.Join(words[1:], " "), Run: sheetOf(d, who)})
				}
			}
		}
	}
	return entries
}

// itemWords returns the Name and the Text of each item of a stored list that has either.
func itemWords(list reflect.Value) [][]string {
	if list.Kind() != reflect.Slice || list.Type().Elem().Kind() != reflect.Struct {
		return nil
	}
	var items [][]string
	for _, item := range list.Seq2() {
		var words []string
		for _, name := range []string{"Name", "Text"} {
			if field := item.FieldByName(name); field.Kind() == reflect.String && field.String() != "" {
				words = append(words, field.String())
			}
		}
		if len(words) > 0 {
			items = append(items, words)
		}
	}
	return items
}

func problems(d *desk.Desk) []Entry {
	var entries []Entry
	for _, problem := range slices.Backward(d.Campaign().Plot.Problems) {
		state := "Open "
		if problem.Settled {
			state = "Settled "
		}
		entries = append(entries, Entry{
			Icon: "warning", Ink: look.Muted, Title: problem.Text, Detail: state + problem.Kind.String(), Text: problem.Parties(d.Campaign()), retold: true,
			Run: func() { d.Go(desk.Place{Section: desk.Table, Problem: problem.ID}) },
		})
	}
	return entries
}

// journal returns the nights and their entries, newest first.
func journal(d *desk.Desk) []Entry {
	var entries []Entry
	for i, night := range slices.Backward(d.Campaign().Journal) {
		open := func(entry rules.ID) func() {
			return func() { d.Go(desk.Place{Section: desk.Table, Night: night.ID, Entry: entry}) }
		}
		day, x := facts(fmt.Sprint("Night ", i+1), night.Day()), d.Index()
		notes := x.Retell(strings.Join([]string{night.SharedNotes, night.Notes, night.Prep}, "\n"), night.Mentions)
		entries = append(entries, Entry{
			Icon: "quill-ink", Ink: look.Muted, Title: x.Retell(night.Heading(i+1), night.Mentions), Detail: facts("Journal", night.Day()), Text: notes, Run: open(""),
		})
		for _, entry := range slices.Backward(night.Entries) {
			entries = append(entries, Entry{
				Icon: entry.Kind.Icon(), Ink: look.Muted, Title: x.Retell(entry.Text, entry.Mentions), Detail: day, retold: true, Run: open(entry.ID),
			})
		}
	}
	return entries
}

func commands(d *desk.Desk) []Entry {
	var entries []Entry
	for _, command := range d.Shell.Commands() {
		if !command.Disabled && command.Run != nil {
			entries = append(entries, Entry{Icon: "right", Ink: look.Muted, Title: command.Title, Detail: facts("Command", command.Submenu), Run: command.Run})
		}
	}
	return entries
}
