package export

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"towerlands/export/internal/flow"
	"towerlands/model"
	"towerlands/model/press"
	"towerlands/rules"
	"towerlands/rules/towerlands"
)

// summaryPage is the GM's summary of the table, secrets and all. It is always
// one page: its lists are cut until it fits, and each says how much is left out.
func (s *source) summaryPage() flow.Block {
	title := pageTitle(oneLine(s.Campaign().Title, 60), "For the GM's eyes only")
	if !s.gm {
		s.warn("page", "GM summary", "it is left blank, since it holds secrets: print it with GM notes")
		return flow.Stack(title, flow.Fill())
	}
	suggestions := press.Suggest(s.Index)
	for most := 24; ; most = most * 3 / 4 {
		page := flow.Stack(title, s.summaryScores(2*most),
			flow.Row(
				flow.Col(1, summaryList("Open problems", most, s.summaryProblems()), summaryList("Secrets", most, s.summarySecrets()),
					summaryList("Allies and rivals", most, s.summaryLinks()), s.summaryLastNight()),
				flow.Col(1, summaryList("Where to press", min(most, 6), summarySuggestions(suggestions[:min(most, 6, len(suggestions))])),
					summaryList("Behind the cards", most, s.summaryNotes())),
			).Gap(18))
		if most == 1 || flow.Lay(page, s.textArea(), 0.9).Rest == nil {
			return flow.Stack(page, flow.Spare(flow.Heading("Tonight"), flow.Ruled()), flow.Fill())
		}
	}
}

// summaryLetters is the most of any one text that the summary quotes.
const summaryLetters = 240

func summaryList(heading string, most int, items [][]flow.Span) flow.Block {
	if len(items) == 0 {
		return nil
	}
	blocks := []flow.Block{flow.Heading(heading)}
	for _, spans := range items[:min(most, len(items))] {
		blocks = append(blocks, flow.Gap(2.5), flow.Text(spans...))
	}
	return flow.Stack(append(blocks, andMore(len(items)-most))...)
}

func andMore(left int) flow.Block {
	return flow.If(left > 0, flow.Italic(fmt.Sprintf("and %d more", left)).Muted())
}

func shortName(title string) string { return oneLine(title, 48) }

// scoreTable is what follows each character's name in the summary. Its columns' weights add up to about 7.5.
type scoreTable struct {
	columns []flow.Column
	row     func(s *source, who *model.Character) []flow.Block
}

// summaryScores has a table for each game that someone plays.
func (s *source) summaryScores(most int) flow.Block {
	var tables []flow.Block
	for _, game := range s.Campaign().Played() {
		active, table := s.Campaign().Active(game), pagesOf(game).summary
		if len(active) == 0 {
			continue
		}
		var rows [][]flow.Block
		for _, who := range active[:min(most, len(active))] {
			name := flow.Text(flow.Bold(shortName(who.Title())), flow.Italic("  "+oneLine(who.Player, 20)).Muted())
			rows = append(rows, append([]flow.Block{name}, table.row(s, who)...))
		}
		columns := append([]flow.Column{{Title: "Character", Weight: 2.1}}, table.columns...)
		tables = append(tables, flow.If(tables != nil, flow.Gap(8)), flow.Table(columns, rows...), andMore(len(active)-most))
	}
	return flow.Stack(tables...)
}

func scoreColumn(title string, weight float64) flow.Column {
	return flow.Column{Title: title, Weight: weight, Centred: true}
}

func scoreCell(text string) flow.Block { return flow.Bold(text).Size(12).Centred() }

func wordsCell(items ...string) flow.Block {
	return flow.Plain(oneLine(strings.Join(items, ", "), summaryLetters)).Size(9.5)
}

func towerlandsScores() scoreTable {
	var columns []flow.Column
	for _, domain := range towerlands.Domains() {
		columns = append(columns, scoreColumn(domain.String()[:3], 0.55))
	}
	columns = append(columns, flow.Column{Title: "Burdens", Weight: 2.8}, flow.Column{Title: "To spend", Weight: 2})
	return scoreTable{columns, towerlandsScoreRow}
}

