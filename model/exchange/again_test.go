package exchange

import (
	"encoding/csv"
	"strings"
	"testing"

	"towerlands/model"
	"towerlands/model/merge"
)

// These tests are about a spreadsheet that meets cards which are here already.

func TestASecondSpreadsheetDoesNotOverwriteANamesake(t *testing.T) {
	for _, pair := range [][2]string{
		{deckSample("spells.csv"), deckSample("items.csv")},
		{"Name,Text\nShield,Ice.\nFog,Grey.", "Name,Text\nShield,Alder.\nOar,Long."},
	} {
		first := cleanly(t, blankCampaign(), "spells.csv", pair[0])
		second := imported(t, first, "items.csv", pair[1])
		c := second.Campaign
		equal(t, "both", []any{c.Cards[0], c.Cards[2].Name, second.Changes[0].Kind}, []any{first.Cards[0], "Shield", merge.Match})
		equal(t, "each file again", append(told(imported(t, c, "items.csv", pair[1])), told(imported(t, c, "spells.csv", pair[0]))...), nil)

		next := cleanly(t, c, "items.csv", strings.Replace(pair[1], "Alder", "Oak", 1))
		equal(t, "each file edits its own", []any{next.Cards[0], next.Cards[2].Description[:3]}, []any{first.Cards[0], "Oak"})
		one := imported(t, first, "items.csv", pair[1], taking(second.Changes[0]))
		equal(t, "as one card, its text is a clash", []any{one.Campaign.Cards[0].Description, len(one.Clashes())}, []any{first.Cards[0].Description, 1})
	}
}

func TestALaterVersionUnderANewNameIsKnownByItsRows(t *testing.T) {
	first, _ := brought(t, blankCampaign(), "a.csv", "Name,Cost,Text\nOar,1,Long\nNet,2,Torn", ownDeck)
	second, _ := brought(t, first.Campaign, "a v2.csv", "Name,Cost,Text,Range\nOar,3,Longer,Far\nNet,2,Torn", Choices{})
	equal(t, "cards", faces(second.Campaign), []string{"Oar ¦ in D ¦ badge Cost=3 ¦ row Range=Far ¦ Longer", "Net ¦ in D ¦ badge Cost=2 ¦ Torn"})
}

func TestFieldsMergeOneByOneEvenIfRenamed(t *testing.T) {
	first, _ := brought(t, blankCampaign(), "a.csv", "Name,Range,Lasts,Needs\nFog,Near,Dawn,Reed", ownDeck)
	c := drafted(first.Campaign, func(d *model.Draft) {
		deck := must(d.EditDeck(d.Decks[0].ID))
		must(0, deck.RenameField(deck.Fields[0].ID, "Reach"))
		must(d.EditCard(d.Cards[0].ID)).SetField(deck.Fields[1].ID, "Noon")
		must(0, d.RemoveField(deck.ID, deck.Fields[2].ID))
	})
	result, _ := brought(t, c, "a.csv", "Name,Range,Lasts,Needs\nFog,Far,Dusk,Reed", ownDeck)
	equal(t, "cards", faces(result.Campaign), []string{"Fog ¦ in D ¦ row Reach=Far ¦ row Lasts=Noon"})
	equal(t, "clashes and fields", []int{len(result.Clashes()), len(result.Campaign.Decks[0].Fields)}, []int{1, 2})
}

func TestADeletedCardStaysDeletedUnlessItsRowWasEdited(t *testing.T) {
	const typed = "Name,Text\nOar,Long\nHarrow Keep,The last dry ground."
	for what, start := range map[string]func() (*model.Campaign, string){
		"imported": func() (*model.Campaign, string) { return cleanly(t, blankCampaign(), "a.csv", typed), typed },
		"exported": func() (*model.Campaign, string) {
			return marches(t), string(must(Spreadsheet(marches(t), CSV, Options{})))
		},
	} {
		whole, sheet := start()
		c := drafted(whole, func(d *model.Draft) { d.RemoveCard(card(whole, "Harrow Keep").ID) })
		for _, c := range []*model.Campaign{c, edited(c, func(byHand *model.Campaign) { byHand.Base.Deleted = nil })} {
			result, file := brought(t, c, "a.csv", sheet, Choices{})
			equal(t, what+", unedited", []any{told(result), file.Warnings()},
				[]any{[]string(nil), []string{"deleted here and unchanged in the file, so not brought back: “Harrow Keep”"}})
			restored, _ := brought(t, c, "a.csv", sheet, Choices{Restore: true})
			equal(t, what+", restored", len(restored.Campaign.Cards), len(whole.Cards))

			changed := retyped(t, sheet, "last dry", "first wet")
			clash := imported(t, c, "a.csv", changed)
			equal(t, what+", edited", []any{len(clash.Clashes()), card(clash.Campaign, "Harrow Keep") == nil}, []any{1, true})
			equal(t, what+", taken", card(imported(t, c, "a.csv", changed, taking(clash.Changes...)).Campaign, "Harrow Keep").Description, "The first wet ground.")
			refused := imported(t, c, "a.csv", changed, merge.Answers{clash.Changes[0].Key: false})
			equal(t, what+", refused", told(imported(t, refused.Campaign, "a.csv", changed)), nil)
		}
	}
}

