package recording

import (
	"time"

	"arcparse/pixels"
	"arcparse/pixels/picture"
)

// Options adjusts a [Reader]. The zero value is the fastest.
type Options struct {
	Animation bool // read every grid of a step, not just the settled one
	Reasoning bool // keep the agent's text, however long
	// PerLine holds JSON to one step a line, for a program that waits for each
	// answer: any other line is an error, after which reading can go on.
	PerLine bool
	// Echo, with PerLine, is called with each line {"echo": NUMBER}, which is no step. A
	// program that was interrupted sends one to find its place among the answers.
	Echo func(line []byte)
	// Predict, with PerLine, is called with each line that asks for a prediction.
	Predict func(Question)
	// Request, with PerLine, is called with each line that asks for anything else.
	Request func(Request)
	// Frames names the array to read, where a .npz file has several that hold grids.
	Frames string
	// Scale is the number of pixels to a cell in pictures, or 0 to work that out.
	Scale float64
	// Palettes are those that pictures may be in. If nil, they are the embedded ones.
	Palettes map[string]pixels.Palette
	// Redraw lets known games settle what a picture leaves in doubt. It must be safe for concurrent use.
	Redraw picture.Redrawer
	// Settle is how long a video must show a grid for it to be a step. If 0, it
	// is worked out from the clip.
	Settle time.Duration
	// Waiting is called before each read that may have to wait for input.
	Waiting func()
	// Large is called before the reader takes more than a few MiB, for a long line or
	// a large picture. It may wait, so that readers in parallel take turns at that.
	Large func()
	// Note is called with what a user should know of an input that can be read.
	Note func(message string)
	// Skipped, if set, is told what an input held beside steps, in place of Note.
	Skipped func(Skipped)
	// Progress is called with the number of bytes just taken from a file.
	Progress func(n int)
}
