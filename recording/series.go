package recording

import (
	"bytes"
	"io"
	"path/filepath"
	"runtime"
	"sync"
	"sync/atomic"

	"arcparse/pixels"
	"arcparse/pixels/picture"
)

// batchSize is the number of pictures that the cores share out at a time.
const batchSize = 256

// A series reads the pictures of a folder, each a step, on all cores.
type series struct {
	folder  string
	names   []string
	opts    *Options
	readers []*picture.Reader
	store   []decoded
	batch   []decoded // what is left of it
}

type decoded struct {
	name string
	size int
	grid pixels.Grid
	err  error
}

func (r *Reader) newSeries(in Input) (form, error) {
	s := &series{folder: in.Path, names: in.Pictures, opts: &r.opts, store: make([]decoded, min(batchSize, len(in.Pictures)))}
	for range runtime.GOMAXPROCS(0) {
		reader, err := r.opts.pictureReader()
		if err != nil {
			return nil, err
		}
		s.readers = append(s.readers, reader)
	}
	return s, nil
}

func (s *series) next(step *Step) error {
	if len(s.batch) == 0 {
		if len(s.names) == 0 {
			return io.EOF
		}
		s.decodeBatch()
	}
	d := &s.batch[0]
	s.batch = s.batch[1:]
	if s.opts.Progress != nil {
		s.opts.Progress(d.size)
	}
	if d.err != nil {
		return &Error{Source: filepath.Join(s.folder, d.name), Err: withoutPath(d.err), Resumable: true}
	}
	step.Grid, step.File = &d.grid, d.name
	return nil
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
				d.name = s.names[i]
				d.size, d.err = decodeFile(reader, &buffer, filepath.Join(s.folder, d.name), &d.grid)
			}
		})
	}
	workers.Wait()
	s.names = s.names[len(s.batch):]
}

func decodeFile(reader *picture.Reader, buffer *bytes.Buffer, path string, grid *pixels.Grid) (size int, err error) {
	file, err := openRegular(path)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	data, err := readItem(file, buffer)
	if err != nil {
		return 0, err
	}
	return len(data), reader.Decode(data, grid)
}
