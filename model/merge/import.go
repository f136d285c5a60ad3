package merge

import (
	"reflect"
	"slices"
	"strings"
	"time"

	"towerlands/model"
	"towerlands/model/internal/secret"
	"towerlands/rules"
)

// File is a player's file or a whole campaign, as it arrives.
type File struct {
	Campaign *model.Campaign
	// Path and Saved, if known, tell a file that was edited again from an older copy.
	Path  string
	Saved time.Time
	// Computer is the Base.Computer that an export made here would have.
	Computer string
}

const (
	repeatedNote  = "This file has been imported already."
	untouchedNote = "This file is just as it was exported from this campaign, or from a copy of it on this computer."
	staleNote     = "A newer version of this file has been imported already."
)

// importer works out how a file stands to the campaign, before they are merged.
type importer struct {
	ours, file *model.Campaign
	answers    Answers
	parts      []part
	// exported is the file's own base, and contents what it holds now.
	exported, contents snapshot
	// arrival is the receipt for this import, and earlier that for the file's last one.
	arrival model.Receipt
	earlier *model.Receipt
	written int64
	aliases map[model.Alias]string

	base, removable snapshot
	// untouched marks our own export, come back as it left.
	untouched bool
	// fromCopy marks an export from someone else's copy of our campaign.
	fromCopy bool
	matches  []Change
}

// Import merges a file into a campaign, and leaves a receipt there as the base
// for the file's next version. Answers may be nil. When the file seems older
// than what is here, the result has a Note, and every difference is a question.
// If there is nothing to take or remember, the result's Campaign is ours itself.
func Import(ours *model.Campaign, file File, answers Answers) (Result, error) {
	im := newImporter(ours, file, answers)
	im.findBase()
	theirs := im.align()
	note := im.doubts(theirs)

	m := newMerger(ours, theirs, answers)
	m.base, m.removable, m.parts, m.changes = im.base, im.removable, im.parts, im.matches
	m.guarded = !blank(ours) && (ours.Base.From == "" || ours.Base.From != im.arrival.From)
	// Nothing says when a copy was taken, and so which side changed what.
	if note != "" || im.fromCopy && im.earlier == nil && !im.bringsCharacter(theirs) {
		m.base, m.removable = snapshotOf(secret.Without(ours), optionParts), im.removedIn(theirs)
		m.doubt, m.changes = inTheFile, nil
	}
	if note == repeatedNote {
		// All that is left to take is what lost a clash.
		m.muted = func(key string) bool { return !slices.Contains(im.earlier.Clashes, key) }
	}
	merged, err := m.run()
	if err != nil {
		return Result{}, err
	}
	if note != "" && reflect.DeepEqual(merged, ours) || len(m.changes) == 0 && !blank(ours) {
		return Result{Campaign: ours, Changes: m.changes, Note: note}, nil
	}
	if blank(ours) {
		if merged.Game = theirs.Game; merged.Title == "" {
			merged.Title = theirs.Title
		}
	}
	result := Result{Campaign: merged, Changes: m.changes, Note: note}
	for _, clash := range result.Clashes() {
		im.arrival.Clashes = append(im.arrival.Clashes, clash.Key)
	}
	im.leaveReceipt(merged, theirs)
	return result, nil
}

func blank(c *model.Campaign) bool { return len(c.Cards)+len(c.Characters) == 0 }

func newImporter(ours *model.Campaign, file File, answers Answers) *importer {
	c := file.Campaign
	im := &importer{ours: ours, file: c, answers: answers, parts: optionParts, exported: readSnapshot(c.Base.Hashes)}
	if len(im.exported) == 0 {
		// A whole campaign brings its plot and journal, and its trays if there are none here to disturb.
		im.parts = partsWhere(func(p part) bool { return p.key != "title" && p.key != "game" && (!p.whole || blank(ours)) })
	}
	im.contents = snapshotOf(c, im.parts)
	im.arrival = model.Receipt{
		File: c.ID, From: c.Base.From, Round: roundOf(ours) + 1, TheirRound: roundOf(c),
		Fresh: len(im.exported) > 0 && im.contents.equal(im.exported), Senders: sendersOf(c),
		Private:  secret.In(c),
		Versions: []string{hash(string(c.ID)+strings.Join(im.contents.lines(), "\n"), valueLetters)},
	}
	if b := c.Base; im.arrival.Fresh && b.From == ours.ID && b.Computer != "" && b.Computer != file.Computer {
		// Its base is no version of ours. The copy counts as a campaign of its own.
		renamed := *c
		renamed.Base.From += rules.ID("@" + b.Computer)
		im.file, im.arrival.From, im.fromCopy = &renamed, renamed.Base.From, true
	}
	if file.Path != "" {
		im.arrival.Place = hash(file.Path, valueLetters)
	}
	if !file.Saved.IsZero() {
		im.written = file.Saved.UnixMilli()
	}
	// Copying a file renews its date, but not the one inside it.
	if im.arrival.Saved = im.written; im.arrival.Fresh {
		im.arrival.Saved = c.Base.Made
	}
	im.earlier = im.findEarlier()
	return im
}

func (im *importer) bringsCharacter(theirs *model.Campaign) bool {
	return len(theirs.Characters) == 1 && im.ours.Character(theirs.Characters[0].ID) == nil
}

// doubts says why the file's differences should not be taken for edits, or is empty.
func (im *importer) doubts(theirs *model.Campaign) string {
	if im.bringsCharacter(theirs) {
		// Whoever imports a character's file wants that character, whatever was deleted before.
		held := unitsOf(im.ours)
		im.base = im.base.only(func(u unit) bool { return held[u] })
		return ""
	}
	switch {
	case im.repeated():
		return repeatedNote
	case im.untouched:
		return untouchedNote
	case im.stale():
		return staleNote
	}
	return ""
}

// removedIn returns the cards and characters that the file was exported with, and has no longer.
func (im *importer) removedIn(theirs *model.Campaign) snapshot {
	held := unitsOf(theirs)
	return im.exported.only(func(u unit) bool { return !held[u] && im.contents[u] == nil })
}

func (im *importer) leaveReceipt(merged, theirs *model.Campaign) {
	receipt, receipts := im.arrival, im.ours.Base.Receipts
	receipt.Hashes = snapshotOf(theirs, im.parts).lines()
	if r := im.earlier; r != nil && r.File == receipt.File {
		receipt.Versions = slices.Concat(r.Versions, receipt.Versions)
		receipts = slices.DeleteFunc(slices.Clone(receipts), func(old model.Receipt) bool { return reflect.DeepEqual(old, *r) })
	}
	merged.Base.Receipts = withReceipt(receipts, receipt)
}
