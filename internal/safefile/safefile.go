// Package safefile writes files that appear whole or not at all, also when the
// program is interrupted.
package safefile

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"sync"
	"syscall"
)

// A File is written under a hidden name, and takes its own on [File.Commit].
type File struct {
	*os.File
	path   string
	direct bool // a device or a pipe, which cannot be replaced
}

var open struct {
	sync.Mutex
	files map[*File]bool
}

// Create starts a file. The caller defers [File.Discard].
func Create(path string) (*File, error) {
	f, mode := &File{path: path}, fs.FileMode(0o666)
	if info, err := os.Stat(path); err == nil {
		if mode, f.direct = info.Mode().Perm(), !info.Mode().IsRegular(); f.direct {
			f.File, err = os.OpenFile(path, os.O_WRONLY, 0)
			return f, err
		}
		if f.path, err = filepath.EvalSymlinks(path); err != nil {
			return nil, err
		}
	}
	open.Lock()
	defer open.Unlock()
	if open.files == nil {
		open.files = map[*File]bool{}
		discardOnSignal()
	}
	hidden := filepath.Join(filepath.Dir(f.path), fmt.Sprintf(".parse-%016x.tmp", rand.Uint64()))
	file, err := os.OpenFile(hidden, os.O_RDWR|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return nil, fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	f.File, open.files[f] = file, true
	return f, nil
}

// Commit gives the file its name.
func (f *File) Commit() error { return f.CommitAs(f.path) }

// CommitAs gives the file another name in the same folder.
func (f *File) CommitAs(path string) error {
	if err := f.Close(); err != nil || f.direct {
		return err
	}
	if err := os.Rename(f.Name(), path); err != nil {
		return err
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
	_ = f.Close() // Windows removes no open file
	_ = os.Remove(f.Name())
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
