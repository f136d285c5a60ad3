package ui

import (
	"runtime/debug"
	"time"
)

const (
	// Starting up allocates much and frees little, so collecting would only delay the first frame.
	// At this pace the first collection comes at 128 MB, which is after a large campaign has been read and drawn.
	startingGCPercent = 3200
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
