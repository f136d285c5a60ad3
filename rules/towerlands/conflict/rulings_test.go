package conflict_test

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"towerlands/model"
	tl "towerlands/rules/towerlands"
	. "towerlands/rules/towerlands/conflict"
)

// duel has Maren, with 3/2/2, attack the Wyrm with two dice. The Wyrm attacks her with one, and each defends with one.
func duel(t *testing.T, options tl.Options, faces ...int) game {
	g := newGame(t, options)
	g.play(Agree{}, SplitEvenly{}, attack(maren, wyrm, 2), hold(ilse), hold(tam), attack(wyrm, maren, 1), LockAttacks{})
	g.play(push(maren, 1), push(wyrm, 1), roll(faces...))
	return g
}

func TestSplitsMustAddUpAndKeepControlWithinItsLimit(t *testing.T) {
	g := newGame(t, tl.Options{})
	g.play(Agree{})
	g.refuses(split(maren, 2, 2, 3), "at most 2")
	g.refuses(split(maren, 5, 0, 2), "at most 0")
	g.refuses(split(maren, 3, 3, 3), "must split 7 dice")
	g.refuses(split(maren, 8, -1, 0), "0 to 100")
}

func TestABidLargerThanThePoolLeavesNoDiceButDoesNotLose(t *testing.T) {
	g := newGame(t, tl.Options{})
	g.play(Dispute{}, push(maren, 0), push(tam, 0), push(wyrm, 0))
	g.refuses(Roll{}, "at least one die")
	g.play(push(ilse, 5), Roll{}, Resolve{}, Choose{Domain: tl.Physical}, SplitEvenly{})
	if p := g.table().At(ilse); p.Pools.Total() != 0 || p.Status != Standing {
		t.Errorf("Ilse is %+v", p)
	}
}

func TestDiceBeyondAPoolComeFromControl(t *testing.T) {
	g := newGame(t, tl.Options{})
	g.play(Agree{}, SplitEvenly{})
	g.refuses(attack(maren, wyrm, 6), "at most 5 dice")
	g.refuses(attack(maren, ilse, 1), "another side")
	g.play(attack(maren, wyrm, 5), attack(maren, wyrm, 4), hold(ilse), hold(tam), hold(wyrm), LockAttacks{})
	g.wantPools("0/2/1", "1/1/1", "2/2/1", "2/2/2")
}

func TestTiesGoToTheDefenderAndAChangeReopensTheQuestion(t *testing.T) {
	g := duel(t, tl.Options{}, 9, 3, 5, 5, 9)
	attacking, defending := g.hand(maren, Attack), g.hand(wyrm, Defense)
	if table := g.table(); table.Wins(attacking) || !table.Wins(g.hand(maren, Defense)) {
		t.Error("a tie went to an attacker")
	}
	g.play(Stand{Hand: defending}, AddControl{Hand: attacking, Face: 9})
	if turn := g.table().Turn(); turn != wyrm {
		t.Errorf("seat %d is asked, want the Wyrm, now behind", turn)
	}
	g.refuses(Reroll{Hand: defending, Favour: "coils"}, "no such unused")
	g.play(Reroll{Hand: defending, Favour: "breath", Face: 2})
	g.refuses(Reroll{Hand: defending, Favour: "breath"}, "no such unused")
}

func TestOptionsTakeEffect(t *testing.T) {
	for _, changed := range []bool{false, true} {
		options := tl.Options{StrengthIsHighestDie: changed, BoonsReturnAtRefocus: changed, MagicalBoonsUsedUp: changed}
		g := duel(t, options, 20, 2, 1, 5, 9)
		g.play(Reroll{Hand: g.hand(maren, Attack), Die: 1, Favour: "wardens", Face: 20})
		g.play(CastNow{Hand: g.hand(maren, Defense), Face: 6, Spell: spell("cold", tl.Mental)}, Resolve{}, Write{}, Accept{Who: wyrm})
		g.play(Challenge{}, roll(20, 1, 2, 3), Resolve{}, Choose{Domain: tl.Social})
		sheet := g.sheet("maren")
		got := [...]bool{g.doc.Campaign().Card("wyrm").Burdens[0].Strength == 20, !sheet.Boons[0].Used, len(sheet.MagicalBoons()) == 0}
		if got != [...]bool{changed, changed, changed} {
			t.Errorf("with the options %v, their effects are %v", changed, got)
		}
	}
}

