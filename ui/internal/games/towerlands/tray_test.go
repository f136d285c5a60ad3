package towerlands

import (
	"reflect"
	"regexp"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"towerlands/model"
	"towerlands/model/codec"
	"towerlands/rules"
	"towerlands/rules/towerlands"
	"towerlands/rules/towerlands/conflict"
	"towerlands/ui/internal/parts/question"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/view"
)

func TestTheCrownUnderTheFordPlaysFromTheKeyboard(t *testing.T) {
	g := atTray(t, ford(t))
	g.say("maren: Drive it off", "ilse", "tam: Steal the crown", "wyrm: Keep its hoard")
	g.say("i", "2", "0", "1", "1", "4 11", "17", "17", "a", "4 8", "a")
	g.Sees("The Wyrm, pick the domain")
	g.say("physical", "2 2 1", "1 1 1", "2 1 1", "2 2 1")

	g.say("2 wyrm", "0", "1 wyrm", "2 maren", "", "2", "1", "20 20", "18", "14 19", "18 16", "19")
	g.Sees("Maren, you are hit, 18 against 19", "21 20, +1 for the match", "Add a control die 15%", "Reroll the 16 15%")
	g.say("b 15", "c 8", "b 1", "a", "split scale", "", "scorched arm")
	g.Sees("Maren, do you take the burden, or forfeit?", "Physical falls from 7 to 6")
	g.wantBurdens(g.sheet("maren").Burdens)
	g.say("")

	g.say("r", "1", "1", "1", "20 3 4", "a", "spiritual", "1 1 1", "3 3 2", "2 1 1")
	g.Press(fyne.KeyDown)
	g.say("1 1 0")
	g.wantPools("1/1/1 4/4/2 3/2/1 1/2/0")

	g.say("0", "3 wyrm", "0", "1 tam", "", "1", "2", "10 4 15", "1", "16", "11 7", "a", "haunted", "", "")
	g.say("1 tam", "0", "2 ilse", "", "1", "1", "12", "9 12", "13", "17", "")
	g.Sees("Tam, you are held off, 12 against 13")
	g.say("m", "Borrowed luck")
	g.Tap("Emotional")
	g.Fill("Burden", "trusts his luck blindly")
	g.Fill("Real face", "3\n")
	g.say("a", "")

	g.say("0", "1 tam", "0", "", "0", "11", "c 3", "a", "marked", "f", "e")
	g.wantPools("0/1/1 0/3/2 1/0/0 0/0/0")
	g.say("")
	g.Sees("The conflict is over", "Maren and Ilse succeeded: “Drive it off”.", "Tam failed")
	g.wantBurdens(g.sheet("maren").Burdens, burden("scorched arm", towerlands.Physical, 19))
	g.wantBurdens(g.sheet("tam").Burdens, burden("trusts his luck blindly", towerlands.Emotional, 3))
	g.wantBurdens(g.Campaign().Card("wyrm").Burdens, burden("split scale", towerlands.Physical, 21),
		burden("haunted", towerlands.Spiritual, 15))

	g.Do(func() { openHealing(g.Desk, "maren", g.sheet("maren").Burdens[0].ID) })
	g.Sees("6 dice of Physical must beat the burden's 19 dice", "2 boons")
	g.Fill("Your faces", "18 18 10 10 15 5")
	g.Fill("Its faces", "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 20\n")
	g.Tap("Let it stand")
	g.Sees("Maren failed to shake off “scorched arm”, 19 against 20.")
	g.Do(func() { openLedger(g.Desk, "maren") })
	g.say("Chose the ford")
	g.Tap("Buy off scorched arm")
	g.Sees("-1 Bought off “scorched arm” +1 Chose the ford")
	g.wantBurdens(g.sheet("maren").Burdens)
}

func TestAConflictCanBePlayedWithTheMouseAlone(t *testing.T) {
	g := atTray(t, ford(t))
	g.Tap("Maren", "Tam", "Side of Tam", "A goal of their own", "An opponent…", "Add", "Remove The opposition", "Mental", "Begin in Mental")
	g.Tap("More Offense", "Split 3/1/0", "Even splits for all", "3 dice", "Hold back", "Lock in the attacks")
	g.Sees("Tam, how do you defend?", "2 dice 44%", "2 + 2 control")
	g.Tap("More dice for Tam", "Defend with 3 dice", "Roll the dice")
	g.wantPools("0/1/0 2/0/1")
	g.Tap("Overrule", "End the conflict now", "Succeeds: Maren", "Fails: Tam", "Confirm the outcome", "Copy")
	story := g.Fyne.Clipboard().Content()
	if !strings.Contains(story, "The GM ended the conflict here. [overruled]\nMaren succeeded.\nTam failed.") {
		t.Errorf("copied %q", story)
	}
	g.Tap("Follow on")
	g.Sees("Do all sides agree on the domain?")
}

