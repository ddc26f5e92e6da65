package tr87

import (
	"math/bits"

	"arcparse/internal/bitrow"
	"arcparse/pixels"
)

// A stop's score is the share of its two brackets that shows, as a whole number.
const (
	oneBracket   = pixels.Size
	bothBrackets = 2 * oneBracket
	// A focus scores more than this. One bracket is enough, as the other may be off screen.
	tooLittle = oneBracket * 3 / 4
)

// readFocus returns the stop that shows the most of its brackets, or none.
// w still has the focus of the frame before.
func (r *reader) readFocus(w *World) Focus {
	// The winning screen has no focus, and its frames can lie where brackets would.
	if w.anyFramed() {
		return Focus{}
	}
	marks := &r.framing // the two usually share a colour, which saves a pass over the frame
	if r.Colors.Focus != r.Colors.Frame {
		marks = new(r.frame.Mask(r.Colors.Focus))
	}
	if w.Focus != (Focus{}) && bracketScore(marks, r.brackets(w, w.Focus)) == bothBrackets {
		return w.Focus
	}
	var best Focus
	bestScore := tooLittle
	for _, kind := range [...]Kind{OnAnswer, OnLegend} {
		for index := 0; index < w.Stops(kind) && bestScore < bothBrackets; index++ {
			stop := Focus{kind, index}
			score := bracketScore(marks, r.brackets(w, stop))
			if score > bestScore {
				best, bestScore = stop, score
			}
		}
	}
	return best
}

// bracketScore says how much of the top and the bottom row of b is in marks.
func bracketScore(marks *pixels.Mask, b pixels.Box) int {
	span := bitrow.Span(b.Left, b.Width)
	shown := 0
	for _, row := range [...]int{b.Top, b.Bottom() - 1} {
		if uint(row) < pixels.Size {
			shown += bits.OnesCount64(marks[row] & span)
		}
	}
	if shown == 0 {
		return 0 // most stops, which are thus spared a division
	}
	return shown * oneBracket / b.Width
}

func (w *World) anyFramed() bool {
	for i := range w.Legend {
		if w.Legend[i].Key.Framed || w.Legend[i].Val.Framed {
			return true
		}
	}
	return false
}