func TestARefocusThatTiesOrKeepsTheDomainAddsNothing(t *testing.T) {
	for _, moves := range [][]Move{
		{roll(20, 1, 20, 3), Resolve{}},
		{roll(20, 1, 2, 3), Resolve{}, Choose{Domain: tl.Physical}},
	} {
		g := duel(t, tl.Options{}, 1, 2, 1, 20, 20)
		g.play(Resolve{}, Challenge{})
		g.play(moves...)
		g.wantPools("1/1/1", "1/1/0", "2/2/0", "1/1/1")
		g.refuses(Challenge{}, "cannot be done")
	}
}

func TestEffectiveZeroLosesAtTheRoundsEndOrOnEnteringTheDomain(t *testing.T) {
	g := duel(t, tl.Options{}, 20, 2, 20, 1, 1)
	g.edit("maren", func(s *tl.Sheet) { s.Domains.Physical = 1 })
	g.edit("ilse", func(s *tl.Sheet) { s.Domains.Mental = 0 })
	g.play(Resolve{}, Write{Hit: 1}, Accept{Who: maren})
	if g.table().At(maren).Status != Standing {
		t.Error("Maren lost before the round's end")
	}
	g.play(Write{}, Accept{Who: wyrm}, Challenge{}, roll(20, 1, 2), Resolve{}, Choose{Domain: tl.Mental})
	if table := g.table(); table.At(maren).Status != Beaten || table.At(ilse).Status != Beaten {
		t.Errorf("they are still in:\n%s", g.story())
	}
}

func TestAForfeitersOwnHitStands(t *testing.T) {
	g := duel(t, tl.Options{}, 20, 2, 20, 1, 1)
	g.play(Resolve{}, Write{Hit: 1}, Forfeit{Who: maren}, Write{Domain: tl.Social}, Accept{Who: wyrm})
	g.wantBurdens(g.sheet("maren").Burdens)
	g.wantBurdens(g.doc.Campaign().Card("wyrm").Burdens, burden("shamed by Maren", tl.Social, 20))
	g.play(End{})
	if sides := g.table().Sides; sides[0].Outcome != Open || sides[1].Outcome != Failed || sides[2].Outcome != Open {
		t.Errorf("one hit each proposed %v", sides)
	}
}

func TestMagicNeedsSpiritAndRoomAndDuckingCostsTheRoll(t *testing.T) {
	g := duel(t, tl.Options{}, 20, 2, 1, 5, 9)
	g.edit("maren", func(s *tl.Sheet) {
		s.Domains.Spiritual = 1
		s.Boons = append(s.Boons, tl.Boon{ID: "old", Text: "Old charm", Domain: tl.Mental, Magical: true})
	})
	g.play(Duck{Hand: g.hand(maren, Attack)})
	if g.table().Wins(g.hand(maren, Attack)) {
		t.Error("a ducked roll hit")
	}
	g.refuses(AddControl{Hand: g.hand(maren, Attack)}, "given up")
	cast := Cast{Who: maren, Spell: spell("hollow", tl.Spiritual), Face: 12}
	g.refuses(cast, "give one up")
	cast.Spell.GiveUp = "old"
	g.play(cast)
	g.wantBurdens(g.sheet("maren").Burdens, burden("hollow", tl.Spiritual, 12))
	if magical := g.sheet("maren").MagicalBoons(); len(magical) != 1 || magical[0].ID != "luck" || magical[0].Used {
		t.Errorf("magical boons are %v", magical)
	}
	g.refuses(cast, "effective Spiritual")
}

func TestAnUnspentPointRerollsInTheMiddleOfARoll(t *testing.T) {
	g := duel(t, tl.Options{}, 1, 2, 1, 5, 9)
	boon := tl.Boon{ID: "new", Text: "A ferryman's pole", Domain: tl.Physical, Type: tl.Support, Card: "wyrm"}
	g.refuses(SpendPoint{Who: maren, Boon: boon}, "connections")
	boon.Card = "keep"
	g.play(SpendPoint{Who: maren, Boon: boon}, Reroll{Hand: g.hand(maren, Attack), Favour: "new", Face: 10})
	if !g.table().Wins(g.hand(maren, Attack)) || g.sheet("maren").Unspent(tl.Physical) != 1 {
		t.Error(g.story())
	}
}

