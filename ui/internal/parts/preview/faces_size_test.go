package preview

import (
	"math"
	"testing"

	"towerlands/export"
	"towerlands/model"
)

// SizeOf has a table of its own, so that the window can be laid out before any font is read.
func TestAPreviewHasTheShapeOfThePrintedCard(t *testing.T) {
	const longSide = 1000
	for size := model.CardSize(0); size == 0 || size.String() != ""; size++ {
		deck := &model.Deck{ID: model.Setting, Size: size}
		width, height := new(export.Designer).Fit(&model.Campaign{}, deck).Faces(&model.Card{}, true).PageSize(0)
		scale, got := longSide/max(width, height), SizeOf(deck, longSide)
		if math.Abs(float64(got.Width)-width*scale) > 1 || math.Abs(float64(got.Height)-height*scale) > 1 {
			t.Errorf("a card of size %q is shown as %v and printed as %.0f×%.0f", size, got, width*scale, height*scale)
		}
	}
}
