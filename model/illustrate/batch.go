package illustrate

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"towerlands/model"
	"towerlands/model/internal/limit"
	"towerlands/model/store"
	"towerlands/rules"
)

const (
	// Past inMemory bytes, a batch's pictures wait on the disk.
	inMemory = 16 << 20
	// mostReaders bounds memory, since one photograph can take 200 MB while it is read.
	mostReaders = 4
)

// Batch is cards paired with files. Read it, and then Apply it.
type Batch struct {
	cards  []*model.Card
	files  []string
	named  map[rules.CardID]string
	fileOf map[rules.CardID]string

	// mu guards the rest, which is by file.
	mu       sync.Mutex
	pictures map[string]*model.Picture
	unread   map[string]error
	bytes    int64
}

func (b *Batch) taken() map[string]bool {
	taken := make(map[string]bool, len(b.fileOf))
	for _, file := range b.fileOf {
		taken[file] = true
	}
	return taken
}

// Read reads the files that matched, which is slow. One that is no picture only
// gives a note. progress may be nil, and is called from other goroutines, one at a time.
func (b *Batch) Read(ctx context.Context, progress func(done, all int)) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	b.pictures, b.unread, b.bytes = map[string]*model.Picture{}, map[string]error{}, 0
	files, turns := slices.Sorted(maps.Keys(b.taken())), make(chan struct{}, min(runtime.NumCPU(), mostReaders))
	var readers sync.WaitGroup
	for _, file := range files {
		if turns <- struct{}{}; ctx.Err() != nil {
			break
		}
		readers.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					stop(fmt.Errorf("reading “%s” met a fault in Towerlands (%v)", filepath.Base(file), cause))
				}
				<-turns
			}()
			picture, err := ReadFile(file)
			b.mu.Lock()
			defer b.mu.Unlock()
			if err != nil {
				b.unread[file] = err
			} else if err := b.keep(file, picture); err != nil {
				stop(err)
			}
			if progress != nil {
				progress(len(b.pictures)+len(b.unread), len(files))
			}
		})
	}
	readers.Wait()
	return context.Cause(ctx)
}

func (b *Batch) keep(file string, picture *model.Picture) (err error) {
	switch b.bytes += int64(len(picture.Data)); {
	case b.bytes > limit.AllPicturesBytes:
		return fmt.Errorf("a campaign holds at most %d GB of pictures, and these are more", limit.AllPicturesBytes>>30)
	case b.bytes > inMemory:
		picture, err = store.StagePicture(picture)
	}
	b.pictures[file] = picture
	return err
}

// ReadFile reads a user's picture. An error names the file.
func ReadFile(path string) (picture *model.Picture, err error) {
	err = store.ReadWith(path, func(file *io.SectionReader) (err error) {
		picture, err = model.ReadPicture(file)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("“%s” was not added: %w", filepath.Base(path), errors.Unwrap(err))
	}
	return picture, nil
}

// Apply gives the cards their pictures. A card that already has its picture keeps its crop.
func (b *Batch) Apply(d *model.Draft) error {
	return d.EditCards(b.Illustrated(), func(card *model.Card) error {
		if picture := b.pictures[b.fileOf[card.ID]]; picture.ID != card.Picture {
			d.SetPicture(card, picture)
		} else {
			d.AddPicture(picture)
		}
		return nil
	})
}

// Illustrated returns the cards that get a picture.
func (b *Batch) Illustrated() (ids []rules.CardID) {
	for _, card := range b.cards {
		if b.pictures[b.fileOf[card.ID]] != nil {
			ids = append(ids, card.ID)
		}
	}
	return ids
}

// Summary says in a sentence how many cards get a picture.
func (b *Batch) Summary() string {
	switch {
	case len(b.files) == 0:
		return "There are no pictures there."
	case len(b.fileOf) == 0:
		return "No picture has the name of a card."
	}
	return fmt.Sprintf("%d of %s got a picture.", len(b.Illustrated()), rules.Count(len(b.cards), "card", "cards"))
}

// Notes says what could not be read, and what did not match.
func (b *Batch) Notes() (notes []string) {
	var unread, unfound, bare, unused []string
	taken := b.taken()
	for _, file := range b.files {
		if err := b.unread[file]; err != nil {
			unread = append(unread, err.Error())
		} else if !taken[file] {
			unused = append(unused, "“"+filepath.Base(file)+"”")
		}
	}
	for _, card := range b.cards {
		switch {
		case b.fileOf[card.ID] != "":
		case b.named[card.ID] != "":
			unfound = append(unfound, fmt.Sprintf("“%s” for “%s”", b.named[card.ID], card.Title()))
		case card.Picture == "":
			bare = append(bare, "“"+card.Title()+"”")
		}
	}
	notes = firstFew(unread, "more could not be read")
	for _, list := range []struct {
		lead  string
		names []string
	}{{"not among the pictures: ", unfound}, {"no card was found for ", unused}, {"still without a picture: ", bare}} {
		if len(list.names) > 0 {
			notes = append(notes, list.lead+rules.List(firstFew(list.names, "more"), "and"))
		}
	}
	return notes
}

func firstFew(things []string, rest string) []string {
	const most = 20
	if len(things) > most {
		return append(things[:most], fmt.Sprint(len(things)-most, " ", rest))
	}
	return things
}
