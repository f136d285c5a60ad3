// Package names compares names, and finds known ones in running text.
package names

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Name is some words, and what they stand for.
type Name[T any] struct {
	Words string
	Of    T
}

// Set holds names. The zero value is empty.
type Set[T any] struct {
	of map[string]T
	// lengths has, for each first word, the lengths of the names that begin with it, in rising order.
	lengths map[string][]int
	// opens has the bytes that some name starts with, so that most words need no looking up.
	opens [256]bool
}

// Add puts a name in the set. Of two with the same words, the first counts.
func (s *Set[T]) Add(words string, of T) {
	if _, taken := s.of[words]; taken || words == "" {
		return
	}
	if s.of == nil {
		s.of, s.lengths = map[string]T{}, map[string][]int{}
	}
	s.of[words], s.opens[words[0]] = of, true
	first := words[:wordLength(words)]
	if at, known := slices.BinarySearch(s.lengths[first], len(words)); !known {
		s.lengths[first] = slices.Insert(s.lengths[first], at, len(words))
	}
}

// In yields each name in a text with the byte at which it starts. A name stands as whole words, in its own
// capitals. Where several start together the longest counts, and one of preferred before the set's own.
func (s *Set[T]) In(text string, preferred []Name[T]) iter.Seq2[int, Name[T]] {
	return func(yield func(int, Name[T]) bool) {
		opens := s.opens
		for _, name := range preferred {
			if name.Words != "" {
				opens[name.Words[0]] = true
			}
		}
		for at := 0; at < len(text); at++ {
			if !opens[text[at]] || splitsWord(text, at) {
				continue
			}
			found := s.opening(text[at:], preferred)
			if found.Words == "" {
				continue
			}
			if !yield(at, found) {
				return
			}
			at += len(found.Words) - 1
		}
	}
}

// AnyIn reports whether a text holds a name of the set.
func (s *Set[T]) AnyIn(text string) bool {
	for range s.In(text, nil) {
		return true
	}
	return false
}

// opening returns the longest name that a text starts with, if any.
func (s *Set[T]) opening(text string, preferred []Name[T]) (best Name[T]) {
	for _, name := range preferred {
		if len(name.Words) > len(best.Words) && strings.HasPrefix(text, name.Words) && !splitsWord(text, len(name.Words)) {
			best = name
		}
	}
	for _, length := range slices.Backward(s.lengths[text[:wordLength(text)]]) {
		if length <= len(best.Words) || length > len(text) || splitsWord(text, length) {
			continue
		}
		if of, known := s.of[text[:length]]; known {
			return Name[T]{text[:length], of}
		}
	}
	return best
}

// wordLength measures the word that a text starts with, or else its first sign.
func wordLength(text string) int {
	if end := strings.IndexFunc(text, func(r rune) bool { return !joins(r) }); end != 0 {
		if end < 0 {
			return len(text)
		}
		return end
	}
	_, size := utf8.DecodeRuneInString(text)
	return size
}

func splitsWord(text string, at int) bool {
	before, _ := utf8.DecodeLastRuneInString(text[:at])
	after, _ := utf8.DecodeRuneInString(text[at:])
	return joins(before) && joins(after)
}

// joins reports whether a letter makes one word with those beside it. In scripts that use no spaces, none does.
func joins(r rune) bool {
	if r < utf8.RuneSelf {
		return 'a' <= r|0x20 && r|0x20 <= 'z' || '0' <= r && r <= '9'
	}
	return unicode.In(r, unicode.L, unicode.N, unicode.M) && !unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
}

// OfThing returns the ways to write a card's name: as it is, and without its “The”.
func OfThing(name string) []string {
	name = strings.TrimSpace(name)
	if utf8.RuneCountInString(name) < 2 {
		return nil // “A” and “I” would be found everywhere
	}
	if bare, cut := strings.CutPrefix(name, "The "); cut && len(bare) > 2 && isCapital(bare) {
		return []string{name, bare}
	}
	return []string{name}
}

// styles come before a name and are not one.
var styles = strings.Fields("The Old Young Little Big Mad Sir Dame Lord Lady Brother Sister Father Mother Captain Doctor Master Mistress King Queen Prince Princess Saint")

// OfPerson is OfThing for a character, who also goes by a first name.
func OfPerson(name string) []string {
	forms := OfThing(name)
	words := strings.Fields(name)
	first := slices.IndexFunc(words, func(word string) bool { return !slices.Contains(styles, word) })
	if len(words) > 1 && first >= 0 && utf8.RuneCountInString(words[first]) > 2 && isCapital(words[first]) {
		forms = append(forms, strings.TrimRight(words[first], ","))
	}
	return forms
}

func isCapital(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(first)
}

// Key is the same for two names that differ only in letter case and spacing.
// Files store hashes of it, to know their imported rows again, so it must not change.
func Key(name string) string { return strings.ToLower(strings.Join(strings.Fields(name), " ")) }
