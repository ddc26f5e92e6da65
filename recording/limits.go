package recording

import (
	"bytes"
	"fmt"
	"io"

	"arcparse/pixels"
	"arcparse/recording/internal/gridcheck"
	"arcparse/recording/internal/jsonscan"
	"arcparse/recording/internal/window"
)

// The limits on one item: a line, a step of a pretty-printed file, an array or
// a picture file. Sizes are those after decompression.
const (
	MaxItem       = window.MaxItem      // bytes
	MaxWhole      = 48 << 20            // bytes of one that is held whole: a picture file, or a piped .npz
	MaxFields     = jsonscan.MaxFields  // bytes of JSON that are neither grids nor long strings
	MaxNesting    = jsonscan.MaxNesting // levels of JSON
	MaxZstdWindow = 128 << 20           // bytes, which is what zstd --long and --ultra take
	MaxGrids      = gridcheck.MaxGrids  // in a step whose animation is read
)

// gridCells is the number of cells in a grid, and so of its bytes.
const gridCells = pixels.Size * pixels.Size

var errTooLarge = fmt.Errorf(
	"a picture file, or an .npz that is piped, is larger than the limit of %d MiB", MaxWhole>>20)

// readWhole reads an input that cannot be streamed. A small one goes into buffer,
// which is emptied first. For any other it calls large, and takes new memory.
func readWhole(src io.Reader, buffer *bytes.Buffer, large func()) ([]byte, error) {
	buffer.Reset()
	n, err := buffer.ReadFrom(io.LimitReader(src, window.LargeItem))
	if n < window.LargeItem || err != nil {
		return buffer.Bytes(), noEOF(err)
	}
	large()
	// One byte more shows that the limit is passed.
	const mostRead = MaxWhole + 1
	// Growing step by step would leave three times as much behind.
	whole := bytes.NewBuffer(make([]byte, 0, mostRead+bytes.MinRead))
	fromStart := io.MultiReader(buffer, src)
	n, err = whole.ReadFrom(io.LimitReader(fromStart, mostRead))
	if n > MaxWhole {
		return nil, errTooLarge
	}
	return whole.Bytes(), noEOF(err)
}
