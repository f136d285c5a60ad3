package model

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"towerlands/rules"
)

// chronicled is a campaign as format 1 left it: nothing in its journal has a mention.
func chronicled() *Document {
	tam := NewCharacter(Towerlands)
	tam.ID, tam.Name = "tam", "Tam Underbridge"
	return NewDocument(&Campaign{
		Cards: []*Card{
			{ID: "wenna", Name: "Old Wenna"}, {ID: "road", Name: "The Low Road"}, {ID: "keep", Name: "Keep"}, {ID: "harrow", Name: "Harrow Keep"},
			{ID: "queen", Name: "The Queen Below", Secret: true}, {ID: "dragon", Name: "青龍"},
		},
		Characters: []*Character{tam},
		Plot:       Plot{Problems: []Problem{{ID: "oil", Text: "No oil.", Cards: []rules.CardID{"wenna"}, Date: "2025-03-10"}}},
		Journal: []*Night{
			{ID: "one", Date: "2025-03-07", Notes: "Old Wenna's door.\nOld habits keep Tamsin at Harrow Keep.", Entries: []*Entry{
				{ID: "fight", Kind: ConflictEntry, Text: "Tam held the ford.", Story: []string{"He ran down the Low Road.", "他看見青龍了"}},
			}},
			{ID: "two", Date: "2025-03-14", SharedNotes: "Old Wenna met the queen below.", Entries: []*Entry{
				{ID: "burden", Kind: BurdenEntry, Text: "Tam Underbridge is cold.", Shared: true},
			}},
		},
	})
}

func change(t *testing.T, doc *Document, key string, edit func(*Draft)) {
	t.Helper()
	if err := doc.Edit("", key, func(d *Draft) error { edit(d); return nil }); err != nil {
		t.Fatal(err)
	}
}

func historyOf(doc *Document, s Subject) string {
	var lines []string
	for _, m := range doc.Index().History(s) {
		lines = append(lines, fmt.Sprint(m.Night, " ", doc.Index().Retell(m.Text, m.Mentions)))
	}
	return strings.Join(lines, " | ")
}

func TestAnOlderJournalGivesHistoriesByName(t *testing.T) {
	doc := chronicled()
	for s, want := range map[Subject]string{
		{Card: "wenna"}:    "2 Old Wenna met the queen below. | 1 Old Wenna's door. | 1 No oil.",
		{Card: "road"}:     "1 Tam held the ford.",
		{Card: "dragon"}:   "1 Tam held the ford.",
		{Card: "keep"}:     "",
		{Character: "tam"}: "2 Tam Underbridge is cold. | 1 Tam held the ford.",
	} {
		if got := historyOf(doc, s); got != want {
			t.Errorf("%v: got %q, want %q", s, got, want)
		}
	}
	if m := doc.Index().LastSeen(); m.Card("road") != 1 || m.Tie("tam", "road") != 1 || m.Tie("tam", "wenna") != 2 || m.Card("keep") != 0 {
		t.Errorf("got %+v", m)
	}
}

func TestNamesSurviveARenamingLetterByLetter(t *testing.T) {
	doc := chronicled()
	for _, name := range []string{"Old Wenn", "Old", "Ol", "", "Gran", "Granny"} {
		change(t, doc, "name", func(d *Draft) { ownItem(&d.Cards, 0, d.ownCards).Name = name })
	}
	change(t, doc, "", func(d *Draft) {
		ownItem(&d.Cards, 1, d.ownCards).Name = "The Causeway"
		ownItem(&d.Characters, 0, d.ownCharacters).Name = "Bram"
	})
	night := doc.Index().Night(1)
	if got, want := night.Notes+" "+night.Entries[0].Text+" "+night.Entries[0].Story[0],
		"Granny's door.\nOld habits keep Tamsin at Harrow Keep. Bram held the ford. He ran down the Causeway."; got != want {
		t.Errorf("got %q", got)
	}
	if err := doc.Edit("", "", func(d *Draft) error { return d.MergeCards("harrow", "wenna") }); err != nil {
		t.Fatal(err)
	}
	if got := historyOf(doc, Subject{Card: "harrow"}); !strings.Contains(got, "1 Harrow Keep's door.") {
		t.Errorf("after a merge: %q", got)
	}
	change(t, doc, "", func(d *Draft) { d.RemoveCard("harrow") })
	if got := doc.Index().Night(1).Notes; !strings.HasPrefix(got, "Old Wenna's door.") {
		t.Errorf("after a deletion: %q", got)
	}
	for len(doc.undo) > 0 {
		doc.Undo()
	}
	if night := doc.Campaign().Journal[0]; night.Mentions != nil || night.Entries[0].Mentions != nil {
		t.Error("an edit wrote to an earlier version")
	}
}

