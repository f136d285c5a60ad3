package glog

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"towerlands/rules"
)

var (
	tide = School{
		Mishaps: []string{"", "", "", "You cough up 2d6 minnows and take +2 Stress."},
		Dooms:   []string{"Damp for 1d6 days, +5 Stress.", "Gills.", "The sea collects you."},
	}
	spark = Magic{Name: "Spark", Effect: "Deals [sum] to [dice] foes.", Spell: Spell{Mishap: "It burns you for [lowest]."}}
)

func caster(sheet Sheet) Caster { return Caster{ID: "ada", Name: "Ada", Sheet: &sheet, School: tide} }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func cast(t *testing.T, who Caster, faces ...int) *Table {
	t.Helper()
	table := &Table{}
	must(t, table.Begin(who, spark, Roll{Magic: faces}))
	return table
}

func TestDiceOfFourOrMoreAreSpentUntilMorning(t *testing.T) {
	who := caster(Sheet{Level: 4})
	table := cast(t, who, 3, 4, 6)
	if got := who.Sheet.InHand(); got != 2 {
		t.Errorf("%d in hand, want 2", got)
	}
	story, err := table.NextMorning([]*Sheet{who.Sheet})
	must(t, err)
	want := []string{"Ada cast Spark with 3 dice: 3, 4, 6. That spent 2, and left 2 in hand.", "Deals 13 to 3 foes."}
	if !slices.Equal(story, want) || who.Sheet.InHand() != 4 || table.Day() != 2 {
		t.Errorf("story %q, %d in hand, day %d", story, who.Sheet.InHand(), table.Day())
	}
}

func TestMatchesFollowTheRulings(t *testing.T) {
	for name, test := range map[string]struct {
		faces          []int
		mishaps, dooms int
	}{
		"no match":    {[]int{1, 2, 3}, 0, 0},
		"a pair":      {[]int{2, 5, 2}, 1, 0},
		"a triple":    {[]int{2, 2, 2}, 0, 1},
		"two pairs":   {[]int{1, 1, 6, 6}, 2, 0},
		"full house":  {[]int{1, 1, 6, 6, 6}, 1, 1},
		"four alike":  {[]int{3, 3, 3, 3}, 0, 1},
		"two triples": {[]int{3, 3, 3, 1, 1, 1}, 0, 2},
	} {
		who := caster(Sheet{Level: 6})
		if got := cast(t, who, test.faces...).Cast; len(got.Mishaps) != test.mishaps || who.Sheet.Dooms != test.dooms {
			t.Errorf("%s: %d Mishaps and %d Dooms", name, len(got.Mishaps), who.Sheet.Dooms)
		}
	}
}

func TestEachRowOfTheMishapTableTakesEffect(t *testing.T) {
	for _, test := range []struct {
		rolls         [][]int
		outcome       string
		stress, saves int
	}{
		{[][]int{{1}}, "+1 Stress", 1, 0},
		{[][]int{{2}, {5}}, "for 5 damage", 0, 0},
		{[][]int{{3}, {4}}, "Save in 4 rounds", 0, 1},
		{[][]int{{4}, {6, 3}}, "9 minnows", 2, 0},
		{[][]int{{5}}, "It burns you for 2.", 0, 0},
		{[][]int{{6}}, "“Damp for 1d6 days, +5 Stress.”", 0, 0},
	} {
		who := caster(Sheet{Level: 2})
		table := cast(t, who, 2, 2)
		for _, faces := range test.rolls {
			must(t, table.Settle(who, faces, "scar"))
		}
		last := table.Log[len(table.Log)-1]
		if table.Cast.Step() != Done || !strings.Contains(last, test.outcome) ||
			who.Sheet.Stress != test.stress || len(who.Sheet.Mutations) != test.saves {
			t.Errorf("%v: logged %q, sheet %+v", test.rolls, last, who.Sheet)
		}
	}
}

func TestTheDoomTrackStopsAtTheEndAndAtTheWayOut(t *testing.T) {
	who := caster(Sheet{Level: 3, Dooms: 2})
	if doom := cast(t, who, 1, 1, 1).Cast.Dooms[0]; doom.Title() != "Final Doom" || doom.Text != "The sea collects you." {
		t.Errorf("got %+v", doom)
	}
	free := caster(Sheet{Level: 3, Dooms: 1, Escaped: true})
	cast(t, who, 1, 1, 1)
	cast(t, free, 1, 1, 1)
	if who.Sheet.Dooms != 3 || free.Sheet.Dooms != 1 {
		t.Errorf("the tracks stand at %d and %d", who.Sheet.Dooms, free.Sheet.Dooms)
	}
}

