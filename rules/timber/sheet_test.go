package timber

import (
	"math/bits"
	"slices"
	"testing"

	"towerlands/rules"
)

func broken(s *Sheet, others ...Member) []rules.Rule {
	var found []rules.Rule
	for _, p := range s.Check(worldOf(others...), "self") {
		found = append(found, p.Rule)
	}
	return slices.Compact(found)
}

func pickedHero(t *testing.T) *Sheet {
	s, ids := &Sheet{}, counter()
	s.Become(Hero, ids)
	for _, card := range []rules.CardID{"hothead", "smith", "witch"} {
		must(t, s.Pick(card, testCards[card], ids))
	}
	for i, target := range []string{"The mill", "My father"} {
		s.Relationships[i].Target, s.Relationships[i].Disposition = target, "Save it"
	}
	return s
}

func madeHero(t *testing.T) *Sheet {
	s := pickedHero(t)
	for _, a := range s.Column(2)[:3] {
		must(t, s.CrossOut(a.ID, true))
	}
	return s
}

func TestEveryWayOfCrossingOutIsLegalExactlyWhenTwelveRemainAndNoColumnPassesFive(t *testing.T) {
	for mask := range uint(1 << 15) {
		if bits.OnesCount(mask) > 4 {
			continue
		}
		s, stone := pickedHero(t), 0
		for i := range s.Abilities {
			s.Abilities[i].CrossedOut = mask>>i&1 == 1
			if s.Abilities[i].Category == Stone && !s.Abilities[i].CrossedOut {
				stone++
			}
		}
		s.Renumber()
		if legal := bits.OnesCount(mask) == 3 && stone <= 5; legal != (broken(s) == nil) {
			t.Fatalf("crossing out %015b breaks %v", mask, broken(s))
		}
	}
}

func TestAFourthAbilityCannotBeCrossedOut(t *testing.T) {
	s := madeHero(t)
	expect(t, "refused", s.CrossOut(s.Column(0)[0].ID, true) != nil, true)
	must(t, s.CrossOut(s.Abilities[slices.IndexFunc(s.Abilities, func(a Ability) bool { return a.CrossedOut && a.Category == Stone })].ID, false))
	must(t, s.CrossOut(s.Column(0)[0].ID, true))
	expect(t, "problems", broken(s), nil)
}

func TestPickingAgainReplacesOnlyThatClickNLock(t *testing.T) {
	s := pickedHero(t)
	other := &Figures{Type: Class, Timber: []string{"Sneak", "Lie", "Run"}, Steel: []string{"Stab", "Climb"}}
	must(t, s.Pick("thief", other, func() rules.ID { return rules.ID(rune('A' + len(s.Abilities))) }))
	var steel []string
	for _, a := range s.Column(1) {
		steel = append(steel, a.Name)
	}
	expect(t, "Steel", steel, []string{"Mend", "Endure", "Stab", "Climb"})
	expect(t, "abilities", len(s.Kept()), 15)
}

func TestAnUnfinishedClickNLockSaysWhatItLacks(t *testing.T) {
	for want, f := range map[string]Figures{
		"it is not yet a personality, a background or a class": {},
		"a class needs at least one Steel ability":             {Type: Class, Timber: []string{"a"}, Steel: []string{" "}},
		"a class has no Stone abilities": {
			Type: Class, Timber: []string{"a"}, Steel: []string{"b"}, Stone: []string{"c"},
		},
		"it lists 2 abilities, and a click-n-lock lists 5": {Type: Class, Timber: []string{"a"}, Steel: []string{"b"}},
	} {
		expect(t, "fault", f.Fault().Error(), want)
	}
}

func TestChangingAClickNLocksTypeLosesNoAbility(t *testing.T) {
	f := Figures{Type: Class, Timber: []string{"a", "b"}, Steel: []string{"c", "d", "e"}}
	f.SetType(Personality)
	expect(t, "Stone", f.Stone, []string{"c", "d", "e"})
	must(t, f.Fault())
}

func TestOneTargetMustBeSharedOnceAnotherHeroHasOne(t *testing.T) {
	s, other := madeHero(t), Member{ID: "other", Name: "Other", Sheet: testHero(0)}
	expect(t, "the first hero", broken(s), nil)
	expect(t, "nothing shared", broken(s, other), []rules.Rule{RuleSharedTarget})
	s.Relationships[1].Target = " the CROWN"
	expect(t, "shared by name", broken(s, other), nil)
	s.Relationships[1].Target, s.InPlay = "Nobody", true
	expect(t, "in play", broken(s, other), nil)
}

