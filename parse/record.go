package parse

import (
	"encoding/json"
	"errors"

	"arcparse/arc"
	"arcparse/internal/jsonio"
	"arcparse/internal/plain"
	"arcparse/learn/rules"
	"arcparse/pixels"
)

// A Record is one step as a typed world. docs/world.schema.json describes its JSON.
type Record struct {
	arc.Header
	// FrameIndex is the grid's place, from 0, among the FrameCount grids of its
	// step. Both are set only when animation grids are read.
	FrameIndex *int `json:"frame_index,omitempty"`
	FrameCount int  `json:"frame_count,omitempty"`
	// Learned says that the learner reads the run, so that its worlds are each a
	// *world.World of package learn/world. Game is then the recorded id, if there is one.
	Learned bool `json:"learned,omitempty"`
	// World is nil for an empty reply. From a [Reader] or [Parser.Step] it may be
	// kept, but it shares memory with later worlds: change only a [Games.Clone].
	World World `json:"world"`
	// Unexplained counts the pixels in which the drawn world differs from the
	// frame, and UnexplainedAt holds a few boxes that cover them.
	Unexplained   int          `json:"unexplained" default:"0"`
	UnexplainedAt []pixels.Box `json:"unexplained_at,omitempty"`
	// Unsettled names the fields that hold no value, as no frame so far tells it.
	Unsettled []string `json:"unsettled,omitempty"`
	// Assumed names the fields that hold their likeliest value, which no frame
	// so far has confirmed.
	Assumed []string `json:"assumed,omitempty"`
	// Surprise is nil unless the step went otherwise than the rules learned so far predicted.
	Surprise *rules.Surprise `json:"surprise,omitempty"`
}

// maxBoxes keeps the record of a frame of noise short.
const maxBoxes = 8

// Settled reports whether r is its step's last grid, not one of the animation.
func (r *Record) Settled() bool { return r.FrameIndex == nil || *r.FrameIndex >= r.FrameCount-1 }

// Fails reports whether the record fails its proof. An animation grid never does,
// as it may show what no world can hold.
func (r *Record) Fails() bool { return r.Unexplained > 0 && r.Settled() }

// InDoubt reports whether some field of the world is unsettled or assumed.
func (r *Record) InDoubt() bool { return len(r.Unsettled) > 0 || len(r.Assumed) > 0 }

// Flaw words how many pixels are unexplained, and where.
func (r *Record) Flaw() string {
	flaw := plain.Count(r.Unexplained, "unexplained pixel")
	for i, box := range r.UnexplainedAt {
		if i == 0 {
			flaw += " in the [top,left,height,width] of"
		}
		flaw += " " + box.String()
	}
	return flaw
}

// AppendJSON appends what json.Marshal would give for r, many times faster. The
// record stands alone; an [Encoder] writes far less for the records of a learned run.
func (r *Record) AppendJSON(dst []byte) []byte {
	dst = r.appendHead(dst)
	dst = AppendWorld(dst, r.World)
	return r.appendTail(dst)
}

// appendHead appends all that comes before the world's value.
func (r *Record) appendHead(dst []byte) []byte {
	dst = r.AppendKeys(append(dst, '{'))
	if r.FrameIndex != nil {
		dst = jsonio.Int(append(dst, `,"frame_index":`...), *r.FrameIndex)
		dst = jsonio.Int(append(dst, `,"frame_count":`...), r.FrameCount)
	}
	if r.Learned {
		dst = append(dst, `,"learned":true`...)
	}
	return append(dst, `,"world":`...)
}

// appendTail appends all that comes after it.
func (r *Record) appendTail(dst []byte) []byte {
	dst = jsonio.Int(append(dst, `,"unexplained":`...), r.Unexplained)
	if len(r.UnexplainedAt) > 0 {
		dst = jsonio.Array(append(dst, `,"unexplained_at":`...), r.UnexplainedAt, pixels.Box.AppendJSON)
	}
	if len(r.Unsettled) > 0 {
		dst = jsonio.Strings(append(dst, `,"unsettled":`...), r.Unsettled)
	}
	if len(r.Assumed) > 0 {
		dst = jsonio.Strings(append(dst, `,"assumed":`...), r.Assumed)
	}
	dst = r.Surprise.AppendKey(dst)
	return append(dst, '}')
}

// AppendWorld appends the JSON of w, which may be nil.
func AppendWorld(dst []byte, w World) []byte {
	if fast, ok := w.(interface{ AppendJSON([]byte) []byte }); ok {
		return fast.AppendJSON(dst)
	}
	text, err := json.Marshal(w)
	if err != nil {
		panic(err) // the world's type breaks the contract of Codec
	}
	return append(dst, text...)
}

// ErrIncomplete is the cause when a world that is [Incomplete] is to be drawn.
var ErrIncomplete = errors.New(
	"the world cannot be drawn, as it lacks keys that parse world writes, such as at, path or goal_opens")

// Incomplete reports whether a stored world lacks what only drawing needs, as a golden answer may.
func Incomplete(w World) bool {
	stored, ok := w.(interface{ Incomplete() bool })
	return ok && stored.Incomplete()
}

// show puts a reading into the record.
func (r *Record) show(seen reading) {
	r.World = seen.world
	r.Unexplained = seen.unexplained
	r.UnexplainedAt = nil
	if seen.wrong != nil {
		r.UnexplainedAt = seen.wrong.Boxes(maxBoxes)
	}
	if doubtful, ok := seen.world.(interface{ Doubts() (_, _ []string) }); ok {
		r.Unsettled, r.Assumed = doubtful.Doubts()
	}
}
