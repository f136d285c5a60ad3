// Package lists holds the few things done to slices that the standard library leaves out.
package lists

import "slices"

// Find returns a pointer to the first matching item, through which it can be changed, or nil.
func Find[T any](items []T, matches func(T) bool) *T {
	if i := slices.IndexFunc(items, matches); i >= 0 {
		return &items[i]
	}
	return nil
}

// First returns the first matching item itself, or else the zero value, which for a pointer is nil.
func First[T any](items []T, matches func(T) bool) (first T) {
	if found := Find(items, matches); found != nil {
		first = *found
	}
	return first
}

// Count counts the matching items.
func Count[T any](items []T, matches func(T) bool) int {
	n := 0
	for _, item := range items {
		if matches(item) {
			n++
		}
	}
	return n
}

// Filter copies the matching items. An empty result is nil, as it is when read from a file.
func Filter[T any](items []T, matches func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if matches(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// Without copies the items that do not match, as Filter does.
func Without[T any](items []T, matches func(T) bool) []T {
	return Filter(items, func(item T) bool { return !matches(item) })
}

// Distinct copies the items without their repeats, as Filter does.
func Distinct[T comparable](items []T) []T {
	seen := map[T]bool{}
	return Without(items, func(item T) bool {
		again := seen[item]
		seen[item] = true
		return again
	})
}

// Set returns the items as the keys of a map, for looking them up.
func Set[T comparable](items []T) map[T]bool {
	set := make(map[T]bool, len(items))
	for _, item := range items {
		set[item] = true
	}
	return set
}

// Map converts each item. Its result is never nil.
func Map[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// Sum adds numbers up.
func Sum[N int | float64](numbers []N) (sum N) {
	for _, n := range numbers {
		sum += n
	}
	return sum
}

// SumOf adds up a number from each item.
func SumOf[T any](items []T, number func(T) int) int { return Sum(Map(items, number)) }

// Upto returns the numbers from 0 to just under n.
func Upto(n int) []int {
	numbers := make([]int, max(n, 0))
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}
