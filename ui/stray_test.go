package ui

import (
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"towerlands/export"
	"towerlands/model"
	"towerlands/model/codec"
	"towerlands/ui/internal/toolkit/desk"
)

var straySeeds = flag.Uint64("stray-seeds", 1, "how many evenings of stray clicks each game gets")

func TestStrayClicksLoseNothing(t *testing.T) {
	for seed := range *straySeeds {
		for _, game := range model.Games() {
			t.Run(fmt.Sprint(game, "/", seed), func(t *testing.T) { strayEvening(t, game, rand.New(rand.NewPCG(seed, uint64(game)))) })
		}
	}
}

func strayEvening(t *testing.T, game model.Game, random *rand.Rand) {
	newHome(t)
	r := launch(t, "")
	r.choose(game.Title() + " sample")
	original, last := encoded(t, r.Campaign()), r.Campaign()
	var story []string
	changed, whole := false, false
	defer func() {
		if !whole {
			t.Log("the user had:\n", strings.Join(story[max(0, len(story)-15):], "\n"))
		}
	}()
	for _, section := range []desk.Section{desk.Tray, desk.Characters, desk.Cards, desk.Tray, desk.Table, desk.Rules, desk.Tray, desk.Print} {
		r.Do(r.Dialogs.CloseAll)
		r.Go(desk.Place{Section: section})
		for range 40 {
			story = append(story, r.strayStep(random))
			if r.Campaign() != last {
				changed, last = true, r.Campaign()
				comesBackWhole(t, last)
			}
		}
	}
	job := export.Job{Characters: last.Characters, Cards: last.Cards, Web: true, Summary: true, GM: true}
	if _, err := export.Lay(t.Context(), last, job); err != nil {
		t.Fatal(err)
	}
	for r.Document().UndoLabel() != "" {
		r.Do(func() { r.Document().Undo() })
	}
	if !changed {
		t.Fatal("no click changed anything")
	}
	if undone := encoded(t, r.Campaign()); !bytes.Equal(undone, original) {
		t.Fatalf("undoing everything left %s", firstDifference(undone, original))
	}
	whole = true
}

func (r running) strayStep(random *rand.Rand) string {
	switch {
	case r.Dialogs.Covered() && slices.Contains(r.Buttons(), "Up"): // a file picker could write anywhere
		r.Do(r.Dialogs.CloseAll)
		return "left a file picker"
	case random.IntN(25) == 0: // as another window can, behind a dialog too
		r.Do(func() { r.Document().Undo() })
		return "undid"
	}
	startsAProgram := []string{"Open", "Show in folder", "Show the folder"}
	return r.Stray(random, func(name string) bool {
		runsAnyCommand := strings.HasPrefix(name, "Find anything") // such as closing the campaign
		return strings.HasPrefix(name, "Go to ") || runsAnyCommand || slices.Contains(startsAProgram, name)
	})
}

func comesBackWhole(t *testing.T, c *model.Campaign) {
	saved := encoded(t, c)
	loaded, warnings, err := codec.Decode(saved)
	if err != nil || len(warnings) > 0 {
		t.Fatalf("what was saved opens with %v and %v", err, warnings)
	}
	if again := encoded(t, loaded); !bytes.Equal(again, saved) {
		t.Fatalf("what was saved came back with %s", firstDifference(again, saved))
	}
}

func encoded(t *testing.T, c *model.Campaign) []byte {
	file, err := codec.Encode(c)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func firstDifference(got, want []byte) string {
	at := 0
	for at < min(len(got), len(want)) && got[at] == want[at] {
		at++
	}
	around := func(file []byte) []byte { return file[max(0, at-80):min(len(file), at+80)] }
	return fmt.Sprintf("%q in place of %q", around(got), around(want))
}
