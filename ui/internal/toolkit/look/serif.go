package look

import (
	"encoding/binary"
	"slices"
	"sync"

	"fyne.io/fyne/v2"

	"towerlands/resources"
)

var serifFont = sync.OnceValue(func() fyne.Resource { return lowered("EBGaramond-Bold.ttf", resources.SerifBold.TTF()) })

// lowered moves EB Garamond's line box down a little. Fyne rounds the
// baseline down and clips to that box, which would cut the tail of a g.
func lowered(name string, ttf []byte) fyne.Resource {
	const (
		shift                  = 50 // thousandths of an em
		directory, recordBytes = 12, 16
	)
	// Where each table keeps its ascender, which the descender follows.
	ascenders := map[string]int{"hhea": 4, "OS/2": 68}
	font := slices.Clone(ttf)
	tables := int(binary.BigEndian.Uint16(font[4:]))
	for record := range slices.Chunk(font[directory:directory+tables*recordBytes], recordBytes) {
		if at, found := ascenders[string(record[:4])]; found {
			metrics := font[int(binary.BigEndian.Uint32(record[8:]))+at:]
			binary.BigEndian.PutUint16(metrics, binary.BigEndian.Uint16(metrics)-shift)
			binary.BigEndian.PutUint16(metrics[2:], binary.BigEndian.Uint16(metrics[2:])-shift)
		}
	}
	return fyne.NewStaticResource(name, font)
}
