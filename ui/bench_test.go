package ui

import (
	"fmt"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"towerlands/model"
	"towerlands/model/store"
	"towerlands/rules"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/uitest"
)

// largeCampaign repeats the sample up to a number of cards, with 60 characters and 500 logged conflicts.
func largeCampaign(b testing.TB, cards int) *model.Campaign {
	c := uitest.Sample(b, model.Towerlands)
	sampleCards, sampleCharacters := len(c.Cards), len(c.Characters)
	for i := sampleCards; i < cards; i++ {
		card := c.Cards[i%sampleCards].Duplicate()
		card.Name = fmt.Sprintf("%s %d", card.Name, i/sampleCards)
		c.Cards = append(c.Cards, card)
	}
	for i := sampleCharacters; i < 60; i++ {
		who := c.Characters[i%sampleCharacters].Duplicate()
		who.Name = fmt.Sprintf("%s %d", who.Name, i/sampleCharacters)
		ownCopy := func(id *rules.CardID) {
			if at := slices.IndexFunc(c.Cards[:sampleCards], func(card *model.Card) bool { return card.ID == *id }); at >= 0 {
				*id = c.Cards[at+i/sampleCharacters*sampleCards].ID
			}
		}
		for n := range who.Towerlands.Connections {
			ownCopy(&who.Towerlands.Connections[n].Card)
		}
		for n := range who.Towerlands.Boons {
			ownCopy(&who.Towerlands.Boons[n].Card)
		}
		c.Characters = append(c.Characters, who)
	}
	story := slices.Repeat([]string{"Maren attacks the Wyrm with 2 dice (20, 20: result 21), and it defends with 1 (19)."}, 25)
	for n := range 50 {
		night := &model.Night{ID: model.NewID[rules.ID](), Date: fmt.Sprintf("2025-%02d-%02d", 1+n/5, 1+n%5*6)}
		for range 10 {
			night.Entries = append(night.Entries, &model.Entry{ID: model.NewID[rules.ID](), Kind: model.ConflictEntry, Text: "The ford", Story: story})
		}
		c.Journal = append(c.Journal, night)
	}
	return c
}

func writeLargeCampaign(b testing.TB) string { return writeToMeasure(b, largeCampaign(b, 1500)) }

func writeToMeasure(b testing.TB, c *model.Campaign) string {
	path := filepath.Join(b.TempDir(), "campaign.toml")
	if err := store.Write(path, c); err != nil {
		b.Fatal(err)
	}
	return path
}

// openingOfAConflict is what to type in the tray to reach the answer to a first roll.
const openingOfAConflict = "Maren of the Ford: hold\nBandits 6: rob\n\n\n\n\n\n\n\n2\n1 2 19 20 3 4 5 6\n"

func launchLarge(b *testing.B, section desk.Section) running {
	newHome(b)
	r := launch(b, writeLargeCampaign(b))
	r.Go(desk.Place{Section: section})
	r.Settle()
	return r
}

// keystroke types a letter into the field in focus, and every so often rubs twenty out.
func (r running) keystroke(n int) {
	field := r.Window.Canvas().Focused()
	if n%40 < 20 {
		field.TypedRune(rune("the last dry ground "[n%20]))
	} else {
		field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
	}
}

// BenchmarkEvents times what the UI thread does for one event in the whole app, up to the drawing.
func BenchmarkEvents(b *testing.B) {
	defer debug.SetGCPercent(debug.SetGCPercent(usualGCPercent))
	typing := func(b *testing.B, r running, field string) {
		r.Fill(field, "")
		for n := 0; b.Loop(); n++ {
			r.keystroke(n)
		}
	}
	b.Run("keystroke on a sheet", func(b *testing.B) { typing(b, launchLarge(b, desk.Characters), "Concept") })
	b.Run("keystroke on a card", func(b *testing.B) {
		r := launchLarge(b, desk.Cards)
		r.Tap("Card ")
		typing(b, r, "Description")
	})
	b.Run("keystroke after 8000 letters", func(b *testing.B) {
		r := launchLarge(b, desk.Cards)
		card := r.Campaign().Cards[0]
		long := strings.Repeat(card.Description+"\n", 8000/len(card.Description))
		r.EditCard(card.ID, "Write", "", func(card *model.Card) error { card.Description = long; return nil })
		r.Go(desk.Place{Section: desk.Cards, Card: card.ID})
		r.Window.Canvas().Focus(r.Field("Description"))
		for n := 0; b.Loop(); n++ {
			r.keystroke(n)
		}
	})
	b.Run("search", func(b *testing.B) { typing(b, launchLarge(b, desk.Cards), "Search") })
	b.Run("search of 5000 cards", func(b *testing.B) {
		r := launchLarge(b, desk.Cards)
		r.SetDocument(model.NewDocument(largeCampaign(b, 5000)))
		r.Tap("Go to Cards")
		typing(b, r, "Search")
	})
	for name, section := range map[string]desk.Section{"undo on a sheet": desk.Characters, "undo on the table": desk.Table} {
		b.Run(name, func(b *testing.B) {
			r := launchLarge(b, desk.Characters)
			r.Tap("Physical 6")
			r.Go(desk.Place{Section: section})
			r.Settle()
			for n := 0; b.Loop(); n++ {
				[]history{undo, redo}[n%2].run(r.Desk)
			}
		})
	}
	b.Run("move in the tray and its undo", func(b *testing.B) {
		r := launchLarge(b, desk.Tray)
		r.Keys(openingOfAConflict)
		r.Sees("Add a control die")
		for b.Loop() {
			r.Tap("Add a control die")
			undo.run(r.Desk)
		}
	})
	b.Run("change of screen", func(b *testing.B) {
		r := launchLarge(b, desk.Table)
		for n := 0; b.Loop(); n++ {
			r.Go(desk.Place{Section: desk.Section(n % len(sections))})
		}
	})
}

// BenchmarkLongEvening reports the live heap after a tenth, a half and all of 10,000 edits and 500 changes of screen.
func BenchmarkLongEvening(b *testing.B) {
	for b.Loop() {
		r := launchLarge(b, desk.Characters)
		for round := 1; round <= 100; round++ {
			for _, section := range []desk.Section{desk.Table, desk.Cards, desk.Tray, desk.Print, desk.Characters} {
				r.Go(desk.Place{Section: section})
				r.Settle()
			}
			r.Window.Canvas().Focus(r.Field("Concept"))
			for n := range 80 {
				r.keystroke(n)
			}
			for range 10 {
				r.Tap("Physical 6", "Physical 7")
			}
			if round == 10 || round%50 == 0 {
				var memory runtime.MemStats
				runtime.GC()
				runtime.ReadMemStats(&memory)
				b.ReportMetric(float64(memory.HeapAlloc)/(1<<20), fmt.Sprintf("MB-at-%d-edits", round*100))
			}
		}
	}
}
