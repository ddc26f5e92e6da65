package recording

import (
	"fmt"
	"io"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"arcparse/recording/internal/window"
)

const (
	// maxWrappings allows for gzip of UTF-16, and for a file compressed twice.
	maxWrappings = 3
	// usualZstdWindow is as much as zstd takes unasked.
	usualZstdWindow = 8 << 20
)

// unwrapped is what is left of an input without its compression and UTF-16.
type unwrapped struct {
	in         *window.Window
	fileType   fileType
	wasWrapped bool
}

// unwrap takes compression and UTF-16 off src, a layer at a time.
func (r *Reader) unwrap(src io.Reader) (unwrapped, error) {
	zstdWindow := uint64(MaxZstdWindow)
	for layers := range maxWrappings + 1 {
		in := window.New(src, r.opts.Large)
		r.closers = append(r.closers, in)
		var err error
		fileType := sniff(in)
		switch fileType {
		case utf16File:
			src = transform.NewReader(in, unicode.BOMOverride(transform.Nop))
		case gzipFile:
			src, err = newGzipReader(in)
		case zstdFile:
			src, err = r.newZstdReader(in, zstdWindow)
			// A zstd window is memory, so only the outermost may take the whole limit.
			zstdWindow = usualZstdWindow
		default:
			return unwrapped{in: in, fileType: fileType, wasWrapped: layers > 0}, nil
		}
		if err != nil {
			return unwrapped{}, err
		}
	}
	return unwrapped{}, fmt.Errorf("compressed more than the limit of %d times", maxWrappings)
}

func newGzipReader(src io.Reader) (io.Reader, error) {
	decoder, err := gzip.NewReader(src)
	if err != nil {
		return nil, fmt.Errorf("bad gzip: %w", noEOF(err))
	}
	return decoder, nil
}

func (r *Reader) newZstdReader(in *window.Window, maxWindow uint64) (io.Reader, error) {
	if zstdMayBeLarge(in) {
		r.opts.Large()
	}
	decoder, err := zstd.NewReader(in, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow))
	if err != nil {
		return nil, err
	}
	r.closers = append(r.closers, decoder.IOReadCloser())
	return decoder, nil
}

// zstdMayBeLarge is false only if the first header shows that the usual window will do.
func zstdMayBeLarge(in *window.Window) bool {
	// A short file may have a whole header all the same.
	in.Need(zstd.HeaderMaxSize)
	var header zstd.Header
	if err := header.Decode(in.Bytes()); err != nil {
		return true
	}
	if header.SingleSegment {
		// Such a frame states no window, as it is decoded in one piece.
		return header.FrameContentSize > usualZstdWindow
	}
	return header.WindowSize > usualZstdWindow
}
