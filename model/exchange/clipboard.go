package exchange

import (
	"slices"
	"strings"

	"towerlands/model"
	"towerlands/model/exchange/internal/column"
	"towerlands/model/exchange/internal/delimited"
)

// FromClipboard cuts text that was copied from a spreadsheet into rows of cells. If the first row is headings, for
// some of a deck's fields or for a card's own parts, it is returned as columns. Otherwise columns is nil.
func FromClipboard(text string, deck *model.Deck) (columns []Column, rows [][]string, err error) {
	if rows, err = delimited.Pasted(model.CleanText(text)); err != nil || len(rows) < 2 {
		return nil, rows, err
	}
	known := 0
	for i, heading := range rows[0] {
		next := Column{Heading: column.FieldName(heading), Role: column.RoleOf(heading)}
		if i < len(rows[1]) {
			next.Sample = rows[1][i]
		}
		if _, isTick := column.YesOrNo(next.Sample); next.Role == GMNotes && isTick {
			next.Role = Secret
		}
		isField := deck.FieldNamed(next.Heading) != nil
		if isField || column.Score([]string{heading}) > 0 {
			known++
		}
		if isField || !slices.Contains([]Role{Name, Kind, Description, Resources, Copies, Icon, GMNotes, Secret, Hidden, Tracking}, next.Role) {
			next.Role = Field
		}
		if next.Role == Tracking || column.RoleOf(heading) == column.Design || strings.TrimSpace(heading) == "" {
			next.Role = Ignored
		}
		columns = append(columns, next)
	}
	// One card may be of the kind "Item", but a row does not start with "Name" or have mostly such words.
	if 2*known > len(columns) || model.SameName(rows[0][0], Name.String()) {
		return columns, rows[1:], nil
	}
	return nil, rows, nil
}

// ToClipboard spells rows for the clipboard, so that a spreadsheet, or FromClipboard, reads the same cells and runs none as a formula.
func ToClipboard(rows [][]string) string {
	text, _ := delimited.Write(model.Clone(rows), '\t') // writing to memory cannot fail
	return strings.TrimPrefix(string(text), "\uFEFF")
}
