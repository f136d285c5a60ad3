package ui

import (
	"strconv"
	"strings"
	"sync"

	"fyne.io/fyne/v2"

	"towerlands/model"
	"towerlands/ui/internal/games"
	"towerlands/ui/internal/parts/invite"
	"towerlands/ui/internal/screens/characters"
	"towerlands/ui/internal/screens/deck"
	"towerlands/ui/internal/screens/printing"
	"towerlands/ui/internal/screens/table"
	"towerlands/ui/internal/screens/welcome"
	"towerlands/ui/internal/session"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

// The names of the window's settings.
const (
	sectionSetting  = "section"
	campaignSetting = "section-campaign"
	widthSetting    = "window-width"
	heightSetting   = "window-height"
)

var (
	usualSize = fyne.NewSize(1280, 720)
	leastSize = fyne.NewSize(900, 460)
)

// shell is the main window.
type shell struct {
	*desk.Desk
	session    *session.Session
	appearance *appearance
	menus      *menuBar
	keyboard   keyboard
	welcome    desk.Screen
	thrift     thrift

	// shown is the document that the screens and the other windows were made for.
	shown   *model.Document
	screens map[desk.Section]desk.Screen
	section desk.Section
	others  []*desk.Desk
}

func newShell(d *desk.Desk) *shell {
	s := &shell{Desk: d, menus: &menuBar{desk: d}, keyboard: strconv.Itoa}
	d.Shell, d.Games = s, games.All()
	s.appearance = newAppearance(d)
	s.session = session.New(d)
	s.welcome = welcome.New(d, s.session)
	return s
}

// start shows the first screen. It calls meanwhile while the campaign and the fonts are still being read.
func (s *shell) start(beginning *session.Beginning, meanwhile func()) {
	s.Window.SetMaster()
	s.Window.SetCloseIntercept(s.quit)
	s.Window.SetOnDropped(dropHandler(s.Desk, s.session, func() desk.Screen { return s.screens[s.section] }))
	bindUndoKeys(s.Desk)
	s.bindOtherKeyboards()
	// One handler, so that the first screen is laid out once, at its true size.
	s.Stage.Do(func() {
		var fonts sync.WaitGroup
		fonts.Go(func() { s.Work.Guard(look.LoadFonts) })
		meanwhile()
		s.session.Start(beginning)
		fonts.Wait()
		s.Show(leastSize, s.view)
		s.Window.Resize(s.rememberedSize())
	})
}

func (s *shell) rememberedSize() fyne.Size {
	const widest = 8000
	size := fyne.NewSize(float32(s.Settings().Int(widthSetting)), float32(s.Settings().Int(heightSetting)))
	if size.Width < leastSize.Width/2 || size.Height < leastSize.Height/2 || max(size.Width, size.Height) > widest {
		return s.appearance.windowSize(usualSize)
	}
	return size
}

func (s *shell) quit() {
	size := s.Window.Canvas().Size()
	s.Settings().SetInt(widthSetting, int(size.Width))
	s.Settings().SetInt(heightSetting, int(size.Height))
	s.Stage.Do(func() { s.session.Quit(func() { s.Stop(); s.Fyne.Quit() }) })
}

func (s *shell) view() view.Node {
	s.thrift.stir()
	s.appearance.followWindow()
	s.followDocument()
	invite.Follow(s.Desk)
	s.menus.show(s.Commands())
	s.showTitle()
	if s.shown == nil {
		return s.welcome.View()
	}
	screen := view.Keep(sections[s.section].name, s.screen(s.section).View())
	return view.Row(s.rail(), view.Col(s.session.Banner(), view.Grow(screen)).Grow(1)).Stretch()
}

func (s *shell) showTitle() {
	title := appName
	if s.shown != nil && strings.TrimSpace(s.Campaign().Title) != "" {
		title = s.Campaign().Title + " – " + appName
	}
	if s.Window.Title() != title {
		s.Window.SetTitle(title)
	}
}

// followDocument starts the screens afresh when another campaign has been opened.
func (s *shell) followDocument() {
	if s.shown == s.Document() {
		return
	}
	s.closeOtherWindows()
	s.shown, s.screens = s.Document(), map[desk.Section]desk.Screen{}
	if s.shown != nil {
		s.section = s.firstSection()
	}
}

func (s *shell) firstSection() desk.Section {
	last := s.Settings().Int(sectionSetting)
	switch campaign := s.Campaign(); {
	case s.Settings().String(campaignSetting) == string(campaign.ID) && last >= 0 && last < len(sections):
		return desk.Section(last)
	case campaign.StillCardsOnly():
		return desk.Cards
	case len(campaign.Characters) == 1:
		return desk.Characters
	}
	return desk.Table
}

func (s *shell) screen(section desk.Section) desk.Screen {
	if s.screens[section] == nil {
		s.screens[section] = sections[section].open(s.Desk)
	}
	return s.screens[section]
}

// Go shows a place in the main window.
func (s *shell) Go(place desk.Place) {
	s.Stage.Do(func() {
		s.followDocument()
		place.Again, s.section = s.section == place.Section, place.Section
		enter(s.screen(place.Section), place)
		s.Settings().SetInt(sectionSetting, int(place.Section))
		s.Settings().SetString(campaignSetting, string(s.Campaign().ID))
	})
}

func enter(screen desk.Screen, place desk.Place) {
	if destination, wantsToKnow := screen.(desk.Destination); wantsToKnow {
		destination.Enter(place)
	}
}

var sections = [...]struct {
	name, icon string
	open       func(*desk.Desk) desk.Screen
}{
	desk.Table:      {"Table", "spider-web", table.New},
	desk.Characters: {"Characters", "meeple", characters.New},
	desk.Cards:      {"Cards", "card-draw", deck.New},
	desk.Tray:       {"Tray", "dice-twenty-faces-twenty", perGame(func(g desk.Game) screenMaker { return g.Tray })},
	desk.Print:      {"Print", "scroll-unfurled", printing.New},
	desk.Rules:      {"Rules", "open-book", perGame(func(g desk.Game) screenMaker { return g.Rules })},
}
