package recording

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"arcparse/pixels"
)

const (
	npyMagic     = "\x93NUMPY"
	maxNpyHeader = 64 << 10
	gridCells    = pixels.Size * pixels.Size
)

// errNotGrids is the cause when an array is sound but holds something else.
var errNotGrids = errors.New("want grids of 64×64 numbers")

// arrayForm reads a .npy file grid by grid. The NumPy libraries for Go load an
// array whole, which a long recording is too large for.
type arrayForm struct {
	src      io.Reader
	kind     byte // 'i', 'u' or 'f'
	width    int  // bytes per number
	order    binary.ByteOrder
	count    int
	index    int
	fortran  bool
	large    func() // see [Options.Large]
	byColumn []byte // the whole array, if it is in Fortran order
	cells    []byte
	grid     pixels.Grid
}

var npyKeys = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`'descr': *'([<>|=])([a-zA-Z])(\d*)', *'fortran_order': *(True|False), *'shape': *\(([\d, L]*)\)`)
})

func newArrayForm(src io.Reader, large func()) (*arrayForm, error) {
	header, err := readNpyHeader(src)
	if err != nil {
		return nil, err
	}
	keys := npyKeys().FindStringSubmatch(header)
	if keys == nil {
		return nil, fmt.Errorf("%w, but the array's header is %.80q", errNotGrids, strings.TrimSpace(header))
	}
	f := &arrayForm{src: src, large: large, kind: keys[2][0], order: binary.LittleEndian, count: 1}
	if keys[1] == ">" {
		f.order = binary.BigEndian
	}
	switch keys[2] + keys[3] {
	case "i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", "f4", "f8":
		f.width = int(keys[3][0] - '0')
	default:
		return nil, fmt.Errorf("%w, but the array's type is %s", errNotGrids, keys[2]+keys[3])
	}
	shape := strings.FieldsFunc(keys[5], func(c rune) bool { return c < '0' || c > '9' })
	lead, fortran := len(shape)-2, keys[4] == "True"
	if lead < 0 || shape[lead] != "64" || shape[lead+1] != "64" {
		return nil, fmt.Errorf("%w, but the array's shape is (%s)", errNotGrids, keys[5])
	}
	for _, size := range shape[:lead] {
		n, err := strconv.ParseInt(size, 10, 32)
		// With two long axes, which one counts the steps would be a guess.
		if err != nil || n != 1 && f.count != 1 {
			return nil, fmt.Errorf("%w in one row, but the array's shape is (%s)", errNotGrids, keys[5])
		}
		f.count *= int(n)
	}
	f.cells = make([]byte, gridCells*f.width)
	f.fortran = fortran
	return f, nil
}

// readByColumn reads an array in Fortran order, in which each grid is spread over the whole file.
func (f *arrayForm) readByColumn() error {
	if f.count > MaxItem/len(f.cells) {
		return fmt.Errorf("an array in Fortran order is read whole: %w", errTooLong)
	}
	f.large()
	f.byColumn = make([]byte, f.count*len(f.cells))
	_, err := io.ReadFull(f.src, f.byColumn)
	return noEOF(err)
}

func readNpyHeader(src io.Reader) (string, error) {
	var start [len(npyMagic) + 2]byte
	if _, err := io.ReadFull(src, start[:]); err != nil || !bytes.HasPrefix(start[:], []byte(npyMagic)) {
		return "", fmt.Errorf("%w, but this is not a NumPy array", errNotGrids)
	}
	var size [4]byte
	sizeWidth := len(size)
	if start[len(npyMagic)] == 1 {
		sizeWidth = 2
	}
	if _, err := io.ReadFull(src, size[:sizeWidth]); err != nil {
		return "", noEOF(err)
	}
	n := binary.LittleEndian.Uint32(size[:])
	if n > maxNpyHeader {
		return "", fmt.Errorf("the array's header is longer than the limit of %d KiB", maxNpyHeader>>10)
	}
	header := make([]byte, n)
	_, err := io.ReadFull(src, header)
	return string(header), noEOF(err)
}

func (f *arrayForm) next(step *Item) error {
	if f.index == f.count {
		return f.nextArray(step)
	}
	if f.fortran && f.index == 0 {
		if err := f.readByColumn(); err != nil {
			return err
		}
	}
	if !f.fortran {
		if _, err := io.ReadFull(f.src, f.cells); err != nil {
			return fmt.Errorf("grid %d: %w", f.index, noEOF(err))
		}
	} else {
		for i := range gridCells {
			at := (i%pixels.Size*pixels.Size+i/pixels.Size)*f.count + f.index
			copy(f.cells[i*f.width:], f.byColumn[at*f.width:][:f.width])
		}
	}
	f.index++
	if i, ok := f.convert(); !ok {
		bad := notAColor(i%pixels.Size, f.number(f.cells[i*f.width:]))
		return fmt.Errorf("grid %d: %w", f.index-1, inRow(i/pixels.Size, bad))
	}
	step.Grid = &f.grid
	return nil
}

// nextArray goes on with an array that was saved after this one in the same file.
func (f *arrayForm) nextArray(step *Item) error {
	for f.index == f.count {
		var first [1]byte
		if _, err := io.ReadFull(f.src, first[:]); err != nil {
			return err
		}
		src := f.src
		following, err := newArrayForm(io.MultiReader(bytes.NewReader(first[:]), src), f.large)
		if err != nil {
			return fmt.Errorf("after the first array: %w", err)
		}
		*f, f.src = *following, src
	}
	return f.next(step)
}

// convert fills the grid from the cells, or returns the first that is no colour.
func (f *arrayForm) convert() (bad int, ok bool) {
	out := f.grid.Bytes()
	if f.kind != 'f' && f.order == binary.LittleEndian {
		// A colour has bits in the low half of its first byte only.
		allowed, stray := uint64(0), uint64(0)
		for i := 0; i < 8; i += f.width {
			allowed |= (pixels.Colors - 1) << (8 * i)
		}
		for rest := f.cells; len(rest) >= 8; rest = rest[8:] {
			stray |= binary.LittleEndian.Uint64(rest)
		}
		if stray&^allowed == 0 {
			if f.width == 1 {
				copy(out[:], f.cells)
				return 0, true
			}
			for i := range out {
				out[i] = f.cells[i*f.width]
			}
			return 0, true
		}
	}
	for i := range out {
		n := f.number(f.cells[i*f.width:])
		if out[i] = pixels.Color(n); n < 0 || n >= pixels.Colors || n != math.Trunc(n) {
			return i, false
		}
	}
	return 0, true
}

func (f *arrayForm) number(cell []byte) float64 {
	var raw uint64
	switch f.width {
	case 1:
		raw = uint64(cell[0])
	case 2:
		raw = uint64(f.order.Uint16(cell))
	case 4:
		raw = uint64(f.order.Uint32(cell))
	default:
		raw = f.order.Uint64(cell)
	}
	switch spare := 64 - 8*f.width; {
	case f.kind == 'u':
		return float64(raw)
	case f.kind == 'i':
		return float64(int64(raw<<spare) >> spare)
	case f.width == 4:
		return float64(math.Float32frombits(uint32(raw)))
	}
	return math.Float64frombits(raw)
}

// readOneArray reads the last grid of an array that holds one step.
func readOneArray(src io.Reader, grid *pixels.Grid) error {
	f, err := newArrayForm(src, func() {}) // it is in memory already
	if err != nil {
		return err
	}
	if f.count == 0 {
		return ErrNoFrames
	}
	for err == nil && f.index < f.count {
		err = f.next(&Item{})
	}
	*grid = f.grid
	return err
}
