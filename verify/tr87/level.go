package tr87

import (
	"slices"

	screen "arcparse/parse/tr87"
)

// The runs, as [screen.World.Run] numbers them. The legend's follow in pairs, each
// key before its value.
const (
	prompt   = screen.PromptRun
	answer   = screen.AnswerRun
	firstKey = screen.FirstLegendRun

	runsPerRule = 2
)

// valueOf returns the number of the run to which a key is rewritten.
func valueOf(key int) int { return key + 1 }

// A level holds what stays fixed from an opening on.
type level struct {
	game      *screen.Game
	world     *screen.World // the first that was seen, for its layout
	runStarts []int         // the index of each run's first glyph, and then the number of glyphs
	opening   *State        // or nil if it was not seen
}

// stops returns the number of places that the focus can be in.
func (l *level) stops() int { return l.world.Stops(l.world.Focus.Kind) }

func (l *level) focusAt(stop int) screen.Focus {
	return screen.Focus{Kind: l.world.Focus.Kind, Index: stop}
}

// glyphsAt returns the glyphs from:to of a stop.
func (l *level) glyphsAt(stop int) (from, to int) {
	run, from, to := l.world.Under(l.focusAt(stop))
	return l.runStarts[run] + from, l.runStarts[run] + to
}

// hasAnswerColor reports whether a run needs no more rewriting.
func (l *level) hasAnswerColor(run int) bool { return l.world.Run(run).Color == l.world.Answer.Color }

// equal reports whether two levels play alike, RESET included.
func (l *level) equal(other *level) bool {
	if l == other {
		return true
	}
	if !sameLayout(l.world, other.world) || l.world.Focus.Kind != other.world.Focus.Kind {
		return false
	}
	if l.opening == nil || other.opening == nil {
		return l.opening == other.opening
	}
	return slices.Equal(l.opening.shapes, other.opening.shapes)
}

// hasFocus is false of the winning screen.
func hasFocus(w *screen.World) bool { return w.Focus != screen.Focus{} }

// sameLayout reports whether two worlds differ only in glyphs, focus and bar.
func sameLayout(a, b *screen.World) bool { return a.Backdrop == b.Backdrop && a.SameTiles(b) }

func sameBoard(a, b *screen.World) bool {
	return sameLayout(a, b) && slices.Equal(a.Prompt.Shapes, b.Prompt.Shapes)
}
