package model

import (
	"reflect"
	"slices"
	"time"
)

// undoDepth bounds the memory that a long evening of edits can take.
const undoDepth = 500

// Document is the one door for edits: it holds the present version of a
// campaign and the way back. It belongs to one goroutine.
type Document struct {
	campaign   *Campaign
	index      *Index
	undo, redo []step
	// mergeKey is that of the last edit, while the next may still join it.
	mergeKey  string
	listeners []func(*Campaign)
	// size is that of the version last measured. An edit measures only what differs from it.
	size     fileSize
	measured *Campaign
}

// step is a named version on the far side of one undo or redo.
type step struct {
	label    string
	campaign *Campaign
}

// NewDocument starts editing a campaign.
func NewDocument(c *Campaign) *Document { return &Document{campaign: c.withSecretsMarked()} }

// Campaign returns the present version.
func (d *Document) Campaign() *Campaign { return d.campaign }

// Index returns an index of the present version.
func (d *Document) Index() *Index {
	if d.index == nil || d.index.campaign != d.campaign {
		d.index = reindex(d.campaign, d.index)
	}
	return d.index
}

// Listen calls changed with every new version, undone and redone ones too.
func (d *Document) Listen(changed func(*Campaign)) { d.listeners = append(d.listeners, changed) }

// Edit makes a new version, or returns an error and changes nothing. The label
// names the step in the Undo menu. Edits in a row with the same mergeKey, if it
// is not empty, are one step. An edit that changes nothing is no step.
func (d *Document) Edit(label, mergeKey string, change func(*Draft) error) error {
	draft := newDraft(d.campaign, time.Now())
	if err := change(draft); err != nil {
		return err
	}
	newStep := mergeKey == "" || mergeKey != d.mergeKey
	if newStep { // within a step a name is half typed, and the journal never meant that
		draft.linkRenamed(d.campaign)
		draft.followSecretNames(d.campaign, d.campaign)
	} else {
		draft.followSecretNames(d.undo[len(d.undo)-1].campaign, d.campaign)
	}
	d.size, d.measured = d.size.after(d.measured, d.campaign, nil), d.campaign
	next, size, err := draft.finish(d.campaign, d.size)
	if err != nil {
		return err
	}
	if size == d.size && reflect.DeepEqual(next, d.campaign) {
		return nil
	}
	if newStep {
		if len(d.undo) == undoDepth {
			d.undo = slices.Delete(d.undo, 0, 1)
		}
		d.undo = append(d.undo, step{label, d.campaign})
	}
	d.redo, d.size, d.measured = nil, size, next
	d.become(next, mergeKey)
	return nil
}

// Replace makes a whole campaign, such as a merge's result, the next version.
func (d *Document) Replace(label string, c *Campaign) error {
	return d.Edit(label, "", func(draft *Draft) error {
		draft.Campaign = *c
		return nil
	})
}

// UndoLabel names the step that Undo would take back, or is empty.
func (d *Document) UndoLabel() string { return lastLabel(d.undo) }

// RedoLabel names the step that Redo would make again, or is empty.
func (d *Document) RedoLabel() string { return lastLabel(d.redo) }

// Undo takes back the last step, if there is one.
func (d *Document) Undo() { d.travel(&d.undo, &d.redo) }

// Redo makes the last undone step again, if there is one.
func (d *Document) Redo() { d.travel(&d.redo, &d.undo) }

func (d *Document) travel(from, to *[]step) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	taken := (*from)[last]
	*from = slices.Delete(*from, last, last+1)
	*to = append(*to, step{taken.label, d.campaign})
	d.become(taken.campaign, "")
}

func (d *Document) become(c *Campaign, mergeKey string) {
	d.campaign, d.mergeKey = c, mergeKey
	for _, changed := range d.listeners {
		changed(c)
	}
}

func lastLabel(steps []step) string {
	if len(steps) == 0 {
		return ""
	}
	return steps[len(steps)-1].label
}
