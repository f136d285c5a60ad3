package sheet

import (
	"cmp"
	"slices"
	"strings"

	"towerlands/export/internal/flow"
	"towerlands/model"
)

// Recap is one night, which the Maker's index must know, with the logs of its conflicts.
func (m Maker) Recap(number int) flow.Block {
	night := m.Night(number)
	var logs []flow.Block
	for _, entry := range night.Entries {
		if entry.Kind == model.ConflictEntry && len(entry.Story) > 0 {
			logs = append(logs, flow.Lead(flow.Gap(4), flow.Bold(flow.OneLine(entry.Text, summaryLetters)).Size(9.5)))
			for _, paragraph := range entry.Story {
				logs = append(logs, flow.Gap(2), flow.Plain(paragraph).Size(9.5))
			}
		}
	}
	return flow.Stack(
		flow.Title(flow.OneLine(night.Heading(number), 120), m.byline(flow.OneLine(m.Campaign().Title, 60), dayOf(night))),
		m.notes(night.SharedNotes, 12.5),
		section("What happened", m.entries(night, 11)),
		section("Who and what came up", m.cast(night)),
		section("Prep", m.notes(night.Prep, 11)),
		section("Private notes", m.notes(night.Notes, 11)),
		section("Blow by blow", flow.If(logs != nil, flow.Columns(2, logs...))),
	)
}

// Chronicle is every night that the Maker's index knows, without the logs of conflicts.
func (m Maker) Chronicle() flow.Block {
	const size = 10.5
	private := func(label, text string) flow.Block {
		return flow.If(strings.TrimSpace(text) != "", flow.Stack(flow.Lead(flow.Gap(5), flow.Label(label).Ink(flow.Red)), m.notes(text, size)))
	}
	var nights []flow.Block
	for number := 1; number <= m.NightCount(); number++ {
		if night := m.Night(number); night != nil {
			nights = append(nights, flow.If(nights != nil, flow.Gap(14)),
				flow.Lead(flow.Bold(flow.OneLine(night.Heading(number), 120)).Size(14), flow.Italic(dayOf(night)).Size(9.5).Muted(), flow.Gap(1), flow.Rule(0.75, flow.Muted)),
				m.notes(night.SharedNotes, size), m.entries(night, 9.5), private("Prep", night.Prep), private("Private notes", night.Notes))
		}
	}
	title := cmp.Or(flow.OneLine(m.Campaign().Title, 60), "The journal")
	return flow.Stack(flow.Title(title, m.byline("The chronicle")), flow.Gap(4), flow.Columns(2, nights...))
}

func (m Maker) byline(parts ...string) string {
	if m.GM {
		parts = append(parts, m.privateMark())
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

func dayOf(night *model.Night) string {
	if night.Ahead() {
		return strings.TrimSuffix("Planned for "+night.Day(), " for ")
	}
	return night.Day()
}

func section(heading string, body flow.Block) flow.Block {
	return flow.If(body != nil, flow.Stack(flow.Heading(heading), body))
}

// named sets a text with the names of cards and characters in bold.
func (m Maker) named(text string, size float64) (spans []flow.Span) {
	for _, phrase := range m.Phrases(text, nil) {
		span := flow.Plain(phrase.Text).Size(size)
		if phrase.Subject != (model.Subject{}) {
			span = span.Bold()
		}
		spans = append(spans, span)
	}
	return spans
}

// notes keeps the lines as they were typed, and sets those that begin with a dash as a list. It is nil for no text.
func (m Maker) notes(text string, size float64) flow.Block {
	var blocks []flow.Block
	for line := range strings.Lines(strings.TrimSpace(text)) {
		line = strings.TrimSpace(line)
		blocks = append(blocks, flow.Gap(size/4))
		if item, listed := strings.CutPrefix(line, "- "); listed {
			blocks = append(blocks, flow.Bullet(m.named(item, size)...))
		} else if line != "" {
			blocks = append(blocks, flow.Text(m.named(line, size)...))
		}
	}
	return flow.If(blocks != nil, flow.Stack(blocks...))
}

func (m Maker) entries(night *model.Night, size float64) flow.Block {
	var rows []flow.Block
	for _, entry := range night.Entries {
		spans := m.named(entry.Text, size)
		if !entry.Shared {
			spans = append(spans, flow.Italic("  private").Size(8).Muted())
		}
		rows = append(rows, flow.Gap(3), flow.Keep(flow.Row(flow.Fixed(size, flow.Gap(1), flow.Icon(entry.Kind.Icon(), size, flow.Muted)), flow.Col(1, flow.Text(spans...))).Gap(5)))
	}
	return flow.If(rows != nil, flow.Stack(rows...))
}

// cast reminds the reader of the cards that a night names.
func (m Maker) cast(night *model.Night) flow.Block {
	const most = 12
	texts := []string{night.SharedNotes}
	for _, entry := range night.Entries {
		texts = append(texts, entry.Text)
	}
	var cards []*model.Card
	var lines []flow.Block
	for _, phrase := range m.Phrases(strings.Join(texts, "\n"), nil) {
		if card := m.Card(phrase.Card); card != nil && len(cards) < most && !slices.Contains(cards, card) {
			about := slices.DeleteFunc([]string{string(card.Kind), card.Status}, func(word string) bool { return word == "" })
			cards, lines = append(cards, card), append(lines, flow.Stack(flow.Gap(3), flow.Row(
				flow.Fixed(13, flow.Icon(m.Campaign().DeckOf(card).IconOf(card), 13, flow.Black)),
				flow.Col(1, flow.Text(flow.Bold(ShortName(card.Title())), flow.Italic("  "+ShortName(strings.Join(about, ", "))).Size(9.5).Muted())),
			).Gap(5)))
		}
	}
	return flow.If(lines != nil, flow.Grid(3, lines...))
}

// summaryNights gives the notes of the last night that has any, and the prep of tonight or the next night planned.
func (m Maker) summaryNights(most int) (last, next flow.Block) {
	excerpt := func(heading string, number int, text string) flow.Block {
		lines := strings.Split(flow.Shorten(strings.TrimSpace(text), most*80), "\n")
		shown := min(len(lines), most)
		return flow.Stack(flow.Heading(heading), flow.Gap(2.5), flow.Bold(ShortName(m.Night(number).Heading(number))),
			m.notes(strings.Join(lines[:shown], "\n"), flow.BodySize), AndMore(len(lines)-shown))
	}
	for i, stored := range slices.Backward(m.Campaign().Journal) {
		noted := strings.TrimSpace(stored.SharedNotes+stored.Notes) != ""
		// A night with nothing noted yet is about to be played, and notes on one that is ahead can only be prep.
		if strings.TrimSpace(stored.Prep+stored.Notes) != "" && (stored.Ahead() || !noted && next == nil) {
			night := m.Night(i + 1)
			next = excerpt("Prep", i+1, night.Prep+"\n"+night.Notes)
		}
		if !stored.Ahead() && noted {
			night := m.Night(i + 1)
			return excerpt("Last time", i+1, night.SharedNotes+"\n"+night.Notes), next
		}
	}
	return nil, next
}
