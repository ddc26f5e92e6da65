package recording

// A board without fine detail looks just like a part of a finer board, so the
// picture reader gives its grid with [picture.ErrCoarse]. The pictures of one input
// that have the same size are taken to have the same scale. So a coarse picture is
// accepted if one of its size has been read without doubt. If none has, later
// pictures are read ahead for one, and queued.

import (
	"errors"
	"image"

	"arcparse/arc"
	"arcparse/pixels/picture"
)

// mostAhead bounds the grids that are read ahead for one with fine detail.
const mostAhead = 4096

// A scaleCheck makes a frameFormat of a pictureSource.
type scaleCheck struct {
	source      pictureSource
	provenSizes map[image.Point]bool
	ended       bool // whether the source can give no more

	queue       []queuedPicture
	queuedGrids int
}

// A queuedPicture is what one call of the source gave.
type queuedPicture struct {
	step *arc.Step
	size image.Point
	err  error
}

func newScaleCheck(source pictureSource) *scaleCheck {
	return &scaleCheck{source: source, provenSizes: map[image.Point]bool{}}
}

func isCoarse(err error) bool { return errors.Is(err, picture.ErrCoarse) }

func (c *scaleCheck) next(step *arc.Step) error {
	if len(c.queue) == 0 {
		size, err := c.read(step)
		if !isCoarse(err) {
			return err
		}
		c.enqueue(step, size, err)
	}
	first := c.queue[0]
	if isCoarse(first.err) && c.lookForProof(first.size) {
		first.err = nil
	}
	c.queue = c.queue[1:]
	c.queuedGrids -= gridCount(first.step)
	*step = *first.step
	return first.err
}

// lookForProof reads ahead as far as it must and may, and reports whether a picture of the size has fine detail.
func (c *scaleCheck) lookForProof(size image.Point) bool {
	for !c.provenSizes[size] && !c.ended && c.queuedGrids < mostAhead {
		later := blankStep()
		laterSize, err := c.read(&later)
		c.enqueue(&later, laterSize, err)
	}
	return c.provenSizes[size]
}

func (c *scaleCheck) read(step *arc.Step) (image.Point, error) {
	size, err := c.source(step)
	if err == nil {
		c.provenSizes[size] = true
		return size, nil
	}
	located, ok := errors.AsType[*Error](err)
	canGoOn := isCoarse(err) || ok && located.Resumable
	if !canGoOn {
		c.ended = true
	}
	return size, err
}

func (c *scaleCheck) enqueue(step *arc.Step, size image.Point, err error) {
	// The source reuses its grids.
	c.queue = append(c.queue, queuedPicture{step: step.Clone(), size: size, err: err})
	c.queuedGrids += gridCount(step)
}
