package timber

import (
	"fmt"
	"strconv"
	"testing"

	"towerlands/rules"
)

var testCards = map[rules.CardID]*Figures{
	"hothead": {Type: Personality, Timber: []string{"Charge", "Shout"}, Stone: []string{"Angry", "Bold", "Sorry"}},
	"smith":   {Type: Background, Steel: []string{"Mend", "Endure"}, Stone: []string{"Broad", "Plain", "Sooty"}},
	"witch":   {Type: Class, Timber: []string{"Bargain", "Mutter"}, Steel: []string{"Wake", "Brew", "Curse"}},
}

func counter() func() rules.ID {
	n := 0
	return func() rules.ID { n++; return rules.ID("id" + strconv.Itoa(n)) }
}

func worldOf(cast ...Member) World {
	return World{Cast: cast, Card: func(id rules.CardID) (string, *Figures) {
		if figures := testCards[id]; figures != nil {
			return string(id), figures
		}
		return "", nil
	}}
}

// testHero has Timber 1 to 3, Steel 1 to 5 and Stone 1 to 4, with ids such as
// "Steel5", and the relationships "crown" (3) and "sister" (2).
func testHero(crownFate int) *Sheet {
	s := &Sheet{InPlay: true, Relationships: []Relationship{
		{ID: "crown", Target: "The crown", Disposition: "Win it", Value: 3, Fate: crownFate},
		{ID: "sister", Target: "My sister", Disposition: "Find her", Value: 2},
	}}
	for i, count := range []int{3, 5, 4} {
		for value := 1; value <= count; value++ {
			name := Categories()[i].String() + strconv.Itoa(value)
			s.Abilities = append(s.Abilities, Ability{ID: rules.ID(name), Name: name, Category: Categories()[i], Value: value})
		}
	}
	return s
}

func testStone() *Sheet {
	s := &Sheet{}
	s.Become(StoneCharacter, counter())
	for i := range s.Abilities {
		s.Abilities[i].Name = "Dull"
	}
	s.FreeConflict = Premise{Event, "The roof falls"}
	return s
}

// testGame seats ann, bob and cy with the heroes a, b and c, who each hold 3 Fate. The stone character mob waits.
func testGame() Game {
	g := Game{
		Table: &Table{Players: []Player{{ID: "ann", Name: "Ann"}, {ID: "bob", Name: "Bob"}, {ID: "cy", Name: "Cy"}}},
		World: worldOf(Member{ID: "a", Name: "A", Sheet: testHero(3)}, Member{ID: "b", Name: "B", Sheet: testHero(3)},
			Member{ID: "c", Name: "C", Sheet: testHero(3)}, Member{ID: "mob", Name: "Mob", Sheet: testStone()}),
	}
	roles := []Role{{Character: "a", Player: "ann"}, {Character: "b", Player: "bob"}, {Character: "c", Player: "cy"}}
	if err := g.Begin(Setting{Roles: roles, Seed: 7}); err != nil {
		panic(err)
	}
	return g
}

// withConflict puts one Conflict on the table of a game that waits for a's action.
func withConflict(sides ...Side) Game {
	g := testGame()
	g.leaveBehind(g.Decision())
	g.Scene.Conflicts = []Conflict{{Text: "Take the crown", Sides: sides}}
	return g
}

func play(t *testing.T, g Game, moves ...Move) {
	t.Helper()
	for _, m := range moves {
		if err := g.Apply(m); err != nil {
			t.Fatalf("%+v at %+v: %v", m, g.Decision(), err)
		}
	}
}

func refuse(t *testing.T, g Game, why string, m Move) {
	t.Helper()
	if g.Apply(m) == nil {
		t.Fatalf("allowed, though %s", why)
	}
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
