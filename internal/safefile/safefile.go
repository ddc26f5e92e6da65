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
	"os/signal"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
)

// A File is written under a hidden name, and takes its own on [File.Commit].
type File struct {
	file   *os.File
	name   string // as the user gave it
	path   string // with links followed
	size   int64
	direct bool // a device, a pipe or an open descriptor, which cannot be replaced
}

var open struct {
	sync.Mutex
	files map[*File]bool
}

// IsStream reports whether writing to a path replaces no file.
func IsStream(path string) bool {
	info, err := os.Stat(path)
	if err != nil {
		return false
	}
	// These stand for a descriptor, which the shell may have opened to append to a file.
	folder, _ := filepath.Split(filepath.Clean(path))
	isDescriptor := folder == "/dev/" || folder == "/dev/fd/" || strings.HasPrefix(folder, "/proc/") && strings.HasSuffix(folder, "/fd/")
	return isDescriptor || !info.Mode().IsRegular()
}

// Create starts a file. The caller defers [File.Discard].
func Create(path string) (*File, error) {
	f := &File{name: path, path: path, direct: IsStream(path)}
	var err error
	if f.direct {
		f.file, err = os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
		return f, f.failure(err)
	}
	mode := fs.FileMode(0o666)
	if info, err := os.Stat(path); err == nil {
		mode = info.Mode().Perm()
		f.path, err = filepath.EvalSymlinks(path)
		if err != nil {
			return nil, err
		}
	}
	return f, f.createHidden(mode)
}

// CreateIn is [Create] for a name that the user did not choose, so that whatever
// has that name now is neither followed nor opened.
func CreateIn(path string) (*File, error) {
	f := &File{name: path, path: path}
	return f, f.createHidden(0o666)
}

func (f *File) createHidden(mode fs.FileMode) (err error) {
	open.Lock()
	defer open.Unlock()
	if open.files == nil {
		open.files = map[*File]bool{}
		discardOnSignal()
	}
	hidden := filepath.Join(filepath.Dir(f.path), fmt.Sprintf(".parse-%016x.tmp", rand.Uint64()))
	f.file, err = os.OpenFile(hidden, os.O_RDWR|os.O_CREATE|os.O_EXCL, mode)
	if err == nil {
		open.files[f] = true
	}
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
	f.forget()
	return nil
}

// Discard removes the file unless it was committed.
func (f *File) Discard() {
	if f.forget() {
		f.remove()
	}
}

func (f *File) forget() (wasOpen bool) {
	open.Lock()
	defer open.Unlock()
	wasOpen = open.files[f]
	delete(open.files, f)
	return wasOpen
}

func (f *File) remove() {
	_ = f.file.Close() // Windows removes no open file
	_ = os.Remove(f.file.Name())
}

// discardOnSignal ends the program on Ctrl-C or a closed pipe as a shell expects, after cleaning up.
func discardOnSignal() {
	signals := make(chan os.Signal, 1)
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE} {
		if !signal.Ignored(s) { // as under nohup
			signal.Notify(signals, s)
		}
	}
	go func() {
		number, _ := (<-signals).(syscall.Signal)
		open.Lock() // for good, so that no other file is begun
		for f := range open.files {
			f.remove()
		}
		os.Exit(128 + int(number))
	}()
}
