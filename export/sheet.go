package export

import (
	"fmt"
	"slices"
	"strings"

	"towerlands/export/internal/draw"
	"towerlands/export/internal/flow"
	"towerlands/model"
)

const pageMargin = 40.0

// textArea returns the part of a whole page inside its margins.
func (s *source) textArea() draw.Box {
	page := s.stock.page()
	return draw.Box{Width: page.Width, Height: page.Height}.Inset(pageMargin)
}

// wholePage is something that starts a page of its own.
type wholePage struct {
	kind  Part
	name  string
	block func(*source) flow.Block
}

func wholePages(job Job) []wholePage {
	var pages []wholePage
	add := func(wanted bool, kind Part, name string, block func(*source) flow.Block) {
		if wanted {
			pages = append(pages, wholePage{kind, name, block})
		}
	}
	for _, who := range job.Characters {
		add(true, SheetPages, who.Title(), func(s *source) flow.Block { return pagesOf(who.Game()).sheet(s, who) })
	}
	for range job.BlankSheets {
		add(true, BlankSheetPages, "Blank sheet", func(s *source) flow.Block { return pagesOf(job.Game).blank(s) })
	}
	add(job.Reference, ReferencePage, "Rules reference", func(s *source) flow.Block { return pagesOf(job.Game).reference(s) })
	add(job.Web, WebPage, "Web of connections", func(s *source) flow.Block { return s.webPage(s.textArea()) })
	add(job.Summary, SummaryPage, "GM summary", (*source).summaryPage)
	return pages
}

func (s *source) paginate(whole wholePage) []draw.Page {
	sides := s.sides(func(s *source) [][]draw.Item { return s.fitPages(whole.name, whole.block(s)) })
	pages := slices.Repeat([]draw.Page{s.stock.page()}, len(sides))
	for i, items := range sides {
		pages[i].Items = items
	}
	pages[0].Bookmarks = []string{whole.name}
	return pages
}

// fitPages shrinks a block a little if it then fits one page, and otherwise runs it on at full size.
func (s *source) fitPages(name string, block flow.Block) [][]draw.Item {
	area := s.textArea()
	laid := flow.Fit(block, area, 1, 0.95, 0.9, 0.85, 0.8)
	if laid.Rest != nil || laid.SplitsWord {
		if full := flow.Lay(block, area, 1); laid.Rest != nil || full.Rest == nil {
			laid = full
		}
	}
	sides := [][]draw.Item{laid.Items}
	for laid.Rest != nil {
		laid = flow.Lay(laid.Rest, area, 1)
		sides = append(sides, laid.Items)
	}
	for i := range sides {
		if len(sides) > 1 {
			footer := fmt.Sprintf("%s · page %d of %d", shorten(strings.Join(strings.Fields(name), " "), 40), i+1, len(sides))
			sides[i] = append(sides[i], flow.Italic(footer).Size(flow.SmallestSize).Muted().Right().Caption(area.Right(), area.Bottom()+14))
		}
	}
	s.finish("sheet", name, sides...)
	return sides
}

// pageTitle heads a page that is no character's.
func pageTitle(title, subtitle string) flow.Block {
	return flow.Stack(flow.Bold(title).Size(24), flow.Italic(subtitle).Size(11.5), flow.Gap(4), flow.Rule(1.5, flow.Black), flow.Gap(6))
}

// sheetHeader sets a character's portrait, name, concept and player, with any
// further columns to their right. For nil it leaves room to write them.
func (s *source) sheetHeader(who *model.Character, corner ...flow.Cell) flow.Block {
	var cells []flow.Cell
	if who == nil {
		who = &model.Character{}
	}
	if photo := s.photo(who.Portrait, who.Title()); photo != nil {
		const side = 60.0
		width := min(side*float64(photo.Width)/float64(photo.Height), 1.5*side)
		cells = append(cells, flow.Fixed(width, flow.Photo(photo, side)))
	}
	cells = append(append(cells, flow.Col(1, sheetNames(who))), corner...)
	return flow.Stack(flow.Row(cells...).Gap(12).Middle(), flow.Gap(5), flow.Rule(1.5, flow.Black), flow.Gap(6))
}

// sheetNames leaves a line to write on for whatever is not filled in.
func sheetNames(who *model.Character) flow.Block {
	blank := func(label string) flow.Block { return flow.Ruled(flow.Gap(4), flow.Label(label)) }
	filled := func(text string) bool { return strings.TrimSpace(text) != "" }
	name, concept, player := flow.Stack(flow.Gap(10), blank("Name"), flow.Gap(4)), blank("Concept"), flow.Col(0.45, blank("Player"))
	if filled(who.Name) {
		size := 27.0
		if len(who.Name) > 36 {
			size = 19
		}
		name = flow.Text(flow.Bold(who.Title()).Size(size))
	}
	if filled(who.Concept) {
		concept = flow.Italic(who.Concept).Size(11.5)
	}
	if filled(who.Player) {
		player = flow.Snug(flow.Label("Player  "), flow.Plain(who.Player).Size(11.5))
	}
	return flow.Stack(name, flow.Row(flow.Col(1, concept), player).Gap(12))
}

// sheetNotes sets a character's notes, and rules the rest of the page for the pencil. who may be nil.
func sheetNotes(who *model.Character) flow.Block {
	if who == nil || strings.TrimSpace(who.Notes) == "" {
		return flow.Stack(flow.Spare(flow.Heading("Notes"), flow.Ruled()), flow.Fill())
	}
	return flow.Stack(flow.Heading("Notes"), flow.Markdown(who.Notes), flow.Fill())
}
