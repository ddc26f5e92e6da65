package recording

// What cannot be read is passed over only if it plainly holds no frames. Grids
// give themselves away in any spelling: they have few different signs, and most
// cells are like the one before. Binary files cannot be looked into, so only
// those of a few everyday kinds count as holding none.

import (
	"bufio"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"
)

const (
	// stretchSize is half a grid, so that some whole stretch lies within any.
	stretchSize = gridCells / 2
	// mostSigns allows for 16 colours, brackets and labels.
	mostSigns = 40
	// widestCell is that of "15, " without its space, "5.0," or a coloured square in UTF-8.
	widestCell = 4
)

// A gridSensor notices text that looks like a grid. White space does not count.
type gridSensor struct {
	stretch []byte
	sensed  bool
}

func (s *gridSensor) take(text []byte) {
	for _, c := range text {
		if c <= ' ' {
			continue
		}
		s.stretch = append(s.stretch, c)
		if len(s.stretch) == stretchSize {
			s.sensed = s.sensed || looksLikeCells(s.stretch)
			s.stretch = s.stretch[:0]
		}
	}
}

func looksLikeCells(text []byte) bool {
	var seen [256]bool
	signs := 0
	for _, c := range text {
		if !seen[c] {
			seen[c] = true
			signs++
		}
	}
	for width := 1; width <= widestCell && signs <= mostSigns; width++ {
		repeats := 0
		for i := width; i < len(text); i++ {
			if text[i] == text[i-width] {
				repeats++
			}
		}
		if 2*repeats > len(text) {
			return true
		}
	}
	return false
}

// everydayEndings are those of binary files that lie beside recordings, and are none.
var everydayEndings = []string{".pdf", ".pyc", ".so", ".dll", ".dylib", ".exe", ".ico", ".ttf", ".otf", ".woff", ".woff2"}

// MayHoldFrames reports whether an input in which no frames were found could be a
// recording all the same, in a form that is not read.
func (in Input) MayHoldFrames() bool {
	name := strings.ToLower(filepath.Base(in.Path))
	if slices.Contains(everydayEndings, filepath.Ext(name)) || name == "thumbs.db" {
		return false
	}
	file, err := openRegular(in.Path)
	if err != nil {
		return true
	}
	defer file.Close()
	r := NewReader(file, in.Path, Options{})
	defer r.Close()
	content, kind, err := r.unwrap(file)
	return err != nil || kind != isText || textMayHoldFrames(bufio.NewReader(content))
}

func textMayHoldFrames(text *bufio.Reader) bool {
	head, _ := text.Peek(stretchSize) // or all that there is
	if isBinary(head) {
		return true
	}
	var sensor gridSensor
	for !sensor.sensed {
		part, err := text.ReadSlice('\n')
		sensor.take(part)
		if err != nil && !errors.Is(err, bufio.ErrBufferFull) {
			return sensor.sensed || !errors.Is(err, io.EOF)
		}
	}
	return true
}

// isBinary reports whether text has a control character that no editor or terminal log would write.
func isBinary(text []byte) bool {
	return slices.ContainsFunc(text, func(c byte) bool { return c < ' ' && !strings.ContainsRune("\a\b\t\n\v\f\r\x1b", rune(c)) })
}
