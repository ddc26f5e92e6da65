package recording

import (
	"errors"
	"image"

	"arcparse/pixels/picture"
)

// A pictureSource fills a step from its next picture, and returns that picture's size.
type pictureSource func(step *Item) (image.Point, error)

// mostAhead bounds the grids that are read ahead for one with fine detail.
const mostAhead = 4096

// A scaleWatch lets through the pictures that could be a part of a board, if
// another of their size shows by its detail that they are whole.
type scaleWatch struct {
	source   pictureSource
	detailed map[image.Point]bool

	ahead      []pictureAhead
	aheadGrids int
	ended      bool
}

type pictureAhead struct {
	step *Item
	size image.Point
	err  error
}

func watchScale(source pictureSource) *scaleWatch {
	return &scaleWatch{source: source, detailed: map[image.Point]bool{}}
}

func (w *scaleWatch) next(step *Item) error {
	if len(w.ahead) == 0 {
		size, err := w.read(step)
		if !errors.Is(err, picture.ErrCoarse) {
			return err
		}
		w.hold(step, size, err)
	}
	first := w.ahead[0]
	for errors.Is(first.err, picture.ErrCoarse) && !w.detailed[first.size] && !w.ended && w.aheadGrids < mostAhead {
		later := blankItem()
		size, err := w.read(&later)
		w.hold(&later, size, err)
	}
	w.ahead = w.ahead[1:]
	w.aheadGrids -= 1 + len(first.step.Animation)
	*step = *first.step
	if errors.Is(first.err, picture.ErrCoarse) && w.detailed[first.size] {
		return nil
	}
	return first.err
}

func (w *scaleWatch) read(step *Item) (image.Point, error) {
	size, err := w.source(step)
	located, ok := errors.AsType[*Error](err)
	switch {
	case err == nil:
		w.detailed[size] = true
	case errors.Is(err, picture.ErrCoarse), ok && located.Resumable:
	default:
		w.ended = true
	}
	return size, err
}

func (w *scaleWatch) hold(step *Item, size image.Point, err error) {
	w.ahead = append(w.ahead, pictureAhead{step.clone(), size, err})
	w.aheadGrids += 1 + len(step.Animation)
}
