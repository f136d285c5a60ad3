package oldworld

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"towerlands/rules"
)

func pick[T any](random *rand.Rand, from []T) T {
	if len(from) == 0 {
		return *new(T)
	}
	return from[random.IntN(len(from))]
}

func randomTest(g *game, random *rand.Rand) Test {
	actor := pick(random, g.Actors())
	return Test{
		Purpose: pick(random, append(purposeNames.All(), Attacking, Attacking, Attacking, Endeavouring, Endeavouring)),
		Who:     actor.Who, Target: pick(random, g.Actors()).Who, Skill: pick(random, AllSkills()),
		Shift: random.IntN(9) - 4, Glorious: random.IntN(4) == 0, Grim: random.IntN(4) == 0, Overruled: random.IntN(3) == 0,
		Item: pick(random, actor.Sheet.Weapons).ID, Card: pick(random, []rules.CardID{"", "Spark", "Miller", "Axe", "gone"}),
		Endeavour: pick(random, Endeavours()), Tier: pick(random, Statuses()), Subject: "It", Needed: random.IntN(3),
	}
}

func randomMove(g *game, random *rand.Rand) error {
	who, other := pick(random, g.Actors()).Who, pick(random, g.Actors()).Who
	var zone rules.ID
	if g.Combat != nil {
		zone = pick(random, g.Combat.Zones).ID
	}
	begin := func() error { return g.Begin(randomTest(g, random)) }
	throw := func() error { return g.Throw(1) }
	if g.Busy() {
		return pick(random, []func() error{
			throw, throw, g.Settle, g.Settle, g.FallProne, g.SufferWound, g.NegateWound, begin,
			func() error { return g.SpendFate(who) }, func() error { return g.BurnFate(who) },
			func() error { return g.Answer("ouch") }, func() error { return g.GiveGround(zone) },
		})()
	}
	return pick(random, []func() error{
		begin, begin, begin, begin, begin, begin, begin, begin, g.NextTurn, g.SetUpCombat, g.SetUpCombat,
		pick(random, []func() error{g.EndCombat, g.EndDowntime, g.RefreshFate, func() error { return g.BeginDowntime(3) }}),
		func() error { return g.AddFoe("Thug", NewProfile(3, 3), zone) }, func() error { return g.RemoveZone(zone) },
		func() error { return g.Move(who, zone, MoveOptions{}) }, func() error { return g.CloseIn(who, other) },
		func() error { return g.UseRemedy(who, pick(random, remedyNames.All()), other) },
		func() error { return g.Raise(who, other) }, func() error { return g.Buy(randomTest(g, random)) },
	})()
}

func TestRandomPlayKeepsSheetsLegal(t *testing.T) {
	settled := 0
	for seed := range uint64(8) {
		g, random := newGame(t), rand.New(rand.NewPCG(seed, 1))
		sheet := g.sheet(ada)
		sheet.WizardLevel, sheet.Spells, sheet.Contacts = 1, []KnownSpell{{Card: "Spark"}}, []Contact{{Card: "Miller"}}
		for _, who := range []Who{ada, ada, bo, bo} {
			g.arm(who, rules.CardID(pick(random, Armoury()).Name))
		}
		for range 250 {
			before, err := json.Marshal([]any{g.Table, g.sheets})
			g.must(err)
			if randomMove(g, random) != nil { // a refused move is dropped, and play resumes from what was saved
				g.Table, g.sheets = &Table{}, nil
				g.must(json.Unmarshal(before, &[]any{g.Table, &g.sheets}))
			} else if g.Roll != nil && g.Roll.Settled {
				settled++
				if strings.HasSuffix(g.Roll.Title(), g.Roll.Doing) {
					t.Fatalf("%q has no past tense", g.Roll.Doing)
				}
			}
			for name, sheet := range g.sheets {
				if found := sheet.Check(testDeck); found != nil {
					t.Fatalf("seed %d: %s has %v after %q", seed, name, found, g.Log)
				}
			}
		}
	}
	if settled < 100 {
		t.Errorf("only %d moves followed a settled roll", settled)
	}
}
