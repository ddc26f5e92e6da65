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

// detect finds the form of src, which reads from the caller's own reader, raw.
func (r *Reader) detect(src, raw io.Reader) (form, error) {
	w, kind, err := r.unwrap(src)
	if err != nil {
		return nil, err
	}
	if w.src != src {
		raw = nil // a form that seeks cannot use it
	}
	switch kind {
	case isNumPy:
		return newArrayForm(w, r.opts.Large)
	case isZip:
		return r.newZipForm(w, raw)
	case isPicture:
		return r.newPictureForm(w)
	case isGIF:
		return r.newGIFForm(w)
	case isVideo:
		return r.newVideoForm(w, raw)
	default:
		return r.detectText(w)
	}
}

// unwrap takes compression and UTF-16 off src, and says what is left.
func (r *Reader) unwrap(src io.Reader) (*window, format, error) {
	for range maxWrappings + 1 {
		w := newWindow(src)
		w.large = r.opts.Large
		r.closers = append(r.closers, w)
		switch kind := sniff(w); kind {
		case isUTF16:
			src = transform.NewReader(w, unicode.BOMOverride(transform.Nop))
		case isGzip:
			unzipped, err := gzip.NewReader(w)
			if err != nil {
				return nil, kind, fmt.Errorf("bad gzip: %w", noEOF(err))
			}
			src = unzipped
		case isZstd:
			unzipped, err := r.newZstdReader(w)
			if err != nil {
				return nil, kind, err
			}
			src = unzipped
		default:
			return w, kind, nil
		}
	}
	return nil, isText, fmt.Errorf("compressed more than the limit of %d times", maxWrappings)
}

// newZstdReader gives the outermost zstd the whole limit on its window, which
// is memory, and any within it as much as zstd takes unasked.
func (r *Reader) newZstdReader(w *window) (io.Reader, error) {
	const usualWindow = 8 << 20
	limit := uint64(MaxZstdWindow)
	if r.inZstd {
		limit = usualWindow
	}
	r.inZstd = true
	var header zstd.Header
	w.need(zstd.HeaderMaxSize)
	err := header.Decode(w.buf)
	if header.SingleSegment {
		header.WindowSize = header.FrameContentSize
	}
	if err != nil || header.WindowSize > usualWindow {
		r.opts.Large()
	}
	unzipped, err := zstd.NewReader(w, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(limit))
	if err != nil {
		return nil, err
	}
	r.closers = append(r.closers, unzipped.IOReadCloser())
	return unzipped, nil
}

func (r *Reader) detectText(w *window) (form, error) {
	if w.startsWith(utf8BOM) {
		w.skip(len(utf8BOM))
	}
	if r.opts.PerLine {
		return &linesForm{w, newJSONForm(nil, &r.opts, &r.skipped), r.opts.Echo}, nil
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
