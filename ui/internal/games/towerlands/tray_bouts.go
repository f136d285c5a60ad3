package towerlands

import (
	"fmt"
	"slices"
	"strconv"

	"towerlands/rules/lists"
	"towerlands/rules/towerlands"
	"towerlands/rules/towerlands/conflict"
	"towerlands/ui/internal/games/towerlands/ask"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
	"towerlands/ui/internal/toolkit/words"
)

// bouts shows each defense once, facing all its attackers. Bids, and attacks with no defense yet, stand side by side.
func (b board) bouts() view.Node {
	const least, leastAlone = 300, 350
	var alone, duels, pileOns []view.Node
	for i, h := range b.Hands {
		switch rivals := b.Rivals(i); {
		case h.Role == conflict.Bid || h.Role == conflict.Attack && len(rivals) == 0:
			alone = append(alone, kit.Panel(b.judged(i)).Inset(3, 3, 10, 3))
		case h.Role == conflict.Defense && len(rivals) > 1:
			framed := func(attack int) view.Node { return b.judged(attack).Inset(0, 0, 6, 0).Border(look.Line, 1).Radius(6) }
			attacks := view.Tiles(least, view.Each(rivals, framed)...).MostColumns(2).Gap(3)
			pileOns = append(pileOns, kit.Panel(view.Row(view.Grow(attacks), view.Col(b.hand(i)).Width(220)).Gap(4)).Pad(3, 3))
		case h.Role == conflict.Defense && len(rivals) == 1:
			duel := view.Row(view.Grow(b.hand(rivals[0])), view.Centre(b.verdict(rivals[0])).Width(b.verdictWidth()), view.Grow(b.hand(i)))
			duels = append(duels, kit.Panel(duel.Gap(4)).Pad(3, 3))
		}
	}
	abreast := 1
	if len(duels) > mostAbreast {
		abreast = 2
	}
	return view.Col(pileOns...).Add(
		view.If(duels != nil, view.Tiles(450, duels...).MostColumns(abreast).Gap(4)),
		view.If(alone != nil, view.Tiles(leastAlone, alone...).Gap(4)),
	).Gap(4)
}

// judged is a hand with how it stands.
func (b board) judged(i int) *view.Box {
	return view.Row(view.Grow(b.hand(i)), b.verdict(i)).Gap(4)
}

// busy means that there are so many rolls that they are drawn small.
func (b board) busy() bool { return len(b.Hands) > 5 }

func (b board) verdictWidth() float32 {
	if b.busy() {
		return 92
	}
	return 110
}

func (b board) rolled() bool {
	return b.Phase > conflict.Rolling || b.Phase == conflict.Choosing
}

func (b board) verdict(i int) view.Node {
	h := b.Hands[i]
	switch {
	case h.Role == conflict.Attack && h.Target == conflict.Nobody:
		return nil
	case !b.rolled() && (!b.Trays.ShowsOdds() || b.Phase == conflict.Rolling):
		return nil
	case !b.rolled():
		return b.odds(i)
	case b.Wins(i):
		return kit.SolidChip(ask.Verdict(b.Table, i), look.Good)
	case h.Result().Value == b.Against(i) && h.Role == conflict.Bid:
		return kit.Chip(ask.Verdict(b.Table, i), look.Caution)
	}
	return kit.Chip(ask.Verdict(b.Table, i), look.Muted)
}

// odds is a hand's chance before the roll. An attack's counts the defender's spare control dice, which would surely be used.
func (b board) odds(i int) view.Node {
	h := b.Hands[i]
	chance, aim := b.Chance(i, h.Dice), "to win"
	var unanswered view.Node
	if h.Role == conflict.Attack {
		var without float64
		chance, without = ask.HitChances(b.Table, h, h.Dice)
		aim, unanswered = "to hit", view.If(without > chance, kit.Note(words.Percent(without)+" if no control").Size(10).Lines(1))
	}
	return view.Col(view.Rich(view.Text(words.Percent(chance)).Bold().Size(16).Colour(look.Good), kit.Note(" "+aim).Size(11)).Lines(1), unanswered).Middle()
}

// brief leaves room in a caption for what a name's bearer does.
func brief(name string) string { return words.Brief(name, 24) }

// caption says whose dice they are. Those who gang up have little room, and their target is named beside them.
func (b board) caption(i int) string {
	h := b.Hands[i]
	if defense := b.Rivals(i); h.Role == conflict.Attack && len(defense) == 1 && len(b.Rivals(defense[0])) > 1 {
		return brief(b.At(h.Who).Name) + ", attacking"
	}
	return ask.Caption(b.Table, h)
}

