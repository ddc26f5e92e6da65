package plain

import "slices"

// Nearest returns the known word that a misspelt one was most likely meant to be, or the first of
// several. The words are compared as simplify gives them. At least one must be known.
func Nearest(word string, known []string, simplify func(string) string) string {
	word = simplify(word)
	return slices.MaxFunc(known, func(a, b string) int {
		return likeness(word, simplify(a)) - likeness(word, simplify(b))
	})
}

// likeness returns the number of bytes that two words share at the start, plus those at the end.
func likeness(a, b string) int {
	shorter := min(len(a), len(b))
	start := 0
	for start < shorter && a[start] == b[start] {
		start++
	}
	end := 0
	for end < shorter && a[len(a)-1-end] == b[len(b)-1-end] {
		end++
	}
	return start + end
}
