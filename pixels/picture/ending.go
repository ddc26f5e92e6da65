package picture

import (
	"bytes"
	"errors"
	"image"
	"io"
	"slices"

	"arcparse/pixels"
)

// An Ending is what the last frame of a GIF looks like. It takes playing the whole
// GIF, so it is worked out once for all the pictures that it is compared with.
type Ending struct{ tones []tone }

// EndingOf returns nil for a GIF that is damaged or has no frame.
func EndingOf(gif []byte) *Ending {
	last := lastFrame(gif)
	if last == nil {
		return nil
	}
	return &Ending{centerTones(last)}
}

// LooksLike reports whether the ending looks like the picture in a file, at whatever scale each is.
func (e *Ending) LooksLike(still []byte) bool {
	config, _, err := image.DecodeConfig(bytes.NewReader(still))
	if err != nil || CheckFrameSize(config.Width, config.Height) != nil {
		return false
	}
	img, _, err := image.Decode(bytes.NewReader(still))
	if err != nil {
		return false
	}
	return slices.EqualFunc(e.tones, centerTones(img), func(a, b tone) bool { return !a.hasEdgeTo(b) })
}

// lastFrame returns nil for a GIF that is damaged or has no frame.
func lastFrame(gif []byte) (last image.Image) {
	animation, err := NewAnimation(bytes.NewReader(gif))
	for err == nil {
		var frame image.Image
		frame, _, err = animation.Next()
		if err == nil {
			last = frame // which stays valid, as a call that fails draws nothing
		}
	}
	if !errors.Is(err, io.EOF) {
		return nil
	}
	return last
}

// centerTones returns the tone at the centre of each cell, were the board to fill the picture.
func centerTones(img image.Image) []tone {
	pic, err := newRaster(img)
	if err != nil || pic.size.X == 0 || pic.size.Y == 0 {
		return nil
	}
	s := newSampling(pic, wholeLattice(pic.size), pixels.Size, pixels.Size)
	s.take(centerPixelOnly)
	return s.tones
}
