package recording

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const utf8BOM = "\xef\xbb\xbf"

// A format is what the first bytes of an input say that it is.
type format uint8

const (
	isText format = iota // JSON or a dump
	isUTF16
	isGzip
	isZstd
	isNumPy
	isZip
	isPicture
	isGIF
	isVideo
)

// signatures lists how each format begins. A '?' stands for any byte.
var signatures = []struct {
	prefix string
	format format
}{
	{"\xff\xfe", isUTF16},
	{"\xfe\xff", isUTF16},
	{"\x1f\x8b", isGzip},
	{"\x28\xb5\x2f\xfd", isZstd},
	{"?\x2a\x4d\x18", isZstd}, // a skippable frame, with which pzstd begins
	{npyMagic, isNumPy},
	{"PK\x03\x04", isZip},
	{"\x89PNG", isPicture},
	{"\xff\xd8\xff", isPicture},
	{"RIFF????WEBP", isPicture},
	{"GIF8", isGIF},
	{"\x00???ftyp", isVideo},
	{"\x1a\x45\xdf\xa3", isVideo},
	{"RIFF????AVI ", isVideo},
}

// sniff waits for no more input than it takes to tell the formats apart.
func sniff(w *window) format {
next:
	for _, s := range signatures {
		for i := range len(s.prefix) {
			if !w.need(i+1) || s.prefix[i] != '?' && s.prefix[i] != w.buf[i] {
				continue next
			}
		}
		return s.format
	}
	return isText
}

// maxWrappings allows for gzip of UTF-16, and for a file compressed twice.
const maxWrappings = 3

// detect unwraps src until it finds a form. While nothing has been unwrapped,
// raw is the caller's own reader, which forms that seek may be able to use.
func (r *Reader) detect(src, raw io.Reader) (form, error) {
	for range maxWrappings + 1 {
		w := newWindow(src)
		r.closers = append(r.closers, w)
		switch sniff(w) {
		case isText:
			return r.detectText(w)
		case isNumPy:
			return newArrayForm(w)
		case isZip:
			return r.newZipForm(w, raw)
		case isPicture:
			return r.newPictureForm(w)
		case isGIF:
			return r.newGIFForm(w)
		case isVideo:
			return r.newVideoForm(w, raw)
		case isUTF16:
			src = transform.NewReader(w, unicode.BOMOverride(transform.Nop))
		case isGzip:
			unzipped, err := gzip.NewReader(w)
			if err != nil {
				return nil, fmt.Errorf("bad gzip: %w", noEOF(err))
			}
			src = unzipped
		case isZstd:
			unzipped, err := zstd.NewReader(w, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(MaxItem))
			if err != nil {
				return nil, err
			}
			src = unzipped
			r.closers = append(r.closers, unzipped.IOReadCloser())
		}
		raw = nil
	}
	return nil, fmt.Errorf("compressed more than the limit of %d times", maxWrappings)
}

func (r *Reader) detectText(w *window) (form, error) {
	if w.startsWith(utf8BOM) {
		w.skip(len(utf8BOM))
	}
	if r.opts.PerLine {
		return &linesForm{w, newJSONForm(nil, &r.opts, &r.skipped)}, nil
	}
	w.peek()
	if depth, next := w.depth(2); next == '{' || depth == 2 || depth == 1 && next == ']' {
		return newJSONForm(w, &r.opts, &r.skipped), nil
	}
	if bytes.IndexByte(w.buf[:min(len(w.buf), 512)], 0) >= 0 {
		return nil, fmt.Errorf("%w: this is not JSON, a text dump, NumPy, PNG, JPEG, WebP, GIF, MP4 or WebM", ErrNoFrames)
	}
	return &textForm{window: w}, nil
}

// noEOF keeps a file that ends too early from passing as one that was read whole.
func noEOF(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the file is cut off")
	}
	return err
}
