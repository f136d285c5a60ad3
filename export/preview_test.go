package export

import (
	"bytes"
	"image"
	"slices"
	"testing"
)

func TestAPreviewHasTheSamePagesAndWarnings(t *testing.T) {
	c := illustrated(t)
	c.Cards[3].Description, c.Cards[4].Picture = numberedWords(400), "lost"
	everything := Job{Characters: c.Characters, Cards: c.Cards, BlankSheets: 1, BlankCards: 1, Reference: true, Web: true, Summary: true}
	for name, change := range map[string]func(*Job){
		"plain":    func(*Job) {},
		"duplex":   func(j *Job) { j.Stock.Sides, j.GM, j.Copies = LongEdge, true, 2 },
		"folded":   func(j *Job) { j.Stock, j.InkSaver = Stock{Sides: FoldOver, Bleed: true}, true },
		"tabletop": func(j *Job) { j.Format = Tabletop },
	} {
		job := everything
		change(&job)
		whole := mustLay(t, c, job)
		job.Preview = true
		preview := mustLay(t, c, job)
		if !bytes.Equal(pdfBytes(t, preview), pdfBytes(t, whole)) {
			t.Errorf("%s: the PDFs differ", name)
		}
		if !bytes.Equal(preview.Image(0, 20).(*image.RGBA).Pix, whole.Image(0, 20).(*image.RGBA).Pix) {
			t.Errorf("%s: the first pages differ", name)
		}
		if len(whole.Warnings()) == 0 || !slices.Equal(preview.Warnings(), whole.Warnings()) {
			t.Errorf("%s: the preview warns %q, the job %q", name, preview.Warnings(), whole.Warnings())
		}
	}
}
