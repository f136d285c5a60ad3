package oldworld

import (
	"cmp"
	"errors"
	"slices"

	"towerlands/rules/lists"
)

// strike is an attack while it is planned.
type strike struct {
	*planner
	// arm is nil for bare hands.
	arm      *Arm
	name     string
	weapon   *Weapon
	distance Range
	charging bool
}

func (n *planner) needEnemy() error {
	if !n.fighting(n.actor) {
		return errNoCombat
	}
	if n.target.Fighter == nil || n.target.Fighter.Out || n.test.Target == n.test.Who {
		return errors.New("choose a target")
	}
	return nil
}

// reach plans the actor's move to within range of the target. extra is how many zones they may cross beyond their free move.
func (n *planner) reach(within Range, extra int) {
	from, to := n.actor.Fighter, n.target.Fighter
	distance := n.Combat.Range(from, to)
	n.needSight()
	if distance <= within {
		return
	}
	n.object(from.Turn.Rose && from.Turn.Ran+extra == 0, "%s has spent the free move on getting someone up, and can close in only by a charge", n.actor.Name)
	n.object(n.actor.Sheet.Is(Prone), "%s is Prone, and cannot close in", n.actor.Name)
	n.object(n.Combat.distance(from.Zone, to.Zone) > n.actor.zonesLeft()+extra,
		"%s is out of reach, at %s range: manoeuvre closer first", n.target.Name, distance.String())
	n.note("%s closes in from %s range.", n.actor.Name, distance.String())
	n.cost(func() { n.approach(n.actor, n.target) })
}

func (n *planner) attack() error {
	if err := n.needEnemy(); err != nil {
		return err
	}
	s := strike{planner: n, name: "bare hands", weapon: &unarmed, charging: n.test.Purpose == Charging}
	if arm := n.actor.Sheet.Arm(n.test.Item); arm != nil {
		if name, figures := n.Deck(arm.Card); figures.Weapon != nil {
			s.arm, s.name, s.weapon = arm, name, figures.Weapon
		}
	}
	s.distance = n.Combat.Range(n.actor.Fighter, n.target.Fighter)
	n.Skills, n.test.Skill = []Skill{s.weapon.AttackSkill()}, s.weapon.AttackSkill()
	n.title("attacks %s with %s", n.target.Name, s.name)
	if s.charging {
		s.charge()
	} else if !s.weapon.Ranged() {
		n.reach(s.weapon.Range, 0)
	}
	if s.weapon.Ranged() {
		s.shoot()
	}
	s.offerAdvantages()
	s.offerTraits()
	s.oppose()
	s.aimBlow()
	return nil
}

func (s strike) charge() {
	s.title("charges %s with %s", s.target.Name, s.name)
	s.object(s.weapon.Ranged(), "a charge needs a melee weapon")
	s.object(s.engaged(s.actor), "%s cannot charge with an enemy Close", s.actor.Name)
	turn := &s.actor.Fighter.Turn
	if turn.MayCharge { // the run was the action, and has added its zones
		s.action = NoAction
		s.reach(Close, 0)
		s.cost(func() { turn.MayCharge = false })
	} else {
		s.reach(Close, 1)
	}
}

func (s strike) shoot() {
	w, actor := s.weapon, s.actor
	aimed := actor.Fighter.AimedAt == s.test.Target && actor.Fighter.AimDice > 0
	s.needSight()
	s.object(s.arm.ToReload > 0, "the %s needs reloading", s.name)
	s.object(w.Blackpowder && actor.Fighter.Extra == nil && !actor.Sheet.knows("Blackpowder"), "%s lacks the Blackpowder lore", actor.Name)
	s.object(w.RangeFrom > Close && s.engaged(actor), "the %s cannot be used with an enemy Close", s.name)
	s.object(w.MaxRange != Close && s.distance > w.MaxRange, "the %s does not carry to %s range", s.name, s.distance.String())
	s.object(w.MustAim && !aimed, "the %s must be aimed first", s.name)
	s.object(s.distance == Extreme && !aimed, "a shot at Extreme range must be aimed first")
	if aimed {
		s.offerDice(true, actor.Fighter.AimDice, "aimed")
	}
	s.offerDice(s.distance < w.RangeFrom || s.distance > w.Range, -1, "outside optimum range")
	s.offerDice(s.Combat.Zone(s.target.Fighter.Zone).Cover && s.distance > Close || s.target.Fighter.Hidden, -1, "cover")
	s.offerDice(s.target.Sheet.Is(Prone), -1, "target Prone")
	if w.Reload > 0 && !w.repeats() {
		s.cost(func() { s.arm.ToReload = w.Reload })
	}
}

func (s strike) offerAdvantages() {
	from, to := s.actor.Fighter, s.target.Fighter
	melee := !s.weapon.Ranged()
	if melee {
		s.offerDice(s.charging, 1, "charging")
	}
	friends := s.strength(from.Camp, to.Zone)
	if melee && from.Zone != to.Zone {
		friends++ // the attacker arrives with the blow
	}
	s.offerDice((melee || from.Zone == to.Zone) && friends > s.strength(to.Camp, to.Zone), 1, "outnumbering")
	above := s.Combat.Zone(from.Zone).HighGround && !s.Combat.Zone(to.Zone).HighGround
	s.offerDice(above || melee && s.target.Sheet.Is(Prone), 1, "high ground")
}

func traitModifier(weapon string, trait Trait, on, opposing bool) Modifier {
	label := weapon + ": " + trait.describe()
	if opposing {
		label = "Their " + label
	}
	return Modifier{Label: label, On: on, Opposing: opposing, dice: trait.Dice, damage: trait.Damage}
}

