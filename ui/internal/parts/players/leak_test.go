package players_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"towerlands/export"
	"towerlands/model"
	"towerlands/model/codec"
	"towerlands/model/exchange"
	"towerlands/rules"
	"towerlands/rules/glog"
	"towerlands/rules/oldworld"
	"towerlands/rules/timber"
	"towerlands/rules/towerlands/conflict"
	"towerlands/ui/internal/games/questions"
	"towerlands/ui/internal/parts/chronicle"
	"towerlands/ui/internal/parts/players"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// meddler makes random edits, none of which reveals anything.
type meddler struct {
	*rand.Rand
	t   *testing.T
	doc *model.Document
}

// card is as often as not one of the last few, which are the planted ones and their copies.
func (m meddler) card() *model.Card {
	cards := m.doc.Campaign().Cards
	if m.IntN(3) > 0 {
		cards = cards[len(cards)-6:]
	}
	return cards[m.IntN(len(cards))]
}

func (m meddler) who() *model.Character {
	return m.doc.Campaign().Characters[m.IntN(len(m.doc.Campaign().Characters))]
}

func (m meddler) meddle() string {
	card, other, who := m.card(), m.card(), m.who()
	decks := m.doc.Campaign().AllDecks()
	deck := decks[m.IntN(len(decks))]
	if deck.ID == "villains" && !card.Secret {
		deck = decks[0] // a card that players know would show them the deck
	}
	edits := []struct {
		name   string
		change func(*model.Draft) error
	}{
		{"duplicate a card", func(d *model.Draft) error { d.AddCard(card.Duplicate()); return nil }},
		{"duplicate a character", func(d *model.Draft) error { d.AddCharacter(who.Duplicate()); return nil }},
		{"delete a card", func(d *model.Draft) error { d.RemoveCard(card.ID); return nil }},
		{"delete a character", func(d *model.Draft) error {
			if len(d.Characters) > 1 {
				d.RemoveCharacter(who.ID)
			}
			return nil
		}},
		{"rename a card", func(d *model.Draft) error {
			must(d.EditCard(card.ID)).Name = card.Name + "x"
			return nil
		}},
		{"rename a card's resources", func(d *model.Draft) error {
			resources := must(d.EditCard(card.ID)).Resources
			for i := range resources {
				resources[i].Name += "x"
			}
			return nil
		}},
		{"merge two cards", func(d *model.Draft) error { return d.MergeCards(card.ID, other.ID) }},
		{"move a card", func(d *model.Draft) error { return d.MoveCards([]rules.CardID{card.ID}, deck.ID) }},
		{"put a card on a sheet", func(d *model.Draft) error { mention(must(d.EditCharacter(who.ID)), card); return nil }},
		{"pin, link and show", func(d *model.Draft) error {
			d.SetPins(model.Pin{Card: card.ID, X: 40})
			d.ShowCard(card.ID, true)
			return d.LinkCards(card.ID, other.ID, model.Rivals)
		}},
		{"play", func(d *model.Draft) error { return play(d, who, card) }},
		{"import a player's file", func(d *model.Draft) error {
			file := must(exchange.Character(&d.Campaign, who.ID, exchange.Options{}))
			file.Characters = []*model.Character{model.Clone(file.Characters[0])}
			file.Characters[0].Concept = "edited at home"
			return m.takeIn(d, "player.toml", must(codec.Encode(file)))
		}},
		{"import a spreadsheet", func(d *model.Draft) error {
			sheet := must(exchange.Spreadsheet(&d.Campaign, exchange.CSV, exchange.Options{GM: m.IntN(2) == 0}))
			return m.takeIn(d, "deck.csv", bytes.ReplaceAll(sheet, []byte("Open "), []byte("Known ")))
		}},
	}
	switch n := m.IntN(len(edits) + 2); n - len(edits) {
	case 0:
		m.doc.Undo()
		return "undo"
	case 1:
		m.doc.Redo()
		return "redo"
	default:
		return fmt.Sprintf("%s (%s, %s): %v", edits[n].name, card.Name, other.Name, m.doc.Edit(edits[n].name, "", edits[n].change))
	}
}

func (m meddler) takeIn(d *model.Draft, name string, data []byte) error {
	path := filepath.Join(m.t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		m.t.Fatal(err)
	}
	before := d.Campaign
	d.Campaign = *must(must(exchange.Open(path)).MergeInto(&before, nil)).Campaign
	return nil
}

