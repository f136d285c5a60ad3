package oldworld

// Listed is a row of the weapon tables. A campaign gets its own copy, as a card.
type Listed struct {
	Name   string
	Weapon Weapon
}

var unarmed = Weapon{Skill: Brawn, OnlyStaggers: true}

// Armoury returns the melee table and then the ranged one.
func Armoury() []Listed { return append(meleeWeapons(), rangedWeapons()...) }

func bonus(dice int, skill Skill, when Circumstance) Trait {
	return Trait{Skill: skill, Dice: dice, When: when}
}

func meleeWeapons() []Listed {
	row := func(name string, cost Status, reach Range, damage, hands int, traits ...Trait) Listed {
		return Listed{name, Weapon{
			Skill: Melee, Cost: cost, Range: reach, Damage: damage, AddsStrength: true, TwoHanded: hands == 2, Traits: traits,
		}}
	}
	var (
		small    = bonus(1, Stealth, concealing)
		parrying = bonus(1, Defence, whileSteady)
		crushing = bonus(1, Melee, againstStaggered)
		unwieldy = bonus(-1, Melee, always)
		cleaving = Trait{Damage: 1, When: againstArmour}
	)
	knuckles := row("Knuckle dusters", Brass, Close, -1, 1, small)
	knuckles.Weapon.Skill = Brawn
	return []Listed{
		{"Unarmed", unarmed},
		knuckles,
		row("Dagger", Brass, Close, -1, 1, small),
		row("Staff", Brass, Close, 0, 1, bonus(1, Athletics, onRoughGround)),
		row("Foot spear", Brass, Short, 0, 1, bonus(1, Defence, againstCharge), Trait{Damage: 1, When: inTwoHands}),
		row("Cavalry spear", Brass, Short, 0, 1, bonus(1, Melee, onMountedCharge)),
		row("Axe", Brass, Close, 0, 1, cleaving),
		row("Pickaxe", Brass, Close, 1, 2, bonus(1, Toil, harvesting)),
		row("Sword", Silver, Close, 0, 1, parrying),
		row("Warhammer", Silver, Close, 0, 1, crushing),
		row("Morning star", Silver, Close, 1, 1, bonus(-1, Melee, whileStaggered)),
		row("Polearm", Silver, Short, 0, 1, Trait{Damage: 2, When: inTwoHands}),
		row("Flail", Silver, Close, 3, 2, bonus(-2, Melee, whileStaggered)),
		row("Billhook", Silver, Close, 2, 2, bonus(1, Melee, againstMounted)),
		row("Halberd", Silver, Close, 2, 2, cleaving),
		row("Glaive", Silver, Close, 2, 2, parrying),
		row("Greataxe", Silver, Close, 3, 2, unwieldy, cleaving),
		row("Greatsword", Gold, Close, 3, 2, unwieldy, parrying),
		row("Greathammer", Gold, Close, 3, 2, unwieldy, crushing),
		row("Lance", Gold, Close, 1, 1, Trait{Skill: Melee, Dice: 1, Damage: 1, When: onMountedCharge}),
	}
}

func rangedWeapons() []Listed {
	row := func(name string, cost Status, from, to Range, damage, hands int, rest Weapon) Listed {
		rest.Skill, rest.Cost, rest.RangeFrom, rest.Range = Shooting, cost, from, to
		rest.Damage, rest.TwoHanded = damage, hands == 2
		return Listed{name, rest}
	}
	gun := func(reload int, traits ...Trait) Weapon {
		return Weapon{Blackpowder: true, IgnoresArmour: true, Reload: reload, Traits: traits}
	}
	bow := func(reload int, traits ...Trait) Weapon { return Weapon{Reload: reload, Traits: traits} }
	return []Listed{
		row("Sling", Brass, Medium, Medium, 0, 1, Weapon{AddsStrength: true}),
		row("Shortbow", Brass, Short, Medium, 3, 2, bow(0, bonus(1, Shooting, atShortRange))),
		row("Warbow", Brass, Medium, Long, 3, 2, bow(0)),
		row("Longbow", Silver, Medium, Long, 4, 2, bow(0)),
		row("Crossbow", Silver, Short, Long, 4, 2, bow(2, Trait{Damage: 1, When: againstArmour})),
		row("Pistol", Silver, Medium, Long, 5, 1, gun(3)),
		row("Handgun", Silver, Medium, Long, 5, 2, gun(3)),
		row("Blunderbuss", Silver, Short, Short, 4, 2, Weapon{
			Blackpowder: true, MaxRange: Medium, Blast: true, Reload: 3, Traits: []Trait{bonus(2, Shooting, atShortRange)},
		}),
		row("Hochland longrifle", Gold, Medium, Extreme, 6, 2, Weapon{
			Blackpowder: true, IgnoresArmour: true, MustAim: true, WoundBonus: 1, Reload: 4,
		}),
		row("Repeater handbow", Gold, Close, Short, 4, 2, bow(3, bonus(1, Shooting, inVolley))),
		row("Repeater crossbow", Gold, Short, Medium, 4, 2, bow(3, bonus(1, Shooting, inVolley))),
		row("Repeater pistol", Gold, Close, Short, 5, 1, gun(3, bonus(2, Shooting, inVolley))),
		row("Repeater handgun", Gold, Short, Long, 5, 2, gun(5, bonus(3, Shooting, inVolley))),
	}
}
