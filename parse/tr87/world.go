// Package tr87 reads and draws the worlds of tr87, the game in which a line of
// glyphs is translated by a legend.
package tr87

import (
	"fmt"
	"slices"

	"arcparse/pixels"
)

const (
	// Ring is the number of shapes in a family.
	Ring = 7
	// Families is the number of families. Shape s belongs to family s / Ring.
	Families = 3
)

// A World is everything that one frame shows. The worlds of a level share
// memory, so treat one as read-only, or Clone it first.
type World struct {
	Prompt Run    `json:"prompt"`
	Answer Run    `json:"answer"`
	Legend []Rule `json:"legend"` // in reading order
	Focus  Focus  `json:"focus"`
	HUD    HUD    `json:"hud"`
	// Backdrop is the first row of the backdrop's lower part.
	Backdrop int `json:"backdrop" default:"0"`
}

// A Run is a row of tiles of one colour, each with a glyph.
type Run struct {
	Color  int          `json:"color"`
	Shapes []int        `json:"shapes"`
	Turns  []int        `json:"turns"`              // the fewest clockwise quarter turns
	At     pixels.Point `json:"at" default:"[0,0]"` // the top left pixel
	// Ink holds each glyph's colour, unless all have the usual one.
	Ink    []int `json:"ink,omitempty"`
	Framed bool  `json:"framed,omitempty"`
}

// A Rule of the legend rewrites its key to its value.
type Rule struct {
	Key Run `json:"key"`
	Val Run `json:"val"`
}

// A Focus is the glyph of the answer, or the run of the legend, that a press
// turns. The zero value stands for none, which is null in JSON.
type Focus struct {
	Kind  Kind `json:"kind"`
	Index int  `json:"index"` // in the legend: key, val, key, val
}

// A Kind says where the focus moves in a level.
type Kind string

// The kinds of focus.
const (
	OnAnswer Kind = "answer"
	OnLegend Kind = "legend"
)

// HUD is the counter bar.
type HUD struct {
	Filled int `json:"filled"` // eaten cells
}

// Incomplete reports whether w lacks what only drawing needs, as a golden answer may.
func (w *World) Incomplete() bool { return w.Prompt.At == w.Answer.At && len(w.Answer.Shapes) > 0 }

// Runs returns the number of runs.
func (w *World) Runs() int { return 2 + 2*len(w.Legend) }

// Run returns a run by number: the prompt, the answer, then each key and value.
func (w *World) Run(i int) *Run {
	switch {
	case i == 0:
		return &w.Prompt
	case i == 1:
		return &w.Answer
	case i%2 == 0:
		return &w.Legend[i/2-1].Key
	}
	return &w.Legend[i/2-1].Val
}

// RunField returns the path of run i in the JSON.
func RunField(i int) string {
	if i < 2 {
		return [...]string{"prompt", "answer"}[i]
	}
	return fmt.Sprintf("legend[%d].%s", i/2-1, [...]string{"key", "val"}[i%2])
}

func (f Focus) String() string { return string(f.appendJSON(nil)) }

// Stops returns the number of places that a focus of some kind can be in.
func (w *World) Stops(kind Kind) int {
	switch kind {
	case OnAnswer:
		return len(w.Answer.Shapes)
	case OnLegend:
		return 2 * len(w.Legend)
	}
	return 0
}

// Under returns the number of the run that f is on, and its glyphs from:to.
func (w *World) Under(f Focus) (run, from, to int) {
	if f.Kind == OnAnswer {
		return 1, f.Index, f.Index + 1
	}
	return 2 + f.Index, 0, len(w.Run(2 + f.Index).Shapes)
}

// Equal reports whether two runs are the same in every field.
func (r *Run) Equal(other *Run) bool {
	return r.Color == other.Color && r.At == other.At && r.Framed == other.Framed &&
		slices.Equal(r.Shapes, other.Shapes) && slices.Equal(r.Turns, other.Turns) && slices.Equal(r.Ink, other.Ink)
}

// Clone returns a copy that shares no memory with w.
func (w *World) Clone() *World {
	clone := *w
	clone.Legend = slices.Clone(w.Legend)
	for i := range clone.Runs() {
		r := clone.Run(i)
		r.Shapes, r.Turns, r.Ink = slices.Clone(r.Shapes), slices.Clone(r.Turns), slices.Clone(r.Ink)
	}
	return &clone
}

// Validate reports the first value in w that no frame could show.
func (w *World) Validate() error {
	for i := range w.Runs() {
		if err := w.Run(i).validate(); err != nil {
			return fmt.Errorf("%s.%w", RunField(i), err)
		}
	}
	switch {
	case w.Focus != Focus{} && (w.Focus.Index < 0 || w.Focus.Index >= w.Stops(w.Focus.Kind)):
		return fmt.Errorf("focus: %.40q has no stop %d", w.Focus.Kind, w.Focus.Index)
	case w.HUD.Filled < 0 || w.HUD.Filled > pixels.Size:
		return fmt.Errorf("hud.filled: %d is outside the bar", w.HUD.Filled)
	case w.Backdrop < 0 || w.Backdrop > pixels.Size:
		return fmt.Errorf("backdrop: row %d is off the screen", w.Backdrop)
	}
	return nil
}

func (r *Run) validate() error {
	within := func(limit int, values ...int) bool {
		return !slices.ContainsFunc(values, func(v int) bool { return v < 0 || v >= limit })
	}
	switch n := len(r.Shapes); {
	case !within(pixels.Colors, r.Color):
		return fmt.Errorf("color: %d is not a colour", r.Color)
	case n > pixels.Size || !within(Families*Ring, r.Shapes...):
		return fmt.Errorf("shapes: want a line of shapes from 0 to %d", Families*Ring-1)
	case len(r.Turns) != n || !within(4, r.Turns...):
		return fmt.Errorf("turns: want %d numbers from 0 to 3", n)
	case len(r.Ink) > 0 && (len(r.Ink) != n || !within(pixels.Colors, r.Ink...)):
		return fmt.Errorf("ink: want %d colours", n)
	case !r.At.In(pixels.Screen):
		return fmt.Errorf("at: %v is off the screen", r.At)
	}
	return nil
}
