package cli

// Golden answers are stored in the form that their file's name promises.

import (
	"io"
	"path/filepath"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
)

// endingOf returns that of a file's name, in lower case.
func endingOf(name string) string { return strings.ToLower(filepath.Ext(name)) }

func isCompressedName(name string) bool { return endingOf(name) == ".gz" || endingOf(name) == ".zst" }

func decompressed(r io.Reader, name string) (io.ReadCloser, error) {
	switch endingOf(name) {
	case ".gz":
		return gzip.NewReader(r)
	case ".zst":
		decoder, _ := zstd.NewReader(r, zstd.WithDecoderConcurrency(1)) // fails only on a bad option
		return decoder.IOReadCloser(), nil
	default:
		return io.NopCloser(r), nil
	}
}

// compressed returns a writer to w. Closing it leaves w open.
func compressed(w io.Writer, name string) io.WriteCloser {
	switch endingOf(name) {
	case ".gz":
		return gzip.NewWriter(w)
	case ".zst":
		encoder, _ := zstd.NewWriter(w) // fails only on a bad option
		return encoder
	default:
		return uncompressed{w}
	}
}

type uncompressed struct{ io.Writer }

func (uncompressed) Close() error { return nil }
