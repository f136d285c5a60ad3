package pages

import (
	"crypto/rand"
	"errors"
	"hash/crc32"
	"net/url"
	"strconv"
	"strings"
	"sync"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/ui/internal/games/questions"
	"towerlands/ui/internal/guide"
	"towerlands/ui/internal/ideas"
	"towerlands/ui/internal/play"
)

// Seat is what is one player's alone.
type Seat struct {
	Character rules.CharacterID
	Hand      []rules.CardID
	Offers    []Offer
	// Seed and HidesOdds are the table's.
	Seed      int64
	HidesOdds bool
}

// Visit is one request from a seat. Its Index is the players' view, and templates can reach no other.
type Visit struct {
	*model.Index
	Seat Seat
	// Who is the seat's character, or nil if they have just been deleted.
	Who     *model.Character
	Page    Page
	Refusal string
	// Once marks the forms of this drawing of the page.
	Once string
	// Still is set in a file to take home, where nothing can be changed.
	Still bool

	form url.Values
	// ask and find are the only ways to the whole campaign. Package questions takes the players' view itself.
	ask   func(play.Values) []play.Question
	find  func(questions.Reply) (play.Answer, error)
	ideas ideas.Source
	asked func() *Asked
	// colourings saves going through a deck for each of its cards.
	colourings map[model.DeckID]model.Colouring
}

// NewVisit takes the GM's index, and keeps the players' view of it.
func NewVisit(whole *model.Index, seat Seat, form url.Values) *Visit {
	known := whole.ForPlayers()
	v := &Visit{
		Index: known, Seat: seat, Who: known.Campaign().Character(seat.Character), Once: rand.Text(), form: form,
		ask:   func(given play.Values) []play.Question { return questions.Open(whole, seat.Character, given) },
		find:  func(reply questions.Reply) (play.Answer, error) { return reply.Find(whole, seat.Seed) },
		ideas: ideas.For(known, int64(crc32.ChecksumIEEE([]byte(seat.Character)))),

		colourings: map[model.DeckID]model.Colouring{},
	}
	v.asked = sync.OnceValue(v.firstQuestion)
	return v
}

// Value returns one of the form's values, tidied.
func (v *Visit) Value(name string) string {
	return strings.TrimSpace(model.CleanText(v.form.Get(name)))
}

// valueOr returns a value if the form has it at all, even empty.
func (v *Visit) valueOr(name, usual string) string {
	if v.form.Has(name) {
		return v.Value(name)
	}
	return usual
}

// Number returns a value that counts something, or 0.
func (v *Visit) Number(name string) int {
	n, _ := strconv.ParseUint(v.Value(name), 10, 20) // too large a number gives the largest
	return int(n)
}

// longestLine bounds what a phone writes in a one-line field, such as a name.
const longestLine = 300

// checkLines refuses a one-line field that no page would have sent.
func (v *Visit) checkLines(names ...string) error {
	for _, name := range names {
		if len([]rune(v.Value(name))) > longestLine {
			return errors.New("that is too long: keep it to " + strconv.Itoa(longestLine) + " letters")
		}
	}
	return nil
}

// change is an edit to the seat's own character. Its undo step says whose it is.
func (v *Visit) change(label, next string, edit func(*model.Draft, *model.Character) error) (Change, error) {
	return Change{Label: label + " (" + v.Who.Title() + ")", Next: next, Edit: func(d *model.Draft) error {
		who, err := d.EditCharacter(v.Who.ID)
		if err != nil {
			return err
		}
		return edit(d, who)
	}}, nil
}

// Ideas are a few suggestions for the field with an id.
type Ideas struct {
	For   string
	Words []string
}

func (v *Visit) few(field string, all []string) Ideas {
	return Ideas{field, ideas.Few(all, v.Number("round"), 3)}
}

// Tab is one stop on the bar.
type Tab struct {
	Page       Page
	Name, Icon string
	// Calls says why it wants the player, if it does.
	Calls string
}

// TrayName is the window's name for the seat's tray.
func (v *Visit) TrayName() string { return guide.TrayName(v.Who.Game()) }

// Tabs returns the bar.
func (v *Visit) Tabs() []Tab {
	tabs := []Tab{{Sheet, "Sheet", "meeple", ""}, {Conflict, v.TrayName(), "dice-twenty-faces-twenty", ""}, {Cards, "Cards", "card-draw", ""}, {Story, "Journal", "open-book", ""}}
	// In these two games a player can always pick something to roll, and that keeps nobody waiting.
	anyTime := v.Who.Game() == model.Glog || v.Who.Game() == model.OldWorld
	if asked := v.Asked(); asked != nil && (!anyTime || len(asked.Values) == 0) {
		tabs[1].Calls = "your move"
	}
	if held := len(v.HeldCards()); held > 0 {
		tabs[2].Calls = strconv.Itoa(held)
	}
	return tabs
}
