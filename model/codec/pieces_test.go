package codec

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

func TestEveryByteOfATextMayEndAPiece(t *testing.T) {
	const (
		piece         = 64 << 10
		start         = "[[card]]\r\ndescription = \"\"\""
		written, read = "🐉\\\"\"\"\r\né\\\\\"\"\"\"\"\r\nname = 'é'", "🐉\"\"\"\né\\\"\""
	)
	for _, saved := range []encoding.Encoding{unicode.UTF8, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)} {
		for shift := range len(written) + 4 {
			filler := strings.Repeat("x", piece-len(start)-shift)
			file, _ := saved.NewEncoder().String(start + filler + written)
			c, _, err := Decode([]byte(file))
			if err != nil || c.Cards[0].Description != filler+read || c.Cards[0].Name != "é" {
				t.Fatalf("%v, %d bytes before the end: %v", saved, shift, err)
			}
		}
	}
}
