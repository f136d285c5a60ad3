package glog

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/glog"
	"towerlands/rules/lists"
	"towerlands/ui/internal/games/glog/ask"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

func (s *sheetScreen) spellsPanel(sheet *glog.Sheet) *view.Box {
	learn := kit.Link("Learn a spell", func() { s.pickSpell(sheet) }).Icon("plus")
	return kit.Panel(
		panelTitle("spell-book", "Spells", magicInk, learn),
		view.If(len(sheet.Spells) == 0, kit.Note("No spells yet. Learn one from the deck, or type a new name to invent it.")),
	).Add(view.Each(sheet.Spells, s.spellEntry)...).Stripe(magicInk)
}

func (s *sheetScreen) spellEntry(known glog.KnownSpell) view.Node {
	forget := func() { s.set("Forget a spell", "", func(sheet *glog.Sheet) { sheet.Forget(known.Card) }) }
	card := s.Index().Card(known.Card)
	if card == nil {
		return kit.Banner(look.Caution, "“"+string(known.Card)+"” is not in the deck.", kit.Link("Forget", forget))
	}
	spell := card.GlogFigures().Spell
	menu := func() {
		s.Dialogs.Menu(
			desk.Item{Label: "Edit the spell", Icon: "edit", Run: func() { editInDialog(s.Desk, card.ID) }},
			desk.Item{Label: "Split into " + rules.List(spell.WordsOf(card.Name), "and"), Icon: "rune-stone",
				Run: func() { s.split(card) }},
			desk.Item{Label: "Show its card", Icon: "card-draw", Run: func() { s.Go(desk.Place{Section: desk.Cards, Card: card.ID}) }},
			desk.Item{Label: "Forget it", Icon: "trash", Run: forget},
		)
	}
	cast := func() { s.Go(desk.Place{Section: desk.Tray, Character: s.id, Card: card.ID}) }
	return view.Col(kit.Rule(), view.Row(kit.CardIcon(card, s.Reading(34)), view.Col(
		view.Row(view.Grow(kit.Heading(card.Title()).Size(s.Reading(18)).Lines(1)),
			kit.Button("Cast", cast).Named("Cast "+card.Title()).Small(),
			kit.IconButton("more", "More for "+card.Title(), menu).Hint("Edit, split or forget")).Gap(4),
		smallPrint(spell, glog.Spans, s.Reading(look.Small)),
		spellText(glog.Spans(ask.EffectOf(card)), s.Reading(13)).Lines(5),
		view.If(s.Ample() && spell.Mishap != "", view.Row(kit.Chip("Mishap", mishapInk),
			view.Grow(spellText(glog.Spans(spell.Mishap), s.Reading(look.Small)).Lines(3))).Gap(6).Start().Pad(0, 4)),
	).Gap(2).Grow(1)).Start().Gap(10)).Gap(6)
}

func (s *sheetScreen) pickSpell(sheet *glog.Sheet) {
	s.pickCard("Learn a spell", "Learn ", model.Spell, func(card *model.Card) bool { return isSpell(card) && !sheet.Knows(card.ID) },
		func(who glog.Caster, card *model.Card) error { return who.Sheet.Learn(knownSpell(card)) })
}

// pickCard has the caster take a card of the deck, or a new one, which then opens to be written.
func (s *sheetScreen) pickCard(title, verb string, kind model.Kind, offer func(*model.Card) bool, take func(glog.Caster, *model.Card) error) {
	found := func(card *model.Card) {
		isNew := s.Index().Card(card.ID) == nil
		if s.edit(verb+card.Title(), func(draft *model.Draft, who glog.Caster) error {
			if isNew {
				draft.AddToItsDeck(card)
			}
			return take(who, card)
		}) && isNew {
			editInDialog(s.Desk, card.ID)
		}
	}
	s.Dialogs.PickCard(title, desk.CardFinder{Offer: offer, Found: found, Make: func(name string) { found(newCard(name, kind)) }})
}

func newCard(name string, kind model.Kind) *model.Card {
	card := model.NewCard(name, kind)
	card.Glog = &glog.Figures{}
	return card
}

func knownSpell(card *model.Card) glog.KnownSpell {
	return glog.KnownSpell{ID: model.NewID[rules.ID](), Card: card.ID}
}