func TestRaisingARelationshipTakesPointsFromTheOther(t *testing.T) {
	s := madeHero(t)
	must(t, s.Rate(s.Relationships[1].ID, 4))
	expect(t, "values", []int{s.Relationships[0].Value, s.Relationships[1].Value}, []int{1, 4})
	expect(t, "5 refused", s.Rate(s.Relationships[1].ID, 5) != nil, true)
}

func TestAHigherPoweredStartHasMoreRelationshipsOrPoints(t *testing.T) {
	s := madeHero(t)
	must(t, s.SetPoints(7))
	expect(t, "unspent", broken(s), []rules.Rule{RulePoints})
	must(t, s.Rate(s.Relationships[0].ID, 5))
	s.AddRelationship("third")
	*s.Relationship("third") = Relationship{ID: "third", Target: "The sea", Disposition: "Cross it", Value: 1}
	expect(t, "three relationships", broken(s), nil)
	s.RemoveRelationship("third")
	expect(t, "two again", broken(s), nil)
	expect(t, "11 refused", s.SetPoints(11) != nil, true)
}

func TestAStoneCharacterHasTwelveStoneAbilitiesAndAFreeConflict(t *testing.T) {
	s := testStone()
	expect(t, "whole", broken(s), nil)
	s.RemoveAbility(s.Column(0)[0].ID)
	must(t, s.AddAbility(1, "moved"))
	s.Ability("moved").Name = "Tall"
	expect(t, "columns of 3, 5 and 4", broken(s), nil)
	s.RemoveAbility(s.Column(0)[0].ID)
	expect(t, "a sixth refused", s.AddAbility(1, "sixth") != nil, true)
	s.FreeConflict.Text = ""
	expect(t, "lacking", broken(s), []rules.Rule{RuleAbilities, RuleFreeConflict})
}

func TestTheFourWaysToResolveARelationship(t *testing.T) {
	fresh := Relationship{ID: "new", Target: "The sea", Disposition: "Cross it"}
	sister := testHero(0).Relationships[1]
	for way, want := range map[Way][]Relationship{
		UpTheAnte:  {{ID: "crown", Target: "The crown", Disposition: "Cross it", Value: 4, Fate: 2}, sister},
		Redouble:   {{ID: "crown", Target: "The sea", Disposition: "Win it", Value: 4, Fate: 2}, sister},
		MoveOn:     {{ID: "crown", Target: "The sea", Disposition: "Cross it", Value: 3, Fate: 2}, sister},
		Complicate: {testHero(2).Relationships[0], sister, {ID: "new", Target: "The sea", Disposition: "Cross it", Value: 1}},
	} {
		s := testHero(2)
		expect(t, "blank refused", s.Resolve("crown", way, Relationship{}) != nil, true)
		must(t, s.Resolve("crown", way, fresh))
		expect(t, way.String(), s.Relationships, want)
		expect(t, "rewrites", s.Rewrites, 3)
	}
}

func TestUppingTheAnteAndRedoublingMustChangeSomething(t *testing.T) {
	s := testHero(0)
	s.Relationships[1].Card = "card"
	expect(t, "same disposition refused", s.Resolve("crown", UpTheAnte, Relationship{Disposition: "win it "}) != nil, true)
	expect(t, "same words refused", s.Resolve("crown", Redouble, Relationship{Target: "the crown"}) != nil, true)
	expect(t, "same card refused", s.Resolve("sister", Redouble, Relationship{Target: "Renamed", Card: "card"}) != nil, true)
}

func TestARelationshipStopsAtFive(t *testing.T) {
	s := testHero(0)
	s.Relationships[0].Value = 5
	must(t, s.Resolve("crown", UpTheAnte, Relationship{Disposition: "Keep it"}))
	expect(t, "value", s.Relationships[0].Value, 5)
}

func TestOnlyRewrittenAbilitiesOfOneCategorySwapValues(t *testing.T) {
	s := testHero(0)
	must(t, s.Resolve("crown", UpTheAnte, Relationship{Disposition: "Keep it"}))
	for _, id := range []rules.ID{"Steel1", "Steel5", "Stone2"} {
		must(t, s.Rewrite(id))
	}
	expect(t, "a fourth refused", s.Rewrite("Steel2") != nil, true)
	expect(t, "across categories refused", s.SwapRewritten("Steel1", "Stone2") != nil, true)
	expect(t, "one not rewritten refused", s.SwapRewritten("Steel1", "Steel2") != nil, true)
	must(t, s.SwapRewritten("Steel1", "Steel5"))
	s.FinishRewrites()
	expect(t, "value", s.Ability("Steel1").Value, 5)
	expect(t, "afterwards refused", s.SwapRewritten("Steel1", "Steel5") != nil, true)
}
