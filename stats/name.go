package stats

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// idInName matches a word like ls20, g50t or m0r0: a letter and three more signs, of which two are digits.
var idInName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:^|[^a-z\d])([a-z](?:[a-z]\d\d|\d\d[a-z]|\d[a-z]\d))(?:$|[^a-z\d])`)
})

// uuid matches one, as its parts can look like ids.
var uuid = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}`)
})

// episode matches a name such as ep01.jsonl, which more likely counts the episodes of a game than names one.
var episode = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^ep\d+\.`) })

// nameFromPath names the game of a log that has no id. That is a word which looks like one in its file's name,
// or else in the nearest folder's, as in runs/ls20-cb3b57cc/events.jsonl. Failing that, it is the file's name.
func nameFromPath(path string) string {
	if path == "-" || path == "" {
		return "unknown"
	}
	parts := strings.Split(filepath.ToSlash(path), "/")
	for _, part := range slices.Backward(parts) {
		part = uuid().ReplaceAllString(strings.ToLower(part), "")
		match := idInName().FindStringSubmatch(part)
		if match != nil && !episode().MatchString(part) {
			return match[1]
		}
	}
	stem, _, _ := strings.Cut(strings.TrimLeft(filepath.Base(path), "."), ".")
	return stem
}
