package table

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"towerlands/model"
)

func TestANightIsPlannedWithNamesThatCompleteAndThenPlayed(t *testing.T) {
	g := sit(t, sample(t))
	g.Tap("Journal", "Plan a night")
	g.Keys("Ask Wen") // the cursor is already in the prep
	g.Press(fyne.KeyTab)
	g.Keys(" about the Low")
	g.Tap("Write The Low Road")
	g.Fill("Shared notes", "The Queen Below woke.")
	last := len(g.Campaign().Journal) - 1
	if night := g.Campaign().Journal[last]; night.Prep != "Ask Old Wenna about the Low Road" || len(night.Mentions) != 3 || !night.Ahead() {
		t.Fatalf("got %+v", night)
	}
	g.Do(func() {
		g.EditCard(g.card("Old Wenna").ID, "Rename", "", func(card *model.Card) error { card.Name = "Granny"; return nil })
	})
	g.Tap("Play it tonight", "Go to Granny")
	g.Sees("Players read ??? for The Queen Below.")
	g.Tap("Recap", "Copy it for the players")
	if got := g.Fyne.Clipboard().Content(); !strings.HasSuffix(got, "\n\n??? woke.") {
		t.Errorf("the recap is %q", got)
	}
}

func TestProblemsShowTheirAgeAndAreFiltered(t *testing.T) {
	c := sample(t)
	c.Journal = []*model.Night{{ID: "a", Date: "2025-03-07"}, {ID: "b", Date: "2025-03-14", Notes: "Bishop flew."}, {ID: "c", Planned: true}}
	c.Plot.Problems = append(c.Plot.Problems, model.Problem{ID: "new", Text: "Pumps fail", Date: "2025-03-15"})
	g := sit(t, c)
	g.Sees("1 night old", "new Pumps fail")
	g.Tap("Filter the problems", "Only threats")
	g.SeesNo("rowed out to deep water")
	g.Fill("Find a problem", "ilse")
	g.Sees("frighten the diggers")
	g.SeesNo("Pumps fail")
	g.Tap("Show every problem", "Connections", "Longest ago first")
	g.Sees("Pumps fail", "Tam Underbridge Bishop 1 boon Night 2")
}