func (s *sheetScreen) split(card *model.Card) {
	texts := card.GlogFigures().Spell.WordsOf(card.Name)
	words := lists.Map(texts, func(text string) glog.Word {
		return glog.Word{ID: model.NewID[rules.ID](), Text: text, From: "split from " + card.Title()}
	})
	done := s.edit("Split "+card.Title(), func(draft *model.Draft, who glog.Caster) error {
		remember(draft, fmt.Sprintf("%s split %s into %s.", who.Name, card.Title(), rules.List(texts, "and")))
		return who.Sheet.Split(card.ID, words)
	})
	if done {
		s.Notices.Notify(card.Title() + " is now " + rules.List(texts, "and") + ". Its card stays in the deck.")
	}
}

// remember writes a line in both the tray's log and the journal.
func remember(draft *model.Draft, text string) {
	model.Own(&draft.Glog).Note(text)
	draft.Record(model.EventEntry, text)
}

// pickedWords returns those of the picked words that the caster still holds.
func (s *sheetScreen) pickedWords(sheet *glog.Sheet) (ids []rules.ID, texts []string) {
	for _, id := range s.picked {
		if i := slices.IndexFunc(sheet.Words, func(word glog.Word) bool { return word.ID == id }); i >= 0 {
			ids, texts = append(ids, id), append(texts, sheet.Words[i].Text)
		}
	}
	return ids, texts
}

func (s *sheetScreen) wordsPanel(sheet *glog.Sheet) view.Node {
	picked, texts := s.pickedWords(sheet)
	words := view.Each(sheet.Words, func(word glog.Word) view.Node {
		at := slices.Index(picked, word.ID)
		return kit.Toggle(word.Text, at >= 0, magicInk, nil).Hint(rules.Capital(word.From)).OnPress("Word "+word.Text, func() {
			if s.picked = append(picked, word.ID); at >= 0 {
				s.picked = slices.Delete(picked, at, at+1)
			}
		})
	})
	advice := "Pick two or more to combine them into a new spell."
	if len(picked) > 0 {
		advice = "Picked: " + strings.Join(texts, " + ")
	} else if len(words) < 2 {
		advice = "Collect words, or split a spell for them. Two make a new spell."
	}
	discard := func() {
		s.set("Discard Magic Words", "", func(sheet *glog.Sheet) {
			sheet.Words = slices.DeleteFunc(sheet.Words, func(word glog.Word) bool { return slices.Contains(picked, word.ID) })
		})
	}
	return kit.Panel(
		panelTitle("rune-stone", "Magic Words", magicInk,
			view.If(len(picked) > 0, kit.Link("Discard", discard)),
			kit.Button("Combine", func() { s.combine(picked, texts) }).Small().Disabled(len(picked) < 2)),
		view.If(len(words) > 0, view.Wrap(words...).Gap(5)),
		kit.Note(advice),
		adder("New word", "Collect a word: Frost, from an old well", &s.newWord, s.collect),
	).Gap(6)
}

// collect reads a word, and after a comma where it came from.
func (s *sheetScreen) collect(typed string) {
	text, from, _ := strings.Cut(typed, ",")
	s.edit("Collect a Magic Word", func(_ *model.Draft, who glog.Caster) error {
		return who.Sheet.Collect(glog.Word{ID: model.NewID[rules.ID](), Text: text, From: strings.TrimSpace(from)})
	})
}

func (s *sheetScreen) combine(picked []rules.ID, words []string) {
	last := len(words) - 1
	name, effect := strings.Join(words[:last], " ")+" of "+words[last], ask.Improvised.Effect
	s.Dialogs.Form("Combine "+rules.List(words, "and"), "Make the spell", func() view.Node {
		return view.Col(
			kit.Labelled("Name", view.Field("Spell name", name, func(text string) { name = text })),
			effectField(effect, func(text string) { effect = text }),
			kit.Note("The words are used up. Splitting the new spell gives them back."),
		).Gap(10)
	}, func() bool {
		return s.edit("Combine Magic Words", func(draft *model.Draft, who glog.Caster) (err error) {
			if strings.TrimSpace(name) == "" {
				return errors.New("give the new spell a name")
			}
			card := newCard(strings.TrimSpace(name), model.Spell)
			card.Description = effect
			draft.AddToItsDeck(card)
			remember(draft, fmt.Sprintf("%s combined %s into %s.", who.Name, rules.List(words, "and"), card.Title()))
			card.Glog.Spell.Words, err = who.Sheet.Combine(picked, knownSpell(card))
			return err
		})
	})
}