func TestEnterAloneCarriesAConflictToItsEnd(t *testing.T) {
	g := atTray(t, ford(t))
	g.Do(func() { start(g.Desk, []rules.CharacterID{"maren", "ilse"}, []rules.CardID{"wyrm"}) })
	for presses := 0; g.Campaign().Towerlands.Conflict != nil; presses++ {
		if g.say(""); presses > 200 {
			t.Fatal(g.Text())
		}
	}
	if entries := g.Campaign().Journal[0].Entries; entries[len(entries)-1].Kind != model.ConflictEntry {
		t.Error("the story is not in the journal")
	}
}

func TestBadTypedAnswersGetAMessageAndSpendNothing(t *testing.T) {
	g := duel(t)
	g.refused("21 3", "A d20 has no 21")
	g.refused("3", "The roll for Maren needs 2 faces (or 8 for every roll at once), and you typed 1")
	g.refused("3 4 5 6", "and you typed 4")
	g.refused("one two", "is not a face")
	g.say("1 2 19 20 3 4 5 6")
	g.refused("17", "Say what the die is for")
	g.refused("c 0", "A d20 has no 0")
	g.refused("b 3 4", "needs 1 face")

	g = atTray(t, ford(t))
	g.refused("nobody", "No character or card is called “nobody”")
	g.refused("101", "A strength runs from 1 to 100")
	g.say("maren", "5", "")
	g.refused("2 2 3", "at most 2")
	g.refused("3 2", "Type three numbers")
	g.say("a")
	g.refused("9", "at most 5 dice")
	g.refused("2 ilse", "not one of the choices: The opposition")
}

func TestAnUndoneRollRepeatsAndAReopenedCampaignResumes(t *testing.T) {
	g := duel(t)
	g.say("")
	rolled, shown := g.table().Hands, g.Text()
	g.Do(g.Document().Undo)
	g.Sees("Maren, roll 2 dice in attack")
	g.say("")
	if !reflect.DeepEqual(g.table().Hands, rolled) {
		t.Error("the roll came out differently")
	}
	data, err := codec.Encode(g.Campaign())
	if resumed := atTray(t, decode(t, data, err)).Text(); resumed != shown {
		t.Errorf("resumed with\n%s\nwant\n%s", resumed, shown)
	}
}

func TestAnyRollAndAnyDieCanBePickedAndAPointSpentOnIt(t *testing.T) {
	g := duel(t)
	g.say("12 9 1 2 3 4 5 6")
	g.Sees("The Wyrm, you are hit")
	g.Press(fyne.KeyDown, fyne.KeyRight)
	g.Sees("Maren, you hit, 12 against 6", "Reroll the 12")
	g.say("p", "A ferry pole", "b 20")
	g.Sees("Maren called on “A ferry pole” and rerolled the 12: 20.")
	g.Tap("Die 1: The Wyrm, attacking Maren")
	g.Sees("The Wyrm, you are held off, 2 against 4")
	g.Tap("Hide odds")
	g.SeesNo("%")
}

func TestTheGMOverrulesFacesAndPoolsAndLatecomersJoin(t *testing.T) {
	g := duel(t)
	g.say("12 9 1 2 3 4 5 6")
	g.Tap("Overrule", "Change a face…", "Die 2: The Wyrm, defending")
	g.say("20")
	g.Tap("Participant Maren", "Overrule: change the pools…")
	g.say("4 4 0")
	g.Sees("The GM turned a die of The Wyrm from 6 to 20. That made 20. (overruled)", "from 1/0/2 to 4/4/0. (overruled)")
	g.say("a", "j")
	g.Tap("With Maren", "Ilse")
	g.say("j Eels 2: Feed", "")
	g.Sees("Ilse, split 3 dice", "Eels joined in, with the goal “Feed”")
}

