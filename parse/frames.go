package parse

import (
	"arcparse/arc"
	"arcparse/pixels"
	"arcparse/recording"
)

// Frames gives the steps of an input with their grids, whatever it holds: a
// stored world is drawn back. It serves one goroutine.
type Frames struct {
	// SettledOnly passes over the stored records of animation grids, which are no steps.
	SettledOnly bool

	items   *recording.Reader
	decoder *Decoder
	record  Record
	step    arc.Step
	grid    pixels.Grid
}

// NewFrames returns the frames of steps.
func (games Games) NewFrames(steps *recording.Reader) *Frames {
	return &Frames{items: steps, decoder: games.NewDecoder()}
}

// Next is [recording.Reader.Next], with a grid in place of any record.
func (f *Frames) Next() (*arc.Step, error) {
	for {
		step, err := f.next()
		isAnimation := step == &f.step && !f.record.Settled()
		if !isAnimation || !f.SettledOnly {
			return step, err
		}
	}
}

func (f *Frames) next() (*arc.Step, error) {
	item, err := f.items.NextItem()
	if err != nil {
		return nil, err
	}
	step := &item.Step
	if item.Record == "" {
		return step, nil
	}
	if err := f.decoder.Decode(item.Record, &f.record); err != nil {
		return nil, recording.Fault(step, err)
	}
	if Incomplete(f.record.World) {
		return nil, recording.Fault(step, ErrIncomplete)
	}
	f.step = arc.Step{Header: f.record.Header, Line: step.Line}
	if f.record.World != nil {
		f.decoder.game.Draw(f.record.World, &f.grid)
		f.step.Grid = &f.grid
	}
	return &f.step, nil
}

// DrawRecord returns the frame of one record that stands alone, from valid JSON.
func (games Games) DrawRecord(text string) (*pixels.Grid, error) {
	decoder := games.NewDecoder()
	var record Record
	if err := decoder.Decode(text, &record); err != nil {
		return nil, err
	}
	if record.World == nil || Incomplete(record.World) {
		return nil, ErrIncomplete
	}
	return decoder.game.Frame(record.World), nil
}
