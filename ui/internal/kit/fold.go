package kit

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// plainLetters spells the letters that Unicode does not take apart into a letter and an accent.
var plainLetters = strings.NewReplacer(
	"ł", "l", "ø", "o", "đ", "d", "ð", "d", "ħ", "h", "ı", "i", "þ", "th", "æ", "ae", "œ", "oe", "ß", "ss")

// Fold drops letter case, accents and apostrophes, which people do not type when searching.
func Fold(text string) string {
	plain := true
	text = strings.Map(func(letter rune) rune {
		if letter == '\'' || letter == '’' || letter > unicode.MaxASCII && unicode.Is(unicode.Mn, letter) {
			return -1
		}
		plain = plain && letter <= unicode.MaxASCII
		return unicode.ToLower(letter)
	}, norm.NFD.String(text))
	if plain {
		return text
	}
	return plainLetters.Replace(text)
}
