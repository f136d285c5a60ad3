//go:build linux

package ui

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"towerlands/model"
	"towerlands/ui/internal/toolkit/uitest"
)

// BenchmarkLaunch starts the app on a campaign, and an empty Fyne window, by turns. It reports the
// medians of the time until the screen shows the window's content and of the resident memory two seconds later.
func BenchmarkLaunch(b *testing.B) {
	app, empty := build(b, "towerlands"), build(b, "./testdata/emptywindow")
	b.Run("large campaign", func(b *testing.B) { launchByTurns(b, app, empty, writeLargeCampaign(b)) })
	b.Run("sample", func(b *testing.B) {
		launchByTurns(b, app, empty, writeToMeasure(b, uitest.Sample(b, model.Towerlands)))
	})
}

func launchByTurns(b *testing.B, app, empty, path string) {
	newHome(b)
	s := newScreen(b)
	measure := func(shown func() bool, program string, args ...string) (milliseconds, megabytes float64) {
		eventually(b, "a clear screen", func() bool { return !s.painted() })
		process, began := s.command(program, args...), time.Now()
		defer start(b, process)()
		eventually(b, "the window", shown)
		milliseconds = time.Since(began).Seconds() * 1000
		time.Sleep(2 * time.Second)
		return milliseconds, megabytesOf(b, process, resident)
	}
	var appTimes, appSizes, emptyTimes, emptySizes []float64
	const rounds = 7
	for b.Loop() {
		for range rounds {
			took, size := measure(s.filled, app, path)
			appTimes, appSizes = append(appTimes, took), append(appSizes, size)
			took, size = measure(s.painted, empty)
			emptyTimes, emptySizes = append(emptyTimes, took), append(emptySizes, size)
		}
	}
	b.ReportMetric(median(appTimes), "app-ms")
	b.ReportMetric(median(emptyTimes), "empty-ms")
	b.ReportMetric(median(appSizes), "app-MB")
	b.ReportMetric(median(emptySizes), "empty-MB")
}

// BenchmarkEveningInAWindow makes 10,000 edits and 500 changes of screen in a real window, as fast as it
// will take them, and scrolls through the deck. It reports the resident memory at rest after every
// 2,000 edits, and the most that was ever resident.
func BenchmarkEveningInAWindow(b *testing.B) {
	app := build(b, "towerlands")
	newHome(b)
	s := newScreen(b)
	for b.Loop() {
		path := writeLargeCampaign(b)
		process := s.command(app, path)
		stop := s.open(process)
		for round := 1; round <= 100; round++ {
			concept := fmt.Sprintf("round %03d of an evening that goes on and on and on", round)
			s.xdotool("key", "--delay", "60", "ctrl+1", []string{"ctrl+4", "ctrl+6"}[round%2], "ctrl+5", "ctrl+3")
			s.xdotool("sleep", "0.1", "mousemove", "700", "400", "click", "--repeat", "20", "--delay", "10", "5") // the wheel
			s.xdotool("key", "ctrl+2", "sleep", "0.1", "mousemove", "900", "126", "click", "1")                   // the concept field
			s.xdotool("key", "--delay", "4", "--repeat", "50", "BackSpace")
			s.xdotool("type", "--delay", "4", concept)
			if round%20 == 0 {
				awaitSaved(b, path, `"`+concept+`"`)
				time.Sleep(2 * time.Second)
				b.ReportMetric(megabytesOf(b, process, resident), fmt.Sprintf("MB-at-%05d-edits", round*100))
			}
		}
		b.ReportMetric(megabytesOf(b, process, mostResident), "peak-MB")
		stop()
	}
}

func awaitSaved(b *testing.B, path, text string) {
	eventually(b, text+" to be saved", func() bool {
		saved, _ := os.ReadFile(path) // a failure shows as the wait's
		return strings.Contains(string(saved), text)
	})
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// gauge is a line of a process's status.
type gauge string

const (
	resident     gauge = "VmRSS:"
	mostResident gauge = "VmHWM:"
)

func megabytesOf(b *testing.B, process *exec.Cmd, of gauge) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", process.Process.Pid))
	if err != nil {
		b.Fatal(err)
	}
	_, line, _ := strings.Cut(string(status), string(of))
	var kilobytes float64
	if _, err := fmt.Sscan(line, &kilobytes); err != nil {
		b.Fatal(err)
	}
	return kilobytes / 1024
}

// BenchmarkIdle reports the share of one core that a window takes while nothing happens and a field has the caret.
func BenchmarkIdle(b *testing.B) {
	const span, ticksPerSecond = 10 * time.Second, 100
	app := build(b, "towerlands")
	newHome(b)
	s := newScreen(b)
	process := s.command(app, writeLargeCampaign(b))
	defer s.open(process)()
	s.xdotool("key", "ctrl+3", "sleep", "4") // the search field takes the focus
	ticks := func() (total float64) {
		stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", process.Process.Pid))
		if err != nil {
			b.Fatal(err)
		}
		var user, system float64
		if _, err := fmt.Sscan(strings.Join(strings.Fields(string(stat))[13:15], " "), &user, &system); err != nil {
			b.Fatal(err)
		}
		return user + system
	}
	for b.Loop() {
		before := ticks()
		time.Sleep(span)
		b.ReportMetric(100*(ticks()-before)/ticksPerSecond/span.Seconds(), "%-of-a-core")
	}
}
