package export

import (
	"testing"

	"towerlands/model/codec"
	"towerlands/resources"
)

func TestTheSummaryHasEachGamesScores(t *testing.T) {
	for game, texts := range map[string][]string{
		"glog":     {"Odile Tallow 3 4/4 1 1/3 The Lamplighters"},
		"oldworld": {"Greta Halm Ana 4 2 3 3 3 3 2 3 5 3/3 3 Silver"},
		"timber":   {"2/3 The Spring Bell", "1 Destiny Inspirations worth 3", "Free Event: A step gives way"},
	} {
		file, err := resources.Sample(game)
		if err != nil {
			t.Fatal(err)
		}
		c, _, err := codec.Decode(file)
		if err != nil {
			t.Fatal(err)
		}
		_, holds := tablePage(t, c, Job{Summary: true, GM: true})
		for _, text := range texts {
			if !holds(text) {
				t.Errorf("the summary of %s lacks %q", game, text)
			}
		}
	}
}
