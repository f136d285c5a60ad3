package exchange

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"towerlands/model"
	"towerlands/model/internal/charset"
)

const (
	maxJSONDepth  = 32
	maxJSONValues = 1_500_000
	// maxJSONText leaves room for an embedded picture.
	maxJSONText = 8 << 20
)

// readJSON returns a file's text if it is valid JSON within the limits, and only then holds all of it.
func readJSON(file *charset.File) ([]byte, error) {
	tally := jsonTally{line: 1}
	if err := eachPiece(file, tally.count); err != nil {
		return nil, err
	}
	text := make([]byte, 0, tally.size)
	err := eachPiece(file, func(piece []byte) error {
		text = append(text, piece...)
		return nil
	})
	if err != nil {
		return nil, err
	}
	if mistake, is := errors.AsType[*json.SyntaxError](json.Unmarshal(text, &struct{}{})); is {
		line := 1 + bytes.Count(text[:min(len(text), int(mistake.Offset))], []byte("\n"))
		return nil, fmt.Errorf("line %d: this is not valid JSON (%w)", line, mistake)
	}
	return text, nil
}

func eachPiece(file *charset.File, visit func([]byte) error) error {
	head, rest := headOf(file)
	for piece, more := []byte(head), true; more; piece, more = rest.Next() {
		if err := visit(piece); err != nil {
			return err
		}
	}
	return rest.Err()
}

// jsonTally holds JSON to the limits, which encoding/json can do only for what it has in memory.
type jsonTally struct {
	size, line, values, depth int
	// commas has a count for each open list or object.
	commas [maxJSONDepth + 1]int
	// text is the size so far of the string that is open, or 0.
	text    int
	escaped bool
}

func (t *jsonTally) count(piece []byte) error {
	t.size += len(piece)
	for _, b := range piece {
		switch {
		case t.text > 0:
			if t.text++; b == '"' && !t.escaped {
				t.text = 0
			} else if t.text > maxJSONText {
				return fmt.Errorf("line %d: this text is larger than %d MB, or is not closed", t.line, maxJSONText>>20)
			}
			t.escaped = b == '\\' && !t.escaped
		case b == '"':
			t.text = 1
		case b == '\n':
			t.line++
		case b == '[' || b == '{':
			if t.depth++; t.depth > maxJSONDepth {
				return fmt.Errorf("line %d: this is nested more than %d deep, which is the limit", t.line, maxJSONDepth)
			}
			t.commas[t.depth] = 0
			t.values++
		case b == ']' || b == '}':
			t.depth = max(0, t.depth-1)
		case b == ',':
			if t.commas[t.depth]++; t.commas[t.depth] >= model.MaxCards && (t.depth == 1 || t.depth == 2) {
				return errTooManyRows
			}
			t.values++
		}
	}
	if t.values > maxJSONValues {
		return fmt.Errorf("a file holds at most %d values", maxJSONValues)
	}
	return nil
}