func TestPlayersReadOnlyWhatIsSharedAndNoSecretName(t *testing.T) {
	doc := chronicled()
	read := func() string { return doc.Index().ForPlayers().Night(2).SharedNotes }
	if doc.Index().ForPlayers().Night(1) != nil {
		t.Error("players read a night of format 1")
	}
	change(t, doc, "", func(d *Draft) { ownItem(&d.Cards, 4, d.ownCards).Name = "Mab" })
	renamed := read()
	change(t, doc, "", func(d *Draft) { d.RemoveCard("queen") })
	change(t, doc, "", func(d *Draft) { d.EditNight("two").Prep = "More." })
	if want := "Old Wenna met ???."; renamed != want || read() != want {
		t.Errorf("renamed: %q; deleted: %q", renamed, read())
	}
	for range 3 {
		doc.Undo()
	}
	change(t, doc, "", func(d *Draft) { ownItem(&d.Cards, 4, d.ownCards).Secret = false })
	if got := read(); got != "Old Wenna met the queen below." {
		t.Errorf("revealed: %q", got)
	}
}

func TestABoonIsInTheHistoryOfTheCardThatGaveIt(t *testing.T) {
	doc := chronicled()
	change(t, doc, "", func(d *Draft) {
		sheet := ownItem(&d.Characters, 0, d.ownCharacters).Towerlands
		sheet.Boons = slices.Grow(sheet.Boons, 1)[:1]
		sheet.Boons[0].ID, sheet.Boons[0].Card = "gift", "keep"
		d.Record(BoonEntry, "Tam gained a boon.")
	})
	if got := historyOf(doc, Subject{Card: "keep"}); got != "3 Tam gained a boon." {
		t.Errorf("got %q", got)
	}
}

func TestWhatHappensMakesNoNightWhileOneIsPlanned(t *testing.T) {
	evening := time.Date(2025, 3, 7, 20, 0, 0, 0, time.Local)
	record := func(d *Draft) { d.Record(EventEntry, "It rained.") }
	for name, test := range map[string]struct {
		nights []*Night
		edit   func(*Draft)
		want   string
	}{
		"tonight's comes before one dated next week": {[]*Night{{ID: "a", Date: "2025-03-07"}, {ID: "b", Date: "2025-03-14"}}, record, "a 03-07 1, b 03-14 0"},
		"between nights it waits":                    {[]*Night{{ID: "a", Date: "2025-02-28"}, {ID: "b", Planned: true}}, record, "a 02-28 0, b? 1"},
		"the night begins on its day":                {[]*Night{{ID: "b", Date: "2025-03-07", Planned: true}}, record, "b 03-07 1"},
		"or later":                                   {[]*Night{{ID: "b", Date: "2025-03-01", Planned: true}}, record, "b 03-07 1"},
		"another night takes what was waiting":       {[]*Night{{ID: "b", Planned: true}}, func(d *Draft) { record(d); d.StartNight().ID = "n" }, "n 03-07 1, b? 0"},
		"a later plan is played first": {
			[]*Night{{ID: "b", Planned: true}, {ID: "c", Planned: true}}, func(d *Draft) { record(d); _ = d.PlayNight("c"); record(d) }, "c 03-07 2, b? 0",
		},
		"a date puts a night in its place": {
			[]*Night{{ID: "a", Date: "2025-02-28"}, {ID: "b", Date: "2025-03-07"}, {ID: "c", Planned: true}},
			func(d *Draft) { _ = d.DateNight("c", "2025-3-1"); _ = d.DateNight("a", "2025-4-1") }, "c 03-01 0, b 03-07 0, a? 04-01 0",
		},
	} {
		d := newDraft(&Campaign{Journal: test.nights}, evening)
		test.edit(d)
		var nights []string
		for _, n := range d.Journal {
			nights = append(nights, fmt.Sprint(n.ID, map[bool]string{true: "?"}[n.Planned], strings.Replace(n.Date, "2025-", " ", 1), " ", len(n.Entries)))
		}
		if got := strings.Join(nights, ", "); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}
