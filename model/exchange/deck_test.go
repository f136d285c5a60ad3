package exchange

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"towerlands/model"
	"towerlands/model/codec"
	"towerlands/model/exchange/internal/rowmerge"
	"towerlands/model/merge"
)

func blankCampaign() *model.Campaign { return &model.Campaign{ID: "blank"} }

func cardsIn(t tester, name, text string) []*model.Card {
	t.Helper()
	return cleanly(t, blankCampaign(), name, text).Cards
}

// withoutIDs returns copies that can be compared with cards typed in a test.
func withoutIDs(cards ...*model.Card) (bare []model.Card) {
	for _, card := range model.Clone(cards) {
		card.ID = ""
		for i := range card.Resources {
			card.Resources[i].ID = ""
		}
		bare = append(bare, *card)
	}
	return bare
}

func xlsxOf(sheets ...[][]string) string {
	book := excelize.NewFile()
	for i, rows := range sheets {
		name := fmt.Sprint("Sheet", i+1)
		must(book.NewSheet(name))
		for y := range rows {
			must(0, book.SetSheetRow(name, fmt.Sprint("A", y+1), &rows[y]))
		}
	}
	return must(book.WriteToBuffer()).String()
}

func TestAPlainDeckGivesItsCards(t *testing.T) {
	cards := cardsIn(t, "deck.csv", string(must(os.ReadFile("testdata/deck.csv"))))
	equal(t, "cards", len(cards), 4)
	equal(t, "the first", withoutIDs(cards[0]), []model.Card{{
		Name: "Harrow Keep", Kind: model.Faction, Description: "The last dry ground, taxed by the yard.",
		Resources: []model.Resource{
			{Name: "a shrewd old Warden", Strength: 6}, {Name: "beacons", Strength: 5}, {Name: "a levy of ferrymen", Strength: 3},
		},
	}})
}

func TestDecksAsPeopleSaveThemGiveTheSameCards(t *testing.T) {
	const clean = "Name,Kind,Description,Resources\nCafé,Place,\"Warm, “dry”\",ale (2); gossip (4)\nWenna,Family,,\n"
	const semicolons = "Name;Kind;Description;Resources\nCafé;Place;Warm, “dry”;\"ale (2); gossip (4)\"\nWenna;Family;;\n"
	const tabs = "Name\tKind\tDescription\tResources\nCafé\tPlace\tWarm, “dry”\tale (2); gossip (4)\nWenna\tFamily\n"
	want := cardsIn(t, "deck.csv", clean)
	for form, text := range map[string]string{
		"a byte-order mark":   "\uFEFF" + clean,
		"UTF-16 with tabs":    must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(tabs)),
		"Windows-1252":        must(charmap.Windows1252.NewEncoder().String(clean)),
		"CRLF":                strings.ReplaceAll(clean, "\n", "\r\n"),
		"semicolons":          semicolons,
		"a sep line":          "sep=;\n" + semicolons,
		"a title":             "Cards,,,\nFor Tuesday; mostly\n\n" + clean,
		"a chat's fence":      "```csv\n" + clean + "```\n",
		"empty rows":          strings.ReplaceAll(clean, "\n", "\n,,,\n\n"),
		"repeated headings":   strings.Replace(clean, "Wenna", "Name,Kind,Description,Resources\nWenna", 1),
		"an empty column":     "," + strings.ReplaceAll(clean, "\n", "\n,"),
		"spaces":              " Name , Kind , Description , Resources\nCafé, PLACE, \"Warm, “dry”\" , ale (2) ;gossip (4);\nWenna, family",
		"order and synonyms":  "QTY,desc,TYPE,Assets,Title\n1,\"Warm, “dry”\",place,\"ale 2, gossip 4\",Café\n1.0,,family,,Wenna",
		"a column a resource": "name,kind,text,Resource 1,Resource 2\nCafé,Place,\"Warm, “dry”\",ale [2],gossip: 4\nWenna,Family",
		"a workbook": xlsxOf([][]string{{"Read me"}}, [][]string{
			{"My cards"}, {}, {"Name", "Kind", "Description", "Resources"},
			{"Café", "Place", "Warm, “dry”", "ale (2)\ngossip (4)"}, {"Wenna", "Family"},
		}),
	} {
		t.Run(form, func(t *testing.T) { equal(t, "cards", cardsIn(t, "deck.csv", text), want) })
	}
}

