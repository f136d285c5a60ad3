package oldworld

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"towerlands/model"
	"towerlands/rules/oldworld"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/uitest"
	"towerlands/ui/internal/toolkit/view"
)

func showing(d *desk.Desk, describe func(*desk.Desk) view.Node) desk.Screen {
	return desk.ScreenFunc(func() view.Node { return view.Col(describe(d)) })
}

func atSheet(t *testing.T, c *model.Campaign) *uitest.User {
	return uitest.Show(t, c, func(d *desk.Desk) desk.Screen { return Game().Sheet(d, c.Characters[0].ID) })
}

func TestTypingTheLastScoreLeadsOnToTheOrigin(t *testing.T) {
	c := model.NewCampaign("Test", model.OldWorld)
	c.Characters = []*model.Character{model.NewCharacter(model.OldWorld)}
	u := atSheet(t, c)
	u.Focus("More Leadership")
	u.Press(fyne.Key4, fyne.Key5, fyne.KeyTab, fyne.KeyTab, fyne.KeyTab)
	u.Keys("Elf")
	expect(t, "the origin", u.Campaign().Characters[0].OldWorld.Origin, "Elf")
}

func TestMakingACharacter(t *testing.T) {
	c := model.NewCampaign("Test", model.OldWorld)
	c.Characters = []*model.Character{model.NewCharacter(model.OldWorld)}
	u := atSheet(t, c)
	u.Fill("Career", "Rat catcher")
	u.Tap("More Toughness", "Heavy", "Shield", "Melee progress 2", "Burn Fate", "Add a weapon")
	u.Keys("halb\n")
	u.Focus("More Melee")
	u.Press(fyne.Key5, fyne.Key4, fyne.KeyDown, fyne.Key0)
	u.Sees("3 dice at 5 · damage 5 · Close", "Resilience 7", "The shield and the weapons in hand need 3 hands.")
	u.Tap("Shield")
	u.Tap("Talents and contacts", "Add a lore")
	u.Keys("Sewers")
	u.Tap("Add a contact")
	u.Keys("Old Fritz\n")
	u.Tap("Less favours with Old Fritz", "Coin and trappings", "Status Silver", "Magic", "Make them a wizard", "Add a spell")
	u.Keys("Whistle up rats\n")
	u.Tap("More Casting value", "Make the spell", "Less level")
	u.Sees("casts on 3")

	saved := reopened(t, u.Campaign())
	s := saved.Characters[0].OldWorld
	expect(t, "cards", len(saved.Cards), 3)
	expect(t, "career and lore", s.Career+", "+s.Lores[0].Name, "Rat catcher, Sewers")
	expect(t, "Fate", s.Fate, oldworld.Fate{Start: 3, Score: 2})
	expect(t, "coins", s.Coins, oldworld.Purse{Silver: 3})
	expect(t, "the scores typed after Melee", [3]int{s.Skills.Defence, s.Characteristics.BallisticSkill, s.Skills.Shooting}, [3]int{4, 3, 10})
	expect(t, "marks", s.Progress.Melee, 2)
	expect(t, "the contact", s.Contacts[0].Standing(), "you owe 1 favour")
	expect(t, "the level of one who has spells", s.WizardLevel, 1)
	expect(t, "problems", len(model.NewIndex(saved).Check(saved.Characters[0])), 0)
}

func TestASkillOnTheSheetSetsUpItsTest(t *testing.T) {
	c, game := sample(t), Game()
	u := uitest.Show(t, c, func(d *desk.Desk) desk.Screen { return game.Sheet(d, c.Characters[pip].ID) })
	u.Tap("Roll Stealth")
	uitest.Show(t, c, func(d *desk.Desk) desk.Screen {
		tray := game.Tray(d)
		tray.(desk.Destination).Enter(u.Visited[0])
		return tray
	}).Sees("Pip Tansy tests Stealth")
}

func TestASheetThatBreaksTheRulesStillShows(t *testing.T) {
	c := sample(t)
	c.Characters[0].OldWorld = &oldworld.Sheet{
		Skills: oldworld.Skills{Melee: 1 << 40}, Progress: oldworld.Skills{Toil: -4}, Fate: oldworld.Fate{Score: 1 << 40, Spent: -2},
		Weapons: []oldworld.Arm{{Card: "Lost"}}, Spells: []oldworld.KnownSpell{{Card: "Lost"}}, MiscastPool: 1 << 40,
	}
	u := atSheet(t, c)
	u.Sees("Weapon Skill is 0", "Lost (no such card)")
	u.Tap("Magic")
	u.Sees("no casting value")
	u = atTray(t, c)
	u.Tap("Roll", "Let it stand", "Magic")
	u.Sees("Choose a spell from the sheet")
}

func TestEditingTheFiguresOfCards(t *testing.T) {
	c := model.NewCampaign("Test", model.OldWorld)
	c.Cards = []*model.Card{model.NewCard("Duelling pistol", model.Weapon), model.NewCard("Ogre", model.Monster)}
	editing := func(i int) *uitest.User {
		return uitest.Show(t, c, func(d *desk.Desk) desk.Screen {
			return showing(d, func(d *desk.Desk) view.Node { return figures(d, d.Campaign().Cards[i]) })
		})
	}
	u := editing(0)
	u.Tap("Add weapon figures", "Copy a row of the tables…")
	u.Keys("pistol\n")
	u.Tap("Best from Close", "Best to Short", "Add a trait", "When of trait 1", "at Short range")
	w := u.Campaign().Cards[0].OldWorld.Weapon
	expect(t, "the weapon", w.RangeText()+"; "+w.Notes()[1], "Close–Short; +1d at Short range")
	expect(t, "its gist", strings.HasPrefix(gist(u.Campaign().Cards[0]), "Damage 5 · Close–Short · 1 hand · ignores armour"), true)
	u.Tap("Remove the weapon figures")
	expect(t, "figures", u.Campaign().Cards[0].OldWorld, nil)

	u = editing(1)
	u.Tap("Add profile", "Add a weapon")
	u.Keys("flail\n")
	u.Fill("Brawn", "5")
	expect(t, "the skills", u.Campaign().Cards[1].OldWorld.Profile.Pool(oldworld.Brawn), oldworld.Pool{Dice: 3, Skill: 5})
	u.Sees("Flail")
}

func TestTheReferenceMarksItsRulings(t *testing.T) {
	u := uitest.Show(t, sample(t), Game().Rules)
	u.Sees("RULING The cap comes after penalties.")
	u.Tap("Weapons")
	u.Sees("Knuckle dusters")
}

func TestTheFirstStepsStayUntilThereIsATalent(t *testing.T) {
	c := model.NewCampaign("Test", model.OldWorld)
	c.Characters = []*model.Character{model.NewCharacter(model.OldWorld)}
	u := atSheet(t, c)
	u.Tap("More Weapon Skill", "More Melee", "Step: Talents and lores", "Add a talent")
	u.SeesNo("plain commoner")
}