// hand shows one participant's dice. A defense is mirrored, to face the attack.
func (b board) hand(i int) view.Node {
	h := b.Hands[i]
	mirrored := h.Role == conflict.Defense
	parts := []view.Node{b.dice(i), nil}
	switch {
	case b.Adjustable(h) && b.tray != nil:
		parts[1] = b.tray.pushStepper(h)
	case !b.Adjustable(h) && !h.Waiting():
		parts[1] = b.reading(h, mirrored)
	}
	caption := kit.Note(b.caption(i)).Lines(1)
	box := view.Col().Gap(1).Pad(8, 3).Radius(6).Start()
	if mirrored {
		slices.Reverse(parts)
		box.End()
	}
	if i == b.attended {
		caption.Bold().Colour(look.Ink)
		box.Fill(look.Well).Reveal(fmt.Sprint(b.Round, b.Phase, i))
	}
	box.Add(caption, view.Row(parts...).Gap(10).MinHeight(b.dieSide(0)))
	if b.tray != nil && (b.Adjustable(h) || b.Phase == conflict.Answering) {
		box.OnPress(ask.Caption(b.Table, h), func() { b.tray.point(i, none) }).Skipped()
	}
	return box
}

// reading is a result and why.
func (b board) reading(h conflict.Hand, mirrored bool) view.Node {
	result := h.Result()
	why := result.Why()
	if h.Ducked {
		why = "ducked a burden"
	}
	parts := []view.Node{
		view.Text(strconv.Itoa(result.Value)).Bold().Size(24).Lines(1),
		view.If(len(h.Faces) != 1 && !b.busy() || result.Dice > 1 || len(h.Faces) == 0 || h.Ducked, view.Col(kit.Note(why).Size(11).Lines(2)).MaxWidth(120)),
	}
	if mirrored {
		slices.Reverse(parts)
	}
	return view.Row(parts...).Gap(6)
}

// dieSide shrinks the dice of a large pool.
func dieSide(count int) float32 {
	if count > 4 {
		return 34
	}
	return 42
}

func (b board) dieSide(count int) float32 {
	if b.busy() {
		return 32
	}
	return dieSide(count)
}

func (b board) dice(i int) view.Node {
	h := b.Hands[i]
	if h.Dice == 0 {
		return nil
	}
	ink := kit.DomainColour(b.DomainOf(i))
	if h.Role == conflict.Defense {
		ink = look.Ink
	}
	row, result := view.Wrap().Gap(1), h.Result()
	for die := range h.Dice {
		shown := kit.Die{Sides: towerlands.Sides, Ink: ink, Side: b.dieSide(h.Dice)}
		if die < len(h.Faces) {
			shown.Face, shown.Counts = h.Faces[die], h.Faces[die] == result.Face
			if b.tray != nil && b.tray.isNew(i, die) {
				shown.Face = b.Trays.Tumbling(shown.Face, towerlands.Sides, i+die)
			}
		}
		box := shown.View()
		if b.tray != nil && b.Phase == conflict.Answering {
			box.OnPress(fmt.Sprintf("Die %d: %s", die+1, ask.Caption(b.Table, h)), func() { b.tray.point(i, die) }).Skipped()
			if i == b.attended && die == b.tray.chosenDie(i) && h.Dice > 1 {
				box.Border(look.Accent, 1.5)
			}
		}
		row.Add(box)
	}
	return row
}

func (s *tray) isNew(hand, die int) bool {
	now := s.table.Hands[hand]
	was := lists.First(s.before, func(h conflict.Hand) bool { return h.Who == now.Who && h.Role == now.Role })
	return die >= len(was.Faces) || was.Faces[die] != now.Faces[die]
}

// point turns the question to a hand, and to one of its dice.
func (s *tray) point(hand, die int) {
	s.panel.Pick(ask.Hand, strconv.Itoa(hand))
	if s.panel.Pick(ask.Die, strconv.Itoa(die)); die == none {
		delete(s.panel.Given, ask.Die)
	}
}

func (s *tray) pushStepper(h conflict.Hand) view.Node {
	return kit.Stepper("dice for "+s.table.At(h.Who).Name, h.Dice, 0, s.table.Most(h), func(n int) {
		var move conflict.Move = conflict.Push{Who: h.Who, Dice: n, Tentative: true}
		if n == 0 && h.Role == conflict.Attack {
			move = conflict.Hold{Who: h.Who}
		}
		s.adjustHand("Adjust the dice", h, move)
	})
}
