package exchange

import (
	"fmt"
	"slices"
	"strings"
)

// ReadLines reads a spreadsheet's first sheet, or a text file, as a line for each row that has something in it.
// Commas part a row's cells.
func ReadLines(path string) (lines []string, err error) {
	file, err := Open(path)
	if err != nil {
		return nil, err
	}
	if file.Deck == nil {
		return nil, fmt.Errorf("%s is a campaign, and not a table", path)
	}
	for _, row := range file.Deck.table.Rows {
		if cells := slices.DeleteFunc(slices.Clone(row.Cells), func(cell string) bool { return cell == "" }); len(cells) > 0 {
			lines = append(lines, strings.Join(cells, ", "))
		}
	}
	return lines, nil
}
