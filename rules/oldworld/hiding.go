package oldworld

import (
	"slices"
	"strings"

	"towerlands/rules"
	"towerlands/rules/lists"
)

func hiddenFrom(actor, other Actor) bool {
	return other.Fighter.Hidden && other.Fighter.Camp != actor.Fighter.Camp
}

// needSight objects to a blow, a shot or a spell at someone who is out of view.
func (n *planner) needSight() {
	n.object(hiddenFrom(n.actor, n.target), "%s is hidden: find them first, by moving carefully", n.target.Name)
}

func (p *Play) reveal(actor Actor) {
	if actor.Fighter.Hidden {
		actor.Fighter.Hidden = false
		p.say("%s was no longer hidden.", actor.Name)
	}
}

// enter puts a fighter alone in a zone. Once the combat has begun, they stay hidden only from cover to cover.
func (p *Play) enter(actor Actor, zone rules.ID) {
	f := actor.Fighter
	if p.Combat.Round > 0 && (!p.Combat.Zone(zone).Cover || p.Combat.distance(f.Zone, zone) > 1) {
		p.reveal(actor)
	}
	f.Zone, f.Melee = zone, 0
}

func (n *planner) sneak() error {
	if err := manoeuvre("slips away")(n); err != nil {
		return err
	}
	zone := n.Combat.Zone(n.actor.Fighter.Zone)
	n.object(!zone.Cover, "%s has no cover to hide behind: move to a zone that has some first", zone.Title())
	return nil
}

func (o *outcome) sneak() {
	if !o.roll.Won() || o.actor.Fighter == nil {
		o.say("%s was seen.", o.actor.Name)
		return
	}
	o.actor.Fighter.Hidden, o.actor.Fighter.Melee = true, 0
	o.say("%s was hidden, and their next attack from there was unopposed.", o.actor.Name)
}

func (o *outcome) search() {
	o.say("Difficult terrain did not hinder %s this turn.", o.actor.Name)
	if !o.roll.Won() || o.actor.Fighter == nil {
		return
	}
	o.say("The GM pointed out an opening or a weakness, if there was one.")
	for _, enemy := range o.Standing(o.actor.Fighter.Camp.Other()) {
		if o.Combat.Range(o.actor.Fighter, enemy.Fighter) <= Medium {
			o.reveal(enemy)
		}
	}
}

// keepUnseen takes a foe who leaves the table hidden out of the scene's story, and tells the GM alone.
// Once they are gone, nothing would be left to say that players must not read those lines.
func (p *Play) keepUnseen(foe Actor) {
	if f := foe.Fighter; f.Extra == nil || !f.Hidden || f.Camp == Players {
		return
	}
	names := func(line string) bool {
		for _, other := range p.Fighters() {
			if len(other.Name) > len(foe.Name) && !other.Fighter.Hidden {
				line = strings.ReplaceAll(line, other.Name, "") // “Thug 2” is not “Thug”
			}
		}
		return strings.Contains(strings.ToLower(line), strings.ToLower(foe.Name))
	}
	start := clamp(p.SceneStart, 0, len(p.Log))
	unseen := lists.Filter(p.Log[start:], names)
	p.Log = slices.Concat(p.Log[:start], lists.Without(p.Log[start:], names))
	if p.Roll != nil && (p.Roll.Test.Who == foe.Who || p.Roll.Test.Target == foe.Who) {
		p.Roll = nil
	}
	if p.Confide != nil && len(unseen) > 0 {
		p.Confide(foe.Name+" stayed hidden.", unseen...)
	}
}
