package parse

import (
	"arcparse/pixels"
	"arcparse/recording"
)

// Frames gives the steps of an input with their grids, whatever it holds: a
// stored world is drawn back. It serves one goroutine.
type Frames struct {
	steps   *recording.Reader
	decoder decoder
	record  Record
	step    recording.Step
	grid    pixels.Grid
}

// NewFrames returns the frames of steps.
func (games Games) NewFrames(steps *recording.Reader) *Frames {
	return &Frames{steps: steps, decoder: decoder{games: games}}
}

// Next is [recording.Reader.Next], with a grid in place of any record.
func (f *Frames) Next() (*recording.Step, error) {
	step, err := f.steps.Next()
	if err != nil || step.Record == "" {
		return step, err
	}
	if err := f.decoder.decode(step.Record, &f.record); err != nil {
		return nil, step.Fault(err)
	}
	if Bare(f.record.World) {
		return nil, step.Fault(ErrBare)
	}
	if f.step = (recording.Step{Header: f.record.Header, Line: step.Line}); f.record.World != nil {
		f.step.Grid = &f.grid
		f.decoder.game.Draw(f.record.World, &f.grid)
	}
	return &f.step, nil
}
