package exchange

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"towerlands/model"
)

// putPictures writes pictures that differ in width, from 1 upwards.
func putPictures(folder string, names ...string) {
	for i, name := range names {
		var data bytes.Buffer
		must(0, png.Encode(&data, image.NewGray(image.Rect(0, 0, i+1, 1))))
		must(0, os.MkdirAll(filepath.Dir(filepath.Join(folder, name)), 0o700))
		must(0, os.WriteFile(filepath.Join(folder, name), data.Bytes(), 0o600))
	}
}

func pictureWidths(c *model.Campaign) (widths []int) {
	for _, card := range c.Cards {
		widths = append(widths, 0)
		if card.Picture != "" {
			widths[len(widths)-1] = must(c.Picture(card.Picture).Image()).Bounds().Dx()
		}
	}
	return widths
}

func TestPicturesComeFromBesideTheFileAndNowhereElse(t *testing.T) {
	root := t.TempDir()
	putPictures(root, "deck/oar.png", "deck/art/big/Net.PNG", "deck/art/eel.png", "outside.png")
	must(0, os.Symlink(filepath.Join(root, "outside.png"), filepath.Join(root, "deck", "link.png")))
	deck := "Name,Image,Text\nA,oar.png,a\nB,art\\big\\net.png\nC,eel\nD,../outside.png\nE," + filepath.Join(root, "outside.png") + "\nF,link.png"
	result, file := brought(t, blankCampaign(), filepath.Join(root, "deck", "a.csv"), deck, ownDeck)
	equal(t, "pictures", pictureWidths(result.Campaign), []int{1, 2, 3, 0, 0, 0})
	equal(t, "layout", result.Campaign.Decks[0].Layout, model.PictureLayout)
	if warnings := file.Warnings(); len(warnings) != 1 || !strings.Contains(warnings[0], "“link.png” for “F”") {
		t.Errorf("warned %q", warnings)
	}
	moved, _ := brought(t, result.Campaign, filepath.Join(t.TempDir(), "a.csv"), deck, ownDeck)
	equal(t, "without its pictures, the file takes none away", told(moved), nil)
}

func TestAFolderOfPicturesCanComeWithTheFileOrLater(t *testing.T) {
	folder := t.TempDir()
	putPictures(folder, "x1.png", "the-net.png", "back.png")
	const deck = "Name,Back,Image,Text\nOar,back.png,x1.png,a\nThe Net,back.png"
	path := filepath.Join(t.TempDir(), "a.csv")
	together, _ := brought(t, blankCampaign(), path, deck, Choices{Deck: "D", Pictures: folder})
	bare, _ := brought(t, blankCampaign(), path, deck, ownDeck)
	later, _, err := Illustrate(bare.Campaign, bare.Campaign.Cards, folder)
	for _, c := range []*model.Campaign{together.Campaign, later} {
		equal(t, "pictures and layout", []any{err, pictureWidths(c), c.Decks[0].Layout}, []any{nil, []int{1, 2}, model.PictureLayout})
	}
}