func TestNothingIsDroppedUnreported(t *testing.T) {
	const text = "Spring\nname,cost,icon,qty,GM's notes,text\nOar,5 gp,no-such,many,Cursed,A 6' \"oar\"\n,3 gp\nNet,,Anchor,3\n"
	equal(t, "cards", withoutIDs(cardsIn(t, "deck.csv", text)...), []model.Card{
		{Name: "Oar", Description: "A 6' \"oar\"\n\nCost: 5 gp\nQty: many", GMNotes: "Cursed"}, {Name: "Net", Icon: "anchor", Copies: 3},
	})
	equal(t, "warnings", fileNamed(t, "deck.csv", text).Warnings(), []string{
		"row 1 (“Spring”) is above the headings, and was left out",
		"added to the description: “cost”",
		"left out for want of a name: row 4",
		"not a number of copies from 0 to 999, so added to the description: row 3",
		"icons that the app lacks, so the usual one is used: “no-such”",
	})
}

func zipped(name string, size int) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	must(archive.CreateRaw(&zip.FileHeader{Name: name, Method: zip.Deflate, UncompressedSize64: uint64(size)}))
	must(0, archive.Close())
	return out.String()
}

func TestABadDeckIsRefusedWithItsCause(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"a.csv", " \n", "empty"},
		{"a.csv", "\x89PNG\r\n\x1a\n\x00\x00", "not a text file"},
		{"a.csv", "a,b\n1,2\n3,4", "row 1: no column is headed Name"},
		{"a.csv", "name,text\nOar,\"never closed\nNet,rope", "row 2: a quote"},
		{"a.csv", "name,text\nOar,\"closed by\nNet,\"another row\"", "row 2: a quote"},
		{"a.csv", "name,Towerlands id\n,abc.kx4sm", "row 2 has no name"},
		{"a.csv", "name,text\n\nOar,long, and wet", "row 3 has 3 cells under 2 headings"},
		{"a.csv", "name\n" + strings.Repeat("x", model.MaxLetters+1), "row 2: one text holds at most"},
		{"a.csv", "name\n" + strings.Repeat("x\n", model.MaxCards+1), "at most 20000 cards"},
		{"a.csv", "name" + strings.Repeat(",x", 1000), "at most 256 columns"},
		{"a.xlsx", "PK\x03\x04 cut short", "damaged"},
		{"a.xlsx", zipped("[Content_Types].xml", codec.MaxBytes+1), "larger than the limit of 64 MB"},
		{"a.ods", zipped("content.xml", 0), "damaged"},
		{"a.xls", "\xd0\xcf\x11\xe0", "old .xls"},
		{"a.json", "[\n{\"title\": \"Oar\"},\n{\"title\" \"Net\"}]", "line 3"},
		{"a.json", `[{"title": "Oar"}`, "not valid JSON"},
		{"a.json", "[1, 2]", "this is not a deck"},
		{"a.json", `{"version": 2}`, "this is not a deck"},
		{"a.json", strings.Repeat("[", 100_000), "32 deep"},
	} {
		file, err := read([]byte(c.text), c.name, Choices{})
		if err == nil {
			_, err = file.MergeInto(blankCampaign(), nil)
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40q: got %v, want %q", c.text, err, c.want)
		}
	}
}

func TestAnRPGCardsDeckKeepsItsWords(t *testing.T) {
	const deck = `[{"count": "2", "title": "Fog &amp; Mist", "color": "grey", "icon_front": "swamp", "tags": ["rare", "Place"], "contents": [
		"subtitle | A low cloud", "rule", "property | Range | 30 <b>feet</b>", "fill | 2", "disabled | an old line",
		"section | At night", "text | Say <name>, if 1 < 2.<br>Then <i>wait</i>.<script>x()</script><img src='a.png'>",
		"bullet | cold \\| wet", "boxes | 2 | 1.5", "A bare line", "p2e_trait | rare | Magic"]}]`
	equal(t, "cards", withoutIDs(cardsIn(t, "deck.json", deck)...), []model.Card{{
		Name: "Fog & Mist", Kind: model.Place, Icon: "swamp", Copies: 2, Fields: []model.FieldValue{{ID: "f6fbc9426", Value: "rare"}},
		Description: "*A low cloud*\n---\n**Range** 30 **feet**\n# At night\nSay <name>, if 1 < 2.\nThen *wait*.\n" +
			"- cold | wet\n[ ] [ ]\nA bare line\n*Magic*",
	}})
	equal(t, "the first warning", fileNamed(t, "deck.json", deck).Warnings()[0],
		"left out, having no place on a card here: “color” and “disabled” lines")
}

