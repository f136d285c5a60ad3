package ui

import "fyne.io/fyne/v2"

// clipboardItems act on the text of the field in focus, in a dialog too.
func clipboardItems(app fyne.App, window fyne.Window) []*fyne.MenuItem {
	item := func(label string, shortcut fyne.Shortcut) *fyne.MenuItem {
		return &fyne.MenuItem{Label: label, Shortcut: shortcut, Action: func() {
			if field, inField := window.Canvas().Focused().(fyne.Shortcutable); inField {
				field.TypedShortcut(shortcut)
			}
		}}
	}
	return []*fyne.MenuItem{
		fyne.NewMenuItemSeparator(),
		item("Cut", &fyne.ShortcutCut{Clipboard: app.Clipboard()}),
		item("Copy", &fyne.ShortcutCopy{Clipboard: app.Clipboard()}),
		item("Paste", &fyne.ShortcutPaste{Clipboard: app.Clipboard()}),
		item("Select all", &fyne.ShortcutSelectAll{}),
	}
}
