package rowmerge

import (
	"slices"
	"strconv"

	"towerlands/model"
	"towerlands/model/internal/names"
	"towerlands/model/merge"
	"towerlands/rules"
)

// origin is a spreadsheet as it was imported into one deck.
type origin struct{ source, deck string }

func originOf(r model.Row) origin { return origin{r.Source, r.Deck} }

// keyed gives each row its key: the id that it was exported with, or one derived from its name.
func keyed(cards []Row) []placedRow {
	// A row copied to make a new card has the id too. The id is the row's that kept the name, or else the first's.
	owner := map[rules.CardID]int{}
	for i, c := range cards {
		id, _ := readTracking(c.Tracking)
		if first, seen := owner[id]; !seen || id != "" && c.KeptName() && !cards[first].KeptName() {
			owner[id] = i
		}
	}
	rows, namesakes := make([]placedRow, len(cards)), map[string]int{}
	for i, c := range cards {
		if id, exported := readTracking(c.Tracking); id != "" && owner[id] == i {
			rows[i] = placedRow{Row: c, key: string(id), tracked: true, exported: exported, memory: -1}
			continue
		}
		for name, taken := names.Key(c.Card.Name), true; taken; namesakes[name]++ {
			rows[i] = placedRow{Row: c, key: nameKey(name, namesakes[name]), memory: -1}
			_, taken = owner[rules.CardID(rows[i].key)]
		}
	}
	return rows
}

func nameKey(name string, namesakes int) string {
	return digest(names.Key(name)+"\x00"+strconv.Itoa(namesakes), idLetters)
}

// recognise finds the earlier import that some rows are a version of. Under a new name, a spreadsheet
// is known by its rows: most must have come from it, and either one is unchanged or they are most of it too.
func recognise(memory []model.Row, source Source, rows []placedRow, counts func(deck string) bool) (found origin, known bool) {
	byKey := make(map[string]*model.Card, len(rows))
	for _, r := range rows {
		byKey[r.key] = r.Card
	}
	size, shared, unchanged := map[origin]int{}, map[origin]int{}, map[origin]bool{}
	for _, r := range slices.Backward(memory) {
		if !counts(r.Deck) {
			continue
		}
		if source.is(r.Source) {
			return originOf(r), true
		}
		size[originOf(r)]++
		if card := byKey[r.Key]; card != nil {
			shared[originOf(r)]++
			unchanged[originOf(r)] = unchanged[originOf(r)] || card.Description != "" && hashes(r.Imported).agree(card, Cells[:placed])
		}
	}
	for _, r := range slices.Backward(memory) {
		from := originOf(r)
		if n := shared[from]; 2*n > len(rows) && (!known || n > shared[found]) && (unchanged[from] || n > 1 && 2*n > size[from]) {
			found, known = from, true
		}
	}
	return found, known
}

func (h hashes) agree(card *model.Card, cells []Cell) bool {
	return !slices.ContainsFunc(cells, func(cell Cell) bool { return cell.hash(card) != h.of(cell) })
}

// EarlierDeck returns the deck that a sheet was last imported into, or nil.
func EarlierDeck(c *model.Campaign, source Source, rows []Row) *model.Deck {
	if len(c.Base.Rows) == 0 {
		return nil
	}
	if found, known := recognise(c.Base.Rows, source, keyed(rows), func(id string) bool { return deckOf(c, id) != nil }); known {
		return deckOf(c, found.deck)
	}
	return nil
}

func deckOf(c *model.Campaign, id string) *model.Deck {
	return c.Deck((&model.Card{Deck: model.DeckID(id)}).DeckID())
}

// recall finds what is remembered of each row.
func (m *merger) recall() {
	m.earlier, m.seenBefore = recognise(m.memory, m.Source, m.rows, func(deck string) bool { return deck == m.into })
	exported, own := map[string]int{}, map[string]int{}
	for i, r := range m.memory {
		if r.Exported != "" {
			exported[r.Key] = i
		} else if m.seenBefore && originOf(r) == m.earlier {
			own[r.Key] = i
		}
	}
	for i := range m.rows {
		r, from := &m.rows[i], own
		if r.known = r.exported; r.exported != "" {
			from = exported
		}
		at, imported := from[r.key]
		if !imported && m.Misread != nil {
			at, imported = from[nameKey(m.Misread(r.Card.Name), 0)]
		}
		if imported && !m.recalled[at] {
			m.remember(r, at)
		}
	}
	if m.Follow {
		m.findRenamed()
	}
}