// play brings a card into the tray of a character's game.
func play(d *model.Draft, who *model.Character, card *model.Card) error {
	switch who.Game() {
	case model.Glog:
		d.Glog.Cast = &glog.Cast{Caster: who.ID, CasterName: who.Name, Roll: glog.Roll{Magic: []int{3}},
			Magic: glog.Magic{Name: card.Name, Effect: card.Description, Spell: card.GlogFigures().Spell}}
	case model.OldWorld:
		p := &oldworld.Play{Table: model.Own(&d.OldWorld), World: oldworld.World{Deck: model.OldWorldDeck(d.Card), NewID: model.NewID[rules.ID]}}
		p.Combat = &oldworld.Combat{Round: 1, Turn: oldworld.Foes, Zones: []oldworld.Zone{{ID: "yard"}}}
		p.Log = nil
		for _, name := range []string{card.Name, marker + " the lurker"} {
			if err := p.AddFoe(name, oldworld.NewProfile(3, 2), "yard"); err != nil {
				return err
			}
		}
		lurker := &p.Combat.Fighters[1]
		lurker.Hidden = true
		its := oldworld.Who{Extra: lurker.ID}
		p.Roll = &oldworld.Roll{Test: oldworld.Test{Who: its}, Own: oldworld.Hand{Who: its, Name: lurker.Extra.Name, Faces: []int{2}}}
	case model.Timber:
		return d.PlayTimber(func(g timber.Game) error {
			return g.Begin(timber.Setting{Title: "Against " + card.Name, Roles: []timber.Role{{Character: who.ID, Player: g.Players[0].ID}}})
		})
	case model.Towerlands:
		d.Towerlands.Conflict = &conflict.State{Seed: 1}
		err := d.Play(who.Joining(), card.Joining())
		for _, move := range []conflict.Move{conflict.Agree{}, conflict.SplitEvenly{}, conflict.Settle{}, conflict.Roll{}} {
			if err == nil && d.ConflictTable().Allows(move) {
				err = d.Play(move)
			}
		}
		return err
	}
	return nil
}

// outputs returns the text of everything that can be made for players, or with gm for the GM.
func outputs(t *testing.T, c *model.Campaign, gm bool) map[string]string {
	options := exchange.Options{GM: gm}
	texts := map[string]string{"the setting": string(must(codec.Encode(exchange.Setting(c, options))))}
	for _, who := range c.Characters {
		texts["the file of "+string(who.ID)] = string(must(codec.Encode(must(exchange.Character(c, who.ID, options)))))
	}
	texts["the .csv"] = string(must(exchange.Spreadsheet(c, exchange.CSV, options)))
	workbook := must(exchange.Spreadsheet(c, exchange.XLSX, options))
	for _, part := range must(zip.NewReader(bytes.NewReader(workbook), int64(len(workbook)))).File {
		texts["the .xlsx"] += string(must(io.ReadAll(must(part.Open()))))
	}
	story := model.NewIndex(c)
	if !gm {
		story = story.ForPlayers()
	}
	texts["the Markdown"], texts["the recap to send"] = chronicle.Markdown(story), chronicle.Recap(story, 1)
	var pdf bytes.Buffer
	job := export.Job{Cards: c.Cards, Characters: c.Characters, Web: true, Recap: 1, Chronicle: true, Summary: gm, GM: gm, Stock: export.Stock{Sides: export.LongEdge}}
	if err := must(export.Lay(t.Context(), c, job)).WritePDF(t.Context(), &pdf); err != nil {
		t.Fatal(err)
	}
	read := exec.CommandContext(t.Context(), "pdftotext", "-raw", "-", "-")
	read.Stdin = &pdf
	texts["the PDF"] = strings.ReplaceAll(string(must(read.Output())), " ", "")
	return texts
}

func sharedStory(view *model.Index) string {
	var story model.Campaign
	for i := range view.NightCount() {
		if night := view.Night(i + 1); night != nil {
			story.Journal = append(story.Journal, night)
		}
	}
	return string(must(codec.Encode(&story)))
}

