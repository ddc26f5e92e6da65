package verify

import (
	"maps"
	"slices"
)

// mostSources bounds the sources that a report remembers.
const mostSources = 1 << 16

// checkedSources says for each source whether any of its steps could be checked. Records
// from several recordings can come down one pipe, and one must not pass for the others.
type checkedSources map[string]bool

func (s checkedSources) note(source string, checked bool) {
	wasChecked, known := s[source]
	if wasChecked {
		return
	}
	if !known && len(s) >= mostSources {
		// Only the unchecked ones are ever named.
		maps.DeleteFunc(s, func(_ string, checked bool) bool { return checked })
		if len(s) >= mostSources {
			return // there are enough of those to name
		}
	}
	s[source] = checked
}

func (s checkedSources) unchecked() []string {
	var sources []string
	for source, checked := range s {
		if !checked {
			sources = append(sources, source)
		}
	}
	slices.Sort(sources)
	return sources
}