func (m *merger) remember(r *placedRow, at int) {
	if r.memory, m.recalled[at] = at, true; m.memory[at].Exported == string(r.exported) {
		r.known = hashes(m.memory[at].Imported)
	}
}

// gone returns the places in memory of the rows that this very file no longer has.
func (m *merger) gone() (places []int) {
	for i, r := range m.memory {
		if !m.recalled[i] && m.Source.samePath(r.Source) && r.Deck == m.into {
			places = append(places, i)
		}
	}
	return places
}

// findRenamed pairs a new row with one that is gone, if they have the same description.
func (m *merger) findRenamed() {
	description, gone := Cells[2], map[string][]int{}
	for _, at := range m.gone() {
		hash := hashes(m.memory[at].Imported).of(description)
		gone[hash] = append(gone[hash], at)
	}
	for i := range m.rows {
		r := &m.rows[i]
		if hash := description.hash(r.Card); r.memory < 0 && !r.tracked && hash != emptyHash && len(gone[hash]) == 1 {
			m.remember(r, gone[hash][0])
			delete(gone, hash)
		}
	}
}

// place finds each row's card: by its id, by an earlier import, or by its name.
func (m *merger) place() {
	claim := func(r *placedRow, card *model.Card) {
		if r.ours == nil && card != nil && !m.claimed[card.ID] {
			r.ours, m.claimed[card.ID] = card, true
		}
	}
	for i, r := range m.rows {
		if r.tracked {
			claim(&m.rows[i], m.index.Card(rules.CardID(r.key)))
		}
	}
	for i, r := range m.rows {
		if r.memory >= 0 {
			claim(&m.rows[i], m.index.Card(rules.CardID(m.memory[r.memory].Card)))
		}
	}
	type inDeck struct {
		deck model.DeckID
		name string
	}
	named, fromAFile := map[inDeck][]*model.Card{}, map[string]bool{}
	for _, card := range m.ours.Cards {
		if at := (inDeck{card.DeckID(), names.Key(card.Name)}); !m.claimed[card.ID] {
			named[at] = append(named[at], card)
		}
	}
	for _, r := range m.memory {
		fromAFile[r.Card] = fromAFile[r.Card] || r.Exported == ""
	}
	for i := range m.rows {
		r := &m.rows[i]
		at := inDeck{r.deck, names.Key(r.Card.Name)}
		if r.ours != nil || len(named[at]) == 0 {
			continue
		}
		namesake, theirs := named[at][0], fromAFile[string(named[at][0].ID)]
		switch {
		case theirs && r.memory >= 0: // the row's own card was deleted, and this is another file's
		case theirs && m.differs(r, namesake) && !m.areOne(r, namesake):
		default:
			claim(r, namesake)
			named[at] = named[at][1:]
		}
	}
}

// differs reports whether a row and a card say different things, and not just more or less.
func (m *merger) differs(r *placedRow, card *model.Card) bool {
	for i, value := range r.Values {
		if field := m.ours.DeckOf(card).FieldNamed(m.Fields[i].Name); field != nil && field.Show != model.ShowHidden &&
			value != "" && card.Field(field.ID) != "" && card.Field(field.ID) != value {
			return true
		}
	}
	return slices.ContainsFunc(Cells[1:], func(cell Cell) bool {
		return cell.Text(r.Card) != "" && cell.Text(card) != "" && cell.hash(r.Card) != cell.hash(card)
	})
}

// areOne asks about a card that another file brought. Until that is answered they are two, which loses nothing.
func (m *merger) areOne(r *placedRow, namesake *model.Card) bool {
	key := "namesake of " + string(namesake.ID) + " " + r.key
	m.changes = append(m.changes, merge.Change{
		Key: key, Kind: merge.Match, Subject: namesake.Title(), Taken: m.answers[key],
		Text: "A different card of this name came from another file.", Ours: "Two separate cards", Theirs: "One card",
	})
	return m.answers[key]
}
