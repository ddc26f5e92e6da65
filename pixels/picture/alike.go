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
	want := middles(img)
	animation, err := NewAnimation(bytes.NewReader(gif))
	var last image.Image
	for err == nil {
		img, _, err = animation.Next()
		if err == nil {
			last = img
		}
	}
	if !errors.Is(err, io.EOF) || last == nil {
		return false
	}
	return slices.EqualFunc(middles(last), want, func(a, b tone) bool { return !a.hasEdgeTo(b) })
}

// middles returns the tone in the middle of each cell, were the board to fill the picture.
func middles(img image.Image) []tone {
	pic, err := newRaster(img)
	if err != nil || pic.size.X == 0 || pic.size.Y == 0 {
		return nil
	}
	s := newSampling(pic, wholeLattice(pic.size), pixels.Size, pixels.Size)
	s.take(0)
	return s.tones
}
