package lean

import (
	"strings"

	"arcparse/arc"
	"arcparse/parse"
	"arcparse/parse/g50t"
	"arcparse/parse/tr87"
)

// A dialect spells one game's values in the words of its model.
type dialect interface {
	// key returns the model's name for one of the game's keys, and else "".
	key(arc.ActionID) string
	// view spells what a frame shows, as the model's View.
	view(w parse.World) string
	// level spells an opening, as the fields of the model's Level. The steps that
	// follow may settle what it does not show.
	level(opening parse.World, steps []step) string
	// provesUnwinnable reports whether the model proves that an opening cannot be won, given that it cannot.
	provesUnwinnable(opening parse.World) bool
}

// dialects is the one list of the games that have a model.
var dialects = map[string]dialect{g50t.Name: g50tDialect{}, tr87.Name: tr87Dialect{}}

// actionName returns a model's name for an action, or "" if it has none.
func actionName(d dialect, id arc.ActionID) string {
	if id == arc.Reset {
		return "reset"
	}
	return d.key(id)
}

// sameLevel reports whether two openings are the same to a model.
func sameLevel(d dialect, a, b parse.World) bool { return d.level(a, nil) == d.level(b, nil) }

// list spells a Lean list.
func list[T any](items []T, spell func(T) string) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = spell(item)
	}
	return "[" + strings.Join(words, ", ") + "]"
}