func TestImportingADeckTwiceChangesNothingEvenAfterEdits(t *testing.T) {
	const deck = "name,text,resources\nOar,Long,reach (2)\nOar,Short,\nNet,Torn,\n"
	c := cleanly(t, blankCampaign(), "deck.csv", deck)
	equal(t, "cards", len(c.Cards), 3)
	c.Cards[0].Name, c.Cards[0].Resources, c.Cards[1].Description = "Sweep", nil, "Stubby"
	if again := imported(t, c, "copy.csv", deck); again.Campaign != c || len(again.Changes) > 0 {
		t.Errorf("it changed %v", told(again))
	}
	c.Cards = c.Cards[:2]
	again := imported(t, c, "deck.csv", deck)
	equal(t, "after a deletion", again.Campaign, c)
	equal(t, "and no clash", told(again), nil)

	next := cleanly(t, c, "deck.csv", "name,text\nOar,Longer\n")
	equal(t, "a later version", withoutIDs(next.Cards[0]), []model.Card{{Name: "Sweep", Description: "Longer"}})
}

func TestAStrangeDeckOverwritesNothingUnasked(t *testing.T) {
	const deck = "name,kind,text,resources\nHARROW KEEP,,A ruin.,boats (2)\n"
	first := imported(t, marches(t), "deck.csv", deck)
	keep := card(first.Campaign, "Harrow Keep")
	equal(t, "kept", []string{string(keep.Kind), keep.Description, keep.GMNotes, rowmerge.FormatResources(keep.Resources)},
		[]string{"faction", "The last dry ground.", "The Warden is dead.", "beacons (5); boats (2)"})
	again := imported(t, first.Campaign, "deck.csv", deck)
	equal(t, "unanswered, the clashes stay open", []bool{again.Campaign == first.Campaign, len(again.Clashes()) == 2}, []bool{true, true})
	answered := imported(t, first.Campaign, "deck.csv", deck, merge.Answers{again.Changes[0].Key: false, again.Changes[1].Key: true})
	equal(t, "answered", card(answered.Campaign, "Harrow Keep").Description, "A ruin.")
	equal(t, "and then closed", told(imported(t, answered.Campaign, "deck.csv", deck)), nil)
}

func TestAnExportedDeckMergesBackCellByCell(t *testing.T) {
	gm := marches(t)
	sheet := string(must(Spreadsheet(gm, CSV, Options{})))
	sabre := "The Sabre,Fetish,,," + rowmerge.Tracking(gm.ID, gm.Deck(model.Setting), nil, card(gm, "The Sabre")) + "\n"
	sheet = retyped(t, sheet, "Harrow Keep", "Harrow Hold", "beacons (5)", "", "Old Wenna,Family,", "Old Wenna,Family,Kind.",
		sabre, strings.Replace(sabre, "The Sabre", "The Dirk", 1)+sabre)
	card(gm, "Harrow Keep").Description, card(gm, "Old Wenna").Description = "Damp.", "Stern."
	result := imported(t, gm, "deck.csv", sheet)
	equal(t, "changes", told(result), []string{
		"Harrow Keep: Renamed it to “Harrow Hold”.",
		"Harrow Keep: Removed the resource “beacons”.",
		"Old Wenna: Both sides changed the description. Kept what is here: “Stern.” (in the file: “Kind.”).",
		"The Dirk: Added this card (fetish).",
	})
	equal(t, "the card", withoutIDs(result.Campaign.Cards[0]),
		[]model.Card{{Name: "Harrow Hold", Kind: model.Faction, Description: "Damp.", GMNotes: "The Warden is dead."}})
}

func TestExportedTextIsNoFormula(t *testing.T) {
	c := &model.Campaign{Cards: []*model.Card{{ID: "a", Name: "=1+1", Description: " @SUM(A1)", Resources: []model.Resource{{Name: "-2"}}}}}
	if text := string(must(Spreadsheet(c, CSV, Options{}))); !strings.Contains(text, "\n'=1+1,,' @SUM(A1),'-2,") {
		t.Errorf("unguarded cells in %q", text)
	}
	book := must(excelize.OpenReader(bytes.NewReader(must(Spreadsheet(c, XLSX, Options{})))))
	equal(t, "formula and value",
		[]string{must(book.GetCellFormula("Cards", "A2")), must(book.GetCellValue("Cards", "A2"))}, []string{"", "=1+1"})
}

