package ui

import (
	"runtime"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"towerlands/rules/lists"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/view"
)

const quitTitle = "Quit"

var menuNames = [...]string{desk.FileMenu: "File", desk.EditMenu: "Edit", desk.ViewMenu: "View", desk.HelpMenu: "Help"}

// menuBar keeps the window's menus in step with the commands.
type menuBar struct {
	desk     *desk.Desk
	commands []desk.Command
}

// show rebuilds the menus only when they would look different.
func (m *menuBar) show(commands []desk.Command) {
	same := slices.EqualFunc(m.commands, commands, func(a, b desk.Command) bool {
		return a.Title == b.Title && a.Disabled == b.Disabled && a.Checked == b.Checked && a.Shift == b.Shift
	})
	m.commands = commands
	if same {
		return
	}
	menus := lists.Map(menuNames[:], func(name string) *fyne.Menu { return fyne.NewMenu(name) })
	for i, command := range commands {
		menu := menus[command.Menu]
		if command.Divided && len(menu.Items) > 0 {
			menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
		}
		if command.Submenu != "" {
			menu = submenu(menu, command.Submenu)
		}
		menu.Items = append(menu.Items, &fyne.MenuItem{
			Label: menuLabel(command.Title), Disabled: command.Disabled, Checked: command.Checked, IsQuit: command.Title == quitTitle,
			Shortcut: shortcutOf(command), Action: func() { m.run(m.commands[i]) },
		})
		if command.Key == redo.key {
			menu.Items = append(menu.Items, clipboardItems(m.desk.Fyne, m.desk.Window)...)
		}
	}
	m.desk.Window.SetMainMenu(fyne.NewMainMenu(menus...))
	m.desk.Stage.Unsettle()
}

// run stands in for the checks that Fyne skips when a shortcut is pressed.
func (m *menuBar) run(command desk.Command) {
	anyTime := command.Key == undo.key || command.Key == redo.key || command.Title == quitTitle
	if anyTime || !command.Disabled && !m.desk.Dialogs.Covered() {
		m.desk.Stage.Do(command.Run)
	}
}

// press runs the command that has a key, if one does.
func (m *menuBar) press(key fyne.KeyName) {
	if at := slices.IndexFunc(m.commands, func(c desk.Command) bool { return c.Key == key }); at >= 0 && key != "" {
		m.run(m.commands[at])
	}
}

func menuLabel(title string) string {
	if runtime.GOOS == "darwin" { // the system draws the menus
		return title
	}
	return view.ForDrawing(title, view.MostlyLeftward(title))
}

func submenu(parent *fyne.Menu, name string) *fyne.Menu {
	if item := lists.First(parent.Items, func(item *fyne.MenuItem) bool { return item.ChildMenu != nil && item.Label == name }); item != nil {
		return item.ChildMenu
	}
	child := fyne.NewMenu(name)
	parent.Items = append(parent.Items, &fyne.MenuItem{Label: name, ChildMenu: child})
	return child
}

func shortcutOf(command desk.Command) fyne.Shortcut {
	switch {
	case command.Key == "":
		return nil
	case command.Key == undo.key:
		return &fyne.ShortcutUndo{}
	case command.Key == redo.key:
		return &fyne.ShortcutRedo{}
	case command.Shift:
		return &desktop.CustomShortcut{KeyName: command.Key, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
	}
	return &desktop.CustomShortcut{KeyName: command.Key, Modifier: fyne.KeyModifierShortcutDefault}
}
