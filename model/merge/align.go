package merge

import (
	"reflect"
	"slices"

	"towerlands/model"
	"towerlands/model/internal/names"
	"towerlands/model/internal/walk"
	"towerlands/model/merge/internal/ancestor"
	"towerlands/model/merge/internal/shape"
	"towerlands/model/merge/internal/words"
	"towerlands/rules"
	"towerlands/rules/lists"
)

// remembered returns the id that an earlier import gave to something of the file's.
func (im *importer) remembered(in, theirs string) string {
	if im.aliases == nil && im.Earlier != nil {
		im.aliases = map[model.Alias]string{}
		for _, alias := range im.Earlier.Aliases {
			im.aliases[model.Alias{In: alias.In, Theirs: alias.Theirs}] = alias.Ours
		}
	}
	return im.aliases[model.Alias{In: in, Theirs: theirs}]
}

// align returns a copy of the file in which whatever is also ours has our id.
func (im *importer) align() *model.Campaign {
	theirs := *im.File
	theirs.Pictures, theirs.Base = nil, model.Base{}
	theirs = model.Clone(theirs)
	relabel(im, &theirs, ancestor.InCards, im.matchCards())
	relabel(im, &theirs, ancestor.InCharacters, im.matchCharacters())
	relabel(im, &theirs, ancestor.InDecks, im.matchDecks())
	theirs = *withOurDeckIDs(im.Base, im.ours, &theirs)
	im.resolveNames(&theirs)

	m := words.NewTeller(&theirs, im.ours)
	index := model.NewIndex(im.ours)
	for _, card := range theirs.Cards {
		alignItems(im, m, ancestor.CardUnit(card.ID), index.Card(card.ID), card)
	}
	for _, who := range theirs.Characters {
		alignItems(im, m, ancestor.CharacterUnit(who.ID), im.ours.Character(who.ID), who)
	}
	theirs.Pictures = im.File.Pictures
	return &theirs
}

// idPair is one of their ids, and ours for the same thing.
type idPair[ID ~string] struct{ theirs, ours ID }

func relabel[ID ~string](im *importer, theirs *model.Campaign, in string, pairs []idPair[ID]) {
	if len(pairs) == 0 {
		return
	}
	ids, renaming := map[ID]ID{}, ancestor.Renaming{}
	for _, p := range pairs {
		from, to := string(p.theirs), string(p.ours)
		ids[p.theirs] = p.ours
		im.Arrival.Aliases = append(im.Arrival.Aliases, model.Alias{In: in, Theirs: from, Ours: to})
		renaming.Add(in, from, to)
		if im.remembered(in, from) != "" && im.Base[ancestor.UnitIn(in, to)] != nil {
			delete(renaming.Units, ancestor.UnitIn(in, from)) // the base came from our receipt, which has our id already
		}
		delete(im.Removable, ancestor.UnitIn(in, from))
	}
	replaceIDs(theirs, ids)
	renaming.Apply(im.Base)
}

func replaceIDs[ID ~string, Root any](root *Root, ids map[ID]ID) {
	walk.Each(root, func(id *ID) {
		if ours, known := ids[*id]; known {
			*id = ours
		}
	})
}

// resolveNames finds the cards that a player named by hand without having them.
func (im *importer) resolveNames(theirs *model.Campaign) {
	known, named := map[rules.CardID]bool{"": true}, map[string][]rules.CardID{}
	for _, card := range theirs.Cards {
		known[card.ID] = true
	}
	for _, card := range im.ours.Cards {
		known[card.ID] = true
		named[names.Key(card.Name)] = append(named[names.Key(card.Name)], card.ID)
	}
	walk.Each(theirs, func(id *rules.CardID) {
		if found := named[names.Key(string(*id))]; !known[*id] && len(found) == 1 {
			*id = found[0]
		}
	})
}

// alignItems matches list items that were typed without our ids to ours, by what they are called.
func alignItems[T any](im *importer, m words.Teller, name ancestor.Unit, ours, theirs *T) {
	if ours == nil || reflect.DeepEqual(ours, theirs) {
		return
	}
	ids := map[rules.ID]rules.ID{}
	eachList("", reflect.ValueOf(ours), reflect.ValueOf(theirs), func(path string, here, there shape.Items) {
		base := im.Base[name]
		// With a base, a new id is a new item, however alike it reads.
		free := slices.DeleteFunc(slices.Clone(here.Keys), func(key string) bool {
			return there.ByKey[key].IsValid() || base != nil
		})
		for _, key := range there.Keys {
			if here.ByKey[key].IsValid() || base.Has(path+"/"+key) {
				continue
			}
			match := im.remembered(string(name), key)
			if match == "" {
				match = likeliest(m, there.ByKey[key], here, free)
			}
			if match != "" && !there.ByKey[match].IsValid() {
				free = slices.DeleteFunc(free, func(key string) bool { return key == match })
				ids[rules.ID(key)] = rules.ID(match)
				im.Arrival.Aliases = append(im.Arrival.Aliases, model.Alias{In: string(name), Theirs: key, Ours: match})
			}
		}
	})
	replaceIDs(theirs, ids)
}

// likeliest returns the key of an equal item, or else of one with the same name, or "".
func likeliest(m words.Teller, item reflect.Value, among shape.Items, keys []string) string {
	spelt, label := shape.Spell(item), names.Key(m.Label(item))
	if same := lists.Find(keys, func(key string) bool { return shape.Spell(among.ByKey[key]) == spelt }); same != nil {
		return *same
	}
	return lists.First(keys, func(key string) bool { return label != "" && names.Key(m.Label(among.ByKey[key])) == label })
}

// eachList visits the lists of items with ids that both sides have, but not the lists inside those.
func eachList(path string, ours, theirs reflect.Value, visit func(path string, here, there shape.Items)) {
	switch shape.Of(ours.Type()) {
	case shape.Optional:
		if !ours.IsNil() && !theirs.IsNil() {
			eachList(path, ours.Elem(), theirs.Elem(), visit)
		}
	case shape.Record:
		for key, i := range shape.StoredFields(ours.Type()) {
			eachList(path+"/"+key, ours.Field(i), theirs.Field(i), visit)
		}
	case shape.Keyed:
		if theirs.Len() == 0 {
			return
		}
		if id := shape.FieldNamed(reflect.Indirect(theirs.Index(0)), "id"); id.IsValid() && id.Type() == shape.ItemID {
			visit(path, shape.ItemsOf(ours), shape.ItemsOf(theirs))
		}
	case shape.Single:
	}
}
