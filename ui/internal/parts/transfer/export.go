package transfer

import (
	"errors"
	"path/filepath"
	"strings"

	"towerlands/model"
	"towerlands/model/exchange"
	"towerlands/model/store"
	"towerlands/rules"
	"towerlands/ui/internal/toolkit/desk"
)

// ExportCharacter asks where to write a player's file, and writes it.
func ExportCharacter(d *desk.Desk, id rules.CharacterID) {
	if who := d.Campaign().Character(id); who != nil {
		save(d, "Save a file to send", who.Title(), store.Extension, func(c *model.Campaign, path string) error {
			file, err := exchange.Character(c, id, exchange.Options{})
			if err != nil {
				return err
			}
			return store.Write(path, file)
		})
	}
}

func exportSetting(d *desk.Desk) {
	save(d, "Save the setting", titleOf(d)+" setting", store.Extension, func(c *model.Campaign, path string) error {
		return store.Write(path, exchange.Setting(c, exchange.Options{}))
	})
}

// only narrows a campaign to one deck, if any is named.
func only(c *model.Campaign, deck model.DeckID) *model.Campaign {
	if deck == "" {
		return c
	}
	return exchange.OnlyDeck(c, deck)
}

func exportDeck(d *desk.Desk, deck model.DeckID, format exchange.Format, options exchange.Options) {
	name := titleOf(d) + " cards"
	if one := d.Campaign().Deck(deck); one != nil {
		name = one.Title()
	}
	save(d, "Save the deck", name, string(format), func(c *model.Campaign, path string) error {
		cards := *only(c, deck)
		cards.CardsOnly = !c.HasGM() // so that the headings speak of no GM, as the window does not
		data, err := exchange.Spreadsheet(&cards, format, options)
		if err != nil {
			return err
		}
		return store.WriteFile(path, data)
	})
}

func titleOf(d *desk.Desk) string { return store.SafeName(d.Campaign().Title) }

// save asks for a path, and then writes off the UI thread.
func save(d *desk.Desk, title, name, ending string, write func(c *model.Campaign, path string) error) {
	d.Files.PickSave(title, store.SafeName(name)+ending, func(path string) {
		c := d.Stamped()
		d.Work.Background(func() func() {
			kept, err := makeWay(c, path)
			if err == nil {
				err = write(c, path)
			}
			if err != nil {
				return func() { d.Notices.Refuse(err) }
			}
			return func() {
				saved := "Saved " + filepath.Base(path) + " in " + filepath.Dir(path) + "." + KeptAs(kept)
				d.Notices.Notify(strings.TrimSpace(saved + " " + store.PicturesNote(path)))
			}
		})
	})
}

// makeWay keeps a copy of any work that an export would replace. It never lets one take the place of the campaign itself.
func makeWay(c *model.Campaign, path string) (kept string, err error) {
	if there, _, err := store.Read(path); err == nil && there.ID == c.ID {
		return "", errors.New("that file is this campaign itself: choose another name")
	}
	return exchange.KeepReplaced(path, c)
}

// KeptAs ends a notice with where exchange.KeepReplaced has put a copy, if it made one.
func KeptAs(kept string) string {
	if kept == "" {
		return ""
	}
	return " The file that was there is kept beside it, as “" + filepath.Base(kept) + "”."
}
