package transfer

import (
	"strings"

	"towerlands/model"
	"towerlands/model/exchange"
	"towerlands/rules"
	"towerlands/rules/lists"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

// extract is what an export takes from the campaign.
type extract int

const (
	oneCharacter extract = iota
	wholeSetting
	spreadsheet
)

var extractTitles = rules.Names[extract]{"A character", "The setting", "A spreadsheet"}

// exporter is the dialog that says what an export holds and what it leaves behind.
type exporter struct {
	*desk.Desk
	extract   extract
	character rules.CharacterID
	// deck is the one deck for a spreadsheet, or empty for all.
	deck    model.DeckID
	format  exchange.Format
	options exchange.Options

	// preview is the export itself.
	preview desk.Memo[previewKey, *model.Campaign]
}

type previewKey struct {
	campaign  *model.Campaign
	character rules.CharacterID
	deck      model.DeckID
	options   exchange.Options
}

func openExport(d *desk.Desk, what extract) *exporter {
	e := &exporter{Desk: d, extract: what, format: exchange.XLSX}
	if cast := d.Campaign().Characters; len(cast) > 0 {
		e.character = cast[0].ID
	}
	d.Dialogs.Open(desk.Dialog{Title: "Export", Width: 640, Body: e.view, OnEnter: e.save, Actions: func() []view.Node {
		return []view.Node{kit.Primary("Save as…", e.save).Disabled(!e.possible())}
	}})
	return e
}

func (e *exporter) possible() bool {
	if e.extract == oneCharacter {
		return e.Campaign().Character(e.character) != nil
	}
	return len(e.Campaign().Cards) > 0
}

func (e *exporter) save() {
	if !e.possible() {
		return
	}
	e.Dialogs.Close()
	switch e.extract {
	case oneCharacter:
		ExportCharacter(e.Desk, e.character)
	case wholeSetting:
		exportSetting(e.Desk)
	case spreadsheet:
		exportDeck(e.Desk, e.deck, e.format, e.options)
	}
}

func (e *exporter) view() view.Node {
	body := view.Col(kit.Tabs(extractTitles.All(), e.extract, extractTitles.Of, func(what extract) { e.extract = what })).
		Gap(kit.Gap).MinHeight(330)
	switch {
	case e.extract == oneCharacter && len(e.Campaign().Characters) == 0:
		return body.Add(kit.Empty("meeple", "No characters yet",
			"Make one under Characters, or send players the setting to make their own in."))
	case e.extract == oneCharacter:
		body.Add(view.Text("A file for one player to open or edit at home. Import it when it comes back, and both sides' changes are kept."),
			e.characterChoice())
	case len(e.Campaign().Cards) == 0:
		return body.Add(kit.Empty("card-draw", "No cards yet", "Make some under Cards, or import a deck."))
	case e.extract == wholeSetting:
		body.Add(view.Text("Every card that players may know of, and no characters. A player can make a character in it and send it back."))
	default:
		body.Add(view.Text("A row for each card and a column for each field and game figure, without pictures. Import it again to bring your edits back."),
			e.deckChoice(),
			view.Row(
				kit.Choices([]exchange.Format{exchange.XLSX, exchange.CSV, exchange.TSV}, e.format, formatTitle,
					func(format exchange.Format) { e.format = format }),
				view.Spacer(),
				kit.Check(e.IfGM("With GM notes and secret cards", "With private notes and secret cards"), e.options.GM, func(on bool) { e.options.GM = on }),
			))
	}
	return body.Add(e.contentsView())
}

func formatTitle(format exchange.Format) string {
	if format == exchange.XLSX {
		return "Excel workbook"
	}
	return strings.ToUpper(strings.TrimPrefix(string(format), "."))
}

func (e *exporter) deckChoice() view.Node {
	c, ids := e.Campaign(), []model.DeckID{""}
	for _, deck := range c.AllDecks() {
		ids = append(ids, deck.ID)
	}
	return view.If(len(ids) > 2, desk.Select(e.Desk, "Deck", ids, e.deck, func(id model.DeckID) string {
		if deck := c.Deck(id); deck != nil {
			return deck.Title()
		}
		return "Every deck"
	}, func(id model.DeckID) { e.deck = id }))
}

func (e *exporter) characterChoice() view.Node {
	c := e.Campaign()
	ids := lists.Map(c.Characters, func(who *model.Character) rules.CharacterID { return who.ID })
	return desk.Select(e.Desk, "Character", ids, e.character, func(id rules.CharacterID) string {
		switch who := c.Character(id); {
		case who == nil:
			return "Choose a character"
		case who.Player != "":
			return who.Title() + " (" + who.Player + ")"
		default:
			return who.Title()
		}
	}, func(id rules.CharacterID) { e.character = id })
}

// contents returns what would be written, or nil.
func (e *exporter) contents() *model.Campaign {
	key := previewKey{campaign: e.Campaign()}
	switch e.extract {
	case oneCharacter:
		key.character = e.character
	case spreadsheet:
		key.options, key.deck = e.options, e.deck
	case wholeSetting:
	}
	return e.preview.Of(key, func() *model.Campaign {
		if key.character == "" {
			return exchange.Setting(only(key.campaign, key.deck), key.options)
		}
		file, _ := exchange.Character(key.campaign, key.character, key.options) // nil if the character is gone
		return file
	})
}

func (e *exporter) contentsView() view.Node {
	contents := e.contents()
	if contents == nil {
		return nil
	}
	chips := view.Wrap(view.Each(first(contents.Cards, pageSize), func(card *model.Card) view.Node {
		return view.Row(kit.CardIcon(card, 16), view.Text(card.Title()).Size(look.Small).Lines(1), kit.SecretMark(card)).
			Gap(5).Pad(8, 3).Radius(6).Fill(kit.KindColour(card.Kind).Wash())
	})...).Gap(5)
	if more := len(contents.Cards) - pageSize; more > 0 {
		chips.Add(view.Row(kit.Note("and "+rules.Count(more, "other", "others"))).Pad(4, 3))
	}
	secrecy := kit.Banner(look.Good, staysBehind(e.Desk))
	if e.extract == spreadsheet && e.options.GM {
		secrecy = kit.Banner(look.Caution, "This file will hold your secrets. Keep it from the players.")
	}
	return view.Col(kit.Section("Holds "+rules.Count(len(contents.Cards), "card", "cards")), chips, secrecy).Gap(8)
}

// staysBehind counts the secret cards, so that a GM who forgot to mark one is not reassured.
func staysBehind(d *desk.Desk) string {
	rest := rules.List(append([]string{d.IfGM("GM notes", "Private notes"), "hidden fields"}, d.Words().Private...), "and") + " stay behind."
	if secret := len(d.Campaign().SecretCards()); secret > 0 {
		return rules.Count(secret, "secret card stays", "secret cards stay") + " behind. " + rest
	}
	return "No card is marked secret. " + rest
}
