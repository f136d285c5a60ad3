// Package ui is the app's window: its menus, its navigation and its screens.
package ui

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"towerlands/resources"
	"towerlands/ui/internal/session"
	"towerlands/ui/internal/toolkit/desk"
	_ "towerlands/ui/internal/toolkit/fyneenv" // for its init
	"towerlands/ui/internal/toolkit/settings"
	"towerlands/ui/internal/toolkit/system"
	"towerlands/ui/internal/toolkit/view"
	"towerlands/ui/internal/toolkit/words"
)

const (
	appID   = "app.towerlands.companion"
	appName = "Towerlands"
)

// Run opens the window on a campaign file, or where the user left off if path
// is empty, and returns when the window has closed.
func Run(path string) error {
	if !hasDisplay() {
		return noDisplay()
	}
	debug.SetGCPercent(startingGCPercent)
	beginning := session.Begin(path)
	_ = os.Setenv("RESOURCE_NAME", appName) // how a dock matches the window with its desktop entry
	app.SetMetadata(fyne.AppMetadata{
		ID: appID, Name: appName, Version: resources.Version,
		Icon:       fyne.NewStaticResource("towerlands.png", resources.AppIcon()),
		Migrations: map[string]bool{"fyneDo": true},
	})
	remembered := settings.Open(session.SettingsFile())
	defer remembered.Flush()
	shared := desk.NewApp(app.NewWithID(appID), remembered)
	dropStopHook(shared.Fyne)
	steadyCaret(shared.Fyne)
	shared.ChooseFile = system.ChooseFile
	toOpen := system.FilesToOpen()
	var window fyne.Window
	if system.Refuses(func() { window = shared.Fyne.NewWindow(appName) }) {
		return noDisplay()
	}
	s := newShell(shared.NewDesk(window))
	// Quitting can skip the close intercept, so the last save comes after the loop.
	defer s.session.Close()
	s.start(beginning, func() {
		s.Window.SetContent(view.WarmUp())
		s.Window.Resize(s.rememberedSize())
		system.Refuses(s.Window.Show) // there is then no handle
		if system.Handle(s.Window) != 0 {
			s.keyboard = system.UnshiftedDigit
		}
	})
	if system.Handle(s.Window) == 0 { // Fyne only logs it, and would wait for ever
		return refuseToStart(errNoOpenGL)
	}
	s.Window.Show() // shown again, it is drawn now; Fyne's loop would first wait for its next tick
	debug.SetGCPercent(usualGCPercent)
	if toOpen != nil {
		go s.openEach(toOpen)
	}
	remindFyne(shared)
	// Fyne also quits on these signals. Its hook for stopping will not do here: see dropStopHook.
	ending, end := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer end()
	context.AfterFunc(ending, shared.Stop)
	shared.Fyne.Run()
	return nil
}

var (
	errNoOpenGL = errors.New("the window needs OpenGL 2.1, which this computer does not offer. " +
		"Install the driver of its graphics card or, in a virtual machine, turn on 3D graphics. " +
		"Over remote desktop, start Towerlands at the computer itself and then connect. " +
		"The commands that print and check work without it: `towerlands --help` lists them")
	errNoXWayland = errors.New("on Wayland the window needs XWayland, which is not running. " +
		"Install the package xwayland, then log out and in again")
)

// refuseToStart also tells someone who double-clicked, and so has no terminal to read.
func refuseToStart(cause error) error {
	system.Alert(appName+" cannot open its window", words.Sentence(cause))
	return cause
}

func noDisplay() error {
	if os.Getenv("WAYLAND_DISPLAY") != "" {
		return refuseToStart(errNoXWayland)
	}
	return errors.New("there is no display to open a window on; `towerlands --help` lists the commands that need none")
}

func (s *shell) openEach(paths <-chan string) {
	for path := range paths {
		s.Work.Post(func() {
			if s.Dialogs.Covered() {
				s.Notices.Refuse(errors.New("close this first, then open the file again"))
			} else {
				s.session.Open(path)
			}
		})
	}
}

// dropStopHook keeps Fyne from saving its preferences, which the app does not use, on the way out.
// It queues that for a loop that has just ended, and now and then waits for it for ever.
func dropStopHook(a fyne.App) {
	if hooked, is := a.Lifecycle().(interface{ SetOnStoppedHookExecuted(func()) }); is {
		hooked.SetOnStoppedHookExecuted(nil)
	}
}

func remindFyne(shared *desk.App) {
	time.AfterFunc(view.RemindEvery, func() {
		shared.OnUIThread(func() {
			shared.Stage.Remind()
			remindFyne(shared)
		})
	})
}

func hasDisplay() bool {
	return runtime.GOOS == "windows" || runtime.GOOS == "darwin" || os.Getenv("DISPLAY") != ""
}
