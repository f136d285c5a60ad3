package towerlands

import (
	"fmt"

	"towerlands/rules"
)

func section(title string, points ...rules.Point) rules.Section {
	return rules.Section{Title: title, Points: points}
}

func gameRule(text string) rules.Point { return rules.Point{Text: text} }
func ruling(text string) rules.Point   { return rules.Point{Text: text, Ruling: true} }

func optional(changed bool, usual, otherwise string) rules.Point {
	if changed {
		return rules.Point{Text: otherwise, Ruling: true, Option: true}
	}
	return ruling(usual)
}

// Reference returns the rules in brief, as a table with these options plays them.
func Reference(o Options) []rules.Section {
	return []rules.Section{
		characterReference(o), diceReference(), openingReference(), roundReference(o),
		burdenReference(o), endingReference(), magicReference(o), rewardReference(o),
	}
}

func characterReference(o Options) rules.Section {
	return section("A character",
		gameRule("Share 25 points among five domains, 1 to 8 each, and take 5 to 8 connections."),
		gameRule("From best domain to worst, take 4, 3, 2, 1 and 0 boons, each from a connection. "+
			"In a domain, aid needs support and knowledge needs aid. Points left over can be spent at any time."),
		optional(o.ListedMixesOnly, "Any mix that climbs this ladder is legal.",
			"A domain starts with at most one aid and one knowledge boon."),
		ruling("Points that you keep stay in their domain. The ladder also binds boons earned in play, but not magical ones."),
		ruling("A connection that the character is unaware of counts, and gives boons. The GM's secret one does neither until revealed."),
	)
}

func diceReference() rules.Section {
	return section("Reading the dice",
		gameRule("Roll d20s and keep the best face. Each further die that matches a face adds 1 to it: "+
			"12, 12, 12 and 13 make 14. No dice make 0. Rolled dice are spent."),
		gameRule("Roll only when a goal is at stake. Otherwise the answer is yes."),
	)
}

func openingReference() rules.Section {
	return section("Opening a conflict",
		gameRule("Each side names a goal. Agree on a domain, or bid dice for initiative: the best result picks."),
		ruling("Each bidder pays their own dice and may use boons of the domain they propose. Ties roll again for free."),
		gameRule("Split your effective score, less your bid, into offense, defense and control. "+
			"Control may not exceed either of the others."),
		ruling("A card fights with one resource's strength, less one die per burden. Each other resource gives one reroll."),
	)
}

func roundReference(o Options) rules.Section {
	return section("A round",
		gameRule("Push offense dice forward and adjust them; then the same for defense; then roll. "+
			"An attack hits if it beats the defense. The defender wins ties."),
		gameRule("A control die can join either roll, before or after it. A boon of the domain rerolls one die, once."),
		ruling("You have one target, and one defense roll against all comers. Whoever is behind answers first. A reroll stands."),
		optional(o.BoonsReturnAtRefocus, "Used boons return when the conflict ends.",
			"Used boons return at each refocus, and when the conflict ends."),
	)
}

func burdenReference(o Options) rules.Section {
	return section("Burdens",
		gameRule("Whoever hits writes a burden under any domain, lowering it by 1. "+
			"Hear it, then take it or forfeit your goal. At effective 0 you lose conflicts in that domain."),
		optional(o.StrengthIsHighestDie, "Its strength is the winning result.", "Its strength is the winning roll's highest die."),
		ruling("Hits land together and spare dice already drawn. Effective 0 loses at the round's end, or on entering that domain."),
		ruling("A forfeit escapes all of that round's burdens, and your own hit stands."),
		optional(o.HalfHealingDice,
			"To remove one, beat as many dice as its strength with one roll of the effective domain, boons allowed.",
			"To remove one, beat half as many dice as its strength, rounded up, with one roll of the effective domain, boons allowed."),
	)
}

func endingReference() rules.Section {
	return section("Refocusing and ending",
		gameRule("After a round, roll control dice to refocus. The winner picks the domain; "+
			"all split its dice and add them to what they have left."),
		ruling("One contest a round. A tie, or keeping the domain, adds nothing. Latecomers join between rounds."),
		ruling("It ends when no offense or control dice remain, one side is left, or all agree. "+
			"Most hits suggests the winner; the table confirms each goal."),
	)
}

func magicReference(o Options) rules.Section {
	return section("Real magic",
		gameRule("With effective Spiritual of 1 or more, gain any boon at any time. Choose a Spiritual burden or not; "+
			"your opponent writes it. Accept it, or duck and lose the action. Base Spiritual caps your magical boons."),
		ruling("The burden's strength is the face that the boon rerolls to, or one d20 if you keep the boon. Ducking makes the roll 0."),
		optional(o.MagicalBoonsUsedUp, "Magical boons last.", "A magical boon is gone once used."),
	)
}

func rewardReference(o Options) rules.Section {
	prices := fmt.Sprintf("A new boon costs %d, and buying off a burden costs %d.", o.BoonCost(), o.BurdenCost())
	return section("Consequences",
		gameRule("Commit to a choice in a dilemma and you earn a Consequence."),
		optional(o.BoonCost() != 1 || o.BurdenCost() != 1, prices, prices),
	)
}
