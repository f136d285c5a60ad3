package glog

import (
	"reflect"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"towerlands/model"
	"towerlands/model/codec"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/uitest"
	"towerlands/ui/internal/toolkit/view"
)

// The sample's casters.
const (
	odile = iota
	fenwick
	carillon
)

func atTheTray(t testing.TB) *uitest.User {
	return uitest.Show(t, uitest.Sample(t, model.Glog), newTray)
}

func reloaded(t *testing.T, c *model.Campaign) *model.Campaign {
	t.Helper()
	file, err := codec.Encode(c)
	if err != nil {
		t.Fatal(err)
	}
	again, warnings, err := codec.Decode(file)
	if err != nil || len(warnings) > 0 {
		t.Fatal(err, warnings)
	}
	if !reflect.DeepEqual(again, c) {
		t.Fatalf("the campaign changed on its way through this file:\n%s", file)
	}
	return again
}

func journal(c *model.Campaign) string {
	var texts []string
	for _, night := range c.Journal {
		for _, entry := range night.Entries {
			texts = append(texts, entry.Text)
		}
	}
	return strings.Join(texts, "|")
}

func TestASceneIsPlayedFromTheFirstSpellToNextMorning(t *testing.T) {
	u := atTheTray(t)
	u.Tap("3 dice")
	u.Sees("Mishap 41.7% 5/12", "Doom 2.8% 1/36", "Three alike would be the Second Doom.")
	u.Keys("2 5 5\n")
	u.Sees("deals 12 damage", "up to 3 creatures", "2 of 4 dice", "What goes wrong for Odile Tallow?")
	u.Keys("1\n")
	u.Sees("Moths find you", "Stress 2")

	u.Tap("Fenwick Poste", "Second Post")
	u.Keys("3 6\n")
	u.Tap("Choose 3")
	u.Sees("It holds item 3", "1 of 2 dice")
	u.Tap("Use a cantrip", "Read a sealed letter", "Paper Hound", "0 dice", "Cast with 0 dice")
	u.Sees("used a cantrip: Read a sealed letter", "deals no damage")

	u.Tap("Big Carillon")
	u.Keys("6\n")
	u.Sees("Chaos rose to 1", "+1 Chaos")
	u.Keys("4 4 4\n")
	u.Sees("deals 8 damage", "First Doom, for the 4s. You are deaf", "Chaos 2", "Doom 1 of 3")

	u.Tap("Next morning")
	u.Sees("Day 2", "4 of 4 dice", "Chaos 0")
	c := reloaded(t, u.Campaign())
	want := "Odile Tallow cast Whip of Embers, and met 1 Mishap.|Big Carillon cast Shattering Peal, and met the " +
		"First Doom.|The magic of day 1"
	if journal(c) != want || c.Characters[carillon].Glog.Dooms != 1 || c.Characters[fenwick].Glog.InHand() != 2 {
		t.Errorf("journal %q, sheets %+v %+v", journal(c), c.Characters[carillon].Glog, c.Characters[fenwick].Glog)
	}
}

func TestTheOddsCanBeHidden(t *testing.T) {
	u := atTheTray(t)
	u.Tap("Hide odds", "3 dice")
	u.SeesNo("41.7%")
}

func TestTheKeyboardAloneCastsASpell(t *testing.T) {
	u := atTheTray(t)
	u.Press(fyne.KeyPageDown, fyne.KeyDown, fyne.KeyRight, fyne.KeyRight, fyne.KeyReturn)
	u.Sees("Fenwick Poste cast Paper Hound with 2 dice")
}

func TestBadFacesAreRefusedBesideTheFieldAndSpendNothing(t *testing.T) {
	u := atTheTray(t)
	before := u.Campaign()
	for typed, message := range map[string]string{"2 7": "has no 7", "two": "is not a face", "1 2 3 4 5": "has 4 Magic Dice in hand"} {
		u.Fill("Faces", typed+"\n")
		u.Sees(message)
		u.Press(fyne.KeyEscape)
		u.SeesNo(message, typed)
	}
	if u.Campaign() != before {
		t.Error("a refused roll changed the campaign")
	}
}

func TestAnUndoneRollComesUpTheSame(t *testing.T) {
	u := atTheTray(t)
	u.Tap("4 dice", "Cast with 4 dice")
	first := u.Campaign().Glog.Cast
	u.Do(u.Document().Undo)
	u.Sees("4 of 4 dice", "The dice are quiet")
	u.Tap("Cast with 4 dice")
	if again := u.Campaign().Glog.Cast; !reflect.DeepEqual(again, first) {
		t.Errorf("rolled %+v, then %+v", first.Roll, again.Roll)
	}
}

func TestACastingResumesInTheMiddleOfAMishap(t *testing.T) {
	u := atTheTray(t)
	u.Keys("1 1\n3\n")
	u.Tap("Next morning")
	u.Sees("not settled yet", "Day 1")
	u = uitest.Show(t, reloaded(t, u.Campaign()), newTray)
	u.Keys("4\n")
	u.Sees("Save in 4 rounds")
	if due := u.Campaign().Characters[odile].Glog.Mutations; len(due) != 1 {
		t.Errorf("Saves due: %+v", due)
	}
}

