package recording

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/maruel/natural"

	"arcparse/pixels/picture"
)

// An Input is what gives one series of steps: a file, or the pictures of a folder.
type Input struct {
	Path string
	// Pictures holds the names of the pictures in the folder Path, in natural order.
	Pictures []string
	// Size is the number of bytes to read, or 0 if that is not known.
	Size int64
	// Found is set if the input was not named, but lies in a folder that was.
	Found bool
}

// Find returns the input that a file is, or those in a folder and below it, in
// natural order. It leaves out hidden files and golden answers (*.expected.*).
func Find(path string) ([]Input, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, &Error{Source: path, Err: withoutPath(err)}
	}
	if !info.IsDir() {
		return []Input{{Path: path, Size: info.Size()}}, nil
	}
	inputs, err := findIn(filepath.Clean(path))
	if len(inputs) == 0 && err == nil {
		err = &Error{Source: path, Err: errors.New("the folder holds nothing to read")}
	}
	return inputs, err
}

func findIn(folder string) (inputs []Input, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, &Error{Source: folder, Err: withoutPath(err)}
	}
	slices.SortStableFunc(entries, func(a, b fs.DirEntry) int {
		return natural.Compare(strings.ToLower(a.Name()), strings.ToLower(b.Name()))
	})
	pictures := Input{Path: folder}
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(folder, entry.Name())
		if strings.HasPrefix(name, ".") || strings.Contains(name, ".expected.") {
			continue
		}
		if entry.IsDir() { // not a link to one, which could lead in a circle
			below, failure := findIn(path)
			inputs, err = append(inputs, below...), errors.Join(err, failure)
			continue
		}
		info, failure := os.Stat(path)
		switch {
		case failure != nil:
			err = errors.Join(err, &Error{Source: path, Err: withoutPath(failure)})
		case !info.Mode().IsRegular():
		case isStill(path):
			pictures.Pictures, pictures.Size = append(pictures.Pictures, name), pictures.Size+info.Size()
		default:
			inputs = append(inputs, Input{Path: path, Size: info.Size(), Found: true})
		}
	}
	if len(pictures.Pictures) > 0 {
		inputs = append([]Input{pictures}, inputs...)
	}
	return inputs, err
}

// openRegular opens a file that is no pipe. For one of those the flag has no
// effect, but it spares the runtime four system calls.
func openRegular(path string) (*os.File, error) {
	return os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
}

// isStill reports whether a file is one picture. Reading it reports any error.
func isStill(path string) bool {
	file, err := openRegular(path)
	if err != nil {
		return false
	}
	defer file.Close()
	var head [16]byte
	n, _ := file.ReadAt(head[:], 0)
	switch sniff(&window{buf: head[:n], err: os.ErrClosed}) {
	case isPicture:
		return true
	case isGIF:
		animation, err := picture.NewAnimation(file)
		if err == nil {
			_, _, err = animation.Next()
		}
		return err == nil && !animation.More()
	}
	// A picture that was cut off before its signature still holds a step's place.
	return IsPictureName(path) && n < len(head)
}

// IsPictureName reports whether a file is named as one picture is.
func IsPictureName(path string) bool {
	return slices.Contains([]string{".png", ".jpg", ".jpeg", ".webp"}, strings.ToLower(filepath.Ext(path)))
}

// Open returns a reader of the input. The caller closes it.
func (in Input) Open(opts Options) (*Reader, error) {
	if in.Pictures != nil {
		r := NewReader(nil, in.Path, opts)
		r.open = func() (form, error) { return r.newSeries(in) }
		return r, nil
	}
	open := os.Open
	if in.Found {
		open = openRegular
	}
	file, err := open(in.Path)
	if err != nil {
		return nil, &Error{Source: in.Path, Err: withoutPath(err)}
	}
	r := NewReader(file, in.Path, opts)
	r.closers = append(r.closers, file)
	return r, nil
}

// Open returns a reader of a file, or of a folder of pictures. The caller closes it.
func Open(path string, opts Options) (*Reader, error) {
	inputs, err := Find(path)
	if err != nil {
		return nil, err
	}
	if len(inputs) > 1 && inputs[0].Path != filepath.Clean(path) {
		return nil, &Error{Source: path, Err: errors.New("the folder holds several recordings; name one")}
	}
	return inputs[0].Open(opts)
}

// Files returns the paths of all that the input reads.
func (in Input) Files() []string {
	if in.Pictures == nil {
		return []string{in.Path}
	}
	paths := make([]string, len(in.Pictures))
	for i, name := range in.Pictures {
		paths[i] = filepath.Join(in.Path, name)
	}
	return paths
}
