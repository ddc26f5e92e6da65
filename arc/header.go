package arc

import (
	"arcparse/internal/jsonio"
	"arcparse/pixels"
)

// Schema is the version of the record format that this release writes.
const Schema = 1

// MaxRuns is the limit on runs that are interleaved. Any number may follow one another.
const MaxRuns = 1024

// A Header holds the keys that world and objects records share.
type Header struct {
	Step   int      `json:"step"`                            // from 0 in each input
	Game   string   `json:"game,omitempty"`                  // the id without its version, such as "g50t"
	Action ActionID `json:"action" default:"null"`           // what led to this step
	State  State    `json:"state" default:"null"`            // of the game after it
	Levels Count    `json:"levels_completed" default:"null"` // the last good count, in an empty reply
	Run    int      `json:"run" default:"0"`                 // from 0 in each input
	Source string   `json:"source" default:"\"\""`           // the input's name
	Schema int      `json:"schema" default:"1"`              // see [Schema]
	File   string   `json:"file,omitempty"`                  // the picture, where Source is a folder
	Missed int      `json:"missed,omitempty"`                // its run's steps just before it that had no frames
	// FullReset says that the step began the whole game again.
	FullReset bool `json:"full_reset,omitempty"`
	// Click is the pixel that ACTION6 clicked.
	Click *pixels.Point `json:"click,omitempty"`
	// Time is the second at which a video or GIF first showed the step.
	Time *float64 `json:"time,omitempty"`
}

// SameRun reports whether two steps are of one run. Records of several inputs can come down one pipe.
func (h *Header) SameRun(other *Header) bool { return h.Run == other.Run && h.Source == other.Source }

// Level returns the level, from 1, that follows those completed. It is unknown if their count is.
func (h *Header) Level() Count {
	if h.Levels == UnknownCount {
		return UnknownCount
	}
	return h.Levels + 1
}

// Taken returns the action that led to the step, with its click.
func (h *Header) Taken() Action {
	if h.Click == nil {
		return Press(h.Action)
	}
	return Action{ID: h.Action, Click: *h.Click, HasClick: true}
}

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
		dst = jsonio.Float(append(dst, `,"time":`...), *h.Time)
	}
	return dst
}
