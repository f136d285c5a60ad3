package exchange

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"towerlands/model"
	"towerlands/model/exchange/internal/cardrows"
	"towerlands/model/exchange/internal/column"
	"towerlands/model/illustrate"
	"towerlands/rules"
)

// foundPictures are those of a deck's rows. Reading them is slow, so they are kept for as long as the same are wanted.
type foundPictures struct {
	wanted string
	ofRow  []model.PictureID
	all    []*model.Picture
	notes  []string
}

// findPictures gives each row the picture that it names. From a chosen folder, a row that names none gets the one with its card's name.
func (d *Deck) findPictures(read *cardrows.Reading) error {
	folder, names := d.file.choices.Pictures, read.PictureNames()
	if folder == "" && (names == nil || d.file.path == "") {
		d.pictures = foundPictures{}
		return nil
	}
	var cards []*model.Card
	named, wanted := map[rules.CardID]string{}, []string{folder}
	for i, row := range read.Rows {
		id := rules.CardID(strconv.Itoa(i))
		if names != nil {
			named[id] = names[i]
		}
		if wanted = append(wanted, row.Card.Name, named[id]); folder != "" || named[id] != "" {
			cards = append(cards, &model.Card{ID: id, Name: row.Card.Name})
		}
	}
	if key := strings.Join(wanted, "\x00"); key != d.pictures.wanted {
		found, err := d.readPictures(cards, named, names)
		if err != nil {
			return err
		}
		d.pictures.wanted, d.pictures.all, d.pictures.ofRow = key, found.Pictures, make([]model.PictureID, len(read.Rows))
		for _, card := range found.Cards {
			row, _ := strconv.Atoi(string(card.ID)) // spelt above
			d.pictures.ofRow[row] = card.Picture
		}
	}
	for i, row := range read.Rows {
		row.Card.Picture = d.pictures.ofRow[i]
	}
	return nil
}

// readPictures returns a campaign of just those cards and their pictures.
func (d *Deck) readPictures(cards []*model.Card, named map[rules.CardID]string, names []string) (*model.Campaign, error) {
	folder := d.file.choices.Pictures
	var files []string
	var err error
	if folder == "" {
		folder = filepath.Dir(d.file.path)
		files = filesBeside(folder, names)
	} else if files, err = illustrate.Files(folder); err != nil {
		return nil, err
	}
	batch, scratch := illustrate.Match(cards, within(folder, files), named), model.NewDocument(&model.Campaign{Cards: cards})
	if err := batch.Read(context.Background(), nil); err != nil {
		return nil, err
	}
	d.pictures.notes = batch.Notes()
	if d.file.choices.Pictures == "" {
		// The folder is not the deck's alone, so its other pictures are no news.
		d.pictures.notes = slices.DeleteFunc(d.pictures.notes, func(note string) bool { return strings.HasPrefix(note, "no card") })
	}
	if slices.ContainsFunc(names, column.IsAddress) && len(batch.Illustrated()) < len(cards) {
		d.pictures.notes = append(d.pictures.notes, "pictures are never fetched from the web: save them in a folder, under the cards' names or their own")
	}
	err = scratch.Edit("", "", batch.Apply)
	return scratch.Campaign(), err
}

// filesBeside lists the pictures in a folder, in the folders right inside it, and in those that some names lead to.
// It goes no deeper, since a deck is often in someone's home folder.
func filesBeside(folder string, names []string) (files []string) {
	const mostFolders = 200
	inner := []string{"."}
	for _, name := range names {
		if dir := filepath.Dir(filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))); filepath.IsLocal(dir) &&
			len(inner) < mostFolders && !slices.Contains(inner, dir) {
			inner = append(inner, dir)
		}
	}
	for i := 0; i < len(inner); i++ {
		entries, _ := os.ReadDir(filepath.Join(folder, inner[i])) // what cannot be listed is reported as not found
		for _, entry := range entries {
			switch name := entry.Name(); {
			case strings.HasPrefix(name, "."):
			case !entry.IsDir() && illustrate.IsPicture(name):
				files = append(files, filepath.Join(folder, inner[i], name))
			case entry.IsDir() && i == 0 && len(inner) < mostFolders && !slices.Contains(inner, name):
				inner = append(inner, name)
			}
		}
	}
	return files
}

// within drops the files that links lead out of a folder. A deck that was downloaded may come with those.
func within(folder string, files []string) []string {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil
	}
	defer root.Close()
	return slices.DeleteFunc(files, func(file string) bool {
		inside, _ := filepath.Rel(folder, file) // an empty path is refused below
		_, err := root.Stat(inside)
		return err != nil
	})
}

// Illustrate gives some cards the pictures in a folder: to each the one that its imported row named, or that has its name.
// It returns the campaign with them, and the batch, which tells what was found.
func Illustrate(c *model.Campaign, cards []*model.Card, folder string) (*model.Campaign, *illustrate.Batch, error) {
	files, err := illustrate.Files(folder)
	if err != nil {
		return nil, nil, err
	}
	named := map[rules.CardID]string{}
	for _, card := range cards {
		for _, field := range c.DeckOf(card).Fields {
			if value := card.Field(field.ID); field.Show == model.ShowHidden && named[card.ID] == "" && column.NamesPicture(field.Name, value) {
				named[card.ID] = value
			}
		}
	}
	batch, document := illustrate.Match(cards, within(folder, files), named), model.NewDocument(c)
	if err := batch.Read(context.Background(), nil); err != nil || len(batch.Illustrated()) == 0 {
		return c, batch, err
	}
	err = document.Edit("", "", func(d *model.Draft) error {
		before := d.Campaign
		if err := batch.Apply(d); err != nil {
			return err
		}
		for _, deck := range d.Decks {
			// A deck that has chosen no layout takes the one with room for pictures, once most of its cards have one.
			if deck.ID != model.Setting && deck.Layout == 0 && mostHavePictures(d.CardsIn(deck.ID)) && !mostHavePictures(before.CardsIn(deck.ID)) {
				own, _ := d.EditDeck(deck.ID) // it is there
				own.Layout = model.PictureLayout
			}
		}
		return nil
	})
	return document.Campaign(), batch, err
}

func mostHavePictures(cards []*model.Card) bool {
	all := len(cards)
	return all > 0 && 2*len(slices.DeleteFunc(cards, func(card *model.Card) bool { return card.Picture == "" })) >= all
}
