package pages

import (
	"errors"
	"fmt"
	"hash/crc32"
	"html/template"
	"strings"

	"towerlands/export"
	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/lists"
	"towerlands/rules/towerlands"
	"towerlands/ui/internal/guide"
)

// Printed is the sheet of a game other than Towerlands, which says what its printed one does.
func (v *Visit) Printed() template.HTML { return export.SheetHTML(v.Index, v.Who) }

// emblemOf names a domain's icon. Its colour is in the style sheet, under the domain's name.
func emblemOf(d towerlands.Domain) string {
	return [...]string{"dice-twenty-faces-twenty", "biceps", "brain", "hearts", "conversation", "psychic-waves"}[d]
}

// Domain is one of the five panels of a Towerlands sheet.
type Domain struct {
	towerlands.Domain
	Use             string
	Base, Effective int
	// Pips has a class for each: on, struck or off.
	Pips     []string
	Boons    []towerlands.Boon
	Burdens  []towerlands.Burden
	Unspent  int
	CanSpend bool
	// Open unfolds the panel, and Sought scrolls to it.
	Open, Sought bool
}

// Domains returns the panels.
func (v *Visit) Domains() []Domain { return v.domainsOf(v.Who.Towerlands) }

func (v *Visit) domainsOf(s *towerlands.Sheet) []Domain {
	return lists.Map(towerlands.Domains(), func(d towerlands.Domain) Domain {
		panel := Domain{
			Domain: d, Use: guide.DomainUse(d), Base: s.Domains.Of(d), Effective: s.Effective(d), Boons: s.BoonsIn(d), Burdens: s.BurdensIn(d),
			Unspent: s.Unspent(d), CanSpend: s.CanSpend(d), Sought: v.domain("open") == d,
		}
		panel.Open = v.Still || panel.Sought || len(panel.Burdens) > 0 || panel.Unspent > 0
		panel.Pips = lists.Map(lists.Upto(towerlands.MaxScore), func(pip int) string {
			if pip < panel.Effective {
				return "on"
			} else if pip < panel.Base {
				return "struck"
			}
			return "off"
		})
		return panel
	})
}

// domain reads a domain's name from the form. Anything else is NoDomain, which the rules refuse.
func (v *Visit) domain(name string) (d towerlands.Domain) {
	_ = d.UnmarshalText([]byte(v.Value(name)))
	return d
}

// Connection is a connection with its card.
type Connection struct {
	towerlands.Connection
	Listed
}

// Connections returns the character's.
func (v *Visit) Connections() []Connection {
	return lists.Map(v.Who.Towerlands.Connections, func(c towerlands.Connection) Connection {
		card := v.Card(c.Card)
		if card == nil { // a typed file may name a card that it lacks
			card = &model.Card{Name: string(c.Card)}
		}
		listed := listing(card, card.IconName(), card.Kind.Colour())
		listed.Detail = strings.Join(lists.Filter([]string{card.Kind.Title(), c.How}, isFilled), " · ")
		return Connection{c, listed}
	})
}

func isFilled(text string) bool { return text != "" }

// Price is what something costs in Consequences, and whether the character can pay it.
type Price struct {
	Cost       int
	Affordable bool
}

// BoonPrice and BurdenPrice are those of a new boon, and of being rid of a burden.
func (v *Visit) BoonPrice() Price   { return v.price(v.Campaign().Towerlands.Options.BoonCost()) }
func (v *Visit) BurdenPrice() Price { return v.price(v.Campaign().Towerlands.Options.BurdenCost()) }

func (v *Visit) price(cost int) Price { return Price{cost, v.Who.Towerlands.Afford(cost) == nil} }

// NotesMark changes when the notes do, so that a form can say which notes it began from.
func (v *Visit) NotesMark() string { return fmt.Sprintf("%x", crc32.ChecksumIEEE([]byte(v.Who.Notes))) }

// Notes returns what belongs in the field: after a refusal, what was sent.
func (v *Visit) Notes() string { return v.valueOr("notes", v.Who.Notes) }

func readSheet(v *Visit) (Change, error) {
	switch v.Value("do") {
	case "notes":
		return v.change("Keep notes", "", func(_ *model.Draft, who *model.Character) error {
			who.Notes = v.joinedNotes()
			return nil
		})
	case "buy-off":
		if v.Who.Towerlands == nil {
			return Change{}, errNoSuchForm
		}
		return v.change("Buy off a burden", "", func(d *model.Draft, who *model.Character) error {
			return guide.BuyOff(d, who, rules.ID(v.Value("burden")))
		})
	}
	return readMaking(v)
}

// joinedNotes loses nothing if the notes changed elsewhere while the player was typing: it keeps those, and adds the lines that they lack.
func (v *Visit) joinedNotes() string {
	typed := v.Value("notes")
	if v.Value("from") == v.NotesMark() {
		return typed
	}
	joined := v.Who.Notes
	for line := range strings.SplitSeq(typed, "\n") {
		if !strings.Contains("\n"+v.Who.Notes+"\n", "\n"+line+"\n") {
			joined += "\n" + line
		}
	}
	return strings.TrimSpace(joined)
}

var errInPlay = errors.New("your character is in play, so that is now for the GM to change")

// checkMaking refuses what only someone who is still making a Towerlands character may do.
func (v *Visit) checkMaking() error {
	if v.Who.Towerlands == nil {
		return errNoSuchForm
	} else if v.Who.Towerlands.InPlay {
		return errInPlay
	}
	return nil
}
