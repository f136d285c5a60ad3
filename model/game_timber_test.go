package model_test

import (
	"testing"

	"towerlands/model"
	"towerlands/model/codec"
	"towerlands/resources"
	"towerlands/rules/timber"
)

func timberSample(t *testing.T) *model.Document {
	t.Helper()
	data, err := resources.Sample("timber")
	if err != nil {
		t.Fatal(err)
	}
	c, warnings, err := codec.Decode(data)
	if err != nil || len(warnings) > 0 {
		t.Fatal(err, warnings)
	}
	return model.NewDocument(c)
}

func TestTheTimberSampleIsLegal(t *testing.T) {
	doc := timberSample(t)
	for _, who := range doc.Campaign().Characters {
		if problems := doc.Index().Check(who); problems != nil {
			t.Errorf("%s: %v", who.Name, problems)
		}
	}
	pieces := map[timber.Piece]int{}
	for _, card := range doc.Campaign().Cards {
		if card.Timber != nil && card.Timber.Fault() == nil {
			pieces[card.Timber.Type]++
		}
	}
	for _, piece := range timber.Pieces() {
		if pieces[piece] != 4 {
			t.Errorf("%d finished click-n-locks are a %s, want 4", pieces[piece], piece)
		}
	}
}

func TestATimberMoveLeavesTheEarlierVersionAloneAndSurvivesADeletion(t *testing.T) {
	doc := timberSample(t)
	before := doc.Campaign()
	hero, other, players := before.Characters[0], before.Characters[1], before.Timber.Players
	r := hero.Timber.Relationships[0]
	err := doc.Edit("Play", "", func(d *model.Draft) error {
		return d.PlayTimber(func(g timber.Game) error {
			err := g.Begin(timber.Setting{Roles: []timber.Role{
				{Character: other.ID, Player: players[1].ID}, {Character: hero.ID, Player: players[0].ID},
			}})
			for _, m := range []timber.Move{
				{Verb: timber.Create, Premise: timber.Premise{Text: "Ring the Bell"}}, {Verb: timber.Pass}, {Verb: timber.Pass},
				{Verb: timber.StakeFate, Character: hero.ID, Relationship: r.ID, Count: 2},
			} {
				if err == nil {
					err = g.Apply(m)
				}
			}
			return err
		})
	})
	if err != nil {
		t.Fatal(err)
	}
	after := doc.Campaign()
	if was, is := hero.Timber.Relationships[0].Fate, after.Characters[0].Timber.Relationships[0].Fate; was != 2 || is != 0 {
		t.Errorf("Fate was %d and is %d, want 2 and 0", was, is)
	}
	if before.Timber.Scene != nil || before.Timber.Players[0].Destiny != 1 || after.Characters[1] != other {
		t.Error("the move wrote to the earlier version, or copied a sheet that it did not change")
	}
	if err := doc.Edit("Delete", "", func(d *model.Draft) error { d.RemoveCharacter(hero.ID); return nil }); err != nil {
		t.Fatal(err)
	}
	if d := doc.Index().Timber().Decision(); d.Character != other.ID {
		t.Errorf("after the deletion the scene waits for %+v", d)
	}
}
