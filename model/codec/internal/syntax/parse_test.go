package syntax

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
)

var strict = Options{Fold: func(key string) string { return key }, MaxDepth: 32, MaxValues: 10_000, MaxLetters: 100_000}

// trickle gives no more of a text than it must.
type trickle struct{ left string }

func (t *trickle) Extend(rest string, least int) string {
	more := t.left[:max(0, min(least-len(rest), len(t.left)))]
	t.left = t.left[len(more):]
	return rest + more
}

func parse(text string, options Options) (*Node, error) { return Parse(&trickle{text}, options) }

var validTOML = []string{
	"a = 1\nb = -2_000 # two\nc = 0xFF\nd = 1.5e3\ne = true\nf = -inf",
	"when = 2026-01-02 03:04:05Z\nday = 2026-01-02\nat = 07:32",
	`a = "tab\t quote\" slash\\ \u00e9 \U0001F409 \x41 \e"` + "\nb = 'c:\\dir'\nc = \"\"\nd = ''",
	"a = \"\"\"\none\ntwo \\  \n\n   three \"\" \\\"\"\" \"\"\"\"\"\nb = '''\nit's \\ '''''",
	"a.b.c = 1\na . \"d e\" = 2\n'' = 3\n1.2 = 4",
	"a = [[1, 2], [], ['x'], [true], [[inf]], { b = [{ c = 1 }] },\n  # more\n  3,\n]",
	"a = {\n  b = 1, # one\n  c.d = 2,\n}",
	"[a.b]\nc = 1\n[a]\nd = 2\n[ e . 'f' ] # heading",
	"[[a]]\n[a.b]\nc = 1\n[[a.d]]\n[[a.d]]\ne = 1\n[[a]]\n[a.b]",
}

// difference compares a tree with what the library decoded.
func difference(node *Node, want any) string {
	var items []any
	switch want := want.(type) {
	case string:
		if node.Kind != Quoted || node.Text != want {
			return fmt.Sprintf("%q is %q, want %q", node.Key, node.Text, want)
		}
		return ""
	case map[string]any:
		if node.Kind != Table || len(node.Children) != len(want) {
			return fmt.Sprintf("%q is not a table of %d", node.Key, len(want))
		}
		for _, child := range node.Children {
			items = append(items, want[child.Key])
		}
	case []map[string]any:
		for _, item := range want {
			items = append(items, item)
		}
	case []any:
		items = want
	default:
		var again struct{ V any }
		if _, err := toml.Decode("V = "+node.Text, &again); err != nil || fmt.Sprint(again.V) != fmt.Sprint(want) {
			return fmt.Sprintf("%q is %q, want %v", node.Key, node.Text, want)
		}
	}
	if len(items) != len(node.Children) {
		return fmt.Sprintf("%q has %d items, want %d", node.Key, len(node.Children), len(items))
	}
	for i, item := range items {
		if found := difference(node.Children[i], item); found != "" {
			return found
		}
	}
	return ""
}

func TestValidTOMLReadsAsTheLibraryReadsIt(t *testing.T) {
	for _, text := range validTOML {
		var want map[string]any
		if _, err := toml.Decode(text, &want); err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		if root, err := parse(text, strict); err != nil {
			t.Errorf("%q: %v", text, err)
		} else if found := difference(root, want); found != "" {
			t.Errorf("%q: %s", text, found)
		}
	}
}

func FuzzAgreesWithTheLibrary(f *testing.F) {
	for _, text := range validTOML {
		f.Add(text)
	}
	f.Add(`"\"` + strings.Repeat("long key", 40) + `"`)
	f.Fuzz(func(t *testing.T, text string) {
		root, err := parse(text, strict)
		if mistake, is := errors.AsType[*Error](err); is && (mistake.Line < 1 || mistake.Line > strings.Count(text, "\n")+1) {
			t.Fatalf("no such line: %v", err)
		}
		skim := strict
		skim.Skim = true
		if _, skimErr := parse(text, skim); fmt.Sprint(skimErr) != fmt.Sprint(err) &&
			!strings.Contains(fmt.Sprint(err), "backslash") {
			t.Fatalf("a skim says %v, and a full reading %v", skimErr, err)
		}
		// The library lets some keys be given twice, and runs out of memory on deep files.
		var want map[string]any
		if err != nil || strings.Contains(text, "\r") || toml.Unmarshal([]byte(text), &want) != nil {
			return
		}
		if found := difference(root, want); found != "" {
			t.Fatal(found)
		}
	})
}

func TestLinesAreCountedThroughLongStringsAndLists(t *testing.T) {
	root, err := parse("# one\n\na = \"\"\"\nx\\\n\n y\\t\nz\"\"\"\nb = '''\n\n'''\nc = [\n\n  1, # c\n  2]\n[d]", strict)
	if err != nil {
		t.Fatal(err)
	}
	list := root.Child("c")
	got := [...]int32{root.Child("a").Line, root.Child("b").Line, list.Line, list.Children[0].Line, list.Children[1].Line, root.Child("d").Line}
	if want := [...]int32{3, 8, 11, 13, 14, 15}; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestARepeatedKeyIsFoundInAWideTable(t *testing.T) {
	var text strings.Builder
	for i := range 3 * wideTable {
		fmt.Fprintf(&text, "k%d = 1\n", i)
	}
	for _, key := range []int{0, wideTable, 3*wideTable - 1} {
		_, err := parse(fmt.Sprintf("%sk%d = 2", &text, key), strict)
		if want := fmt.Sprintf("already given on line %d", key+1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestTheEndOfAPieceMayFallAnywhere(t *testing.T) {
	for size := lookahead - 12; size < lookahead+12; size++ {
		filler, gap := strings.Repeat("x", size), strings.Repeat(" ", size)
		text := "#" + filler + "\na =" + gap + `"""` + filler + `\""""""` + "\nb = '" + filler + "'" + gap + "\nc = 12345"
		root, err := parse(text, strict)
		if err != nil {
			t.Fatal(size, err)
		}
		if found := difference(root, map[string]any{"a": filler + `"""`, "b": filler, "c": 12345}); found != "" {
			t.Fatalf("%d: %.80s", size, found)
		}
	}
}
