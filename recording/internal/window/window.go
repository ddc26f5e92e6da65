// Package window lets a reader look ahead in a stream before it moves on.
//
// A caller looks at the bytes in view, asks for more if they end too soon, and
// skips what it has dealt with. Unlike a bufio.Reader, a window grows on demand,
// counts lines, and never waits for more input than its caller needs, so that a
// step that comes down a pipe is answered at once.
package window

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"sync"
)

const (
	// Size is the memory with which a window starts. It stays within a core's own
	// cache, so that text is still there when it is scanned.
	Size = 256 << 10
	// MaxItem is the limit on the bytes of one item; see [Window.StartItem].
	MaxItem = 128 << 20
	// LargeItem is the number of bytes from which an item counts as large.
	LargeItem = 4 << 20

	// leastRoom is the free memory below which a read is not worth making.
	leastRoom = Size / 4
)

var (
	// ErrCutOff says that the input or a line ended in the middle of an item.
	ErrCutOff = errors.New("the line is cut off")
	// ErrTooLong says that an item went past [MaxItem].
	ErrTooLong = fmt.Errorf("one item is longer than the limit of %d MiB", MaxItem>>20)
)

var pool = sync.Pool{New: func() any { return new([Size]byte) }}

// A Window is the part of a stream that has been read, but not yet skipped.
type Window struct {
	src   io.Reader
	large func()
	err   error // why there is no more

	pooled *[Size]byte
	memory []byte // pooled, until the window outgrows that
	view   []byte // a part of memory; its capacity runs to the end of that

	bytesRead int64
	itemStart int64 // the offset in src at which the current item begins
	line      int

	kept     []byte // see [Window.Keep]
	keptCopy []byte // where kept moves before it would be overwritten
}

// New returns a window on src. It calls large before each read for an item that
// has passed [LargeItem]. The caller closes it.
func New(src io.Reader, large func()) *Window {
	pooled := pool.Get().(*[Size]byte)
	return &Window{src: src, large: large, pooled: pooled, memory: pooled[:], view: pooled[:0], line: 1}
}

// Of returns a window on text alone, which begins at the given line. It must not be closed.
func Of(text []byte, line int) *Window {
	return &Window{view: text, line: line, err: io.EOF}
}

// Close gives the memory back.
func (w *Window) Close() error {
	pool.Put(w.pooled)
	return nil
}

// Bytes returns what is in view. It is valid until more is read.
func (w *Window) Bytes() []byte { return w.view }

// Line returns the line, from 1, on which the view begins.
func (w *Window) Line() int { return w.line }

// Err returns why no more can be read, or nil if that has not shown yet.
func (w *Window) Err() error { return w.err }

// AtEOF reports whether the stream has been read to its proper end. Some of it may still be in view.
func (w *Window) AtEOF() bool { return errors.Is(w.err, io.EOF) }

// CutOff returns the error for an item in the middle of which the input ran out.
func (w *Window) CutOff() error {
	if w.AtEOF() || errors.Is(w.err, io.ErrUnexpectedEOF) {
		return ErrCutOff
	}
	return w.err
}

// StartItem begins the count toward [MaxItem] anew, at the start of the view.
func (w *Window) StartItem() { w.itemStart = w.bytesRead - int64(len(w.view)) }

// Keep saves text that was in view, in place of any saved before. It is copied
// only when its memory is needed.
func (w *Window) Keep(text []byte) { w.kept = text }

// Kept returns the text that was last given to Keep. It is valid until more is read.
func (w *Window) Kept() []byte { return w.kept }

// More brings at least one more byte into view, or reports that there is none.
func (w *Window) More() bool {
	itemLength := w.bytesRead - w.itemStart
	if w.err == nil && itemLength > MaxItem {
		w.err = ErrTooLong
	}
	if w.err != nil {
		return false
	}
	if itemLength > LargeItem {
		w.large()
	}
	// An empty view costs nothing to move.
	if len(w.room()) < leastRoom || len(w.view) == 0 {
		w.makeRoom()
	}
	n := 0
	for n == 0 && w.err == nil {
		n, w.err = w.src.Read(w.room())
	}
	w.view = w.view[:len(w.view)+n]
	w.bytesRead += int64(n)
	return n > 0
}

// room returns the free memory after the view.
func (w *Window) room() []byte { return w.view[len(w.view):cap(w.view)] }

// makeRoom moves the view to the start of the memory, which it doubles if that would free too little.
func (w *Window) makeRoom() {
	w.keptCopy = append(w.keptCopy[:0], w.kept...)
	w.kept = w.keptCopy
	if len(w.view) > len(w.memory)*3/4 {
		w.memory = make([]byte, 2*len(w.memory))
	}
	n := copy(w.memory, w.view)
	w.view = w.memory[:n]
}

// Need reports whether at least n bytes are, or can be brought, in view.
func (w *Window) Need(n int) bool {
	for len(w.view) < n {
		if !w.More() {
			return false
		}
	}
	return true
}

// StartsWith reports whether prefix comes next. It waits for more input only
// while what it has seen matches.
func (w *Window) StartsWith(prefix string) bool {
	for i := range len(prefix) {
		if !w.Need(i+1) || w.view[i] != prefix[i] {
			return false
		}
	}
	return true
}

// Skip moves past n bytes, and counts no lines in them.
func (w *Window) Skip(n int) { w.view = w.view[n:] }

// SkipLines is Skip for text that may hold line ends.
func (w *Window) SkipLines(n int) {
	w.line += bytes.Count(w.view[:n], []byte{'\n'})
	w.Skip(n)
}

// CountLine counts a line end that the caller passes with Skip.
func (w *Window) CountLine() { w.line++ }

// SkipSpace skips white space, and returns the byte after it, or false at the end.
func (w *Window) SkipSpace() (next byte, ok bool) {
	for {
		n := LeadingSpace(w.view)
		if n > 0 {
			w.SkipLines(n)
		}
		if len(w.view) > 0 {
			return w.view[0], true
		}
		if !w.More() {
			return 0, false
		}
	}
}

// Read hands the stream on to a decoder.
func (w *Window) Read(p []byte) (int, error) {
	// The decoder has limits of its own, so each read counts as an item.
	w.StartItem()
	if !w.Need(1) {
		return 0, w.err
	}
	n := copy(p, w.view)
	w.Skip(n)
	return n, nil
}

// IsSpace reports whether c is white space in JSON.
func IsSpace(c byte) bool { return c == ' ' || c == '\n' || c == '\r' || c == '\t' }

// LeadingSpace returns the length of the white space at the start of text.
func LeadingSpace(text []byte) int {
	for i, c := range text {
		if !IsSpace(c) {
			return i
		}
	}
	return len(text)
}
