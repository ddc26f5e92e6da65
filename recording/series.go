package recording

import (
	"bytes"
	"cmp"
	"errors"
	"image"
	"io"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"arcparse/internal/plain"
	"arcparse/pixels"
	"arcparse/pixels/picture"
)

const (
	// batchSize is the number of pictures that the cores share out at a time.
	batchSize = 256
	// mostWorkers bounds the files that are in memory at once.
	mostWorkers = 8
)

// A series reads the pictures of a folder, each a step, on several cores.
type series struct {
	Input
	names   []string // of the pictures that are yet to be decoded
	opts    *Options
	readers []*picture.Reader
	store   []decoded
	batch   []decoded  // what is left of it
	large   sync.Mutex // is held for a large file
}

type decoded struct {
	name  string
	bytes int
	size  image.Point
	grid  pixels.Grid
	err   error
}

func (r *Reader) newSeries(in Input) (form, error) {
	s := &series{Input: in, names: in.Pictures, opts: &r.opts, store: make([]decoded, min(batchSize, len(in.Pictures)))}
	for range min(runtime.GOMAXPROCS(0), mostWorkers) {
		reader, err := r.opts.pictureReader()
		if err != nil {
			return nil, err
		}
		s.readers = append(s.readers, reader)
	}
	if len(in.Animations) > 0 {
		r.note("for %s, a GIF with the same number is taken for the animation; to read one by itself, name it", plain.Count(len(in.Animations), "picture"))
	}
	return watchScale(s.next), nil
}

func (s *series) next(step *Item) (image.Point, error) {
	if len(s.batch) == 0 {
		if len(s.names) == 0 {
			return image.Point{}, io.EOF
		}
		s.decodeBatch()
	}
	d := &s.batch[0]
	s.batch = s.batch[1:]
	if s.opts.Progress != nil {
		s.opts.Progress(d.bytes)
	}
	step.Grid, step.File = &d.grid, d.name
	if s.opts.Animation {
		for _, name := range s.Animations[d.name] {
			if err := s.addAnimation(step, name); err != nil {
				return d.size, s.fault(name, err)
			}
		}
	}
	if d.err != nil {
		return d.size, s.fault(d.name, d.err)
	}
	return d.size, nil
}

func (s *series) fault(name string, err error) error {
	return &Error{Source: filepath.Join(s.Path, name), Err: withoutPath(err), Resumable: true}
}

// addAnimation adds the frames of a GIF, but for the settled one at its end.
func (s *series) addAnimation(step *Item, name string) error {
	file, err := openRegular(filepath.Join(s.Path, name))
	if err != nil {
		return err
	}
	defer file.Close()
	// The still answers for the scale.
	err = eachFrame(file, s.readers[0], func(frame *pixels.Grid, _ error) error {
		step.Animation = append(step.Animation, *frame)
		if len(step.Animation) > MaxGrids {
			return errTooManyGrids
		}
		return nil
	})
	if last := len(step.Animation) - 1; err == nil && last >= 0 && step.Animation[last] == *step.Grid {
		step.Animation = step.Animation[:last]
	}
	return err
}

func (s *series) decodeBatch() {
	s.batch = s.store[:min(len(s.store), len(s.names))]
	var taken atomic.Int64
	var workers sync.WaitGroup
	for _, reader := range s.readers {
		workers.Go(func() {
			var buffer bytes.Buffer
			for i := int(taken.Add(1)) - 1; i < len(s.batch); i = int(taken.Add(1)) - 1 {
				d := &s.batch[i]
				d.name, d.bytes = s.names[i], 0
				d.err = s.decode(d, reader, &buffer)
			}
		})
	}
	workers.Wait()
	s.names = s.names[len(s.batch):]
}

func (s *series) decode(d *decoded, reader *picture.Reader, buffer *bytes.Buffer) error {
	file, err := openRegular(filepath.Join(s.Path, d.name))
	if err != nil {
		return err
	}
	defer file.Close()
	locked := false
	data, err := readWhole(file, buffer, func() {
		s.opts.Large()
		s.large.Lock()
		locked = true
	})
	if locked {
		defer s.large.Unlock()
	}
	if err != nil {
		return err
	}
	if slices.Contains(s.Animations[d.name], d.name) {
		err = lastFrame(data, reader, &d.grid)
	} else {
		err = reader.Decode(data, &d.grid)
	}
	d.bytes, d.size = len(data), reader.Size()
	return err
}

// lastFrame reads the settled grid of a step that has only its animation.
func lastFrame(gif []byte, reader *picture.Reader, grid *pixels.Grid) error {
	last := ErrNoFrames
	err := eachFrame(bytes.NewReader(gif), reader, func(frame *pixels.Grid, coarse error) error {
		*grid, last = *frame, coarse
		return nil
	})
	return cmp.Or(err, last)
}

// eachFrame hands take the frames of a GIF, each with its [picture.ErrCoarse] if it has one.
func eachFrame(gif io.Reader, reader *picture.Reader, take func(frame *pixels.Grid, coarse error) error) error {
	frames, err := gifFrames(gif, reader)
	if err != nil {
		return err
	}
	for {
		var frame Item
		_, err := frames(&frame)
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil && !errors.Is(err, picture.ErrCoarse):
			return err
		}
		if err := take(frame.Grid, err); err != nil {
			return err
		}
	}
}
