package oldworld

import (
	"errors"

	"towerlands/rules"
	"towerlands/rules/lists"
)

func (n *planner) aim() error {
	if err := n.needEnemy(); err != nil {
		return err
	}
	n.needSight()
	n.title("aims at %s", n.target.Name)
	n.note("Each success adds a die to a ranged attack on them, if that is the next action.")
	return nil
}

func (o *outcome) aim() {
	if f := o.actor.Fighter; !o.roll.Won() {
		o.say("The shot was not lined up.")
	} else if f != nil {
		f.AimedAt, f.AimDice = o.test.Target, o.roll.net()
		o.say("The shot was lined up, with %s.", rules.Count(f.AimDice, "extra die", "extra dice"))
	}
}

func (n *planner) reload() error {
	arm := n.actor.Sheet.Arm(n.test.Item)
	if arm == nil || arm.ToReload < 1 {
		arm = lists.Find(n.actor.Sheet.Weapons, func(a Arm) bool { return a.ToReload > 0 })
	}
	if arm == nil {
		return errors.New("no weapon needs reloading")
	}
	name, _ := n.Deck(arm.Card)
	n.test.Item = arm.ID
	n.title("reloads the %s", name)
	n.needs(arm.ToReload)
	n.note("It needs %s more.", successes(arm.ToReload))
	return nil
}

func (o *outcome) reload() {
	arm := o.actor.Sheet.Arm(o.test.Item)
	if arm == nil {
		return
	}
	if arm.ToReload = max(0, arm.ToReload-o.roll.net()); arm.ToReload == 0 {
		o.say("It was loaded.")
	} else {
		o.say("It needed %s more.", successes(arm.ToReload))
	}
}

// grapple prepares an improvised action that needs the target Close.
func grapple(verb string) func(*planner) error {
	return func(n *planner) error {
		if err := n.needEnemy(); err != nil {
			return err
		}
		n.title("%s %s", verb, n.target.Name)
		n.reach(Close, 0)
		return nil
	}
}

// prevails reports whether the test beat a target who is still there, and says so if not.
func (o *outcome) prevails() bool {
	if o.roll.Won() && o.target.Sheet != nil && o.target.Fighter != nil {
		return true
	}
	o.say("%s held firm.", rules.Capital(o.target.Name))
	return false
}

func (o *outcome) trip() {
	if o.prevails() {
		o.target.Sheet.Set(Prone, true)
		o.say("%s was knocked Prone.", o.target.Name)
	}
}

func (o *outcome) disarm() {
	if o.prevails() {
		if arm := lists.Find(o.target.Sheet.Weapons, func(a Arm) bool { return a.InHand }); arm != nil {
			arm.InHand = false
		}
		o.say("%s was disarmed. With an enemy Close, it would take Recover to pick the weapon up.", o.target.Name)
	}
}

func (n *planner) turn() error {
	n.title("tries to win over %s", n.target.Name)
	return n.needEnemy()
}

func (o *outcome) turn() {
	if o.prevails() && o.actor.Fighter != nil {
		o.target.Fighter.Camp = o.actor.Fighter.Camp
		o.say("%s changed sides.", o.target.Name)
	}
}

// manoeuvre prepares a test of movement.
func manoeuvre(verb string) func(*planner) error {
	return func(n *planner) error {
		if !n.fighting(n.actor) {
			return errNoCombat
		}
		n.title("%s", verb)
		n.object(n.actor.Sheet.Is(Prone), "%s is Prone", n.actor.Name)
		return nil
	}
}

func (o *outcome) sprint() {
	f := o.actor.Fighter
	if f == nil {
		return
	}
	f.Turn.Ran, f.Turn.MayCharge = 2, true
	if !o.roll.Won() {
		f.Turn.Ran = 1
		o.shake(o.actor)
	}
	o.say("%s could cross %s, and could end it in a charge.", o.actor.Name, rules.Count(f.Turn.Ran, "more zone", "more zones"))
}
