package view

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"io"

	"github.com/cespare/xxhash/v2"
	"github.com/klauspost/compress/gzip"

	"arcparse/internal/jsonio"
	"arcparse/pixels"
)

// These bound a page's data before compression, at half of what a browser takes.
const (
	maxDataMiB = 256
	maxData    = maxDataMiB << 20
)

// mostKnown bounds the lines that are remembered for reuse.
const mostKnown = 1 << 18

// A store writes the page round its data: lines of JSON that refer to each other by
// number, in gzip, in base64. A line that repeats an earlier one is not written again.
type store struct {
	w      io.Writer
	after  string // the rest of the page
	base64 io.WriteCloser
	gzip   *gzip.Writer
	known  map[uint64]int
	lines  int
	size   int
	err    error

	last pixels.Grid
	rows [pixels.Size]int // of last
	text []byte
}

func newStore(w io.Writer) *store {
	before, after := shell()
	s := &store{w: w, after: after, base64: base64.NewEncoder(base64.StdEncoding, w), known: map[uint64]int{}}
	s.gzip, _ = gzip.NewWriterLevel(s.base64, gzip.BestSpeed) // fails only on a bad level
	_, s.err = io.WriteString(w, before)
	s.put([]byte("null")) // so that 0 stands for nothing
	return s
}

// put returns the number of a line.
func (s *store) put(line []byte) int {
	key := xxhash.Sum64(line)
	if n, ok := s.known[key]; ok {
		return n
	}
	if len(s.known) == mostKnown {
		clear(s.known)
	}
	s.size += len(line) + 1
	if s.size > maxData && s.err == nil {
		s.err = fmt.Errorf("the page would pass the limit of %d MiB of data; view a part of the recording", maxDataMiB)
	}
	if s.err == nil {
		_, s.err = s.gzip.Write(append(line, '\n'))
	}
	s.known[key] = s.lines
	s.lines++
	return s.lines - 1
}

// grid stores each row as a string of hex digits, and a grid as the list of its rows.
func (s *store) grid(g *pixels.Grid) int {
	for row := range g {
		// Most rows are as in the grid before, and to compare them is faster than to hash them.
		if s.rows[row] != 0 && g[row] == s.last[row] {
			continue
		}
		s.text = append(s.text[:0], '"')
		s.text = g.AppendHexRow(s.text, row)
		s.text = append(s.text, '"')
		s.rows[row] = s.put(s.text)
	}
	s.last = *g
	s.text = jsonio.Ints(s.text[:0], s.rows[:]...)
	return s.put(s.text)
}

func (s *store) close() error {
	if err := cmp.Or(s.err, s.gzip.Close(), s.base64.Close()); err != nil {
		return err
	}
	_, err := io.WriteString(s.w, s.after)
	return err
}
