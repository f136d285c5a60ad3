package export

import (
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"

	"towerlands/export/internal/draw"
	"towerlands/model"
	"towerlands/rules"
)

// source is a campaign while it is being laid out.
type source struct {
	*model.Index
	// gm is set when GM notes and secret connections may be printed.
	gm       bool
	inkSaver bool
	preview  bool
	stock    Stock
	card     cardShape
	warnings []string
}

func newSource(c *model.Campaign, job Job) *source {
	return &source{
		Index: model.NewIndex(c), gm: job.GM, inkSaver: job.InkSaver, preview: job.Preview, stock: job.Stock,
		card: job.Stock.shape(),
	}
}

// sides runs a layout. For a preview it keeps only the way to run it again.
func (s *source) sides(lay func(*source) [][]draw.Item) [][]draw.Item {
	sides := lay(s)
	if !s.preview {
		return sides
	}
	for i := range sides {
		sides[i] = []draw.Item{draw.Later(func() []draw.Item { return lay(s.apart())[i] })}
	}
	return sides
}

// apart returns a source for another goroutine, with warnings of its own.
func (s *source) apart() *source {
	own := *s
	own.warnings = nil
	return &own
}

// finish applies the ink saver to what was laid out for something, and warns of its missing letters.
func (s *source) finish(kind, name string, sides ...[]draw.Item) {
	const mostNamed = 12
	var missing []string
	for _, items := range sides {
		if s.inkSaver {
			draw.SaveInk(items)
		}
		draw.EachMissing(items, func(letters string) {
			if len(missing) <= mostNamed && !slices.Contains(missing, spelled(letters)) {
				missing = append(missing, spelled(letters))
			}
		})
	}
	if len(missing) > mostNamed {
		missing[mostNamed] = "others"
	}
	if len(missing) > 0 {
		s.warn(kind, name, "no font on this computer has "+rules.List(missing, "or")+"; a box is printed instead")
	}
}

func spelled(letters string) string {
	first, _ := utf8.DecodeRuneInString(letters)
	return fmt.Sprintf("%s (%U)", shorten(letters, 4), first)
}

func (s *source) warn(kind, name, problem string) {
	s.warnings = append(s.warnings, kind+" "+strconv.Quote(shorten(name, 60))+": "+problem)
}

// shorten cuts a text that is printed in full somewhere else.
func shorten(text string, letters int) string {
	for at := range text {
		if letters--; letters < 0 {
			return text[:at] + "…"
		}
	}
	return text
}
