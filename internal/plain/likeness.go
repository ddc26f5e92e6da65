package plain

// Likeness returns the number of bytes that two words share at the start, plus those at the end.
// It tells which word a misspelt one was meant to be.
func Likeness(a, b string) int {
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
