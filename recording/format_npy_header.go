package recording

// A .npy file begins with a magic string, a version, the length of its header, and
// that header: a Python dict with the type, the order and the shape of the array.

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"arcparse/pixels"
)

const (
	npyMagic     = "\x93NUMPY"
	maxNpyHeader = 64 << 10
)

// errNotGrids is the cause when an array is sound but holds something else.
var errNotGrids = errors.New("want grids of 64×64 numbers")

// An npyHeader describes an array of grids.
type npyHeader struct {
	number  numberType
	fortran bool // whether the first axis changes fastest, and not the last
	grids   int
}

// npyDict matches {'descr': '<i8', 'fortran_order': False, 'shape': (3, 64, 64), }.
// Python 2 may put an L after a size.
var npyDict = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(
		`'descr': *'([<>|=])([a-zA-Z]\d*)', *'fortran_order': *(True|False), *'shape': *\(([\d, L]*)\)`)
})

func readNpyHeader(src io.Reader) (npyHeader, error) {
	dict, err := readNpyDict(src)
	if err != nil {
		return npyHeader{}, err
	}
	match := npyDict().FindStringSubmatch(dict)
	if match == nil {
		return npyHeader{}, fmt.Errorf("%w, but the array's header is %.80q", errNotGrids, strings.TrimSpace(dict))
	}
	byteOrder, typeCode := match[1], match[2]
	isFortran := match[3] == "True"
	shape := match[4]
	number, err := parseNumberType(byteOrder, typeCode)
	if err != nil {
		return npyHeader{}, err
	}
	grids, err := countGrids(shape)
	return npyHeader{number: number, fortran: isFortran, grids: grids}, err
}

// readNpyDict reads up to the array's first number, and returns the text of the dict.
func readNpyDict(src io.Reader) (string, error) {
	var start [len(npyMagic) + 2]byte // with the major and the minor version
	_, err := io.ReadFull(src, start[:])
	version, isNpy := bytes.CutPrefix(start[:], []byte(npyMagic))
	if err != nil || !isNpy {
		return "", fmt.Errorf("%w, but this is not a NumPy array", errNotGrids)
	}
	// The length has two bytes in version 1, and four in later ones.
	var lengthBytes [4]byte
	stored := lengthBytes[:]
	if version[0] == 1 {
		stored = lengthBytes[:2]
	}
	if _, err := io.ReadFull(src, stored); err != nil {
		return "", noEOF(err)
	}
	length := binary.LittleEndian.Uint32(lengthBytes[:])
	if length > maxNpyHeader {
		return "", fmt.Errorf("the array's header is longer than the limit of %d KiB", maxNpyHeader>>10)
	}
	dict := make([]byte, length)
	_, err = io.ReadFull(src, dict)
	return string(dict), noEOF(err)
}

// countGrids reads a shape such as "3, 1, 64, 64".
func countGrids(shape string) (int, error) {
	axes := strings.FieldsFunc(shape, func(c rune) bool { return c < '0' || c > '9' })
	side := strconv.Itoa(pixels.Size)
	rowAxis := len(axes) - 2
	if rowAxis < 0 || axes[rowAxis] != side || axes[rowAxis+1] != side {
		return 0, fmt.Errorf("%w, but the array's shape is (%s)", errNotGrids, shape)
	}
	grids := 1
	for _, axis := range axes[:rowAxis] {
		size, err := strconv.ParseInt(axis, 10, 32)
		// With two long axes, which one counts the steps would be a guess.
		isSecondLongAxis := size != 1 && grids != 1
		if err != nil || isSecondLongAxis {
			return 0, fmt.Errorf("%w in one row, but the array's shape is (%s)", errNotGrids, shape)
		}
		grids *= int(size)
	}
	return grids, nil
}