func TestChaosDiceCountOnlyForMatches(t *testing.T) {
	who, table := caster(Sheet{Level: 1, ChaosCaster: true, ChaosDice: 2}), &Table{}
	who.School.ChaosPerSpell = 2
	must(t, table.Begin(who, spark, Roll{Magic: []int{6}, Chaos: []int{5, 5}}))
	if got := table.Story()[1]; got != "Deals 6 to 1 foes." || len(table.Cast.Mishaps) != 1 {
		t.Errorf("got %q and %d Mishaps", got, len(table.Cast.Mishaps))
	}
	if who.Sheet.InHand() != 1 || who.Sheet.ChaosDice != 4 {
		t.Errorf("sheet %+v", who.Sheet)
	}
}

func TestASpellOfNoDiceNeedsNoneInHand(t *testing.T) {
	table := cast(t, caster(Sheet{Level: 1, Spent: 1}))
	if story := table.Story(); !strings.Contains(story[0], "no damage") || story[1] != "Deals 0 to 0 foes." {
		t.Errorf("got %q", story)
	}
}

func TestChooseTakesOnlyAFaceThatAMagicDieShows(t *testing.T) {
	who, table := caster(Sheet{Level: 2, ChaosCaster: true, ChaosDice: 1}), &Table{}
	must(t, table.Begin(who, Magic{Name: "Omen", Effect: "Row [Choose]."}, Roll{Magic: []int{1, 5}, Chaos: []int{3}}))
	if table.Choose(3) == nil {
		t.Error("a Chaos Die was chosen")
	}
	must(t, table.Choose(5))
	if story := table.Story(); story[len(story)-1] != "Row 5." {
		t.Errorf("got %q", story)
	}
}

func TestAnUndoneThrowRepeatsItsFaces(t *testing.T) {
	table := Table{Seed: 7}
	undone := table
	first := table.Throw(20)
	if !slices.Equal(first, undone.Throw(20)) || slices.Equal(first, table.Throw(20)) {
		t.Error("a throw must depend on its position, and on nothing else")
	}
}

func TestRandomPlayStaysLegalAndARefusalChangesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	deck := func(rules.CardID) *Card { return &Card{IsSchool: true, School: tide} }
	for range 200 {
		who := caster(Sheet{Level: 1 + random.IntN(6), School: "tide", ChaosCaster: random.IntN(2) == 0})
		table := &Table{}
		snapshot := func() string {
			text, err := json.Marshal([]any{table, who.Sheet})
			must(t, err)
			return string(text)
		}
		faces := func(n int) []int { return (&Table{Seed: random.Int64()}).Throw(n) }
		for range 30 {
			before, n := snapshot(), random.IntN(6)
			err := []func() error{
				func() error {
					return table.Begin(who, spark, Roll{Magic: faces(n), Chaos: faces(who.Sheet.ChaosWith(n))})
				},
				func() error {
					return table.Begin(who, Magic{Effect: "[choose]"}, Roll{Magic: faces(n), Chaos: faces(random.IntN(3))})
				},
				func() error { return table.Choose(n) },
				func() error { return table.Settle(who, faces(table.Cast.DiceNeeded()), "scar") },
				func() error { return table.Settle(who, []int{n * 2}, "scar") },
				func() error { _, err := table.NextMorning([]*Sheet{who.Sheet}); return err },
				func() error { who.Sheet.Wear(n%2 == 0); return nil },
				table.Waive,
			}[random.IntN(8)]()
			if err != nil && snapshot() != before {
				t.Fatalf("refused with %q, yet changed %s", err, before)
			}
			if problems := who.Sheet.Check(deck); len(problems) > 0 {
				t.Fatalf("%v after %s", problems, before)
			}
		}
	}
}

func TestALongDayKeepsTheLatestCastingWhole(t *testing.T) {
	who, table := caster(Sheet{Level: 1}), &Table{}
	for range logLength {
		must(t, table.Begin(who, spark, Roll{Magic: []int{1}}))
	}
	if story := table.Story(); len(table.Log) != logLength || len(story) != 2 || !strings.HasPrefix(story[0], "Ada cast") {
		t.Errorf("%d lines, ending in %q", len(table.Log), story)
	}
}
