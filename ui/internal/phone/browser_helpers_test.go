package phone_test

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// patience is long, since a test machine may be busy. Nothing waits for it when all is well.
const patience = 20 * time.Second

func startChromium(t *testing.T) context.Context {
	path, err := exec.LookPath("chromium")
	if err != nil {
		t.Fatal("these tests need chromium, which `make test` installs")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	browser, stop := chromedp.NewContext(allocator)
	t.Cleanup(stop)
	if err := chromedp.Do(browser); err != nil {
		t.Fatal(err)
	}
	return browser
}

// player has a 360×640 touch screen, and cookies of their own.
type player struct {
	t   *testing.T
	tab context.Context
}

func newPlayer(t *testing.T, browser context.Context, link string) *player {
	tab, stop := chromedp.NewContext(browser, chromedp.WithNewBrowserContext(), chromedp.WithListener(func(event any) {
		switch event := event.(type) {
		case *runtime.EventExceptionThrown:
			t.Errorf("the page's script failed: %v", event.ExceptionDetails)
		case *log.EventEntryAdded:
			if strings.Contains(event.Entry.Text, "Content Security Policy") {
				t.Error(event.Entry.Text)
			}
		}
	}))
	t.Cleanup(stop)
	p := &player{t, tab}
	p.do(screen(360, 640), chromedp.Navigate(link))
	return p
}

func screen(width, height int64) chromedp.Action[chromedp.Void] {
	return chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateScale(1.5))
}

func (p *player) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	if err := chromedp.Do(p.tab, steps...); err != nil {
		p.t.Fatal(err)
	}
}

func call(function string, arguments ...any) string {
	spelled, _ := json.Marshal(append([]any{}, arguments...))
	return fmt.Sprintf("(%s)(...%s)", function, spelled)
}

func evaluate[T any](p *player, function string, arguments ...any) (T, error) {
	return chromedp.Run(p.tab, chromedp.Evaluate[T](call(function, arguments...), chromedp.EvalAwaitPromise))
}

func eventually(holds func() bool) bool {
	for end := time.Now().Add(patience); time.Now().Before(end); time.Sleep(20 * time.Millisecond) {
		if holds() {
			return true
		}
	}
	return false
}

// until waits for a function of the page to return true. It fails while one page gives way to another, and is then tried again.
func (p *player) until(what, function string, arguments ...any) {
	p.t.Helper()
	if !eventually(func() bool { holds, _ := evaluate[bool](p, function, arguments...); return holds }) {
		text, _ := evaluate[string](p, `() => document.body.innerText`)
		p.t.Fatalf("waited in vain for %s, on a page that says:\n%s", what, text)
	}
}

func (p *player) sees(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		p.until(text, `(text) => document.readyState === "complete" && document.body.innerText.toLowerCase().includes(text.toLowerCase())`, text)
	}
}

// findControl finds what a finger can reach by the start of its words, or by a selector that begins with # or a dot.
const findControl = `(name) => {
	const words = (e) => (e.getAttribute("aria-label") ?? e.innerText).trim();
	const found = document.readyState !== "complete" ? null : /^[#.]/.test(name) ? document.querySelector(name) :
		[...document.querySelectorAll("a, button:enabled, summary, label")].find((e) => e.checkVisibility() && words(e).startsWith(name));
	if (!found) return [];
	found.scrollIntoView({ block: "center", inline: "center" });
	const box = found.getBoundingClientRect(), at = [box.x + box.width / 2, box.y + box.height / 2];
	return found.contains(document.elementFromPoint(...at)) ? at : [];
}`

func (p *player) place(name string) (at []float64) {
	p.t.Helper()
	if !eventually(func() bool { at, _ = evaluate[[]float64](p, findControl, name); return len(at) == 2 }) {
		p.until(name, `() => false`)
	}
	return at
}

func (p *player) tap(names ...string) {
	p.t.Helper()
	for _, name := range names {
		at := p.place(name)
		p.do(chromedp.MouseClickXY(at[0], at[1]))
	}
}

func (p *player) write(field, text string) {
	p.t.Helper()
	p.tap(field)
	p.do(chromedp.KeyEvent(text))
}

func (p *player) holds(field, text string) {
	p.t.Helper()
	p.until(field+" to hold "+text, `(field, text) => document.querySelector(field).value.includes(text)`, field, text)
}

const findFaults = `(width) => {
	const faults = [...document.querySelectorAll("a, button, summary, select, textarea, input")].filter((e) => {
		const box = e.getBoundingClientRect();
		return e.checkVisibility() && Math.min(box.width, box.height) < 43.9;
	}).map((e) => "too small to tap: " + e.outerHTML.slice(0, 120));
	return document.documentElement.scrollWidth > width ? [...faults, "wider than the screen"] : faults;
}`

const runAxe = `async () => (await axe.run()).violations.flatMap((v) => v.nodes.map((n) => v.id + ": " + n.html.slice(0, 120) + " " + n.failureSummary))`

// inspect checks that the page fits a finger, and a smaller screen too. If TOWERLANDS_AXE names axe-core's axe.min.js, it runs
// that too, in both themes, and if TOWERLANDS_SCREENSHOTS names a folder, it leaves pictures there.
func (p *player) inspect(name string) {
	p.t.Helper()
	report := func(faults []string, err error) {
		p.t.Helper()
		if err != nil || len(faults) > 0 {
			p.t.Errorf("%s: %v\n%s", name, err, strings.Join(faults, "\n"))
		}
	}
	for _, size := range [][2]int64{{320, 568}, {360, 640}} {
		p.do(screen(size[0], size[1]))
		report(evaluate[[]string](p, findFaults, size[0]))
	}
	axe, folder := os.Getenv("TOWERLANDS_AXE"), os.Getenv("TOWERLANDS_SCREENSHOTS")
	for _, theme := range []string{"dark", "light"} {
		if axe+folder != "" {
			p.prefer(theme)
		}
		if axe != "" {
			must(evaluate[bool](p, "() => { if (!window.axe) {"+string(must(os.ReadFile(axe)))+"}; return true }"))
			report(evaluate[[]string](p, runAxe))
		}
		if folder != "" {
			must(evaluate[bool](p, `async () => { scrollTo(0, 0); await document.fonts.ready; return true }`))
			shot := chromedp.CaptureScreenshot()
			if strings.HasSuffix(name, "whole") {
				shot = chromedp.FullScreenshot(100)
			}
			report(nil, os.WriteFile(filepath.Join(folder, name+"-"+theme+".png"), must(chromedp.Run(p.tab, shot)), 0o600))
		}
	}
}

func (p *player) prefer(theme string) {
	p.do(chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		_, err := cdp.Call(ctx, target, emulation.SetEmulatedMedia,
			emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: theme}}})
		return err
	}))
}
