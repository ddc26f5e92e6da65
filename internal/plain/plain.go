// Package plain makes text from users safe to print, and words counts.
package plain

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// Line escapes whatever a terminal would obey rather than show.
func Line(text string) string {
	var shown strings.Builder
	for _, c := range text {
		if unicode.IsGraphic(c) {
			shown.WriteRune(c)
		} else {
			shown.WriteString(strings.Trim(strconv.QuoteRune(c), "'"))
		}
	}
	return shown.String()
}

// Lines is [Line] for text that has line ends of its own. It indents the later
// lines, so that none can pass for a message of its own.
func Lines(text string) string {
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	for i, line := range lines {
		lines[i] = Line(strings.ReplaceAll(line, "\t", "  "))
	}
	return strings.Join(lines, "\n  ")
}

// Count returns a number with its noun, such as "1 step" or "2 steps".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