func towerlandsScoreRow(_ *source, who *model.Character) []flow.Block {
	sheet := who.Towerlands
	var row []flow.Block
	for _, domain := range towerlands.Domains() {
		score := []flow.Span{flow.Bold(strconv.Itoa(sheet.Effective(domain))).Size(12).Ink(domainLooks[domain].ink)}
		if base := sheet.Domains.Of(domain); base != sheet.Effective(domain) {
			score = append(score, flow.Plain("/"+strconv.Itoa(base)).Size(9).Muted())
		}
		row = append(row, flow.Text(score...).Centred())
	}
	var burdens, assets []string
	for _, burden := range sheet.Burdens {
		burdens = append(burdens, fmt.Sprintf("%s (%d)", burden.Text, burden.Strength))
	}
	count := func(n int, one, many string) {
		if n != 0 {
			assets = append(assets, rules.Count(n, one, many))
		}
	}
	count(sheet.Balance(), "Consequence", "Consequences")
	count(sheet.UnspentTotal(), "boon point", "boon points")
	count(len(sheet.MagicalBoons()), "magical boon", "magical boons")
	return append(row, wordsCell(burdens...), wordsCell(assets...))
}

func (s *source) summaryProblems() [][]flow.Span {
	var items [][]flow.Span
	for _, problem := range s.Campaign().Plot.Problems {
		if !problem.Settled {
			items = append(items, []flow.Span{
				flow.Label(problem.Kind.String() + "  ").Ink(secretInk), flow.Plain(oneLine(problem.Text, summaryLetters)),
				flow.Italic("  " + oneLine(problem.Parties(s.Campaign()), summaryLetters)).Muted(),
			})
		}
	}
	if items == nil {
		return [][]flow.Span{{flow.Italic("None.").Muted()}}
	}
	return items
}

func summarySuggestions(suggestions []press.Suggestion) [][]flow.Span {
	items := make([][]flow.Span, len(suggestions))
	for i, suggestion := range suggestions {
		for _, part := range suggestion.Reason {
			span := flow.Plain(shorten(part.Text, summaryLetters))
			if part.Name {
				span = span.Bold()
			}
			items[i] = append(items[i], span)
		}
	}
	return items
}

func (s *source) summarySecrets() [][]flow.Span {
	var items [][]flow.Span
	for _, who := range s.Campaign().Active(model.Towerlands) {
		for _, connection := range who.Towerlands.Connections {
			if connection.Secret {
				items = append(items, []flow.Span{
					flow.Plain(shortName(who.Title()) + " and "), flow.Bold(shortName(s.CardName(connection.Card))),
					flow.Italic("  " + oneLine(connection.How, summaryLetters)),
				})
			}
		}
	}
	return items
}

func (s *source) summaryLinks() [][]flow.Span {
	var items [][]flow.Span
	for _, link := range s.Campaign().Plot.Links {
		items = append(items, []flow.Span{
			flow.Label(link.Kind.String() + "  ").Ink(linkInks[link.Kind]),
			flow.Plain(shortName(s.CardName(link.Card)) + " and " + shortName(s.CardName(link.With))),
		})
	}
	return items
}

// summaryNotes gives the GM notes of the cards in open problems.
func (s *source) summaryNotes() [][]flow.Span {
	var items [][]flow.Span
	listed := map[rules.CardID]bool{}
	for _, problem := range s.Campaign().Plot.Problems {
		for _, id := range problem.Cards {
			if card := s.Card(id); card != nil && card.GMNotes != "" && !problem.Settled && !listed[id] {
				listed[id] = true
				items = append(items, []flow.Span{flow.Bold(shortName(card.Title()) + "  "), flow.Plain(oneLine(card.GMNotes, summaryLetters))})
			}
		}
	}
	return items
}

func (s *source) summaryLastNight() flow.Block {
	for i, night := range slices.Backward(s.Campaign().Journal) {
		if strings.TrimSpace(night.Notes) != "" {
			notes := []flow.Span{flow.Bold(shortName(night.Heading(i+1)) + "  "), flow.Plain(oneLine(night.Notes, 2*summaryLetters))}
			return summaryList("Last time", 1, [][]flow.Span{notes})
		}
	}
	return nil
}