// images returns the files that `cards --format png` makes of the cards on show.
func images(t *testing.T, c *model.Campaign) map[string]string {
	job, files := export.Job{Format: export.PNG, Cards: []*model.Card{model.NewCard("Another", "")}}, map[string]string{}
	for _, card := range c.Cards {
		if card.Secret || card.ID == "relic" || card.ID == "ware" {
			job.Cards = append(job.Cards, card)
		}
	}
	err := must(export.Lay(t.Context(), c, job)).WriteImages(t.Context(), func(name string, file []byte) error {
		files[name] = string(file)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// reworded returns a copy in which every marked text reads otherwise.
func reworded(c *model.Campaign) *model.Campaign {
	var reword func(reflect.Value)
	reword = func(v reflect.Value) {
		switch v = reflect.Indirect(v); v.Kind() {
		case reflect.String:
			v.SetString(strings.ReplaceAll(v.String(), marker, "quite other words"))
		case reflect.Slice:
			for i := range v.Len() {
				reword(v.Index(i))
			}
		case reflect.Struct:
			for field, value := range v.Fields() {
				if field.IsExported() {
					reword(value)
				}
			}
		default:
		}
	}
	c = model.Clone(c)
	reword(reflect.ValueOf(c))
	return c
}

var markers = regexp.MustCompile(`(?i).*(?:` + marker + `(\d*)|` + secretColour + `).*`)

func TestNoPlantedSecretReachesThePlayers(t *testing.T) {
	gm := gmAt(t, &model.Campaign{})
	gm.Do(func() { players.Open(gm.Desk) })
	for seed := range uint64(12) {
		c, planter := planted(t, model.Games()[seed%4])
		m := meddler{rand.New(rand.NewPCG(seed, 12)), t, model.NewDocument(c)}
		var done []string
		search := func(what, text string) {
			if found := markers.FindStringSubmatch(text); found != nil {
				place := "an id, a colour or a hidden foe"
				if n, err := strconv.Atoi(found[1]); err == nil {
					place = planter.places[n]
				}
				t.Fatalf("seed %d: %s holds %q, from %s, after\n%s", seed, what, found[0], place, strings.Join(done, "\n"))
			}
			if strings.Contains(text, string(secretPicture(t).ID)) {
				t.Fatalf("seed %d: %s holds the secret picture", seed, what)
			}
		}
		gm.SetDocument(m.doc)
		for range 16 {
			gm.Do(func() { done = append(done, m.meddle()) })
			search("the players' window", gm.Windows[0].Text())
			search("the players' story", sharedStory(m.doc.Index().ForPlayers()))
			search("the players' view", string(must(codec.Encode(m.doc.Campaign().ForPlayers()))))
		}
		c = m.doc.Campaign()
		for what, text := range outputs(t, c, false) {
			search(what, text)
		}
		if seed < 4 && !reflect.DeepEqual(images(t, c), images(t, reworded(c))) {
			t.Fatalf("seed %d: the images change with the secrets, after\n%s", seed, strings.Join(done, "\n"))
		}
	}
}

// The search above could pass by reading nothing.
func TestThePlantedSecretsAreFoundInWhatIsMadeForTheGM(t *testing.T) {
	c, _ := planted(t, model.Towerlands)
	for what, text := range outputs(t, c, true) {
		if !markers.MatchString(text) {
			t.Errorf("%s has no marker", what)
		}
	}
}

// Random edits seldom play a secret card and then rename that very card.
func TestASecretCardThatIsRenamedInPlayLeavesNoOldName(t *testing.T) {
	for _, game := range model.Games() {
		c, _ := planted(t, game)
		doc, card := model.NewDocument(c), c.Cards[len(c.Cards)-1]
		if err := doc.Edit("Play", "", func(d *model.Draft) error { return play(d, c.Active(game)[0], card) }); err != nil {
			t.Fatal(err)
		}
		for _, typed := range []string{"", "T", "The", "Open Relic", "The " + marker} {
			err := doc.Edit("Rename", "name", func(d *model.Draft) error {
				renamed := must(d.EditCard(card.ID))
				renamed.Name, renamed.Resources[0].Name = typed, typed+"s"
				return nil
			})
			if found := markers.Find(must(codec.Encode(doc.Campaign().ForPlayers()))); err != nil || found != nil {
				t.Fatalf("in %s, with the name %q, the players' view holds %q (%v)", game, typed, found, err)
			}
		}
	}
}

func TestTheWordsThatTheAppWritesOnASheetNameNoSecretCard(t *testing.T) {
	c, _ := planted(t, model.Towerlands)
	who, card := c.Characters[0], c.Cards[len(c.Cards)-1]
	c.Plot.Problems = []model.Problem{{ID: "torn", Kind: model.Dilemma, Characters: []rules.CharacterID{who.ID}, Cards: []rules.CardID{"relic", card.ID}}}
	doc := model.NewDocument(c)
	err := doc.Edit("Play", "", func(d *model.Draft) error {
		err := d.Play(who.Joining(), card.Joining(), conflict.Agree{}, conflict.SplitEvenly{}, conflict.Hold{Who: 1},
			conflict.Push{Who: 2, Dice: 1, Target: 1}, conflict.LockAttacks{}, conflict.Push{Who: 1, Dice: 1}, conflict.Roll{Faces: []int{12, 3}}, conflict.Resolve{})
		if err != nil {
			return err
		}
		for range 2 { // the tray's own words for the burden are offered, and taken
			q := questions.Open(model.NewIndex(new(d.Campaign)), "", nil)[0]
			if err := q.Main.Move(d, ""); err != nil {
				return err
			}
		}
		return d.Choose("torn", who.ID, "relic")
	})
	file := string(must(codec.Encode(must(exchange.Character(doc.Campaign(), who.ID, exchange.Options{})))))
	if err != nil || markers.MatchString(file) || !strings.Contains(file, "wounded by an unknown foe") || !strings.Contains(file, `"Chose Open Relic"`) {
		t.Fatalf("the player's file holds %q (%v), and the sheet is %+v", markers.FindString(file), err, doc.Campaign().Characters[0].Towerlands)
	}
}
