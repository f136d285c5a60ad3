package ask

import (
	"fmt"
	"slices"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/towerlands"
	"towerlands/rules/towerlands/conflict"
)

// Paper is a sheet or a card, with what must be pencilled onto it.
type Paper struct {
	Name      string
	Character rules.CharacterID
	Card      rules.CardID
	Lines     []string
}

// Pencil lists what a finished conflict, and any award after it, has changed: on each
// character's sheet, and then on the cards. A sheet that needs nothing has no lines.
func Pencil(x *model.Index) []Paper {
	state := x.Campaign().Towerlands.Conflict
	if state == nil || state.Phase != conflict.Over {
		return nil
	}
	list := pencil{Index: x}
	for _, p := range state.Participants {
		if who := x.Campaign().Character(p.Character); who != nil && who.Towerlands != nil && p.Noted {
			list.sheet(who, p.Before)
		} else if card := x.Card(p.Card); card != nil {
			for _, burden := range p.Taken {
				if slices.Contains(card.Burdens, burden) {
					list.onCard(card, fmt.Sprintf("Add the burden “%s” (%d)", burden.Text, burden.Strength))
				}
			}
		}
	}
	return append(list.sheets, list.cards...)
}

type pencil struct {
	*model.Index
	sheets, cards []Paper
}

func (l *pencil) onCard(card *model.Card, line string) {
	i := slices.IndexFunc(l.cards, func(p Paper) bool { return p.Card == card.ID })
	if i < 0 {
		l.cards = append(l.cards, Paper{Name: card.Title(), Card: card.ID, Lines: []string{line}})
	} else {
		l.cards[i].Lines = append(l.cards[i].Lines, line)
	}
}

func (l *pencil) sheet(who *model.Character, before []conflict.SheetItem) {
	sheet, paper := who.Towerlands, Paper{Name: who.Title(), Character: who.ID}
	write := func(format string, args ...any) { paper.Lines = append(paper.Lines, fmt.Sprintf(format, args...)) }
	stays, owed := map[rules.ID]bool{}, map[rules.CardID]bool{}
	isNew := func(id rules.ID) bool {
		stays[id] = true
		return !slices.ContainsFunc(before, func(item conflict.SheetItem) bool { return item.ID == id })
	}
	for _, b := range sheet.Burdens {
		if isNew(b.ID) {
			write("Under %s, add the burden “%s” (%d). %s is now %d", b.Domain, b.Text, b.Strength, b.Domain, sheet.Effective(b.Domain))
		}
	}
	for _, c := range sheet.KnownConnections() {
		if isNew(c.ID) {
			write("Add a connection to %s", l.CardName(c.Card))
		}
	}
	for _, b := range sheet.Boons {
		if !isNew(b.ID) {
			continue
		}
		from := ""
		if card := l.Card(b.Card); card != nil {
			from = ", from " + card.Title()
			if !owed[card.ID] {
				l.onCard(card, fmt.Sprintf("Owed by %s: now %d", who.Title(), len(sheet.BoonsFrom(card.ID))))
			}
			owed[card.ID] = true
		}
		write("Under %s, add the boon “%s” [%s]%s", b.Domain, b.Text, b.Label(), from)
	}
	for _, item := range before {
		if !stays[item.ID] && item.Text != "" {
			write("Cross out “%s”", item.Text)
		}
	}
	if slices.ContainsFunc(sheet.Consequences, func(c towerlands.Consequence) bool { return isNew(c.ID) }) {
		write("Consequences: now %d", sheet.Balance())
	}
	l.sheets = append(l.sheets, paper)
}
