package picture

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"runtime"

	"golang.org/x/sync/semaphore"
)

const (
	// MaxPixels is the limit on a picture's width times its height. An 8K screen is within it.
	MaxPixels = 36_000_000
	// MaxFramePixels is the same for a frame of a GIF or a video, of which several are held.
	MaxFramePixels = 4096 * 4096
	// MaxMemory is the limit on the bytes that decoding takes, for one picture and for all at once.
	MaxMemory = 272 << 20
)

// CheckFrameSize refuses a frame past [MaxFramePixels].
func CheckFrameSize(width, height int) error { return checkSize(width, height, MaxFramePixels) }

func checkSize(width, height, limit int) error {
	if width > limit || height > limit || int64(width)*int64(height) > int64(limit) {
		return fmt.Errorf("the picture is %d×%d, past the limit of %.3g million pixels", width, height, float64(limit)/1e6)
	}
	return nil
}

// rasterBytes is what a pixel takes in a raster.
const rasterBytes = 3

// bytesPerPixel returns the most that decoding a file, and then reading it, takes at one time.
func bytesPerPixel(file []byte, config image.Config) float64 {
	decoded := 4.0
	if config.ColorModel == color.RGBA64Model || config.ColorModel == color.NRGBA64Model {
		decoded = 8
	}
	scratch := 0.0
	for name, data := range parts(file) {
		const interlaceAt = 12
		switch {
		case name == "IHDR" && len(data) > interlaceAt && data[interlaceAt] != 0, name == "VP8L", name == "ALPH":
			scratch = decoded // for the passes of an interlaced PNG, or for WebP's transforms
		case name == jpegBaseline || name == jpegExtended:
			decoded, scratch = jpegBytes(data, config, 0)
		case name == jpegProgressive:
			const coefficientBytes = 4 // all of which are held until the last scan
			decoded, scratch = jpegBytes(data, config, coefficientBytes)
		}
	}
	return decoded + max(scratch, rasterBytes)
}

// jpegBytes works out from a frame header what a pixel takes in the image, and beside it.
func jpegBytes(header []byte, config image.Config, extraPerSample float64) (decoded, scratch float64) {
	const firstSampling, perComponent = 7, 3
	var samples, most float64
	for at := firstSampling; at < len(header); at += perComponent {
		blocks := float64(header[at]>>4) * float64(header[at]&0xf)
		samples += blocks
		most = max(most, blocks)
	}
	samples /= max(most, 1)
	if config.ColorModel == color.YCbCrModel || config.ColorModel == color.GrayModel {
		return samples, samples * extraPerSample
	}
	const converted = 4 // CMYK and RGB are copied into an image of their own
	return samples + converted, samples * extraPerSample
}

var memory = semaphore.NewWeighted(MaxMemory)

// largePicture is the number of bytes from which decoding calls for [Reader.Large].
const largePicture = 32 << 20

// reserve waits until there is memory to decode a file, or refuses it.
func (r *Reader) reserve(file []byte, config image.Config) (release func(), err error) {
	if err := checkSize(config.Width, config.Height, MaxPixels); err != nil {
		return nil, err
	}
	need := int64(bytesPerPixel(file, config) * float64(config.Width) * float64(config.Height))
	if need > MaxMemory {
		return nil, fmt.Errorf("decoding this %d×%d picture takes %d MiB, past the limit of %d; save it smaller, or as a plain PNG or JPEG",
			config.Width, config.Height, need>>20, MaxMemory>>20)
	}
	if need >= largePicture && r.Large != nil {
		r.Large()
	}
	_ = memory.Acquire(context.Background(), need) // which fails only if its context ends
	if need >= largePicture {
		runtime.GC() // or the last large picture's memory would not be free for this one
	}
	return func() { memory.Release(need) }, nil
}
