package oldworld

import "towerlands/rules"

// Reference returns the rules in brief.
func Reference() []rules.Section {
	rule := func(text string) rules.Point { return rules.Point{Text: text} }
	ruling := func(text string) rules.Point { return rules.Point{Text: text, Ruling: true} }
	return []rules.Section{
		{Title: "Tests", Points: []rules.Point{
			rule("The characteristic is how many d10 you roll. Each at or under the skill is a success. 1 is marginal, and may " +
				"bring a complication; 2 is a success; 3 is total, and may bring something extra."),
			rule("Easier and harder tests add and remove dice, up to twice the characteristic. A glorious test rerolls failures, a " +
				"grim one successes."),
			ruling("The cap comes after penalties. Grim and glorious cancel. A pool cut below one die rolls one that needs a 1."),
			rule("Opposed: their successes cancel yours, and whoever started it wins a tie, given one success. Exacting: successes " +
				"add up over rolls, from anyone. Help: your successes become their dice."),
		}},
		{Title: "Fate", Points: []rules.Point{
			rule("Spend it to make a test glorious after the roll, for a second and different action, or to be the rearguard. It " +
				"returns each game night. Burn it for a total success, to undo a fresh wound, or to die in a last stand."),
			ruling("Fate spent on a grim test restores the first faces. Spent Fate can still be burnt."),
		}},
		{Title: "Combat", Points: []rules.Point{
			rule("Players act, then foes. Ambushed players go second, and nobody ambushed opposes an attack in round 1."),
			rule("Close is in melee, Short the same zone, Medium the next, Long two away, and Extreme beyond."),
			rule("A turn is a free move (Slow stays in the zone, Normal crosses one, Fast two) or getting someone up, and one " +
				"action: Aim, Attack, Help, Improvise, Manoeuvre or Recover."),
			rule("Running gains a zone, or two with Athletics; failing that test staggers. A charge runs and attacks."),
			ruling("Casting, reloading and social tests count as Improvise. Closing in is the free move, so it cannot follow " +
				"standing up. Staggered and Prone end with the combat."),
			ruling("Hiding takes cover, and ends in the open. Nobody attacks, aims or casts at the hidden; moving carefully finds " +
				"those within Medium range. A shield takes a hand."),
		}},
		{Title: "Attacks and wounds", Points: []rules.Point{
			rule("Defence or Athletics opposes; Defence stops missiles only with a shield. Charging, outnumbering and high ground " +
				"give +1d each. Shots take −1d each for range, cover and a Prone target, and need Aim at Extreme range."),
			rule("Resilience is Toughness, +1 for light armour or +2 for heavy, and +1 for a shield."),
			ruling("Damage is the weapon’s plus net successes. Above Resilience it wounds, and otherwise staggers. Ignoring armour " +
				"leaves Toughness. A miss staggers the attacker in melee or at Close range."),
			rule("Staggered twice, you give ground, fall Prone or take a wound. Giving ground among enemies leaves you Broken."),
			rule("A wound rolls a d10, and one more for each untreated wound. Look the total up in the book."),
			ruling("A wound clears Staggered. The Defenceless do not oppose. A foe may simply fall at a set number of wounds. “+1 " +
				"Defence” on a weapon is a die."),
		}},
		{Title: "Magic", Points: []rules.Point{
			ruling("Gather Willpower successes until they reach the casting value. Each 9, rerolled or not, adds a die to the " +
				"miscast pool. A pool above the wizard’s level is rolled and emptied. Starting another spell loses what was " +
				"gathered."),
			ruling("A spell’s damage gains one for each spare success, and is not opposed."),
			rule("Recover takes one die out of the pool. An improvised spell’s value halves once it is inscribed or memorised."),
		}},
		{Title: "Status and society", Points: []rules.Point{
			rule("Goods below your status are free, and at it cost one of your 3 coins. Otherwise barter, Charm against Willpower, " +
				"and accept a catch."),
			ruling("A coin of a higher status buys goods of that status. Costs of crafting below your status are free too."),
			rule("Persuade, distract or scrutinise against Willpower. Fellowship tests take +1d if you behave as the other expects " +
				"of your status, and −1d if not."),
			ruling("Scrutinising earns a question for each net success, and one for winning a tie."),
		}},
		{Title: "Downtime", Points: []rules.Point{
			rule("Roll an event, take an endeavour for each game night since the last downtime (3 at most), and reset coins to 3."),
			rule("Each failed die marks its skill. With more marks than its score, the skill rises and the marks go."),
			ruling("The event is a d100. Withdrawn coin survives the reset. What an endeavour grants for the next adventure ends at " +
				"the next downtime. Scores run from 1 to 10."),
		}},
	}
}
