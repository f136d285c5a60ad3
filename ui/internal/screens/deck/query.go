package deck

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/words"
)

// query is which of a deck's cards the user asked to see, and in what order.
type query struct {
	text    string
	filters []filter
	only    mark
	order   order
}

// filter keeps the cards that have one value in a column.
type filter struct {
	column column
	value  string
}

// mark is something true of a card that is in none of its columns.
type mark int

const (
	anyCard mark = iota
	runsOn
	unprinted
	secret
	// archived cards are in view only when they are asked for.
	archived
)

// order sorts by a column. The zero value is the deck's own order.
type order struct {
	by       column
	backward bool
}

func (q *query) narrowed() bool { return q.text != "" || len(q.filters) > 0 || q.only != anyCard }

func (q *query) widen() { *q = query{order: q.order} }

// toggle adds a filter in place of any other on its column, or takes it off if it is on.
func (q *query) toggle(f filter) {
	on := slices.Contains(q.filters, f)
	q.filters = slices.DeleteFunc(slices.Clone(q.filters), func(other filter) bool { return other.column == f.column })
	if !on {
		q.filters = append(q.filters, f)
	}
}

func (q *query) equal(other *query) bool {
	return q.text == other.text && q.only == other.only && q.order == other.order && slices.Equal(q.filters, other.filters)
}

// finder answers queries. It keeps each card's folded text and the sorted deck,
// so that a letter typed in the search costs one pass.
type finder struct {
	index   *model.Index
	deck    *model.Deck
	asked   query
	marked  int
	entries map[*model.Card]*entry
	sorted  []*entry
	reading int
	lastRow int
	counted map[column][]tally

	// all is the deck in its own order, and found the answer.
	all, found        []*model.Card
	columns           []column
	secrets, archived int
	mattered          desk.Memo[*model.Index, model.LastSeen]
}

type entry struct {
	card        *model.Card
	name, words string
	// place is in the deck, and reading the last pass that saw the card.
	place, reading int

	sortedBy column
	number   float64
	text     string
}

// update answers a query. marked has the cards that bear the query's mark.
func (f *finder) update(index *model.Index, deck *model.Deck, q *query, marked map[rules.CardID]bool) {
	changed := f.index != index || f.deck != deck
	if !changed && f.asked.equal(q) && f.marked == len(marked) {
		return
	}
	if changed {
		f.read(index, deck)
		// A filter or an order on a field that has been deleted would go on acting unseen.
		gone := func(c column) bool { return c.part == fieldPart && deck.Field(c.field) == nil }
		q.filters = slices.DeleteFunc(slices.Clone(q.filters), func(each filter) bool { return gone(each.column) })
		if gone(q.order.by) {
			q.order = order{}
		}
	}
	if changed || f.asked.order != q.order {
		f.sort(q.order)
	}
	f.asked, f.marked = *q, len(marked)
	f.filter(marked)
}

func (f *finder) read(index *model.Index, deck *model.Deck) {
	f.index, f.deck, f.all, f.counted = index, deck, index.Campaign().CardsIn(deck.ID), map[column][]tally{}
	if f.entries == nil {
		f.entries = make(map[*model.Card]*entry, len(f.all))
	}
	f.reading++
	f.secrets, f.archived = 0, 0
	for place, card := range f.all {
		e := f.entries[card]
		if e == nil {
			e = &entry{card: card, name: words.Fold(card.Title())}
			f.entries[card], f.sorted = e, append(f.sorted, e)
		}
		e.place, e.reading = place, f.reading
		if card.Archived {
			f.archived++
		} else if card.Secret {
			f.secrets++
		}
	}
	f.sorted = slices.DeleteFunc(f.sorted, func(e *entry) bool {
		if e.reading != f.reading {
			delete(f.entries, e.card)
		}
		return e.reading != f.reading
	})
	f.columns = columnsOf(deck, f.all)
}

