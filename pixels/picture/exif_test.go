package picture_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"slices"
	"testing"

	"github.com/disintegration/imaging"

	"arcparse/fixtures/testkit"
	"arcparse/pixels"
)

// withEXIF puts an orientation into a PNG or a JPEG.
func withEXIF(file []byte, orientation byte) []byte {
	// This is a header, and a directory whose one entry is the orientation.
	const beforeValue = "MM\x00*\x00\x00\x00\x08" + "\x00\x01" + "\x01\x12\x00\x03\x00\x00\x00\x01\x00"
	tiff := fmt.Appendf(nil, "%s%c\x00\x00\x00\x00\x00\x00", beforeValue, orientation)
	isJPEG := file[0] == 0xff
	if isJPEG {
		const startSize = 2
		head := []byte{0xff, 0xe1, 0, byte(len(tiff) + 8)}
		return slices.Concat(file[:startSize], head, []byte("Exif\x00\x00"), tiff, file[startSize:])
	}
	const pngHeaderLength = 33
	size := binary.BigEndian.AppendUint32(nil, uint32(len(tiff)))
	body := append([]byte("eXIf"), tiff...)
	checksum := binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(body))
	return slices.Concat(file[:pngHeaderLength], size, body, checksum, file[pngHeaderLength:])
}

func TestEveryOrientationIsReadAsAViewerShowsIt(t *testing.T) {
	board := sharp(testkit.Openings(t)[8], 5)
	for orientation := range byte(9) {
		turned := withEXIF(asJPEG(board, 95), orientation)
		shown, err := imaging.Decode(bytes.NewReader(turned), imaging.AutoOrientation(true))
		testkit.Must(t, err)
		var want, got pixels.Grid
		testkit.Must(t, newReader().Read(shown, &want))
		for _, file := range [][]byte{asPNG(board), asJPEG(board, 95)} {
			err := newReader().Decode(withEXIF(file, orientation), &got)
			if err != nil || got != want {
				t.Errorf("orientation %d of %.4q: %v", orientation, file, err)
			}
		}
	}
}
