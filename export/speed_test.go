package export

import (
	"bytes"
	"fmt"
	"image/png"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"towerlands/model"
)

// thousandCards is a campaign file of cards with a name, an icon, 24 words and three resources.
func thousandCards() string {
	random := rand.New(rand.NewPCG(1, 2))
	vocabulary := strings.Fields("the last dry ground in marches and wardens who tax everyone for standing on it fencing learned " +
		"moving punt its masters may never refuse pupil sleeps under burnt ford crown that was own river songs drowned remember every verse")
	words := func(count int) string {
		some := make([]string, count)
		for i := range some {
			some[i] = vocabulary[random.IntN(len(vocabulary))]
		}
		return strings.Join(some, " ")
	}
	var file strings.Builder
	for i := range 1000 {
		kind := model.Kinds()[i%len(model.Kinds())]
		fmt.Fprintf(&file, "[[card]]\nname = \"%s %d\"\nkind = %q\ndescription = %q\nresources = [\n", words(2), i+1, kind, words(24))
		for range 3 {
			fmt.Fprintf(&file, "  { name = %q, strength = %d },\n", words(3), 1+random.IntN(8))
		}
		file.WriteString("]\n\n")
	}
	return file.String()
}

func TestAThousandCardsMakeASmallFile(t *testing.T) {
	c := campaignFrom(t, thousandCards())
	doc := mustLay(t, c, Job{Cards: c.Cards})
	if size := len(pdfBytes(t, doc)); doc.Pages() != 334 || size > 1_000_000 {
		t.Errorf("%d pages in %d bytes", doc.Pages(), size)
	}
}

func BenchmarkFileToPDF(b *testing.B) {
	for _, thousands := range []int{1, 10} {
		b.Run(fmt.Sprintf("%d000 cards", thousands), func(b *testing.B) {
			file := strings.Repeat(thousandCards(), thousands)
			b.ReportAllocs()
			for b.Loop() {
				c := campaignFrom(b, file)
				if err := mustLay(b, c, Job{Cards: c.Cards}).WritePDF(b.Context(), io.Discard); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkCardPreview lays out and paints a card 900 pixels wide, as the editor does at each keystroke.
func BenchmarkCardPreview(b *testing.B) {
	for name, c := range map[string]*model.Campaign{"text": sampleOf(b, model.Towerlands), "picture": withLargePicture(b)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				doc, err := CardFaces(c, c.Cards[0], Job{})
				if err != nil {
					b.Fatal(err)
				}
				doc.Image(0, 180)
			}
		})
	}
}

func withLargePicture(b *testing.B) *model.Campaign {
	c := sampleOf(b, model.Towerlands)
	var file bytes.Buffer
	if err := png.Encode(&file, mustLay(b, c, Job{Characters: c.Characters}).Image(0, 100)); err != nil {
		b.Fatal(err)
	}
	picture, err := model.ReadPicture(bytes.NewReader(file.Bytes()))
	if err != nil {
		b.Fatal(err)
	}
	c.Pictures, c.Cards[0].Picture = []*model.Picture{picture}, picture.ID
	return c
}
