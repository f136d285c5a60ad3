// Package desk is what a screen may ask of the app: the campaign and edits to
// it, dialogs, notices, files, other screens and windows, and background work.
package desk

import (
	"context"
	"math"
	"sync/atomic"

	"fyne.io/fyne/v2"

	"towerlands/model"
	"towerlands/rules/dice"
	"towerlands/ui/internal/toolkit/settings"
	"towerlands/ui/internal/toolkit/system"
	"towerlands/ui/internal/toolkit/view"
)

// App is what all windows share.
type App struct {
	Fyne  fyne.App
	Stage *view.Stage
	Games map[model.Game]Game
	// Roll rolls the app's own dice.
	Roll dice.Roller
	// Shell is the main window.
	Shell Shell
	// OnUIThread hands a function to the UI thread.
	OnUIThread func(func())
	// Stamped returns the open campaign with the record of which save it is. Exports and imports need that.
	Stamped func() *model.Campaign
	// ChooseFile shows the system's own file dialog. Where it is nil or fails, ours shows.
	ChooseFile func(context.Context, system.FileRequest) (string, error)
	// Still turns animation off.
	Still bool

	Work     Work
	Pictures Pictures

	settings *settings.Settings
	document *model.Document
	stopped  atomic.Bool
}

// Shell is what only the main window can do.
type Shell interface {
	// Go shows a place in the main window.
	Go(Place)
	// Detach shows a sheet, a card or the tray in a window of its own.
	Detach(Place)
	// OpenWindow opens a window with no menus, which closes with the campaign.
	OpenWindow(title string, screen func(*Desk) Screen)
	// Commands lists everything in the menus.
	Commands() []Command
}

// NewApp returns an app with no campaign open.
func NewApp(app fyne.App, remembered *settings.Settings) *App {
	a := &App{Fyne: app, Stage: &view.Stage{}, Roll: dice.Fair, settings: remembered}
	a.OnUIThread = a.handOver
	a.Work.app, a.Pictures.app, a.Stamped = a, a, a.Campaign
	return a
}

// NewSeed returns a seed above zero for a shuffle. It comes from Roll, so that seeded dice make every shuffle repeat.
func (a *App) NewSeed() int64 { return int64(a.Roll(math.MaxInt32)) }

// Stop drops whatever is handed to the UI thread from now on. Once its loop has ended, Fyne
// would run that on the sender's own goroutine, against windows that are gone.
func (a *App) Stop() { a.stopped.Store(true) }

func (a *App) handOver(handler func()) {
	if a.stopped.Load() {
		return
	}
	fyne.Do(func() {
		if !a.stopped.Load() {
			handler()
		}
	})
}

// Document returns the open document, or nil on the welcome screen.
func (a *App) Document() *model.Document { return a.document }

// SetDocument opens another document in every window. Screens start afresh.
func (a *App) SetDocument(document *model.Document) { a.Stage.Do(func() { a.document = document }) }

// Campaign returns the present version of the open campaign.
func (a *App) Campaign() *model.Campaign { return a.document.Campaign() }

// Index returns the index of the present version.
func (a *App) Index() *model.Index { return a.document.Index() }

// Settings returns this computer's settings.
func (a *App) Settings() *settings.Settings { return a.settings }

// Go shows a place in the main window.
func (a *App) Go(place Place) { a.Shell.Go(place) }