func TestACastingOutlivesItsCasterAndItsCard(t *testing.T) {
	u := atTheTray(t)
	u.Keys("2 2\n")
	who := u.Campaign().Characters[odile]
	u.Edit("Delete", func(draft *model.Draft) error {
		draft.RemoveCard(who.Glog.Spells[0].Card)
		draft.RemoveCharacter(who.ID)
		return nil
	})
	u.Keys("5\n")
	u.Sees("The whip comes back for 2 damage.", "What does Fenwick Poste cast?")
}

func TestTheGMOverrulesAndTheLogSaysSo(t *testing.T) {
	u := atTheTray(t)
	u.Keys("6 6\n")
	u.Tap("The GM waives it", "Overrule", "More Dice in hand", "Less Dooms", "Apply")
	u.Sees("The GM waived the Mishap", "Dice in hand for Odile Tallow: 3, not 2.", "3 of 4 dice")
	u.SeesNo("Doom 1 of 3")
}

func TestAnImprovisedSpellIsFilledIn(t *testing.T) {
	u := atTheTray(t)
	u.Tap("Improvise", "Describe it")
	u.Fill("Spell name", "Goose Storm")
	u.Fill("Effect", "Geese:")
	u.Tap("[sum]", "Use it")
	u.Keys("1 3\n")
	u.Sees("casts Goose Storm", "Geese: 4")
}

func TestThePlayersSeeTheCastingAndHaveNothingToPress(t *testing.T) {
	u := atTheTray(t)
	if public(u.Desk) != nil {
		t.Error("something is shown before any spell")
	}
	u.Keys("3 3 3\n")
	players := uitest.Show(t, u.Campaign(), func(d *desk.Desk) desk.Screen {
		return desk.ScreenFunc(func() view.Node { return public(d) })
	})
	players.Sees("deals 9 damage", "Second Doom")
	if buttons := players.Buttons(); len(buttons) > 0 {
		t.Errorf("buttons %q", buttons)
	}
}

func BenchmarkACastingAndItsUndo(b *testing.B) {
	u := atTheTray(b)
	for range 100 {
		u.Keys("1 2\n")
	}
	for b.Loop() {
		u.Press(fyne.KeyReturn)
		u.Do(u.Document().Undo)
	}
}

func TestUndoDropsWhatWasTypedForTheStepUndone(t *testing.T) {
	u := atTheTray(t)
	u.Keys("2 2\n9\n")
	u.Sees("A d6 has no 9")
	u.Do(func() { u.Document().Undo() })
	u.SeesNo("A d6 has no 9")
	u.Keys("1\n")
	u.Sees("with 1 die: 1.")
}

func TestAMutationWaitsForItsSaveWhileCastingGoesOn(t *testing.T) {
	u := uitest.Show(t, uitest.Sample(t, model.Glog), newTray)
	u.Keys("2 2 5\n3\n4\n")
	u.Sees("Does Odile Tallow make the Save?", "It takes 8 or less")
	u.Tap("Later")
	u.Sees("What does Odile Tallow cast?", "Save due")
	u.Tap("Make the Save")
	u.Keys("8\n")
	u.Sees("made the Save, rolling 8")
	u.Keys("2 2\n3\n1\n9\n")
	u.Sees("failed the Save, rolling 9")
	if sheet := u.Campaign().Characters[0].Glog; len(sheet.Scars) != 2 || sheet.Mutations != nil {
		t.Errorf("the sheet is %+v", sheet)
	}
}

func TestAfterTheFinalDoomTheCasterIsOfferedRetirement(t *testing.T) {
	c := uitest.Sample(t, model.Glog)
	c.Characters[0].Glog.Dooms = 2
	u := uitest.Show(t, c, newTray)
	u.Keys("1 1 1\n")
	header := uitest.Show(t, u.Campaign(), func(d *desk.Desk) desk.Screen {
		return desk.ScreenFunc(func() view.Node { return view.Row(status(d, d.Campaign().Characters[0])...) })
	})
	header.SeesNo("ready to cast")
	u.Tap("Retire Odile Tallow")
	u.Sees("What does Fenwick Poste cast?")
	if !u.Campaign().Characters[0].Retired {
		t.Error("she is still in play")
	}
}

func TestEnterDoesNotRollASaveAgainWhileTheTableJudgesIt(t *testing.T) {
	u := atTheTray(t)
	id := u.Campaign().Characters[0].ID
	u.EditCharacter(id, "No Save", "", func(who *model.Character) error { who.Glog.Save = 0; return nil })
	u.Keys("1 1\n3\n2\n8\n")
	u.Sees("rolled 8. Is the Save made?")
	u.SeesNo("Roll a d20")
	u.Keys("f\n")
	u.Sees("failed the Save, rolling 8")
}
