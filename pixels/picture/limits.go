package picture

// A small file can decode to a huge picture. So what decoding will take is worked
// out from the file's headers first. A file that needs too much is refused, and the
// others draw on one budget for the whole process, so that large ones take turns.

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"runtime"

	"golang.org/x/sync/semaphore"
)

const (
	mebibyte = 1 << 20
	// maxPixels is the limit on a picture's width times its height. An 8K screen is within it.
	maxPixels = 36_000_000
	// maxFramePixels is the same for a frame of a GIF or a video, of which several are held.
	maxFramePixels = 4096 * 4096
	// maxMemory is the limit on the bytes that decoding takes, for one picture and for all at once.
	maxMemory = 272 * mebibyte
	// largePicture is the number of bytes from which decoding calls for [Reader.Large].
	largePicture = 32 * mebibyte
)

var memory = semaphore.NewWeighted(maxMemory)

// CheckFrameSize refuses a frame of a GIF or a video with more pixels than 4,096 × 4,096.
func CheckFrameSize(width, height int) error { return checkSize(width, height, maxFramePixels) }

func checkSize(width, height, limit int) error {
	// Each side is checked too, as the other may be 0 or the product overflow.
	if width > limit || height > limit || int64(width)*int64(height) > int64(limit) {
		millions := float64(limit) / 1e6
		return fmt.Errorf("the picture is %d×%d, past the limit of %.3g million pixels", width, height, millions)
	}
	return nil
}

// reserve waits until there is memory to decode a file, or refuses it.
func (r *Reader) reserve(file []byte, config image.Config) (release func(), err error) {
	if err := checkSize(config.Width, config.Height, maxPixels); err != nil {
		return nil, err
	}
	need := int64(bytesPerPixel(file, config) * float64(config.Width) * float64(config.Height))
	if need > maxMemory {
		return nil, fmt.Errorf("decoding this %d×%d picture takes %d MiB, past the limit of %d; "+
			"save it smaller, or as a plain PNG or JPEG",
			config.Width, config.Height, need/mebibyte, maxMemory/mebibyte)
	}
	isLarge := need >= largePicture
	if isLarge && r.Large != nil {
		r.Large()
	}
	_ = memory.Acquire(context.Background(), need) // which fails only if its context ends
	if isLarge {
		runtime.GC() // or the last large picture's memory would not be free for this one
	}
	return func() { memory.Release(need) }, nil
}

// bytesPerPixel returns the most that decoding a file, and then reading it, takes at one time.
func bytesPerPixel(file []byte, config image.Config) float64 {
	var decoded, scratch float64 // in the image, and beside it while it is decoded
	decoded = rgbaBytes
	if config.ColorModel == color.RGBA64Model || config.ColorModel == color.NRGBA64Model {
		decoded = 2 * rgbaBytes
	}
	for name, data := range chunks(file) {
		switch name {
		case "IHDR":
			const interlaceAt = 12
			if len(data) > interlaceAt && data[interlaceAt] != 0 {
				scratch = decoded // for the passes of an interlaced PNG
			}
		case "VP8L", "ALPH":
			scratch = decoded // for WebP's transforms
		case jpegBaseline, jpegExtended:
			decoded, scratch = jpegBytes(data, config, 0)
		case jpegProgressive:
			const coefficientBytes = 4 // all of which are held until the last scan
			decoded, scratch = jpegBytes(data, config, coefficientBytes)
		}
	}
	// The scratch memory is freed before the raster is made.
	return decoded + max(scratch, rasterBytes)
}

// jpegBytes works out from a frame header what a pixel takes in the image, and beside it.
func jpegBytes(header []byte, config image.Config, scratchPerSample float64) (decoded, scratch float64) {
	const firstSamplingAt, componentSize = 7, 3
	var allBlocks, mostBlocks float64
	for at := firstSamplingAt; at < len(header); at += componentSize {
		across, down := header[at]>>4, header[at]&0xf
		blocks := float64(across) * float64(down)
		allBlocks += blocks
		mostBlocks = max(mostBlocks, blocks)
	}
	// The component with the most blocks has one sample to a pixel.
	samples := allBlocks / max(mostBlocks, 1)
	scratch = samples * scratchPerSample
	if config.ColorModel == color.YCbCrModel || config.ColorModel == color.GrayModel {
		return samples, scratch
	}
	// CMYK and RGB are copied into an image of their own.
	return samples + rgbaBytes, scratch
}
