package web

import (
	"fmt"
	"image"
	"math/rand/v2"
	"reflect"
	"testing"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/timber"
	"towerlands/rules/towerlands"
)

// crowd returns a campaign whose cards are dealt round the characters, who also share three each.
func crowd(seed uint64, characters, cards int) *model.Campaign {
	random, c := rand.New(rand.NewPCG(seed, 0)), &model.Campaign{}
	for i := range cards {
		c.Cards = append(c.Cards, &model.Card{ID: rules.CardID(fmt.Sprint("card", i))})
	}
	for i := range characters {
		sheet := towerlands.NewSheet()
		for j := i; j < cards; j += characters {
			sheet.Connections = append(sheet.Connections, towerlands.Connection{Card: c.Cards[j].ID})
		}
		for range 3 {
			sheet.Connections = append(sheet.Connections, towerlands.Connection{Card: c.Cards[random.IntN(cards)].ID})
		}
		c.Characters = append(c.Characters, &model.Character{ID: rules.CharacterID(fmt.Sprint("who", i)), Towerlands: sheet})
	}
	return c
}

func placed(c *model.Campaign, fixed Places) *Web {
	w := Build(model.NewIndex(c), Options{GM: true, Loose: true})
	w.Place(fixed)
	return w
}

func requireNoOverlap(t *testing.T, w *Web) {
	t.Helper()
	for i, a := range w.Nodes {
		for _, b := range w.Nodes[:i] {
			if a.Box().Overlaps(b.Box()) {
				t.Fatalf("%v at %v overlaps %v at %v", a.Key(), a.At, b.Key(), b.At)
			}
		}
	}
}

func TestNoBoxesOverlapWhateverIsPinned(t *testing.T) {
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 1))
		c := crowd(seed, random.IntN(9), 1+random.IntN(1+int(seed)*5))
		fixed := Places{}
		for range random.IntN(len(c.Cards)) {
			fixed[Key{Card: c.Cards[random.IntN(len(c.Cards))].ID}] = image.Pt(random.IntN(900)-450, random.IntN(500)-250)
		}
		w := placed(c, fixed)
		requireNoOverlap(t, w)
		w.Drop(0, w.Nodes[len(w.Nodes)-1].At)
		requireNoOverlap(t, w)
	}
}

func TestHeroesWhoTargetEachOtherShareOneLine(t *testing.T) {
	hero := func(id rules.CharacterID, targets ...rules.CharacterID) *model.Character {
		who := &model.Character{ID: id, Timber: &timber.Sheet{}}
		for _, target := range targets {
			who.Timber.Relationships = append(who.Timber.Relationships, timber.Relationship{Character: target})
		}
		return who
	}
	c := &model.Campaign{Characters: []*model.Character{hero("a", "b", "b", "a"), hero("b", "a", "gone"), hero("c", "a")}}
	if got, want := placed(c, nil).Edges, []Edge{{From: 0, To: 1}, {From: 2, To: 0}}; !reflect.DeepEqual(got, want) {
		t.Errorf("edges %+v, want %+v", got, want)
	}
}

func TestTheSameCampaignGivesTheSameMap(t *testing.T) {
	if a, b := placed(crowd(1, 5, 30), nil), placed(crowd(1, 5, 30), nil); !reflect.DeepEqual(a.Places(), b.Places()) {
		t.Error("two runs differ")
	}
}

func TestPinnedNodesStayWhenACardIsAdded(t *testing.T) {
	c := crowd(1, 4, 17)
	before := placed(crowd(1, 4, 16), nil)
	c.Plot.Pins = before.Pins(before.Places())
	w := placed(c, Pinned(c))
	requireNoOverlap(t, w)
	for _, node := range before.Nodes {
		if w.Places()[node.Key()] != node.At {
			t.Errorf("%v moved", node.Key())
		}
	}
}

func TestTiedNodesEndUpClose(t *testing.T) {
	w := placed(crowd(1, 20, 180), nil)
	total := 0
	for _, edge := range w.Edges {
		d := w.Nodes[edge.From].At.Sub(w.Nodes[edge.To].At)
		total += abs(d.X) + abs(d.Y)
	}
	// Two places picked at random lie a third of the width and of the height apart.
	if mean, chance := total/len(w.Edges), (w.Bounds().Dx()+w.Bounds().Dy())/3; mean > chance/2 {
		t.Errorf("lines average %d, against %d by chance", mean, chance)
	}
}

func TestOptionsChooseWhatIsOnTheMap(t *testing.T) {
	c := crowd(1, 0, 5)
	c.Characters = []*model.Character{
		{ID: "ann", Towerlands: &towerlands.Sheet{
			Connections: []towerlands.Connection{{Card: "card0"}, {Card: "card1", Secret: true}, {Card: "missing"}},
			Boons:       []towerlands.Boon{{Card: "card0"}, {Card: "card0"}},
		}},
		{ID: "bo", Retired: true, Towerlands: &towerlands.Sheet{Connections: []towerlands.Connection{{Card: "card2"}}}},
	}
	c.Plot.Links = []model.Link{{Kind: model.Rivals, Card: "card1", With: "card3"}, {Kind: model.Allies, Card: "card1", With: "missing"}}
	for want, options := range map[string]Options{
		"ann card0 |2":                             {},
		"ann card0 card1 card3 |2|0|0":             {GM: true},
		"ann card0 card1 card3 card2 card4 |2|0|0": {GM: true, Loose: true},
		"card1 card3 |0":                           {GM: true, Only: Key{Card: "card3"}},
		"card4 ":                                   {GM: true, Only: Key{Card: "card4"}},
	} {
		w, got := Build(model.NewIndex(c), options), ""
		for _, node := range w.Nodes {
			got += string(node.Key().Card) + string(node.Key().Character) + " "
		}
		for _, edge := range w.Edges {
			got += fmt.Sprint("|", edge.Boons)
		}
		if got != want {
			t.Errorf("%+v: got %q, want %q", options, got, want)
		}
	}
}

func BenchmarkPlace(b *testing.B) {
	for _, size := range []struct{ characters, cards int }{{4, 16}, {6, 44}, {20, 180}, {60, 1500}} {
		b.Run(fmt.Sprint(size.characters+size.cards, " nodes"), func(b *testing.B) {
			c := crowd(1, size.characters, size.cards)
			for b.Loop() {
				placed(c, nil)
			}
		})
	}
}
