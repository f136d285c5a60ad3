package oldworld

import (
	"slices"
	"strings"
	"testing"

	"towerlands/rules"
)

func TestStandingUpAndClosingInShareOneFreeMove(t *testing.T) {
	g := newGame(t)
	thug := g.fight(0, NoCamp)
	g.sheet(ada).Set(Prone, true)
	g.must(g.Raise(ada, ada))
	g.refused(g.Begin(Test{Purpose: Attacking, Who: ada, Target: thug}), "free move")
	g.refused(g.CloseIn(ada, thug), "free move")
	expect(t, "objection to a charge", g.plan(Test{Purpose: Charging, Who: ada, Target: thug}).Objection, "")
	g.sheet(ada).Set(Prone, true)
	g.must(g.CloseIn(bo, ada))
	g.refused(g.Raise(bo, ada), "free move")
}

func TestHidingNeedsCoverEndsInTheOpenAndStopsMelee(t *testing.T) {
	g := newGame(t)
	thug := g.fight(0, NoCamp)
	hide := Test{Purpose: Sneaking, Who: ada, Target: thug}
	g.refused(g.Begin(hide), "no cover")
	g.Combat.Zones[0].Cover = true
	g.roll(hide, "1 9 9", "9 9 9")
	g.must(g.NextTurn())
	for _, purpose := range []Purpose{Attacking, Charging, Tripping} {
		g.refused(g.Begin(Test{Purpose: purpose, Who: thug, Target: ada}), "Ada is hidden")
	}
	g.refused(g.CloseIn(thug, ada), "Ada is hidden")
	g.must(g.NextTurn())
	g.must(g.Move(ada, g.Combat.Zones[1].ID, MoveOptions{}))
	expect(t, "hidden in the open", g.Actor(ada).Fighter.Hidden, false)
	g.Actor(thug).Fighter.Hidden = true
	g.roll(Test{Purpose: Searching, Who: ada}, "1 9 9")
	expect(t, "hidden after a search", g.Actor(thug).Fighter.Hidden, false)
}

func TestNobodyShootsAimsOrCastsAtTheHiddenUnlessTheGMAllowsIt(t *testing.T) {
	g := newGame(t)
	g.sheet(ada).WizardLevel, g.sheet(ada).Spells = 1, []KnownSpell{{Card: "Bolt"}}
	bow := g.arm(ada, "Longbow")
	thug := g.fight(1, NoCamp)
	shot := Test{Purpose: Attacking, Who: ada, Target: thug, Item: bow}
	inSight := g.plan(shot).Roll.Own.Pool.Dice
	for _, test := range []Test{shot, {Purpose: Aiming, Who: ada, Target: thug}, {Purpose: Casting, Who: ada, Target: thug, Card: "Bolt"}} {
		g.Actor(thug).Fighter.Hidden = false
		expect(t, "objection in plain sight", g.plan(test).Objection, "")
		g.Actor(thug).Fighter.Hidden = true
		g.refused(g.Begin(test), "Thug is hidden")
	}
	shot.Overruled = true
	g.must(g.Begin(shot))
	expect(t, "dice of a blind shot", g.Roll.Own.Pool.Dice, inSight-1)
}

func TestAFailedAimUnlocksNothing(t *testing.T) {
	g := newGame(t)
	g.sheet(ada).Characteristics.Initiative = 4
	bow := g.arm(ada, "Longbow")
	thug := g.fight(2, NoCamp)
	g.must(g.AddZone("Beyond"))
	g.Actor(thug).Fighter.Zone = g.Combat.Zones[3].ID
	g.roll(Test{Purpose: Aiming, Who: ada, Target: thug}, "9 9 9 9")
	g.nextRound()
	g.refused(g.Begin(Test{Purpose: Attacking, Who: ada, Target: thug, Item: bow}), "Extreme range must be aimed")
}

func TestAShieldTakesAHandAndTheSheetAgreesWithTheTray(t *testing.T) {
	g := newGame(t)
	sword, sheet := g.arm(ada, "Greatsword"), g.sheet(ada)
	sheet.Shield = true
	expect(t, "hands reported", slices.ContainsFunc(sheet.Check(testDeck), func(p rules.Problem) bool { return p.Rule == "hands" }), true)
	g.must(g.Begin(Test{Purpose: Attacking, Who: ada, Target: g.fight(0, NoCamp), Item: sword, Flipped: []string{"+1d outnumbering"}}))
	expect(t, "dice in the tray", g.Roll.Own.Pool.Dice, 2)
	expect(t, "dice on the sheet", testCards["Greatsword"].Weapon.PoolFor(sheet).Dice, 2)
	expect(t, "problems after the attack", len(sheet.Check(testDeck)), 0)
}

