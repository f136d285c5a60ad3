package phone_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"towerlands/model"
	"towerlands/rules/towerlands"
	"towerlands/rules/towerlands/conflict"
	"towerlands/ui/internal/games/questions"
	"towerlands/ui/internal/phone"
	"towerlands/ui/internal/phone/phonetest"
	"towerlands/ui/internal/play"
)

func TestInChromium(t *testing.T) {
	browser := startChromium(t)
	for name, test := range map[string]func(*testing.T, context.Context){
		"three players join, make a character, offer a card and play a conflict": anEvening,
		"typing outlasts updates and a restart, and a double tap counts once":    interruptions,
		"the other games, designed cards and the file to take home":              otherPages,
	} {
		t.Run(name, func(t *testing.T) { test(t, browser) })
	}
}

// pause outlasts the time in which a second tap counts as a slip.
func pause() { time.Sleep(600 * time.Millisecond) }

func join(t *testing.T, browser context.Context, gm *phonetest.GM, name, wants string) *player {
	p := newPlayer(t, browser, gm.Link())
	p.write("#player", name)
	if wants != "" {
		p.write("#wants", wants)
	}
	p.inspect("join")
	p.tap("Ask for a seat")
	p.sees("Waiting to be let in")
	p.inspect("waiting")
	letIn(t, gm, name)
	return p
}

func anEvening(t *testing.T, browser context.Context) {
	gm := phonetest.Open(t, sample(t, "towerlands"))
	bree, carrie, dan := join(t, browser, gm, "Bree", "maren"), join(t, browser, gm, "Carrie", ""), join(t, browser, gm, "Dan", "")
	bree.sees("Maren of the Ford")
	carrie.sees("Ilse Reedsinger")
	if !eventually(func() bool { return !slices.ContainsFunc(gm.Guests(), func(g phone.Guest) bool { return !g.Here }) }) {
		t.Fatalf("not all are here: %v", gm.Guests())
	}
	makeCharacter(dan)
	wren := named(t, gm, "Wren")
	if found := model.NewIndex(gm.Campaign()).Check(wren); len(found) > 0 || !wren.Towerlands.InPlay || wren.Player != "Dan" || len(wren.Towerlands.Boons) != 1 {
		t.Fatalf("Dan made %+v, with %v", wren.Towerlands, found)
	}

	carrie.tap("Cards", "Offer a card", "Deal me an idea")
	carrie.until("an idea", `() => document.getElementById("offer-resources").value !== ""`)
	carrie.write("#offer-name", " & Sons")
	carrie.inspect("offer")
	carrie.tap("Offer it")
	carrie.sees("waiting")
	offer := gm.Offers()[0]
	gm.Do(func(*model.Document) { check(t, gm.Accept(offer)) })
	carrie.sees("accepted")
	carrie.inspect("cards")
	bree.tap("Cards")
	bree.write("#find-card", "& sons")
	bree.sees("1 card")
	bree.tap(offer.Name)
	bree.sees(offer.Description[:20])
	bree.inspect("card")

	playConflict(t, gm, map[*model.Character]*player{named(t, gm, "Maren of the Ford"): bree, named(t, gm, "Ilse Reedsinger"): carrie, wren: dan})
	bree.tap("Sheet")
	bree.sees("New burden: a cracked rib (19)")
	bree.inspect("sheet-with-news")
	bree.tap("Seen")
	bree.until("the marks to go", `() => !document.querySelector(".fresh")`)
	bree.tap("Journal")
	bree.sees("a cracked rib")
	bree.inspect("story")
}

func makeCharacter(p *player) {
	p.tap("Make me a character")
	p.sees("Take this one")
	p.inspect("dealt")
	p.tap("Sheet")
	p.write("#name", "Wren")
	p.inspect("making-name")
	p.tap("#name-form .ideas ~ .ideas button")
	p.until("the concept to be saved", `() => document.querySelector("header .note") !== null`)
	p.tap("On to Scores")
	p.sees("20 left")
	p.tap("Lower Mental")
	p.sees("A score runs from 1 to 8")
	for i, domain := range towerlands.Domains() {
		p.tap(slices.Repeat([]string{"Raise " + domain.String()}, 6-i)...)
	}
	p.sees(": 0 left")
	p.inspect("making-scores")
	p.tap("On to Connections", "Where are you from?")
	p.sees("Find a card")
	p.inspect("connect-find")
	p.write("#find-connection", "The High Fells")
	p.tap("Invent “The High Fells”")
	p.write("#connect [name=how]", "born there")
	p.inspect("connect-how")
	p.tap("#connect .primary")
	for made := 1; made < towerlands.MinConnections; made++ {
		p.sees(fmt.Sprint("you have ", made))
		if made == 2 {
			p.inspect("making-connections")
		}
		p.tap(".prompt", "#find .listed", "#connect [data-for]", "#connect .primary")
	}
	p.sees("you have 5")
	p.tap("On to Boons", "Spend a boon")
	p.sees("A new boon")
	p.do(chromedp.SendKeys("select[name=card]", "The High"))
	p.tap("#boon [data-for]")
	p.inspect("boon")
	p.tap("Take the boon")
	p.sees("3 left")
	p.inspect("making-boons")
	p.tap("Ready to play")
	p.sees("Consequences")
}

