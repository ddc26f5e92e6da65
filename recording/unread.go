package recording

// What cannot be read is passed over only if it plainly holds no frames. Text is
// searched for anything like them by a frameSensor. Binary files cannot be looked
// into, so only those of a few everyday kinds count as holding none.

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"
)

// everydayEndings are those of files that lie beside recordings, and are none.
var everydayEndings = []string{
	".pdf", ".pyc", ".so", ".dll", ".dylib", ".exe", ".ico", ".ttf", ".otf", ".woff", ".woff2",
}

// MayHoldFrames reports whether an input in which no frames were found could be a
// recording all the same, in a format that is not read.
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
	content, err := r.unwrap(file)
	if err != nil || content.fileType != textFile {
		return true
	}
	return textMayHoldFrames(bufio.NewReader(content.in))
}

func textMayHoldFrames(text *bufio.Reader) bool {
	start, _ := text.Peek(text.Size()) // or all that there is
	if slices.ContainsFunc(start, isBinary) {
		return true
	}
	if isOwnOutput(start) {
		return false
	}
	var sensor frameSensor
	for !sensor.sawFrames() {
		part, err := text.ReadSlice('\n')
		sensor.take(part)
		// A full buffer only means a long line, which the sensor takes in parts.
		if err != nil && !errors.Is(err, bufio.ErrBufferFull) {
			sensor.endSegment()
			return sensor.sawFrames() || !errors.Is(err, io.EOF)
		}
	}
	return true
}

// isBinary reports whether c is a control character that no editor or terminal log would write.
func isBinary(c byte) bool {
	const usualControls = "\a\b\t\n\v\f\r\x1b"
	return c < ' ' && strings.IndexByte(usualControls, c) < 0
}

// isOwnOutput reports whether a file begins as objects records or a page of "parse view" do.
func isOwnOutput(start []byte) bool {
	return bytes.Contains(start, []byte(`,"hash_epoch":`)) || bytes.Contains(start, []byte("<title>arcparse"))
}
