// Package report gathers the problems that a game's check finds.
package report

import (
	"fmt"
	"strings"

	"towerlands/rules"
)

// Findings are the problems found so far.
type Findings []rules.Problem

// Add words a problem as a sentence.
func (f *Findings) Add(rule rules.Rule, item rules.ID, format string, args ...any) {
	message := rules.Capital(fmt.Sprintf(format, args...))
	if !strings.HasSuffix(message, ".") {
		message += "."
	}
	*f = append(*f, rules.Problem{Rule: rule, Item: item, Message: message})
}

// AddIf is Add for a rule that is broken.
func (f *Findings) AddIf(broken bool, rule rules.Rule, item rules.ID, format string, args ...any) {
	if broken {
		f.Add(rule, item, format, args...)
	}
}