// playConflict has the players answer all that is theirs on their phones, and the GM the rest.
func playConflict(t *testing.T, gm *phonetest.GM, players map[*model.Character]*player) {
	maren := named(t, gm, "Maren of the Ford")
	bree := players[maren]
	bree.tap("Conflict")
	bree.sees("Nothing is at stake")
	bree.inspect("no-conflict")
	moves := []conflict.Move{maren.Joining()}
	for _, name := range []string{"Ilse Reedsinger", "Wren"} {
		ally := named(t, gm, name).Joining()
		ally.With = 1
		moves = append(moves, ally)
	}
	gm.Edit(func(d *model.Draft) error {
		d.Towerlands.Conflict = &conflict.State{Title: "The crown under the ford", Seed: 7}
		return d.Play(append(moves, conflict.Join{Figure: conflict.Figure{Name: "The Wyrm"}, Strength: 6}, conflict.Agree{})...)
	})
	const wyrm = conflict.Seat(4)
	gmPlays := func(moves ...conflict.Move) { gm.Edit(func(d *model.Draft) error { return d.Play(moves...) }) }
	reach := func(what string, holds func(*conflict.Table) bool) {
		t.Helper()
		if !eventually(func() bool { return holds(gm.Campaign().ConflictTable()) }) {
			t.Fatalf("waited in vain for %s: %+v", what, gm.Campaign().Towerlands.Conflict)
		}
		pause()
	}

	for _, p := range players { // in any order, as all may answer at once
		if p != bree {
			p.tap("#to-conflict")
		}
		p.sees("Control may not exceed")
	}
	bree.inspect("split")
	for _, p := range players {
		p.tap("Split")
	}
	reach("the splits", func(c *conflict.Table) bool { return c.Turn() == wyrm })
	gmPlays(conflict.SplitEvenly{}, conflict.Push{Who: wyrm, Dice: 2, Target: 1})
	for _, p := range players {
		p.tap("1 die", "Attack with 1 die")
	}
	reach("the attacks", func(c *conflict.Table) bool { return c.Undeclared() < 0 })
	gmPlays(conflict.LockAttacks{}, conflict.Push{Who: wyrm, Dice: 1})
	bree.tap("2 dice")
	bree.sees("Defend with 2 dice", "%")
	bree.inspect("defend")
	bree.tap("Defend with 2 dice")
	reach("the defense", func(c *conflict.Table) bool { return c.Undeclared() < 0 })

	bree.write("#typed-roll", "20")
	for _, p := range players {
		if p != bree { // the app rolls theirs, and leaves Bree's typing and her dice alone
			p.tap("Roll the dice")
		}
	}
	reach("two rolls", func(c *conflict.Table) bool { return c.NextToRollFor(2) < 0 && c.NextToRollFor(3) < 0 })
	bree.tap("Take these faces")
	bree.sees("in defense")
	pause()
	bree.write("#typed-roll", "18 16")
	bree.inspect("roll")
	bree.tap("Take these faces")
	reach("Bree's rolls", func(c *conflict.Table) bool { return c.NextToRollFor(1) < 0 })
	gmPlays(conflict.RollOwn{Who: wyrm, Faces: []int{14, 19}}, conflict.RollOwn{Who: wyrm, Faces: []int{19}})
	bree.sees("you are hit, 18 against 19")
	bree.inspect("answer")
	bree.inspect("answer-whole")
	bree.tap("Real magic…")
	bree.sees("What does the magic do?")
	bree.inspect("magic")
	bree.tap("Conflict")
	bree.write("#typed-stand", "3")
	bree.tap("Reroll the")
	reach("the reroll", func(c *conflict.Table) bool { return slices.Contains(c.Hands[c.HandOf(1, conflict.Defense)].Faces, 3) })

	for turns := 0; gm.Campaign().ConflictTable().Phase != conflict.Over; turns++ {
		before := gm.Campaign()
		q := questions.Open(model.NewIndex(before), "", nil)[0]
		if turns > 30 {
			t.Fatalf("the conflict is stuck at %q", q.Text)
		}
		reply := questions.Reply{Question: q.ID, Answer: q.Main.ID, Given: play.Values{}}
		if _, canEnd := q.Answer("end"); canEnd {
			reply.Answer = "end"
		} else if q.Field.Kind == play.Text {
			reply.Given[play.Typed] = "a cracked rib"
		}
		for who, p := range players {
			if slices.Contains(q.Whose, who.ID) {
				p.sees(strings.TrimPrefix(q.Text, who.Name+", "))
				p.inspect("question-" + string(q.Main.ID))
				p.tap("#main-answer")
				reach("an answer to "+q.Text, func(*conflict.Table) bool { return gm.Campaign() != before })
			}
		}
		if q.Whose == nil {
			gm.Edit(func(d *model.Draft) error { return reply.Apply(d, 1) })
		}
	}
	bree.until("the end", `() => document.getElementById("outcome") !== null`)
	bree.inspect("over")
}

