package look

import (
	_ "embed" // for go:embed
	"strings"
	"sync"

	"fyne.io/fyne/v2"
)

// Fyne sets up a font's tables again for every text that it measures or draws, and that
// takes longer the more scripts the font has. These copies of the window's fonts hold only
// Latin letters and common punctuation. Each was made with fontTools:
//
//	pyftsubset FONT --unicodes=0-17f --text='–—‘’“”•…‹›' --layout-features=kern,liga,calt \
//		--no-hinting --notdef-outline --name-IDs='*'
var (
	//go:embed latin/NotoSans-Regular.ttf
	latinPlainTTF []byte
	//go:embed latin/NotoSans-Bold.ttf
	latinBoldTTF []byte
	//go:embed latin/EBGaramond-Bold.ttf
	latinSerifTTF []byte

	latinPlain = fyne.NewStaticResource("NotoSans-Regular-Latin.ttf", latinPlainTTF)
	latinBold  = fyne.NewStaticResource("NotoSans-Bold-Latin.ttf", latinBoldTTF)
	latinSerif = sync.OnceValue(func() fyne.Resource { return lowered("EBGaramond-Bold-Latin.ttf", latinSerifTTF) })
)

// rare reports whether the Latin copies lack a letter.
func rare(letter rune) bool {
	return letter > 0x17f && !strings.ContainsRune("–—‘’“”•…‹›", letter)
}
