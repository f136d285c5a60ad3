// Package column says what each column of a deck holds, from its heading and its cells.
package column

import (
	"fmt"
	"slices"
	"strings"

	"towerlands/model"
	"towerlands/rules"
)

// Role is what a column of a deck holds. Package exchange tells what each is for.
type Role int

// The numbers are released, so new roles go at the end.
const (
	Extra Role = iota
	Name
	Kind
	Description
	Resources
	GMNotes
	Icon
	Copies
	Tracking
	Ignored
	// Picture names a file. The name is kept as a hidden field.
	Picture
	Secret
	Flavour
	Strength
	Colour
	DeckName
	Design
	Field
	Badge
	Subtitle
	Row
	Footer
	Tick
	Hidden
)

var (
	titles = rules.Names[Role]{
		"Add to description", "Name", "Kind", "Description", "Resources", "GM notes", "Icon", "Copies", "Towerlands id", "Leave out",
		"Picture", "Secret", "Flavour text", "Resource's strength", "Colour", "Deck", "Towerlands design",
		"Field", "Badge", "Subtitle", "Row", "Footer", "Footer, if ticked", "Keep, but never print",
	}
	keywords = rules.Names[Role]{
		"extra", "name", "kind", "description", "resources", "gm_notes", "icon", "copies", "id", "skip",
		"picture", "secret", "flavour", "strength", "colour", "deck", "design",
		"field", "badge", "subtitle", "row", "footer", "tick", "hidden",
	}
)

// String returns the role's name on screen, which is also its heading in an export.
func (r Role) String() string { return titles.Of(r) }

// MarshalText spells the role as the command line does.
func (r Role) MarshalText() ([]byte, error) { return []byte(keywords.Of(r)), nil }

// UnmarshalText reads a role as the command line spells it.
func (r *Role) UnmarshalText(text []byte) error {
	at := slices.IndexFunc(keywords, func(word string) bool { return letters(word) == letters(string(text)) })
	if at < 0 {
		return fmt.Errorf("%q is not a use for a column, such as name, kind, description, copies, icon, picture, gm_notes, field or skip", text)
	}
	*r = Role(at)
	return nil
}

// Single reports whether only one column can have the role.
func (r Role) Single() bool {
	return slices.Contains([]Role{Name, Kind, Icon, Copies, Tracking, Picture, Colour, DeckName, Design, Badge}, r)
}

// Where a card shows the columns that become fields. The name of a picture's file is kept, so that the picture can follow later.
var shows = map[Role]model.Show{
	Field: model.ShowRow, Row: model.ShowRow, Badge: model.ShowBadge, Subtitle: model.ShowSubtitle, Footer: model.ShowFooter,
	Tick: model.ShowFooter, Hidden: model.ShowHidden, Picture: model.ShowHidden, Colour: model.ShowHidden,
}

// ShowOf says where a card shows a column, if it becomes a field.
func ShowOf(r Role) (show model.Show, isField bool) {
	show, isField = shows[r]
	return show, isField
}

// ForShow returns the role of a field that is shown in some place.
func ForShow(show model.Show) Role {
	return map[model.Show]Role{
		model.ShowRow: Row, model.ShowBadge: Badge, model.ShowSubtitle: Subtitle, model.ShowFooter: Footer, model.ShowHidden: Hidden,
	}[show]
}

// PrivateNotes is the heading of GMNotes where there is no GM.
const PrivateNotes = "Private notes"

const fieldMark = " (field)"

// HeadingFor returns a field's heading in an export, which must not be taken for one of the app's own.
func HeadingFor(field string) string {
	if _, own := ownHeading(field); own || strings.HasSuffix(field, fieldMark) {
		return field + fieldMark
	}
	return field
}

// FieldName undoes HeadingFor, and makes any other heading fit to be a field's name.
func FieldName(heading string) string {
	if name, marked := strings.CutSuffix(heading, fieldMark); marked {
		return name
	}
	return strings.TrimRight(strings.Join(strings.Fields(heading), " "), ": ")
}

// ownHeading reports whether a heading is one that an export writes.
func ownHeading(heading string) (Role, bool) {
	for _, role := range []Role{Name, Kind, Description, Resources, GMNotes, Icon, Copies, Secret, DeckName, Tracking, Design} {
		if model.SameName(role.String(), heading) {
			return role, true
		}
	}
	if model.SameName(PrivateNotes, heading) {
		return GMNotes, true
	}
	return Extra, false
}
