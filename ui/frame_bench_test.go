//go:build linux

package ui

import (
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"
)

// BenchmarkFrames reports the processor time that the UI thread of a real window spends on
// an event and on drawing its frame. Events come slowly enough that each gets a frame.
func BenchmarkFrames(b *testing.B) {
	app := build(b, "towerlands")
	const (
		sheet = "key ctrl+2 sleep 0.5 mousemove 900 126 click 1"
		card  = "key ctrl+3 sleep 0.5 mousemove 300 200 click 1 sleep 0.5 mousemove 400 230 click 1"
	)
	// What is saved afterwards shows that the keys went where they were meant to.
	for _, event := range []struct{ name, reach, typed, keys, saved string }{
		{"keystroke on a sheet", sheet, "", "w o r d space", "word word"},
		{"keystroke on a card", card, "", "w o r d space", "word word"},
		{"letter of a search", "key ctrl+3", "", "k e e p BackSpace BackSpace BackSpace BackSpace", ""},
		{"undo", sheet, "undone", "ctrl+z ctrl+y", "undone"},
		{"move in the tray", "key ctrl+4", openingOfAConflict, "Return ctrl+z", "Bandits"},
		{"change of screen", "key ctrl+6", "", "ctrl+1 ctrl+2 ctrl+3 ctrl+4 ctrl+5 ctrl+6", ""},
	} {
		b.Run(event.name, func(b *testing.B) {
			newHome(b)
			s, path := newScreen(b), writeLargeCampaign(b)
			process := s.command(app, path)
			s.open(process)
			s.xdotool(append(strings.Fields(event.reach), "sleep", "0.5")...)
			s.keys(event.typed)
			keys := strings.Fields(event.keys)
			press := func() {
				for _, key := range keys {
					s.xdotool("key", key, "sleep", "0.15")
				}
			}
			press()
			before := threadTime(b, process)
			for b.Loop() {
				press()
			}
			b.ReportMetric((threadTime(b, process)-before).Seconds()*1000/float64(b.N*len(keys)), "ui-ms/event")
			b.ReportMetric(0, "ns/op")
			awaitSaved(b, path, event.saved)
		})
	}
}

// threadTime is how long the main thread, which is the UI thread, has run.
func threadTime(b *testing.B, process *exec.Cmd) time.Duration {
	figures, err := os.ReadFile(fmt.Sprintf("/proc/%[1]d/task/%[1]d/schedstat", process.Process.Pid))
	if err != nil {
		b.Fatal(err)
	}
	first, _, _ := strings.Cut(string(figures), " ")
	nanoseconds, err := strconv.ParseInt(first, 10, 64)
	if err != nil {
		b.Fatal(err)
	}
	return time.Duration(nanoseconds)
}
