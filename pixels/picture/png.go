package picture

// The commonest picture of all is a PNG of square blocks, and nearly every line of
// it repeats the one above. Such a file is read here without building the image. It
// is inflated one row of cells at a time. A line whose filtered bytes show that it
// is a repeat is passed over. Any other is unfiltered, and must begin a row of cells
// or equal the line above.
//
// Any other file, and any damaged one, is left to image/png, which is also the
// plain twin of this code: FuzzDecode holds the two together.

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"

	"github.com/klauspost/compress/flate"

	"arcparse/pixels"
)

// maxBlockScale is above any scale at which people save frames.
const maxBlockScale = 64

// A pngReader reads PNG files of square blocks, and keeps its buffers from one to the next.
type pngReader struct {
	scale      int    // pixels to a cell
	pixelBytes int    // 0 for a kind of PNG that is not read here
	table      []byte // the colour table, if the pixels index one
	compressed []byte // the data of all IDAT chunks

	stream   bytes.Reader
	inflater io.ReadCloser

	filtered []byte // the lines of one row of cells, each after the number of its filter
	line     []byte // the pixels of the latest line
	spare    []byte // room to unfilter the next
	zeros    []byte // a line of them, to compare with
}

// readBlocks fills cells, and reports whether the file is a whole PNG of 64×64 plain squares.
func (p *pngReader) readBlocks(file []byte, cells *exactCells) bool {
	if !p.readChunks(file) || !p.startInflating() {
		return false
	}
	p.resetLines()
	for row := range cells {
		if !p.readRow(cells, row) {
			return false
		}
	}
	// The data must end with the last line.
	_, err := p.inflater.Read(p.spare)
	return errors.Is(err, io.EOF)
}

// readChunks gathers the pixel data, and reports whether the file is of a kind that readBlocks can read.
func (p *pngReader) readChunks(file []byte) bool {
	rest, ok := bytes.CutPrefix(file, []byte(pngMagic))
	if !ok {
		return false
	}
	p.pixelBytes = 0
	p.table = nil
	p.compressed = p.compressed[:0]
	for len(rest) >= chunkHeadSize {
		chunk := pngChunkLayout(rest)
		end := chunk.head + chunk.size
		if end+chunk.tail > int64(len(rest)) {
			return false
		}
		nameAndData := rest[fieldSize:end]
		if crc32.ChecksumIEEE(nameAndData) != binary.BigEndian.Uint32(rest[end:]) {
			return false
		}
		data := rest[chunk.head:end]
		switch chunk.name {
		case "IHDR":
			if !p.readHeader(data) {
				return false
			}
		case "PLTE":
			p.table = data[:len(data)-len(data)%rgbBytes]
		case "IDAT":
			p.compressed = append(p.compressed, data...)
		case "IEND":
			return p.pixelBytes > 0
		case "tRNS", "acTL": // transparency and animation
			return false
		}
		rest = rest[end+chunk.tail:]
	}
	return false
}

// pngPixelBytes goes by the end of the header: the bits to a channel, the colour
// type, and the methods of compression, filtering and interlacing.
var pngPixelBytes = map[string]int{
	"\x08\x02\x00\x00\x00": rgbBytes,
	"\x08\x06\x00\x00\x00": rgbaBytes,
	"\x08\x03\x00\x00\x00": indexBytes,
}

// readHeader reports whether the picture is a square with a whole number of pixels to a cell.
func (p *pngReader) readHeader(header []byte) bool {
	const headerSize, heightAt, formatAt = 13, 4, 8
	if len(header) != headerSize {
		return false
	}
	width := binary.BigEndian.Uint32(header)
	height := binary.BigEndian.Uint32(header[heightAt:])
	p.scale = int(width / pixels.Size)
	p.pixelBytes = pngPixelBytes[string(header[formatAt:])]
	isSquareOfCells := width == height && width%pixels.Size == 0
	return isSquareOfCells && p.scale > 0 && p.scale <= maxBlockScale
}

func (p *pngReader) startInflating() bool {
	const zlibHeaderSize = 2
	if len(p.compressed) < zlibHeaderSize {
		return false
	}
	// The chunks' checksums were right, so zlib's own is not worked out as well.
	p.stream.Reset(p.compressed[zlibHeaderSize:])
	if p.inflater == nil {
		p.inflater = flate.NewReader(nil)
	}
	err := p.inflater.(flate.Resetter).Reset(&p.stream, nil)
	return err == nil
}

// resetLines readies the buffers for a new picture.
func (p *pngReader) resetLines() {
	length := p.scale * pixels.Size * p.pixelBytes
	filteredLength := p.scale * (1 + length)
	if len(p.line) != length || len(p.filtered) != filteredLength {
		p.filtered = make([]byte, filteredLength)
		p.line = make([]byte, length)
		p.spare = make([]byte, length)
		p.zeros = make([]byte, length)
	}
	clear(p.line) // as PNG takes the line above the first to be zeros
}

// readRow reads the lines of one row of cells, and reports whether they are all one line of blocks.
func (p *pngReader) readRow(cells *exactCells, row int) bool {
	if _, err := io.ReadFull(p.inflater, p.filtered); err != nil {
		return false
	}
	length := 1 + len(p.line)
	previous := p.filtered[:length]
	if row > 0 && p.copiesLineAbove(previous) {
		cells[row] = cells[row-1]
	} else if !p.advance(previous) || !p.takeLine(cells, row) {
		return false
	}
	for at := length; at < len(p.filtered); at += length {
		filtered := p.filtered[at:][:length]
		if !p.copiesLineAbove(filtered) && !repeatsFiltered(filtered, previous) {
			// Advancing leaves the line above in spare.
			if !p.advance(filtered) || !bytes.Equal(p.line, p.spare) {
				return false
			}
		}
		previous = filtered
	}
	return true
}

// copiesLineAbove reports whether a filtered line adds nothing to the line above. Paeth's
// filter predicts from above for as long as the two lines have been equal.
func (p *pngReader) copiesLineAbove(filtered []byte) bool {
	filter := filtered[0]
	return (filter == filterUp || filter == filterPaeth) && bytes.Equal(filtered[1:], p.zeros)
}

// repeatsFiltered reports whether two lines have the same bytes under a filter that
// takes nothing from above, and so have the same pixels.
func repeatsFiltered(filtered, previous []byte) bool {
	filter := filtered[0]
	return (filter == filterNone || filter == filterSub) && bytes.Equal(filtered, previous)
}

// advance makes a filtered line the latest, unless its filter is unknown.
func (p *pngReader) advance(filtered []byte) bool {
	ok := unfilter(filtered[0], filtered[1:], p.spare, p.line, p.pixelBytes)
	p.line, p.spare = p.spare, p.line
	return ok
}

// takeLine fills a row of cells from the latest line.
func (p *pngReader) takeLine(cells *exactCells, row int) bool {
	if !cells.takeLine(row, p.line, p.pixelBytes, p.scale) {
		return false
	}
	if p.pixelBytes != indexBytes {
		return true
	}
	for col, index := range &cells[row] {
		at := rgbBytes * int(index)
		if at >= len(p.table) {
			return false
		}
		cells[row][col] = packRGB(p.table[at:])
	}
	return true
}
