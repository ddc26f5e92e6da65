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

	fullTurn = 4 // in quarter turns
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

// Incomplete reports whether w lacks what only drawing needs, as a golden answer
// may: the places of its runs.
func (w *World) Incomplete() bool { return w.Prompt.At == w.Answer.At && len(w.Answer.Shapes) > 0 }

// The numbers of the runs. From FirstLegendRun on, keys and values take turns.
const (
	PromptRun = iota
	AnswerRun
	FirstLegendRun
)

// Runs returns the number of runs.
func (w *World) Runs() int { return FirstLegendRun + 2*len(w.Legend) }

// Run returns a run by number: the prompt, the answer, then each key and value.
func (w *World) Run(i int) *Run {
	switch i {
	case PromptRun:
		return &w.Prompt
	case AnswerRun:
		return &w.Answer
	}
	rule, isKey := placeInLegend(i)
	if isKey {
		return &w.Legend[rule].Key
	}
	return &w.Legend[rule].Val
}

// RunField returns the path of run i in the JSON.
func RunField(i int) string {
	switch i {
	case PromptRun:
		return "prompt"
	case AnswerRun:
		return "answer"
	}
	rule, isKey := placeInLegend(i)
	if isKey {
		return fmt.Sprintf("legend[%d].key", rule)
	}
	return fmt.Sprintf("legend[%d].val", rule)
}

func placeInLegend(run int) (rule int, isKey bool) {
	n := run - FirstLegendRun
	return n / 2, n%2 == 0
}

func (f Focus) String() string { return string(f.appendJSON(nil)) }

// Stops returns the number of stops: the places that a focus of some kind can be in.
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
		return AnswerRun, f.Index, f.Index + 1
	}
	run = FirstLegendRun + f.Index
	return run, 0, len(w.Run(run).Shapes)
}

// Equal reports whether two runs are the same in every field.
func (r *Run) Equal(other *Run) bool {
	if !r.sameTiles(other) || r.Framed != other.Framed {
		return false
	}
	return slices.Equal(r.Shapes, other.Shapes) && slices.Equal(r.Turns, other.Turns) && slices.Equal(r.Ink, other.Ink)
}

// Clone returns a copy that shares no memory with w.
func (w *World) Clone() *World {
	clone := *w
	clone.Legend = slices.Clone(w.Legend)
	for i := range clone.Runs() {
		r := clone.Run(i)
		r.Shapes = slices.Clone(r.Shapes)
		r.Turns = slices.Clone(r.Turns)
		r.Ink = slices.Clone(r.Ink)
	}
	return &clone
}
