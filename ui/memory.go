package ui

import (
	"runtime/debug"
	"time"
)

const (
	// Starting up allocates much and frees little, so collecting would only delay the first frame.
	// At this pace the first collection comes at 80 MB, which only a large campaign reaches before that frame.
	startingGCPercent = 2000
	// From that frame on the window has time to spare, and may sit open beside other programs all evening.
	usualGCPercent = 40
	restAfter      = time.Second
)

// thrift hands unused memory back to the system whenever the window comes to rest.
type thrift struct{ rest *time.Timer }

func (t *thrift) stir() {
	if t.rest != nil {
		t.rest.Reset(restAfter)
		return
	}
	t.rest = time.AfterFunc(restAfter, debug.FreeOSMemory)
}