func TestOneRollPutsEveryDieForwardAndEnds(t *testing.T) {
	g := newGame(t, tl.Options{})
	g.play(Leave{Who: tam}, Leave{Who: ilse}, Settle{}, roll(1, 2, 3, 20, 1, 2, 3, 4, 5, 6, 7, 8, 9), Resolve{}, Write{}, Accept{Who: 2})
	g.wantPools("0/0/0", "0/0/0")
	if table := g.table(); table.Phase != Judging || table.Sides[0].Outcome != Reached {
		t.Error(g.story())
	}
}

func TestAnUndoneRollRepeatsAndAnUndoneBurdenLeavesTheCard(t *testing.T) {
	g := newGame(t, tl.Options{})
	g.play(Settle{}, Roll{})
	first := g.table().Hands
	g.doc.Undo()
	g.play(Roll{})
	if again := g.table().Hands; !reflect.DeepEqual(first, again) {
		t.Errorf("rolled %v, then %v", first, again)
	}
	g = duel(t, tl.Options{}, 20, 2, 1, 5, 9)
	g.play(Resolve{}, Write{}, Accept{Who: wyrm})
	g.doc.Undo()
	if c := g.doc.Campaign(); len(c.Card("wyrm").Burdens) != 0 || len(c.Journal) != 0 || g.table().Phase != Burdening {
		t.Error("one undo did not take back the whole move")
	}
}

func TestOverrulingIsToldInTheStory(t *testing.T) {
	g := duel(t, tl.Options{}, 1, 2, 1, 5, 9)
	g.refuses(SetFace{Face: 0}, "has no 0")
	g.play(SetFace{Face: 20}, SetPools{Who: tam, Pools: Pools{Offense: 9}}, End{})
	if story := g.story(); strings.Count(story, "[overruled]") != 3 || g.table().At(tam).Pools.Offense != 9 {
		t.Error(story)
	}
}

func TestLatecomersJoinBetweenRoundsAndDrawDice(t *testing.T) {
	g := duel(t, tl.Options{}, 1, 2, 1, 5, 9)
	late := Join{Figure: Figure{Name: "Ferrymen"}, Strength: 4, With: maren}
	g.refuses(late, "between rounds")
	g.play(Resolve{}, late, NextRound{}, split(5, 2, 1, 1))
	if table := g.table(); table.Round != 2 || table.SideName(0) != "Maren, Ilse and Ferrymen" {
		t.Error(g.story())
	}
}

func TestADeletedCharacterFightsOnAsAnOpponent(t *testing.T) {
	g := duel(t, tl.Options{}, 1, 2, 20, 5, 9)
	if err := g.doc.Edit("Delete", "", func(d *model.Draft) error { d.RemoveCharacter("maren"); return nil }); err != nil {
		t.Fatal(err)
	}
	g.play(Resolve{}, Write{}, Accept{Who: maren})
	if table := g.table(); table.At(maren).Name != "Maren" || table.Effective(maren, tl.Physical) != 6 {
		t.Errorf("%+v", table.At(maren))
	}
}

func TestChancesAgainstSeveralRivalsMatchBruteForce(t *testing.T) {
	g := newGame(t, tl.Options{})
	g.play(Agree{}, SplitEvenly{}, attack(maren, wyrm, 2), attack(ilse, wyrm, 1), hold(tam), hold(wyrm), LockAttacks{}, push(wyrm, 1))
	held, hit := 0, 0
	for n := range 160_000 {
		pair, single, defense := tl.ResultOf([]int{n%20 + 1, n/20%20 + 1}).Value, n/400%20+1, n/8000+1
		if defense >= max(pair, single) {
			held++
		}
		if pair > defense {
			hit++
		}
	}
	got := [...]float64{g.table().Chance(g.hand(wyrm, Defense), 1), g.table().Chance(g.hand(maren, Attack), 2)}
	for i, want := range [...]int{held, hit} {
		if math.Abs(got[i]*160_000-float64(want)) > 1e-6 {
			t.Errorf("got %v, want %d in 160,000", got[i], want)
		}
	}
}

func TestEndingBeforeAnyAttackLeavesNoEmptyRoundInTheStory(t *testing.T) {
	g := duel(t, tl.Options{}, 1, 2, 1, 5, 9)
	g.play(Resolve{}, NextRound{}, End{})
	if story := g.story(); !strings.Contains(story, "Round 1") || strings.Contains(story, "Round 2") || g.table().Round != 1 {
		t.Error(story)
	}
}
