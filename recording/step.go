package recording

import (
	"path/filepath"
	"strconv"

	"arcparse/internal/jsonio"
	"arcparse/pixels"
)

// Schema is the version of the record format that this release writes.
const Schema = 1

// A Step is one reply of the game.
type Step struct {
	Header
	// Grid is the settled grid, or nil for an empty reply. It is read-only, as
	// the next step reuses its rows; see [Step.Clone].
	Grid *pixels.Grid
	// Animation holds the grids before it, if [Options] asks for them.
	Animation []pixels.Grid
	// Reasoning is the text that the agent recorded, if [Options] asks for it.
	Reasoning string
	// GUID is the id of the run, if it was recorded.
	GUID string
	// Line is where the step begins in a text input, from 1, or else 0.
	Line int
	// Record is set, and nothing else but Line, if the input holds world
	// records in place of frames. It is the JSON of one.
	Record string

	missedByAny int // steps just before it that had neither frames nor a guid
}

// A Header holds the keys that world and objects records share.
type Header struct {
	Step   int    `json:"step"`                            // from 0 in each input
	Game   string `json:"game,omitempty"`                  // the id without its version, such as "g50t"
	Action Action `json:"action" default:"null"`           // what led to this step
	State  State  `json:"state" default:"null"`            // of the game after it
	Levels Count  `json:"levels_completed" default:"null"` // the last good count, in an empty reply
	Run    int    `json:"run" default:"0"`                 // from 0 in each input
	Source string `json:"source" default:"\"\""`           // the input's name
	Schema int    `json:"schema" default:"1"`              // see [Schema]
	File   string `json:"file,omitempty"`                  // the picture, where Source is a folder
	Missed int    `json:"missed,omitempty"`                // steps of its run just before it that were saved without frames
	// FullReset says that the step began the whole game again.
	FullReset bool `json:"full_reset,omitempty"`
	// Click is the pixel that ACTION6 clicked.
	Click *pixels.Point `json:"click,omitempty"`
	// Time is the second at which a video or GIF first showed the step.
	Time *float64 `json:"time,omitempty"`
}

// SameRun reports whether two steps are of one run. Records of several inputs can come down one pipe.
func (h *Header) SameRun(other *Header) bool { return h.Run == other.Run && h.Source == other.Source }

// CloneHeader returns a copy that shares no memory with h.
func (h *Header) CloneHeader() Header {
	clone := *h
	if h.Click != nil {
		clone.Click = new(*h.Click)
	}
	if h.Time != nil {
		clone.Time = new(*h.Time)
	}
	return clone
}

// AppendKeys appends the header's keys and values as JSON, without braces.
func (h *Header) AppendKeys(dst []byte) []byte {
	dst = jsonio.Int(append(dst, `"step":`...), h.Step)
	if h.Game != "" {
		dst = jsonio.String(append(dst, `,"game":`...), h.Game)
	}
	dst = appendName(append(dst, `,"action":`...), h.Action.String())
	dst = appendName(append(dst, `,"state":`...), h.State.String())
	dst = h.Levels.appendJSON(append(dst, `,"levels_completed":`...))
	dst = jsonio.Int(append(dst, `,"run":`...), h.Run)
	dst = jsonio.String(append(dst, `,"source":`...), h.Source)
	dst = jsonio.Int(append(dst, `,"schema":`...), h.Schema)
	if h.File != "" {
		dst = jsonio.String(append(dst, `,"file":`...), h.File)
	}
	if h.Missed > 0 {
		dst = jsonio.Int(append(dst, `,"missed":`...), h.Missed)
	}
	if h.FullReset {
		dst = append(dst, `,"full_reset":true`...)
	}
	if h.Click != nil {
		dst = h.Click.AppendJSON(append(dst, `,"click":`...))
	}
	if h.Time != nil {
		dst = strconv.AppendFloat(append(dst, `,"time":`...), *h.Time, 'f', -1, 64)
	}
	return dst
}

// Fault returns an error that places err at this step, after which reading can go on.
func (s *Step) Fault(err error) *Error {
	return &Error{Source: filepath.Join(s.Source, s.File), Line: s.Line, Err: err, Resumable: true}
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
