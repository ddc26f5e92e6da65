package recording

import (
	"bytes"
	"errors"
	"io"
	"sync"
)

// windowSize stays within a core's own cache, so that text is still there when
// it is scanned.
const windowSize = 256 << 10

var windowPool = sync.Pool{New: func() any { return new([windowSize]byte) }}

// A window is the unread part of a stream. Unlike a bufio.Reader it grows on
// demand, and never waits for more input than its caller needs.
type window struct {
	src    io.Reader
	store  *[windowSize]byte
	buf    []byte // the unread bytes; its capacity runs to the end of whole
	whole  []byte
	err    error // why there is no more
	taken  int64 // bytes read from src
	limit  int64 // of taken, for the current item
	lineNo int
	large  func() // see [Options.Large]
	// kept is text that was read, but is still wanted. It moves to spare before it would be overwritten.
	kept, spare []byte
}

func newWindow(src io.Reader) *window {
	store := windowPool.Get().(*[windowSize]byte)
	return &window{src: src, store: store, whole: store[:], buf: store[:0], limit: MaxItem, lineNo: 1}
}

// Close gives the memory back.
func (w *window) Close() error {
	windowPool.Put(w.store)
	return nil
}

// startItem begins the count toward [MaxItem].
func (w *window) startItem() { w.limit = w.taken - int64(len(w.buf)) + MaxItem }

// more reads at least one more byte, or reports that there is none.
func (w *window) more() bool {
	if w.err == nil && w.taken > w.limit {
		w.err = errTooLong
	}
	if w.err != nil {
		return false
	}
	if w.taken > w.limit-MaxItem+largeItem {
		w.large()
	}
	if cap(w.buf)-len(w.buf) < windowSize/4 || len(w.buf) == 0 {
		w.spare = append(w.spare[:0], w.kept...)
		if w.kept = w.spare; len(w.buf) > len(w.whole)*3/4 {
			w.whole = make([]byte, 2*len(w.whole))
		}
		w.buf = w.whole[:copy(w.whole, w.buf)]
	}
	n := 0
	for n == 0 && w.err == nil {
		n, w.err = w.src.Read(w.buf[len(w.buf):cap(w.buf)])
	}
	w.buf, w.taken = w.buf[:len(w.buf)+n], w.taken+int64(n)
	return n > 0
}

// need reports whether at least n bytes are, or can be brought, in view.
func (w *window) need(n int) bool {
	for len(w.buf) < n {
		if !w.more() {
			return false
		}
	}
	return true
}

// startsWith waits for more input only while what it has seen matches.
func (w *window) startsWith(prefix string) bool {
	for i := range len(prefix) {
		if !w.need(i+1) || w.buf[i] != prefix[i] {
			return false
		}
	}
	return true
}

func (w *window) skip(n int) { w.buf = w.buf[n:] }

// skipLines is skip for text that may hold line ends.
func (w *window) skipLines(n int) {
	w.lineNo += bytes.Count(w.buf[:n], []byte{'\n'})
	w.skip(n)
}

// peek skips white space and returns the next byte, or false at the end.
func (w *window) peek() (byte, bool) {
	for {
		n := spaces(w.buf)
		if n > 0 {
			w.skipLines(n)
		}
		if len(w.buf) > 0 {
			return w.buf[0], true
		}
		if !w.more() {
			return 0, false
		}
	}
}

// ended says why the input ended in the middle of something.
func (w *window) ended() error {
	if errors.Is(w.err, io.EOF) || errors.Is(w.err, io.ErrUnexpectedEOF) {
		return errCutOff
	}
	return w.err
}

// Read hands the stream on to a decoder, which has limits of its own.
func (w *window) Read(p []byte) (int, error) {
	if w.startItem(); !w.need(1) {
		return 0, w.err
	}
	n := copy(p, w.buf)
	w.skip(n)
	return n, nil
}

// spaces returns the length of the white space at the start of text.
func spaces(text []byte) int {
	for i, c := range text {
		if c != ' ' && c != '\n' && c != '\r' && c != '\t' {
			return i
		}
	}
	return len(text)
}