func TestANewCardInAnotherCampaignsExportIsAdded(t *testing.T) {
	gm := marches(t)
	home := decode(t, encode(Setting(gm, Options{})))
	gm = drafted(gm, func(d *model.Draft) { d.AddCard(model.NewCard("Gull Rock", model.Place)) })
	equal(t, "changes", told(imported(t, home, "a.csv", string(must(Spreadsheet(gm, CSV, Options{}))))), []string{"Gull Rock: Added this card (place)."})
}

func TestADeckThatWasDeletedCanBeImportedAfresh(t *testing.T) {
	first, _ := brought(t, blankCampaign(), "a.csv", deckSample("spells.csv"), ownDeck)
	c := drafted(first.Campaign, func(d *model.Draft) { d.RemoveDeck(d.Decks[0].ID) })
	again, _ := brought(t, c, "a.csv", deckSample("spells.csv"), ownDeck)
	equal(t, "cards", faces(again.Campaign), faces(first.Campaign))
}

func TestAFollowedSpreadsheetRenamesAndRemoves(t *testing.T) {
	follow := Choices{Deck: "D", Follow: true}
	first, _ := brought(t, blankCampaign(), "a.csv", "Name,Text\nOar,Long\nNet,Torn\nEel,Wet", follow)
	c := edited(first.Campaign, func(c *model.Campaign) { c.Cards[2].GMNotes = "Mine." })
	const next = "Name,Text\nSweep,Long"
	followed, _ := brought(t, c, "a.csv", next, follow)
	equal(t, "followed", faces(followed.Campaign), []string{"Sweep ¦ in D ¦ Long", "Eel ¦ in D ¦ Wet ¦ GM Mine."})
	equal(t, "the same card, and a question", []any{followed.Campaign.Cards[0].ID, len(followed.Clashes())}, []any{c.Cards[0].ID, 1})
	plain, _ := brought(t, c, "a.csv", next, ownDeck)
	equal(t, "not followed", len(plain.Campaign.Cards), 4)
}

const twoDecks = `
[[deck]]
name = "Spells: marsh/fen"
size = "tarot"
font = "carved"
colour_by = "Type"
colours = [{ value = "Marsh", colour = "#112233" }]
fields = [{ name = "Level", show = "badge" }, { name = "Type", show = "subtitle" }, { name = "Name" }, { name = "Notes" },
	{ name = "Twist", show = "hidden" }, { name = "Unused" }]
[[deck]]
name = "Items"
fields = [{ name = "Level", show = "footer" }, { name = "Count" }]
[[card]]
name = "Keep"
kind = "place"
resources = [{ name = "beacons", strength = 5 }]
[[card]]
name = "007"
deck = "Spells: marsh/fen"
fields = { Level = "1.50", Type = "Marsh", Name = "-", Notes = "<b>sung</b>", Twist = "hush" }
skip = true
[[card]]
name = "Oar"
deck = "Items"
fields = { Level = "2", Count = "many" }
secret = true
`

func TestDecksGoToASpreadsheetAndComeBackWhole(t *testing.T) {
	c := decode(t, twoDecks)
	for _, format := range []Format{CSV, TSV, XLSX} {
		name, sheet := "a"+string(format), string(must(Spreadsheet(c, format, Options{GM: true})))
		elsewhere, file := brought(t, blankCampaign(), name, sheet, Choices{})
		equal(t, name, []any{elsewhere.Campaign.Decks, elsewhere.Campaign.Cards[1:], faces(elsewhere.Campaign), file.Warnings()},
			[]any{c.Decks, c.Cards[1:], faces(c), []string(nil)})
		equal(t, name+" at home", told(imported(t, c, name, sheet)), nil)

		open := string(must(Spreadsheet(c, format, Options{})))
		if text := encode(cleanly(t, blankCampaign(), name, open)); strings.Contains(text+open, "Twist") || strings.Contains(text+open, "hush") {
			t.Errorf("%s for players has the hidden field", name)
		}
		equal(t, name+" for players, at home", told(imported(t, c, name, open)), nil)
	}
	var names []string
	for _, sheet := range fileNamed(t, "a.xlsx", string(must(Spreadsheet(c, XLSX, Options{GM: true})))).Sheets() {
		names = append(names, sheet.Name)
	}
	equal(t, "sheets", names, []string{"Setting", "Spells  marsh fen", "Items"})
	one := string(must(Spreadsheet(OnlyDeck(c, c.Decks[1].ID), CSV, Options{GM: true})))
	equal(t, "one deck", faces(cleanly(t, blankCampaign(), "a.csv", one)), faces(c)[2:])
}

