package recording

import (
	"bytes"
	"fmt"
	"io"

	"arcparse/arc"
	"arcparse/pixels"
	"arcparse/recording/internal/window"
)

// npyFormat reads a .npy file grid by grid. The NumPy libraries for Go load an
// array whole, which a long recording is too large for.
type npyFormat struct {
	src   io.Reader
	large func() // see [Options.Large]

	header       npyHeader // of the current array
	gridsRead    int       // from that
	fortranArray []byte    // all of it, if it is in Fortran order

	gridData []byte // the numbers of one grid, row by row
	grid     pixels.Grid
}

func newNpyFormat(src io.Reader, large func()) (*npyFormat, error) {
	header, err := readNpyHeader(src)
	if err != nil {
		return nil, err
	}
	f := &npyFormat{src: src, large: large}
	f.startArray(header)
	return f, nil
}

func (f *npyFormat) startArray(header npyHeader) {
	f.header = header
	f.gridsRead = 0
	f.fortranArray = nil
	f.gridData = make([]byte, gridCells*header.number.width)
}

func (f *npyFormat) next(step *arc.Step) error {
	// An array may have no grids at all.
	for f.gridsRead == f.header.grids {
		if err := f.nextArray(); err != nil {
			return err
		}
	}
	step.Grid = &f.grid
	return f.readGrid()
}

// nextArray goes on with an array that was saved after this one in the same file, or returns io.EOF.
func (f *npyFormat) nextArray() error {
	// One byte tells the end of the file from a header that is cut off.
	var first [1]byte
	if _, err := io.ReadFull(f.src, first[:]); err != nil {
		return err
	}
	fromFirst := io.MultiReader(bytes.NewReader(first[:]), f.src)
	header, err := readNpyHeader(fromFirst)
	if err != nil {
		return fmt.Errorf("after the first array: %w", err)
	}
	f.startArray(header)
	return nil
}

// readGrid reads the next grid of the current array.
func (f *npyFormat) readGrid() (err error) {
	if f.header.fortran && f.gridsRead == 0 {
		if err := f.loadFortranArray(); err != nil {
			return err
		}
	}
	if f.header.fortran {
		f.gatherFortranGrid()
	} else {
		_, err = io.ReadFull(f.src, f.gridData)
	}
	if err == nil {
		err = f.header.number.decodeGrid(f.gridData, &f.grid)
	}
	if err != nil {
		return fmt.Errorf("grid %d: %w", f.gridsRead, noEOF(err))
	}
	f.gridsRead++
	return nil
}

// loadFortranArray reads an array whole, as in Fortran order each grid is spread over all of it.
func (f *npyFormat) loadFortranArray() error {
	if f.header.grids > MaxItem/len(f.gridData) {
		return fmt.Errorf("an array in Fortran order is read whole: %w", window.ErrTooLong)
	}
	f.large()
	f.fortranArray = make([]byte, f.header.grids*len(f.gridData))
	_, err := io.ReadFull(f.src, f.fortranArray)
	return noEOF(err)
}

// gatherFortranGrid picks the next grid out of an array in which the grid changes
// fastest, then the row, and then the column.
func (f *npyFormat) gatherFortranGrid() {
	width := f.header.number.width
	for cell := range gridCells {
		row, col := cell/pixels.Size, cell%pixels.Size
		from := (col*pixels.Size+row)*f.header.grids + f.gridsRead
		copy(f.gridData[cell*width:], f.fortranArray[from*width:][:width])
	}
}

// lastNpyGrid returns the settled grid of an array that holds one step, and checks the others.
func lastNpyGrid(src io.Reader) (*pixels.Grid, error) {
	f, err := newNpyFormat(src, func() {}) // it is in memory already
	if err != nil {
		return nil, err
	}
	if f.header.grids == 0 {
		return nil, ErrNoFrames
	}
	for range f.header.grids {
		if err := f.readGrid(); err != nil {
			return nil, err
		}
	}
	return &f.grid, nil
}
