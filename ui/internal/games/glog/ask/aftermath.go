package ask

import (
	"cmp"
	"errors"
	"fmt"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/glog"
	"towerlands/ui/internal/play"
	"towerlands/ui/internal/toolkit/words"
)

// PutOff names what has been left for later, so that casting can go on: a mutation, or a caster who has met the Final Doom.
const PutOff play.ValueID = "put off"

// Retire is the answer that ends a caster's story.
const Retire play.AnswerID = "retire"

// Aftermath asks about what earlier spells have left a caster with, unless that has been put off.
func (a Asker) Aftermath(who *model.Character) (play.Question, bool) {
	switch sheet := who.Glog; {
	case sheet.Finished() && !who.Retired && a.Given[PutOff] != string(who.ID):
		return a.retirement(who), true
	case len(sheet.Mutations) > 0 && a.Given[PutOff] != string(sheet.Mutations[0].ID) && !sheet.Finished():
		return a.save(who, sheet.Mutations[0]), true
	}
	return play.Question{}, false
}

func (a Asker) retirement(who *model.Character) play.Question {
	q := a.question(who.ID, who.Title()+" has met the Final Doom. Retire them?")
	q.ID, q.Advice = play.NewID(q.ID, Retire), "A retired caster’s sheet is kept, and can be brought back."
	q.Main = play.Answer{ID: Retire, Label: "Retire " + who.Title(), Move: func(draft *model.Draft, _ string) error { return RetireCaster(draft, who.ID) }}
	q.Answers = []play.Answer{q.Main, {ID: "play-on", Label: "Play on", Picks: play.Values{PutOff: string(who.ID)}}}
	q.GiveKeys()
	return q
}

// RetireCaster takes a caster who has met the Final Doom out of play.
func RetireCaster(draft *model.Draft, id rules.CharacterID) error {
	who, err := draft.EditCharacter(id)
	if err != nil {
		return err
	}
	who.Retired = true
	draft.Record(model.EventEntry, who.Title()+" was lost to the Final Doom.")
	return nil
}

func (a Asker) save(who *model.Character, mutation glog.Mutation) play.Question {
	q, score := a.question(who.ID, "Does "+who.Title()+" make the Save?"), who.Glog.Save
	q.ID, q.Field = play.NewID(q.ID, mutation), play.FacesField(1)
	q.Advice = fmt.Sprintf("%s. The Save comes %s after the Mishap.", mutation.Text, rules.Count(mutation.Rounds, "round", "rounds"))
	q.Stakes = "If it is failed, the mutation is permanent."
	switch {
	case score > 0:
		q.Advice += fmt.Sprintf(" It takes %d or less.", score)
		q.Odds = words.Percent(float64(min(score, glog.SaveSides))/glog.SaveSides) + " to make it."
	case mutation.Rolled > 0:
		q.Text = fmt.Sprintf("%s rolled %d. Is the Save made?", who.Title(), mutation.Rolled)
	default:
		q.Advice += " With a Save on the sheet, the tray judges the roll."
	}
	settle := func(made bool) play.Move {
		return func(draft *model.Draft, _ string) error { return SettleSave(draft, who.ID, made) }
	}
	q.Main = play.Answer{ID: "roll", Label: "Roll a d20", Undo: "Roll a Save", Move: a.rollSave(who.ID)}
	q.Answers = []play.Answer{
		{ID: "made", Key: "M", Label: "Made it", Undo: "Make a Save", Move: settle(true)},
		{ID: "failed", Key: "F", Label: "Failed it", Undo: "Fail a Save", Move: settle(false)},
	}
	later := play.Answer{ID: "later", Key: "L", Label: "Later", Picks: play.Values{PutOff: string(mutation.ID)}}
	if score < 1 && mutation.Rolled > 0 { // the die has fallen, and Enter must not roll it again
		q.Field, q.Main = play.Field{Kind: play.Text, Name: "Answer", Hint: "Type a letter from a button"}, later
	} else {
		q.Answers = append(q.Answers, later)
	}
	return q
}

func (a Asker) rollSave(id rules.CharacterID) play.Move {
	return func(draft *model.Draft, typed string) error {
		face, err := play.ReadFace(typed, glog.SaveSides)
		if err != nil {
			return err
		}
		who, err := EditCaster(draft, id)
		if err != nil || len(who.Sheet.Mutations) == 0 {
			return errors.New("that Save is no longer due")
		}
		if table := model.Own(&draft.Glog); face == 0 {
			table.Seed = cmp.Or(table.Seed, a.Seed)
			face = table.ThrowSized(1, glog.SaveSides)[0]
		}
		if who.Sheet.Mutations[0].Rolled = face; who.Sheet.Save < 1 {
			return nil // the table judges it
		}
		return SettleSave(draft, id, face <= who.Sheet.Save)
	}
}

// SettleSave ends a caster's oldest mutation, or makes it permanent.
func SettleSave(draft *model.Draft, id rules.CharacterID, made bool) error {
	who, err := EditCaster(draft, id)
	if err != nil {
		return err
	}
	told, err := model.Own(&draft.Glog).SettleSave(who, made)
	if err == nil {
		draft.Record(model.EventEntry, told)
	}
	return err
}