func TestATablesTextIsAskedForOnce(t *testing.T) {
	g := newGame(t)
	g.Rows = []BookRow{{Table: WoundRoll, From: 8, To: 30, Text: "Maimed"}, {Table: MiscastRoll, From: 5, Text: "Smoke"}}
	for i, step := range []struct{ faces, says, typed, want string }{
		{"5", "", "Cracked rib", "Cracked rib"}, {"2 3", "Cracked rib", "", "Cracked rib"}, {"3 3 3", "Maimed", "Lost an ear", "Lost an ear"},
	} {
		g.must(g.Hurt(ada))
		g.enter(step.faces)
		expect(t, "remembered", g.Question().Says, step.says)
		g.must(g.Answer(step.typed))
		expect(t, "wound", g.sheet(ada).Wounds[i].Text, step.want)
	}
	expect(t, "rows", len(g.Rows), 3)
}

func TestAnImprovisedActionCanBeOpposedAndConditionsTakeTheirTypedDice(t *testing.T) {
	g := newGame(t)
	thug := g.fight(0, NoCamp)
	g.ConditionDice.Blinded = -2
	g.sheet(thug).Set(Blinded, true)
	g.sheet(ada).Set(Drained, true)
	plan := g.plan(Test{Purpose: Improvising, Who: ada, Target: thug, Contested: true, Skill: Dexterity, Counter: Awareness})
	expect(t, "their dice", plan.Roll.Against.Pool, Pool{Dice: 1, Skill: 3})
	expect(t, "notes", strings.Join(plan.Notes, ""), "Ada is Drained: see the book, and type the dice once under Tables.")
}

func TestASpellsDamageLandsOnItsTarget(t *testing.T) {
	g := newGame(t)
	g.sheet(ada).WizardLevel, g.sheet(ada).Spells = 1, []KnownSpell{{Card: "Bolt"}}
	thug := g.fight(2, NoCamp)
	bolt := Test{Purpose: Casting, Who: ada, Target: thug, Card: "Bolt"}
	g.refused(g.Begin(bolt), "the spell reaches Medium")
	g.must(g.Move(ada, g.Combat.Zones[1].ID, MoveOptions{}))
	g.roll(bolt, "1 1 8")
	expect(t, "staggered by 3", g.sheet(thug).Is(Staggered), true)
	g.nextRound()
	g.roll(bolt, "1 1 1")
	expect(t, "wounds from 4", len(g.sheet(thug).Wounds), 1)
}

func TestCraftingNeedsATradeAndCanMakeAWeapon(t *testing.T) {
	g := newGame(t)
	g.must(g.BeginDowntime(1))
	g.must(g.Skip())
	axe := Test{Purpose: Endeavouring, Endeavour: CraftTrapping, Who: ada, Subject: "Axe", Card: "Axe"}
	g.refused(g.Begin(axe), "ticked as a Trade")
	g.sheet(ada).Lores = []Lore{{Name: "Smithing", Trade: true}}
	g.roll(axe, "1 1 1")
	expect(t, "the weapon", g.sheet(ada).Weapons[0].Card, "Axe")
	expect(t, "trappings", len(g.sheet(ada).Trappings), 0)
}

func TestOthersAddCoinToAnInvestment(t *testing.T) {
	g := newGame(t)
	g.must(g.BeginDowntime(1))
	g.must(g.Skip())
	g.sheet(ada).Coins, g.sheet(bo).Coins = Purse{Silver: 1}, Purse{Silver: 3}
	venture := Test{Purpose: Endeavouring, Endeavour: InvestMoney, Who: ada, Subject: "A horse"}
	g.refused(g.Begin(venture), "has not 3 coins")
	venture.Backers = []Backer{{"Bo", 2}}
	g.roll(venture, "1 1 1")
	expect(t, "purses", [2]Purse{g.sheet(ada).Coins, g.sheet(bo).Coins}, [2]Purse{{}, {Silver: 1}})
	expect(t, "the goods", g.sheet(ada).Trappings[0].Note, "Gold goods")
}
