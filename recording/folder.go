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
)

// An Input is what gives one series of steps: a file, or the pictures of a folder.
type Input struct {
	Path string
	// Pictures holds the names of the pictures in the folder Path, in natural order.
	Pictures []string
	// Animations holds, by the name of a picture, the GIFs that show how its step came about.
	Animations map[string][]string
	// Size is the number of bytes to read, or 0 if that is not known.
	Size int64
	// Found is set if the input was not named, but lies in a folder that was.
	Found bool
}

// Find returns the input that a file is, or those in a folder and below it, in
// natural order. It follows links, and leaves out hidden files and golden answers (*.expected.*).
func Find(path string) ([]Input, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, &Error{Source: path, Err: withoutPath(err)}
	}
	if !info.IsDir() {
		return []Input{{Path: path, Size: info.Size()}}, nil
	}
	f := finder{visited: map[string]bool{}}
	f.visit(filepath.Clean(path))
	inputs, err := f.inputs, f.err
	if len(inputs) == 0 && err == nil {
		err = &Error{Source: path, Err: errors.New("the folder holds nothing to read")}
	}
	return inputs, err
}

// A finder gathers the inputs in a folder and below it.
type finder struct {
	inputs  []Input
	err     error
	visited map[string]bool // folders, with their links followed
}

func (f *finder) fail(path string, err error) {
	f.err = errors.Join(f.err, &Error{Source: path, Err: withoutPath(err)})
}

// visit reads each folder once, as links may lead to it twice, or in a circle.
func (f *finder) visit(folder string) {
	place, err := filepath.Abs(folder)
	if err == nil {
		place, err = filepath.EvalSymlinks(place)
	}
	if err != nil {
		f.fail(folder, err)
		return
	}
	if f.visited[place] {
		return
	}
	f.visited[place] = true
	entries, err := os.ReadDir(folder)
	if err != nil {
		f.fail(folder, err)
		return
	}
	slices.SortStableFunc(entries, func(a, b fs.DirEntry) int {
		return natural.Compare(strings.ToLower(a.Name()), strings.ToLower(b.Name()))
	})
	f.take(folder, entries)
}

// take adds a folder's pictures as one input, and after it the other entries.
func (f *finder) take(folder string, entries []fs.DirEntry) {
	entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
		return strings.HasPrefix(entry.Name(), ".") || strings.Contains(entry.Name(), ".expected.")
	})
	var files []folderFile
	for _, entry := range entries {
		file, err := lookAt(folder, entry.Name())
		if err != nil {
			f.fail(filepath.Join(folder, entry.Name()), err)
			continue
		}
		files = append(files, file)
	}
	pictures, others := gatherPictures(folder, files)
	if pictures.Pictures != nil {
		f.inputs = append(f.inputs, pictures)
	}
	for _, file := range others {
		path := filepath.Join(folder, file.Name())
		switch {
		case file.IsDir():
			f.visit(path)
		case file.Mode().IsRegular():
			f.inputs = append(f.inputs, Input{Path: path, Size: file.Size(), Found: true})
		}
	}
}

// openRegular opens a file that is no pipe. For one of those the flag has no
// effect, but it spares the runtime four system calls.
func openRegular(path string) (*os.File, error) {
	return os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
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
	var paths []string
	for _, picture := range in.Pictures {
		for _, name := range append([]string{picture}, in.Animations[picture]...) {
			paths = append(paths, filepath.Join(in.Path, name))
		}
	}
	return paths
}
