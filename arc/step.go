package arc

import (
	"arcparse/internal/jsonio"
	"arcparse/pixels"
)

// A Step is one reply of the game.
type Step struct {
	Header
	// Grid is the settled grid, or nil for an empty reply. It is read-only, as
	// the next step reuses its rows; see [Step.Clone].
	Grid *pixels.Grid
	// Animation holds the grids before it, if the reader was asked for them.
	Animation []pixels.Grid
	// Reasoning is the text that the agent recorded, if the reader was asked for it.
	Reasoning string
	// GUID is the id of the run, if it was recorded.
	GUID string
	// Line is where the step begins in a text input, from 1, or else 0.
	Line int
}

// AppendJSON appends the step as parse steps prints it.
func (s *Step) AppendJSON(dst []byte) []byte {
	dst = s.AppendKeys(append(dst, '{'))
	if s.Reasoning != "" {
		dst = jsonio.String(append(dst, `,"reasoning":`...), s.Reasoning)
	}
	if len(s.Animation) > 0 {
		appendGrid := func(g pixels.Grid, dst []byte) []byte { return g.AppendJSON(dst) }
		dst = jsonio.Array(append(dst, `,"animation":`...), s.Animation, appendGrid)
	}
	if s.Grid == nil {
		return append(dst, `,"grid":null}`...)
	}
	return append(s.Grid.AppendJSON(append(dst, `,"grid":`...)), '}')
}

// Clone returns a copy that outlives the reader's next call.
func (s *Step) Clone() *Step {
	clone := *s
	clone.Header = s.CloneHeader()
	clone.Animation = append([]pixels.Grid(nil), s.Animation...)
	if s.Grid != nil {
		clone.Grid = new(*s.Grid)
	}
	return &clone
}
