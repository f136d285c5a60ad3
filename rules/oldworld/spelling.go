package oldworld

// MarshalText spells the skill for a file.
func (s Skill) MarshalText() ([]byte, error) { return []byte(skillNames.Of(s)), nil }

// UnmarshalText reads the skill from a file.
func (s *Skill) UnmarshalText(text []byte) error { return skillNames.Read(text, s) }

// MarshalText spells the status for a file.
func (s Status) MarshalText() ([]byte, error) { return []byte(statusNames.Of(s)), nil }

// UnmarshalText reads the status from a file.
func (s *Status) UnmarshalText(text []byte) error { return statusNames.Read(text, s) }

// MarshalText spells the armour for a file.
func (a Armour) MarshalText() ([]byte, error) { return []byte(armourNames.Of(a)), nil }

// UnmarshalText reads the armour from a file.
func (a *Armour) UnmarshalText(text []byte) error { return armourNames.Read(text, a) }

// MarshalText spells the speed for a file.
func (s Speed) MarshalText() ([]byte, error) { return []byte(speedNames.Of(s)), nil }

// UnmarshalText reads the speed from a file.
func (s *Speed) UnmarshalText(text []byte) error { return speedNames.Read(text, s) }

// MarshalText spells the condition for a file.
func (c Condition) MarshalText() ([]byte, error) { return []byte(conditionNames.Of(c)), nil }

// UnmarshalText reads the condition from a file.
func (c *Condition) UnmarshalText(text []byte) error { return conditionNames.Read(text, c) }

// MarshalText spells the range for a file.
func (r Range) MarshalText() ([]byte, error) { return []byte(rangeNames.Of(r)), nil }

// UnmarshalText reads the range from a file.
func (r *Range) UnmarshalText(text []byte) error { return rangeNames.Read(text, r) }

// MarshalText spells the circumstance for a file.
func (c Circumstance) MarshalText() ([]byte, error) { return []byte(circumstanceNames.Of(c)), nil }

// UnmarshalText reads the circumstance from a file.
func (c *Circumstance) UnmarshalText(text []byte) error { return circumstanceNames.Read(text, c) }

// MarshalText spells the purpose for a file.
func (p Purpose) MarshalText() ([]byte, error) { return []byte(purposeNames.Of(p)), nil }

// UnmarshalText reads the purpose from a file.
func (p *Purpose) UnmarshalText(text []byte) error { return purposeNames.Read(text, p) }

// MarshalText spells the kind for a file.
func (q QuestionKind) MarshalText() ([]byte, error) { return []byte(questionKindNames.Of(q)), nil }

// UnmarshalText reads the kind from a file.
func (q *QuestionKind) UnmarshalText(text []byte) error { return questionKindNames.Read(text, q) }

// MarshalText spells the camp for a file.
func (c Camp) MarshalText() ([]byte, error) { return []byte(campNames.Of(c)), nil }

// UnmarshalText reads the camp from a file.
func (c *Camp) UnmarshalText(text []byte) error { return campNames.Read(text, c) }

// MarshalText spells the action for a file.
func (a Action) MarshalText() ([]byte, error) { return []byte(actionNames.Of(a)), nil }

// UnmarshalText reads the action from a file.
func (a *Action) UnmarshalText(text []byte) error { return actionNames.Read(text, a) }

// MarshalText spells the remedy for a file.
func (r Remedy) MarshalText() ([]byte, error) { return []byte(remedyNames.Of(r)), nil }

// UnmarshalText reads the remedy from a file.
func (r *Remedy) UnmarshalText(text []byte) error { return remedyNames.Read(text, r) }

// MarshalText spells the kind for a file.
func (p PerkKind) MarshalText() ([]byte, error) { return []byte(perkKindNames.Of(p)), nil }

// UnmarshalText reads the kind from a file.
func (p *PerkKind) UnmarshalText(text []byte) error { return perkKindNames.Read(text, p) }

// MarshalText spells the endeavour for a file.
func (e Endeavour) MarshalText() ([]byte, error) { return []byte(endeavourNames.Of(e)), nil }

// UnmarshalText reads the endeavour from a file.
func (e *Endeavour) UnmarshalText(text []byte) error { return endeavourNames.Read(text, e) }
