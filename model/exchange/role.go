package exchange

import "towerlands/model/exchange/internal/column"

// Role is what a column of a deck holds. String gives its name on screen, MarshalText its name on the
// command line, and Single reports whether only one column can have it.
type Role = column.Role

// The roles.
const (
	// Extra columns join the description, each under its heading.
	Extra       = column.Extra
	Name        = column.Name
	Kind        = column.Kind
	Description = column.Description
	Resources   = column.Resources
	GMNotes     = column.GMNotes
	Icon        = column.Icon
	Copies      = column.Copies
	// Tracking is the column that an export adds, to know each card and its edits again.
	Tracking = column.Tracking
	Ignored  = column.Ignored
	// Secret is a yes or a no.
	Secret = column.Secret
	// Field is a field that shows wherever suits it. The next five are fields that show in one place.
	Field    = column.Field
	Badge    = column.Badge
	Subtitle = column.Subtitle
	Row      = column.Row
	Footer   = column.Footer
	Hidden   = column.Hidden
)

// Roles returns the roles that a user can give to a column.
func Roles() []Role {
	return []Role{
		Name, Kind, Description, column.Flavour, Extra, Badge, Subtitle, Row, Footer, column.Tick,
		Icon, column.Picture, column.Colour, Copies, column.DeckName, Resources, column.Strength, GMNotes, Secret, Hidden, Ignored,
	}
}