// holds reports whether a circumstance is true for one of the two fighters.
func (s strike) holds(when Circumstance, wielder, other Actor) bool {
	attacking := wielder.Who == s.actor.Who
	switch when {
	case onCharge:
		return s.charging && attacking
	case onMountedCharge:
		return s.charging && attacking && wielder.Fighter.Mounted
	case againstCharge:
		return s.charging && !attacking
	case inTwoHands:
		return !wielder.Sheet.Shield && len(s.offHand()) == 0
	case againstArmour:
		return other.Sheet.Protection() > 0
	case againstStaggered:
		return other.Sheet.Is(Staggered)
	case againstMounted:
		return other.Fighter.Mounted
	case whileSteady, whileStaggered:
		return wielder.Sheet.Is(Staggered) == (when == whileStaggered)
	case atShortRange:
		return s.distance == Short
	default:
		return when == always
	}
}

// offHand returns the second weapon of someone who wields two one-handed ones.
func (s strike) offHand() []Arm {
	if s.arm == nil || s.weapon.TwoHanded || s.weapon.Ranged() || s.actor.Sheet.Shield {
		return nil
	}
	arms := lists.Without(s.actor.Sheet.Weapons, func(a Arm) bool {
		_, figures := s.Deck(a.Card)
		return !a.InHand || a.ID == s.arm.ID || figures.Weapon == nil || figures.Weapon.TwoHanded || figures.Weapon.Ranged()
	})
	return arms[:min(len(arms), 1)]
}

func (s strike) offerTraits() {
	counts := func(t Trait) bool { return cmp.Or(t.Skill, s.test.Skill) == s.test.Skill }
	for _, trait := range s.weapon.Traits {
		if counts(trait) {
			modifier := traitModifier(s.name, trait, s.holds(trait.When, s.actor, s.target), false)
			if trait.When == inVolley {
				modifier.use = func() { s.arm.ToReload = s.weapon.Reload }
			}
			s.offer(modifier)
		}
	}
	for _, arm := range s.offHand() {
		name, figures := s.Deck(arm.Card)
		for _, trait := range figures.Weapon.Traits {
			if counts(trait) && trait.When != inTwoHands {
				s.offer(traitModifier("Off-hand "+name, trait, trait.Dice >= 0 && s.holds(trait.When, s.actor, s.target), false))
			}
		}
	}
}

// oppose finds how the target can oppose, and picks their best way unless the table has chosen.
func (s strike) oppose() {
	switch {
	case s.Combat.Round == 1 && s.Combat.Ambushed == s.target.Fighter.Camp:
		s.note("Unopposed: %s is ambushed.", s.target.Name)
		return
	case s.actor.Fighter.Hidden && (s.weapon.Ranged() || s.distance <= Short): // to cross a zone is to break cover
		s.note("Unopposed: %s strikes from hiding.", s.actor.Name)
		return
	case s.target.Sheet.Is(Defenceless):
		s.note("Unopposed: %s is Defenceless.", s.target.Name)
		return
	}
	s.Counters = []Skill{Athletics}
	if !s.weapon.Ranged() || s.target.Sheet.Shield {
		s.Counters = []Skill{Defence, Athletics}
	}
	if s.weapon.Ranged() && s.distance == Close {
		s.Counters = append(s.Counters, Melee)
	}
	if !slices.Contains(s.Counters, s.test.Counter) {
		s.test.Counter = slices.MaxFunc(s.Counters, func(a, b Skill) int { return s.guard(a) - s.guard(b) })
	}
	for _, modifier := range s.guardTraits(s.test.Counter) {
		s.offer(modifier)
	}
}

// guard rates a way of opposing by its expected successes.
func (s strike) guard(skill Skill) int {
	pool := s.target.Sheet.Pool(skill)
	for _, modifier := range s.guardTraits(skill) {
		if modifier.On {
			pool.Dice += modifier.dice
		}
	}
	return pool.Dice * pool.Skill
}

func (s strike) guardTraits(skill Skill) []Modifier {
	var modifiers []Modifier
	for _, arm := range s.target.Sheet.Weapons {
		name, figures := s.Deck(arm.Card)
		if !arm.InHand || figures.Weapon == nil || skill == Athletics {
			continue
		}
		for _, trait := range figures.Weapon.Traits {
			if trait.Skill == skill && trait.Dice != 0 {
				modifiers = append(modifiers, traitModifier(name, trait, s.holds(trait.When, s.target, s.actor), true))
			}
		}
	}
	return modifiers
}

func (s strike) aimBlow() {
	w := s.weapon
	blow := &Blow{
		Target: s.target.Name, Damage: w.DamageFor(s.actor.Sheet) + s.test.Damage, Resilience: s.target.Sheet.Resilience(),
		OnlyStaggers: w.OnlyStaggers, WoundBonus: w.WoundBonus, Blast: w.Blast, Exposed: !w.Ranged() || s.distance == Close,
	}
	if w.IgnoresArmour {
		blow.Resilience -= s.target.Sheet.Protection()
	}
	s.Roll.Blow = blow
	if w.TwoHanded && s.actor.Sheet.Shield {
		s.note("The %s takes both hands, so the shield is put away.", s.name)
		s.cost(func() {
			s.actor.Sheet.Shield = false
			s.say("%s put the shield away.", s.actor.Name)
		})
	}
	s.cost(func() {
		s.actor.Fighter.Hidden = false
		s.actor.Sheet.Draw(s.test.Item, s.Deck)
	})
}
