package transfer

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"towerlands/model"
	"towerlands/model/codec"
	"towerlands/model/exchange"
	"towerlands/model/store"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/uitest"
	"towerlands/ui/internal/toolkit/view"
)

func atTable(t *testing.T) *uitest.User {
	return uitest.Show(t, uitest.Sample(t, model.Towerlands), func(*desk.Desk) desk.Screen {
		return desk.ScreenFunc(func() view.Node { return view.Col() })
	})
}

func choose(t *testing.T, u *uitest.User, command string) {
	t.Helper()
	for _, c := range Commands(u.Desk) {
		if strings.HasPrefix(c.Title, command) {
			u.Do(c.Run)
			return
		}
	}
	t.Fatalf("there is no command %q", command)
}

func typePath(u *uitest.User, path string) {
	u.Fill("File name", path)
	u.Press(fyne.KeyReturn)
}

func written(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// saved finishes an export, and returns the file's text.
func saved(t *testing.T, u *uitest.User, name string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	u.Tap("Save as…")
	typePath(u, path)
	u.Sees("Saved " + name)
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func named(c *model.Campaign, name string) (cards []*model.Card) {
	for _, card := range c.Cards {
		if card.Name == name {
			cards = append(cards, card)
		}
	}
	return cards
}

func TestAPlayersFileGoesOutAndComesBackThroughAReview(t *testing.T) {
	u := atTable(t)
	who := u.Campaign().Characters[0]
	choose(t, u, "Export a character")
	text := strings.NewReplacer(who.Concept, "A deserter", who.Towerlands.Boons[0].Text, "A gallop").Replace(saved(t, u, "m.toml"))
	u.EditCharacter(who.ID, "Concept", "", func(c *model.Character) error {
		c.Concept = "A captain"
		return nil
	})
	before, path := u.Campaign(), written(t, "m.toml", text)

	choose(t, u, "Import")
	typePath(u, path)
	u.Sees("1 change and 1 clash.", "Both sides changed the concept.", "“A captain”", "“A deserter”", "to “A gallop”.")
	if u.Campaign() != before {
		t.Fatal("the review changed the campaign")
	}
	u.Tap("Take the file's 1", "Import")
	if got := u.Campaign().Characters[0]; got.Concept != "A deserter" || got.Towerlands.Boons[0].Text != "A gallop" {
		t.Errorf("imported %q and %q", got.Concept, got.Towerlands.Boons[0].Text)
	}

	u.Do(func() { Import(u.Desk, []string{path}) })
	u.Sees("imported already")
	u.Press(fyne.KeyReturn, fyne.KeyEscape)
	if u.Do(u.Document().Undo); u.Campaign() != before {
		t.Error("one undo did not take the import back")
	}
}

func TestOneBadFileDoesNotStopTheOthers(t *testing.T) {
	u := atTable(t)
	before := u.Campaign()
	u.Do(func() {
		Import(u.Desk, []string{
			written(t, "a.csv", "name\nAlder"), written(t, "bad.toml", "title = 'x'\n[[card]\n"), written(t, "b.csv", "name\nBirch"),
			written(t, "c.json", `[{"title": "Cedar"}]`), written(t, "d.toml", "[[card]]\nname = 'Damson'"),
		})
	})
	u.Tap("bad.toml")
	u.Sees("Cannot be imported", "Line 2")
	u.Tap("b.csv", "Import this file", "Import")
	u.Sees("Imported 3 files, but not bad.toml.")
	if got := len(u.Campaign().Cards) - len(before.Cards); got != 3 || named(u.Campaign(), "Birch") != nil {
		t.Errorf("%d cards arrived, want all but Birch", got)
	}
	if label := u.Document().UndoLabel(); label != "Import 3 files" {
		t.Errorf("the step is %q", label)
	}
}

func TestTwoWhoInventTheSameCardAreOfferedOne(t *testing.T) {
	for answer, want := range map[string]int{"One card 1": 1, "Two separate cards 1": 2} {
		u := atTable(t)
		u.Do(func() {
			Import(u.Desk, []string{
				written(t, "a.toml", "title = 'A'\n[[card]]\nname = 'Gull Rock'"), written(t, "b.toml", "title = 'B'\n[[card]]\nname = 'Gull Rock'"),
			})
		})
		if u.Tap("b.toml", answer, "Import"); len(named(u.Campaign(), "Gull Rock")) != want {
			t.Errorf("%s did not leave %d", answer, want)
		}
	}
}

func TestGuessedColumnsCanBeChanged(t *testing.T) {
	u := atTable(t)
	u.Do(func() { Import(u.Desk, []string{written(t, "deck.csv", "Alder,It is hollow\nBirch,It listens")}) })
	u.Sees("No column is headed Name")
	u.Tap("The first row is a card, not headings", "Column Column 2", "GM notes")
	u.Sees("2 CARDS AS THEY PRINT")
	u.Press(fyne.KeyEscape)
	if named(u.Campaign(), "Alder") != nil {
		t.Fatal("a cancelled import changed the deck")
	}

	u.Do(func() { Import(u.Desk, []string{written(t, "deck.csv", "name,tree,lore\nx1,Birch,It listens")}) })
	u.Tap("Column tree", "Name", "Column lore", "GM notes", "Import")
	if got := named(u.Campaign(), "Birch"); len(got) != 1 || got[0].GMNotes != "It listens" || got[0].Field(u.Campaign().DeckOf(got[0]).FieldNamed("Name").ID) != "x1" {
		t.Errorf("imported %+v", got)
	}
}

func TestAnEditMadeDuringTheReviewIsKept(t *testing.T) {
	u := atTable(t)
	u.Do(func() { Import(u.Desk, []string{written(t, "a.csv", "name\nAlder")}) })
	u.Edit("Rename", func(d *model.Draft) error {
		d.Title = "Meanwhile"
		return nil
	})
	if u.Tap("Import"); u.Campaign().Title != "Meanwhile" || named(u.Campaign(), "Alder") == nil {
		t.Error("the edit or the import was lost")
	}
}

func TestSecretsAreExportedOnlyWhenAskedFor(t *testing.T) {
	const secret = "The Queen Below"
	u := atTable(t)
	choose(t, u, "Export the setting")
	u.SeesNo(secret)
	if text := saved(t, u, "setting.toml"); strings.Contains(text, secret) || !strings.Contains(text, "Harrow Keep") {
		t.Errorf("the setting is\n%s", text)
	}
	choose(t, u, "Export the deck")
	u.Sees("a column for each field and game figure")
	u.Tap("CSV", "With GM notes and secret cards")
	if text := saved(t, u, "deck.csv"); !strings.Contains(text, secret) {
		t.Errorf("the GM's deck is\n%s", text)
	}
}

func TestAnExportNeverReplacesTheCampaign(t *testing.T) {
	u := atTable(t)
	path := filepath.Join(t.TempDir(), "campaign.toml")
	if err := store.Write(path, u.Campaign()); err != nil {
		t.Fatal(err)
	}
	u.Do(func() { ExportCharacter(u.Desk, u.Campaign().Characters[0].ID) })
	typePath(u, path)
	u.Tap("Replace")
	u.Sees("this campaign itself")
	if c, _, err := store.Read(path); err != nil || len(c.Characters) != len(u.Campaign().Characters) {
		t.Errorf("the campaign was replaced (%v)", err)
	}
}

func TestADeckGetsADeckOfItsOwnUnlessAnotherIsChosen(t *testing.T) {
	u := atTable(t)
	path := written(t, "marsh_spells.csv", "Spell,Level,Text\nFog,1,Grey")
	u.Do(func() { Import(u.Desk, []string{path}) })
	u.Fill("Deck's name", "Fen magic")
	u.Tap("Import")
	if deck := u.Campaign().DeckOf(named(u.Campaign(), "Fog")[0]); deck.Name != "Fen magic" || deck.Fields[0].Show != model.ShowBadge {
		t.Errorf("the deck is %+v", deck)
	}
	u.Do(func() { ImportInto(u.Desk, model.Setting, []string{written(t, "b.csv", "Spell,Level\nTide,2")}) })
	if u.Tap("Import"); named(u.Campaign(), "Tide")[0].Deck != "" {
		t.Error("the card is not in the deck that the review was opened for")
	}
}

func TestChoicesAreRememberedForTheFile(t *testing.T) {
	u := atTable(t)
	path := written(t, "a.csv", "Name,Twist\nW\xeagorz,It is the heir")
	u.Do(func() { Import(u.Desk, []string{path}) })
	u.Sees("Western European was assumed")
	u.Tap("Encoding", "Central European (windows-1250)", "Column Twist", "GM notes", "Import")
	u.Do(u.Document().Undo)
	u.Do(func() { Import(u.Desk, []string{path}) })
	u.Tap("Import")
	if got := named(u.Campaign(), "Węgorz"); len(got) != 1 || got[0].GMNotes != "It is the heir" {
		t.Errorf("imported %+v", got)
	}
}

func TestADeckFollowsItsSpreadsheet(t *testing.T) {
	showing := model.Setting
	u := uitest.Show(t, uitest.Sample(t, model.Towerlands), func(d *desk.Desk) desk.Screen {
		follower := NewFollower(d)
		return desk.ScreenFunc(func() view.Node { return view.Col(follower.View(showing)) })
	})
	path := written(t, "boats.csv", "Name,Text\nOar,Long\nNet,Torn")
	u.Do(func() { Import(u.Desk, []string{path}) })
	u.Tap("Follow this file", "Import")
	if text, err := codec.Encode(u.Campaign()); err != nil || strings.Contains(string(text), "boats.csv") {
		t.Errorf("the campaign names the file (%v)", err)
	}
	if err := os.WriteFile(path, []byte("Name,Text\nOar,Longer"), 0o600); err != nil {
		t.Fatal(err)
	}
	u.SeesNo("has changed")
	u.Do(func() { showing = u.Campaign().DeckNamed("Boats").ID })
	u.Sees("boats.csv has changed.")
	u.Tap("Update…", "Import")
	u.SeesNo("has changed")
	if cards := u.Campaign().CardsIn(showing); len(cards) != 1 || cards[0].Description != "Longer" {
		t.Errorf("the deck has %+v", cards)
	}
}

func TestASpreadsheetSpeaksOfAGMOnlyInAGameThatHasOne(t *testing.T) {
	for game, heading := range map[model.Game]string{model.Towerlands: "GM notes", model.Timber: "Private notes"} {
		c := uitest.Sample(t, game)
		c.Cards[0].GMNotes = "a first twist"
		u := uitest.Show(t, c, func(*desk.Desk) desk.Screen { return desk.ScreenFunc(func() view.Node { return view.Col() }) })
		path := filepath.Join(t.TempDir(), "cards.csv")
		u.Do(func() { exportDeck(u.Desk, "", exchange.CSV, exchange.Options{GM: true}) })
		typePath(u, path)
		fromWindow, err := os.ReadFile(path)
		if err != nil || !strings.Contains(string(fromWindow), ","+heading+",") {
			t.Errorf("%s: no heading %q in %.120s (%v)", game, heading, fromWindow, err)
		}
		fromCommand, err := exchange.Spreadsheet(c, exchange.CSV, exchange.Options{GM: true})
		if err != nil || !strings.Contains(string(fromCommand), ",GM notes,") {
			t.Errorf("%s: the command's heading has changed: %.120s (%v)", game, fromCommand, err)
		}
		for _, sheet := range [][]byte{fromWindow, fromCommand} {
			u.Do(func() {
				Import(u.Desk, []string{written(t, "cards.csv", strings.Replace(string(sheet), "a first", "another", 1))})
			})
			u.Tap("Import")
			if notes := u.Campaign().Cards[0].GMNotes; notes != "another twist" {
				t.Errorf("%s: the notes came back as %q", game, notes)
			}
			u.Do(u.Document().Undo)
		}
	}
}
