package phone

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"golang.org/x/time/rate"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/lists"
	"towerlands/ui/internal/phone/pages"
	"towerlands/ui/internal/toolkit/words"
)

// MaxPhones is how many seats can be here at once, and how many people can wait for one.
const MaxPhones = 24

// SeatID names a seat to the GM. Unlike its token, it opens nothing.
type SeatID string

// Guest is someone who has a seat, or asks for one.
type Guest struct {
	ID SeatID `json:"id"`
	// Player is the name that they gave, and Wants the character that they asked for, as they typed it.
	Player string `json:"player"`
	Wants  string `json:"wants"`
	// Character is empty until the GM lets them in.
	Character rules.CharacterID `json:"character"`
	// Hand is the cards that were dealt to them.
	Hand []rules.CardID `json:"hand"`
	// Here is true while their page is open.
	Here bool `json:"-"`
}

type seat struct {
	Guest
	Token  string        `json:"token"`
	Offers []pages.Offer `json:"offers"`

	streams []*stream
	pace    *rate.Limiter
	// moving lets one of the seat's moves through at a time, and guards made: the marks of its latest.
	moving sync.Mutex
	made   []string
}

func newSeat(guest Guest) *seat {
	guest.ID = model.NewID[SeatID]()
	return &seat{Guest: guest, Token: rand.Text()}
}

var errSeatGone = errors.New("that player is no longer at the table")

func (r *register) seatOf(id SeatID) *seat {
	return lists.First(r.Seats, func(s *seat) bool { return s.ID == id })
}

// Link returns the invitation, which is the address that the QR code holds.
func (t *Table) Link() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return "http://" + t.address.String() + "/" + t.Invitation
}

// ChangeInvitation makes the old link useless. Those who have seats keep them.
func (t *Table) ChangeInvitation() { t.update(func() { t.Invitation = newInvitation() }) }

// Guests lists those who have a seat or ask for one, in the order that they came.
func (t *Table) Guests() (guests []Guest) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, s := range t.Seats {
		if guest := s.Guest; guest.Player != "" { // a link that nobody has opened has no player
			guest.Here, guest.Hand = len(s.streams) > 0, slices.Clone(s.Hand)
			guests = append(guests, guest)
		}
	}
	return guests
}

// Likely returns the character that a guest seems to mean, or nil for a new one.
func (g Guest) Likely(c *model.Campaign) *model.Character {
	wanted := words.Fold(g.Wants)
	for _, means := range []func(*model.Character) bool{
		func(who *model.Character) bool { return wanted != "" && words.Fold(who.Name) == wanted },
		func(who *model.Character) bool {
			return wanted != "" && strings.Contains(" "+words.Fold(who.Name), " "+wanted)
		},
		func(who *model.Character) bool { return wanted == "" && model.SameName(who.Player, g.Player) },
	} {
		if i := slices.IndexFunc(c.Characters, func(who *model.Character) bool { return !who.Retired && means(who) }); i >= 0 {
			return c.Characters[i]
		}
	}
	return nil
}

// ask adds someone to those who wait for the GM, and returns their token.
func (t *Table) ask(player, wants string) (token string, err error) {
	const longestName = 40
	s := newSeat(Guest{Player: words.Brief(model.CleanText(player), longestName), Wants: words.Brief(model.CleanText(wants), longestName)})
	if s.Player == "" {
		return "", errors.New("give your name, so that the table knows who is asking")
	}
	t.update(func() {
		if len(lists.Filter(t.Seats, func(s *seat) bool { return s.Character == "" })) >= MaxPhones {
			err = fmt.Errorf("%d people are waiting already, and must be answered first", MaxPhones)
			return
		}
		t.Seats = append(t.Seats, s)
	})
	return s.Token, err
}

// LetIn seats a guest as a character, or with none as a new one. A character has one seat, so
// any earlier phone loses it, and hands its cards on. Call it on the document's goroutine.
func (t *Table) LetIn(id SeatID, character rules.CharacterID) error {
	t.mu.Lock()
	s := t.seatOf(id)
	if s == nil {
		t.mu.Unlock()
		return errSeatGone
	}
	guest := s.Guest
	t.mu.Unlock()
	if character == "" {
		who := model.NewCharacter(t.document.Campaign().Game)
		who.Name, who.Player, character = guest.Wants, guest.Player, who.ID
		if err := t.document.Edit("New character for "+guest.Player, "", func(d *model.Draft) error { d.AddCharacter(who); return nil }); err != nil {
			return err
		}
	}
	t.update(func() {
		t.unseat(func(earlier *seat) bool {
			replaced := earlier != s && earlier.Character == character
			if replaced {
				s.Hand, s.Offers = append(s.Hand, earlier.Hand...), append(s.Offers, earlier.Offers...)
			}
			return replaced
		})
		s.Character = character
	})
	return nil
}

// Remove turns a guest away, or takes their seat. Their character stays in the campaign.
func (t *Table) Remove(id SeatID) {
	t.update(func() { t.unseat(func(s *seat) bool { return s.ID == id }) })
}

func (r *register) unseat(goes func(*seat) bool) {
	r.Seats = slices.DeleteFunc(r.Seats, func(s *seat) bool {
		if !goes(s) {
			return false
		}
		s.dropStreams(0)
		return true
	})
}

// SeatLinks returns for each character a link that takes their seat without asking. A link stays the same from one run to the next.
func (t *Table) SeatLinks(characters []*model.Character) (links []string) {
	t.update(func() {
		for _, who := range characters {
			at := slices.IndexFunc(t.Seats, func(s *seat) bool { return s.Character == who.ID })
			if at < 0 {
				at, t.Seats = len(t.Seats), append(t.Seats, newSeat(Guest{Character: who.ID}))
			}
			links = append(links, "http://"+t.address.String()+"/seat/"+t.Seats[at].Token)
		}
	})
	return links
}

// arriveByLink names the player of a seat that was given out as a link.
func (t *Table) arriveByLink(s *seat) {
	t.update(func() {
		if who := t.index.Load().Campaign().Character(s.Character); who != nil {
			s.Player = cmp.Or(s.Player, strings.TrimSpace(who.Player), "A guest")
		}
	})
}

// Deal puts a card in a seat's hand. Players never see a secret card, so one is refused.
func (t *Table) Deal(id SeatID, card rules.CardID) (err error) {
	if t.index.Load().ForPlayers().Card(card) == nil {
		return errors.New("that card is secret: reveal it before you deal it to a player")
	}
	t.update(func() {
		if s := t.seatOf(id); s == nil {
			err = errSeatGone
		} else {
			s.Hand = append(s.Hand, card)
		}
	})
	return err
}

// TakeBack empties every hand of some cards.
func (t *Table) TakeBack(goes func(rules.CardID) bool) {
	t.update(func() {
		for _, s := range t.Seats {
			s.Hand = slices.DeleteFunc(s.Hand, goes)
		}
	})
}
