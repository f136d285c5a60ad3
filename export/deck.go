package export

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"towerlands/export/internal/draw"
	"towerlands/export/internal/flow"
	"towerlands/model"
)

// cardMargin keeps text, and the overhang of its letters, out of a card's outer quarter inch.
const cardMargin = draw.Inch/4 + 1.5

// cardShape is what a card's design needs to know of the stock.
type cardShape struct {
	draw.Box
	bleed  float64
	backed bool
	// scales are those to try, from the size that suits the card down to the smallest text.
	scales []float64
}

func (s Stock) shape() cardShape {
	size := s.cardSize()
	shape := cardShape{Box: draw.Box{Width: size.X, Height: size.Y}, backed: s.Sides != OneSided}
	if s.Bleed {
		shape.bleed = bleedWidth
	}
	shape.scales = []float64{1.2, 1.1, 1, 0.94, 0.88, 0.82, flow.SmallestSize / flow.BodySize}
	switch short := min(size.X, size.Y); {
	case short < 2.7*draw.Inch:
		shape.scales = shape.scales[3:]
	case short < 3.5*draw.Inch:
		shape.scales = shape.scales[2:]
	}
	return shape
}

// wide reports whether the card has room for columns side by side.
func (c cardShape) wide() bool { return c.Width >= 3.9*draw.Inch }

func (c cardShape) page(face []draw.Item) draw.Page {
	return draw.Page{Width: c.Width, Height: c.Height, Items: face}
}

// mostPieces bounds the memory of a job, which copies multiply.
const mostPieces = 100_000

// CopiesFor returns how many of a card the job prints. As PNG files, one of each is enough.
func (j Job) CopiesFor(card *model.Card) int {
	if j.Format == PNG {
		return 1
	}
	return min(MaxCopies, j.copiesAsked(card))
}

func (j Job) copiesAsked(card *model.Card) int {
	return cmp.Or(j.CopiesOf[card.ID], max(1, j.Copies)*max(1, min(card.Copies, mostPieces)))
}

// pieces lays out the job's cards, with their copies and the blanks.
func (s *source) pieces(ctx context.Context, job Job) ([]piece, error) {
	laid, err := s.layDeck(ctx, job)
	if err != nil {
		return nil, err
	}
	all := make([]piece, 0, len(job.Cards))
	for i, card := range job.Cards {
		s.warnings = append(s.warnings, laid[i].warnings...)
		if !s.gm && s.onlySecret(card) {
			s.warn("card", card.Title(), "it is secret, so keep it from the players")
		}
		if job.Format != PNG && job.copiesAsked(card) > MaxCopies {
			s.warn("card", card.Title(), fmt.Sprintf("only %d copies are printed at a time", MaxCopies))
		}
		if all = appendCopies(all, laid[i].pieces, card.Title(), job.CopiesFor(card)); len(all) > mostPieces {
			return nil, fmt.Errorf("that comes to more than %d cards: print fewer at a time", mostPieces)
		}
	}
	if job.BlankCards > 0 {
		all = appendCopies(all, []piece{s.blankCard()}, "Blank cards", job.BlankCards)
	}
	return all, nil
}

func (s *source) onlySecret(card *model.Card) bool {
	ties := s.Ties(card.ID)
	return len(ties) > 0 && !slices.ContainsFunc(ties, func(tie model.Tie) bool { return !tie.Secret })
}

type laidCard struct {
	pieces   []piece
	warnings []string
}

// layDeck lays each card out once, on every core. Only the calling goroutine reports progress.
func (s *source) layDeck(ctx context.Context, job Job) ([]laidCard, error) {
	laid := make([]laidCard, len(job.Cards))
	var taken atomic.Int64
	work := func(progress func(float64)) {
		for i := int(taken.Add(1)) - 1; i < len(laid) && report(ctx, progress, i, len(laid)) == nil; i = int(taken.Add(1)) - 1 {
			own := s.apart()
			laid[i].pieces = own.cardPieces(job.Cards[i])
			laid[i].warnings = own.warnings
		}
	}
	var others sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(laid)) - 1 {
		others.Go(func() { work(nil) })
	}
	work(job.Progress)
	others.Wait()
	return laid, ctx.Err()
}

func appendCopies(all, pieces []piece, bookmark string, copies int) []piece {
	first := len(all)
	for range copies {
		all = append(all, pieces...)
	}
	all[first].bookmark = bookmark
	return all
}

// cardPieces lays out a card: shrunk to fit if that is enough, and otherwise
// continued on its back and on further cards.
func (s *source) cardPieces(card *model.Card) []piece {
	faces := s.sides(func(s *source) [][]draw.Item {
		faces := s.cardFaces(card)
		if s.card.backed && len(faces)%2 == 1 {
			faces = append(faces, s.cardBack(card))
		}
		s.finish("card", card.Title(), faces...)
		return faces
	})
	var pieces []piece
	for i, face := range faces {
		if s.card.backed && i%2 == 1 {
			pieces[i/2].back = face
		} else {
			pieces = append(pieces, piece{front: face})
		}
	}
	return pieces
}

func (s *source) cardFaces(card *model.Card) [][]draw.Item {
	secrets := s.cardSecrets(card)
	body := s.cardBody(card, secrets == nil || s.card.backed)
	if !s.card.backed {
		body, secrets = flow.Stack(body, secrets), nil
	}
	var top head
	// The head gives up some of its size before the text runs on.
	for _, scale := range [...]float64{s.card.scales[0], s.card.scales[0] * 0.7} {
		top = s.cardHead(card, scale)
		laid := flow.Fit(flow.Stack(top.overflow, body), top.room, s.card.scales...)
		if laid.Rest == nil && secrets == nil {
			return [][]draw.Item{slices.Concat(top.items, laid.Items)}
		}
		if laid.Rest == nil {
			break
		}
	}
	return s.runOn(top, s.laterHead(card), flow.Stack(top.overflow, body), secrets)
}

// runOn lays blocks over numbered faces. Each block starts a face of its own.
func (s *source) runOn(top, later head, blocks ...flow.Block) (faces [][]draw.Item) {
	const footer = flow.SmallestSize + 3
	top.room.Height -= footer
	later.room.Height -= footer
	for _, block := range blocks {
		for scales := s.card.scales; block != nil; scales = scales[len(scales)-1:] {
			laid := flow.Fit(block, top.room, scales...)
			faces, block, top = append(faces, slices.Concat(top.items, laid.Items)), laid.Rest, later
		}
	}
	inside := s.card.Inset(cardMargin)
	for i := range faces {
		number := flow.Italic(s.card.number(i, len(faces))).Size(flow.SmallestSize).Muted()
		faces[i] = append(faces[i], number.Right().Caption(inside.Right(), inside.Bottom()-2))
	}
	return faces
}

// number says where a face stands among those of its card.
func (c cardShape) number(face, faces int) string {
	if !c.backed {
		return fmt.Sprintf("%d of %d", face+1, faces)
	}
	cards, turn := (faces+1)/2, ""
	if face%2 == 0 && face+1 < faces {
		turn = "turn over"
	}
	switch {
	case cards == 1:
		return turn
	case turn != "":
		turn = " · " + turn
	}
	return fmt.Sprintf("%d of %d%s", face/2+1, cards, turn)
}