func TestAnExportTakesEditsMovesAndNewRows(t *testing.T) {
	c := decode(t, twoDecks)
	sheet := retyped(t, string(must(Spreadsheet(c, CSV, Options{}))), ",Marsh,", ",Fen,", ",Setting,", ",Items,") + "Fog,,3\n"
	equal(t, "cards", faces(cleanly(t, c, "a.csv", sheet)), []string{
		"Keep ¦ in Items ¦ kind place ¦ beacons 5", strings.Replace(faces(c)[1], "=Marsh", "=Fen", 1), faces(c)[2],
		"Fog ¦ in Spells: marsh/fen ¦ badge Level=3",
	})
}

func TestASpreadsheetsRewritingOfNumbersIsNoEdit(t *testing.T) {
	c := decode(t, twoDecks)
	sheet := retyped(t, string(must(Spreadsheet(c, CSV, Options{GM: true}))), "\n007,", "\n7,", ",1.50,", ",1.5,")
	equal(t, "at home", told(imported(t, c, "a.csv", sheet)), nil)
	equal(t, "elsewhere", faces(cleanly(t, blankCampaign(), "a.csv", sheet)), faces(c))
	equal(t, "a true edit", cleanly(t, c, "a.csv", retyped(t, sheet, "\n7,", "\n8,")).Cards[1].Name, "8")
}

func TestPastedTextBecomesRowsOfCells(t *testing.T) {
	deck := decode(t, twoDecks).Decks[1]
	columns, rows, err := FromClipboard("Nom\tcount\tWeight\tText\r\nOar\t\t6\t\"Long,\r\nand \"\"wet\"\"\"\r\n", deck)
	equal(t, "with headings", []any{columns, rows, err}, []any{
		[]Column{{"Nom", "Oar", Name}, {"count", "", Field}, {"Weight", "6", Field}, {"Text", "Long,\nand \"wet\"", Description}},
		[][]string{{"Oar", "", "6", "Long,\nand \"wet\""}}, nil,
	})
	cells := [][]string{{"Oar", "Item"}, {"", ""}, {"=1+1", "a\tb \"c\""}}
	columns, rows, err = FromClipboard(ToClipboard(cells), deck)
	equal(t, "without", []any{columns, rows, err}, []any{[]Column(nil), cells, nil})
}

func TestFiguresThatASpreadsheetWouldRewriteAreGuarded(t *testing.T) {
	c := decode(t, `card = [{ name = "1/2", description = "50%", gm_notes = "=1" }]`)
	sheet := string(must(Spreadsheet(c, CSV, Options{GM: true})))
	rows := must(csv.NewReader(strings.NewReader(sheet)).ReadAll())
	equal(t, "cells", rows[1][:5], []string{"'1/2", "", "'50%", "", "'=1"})
	equal(t, "as CSV, and saved as a workbook", append(told(imported(t, c, "a.csv", sheet)), told(imported(t, c, "a.xlsx", xlsxOf(rows)))...), nil)
}

func TestRowsThatFormat1RememberedAreKnownAgain(t *testing.T) {
	c := edited(cleanly(t, blankCampaign(), "a.csv", "Name,Text\nOar,Long\nNet,Torn"), func(c *model.Campaign) {
		c.Base.Rows[0].Source, c.Base.Rows[1].Source = "", ""
	})
	result, _ := brought(t, c, "a.csv", "Name,Text\nOar,Longer\nNet,Torn", Choices{OwnDeck: true})
	equal(t, "cards", faces(result.Campaign), []string{"Oar ¦ Longer", "Net ¦ Torn"})
}

func TestTheLikeliestNamesStayTheNamesAsAFileGrows(t *testing.T) {
	first, _ := brought(t, blankCampaign(), "a.csv", "Ort,Ding\nFen,Oar\nFen,Net", ownDeck)
	second, _ := brought(t, first.Campaign, "a.csv", "Ort,Ding\nFen,Oar\nMoor,Net", ownDeck)
	equal(t, "cards", faces(second.Campaign), []string{"Oar ¦ in D ¦ row Ort=Fen", "Net ¦ in D ¦ row Ort=Moor"})
}
