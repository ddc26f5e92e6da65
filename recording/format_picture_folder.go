package recording

// The pictures of a folder are a step each. They are decoded a batch at a time,
// on several cores, and then handed out in their order. A step's animation is
// read only at its turn, as it may have thousands of grids.

import (
	"bytes"
	"cmp"
	"image"
	"io"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"arcparse/arc"
	"arcparse/internal/plain"
	"arcparse/pixels"
	"arcparse/pixels/picture"
	"arcparse/recording/internal/gridcheck"
)

const (
	// batchSize is the number of pictures that the cores share out at a time.
	batchSize = 256
	// mostWorkers bounds the files that are in memory at once.
	mostWorkers = 8
)

// A pictureFolder reads the pictures of a folder.
type pictureFolder struct {
	input   Input
	opts    *Options
	readers []*picture.Reader // one for each worker

	undecoded []string         // the names of the pictures after this batch
	batch     []decodedPicture // the memory for one
	ready     []decodedPicture // the part of it that is yet to be handed out
	largeFile sync.Mutex       // is held by the worker that has one in memory
}

type decodedPicture struct {
	name     string
	fileSize int
	size     image.Point
	grid     pixels.Grid
	err      error
}

func (r *Reader) newPictureFolderFormat(in Input) (format, error) {
	f := &pictureFolder{input: in, opts: &r.opts, undecoded: in.pictures}
	f.batch = make([]decodedPicture, min(batchSize, len(in.pictures)))
	for range min(runtime.GOMAXPROCS(0), mostWorkers) {
		reader, err := r.opts.newPictureReader()
		if err != nil {
			return nil, err
		}
		f.readers = append(f.readers, reader)
	}
	if len(in.animations) > 0 {
		r.note("for %s, a GIF with the same number is taken for the animation; to read one by itself, name it",
			plain.Count(len(in.animations), "picture"))
	}
	return framesOnly{newScaleCheck(f.next)}, nil
}

// next is a pictureSource.
func (f *pictureFolder) next(step *arc.Step) (image.Point, error) {
	if len(f.ready) == 0 {
		if len(f.undecoded) == 0 {
			return image.Point{}, io.EOF
		}
		f.decodeBatch()
	}
	still := &f.ready[0]
	f.ready = f.ready[1:]
	if f.opts.Progress != nil {
		f.opts.Progress(still.fileSize)
	}
	step.Grid = &still.grid
	step.File = still.name
	if f.opts.Animation {
		for _, gif := range f.input.animations[still.name] {
			if err := f.addAnimation(step, gif); err != nil {
				return still.size, f.badFile(gif, err)
			}
		}
	}
	if still.err != nil {
		return still.size, f.badFile(still.name, still.err)
	}
	return still.size, nil
}

func (f *pictureFolder) path(name string) string { return filepath.Join(f.input.Path, name) }

// badFile is an error that costs only the step of one file.
func (f *pictureFolder) badFile(name string, err error) error {
	bad := fileError(f.path(name), err)
	bad.Resumable = true
	return bad
}

// addAnimation adds the frames of a GIF, but for the settled one at its end.
func (f *pictureFolder) addAnimation(step *arc.Step, gif string) error {
	file, err := openRegular(f.path(gif))
	if err != nil {
		return err
	}
	defer file.Close()
	// A frame may be coarse, as the still answers for the scale.
	add := func(frame *pixels.Grid, _ error) error {
		step.Animation = append(step.Animation, *frame)
		if len(step.Animation) > MaxGrids {
			return gridcheck.ErrTooManyGrids
		}
		return nil
	}
	// No worker runs between batches, so any reader is free.
	if err := eachGIFFrame(file, f.readers[0], add); err != nil {
		return err
	}
	last := len(step.Animation) - 1
	if last >= 0 && step.Animation[last] == *step.Grid {
		step.Animation = step.Animation[:last]
	}
	return nil
}

func (f *pictureFolder) decodeBatch() {
	count := min(len(f.batch), len(f.undecoded))
	var taken atomic.Int64
	var workers sync.WaitGroup
	for _, reader := range f.readers {
		workers.Go(func() {
			var buffer bytes.Buffer
			for {
				i := int(taken.Add(1)) - 1
				if i >= count {
					return
				}
				still := &f.batch[i]
				still.name = f.undecoded[i]
				still.fileSize = 0
				still.err = f.decode(still, reader, &buffer)
			}
		})
	}
	workers.Wait()
	f.ready = f.batch[:count]
	f.undecoded = f.undecoded[count:]
}

func (f *pictureFolder) decode(still *decodedPicture, reader *picture.Reader, buffer *bytes.Buffer) error {
	file, err := openRegular(f.path(still.name))
	if err != nil {
		return err
	}
	defer file.Close()
	// Workers take turns at large files, from when one shows to be large until it is decoded.
	isLarge := false
	data, err := readWhole(file, buffer, func() {
		f.opts.Large()
		f.largeFile.Lock()
		isLarge = true
	})
	if isLarge {
		defer f.largeFile.Unlock()
	}
	if err != nil {
		return err
	}
	isOwnAnimation := slices.Contains(f.input.animations[still.name], still.name)
	if isOwnAnimation {
		err = readLastFrame(data, reader, &still.grid)
	} else {
		err = reader.Decode(data, &still.grid)
	}
	still.fileSize = len(data)
	still.size = reader.Size()
	return err
}

// readLastFrame reads the settled grid of a step that has only its animation.
func readLastFrame(gif []byte, reader *picture.Reader, grid *pixels.Grid) error {
	lastErr := ErrNoFrames
	err := eachGIFFrame(bytes.NewReader(gif), reader, func(frame *pixels.Grid, coarse error) error {
		*grid = *frame
		lastErr = coarse
		return nil
	})
	return cmp.Or(err, lastErr)
}
