package oldworld

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/oldworld"
	"towerlands/ui/internal/toolkit/words"
)

const (
	// endlessRow is where a row such as “20+” ends.
	endlessRow = 999
	mostRows   = 500
	// quoted is how many letters of a line a message shows.
	quoted = 40
)

var (
	numberedLine = regexp.MustCompile(`(?s)^[|\s]*(\d{1,3})(?:\s*(?:-|–|—|−|to)\s*(\d{1,3})|\s*(\+))?(?:[\s.:,;)|]+(?:[-–—] )?(.*))?$`)
	dateLine     = regexp.MustCompile(`^(\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}|\d{1,2}-\pL{3}\b|\pL{3}-\d{1,2}\b)`)
)

// readRows reads lines such as “5-7 Cracked rib”. Those before the first number are headings.
func readRows(lines []string, table oldworld.QuestionKind) (rows []oldworld.BookRow, err error) {
	for _, line := range lines {
		parts := numberedLine.FindStringSubmatch(line)
		switch {
		case dateLine.MatchString(line):
			return nil, fmt.Errorf("the spreadsheet has made a date of the numbers in “%s”: format that column as text", words.Brief(line, quoted))
		case parts == nil && rows == nil:
			continue
		case parts == nil:
			return nil, fmt.Errorf("“%s” does not start with a number, or a range such as 5-7", words.Brief(line, quoted))
		case len(rows) == mostRows:
			return nil, fmt.Errorf("a table holds at most %d rows", mostRows)
		}
		number := func(digits string) int {
			n, _ := strconv.Atoi(digits) // the pattern admits only digits
			if digits == "00" {
				return 100
			}
			return n
		}
		row := oldworld.BookRow{ID: model.NewID[rules.ID](), Table: table, From: number(parts[1]), To: number(cmp.Or(parts[2], parts[1])),
			Text: strings.Trim(parts[4], " |")}
		if parts[3] != "" {
			row.To = endlessRow
		}
		if row.To < row.From {
			return nil, fmt.Errorf("the numbers of “%s” run backwards", words.Brief(line, quoted))
		}
		rows = append(rows, row)
	}
	if rows == nil {
		return nil, errors.New("no line of that file starts with a number, such as “5-7 Cracked rib”")
	}
	return rows, nil
}