func (f *finder) sort(o order) {
	for _, e := range f.sorted {
		f.key(e, o.by)
	}
	compare := func(a, b *entry) int {
		by := cmp.Or(cmp.Compare(a.number, b.number), strings.Compare(a.text, b.text))
		if o.backward && !math.IsInf(max(a.number, b.number), 1) { // empty cells come last either way
			by = -by
		}
		return cmp.Or(by, a.place-b.place)
	}
	// After an edit only the last entry is out of place, and the others need not be sorted again.
	last := len(f.sorted) - 1
	if last < 1 || !slices.IsSortedFunc(f.sorted[:last], compare) {
		slices.SortFunc(f.sorted, compare)
		return
	}
	at, _ := slices.BinarySearchFunc(f.sorted[:last], f.sorted[last], compare)
	f.sorted = slices.Insert(f.sorted[:last], at, f.sorted[last])
}

// key works out what an entry sorts by: "9 gp" comes before "10 gp", then come words, then empty cells.
func (f *finder) key(e *entry, by column) {
	switch {
	case by.part == agePart:
		e.number, e.text = float64(e.place), ""
	case by.part == matteredPart:
		e.number, e.text = float64(f.mattered.Of(f.index, f.index.LastSeen).Card(e.card.ID)), ""
	case by.part == boonsPart:
		e.number, e.text = 0, ""
		for _, tie := range f.index.Ties(e.card.ID) {
			e.number += float64(tie.Boons)
		}
	case e.sortedBy != by:
		e.text = words.Fold(words.Brief(by.of(e.card), 40))
		digits := e.text[:len(e.text)-len(strings.TrimLeft(e.text, "+-.0123456789"))]
		if number, err := strconv.ParseFloat(digits, 64); err == nil {
			e.number = number
		} else if e.number = math.MaxFloat64; e.text == "" {
			e.number = math.Inf(1)
		}
	}
	e.sortedBy = by
}

// filter puts cards whose names match before those that match elsewhere.
func (f *finder) filter(marked map[rules.CardID]bool) {
	hasAll := words.Search(f.asked.text)
	named, others := make([]*model.Card, 0, len(f.sorted)), []*model.Card(nil)
	for _, e := range f.sorted {
		switch {
		case !f.asked.admits(e.card, marked):
		case hasAll(e.name):
			named = append(named, e.card)
		case hasAll(e.searchable()):
			others = append(others, e.card)
		}
	}
	f.found = append(named, others...)
}

func (q *query) admits(card *model.Card, marked map[rules.CardID]bool) bool {
	for _, each := range q.filters {
		if !hasTag(each.column.values(card), each.value) {
			return false
		}
	}
	if card.Archived || q.only == archived {
		return card.Archived && q.only == archived
	}
	return q.only == anyCard || q.only == secret && card.Secret || marked[card.ID]
}

func (e *entry) searchable() string {
	if e.words == "" {
		e.words = words.OfCard(e.card)
	}
	return e.words
}

// tally is one value of a column, with the first card that has it and how many do.
type tally struct {
	value string
	first *model.Card
	count int
}

// tallies lists the values of a column across the deck, less its archive, in order. Letter case makes no other value.
func (f *finder) tallies(c column) []tally {
	if known, done := f.counted[c]; done {
		return known
	}
	var all []tally
	places := map[string]int{}
	for _, card := range f.all {
		if card.Archived {
			continue
		}
		for _, value := range c.values(card) {
			value = strings.TrimSpace(value)
			at, seen := places[value]
			if !seen {
				if at, seen = places[strings.ToLower(value)]; !seen {
					at, all = len(all), append(all, tally{value: value, first: card})
				}
				places[value], places[strings.ToLower(value)] = at, at
			}
			all[at].count++
		}
	}
	slices.SortFunc(all, func(a, b tally) int {
		first, _ := strconv.Atoi(a.value) // words count as 0, and go by their letters
		second, _ := strconv.Atoi(b.value)
		return cmp.Or(cmp.Compare(first, second), strings.Compare(strings.ToLower(a.value), strings.ToLower(b.value)))
	})
	f.counted[c] = all
	return all
}

// listed counts the cards that are not archived.
func (f *finder) listed() int { return len(f.all) - f.archived }

// rowOf returns a card's place in the answer, or -1.
func (f *finder) rowOf(id rules.CardID) int {
	// It is asked several times for each key, nearly always about the same row or the next.
	for _, row := range [...]int{f.lastRow, f.lastRow + 1} {
		if row >= 0 && row < len(f.found) && f.found[row].ID == id {
			f.lastRow = row
			return row
		}
	}
	f.lastRow = slices.IndexFunc(f.found, func(card *model.Card) bool { return card.ID == id })
	return f.lastRow
}
