package recording

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
)

// An Input is what gives one series of steps: a file, or the pictures of a folder.
type Input struct {
	Path string
	// Size is the number of bytes to read, or 0 if that is not known.
	Size int64
	// Found is set if the input was not named, but lies in a folder that was.
	Found bool

	// pictures holds the names of the pictures in the folder Path, in natural order.
	pictures []string
	// animations holds, by the name of a picture, the GIFs that show how its step
	// came about. A GIF that is a step by itself is its own animation.
	animations map[string][]string
}

// Open returns a reader of a file, or of a folder of pictures. The caller closes it.
func Open(path string, opts Options) (*Reader, error) {
	inputs, err := Find(path)
	if err != nil {
		return nil, err
	}
	// A folder's own pictures come first, and stand for it whatever else it holds.
	if len(inputs) > 1 && inputs[0].Path != filepath.Clean(path) {
		return nil, fileError(path, errors.New("the folder holds several recordings; name one"))
	}
	return inputs[0].Open(opts)
}

// Open returns a reader of the input. The caller closes it.
func (in Input) Open(opts Options) (*Reader, error) {
	if in.pictures != nil {
		r := NewReader(nil, in.Path, opts)
		r.open = func() (format, error) { return r.newPictureFolderFormat(in) }
		return r, nil
	}
	// What the user named may be a pipe.
	open := os.Open
	if in.Found {
		open = openRegular
	}
	file, err := open(in.Path)
	if err != nil {
		return nil, fileError(in.Path, err)
	}
	r := NewReader(file, in.Path, opts)
	r.closers = append(r.closers, file)
	return r, nil
}

// Files returns the paths of all that the input reads.
func (in Input) Files() []string {
	if in.pictures == nil {
		return []string{in.Path}
	}
	var paths []string
	for _, picture := range in.pictures {
		paths = append(paths, filepath.Join(in.Path, picture))
		for _, gif := range in.animations[picture] {
			paths = append(paths, filepath.Join(in.Path, gif))
		}
	}
	return paths
}

// openRegular opens a file that is no pipe.
func openRegular(path string) (*os.File, error) {
	// On such a file O_NONBLOCK has no effect, but it spares the runtime four system calls.
	return os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
}
