package illustrate

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"towerlands/model"
	"towerlands/rules"
)

func cardsNamed(names ...string) (cards []*model.Card) {
	for _, name := range names {
		cards = append(cards, &model.Card{ID: rules.CardID(name), Name: name})
	}
	return cards
}

func TestFilesMatchCardsHoweverTheyAreSpelled(t *testing.T) {
	want := map[rules.CardID]string{
		"Borrowed Lantern": "art/borrowed_lantern.PNG", "Zoë’s Oar": "art/zoes-oar.jpg", "Pâte": "art/Pa\u0302te.png", "Pate": "art/pate.png",
		"Net": "art/03 - Net.png", "Rope": "art/Rope (1).webp", "龍": "art/龍.png", "2 Cups": "art/2 cups.png",
		"Named": "art/b/wolf.png", "Named loosely": "art/Old Map.jpg",
	}
	files := append(slices.Sorted(maps.Values(want)), "art/a/wolf.png", "art/Cups.png", "art/Outside.png")
	cards := cardsNamed("3 Cups", "Outside", "", "?")
	for id := range want {
		cards = append(cards, cardsNamed(string(id))...)
	}
	named := map[rules.CardID]string{"Named": `C:\cards\B\Wolf.png`, "Named loosely": "old_map", "Outside": "../private.png"}
	if got := Match(cards, files, named).fileOf; !maps.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestAFolderIsAppliedAndTheRestIsTold(t *testing.T) {
	folder := t.TempDir()
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 8, 8))); err != nil {
		t.Fatal(err)
	}
	for name, data := range map[string][]byte{"oar.png": picture.Bytes(), "net.png": []byte("text"), "cat.png": nil, "._oar.png": nil, "a.txt": nil} {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	document := model.NewDocument(&model.Campaign{Cards: cardsNamed("Oar", "Net", "Rope")})
	files, err := Files(folder)
	b := Match(document.Campaign().Cards, files, nil)
	if err != nil || b.Read(t.Context(), nil) != nil || document.Edit("Pictures", "", b.Apply) != nil {
		t.Fatal(err)
	}
	const want = "1 of 3 cards got a picture. [“net.png” was not added: this is not a PNG, JPEG or WebP picture " +
		"no card was found for “cat.png” still without a picture: “Rope”]"
	if c, got := document.Campaign(), fmt.Sprint(b.Summary(), " ", b.Notes()); c.Picture(c.Card("Oar").Picture) == nil || got != want {
		t.Errorf("got %s", got)
	}
	stopped, stop := context.WithCancel(t.Context())
	if stop(); b.Read(stopped, nil) == nil || len(b.Illustrated()) > 0 {
		t.Error("it went on after it was stopped")
	}
}
