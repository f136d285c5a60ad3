package desk

import (
	"fyne.io/fyne/v2"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

// Desk is the app as seen from one window. It reads and edits the campaign, and goes to other
// screens. Everything else is in a named group, so that a screen's calls show what it needs.
type Desk struct {
	*App
	Window fyne.Window

	Dialogs Dialogs
	Notices Notices
	Files   Files
	Trays   Trays

	layer *view.Layer
	// forPlayers is set in a window that the players look at.
	forPlayers bool
}

// NewDesk returns the desk of a window.
func (a *App) NewDesk(window fyne.Window) *Desk {
	d := &Desk{App: a, Window: window}
	d.Dialogs.desk, d.Notices.desk, d.Files.desk, d.Trays.desk = d, d, d, d
	return d
}

// KeepToPlayersView makes this a window for players: from now on its Campaign
// and Index are the players' view, and it shows no notice, which might name a secret.
func (d *Desk) KeepToPlayersView() { d.forPlayers = true }

// Campaign returns the present version of the open campaign, as this window may know it.
func (d *Desk) Campaign() *model.Campaign {
	if d.forPlayers {
		return d.Index().Campaign()
	}
	return d.App.Campaign()
}

// Index returns the index of Campaign.
func (d *Desk) Index() *model.Index {
	if d.forPlayers {
		return d.App.Index().ForPlayers()
	}
	return d.App.Index()
}

// Show fills the window. If that has less room than least, as a laptop has with large text, the page scrolls both ways.
func (d *Desk) Show(least fyne.Size, describe func() view.Node) {
	d.Window.SetPadded(false)
	d.layer = d.Stage.Show(d.Window.Canvas(), fyne.NewSize(least.Width/2, least.Height/2), func() view.Node {
		page := describe()
		if room := d.Window.Canvas().Content().Size(); room.Width < least.Width || room.Height < least.Height {
			page = view.Pan(page, least)
		}
		return view.Stack(page, d.Notices.noticeView())
	})
	d.Window.Canvas().SetOnTypedKey(d.strayKey)
	d.Window.Canvas().SetOnTypedRune(func(letter rune) {
		if home := d.topLayer().FocusHome(); home != nil {
			home.TypedRune(letter)
		}
	})
}

func (d *Desk) topLayer() *view.Layer {
	if d.Dialogs.Covered() {
		return d.Dialogs.covers[len(d.Dialogs.covers)-1].layer
	}
	return d.layer
}

// strayKey takes a key that was pressed with nothing in focus, as after a click on bare ground.
func (d *Desk) strayKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter {
		if home := d.topLayer().FocusHome(); home != nil {
			home.TypedKey(key)
			return
		}
	}
	if d.Dialogs.Covered() {
		d.Stage.Do(func() { d.Dialogs.covers[len(d.Dialogs.covers)-1].takeKey(key.Name) })
	}
}

// Dismiss takes a closed window off the stage.
func (d *Desk) Dismiss() {
	d.Dialogs.CloseAll()
	d.layer.Remove()
}

// Edit makes one named undo step, or says why it cannot and returns false.
func (d *Desk) Edit(label string, change func(*model.Draft) error) bool {
	return d.Type(label, "", change)
}

// Type is Edit for typing: edits in a row with one key are one undo step.
func (d *Desk) Type(label, key string, change func(*model.Draft) error) (done bool) {
	d.Stage.Do(func() {
		err := d.document.Edit(label, key, change)
		if done = err == nil; !done {
			d.Notices.Refuse(err)
			d.Stage.TakeBack()
		} else if d.Notices.notice != nil && d.Notices.notice.tone == look.Bad {
			d.Notices.notice = nil
		}
	})
	return done
}

// EditCharacter is Type for one character; key may be empty.
func (d *Desk) EditCharacter(id rules.CharacterID, label, key string, change func(*model.Character) error) bool {
	return d.Type(label, scoped(id, key), func(draft *model.Draft) error {
		who, err := draft.EditCharacter(id)
		if err != nil {
			return err
		}
		return change(who)
	})
}

// EditWithDraft is Edit for one character, in a step that also reaches the deck or the journal.
func (d *Desk) EditWithDraft(id rules.CharacterID, label string, change func(*model.Draft, *model.Character) error) bool {
	return d.Edit(label, func(draft *model.Draft) error {
		who, err := draft.EditCharacter(id)
		if err != nil {
			return err
		}
		return change(draft, who)
	})
}

// EditCard is Type for one card; key may be empty.
func (d *Desk) EditCard(id rules.CardID, label, key string, change func(*model.Card) error) bool {
	return d.Type(label, scoped(id, key), func(draft *model.Draft) error {
		card, err := draft.EditCard(id)
		if err != nil {
			return err
		}
		return change(card)
	})
}

func scoped[ID ~string](id ID, key string) string {
	if key == "" {
		return ""
	}
	return string(id) + "/" + key
}

// AddCharacter puts a new character in the campaign and shows the sheet.
func (d *Desk) AddCharacter(who *model.Character) {
	if d.Edit("New character", func(draft *model.Draft) error { draft.AddCharacter(who); return nil }) {
		d.Go(Place{Section: Characters, Character: who.ID})
	}
}

// NameAt names the button or row at a place in the window.
func (d *Desk) NameAt(at fyne.Position) string { return d.layer.NameAt(at) }