func interruptions(t *testing.T, browser context.Context) {
	gm := phonetest.Open(t, sample(t, "towerlands"))
	maren := named(t, gm, "Maren of the Ford")
	p := newPlayer(t, browser, gm.SeatLinks([]*model.Character{maren})[0])
	editMaren := func(change func(*model.Character)) {
		gm.Edit(func(d *model.Draft) error { change(must(d.EditCharacter(maren.ID))); return nil })
	}
	p.inspect("sheet")
	p.write("#notes", "\rowes Tam")
	editMaren(func(who *model.Character) {
		who.Notes = "The GM's line"
		who.Towerlands.Burdens = []towerlands.Burden{{ID: "cold", Text: "a cold", Domain: towerlands.Social, Strength: 4}, {ID: "limp", Text: "a limp", Domain: towerlands.Physical, Strength: 4}}
		who.Towerlands.Consequences = []towerlands.Consequence{{ID: "many", Change: 20, For: "hard choices"}}
	})
	p.sees("New burden: a limp (4)")
	p.do(chromedp.KeyEvent(" a favour")) // the field still has the focus

	gm.Close()
	p.sees("Out of touch")
	p.inspect("out-of-touch")
	p.tap("Cards") // the browser's own error page would never come back by itself
	p.sees("cannot open until the table is back", "a limp")
	gm.Restart()
	editMaren(func(who *model.Character) { who.Concept = "Back again" })
	p.sees("Back again")
	p.tap("Journal")
	p.sees(gm.Campaign().Title)
	p.tap("Sheet")
	p.holds("#notes", "owes Tam a favour")
	p.tap("Save the notes")
	p.holds("#notes", "The GM's line")
	if notes := named(t, gm, maren.Name).Notes; !strings.Contains(notes, "owes Tam a favour") {
		t.Errorf("the notes are %q", notes)
	}

	p.inspect("sheet-whole")
	at := p.place("Buy off “a cold”") // the second tap lands on the other burden's button, if it lands after the answer
	p.do(chromedp.MouseClickXY(at[0], at[1]), chromedp.MouseClickXY(at[0], at[1]))
	p.sees("Bought off “a cold”")
	pause()
	if left := named(t, gm, maren.Name).Towerlands.Burdens; len(left) != 1 {
		t.Errorf("after a double tap the burdens are %v", left)
	}

	gm.Remove(gm.Guests()[0].ID)
	p.sees("You have no seat here")
}

func otherPages(t *testing.T, browser context.Context) {
	for game, label := range map[string]string{"glog": "Cast with", "oldworld": "Roll", "timber": ""} {
		gm := phonetest.Open(t, sample(t, game))
		who := gm.Campaign().Characters[0]
		p := newPlayer(t, browser, gm.SeatLinks([]*model.Character{who})[0])
		p.sees(who.Name)
		p.inspect(game + "-sheet-whole")
		if before := gm.Campaign(); label != "" {
			p.tap("#to-conflict")
			p.sees(label)
			p.inspect(game + "-question")
			p.tap("#main-answer")
			p.until("the dice", `() => document.querySelector(".die") !== null`)
			p.inspect(game + "-rolled")
			if gm.Campaign() == before {
				t.Errorf("%s: the roll changed nothing", game)
			}
		} else {
			gm.Edit(func(d *model.Draft) error { must(d.EditCharacter(who.ID)).Timber.Relationships[0].Fate = 1; return nil })
			p.until("the change to be marked", `() => document.querySelector(".fresh").innerText.includes("1")`)
			gm.Edit(beginScene)
			p.tap("#to-conflict")
			p.sees("At the mill")
			p.inspect("timber-question")
		}
		check(t, chromedp.Cancel(p.tab))
	}

	c := sample(t, "decks")
	who := model.NewCharacter(model.Glog)
	who.Name, c.Characters = "Fen", append(c.Characters, who)
	gm := phonetest.Open(t, c)
	p := newPlayer(t, browser, gm.SeatLinks([]*model.Character{who})[0])
	card := c.Cards[slices.IndexFunc(c.Cards, func(card *model.Card) bool { return card.Deck != "" && !card.Secret })]
	p.tap("Cards")
	check(t, gm.Deal(gm.Guests()[0].ID, card.ID))
	p.sees("1 card in your hand")
	p.inspect("hand")
	p.tap("#hand a")
	p.until("the card's face", `() => document.querySelector(".face").naturalWidth > 0`)
	p.inspect("designed-card-whole")

	file := filepath.Join(t.TempDir(), "Fen.html")
	check(t, os.WriteFile(file, []byte(gm.Seat(who).Get("/take-home").Body), 0o600))
	p.tap("Put it back")
	p.until("an empty hand", `() => document.getElementById("search") !== null && !document.getElementById("hand")`)
	gm.Close()
	p.do(chromedp.Navigate("file://" + file))
	p.sees("Fen", card.Name)
	p.until("its picture and type", `async () => (await document.fonts.load("bold 1em Titles")).length === 1 && document.querySelector(".face").naturalWidth > 0`)
	p.inspect("take-home-whole")
}
