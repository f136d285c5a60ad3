package towerlands

import (
	"strings"
	"testing"

	"towerlands/model"
	"towerlands/rules/towerlands"
	"towerlands/rules/towerlands/conflict"
)

// An action is a click, or a line and its Enter.
func TestOneRollAgainstANamelessFoeTakesAtMostFiveActions(t *testing.T) {
	openings := map[string]func(gm){
		"typed":     func(g gm) { g.say("tam: Slip past", "Guards 3: Stop him", "r social") },
		"clicked":   func(g gm) { g.Tap("Tam", "Social", "One roll against 3 dice") },
		"real dice": func(g gm) { g.say("tam", "o 3 social", "20 1 1 1 20 1 2 3 4 5") },
	}
	for name, open := range openings {
		endings := map[[2]int]bool{}
		for seed := range int64(24) {
			c := ford(t)
			c.Towerlands.Conflict = &conflict.State{Seed: seed}
			g := atTray(t, c)
			open(g)
			g.say("")
			g.SeesNo("write a burden for Guards", "write a burden for The opposition")
			g.say("")
			table := g.table()
			if table.Phase != conflict.Over || len(g.sheet("tam").BurdensIn(towerlands.Social)) != table.At(2).Hits ||
				len(table.At(2).Burdens) != table.At(1).Hits || len(g.Campaign().Journal[0].Entries) != 1+table.At(2).Hits {
				t.Fatalf("%s, seed %d:\n%s", name, seed, strings.Join(table.Paragraphs(), "\n"))
			}
			if endings[[2]int{table.At(1).Hits, table.At(2).Hits}] = true; name == "real dice" {
				break
			}
		}
		if !endings[[2]int{1, 1}] {
			t.Errorf("%s: the longest case, where both sides hit, never came up: %v", name, endings)
		}
	}
}

func TestTheLastAnswerOfOneRollSaysWhoSucceeds(t *testing.T) {
	const bothHit, bothMiss = "20 1 1 1 20 1 2 3 4 5", "1 2 3 4 1 2 20 19 18 20"
	for _, each := range []struct{ faces, answer, want string }{
		{bothHit, "1", "Tam succeeded. The opposition failed."},
		{bothHit, "f", "Tam failed. The opposition succeeded."},
		{bothMiss, "2", "Tam failed. The opposition succeeded."},
	} {
		g := atTray(t, ford(t))
		g.say("tam", "o 3 social", each.faces, "", each.answer)
		g.Sees("The conflict is over", each.want)
	}
}

func TestACardIsStillGivenItsBurdenInWords(t *testing.T) {
	g := atTray(t, ford(t))
	g.say("tam", "keep", "o", "20 1 2 1 2 3 20 19 1 2", "")
	g.Sees("Tam, write a burden for Harrow Keep")
	g.SeesNo("Skip the words")
}

func fourAgainstOne(t *testing.T) gm {
	c := ford(t)
	odo := c.Character("tam").Duplicate()
	odo.Name, c.Characters = "Odo", append(c.Characters, odo)
	g := atTray(t, c)
	g.say("maren", "ilse", "tam", "odo", "Ogre 6", "", "a", "1", "1", "1", "1", "h", "l", "0")
	return g
}

func TestATileShowsBurdensTakenAndStrengthLeft(t *testing.T) {
	g := fourAgainstOne(t)
	g.say("5 6 7 8", "a", "s")
	g.Sees("Ogre Strength 2 of 6 4 burdens", "Maren Physical 7")
	if shown := strings.Count(g.Text(), "Ogre, defending"); shown != 1 {
		t.Errorf("one defense roll is drawn %d times", shown)
	}
}

func TestTheChanceToHitCountsTheDefendersControlDice(t *testing.T) {
	g := atTray(t, ford(t))
	// One die beats one die 19 times in 40.
	g.say("tam", "Ogre 3", "", "a", "1", "h", "l", "0")
	g.Sees("48% to hit", "100% if no control")
	g.Edit("Overrule", func(d *model.Draft) error { return d.Play(conflict.SetPools{Who: 2}) })
	g.Sees("100% to hit")
	g.SeesNo("if no control")
}

func TestEnterNeverGivesTheSameBurdenTwice(t *testing.T) {
	g := atTray(t, ford(t))
	// Each burden takes a die from the next conflict. Only the Ogre's attack rolls high.
	for _, faces := range []string{"1 2 3 20 1 1 2 20", "1 2 3 20 1 2 20", "1 2 20 1 2 20"} {
		g.say("tam", "Ogre 3", "o", faces, "", "", "")
	}
	g.wantBurdens(g.sheet("tam").Burdens, burden("wounded by Ogre", towerlands.Physical, 20),
		burden("wounded again by Ogre", towerlands.Physical, 20), burden("wounded 3 times by Ogre", towerlands.Physical, 20))
}
