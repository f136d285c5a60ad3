package syntax

import (
	"errors"
	"strings"

	"github.com/BurntSushi/toml"
)

// unescapeCommon reads a text whose only escapes are \n, \t, \" and \\. A file
// may hold millions of those, on which the library would spend seconds.
func (p *parser) unescapeCommon(written string) (text string, done bool) {
	p.scratch = p.scratch[:0]
	for {
		plain, escape, found := strings.Cut(written, `\`)
		if p.scratch = append(p.scratch, plain...); !found {
			return string(p.scratch), true
		}
		common := strings.IndexByte(`nt"\`, escape[0])
		if common < 0 {
			return "", false
		}
		p.scratch, written = append(p.scratch, "\n\t\"\\"[common]), escape[1:]
	}
}

// escapedText is a value that still stands as written, and the item that it is in.
type escapedText struct{ node, within *Node }

// unescapeValues comes last, so that a file past a limit is refused without the cost.
func (p *parser) unescapeValues() (err error) {
	for _, text := range p.escaped {
		p.within = text.within
		if text.node.Text, err = p.unescape(text.node.Text, text.node.Line); err != nil {
			return err
		}
	}
	return nil
}

// unescape has the library read a string that starts on a line.
func (p *parser) unescape(written string, line int32) (string, error) {
	var pair struct{ Text string }
	err := toml.Unmarshal([]byte("text = "+written), &pair)
	if mistake, is := errors.AsType[toml.ParseError](err); is {
		line += int32(max(0, min(mistake.Position.Line-1, strings.Count(written, "\n"))))
		return "", p.failAt(line, `this text cannot be read (%s); a backslash inside text is written twice, as \\`, mistake.Message)
	}
	return pair.Text, err
}
