package merge

import (
	"cmp"
	"reflect"
	"slices"

	"towerlands/model/internal/names"
	"towerlands/model/merge/internal/ancestor"
	"towerlands/model/merge/internal/shape"
	"towerlands/model/merge/internal/words"
	"towerlands/rules/lists"
)

// spot is where the merge has got to: a path inside one card, character or part, whose ancestor is base.
type spot struct {
	words.Place
	unit    ancestor.Unit
	base    ancestor.Fields
	path    string
	subject string
	// title is the path of the field that holds the name of the nearest card, character or list item.
	title string
	// doubt, when set, has every change here offered as a clash, with this before its text.
	doubt string
}

func (s spot) key() string { return string(s.unit) + s.path }

func (s spot) inField(key string, t reflect.Type) spot {
	s.Place, s.path = s.InField(key, t), s.path+"/"+key
	return s
}

func (s spot) inItem(key, label string, item reflect.Value) spot {
	s.Place, s.path = s.InItem(label), s.path+"/"+key
	s.title = s.path + "/" + words.TitleKey(reflect.Indirect(item))
	return s
}

// merge changes ours, which must be a private copy, by what theirs changed.
func (m *merger) merge(at spot, ours, theirs reflect.Value) {
	switch shape.Of(ours.Type()) {
	case shape.Single:
		m.mergeSingle(at, ours, theirs)
	case shape.Record:
		for key, i := range shape.StoredFields(ours.Type()) {
			m.merge(at.inField(key, ours.Type().Field(i).Type), ours.Field(i), theirs.Field(i))
		}
	case shape.Optional:
		m.mergeOptional(at, ours, theirs)
	case shape.Keyed:
		m.mergeList(at, ours, theirs)
	}
}

func (m *merger) mergeSingle(at spot, ours, theirs reflect.Value) {
	here, there := shape.Spell(ours), shape.Spell(theirs)
	if here == there || at.base.Was(at.path, there) {
		return
	}
	if at.base == nil && at.path == at.title && names.Key(here) == names.Key(there) {
		return // two people typed the same name, with different capitals
	}
	change := Change{Kind: Edited, Text: m.Edited(at.Place, at.path == at.title, ours, theirs), Ours: m.Show(ours), Theirs: m.Show(theirs)}
	if !at.base.Was(at.path, here) {
		change.Kind, change.Text = Clash, "Both sides changed "+at.Name()+"."
		if at.base == nil {
			change.Text = "The two sides differ in " + at.Name() + "."
		}
	}
	if m.settle(at, change) {
		ours.Set(theirs)
	}
}

func (m *merger) mergeOptional(at spot, ours, theirs reflect.Value) {
	switch {
	case !ours.IsNil() && !theirs.IsNil():
		m.merge(at, ours.Elem(), theirs.Elem())
	case !theirs.IsNil() && m.admits(at, at.Table(), theirs), !ours.IsNil() && m.drops(at, at.Table(), ours):
		ours.Set(theirs)
	}
}

func (m *merger) mergeList(at spot, ours, theirs reflect.Value) {
	here, there := shape.ItemsOf(ours), shape.ItemsOf(theirs)
	merged := reflect.Zero(ours.Type())
	for _, key := range m.order(at, here, there) {
		mine, inOurs := here.ByKey[key]
		other, inTheirs := there.ByKey[key]
		if !inOurs {
			mine = other
		}
		item := at.inItem(key, m.Label(mine), mine)
		switch {
		case !inOurs && !m.admits(item, item.Owner()+m.Details(other), other):
			continue
		case !inTheirs && m.drops(item, item.Owner(), mine):
			continue
		case inOurs && inTheirs:
			m.merge(item, mine, other)
		}
		merged = reflect.Append(merged, mine)
	}
	if merged.Len() > 0 || ours.Len() > 0 {
		ours.Set(merged)
	}
}

// order returns the keys of both lists, in their order if only they changed it, and otherwise in ours.
func (m *merger) order(at spot, here, there shape.Items) []string {
	first, second := here, there
	if m.doubtAt(at) == "" && at.base.Was(at.path, here.Order()) {
		first, second = there, here
		if !slices.Equal(shared(here, there), shared(there, here)) {
			m.settle(at, Change{Kind: Edited, Text: "Reordered " + at.Name() + "."})
		} else if len(shared(there, here)) == len(there.Keys) {
			return here.Keys // they have only removed items, and any that we keep stays in its place
		}
	}
	return lists.Distinct(slices.Concat(first.Keys, second.Keys))
}

func shared(all, other shape.Items) []string {
	return lists.Filter(all.Keys, func(key string) bool { return other.ByKey[key].IsValid() })
}

// unchanged reports whether an item is as it was in the base.
func (s spot) unchanged(item reflect.Value) bool {
	item = reflect.Indirect(item)
	return item.Kind() != reflect.Struct || s.base.Same(s.path, item)
}

// admits reports whether to take an item that only they have: they added it, or we removed it.
func (m *merger) admits(at spot, what string, item reflect.Value) bool {
	change := Change{Kind: Added, Text: "Added " + what + ".", Ours: "without it", Theirs: "with it"}
	if at.base.Has(at.path) {
		if at.unchanged(item) {
			return false
		}
		change.Kind, change.Text = Clash, "The file changes "+what+", which was removed here."
	}
	return m.settle(at, change)
}

// drops reports whether to remove an item that only we have: we added it, or they removed it.
func (m *merger) drops(at spot, what string, item reflect.Value) bool {
	if !at.base.Has(at.path) {
		return false
	}
	change := removal("Removed " + what + ".")
	if !at.unchanged(item) {
		change.Kind, change.Text = Clash, "The file removes "+what+", which was changed here."
	}
	return m.settle(at, change)
}

func removal(text string) Change {
	return Change{Kind: Removed, Text: text, Ours: "with it", Theirs: "without it"}
}

// doubtAt returns why a change here must be offered as a clash, or "".
func (m *merger) doubtAt(at spot) string {
	if m.takenBack[at.unit].Has(at.path) {
		return takesBack
	}
	return cmp.Or(m.doubts[at.key()], at.doubt)
}

// tell records something that follows from other changes, and so is never a question.
func (m *merger) tell(at spot, kind Kind, text string) {
	m.changes = append(m.changes, Change{Key: at.key(), Kind: kind, Subject: at.subject, Text: text, Taken: true})
}

// settle records a change and reports whether it is taken.
func (m *merger) settle(at spot, change Change) bool {
	change.Key, change.Subject = at.key(), at.subject
	if m.muted != nil && m.muted(change.Key) {
		return false
	}
	m.editsSome = m.editsSome || change.Kind == Edited || change.Kind == Removed
	if doubt := m.doubtAt(at); doubt != "" && !change.Question() {
		change.Kind, change.Text = Clash, doubt+change.Text
	}
	if !change.Question() {
		change.Taken = true
	} else if answer, answered := m.answers[change.Key]; answered {
		change.Taken = answer
	}
	m.changes = append(m.changes, change)
	return change.Taken
}
