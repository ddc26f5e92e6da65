// Package safefile writes files that appear whole or not at all, also when the
// program is interrupted.
package safefile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
)

// A File is written under a hidden name, and takes its own on [File.Commit].
type File struct {
	set    *Set
	file   *os.File
	name   string // as the user gave it
	path   string // with links followed
	size   int64
	direct bool // a device, a pipe or an open descriptor, which cannot be replaced
}

// The modes of a new file and of a new folder, before the umask.
const (
	FileMode   fs.FileMode = 0o666
	FolderMode fs.FileMode = 0o777
)

// IsStream reports whether writing to a path replaces no file.
func IsStream(path string) bool {
	info, err := os.Stat(path)
	if err != nil {
		return false
	}
	return isDescriptor(path) || !info.Mode().IsRegular()
}

// isDescriptor reports whether a path stands for an open descriptor, which the
// shell may have opened to append to a file.
func isDescriptor(path string) bool {
	folder, _ := filepath.Split(filepath.Clean(path))
	inProc := strings.HasPrefix(folder, "/proc/") && strings.HasSuffix(folder, "/fd/")
	return inProc || folder == "/dev/" || folder == "/dev/fd/"
}

// Create starts a file. The caller defers [File.Discard].
func (s *Set) Create(path string) (*File, error) {
	f := &File{set: s, name: path, path: path, direct: IsStream(path)}
	var err error
	if f.direct {
		f.file, err = os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
		return f, f.failure(err)
	}
	mode := FileMode
	if info, err := os.Stat(path); err == nil {
		// A private file must not be readable by others while it is written, and a link must stay one.
		mode = info.Mode().Perm()
		f.path, err = filepath.EvalSymlinks(path)
		if err != nil {
			return nil, err
		}
	}
	return f, f.createHidden(mode)
}

// CreateIn is [Set.Create] for a name that the user did not choose, so that whatever
// has that name now is neither followed nor opened.
func (s *Set) CreateIn(path string) (*File, error) {
	f := &File{set: s, name: path, path: path}
	return f, f.createHidden(FileMode)
}

func (f *File) createHidden(mode fs.FileMode) error {
	// Only within one folder is a rename sure to be a single step.
	hidden := filepath.Join(filepath.Dir(f.path), fmt.Sprintf(".parse-%016x.tmp", rand.Uint64()))
	err := f.set.add(f, func() (err error) {
		f.file, err = os.OpenFile(hidden, os.O_RDWR|os.O_CREATE|os.O_EXCL, mode)
		return err
	})
	return f.failure(err)
}

// failure names the file that the user asked for, in place of the hidden one.
func (f *File) failure(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", f.name, cmp.Or(errors.Unwrap(err), err))
}

// Write implements [io.Writer].
func (f *File) Write(p []byte) (int, error) {
	n, err := f.file.Write(p)
	f.size += int64(n)
	return n, f.failure(err)
}

// Holds reports whether there is anything written that only a commit would keep.
func (f *File) Holds() bool { return f.size > 0 && !f.direct }

// Commit gives the file its name, in place of any that has it.
func (f *File) Commit() error { return f.commitAs(f.path) }

func (f *File) commitAs(path string) error {
	if old, err := os.Lstat(path); err == nil && old.Mode().IsRegular() && !f.direct {
		_ = f.file.Chmod(old.Mode().Perm()) // which some file systems do not have
	}
	if err := f.file.Close(); err != nil || f.direct {
		return f.failure(err)
	}
	if err := os.Rename(f.file.Name(), path); err != nil {
		return f.failure(err)
	}
	f.set.drop(f)
	return nil
}

// Discard removes the file unless it was committed.
func (f *File) Discard() {
	if f.set.drop(f) {
		f.remove()
	}
}

func (f *File) remove() {
	_ = f.file.Close() // Windows removes no open file
	_ = os.Remove(f.file.Name())
}
