package picture

import (
	"bytes"
	"errors"
	"image"
	"io"
	"slices"

	"arcparse/pixels"
)

// EndsOn reports whether the last frame of a GIF looks like the picture in another
// file, at whatever scale each is.
func EndsOn(gif, still []byte) bool {
	config, _, err := image.DecodeConfig(bytes.NewReader(still))
	if err != nil || CheckFrameSize(config.Width, config.Height) != nil {
		return false
	}
	img, _, err := image.Decode(bytes.NewReader(still))
	if err != nil {
		return false
	}
	want := centerTones(img)
	last := lastFrame(gif)
	if last == nil {
		return false
	}
	return slices.EqualFunc(centerTones(last), want, func(a, b tone) bool { return !a.hasEdgeTo(b) })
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
