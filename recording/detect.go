package recording

import (
	"bytes"
	"fmt"
	"io"
	"os"

	"arcparse/recording/internal/jsonscan"
	"arcparse/recording/internal/window"
)

// A fileType is what the first bytes of an input say that it is.
type fileType uint8

const (
	textFile fileType = iota // JSON or a dump
	utf16File
	gzipFile
	zstdFile
	npyFile
	zipFile
	pictureFile
	gifFile
	videoFile
)

// signatures lists how each type begins. A '?' stands for any byte.
var signatures = []struct {
	pattern  string
	fileType fileType
}{
	{"\xff\xfe", utf16File},
	{"\xfe\xff", utf16File},
	{"\x1f\x8b", gzipFile},
	{"\x28\xb5\x2f\xfd", zstdFile},
	{"?\x2a\x4d\x18", zstdFile}, // a skippable frame, with which pzstd begins
	{npyMagic, npyFile},
	{"PK\x03\x04", zipFile},
	{"\x89PNG", pictureFile},
	{"\xff\xd8\xff", pictureFile}, // JPEG
	{"RIFF????WEBP", pictureFile},
	{"GIF8", gifFile},
	{"\x00???ftyp", videoFile},      // MP4
	{"\x1a\x45\xdf\xa3", videoFile}, // WebM
	{"RIFF????AVI ", videoFile},
}

// sniff waits for no more input than it takes to tell the types apart.
func sniff(in *window.Window) fileType {
	for _, signature := range signatures {
		if startsLike(in, signature.pattern) {
			return signature.fileType
		}
	}
	return textFile
}

func startsLike(in *window.Window, pattern string) bool {
	for i := range len(pattern) {
		if !in.Need(i + 1) {
			return false
		}
		if pattern[i] != '?' && pattern[i] != in.Bytes()[i] {
			return false
		}
	}
	return true
}

// detect finds the format of src, which reads from the caller's own reader, original.
func (r *Reader) detect(src, original io.Reader) (format, error) {
	content, err := r.unwrap(src)
	if err != nil {
		return nil, err
	}
	if content.wasWrapped {
		original = nil // a format that seeks cannot use it
	}
	var frames frameFormat
	switch content.fileType {
	case npyFile:
		frames, err = newNpyFormat(content.in, r.opts.Large)
	case zipFile:
		frames, err = r.newNpzFormat(content.in, regularFile(original))
	case pictureFile:
		frames, err = r.newPictureFormat(content.in)
	case gifFile:
		frames, err = r.newGIFFormat(content.in)
	case videoFile:
		frames, err = r.newVideoFormat(content.in, regularFile(original))
	default:
		return r.detectText(content.in)
	}
	return framesOnly{frames}, err
}

// regularFile returns the file that src is, or nil if it is a pipe or no file at all.
func regularFile(src io.Reader) *os.File {
	if file, ok := src.(*os.File); ok && isFileOrMemory(file) {
		return file
	}
	return nil
}

func (r *Reader) detectText(in *window.Window) (format, error) {
	if in.StartsWith(jsonscan.BOM) {
		in.Skip(len(jsonscan.BOM))
	}
	if r.opts.PerLine {
		return &jsonLinesFormat{in: in, json: r.newJSONFormat(nil), opts: &r.opts}, nil
	}
	if jsonscan.Begins(in) {
		return r.newJSONFormat(in), nil
	}
	// Text has no zero byte, and other files mostly have one early on.
	const searched = 512
	start := in.Bytes()
	start = start[:min(len(start), searched)]
	if bytes.IndexByte(start, 0) >= 0 {
		return nil, fmt.Errorf("%w: this is not JSON, a text dump, NumPy, PNG, JPEG, WebP, GIF, MP4 or WebM",
			ErrNoFrames)
	}
	return framesOnly{&dumpFormat{in: in}}, nil
}
