package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"

	"github.com/klauspost/compress/flate"

	"arcparse/pixels"
)

const (
	pngMagic = "\x89PNG\r\n\x1a\n"
	// maxBlockScale is above any scale at which people save frames.
	maxBlockScale = 64
)

// A pngReader reads the commonest picture of all, a PNG of square blocks,
// without building the image: a line that repeats the one above is only
// compared. Any other file, and any damaged one, it leaves to image/png.
type pngReader struct {
	inflater          io.ReadCloser
	stream            bytes.Reader
	packed, lines     []byte
	above, line, zero []byte
	table             []byte // the colour table, if the pixels index one
}

func (p *pngReader) readBlocks(file []byte, cells *exactCells) bool {
	side, step, ok := p.readChunks(file)
	if !ok || len(p.packed) < 2 {
		return false
	}
	// The chunks' checksums were right, so zlib's own is not worked out as well.
	p.stream.Reset(p.packed[2:])
	if p.inflater == nil {
		p.inflater = flate.NewReader(nil)
	}
	if p.inflater.(flate.Resetter).Reset(&p.stream, nil) != nil {
		return false
	}
	scale, length := side/pixels.Size, side*step
	if len(p.zero) != length || len(p.lines) != scale*(1+length) {
		p.lines, p.above, p.line, p.zero = make([]byte, scale*(1+length)), make([]byte, length), make([]byte, length), make([]byte, length)
	}
	clear(p.above)
	for row := range cells {
		if _, err := io.ReadFull(p.inflater, p.lines); err != nil {
			return false
		}
		for i := range scale {
			raw := p.lines[i*(1+length):][:1+length]
			repeats := (raw[0] == filterUp || raw[0] == filterPaeth && row+i > 0) && bytes.Equal(raw[1:], p.zero) ||
				i > 0 && raw[0] <= filterSub && bytes.Equal(raw, p.lines[(i-1)*(1+length):][:1+length])
			if !repeats {
				if !unfilter(raw[0], raw[1:], p.line, p.above, step) || i > 0 && !bytes.Equal(p.line, p.above) {
					return false
				}
				p.above, p.line = p.line, p.above
			}
			switch {
			case i > 0:
			case repeats && row > 0:
				cells[row] = cells[row-1]
			case !p.take(cells, row, step, scale):
				return false
			}
		}
	}
	_, err := p.inflater.Read(p.line)
	return errors.Is(err, io.EOF)
}

func (p *pngReader) take(cells *exactCells, row, step, scale int) bool {
	if !cells.take(row, p.above, step, scale) {
		return false
	}
	for col := 0; col < pixels.Size && step == 1; col++ {
		at := 3 * int(cells[row][col])
		if at >= len(p.table) {
			return false
		}
		cells[row][col] = packRGB(p.table[at:])
	}
	return true
}

// pngSteps gives the bytes per pixel for the headers of plain RGB, RGBA and indexed files.
var pngSteps = map[string]int{"\x08\x02\x00\x00\x00": 3, "\x08\x06\x00\x00\x00": 4, "\x08\x03\x00\x00\x00": 1}

// readChunks gathers the pixel data, and returns the picture's side and its
// bytes per pixel if it is one that readBlocks can read.
func (p *pngReader) readChunks(file []byte) (side, step int, ok bool) {
	rest, ok := bytes.CutPrefix(file, []byte(pngMagic))
	p.packed, p.table = p.packed[:0], nil
	for ok && len(rest) >= 12 {
		size := int64(binary.BigEndian.Uint32(rest))
		if size > int64(len(rest)-12) || crc32.ChecksumIEEE(rest[4:8+size]) != binary.BigEndian.Uint32(rest[8+size:]) {
			break
		}
		switch data := rest[8 : 8+size]; string(rest[4:8]) {
		case "IHDR":
			if ok = size == 13; ok {
				side = int(binary.BigEndian.Uint32(data))
				step = pngSteps[string(data[8:])]
				ok = bytes.Equal(data[:4], data[4:8]) && side%pixels.Size == 0 && side > 0 && side <= maxBlockScale*pixels.Size
			}
		case "PLTE":
			p.table = data[:size/3*3]
		case "IDAT":
			p.packed = append(p.packed, data...)
		case "IEND":
			return side, step, step > 0
		case "tRNS", "acTL":
			ok = false
		}
		rest = rest[12+size:]
	}
	return 0, 0, false
}
