package recording

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/maruel/natural"
)

// Find returns the input that a file is, or those in a folder and below it, in
// natural order. It follows links, and leaves out hidden files and golden answers (*.expected.*).
func Find(path string) ([]Input, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, fileError(path, err)
	}
	if !info.IsDir() {
		return []Input{{Path: path, Size: info.Size()}}, nil
	}
	f := finder{visited: map[string]bool{}}
	f.visit(filepath.Clean(path))
	if len(f.inputs) == 0 && f.err == nil {
		return nil, fileError(path, errors.New("the folder holds nothing to read"))
	}
	return f.inputs, f.err
}

// A finder gathers the inputs in a folder and below it. It goes on after an error.
type finder struct {
	inputs  []Input
	err     error
	visited map[string]bool // folders, by realPath
}

func (f *finder) fail(path string, err error) { f.err = errors.Join(f.err, fileError(path, err)) }

// visit adds a folder's pictures as one input, and after it the other entries.
func (f *finder) visit(folder string) {
	place, err := realPath(folder)
	if err != nil {
		f.fail(folder, err)
		return
	}
	// Links may lead to a folder twice, or in a circle.
	if f.visited[place] {
		return
	}
	f.visited[place] = true
	pictures, others := gatherPictures(folder, f.list(folder))
	if pictures.pictures != nil {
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

func realPath(path string) (string, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(absolute)
}

// list returns the entries of a folder that count, in natural order.
func (f *finder) list(folder string) (files []folderFile) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		f.fail(folder, err)
		return nil
	}
	slices.SortStableFunc(entries, func(a, b fs.DirEntry) int {
		return natural.Compare(strings.ToLower(a.Name()), strings.ToLower(b.Name()))
	})
	for _, entry := range entries {
		name := entry.Name()
		if strings.HasPrefix(name, ".") || strings.Contains(name, ".expected.") {
			continue
		}
		path := filepath.Join(folder, name)
		file, err := inspectFile(path)
		if err != nil {
			f.fail(path, err)
			continue
		}
		files = append(files, file)
	}
	return files
}