func TestATextTooLongForAWorkbookIsRefusedAndNotCut(t *testing.T) {
	c := &model.Campaign{Cards: []*model.Card{{ID: "a", Name: "Saga", Description: strings.Repeat("x", 40_000)}}}
	if _, err := Spreadsheet(c, XLSX, Options{}); err == nil || !strings.Contains(err.Error(), "“Saga”") {
		t.Errorf("got %v", err)
	}
}

func TestAnyTextSurvivesASpreadsheet(t *testing.T) {
	pieces := []string{
		"=1+1", "'", "\"", ";", ",", "\t", "\n", " ", "(", ")", "[", "]", "\\", "(3)", " 4", ":", "-", "é", "🐉", "name", "# ", "007",
		"_x000D_", "\x01", "<&>", "|", "sep=;", ", cannot lend)",
	}
	text := rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 5),
		func(s []string) string { return strings.TrimSpace(strings.Join(s, "")) })
	resource := rapid.Custom(func(t *rapid.T) model.Resource {
		return model.Resource{
			Name: text.Draw(t, "name"), Strength: rapid.IntRange(-1, 2).Draw(t, "strength"), CannotLend: rapid.Bool().Draw(t, "kept"),
		}
	})
	rapid.Check(t, func(t *rapid.T) {
		c := blankCampaign()
		for range 8 {
			card := model.NewCard(text.Draw(t, "name"), model.ParseKind(text.Draw(t, "kind")))
			card.Description, card.GMNotes = text.Draw(t, "description"), text.Draw(t, "notes")
			card.Resources = rapid.SliceOfN(resource, 0, 3).Draw(t, "resources")
			c.Cards = append(c.Cards, card)
		}
		c = decode(t, encode(c))
		for _, format := range []Format{CSV, TSV, XLSX} {
			sheet := string(must(Spreadsheet(c, format, Options{GM: true})))
			got, want := withoutIDs(cardsIn(t, string(format), sheet)...), withoutIDs(c.Cards...)
			for i := range want {
				if i >= len(got) || !reflect.DeepEqual(got[i], want[i]) {
					t.Fatalf("%s changed or lost %#v", format, want[i])
				}
			}
			if back := imported(t, c, string(format), sheet); back.Campaign != c {
				t.Fatalf("%s changed its own campaign: %v", format, told(back))
			}
		}
	})
}

func TestAnExportedTextKeepsItsIndentAndLastLineBreak(t *testing.T) {
	c := decode(t, `card = [{ name = "Oar", description = "  long\nand wet\n", gm_notes = "\ncursed\n" }]`)
	for _, format := range []Format{CSV, TSV, XLSX} {
		file := string(must(Spreadsheet(c, format, Options{GM: true})))
		equal(t, string(format), cleanly(t, &model.Campaign{}, "deck"+string(format), file).Cards, c.Cards)
	}
}

func TestABadNumberOfCopiesIsKeptInADeckWithNoDescriptions(t *testing.T) {
	c := cleanly(t, blankCampaign(), "deck.csv", "name,qty\nOar,many\n")
	equal(t, "description", c.Cards[0].Description, "Qty: many")
}

func TestPastedSpacesLeaveImportedNames(t *testing.T) {
	const deck = "name,kind,resources\n\u200bHarrow\u00a0Keep,old\u202fruin,tall\u00a0beacons\u00a0(5)"
	equal(t, "cards", withoutIDs(cardsIn(t, "deck.csv", deck)...),
		[]model.Card{{Name: "Harrow Keep", Kind: "old ruin", Resources: []model.Resource{{Name: "tall beacons", Strength: 5}}}})

	c := marches(t)
	c.Cards[0].Name = "Henri\u00a0IV"
	equal(t, "one typed on purpose", told(imported(t, c, "deck.csv", string(must(Spreadsheet(c, CSV, Options{}))))), nil)
}

// The app itself now uses Choices, so only this test holds these two to what they were released doing.
func TestAProgramCanStillSetRolesAndHeadingsOnADeck(t *testing.T) {
	path := filepath.Join(t.TempDir(), "cards.csv")
	if err := os.WriteFile(path, []byte("Name,Text\nLong and wet,Oar\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	file := must(Open(path))
	file.Deck.SetHeadless(true)
	file.Deck.SetRole(0, Description)
	file.Deck.SetRole(1, Name)
	var got []string
	for _, card := range must(file.MergeInto(blankCampaign(), nil)).Campaign.Cards {
		got = append(got, card.Name+": "+card.Description)
	}
	equal(t, "cards", got, []string{"Text: Name", "Oar: Long and wet"})
}
