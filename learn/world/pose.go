package world

import "arcparse/pixels"

// A Pose says how a piece differs from the picture of its look. The picture is first
// mirrored, then turned.
type Pose struct {
	Mirrored bool // left for right
	Turns    int  // clockwise quarter turns, from 0 to 3
	Scale    int  // from 1
	Colors   Recoloring
}

// A Recoloring gives each colour of a picture the colour that it is drawn in.
type Recoloring [pixels.Colors]pixels.Color

// OwnColors is the recolouring that changes nothing.
var OwnColors = Recoloring{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}

// AsDrawn is the pose that changes nothing.
var AsDrawn = Pose{Scale: 1, Colors: OwnColors}

// Apply returns a picture in this pose, which must leave it no larger than the screen.
func (p Pose) Apply(picture *pixels.ColorSprite) *pixels.ColorSprite {
	if p.Mirrored {
		picture = picture.Mirrored()
	}
	for range p.Turns {
		picture = picture.Turned()
	}
	if p.Scale == 1 && p.Colors == OwnColors {
		return picture
	}
	size := picture.Bounds()
	return pixels.NewColorSprite(size.Height*p.Scale, size.Width*p.Scale, func(at pixels.Point) pixels.Color {
		c := picture.Pixel(pixels.Point{Row: at.Row / p.Scale, Col: at.Col / p.Scale})
		if c == pixels.Transparent {
			return c
		}
		return p.Colors[c]
	})
}