func TestThePlayersSeeTheDiceButNoButtonsAndNoSecrets(t *testing.T) {
	public := func(d *desk.Desk) desk.Screen {
		return desk.ScreenFunc(func() view.Node { return view.Col(public(d)) })
	}
	g := atTray(t, ford(t))
	g.Do(func() { g.Shell.OpenWindow("Players", public) })
	players := g.Windows[0]
	g.say("tam", "wyrm")
	players.SeesNo("Wyrm")
	g.say("o", "")
	players.Sees("Tam attacked The Wyrm")
	players.SeesNo("forgery", "its spy", "smouldering breath")
	if buttons := players.Buttons(); len(buttons) > 0 {
		t.Errorf("the players can press %q", buttons)
	}
}

func TestTheTrayOutlivesDeletedParticipants(t *testing.T) {
	g := duel(t)
	g.say("1 2 19 20 3 4 5 6", "m", "A wave")
	g.Edit("Reveal", func(d *model.Draft) error { return d.RevealCard("wyrm") }) // or its name would go with it
	g.Edit("Delete", func(d *model.Draft) error { d.RemoveCharacter("maren"); d.RemoveCard("wyrm"); return nil })
	g.say("soaked")
	g.Sees("no character sheet for Maren")
	g.Press(fyne.KeyEscape)
	g.say("a", "", "")
	g.Sees("Maren took “wounded by The Wyrm”")
	g.SeesNo("from The Wyrm")
}

func TestNamesAreFoundWithANumberInThemAndWithoutTheirAccents(t *testing.T) {
	c := ford(t)
	c.Character("maren").Name, c.Character("tam").Name, c.Card("wyrm").Name = "Éowyn", "Tam Eel", "Eel"
	g := atTray(t, c)
	g.say("Bandit 3: rob", "Bandit 3: rob", "eowyn: go home", "eel")
	if name := g.table().Name(); name != "Éowyn against Bandit, and others" {
		t.Error(name)
	}
	g.say("", "a", "0", "0")
	for typed, want := range map[string]conflict.Hand{
		"3 bandit 2": {Dice: 3, Target: 2}, "bandit 2": {Dice: 2, Target: 2}, "1 bandit": {Dice: 1, Target: 1},
		"eel 3": {Dice: 3, Target: 4},
	} {
		g.say(typed)
		if got := g.table().Hands[2]; got.Dice != want.Dice || got.Target != want.Target {
			t.Errorf("%q made %+v", typed, got)
		}
		g.Do(g.Document().Undo)
	}
}

func TestALongNameLeavesRoomForWhatItsBearerDoes(t *testing.T) {
	g := atTray(t, ford(t))
	g.say("tam", "The Warden of the Nine Marches and of All the Drowned Villages beyond Them 3", "o")
	g.Sees("The Warden of the Nine…, attacking Tam", "The Warden of the Nine…, defending")
}

func TestNoVerbTakesAPluralNameForASingularOne(t *testing.T) {
	singular := regexp.MustCompile(`(?i)does (Bandits|Wolves)|(Bandits|Wolves)('s| (is|has|\pL+[^s ]s)\b)`)
	g := atTray(t, ford(t))
	g.say("Bandits 6: rob", "Wolves 6: eat", "i")
	for g.table().Phase != conflict.Over {
		g.say("")
		for _, line := range append(g.table().Paragraphs(), newTray(g.Desk).(*tray).laidOut().Text) {
			if singular.MatchString(line) {
				t.Fatal(line)
			}
		}
	}
}

func (s *tray) laidOut() question.Shown { s.lay(); return s.question() }

func TestSteppersOnlyReachLegalSplits(t *testing.T) {
	for draw := range 12 {
		pools := conflict.EvenSplit(draw)
		for step := range 60 {
			pools = shifted(pools, step/4%3, step%7 < 4, draw)
			if pools.Total() != draw || pools.Control < 0 || pools.Control > min(pools.Offense, pools.Defense) {
				t.Fatalf("%d dice became %v", draw, pools)
			}
		}
	}
}

// BenchmarkMove is one move through the widgets and its undo, each with a redraw of the whole tray.
func BenchmarkMove(b *testing.B) {
	g := duel(b)
	g.say("1 2 19 20 3 4 5 6")
	b.ReportAllocs()
	for b.Loop() {
		g.Tap("Add a control die")
		g.Do(g.Document().Undo)
	}
}
