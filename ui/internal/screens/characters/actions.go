package characters

import (
	"towerlands/model"
	"towerlands/ui/internal/parts/dealer"
	"towerlands/ui/internal/parts/invite"
	"towerlands/ui/internal/parts/plot"
	"towerlands/ui/internal/parts/suggest"
	"towerlands/ui/internal/parts/transfer"
	"towerlands/ui/internal/toolkit/desk"
)

func (p *Page) openMenu(who *model.Character) {
	retirement, change := "Retire…", plot.Retire
	if who.Retired {
		retirement, change = "Bring back from retirement", plot.BringBack
	}
	items := []desk.Item{
		{Label: "Open in its own window", Icon: "window",
			Run: func() { p.Shell.Detach(desk.Place{Section: desk.Characters, Character: p.id}) }},
		{Label: "Export to send…", Icon: "file", Run: func() { transfer.ExportCharacter(p.Desk, p.id) }},
		{Label: "Save as a page for a phone…", Icon: "smartphone", Run: func() { invite.SaveForPhone(p.Desk, who) }},
		{Label: "New character", Icon: "plus", Run: func() { p.AddCharacter(model.NewCharacter(who.Game())) }},
		{Label: "Duplicate", Icon: "copy", Run: func() { p.duplicate(who) }},
		{Label: retirement, Icon: "hourglass", Run: func() { change(p.Desk, who) }},
	}
	if who.Game() == model.Towerlands {
		items = append(items, desk.Item{Label: "Make me another character", Icon: suggest.Icon, Run: func() { dealer.Open(p.Desk, nil) }})
	}
	if who.Portrait != "" {
		items = append(items, desk.Item{Label: "Remove the portrait", Icon: "picture", Run: func() {
			p.EditCharacter(p.id, "Remove the portrait", "", func(c *model.Character) error { c.Portrait = ""; return nil })
		}})
	}
	p.Dialogs.Menu(append(items, desk.Item{Label: "Delete…", Icon: "trash", Run: func() { p.askDelete(who) }})...)
}

func (p *Page) duplicate(who *model.Character) {
	twin := who.Duplicate()
	twin.Name = who.Title() + " (copy)"
	if p.Edit("Duplicate "+who.Title(), func(d *model.Draft) error { d.AddCharacter(twin); return nil }) {
		p.Go(desk.Place{Section: desk.Characters, Character: twin.ID})
	}
}

func (p *Page) askDelete(who *model.Character) {
	text := "The sheet is removed and its cards stay in the deck. To keep someone who no longer plays, retire them instead."
	p.Dialogs.Confirm("Delete "+who.Title()+"?", text, "Delete", func() {
		p.Edit("Delete "+who.Title(), func(d *model.Draft) error { d.RemoveCharacter(p.id); return nil })
	})
}

func (p *Page) pickPortrait() { p.Files.PickPicture(p.TakePicture) }

// TakePicture makes a picture the portrait.
func (p *Page) TakePicture(picture *model.Picture) {
	p.EditWithDraft(p.id, "Change the portrait", func(d *model.Draft, who *model.Character) error {
		who.Portrait = d.AddPicture(picture)
		return nil
	})
}
