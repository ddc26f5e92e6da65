package learn_test

// This file paints frames as a game's engine does, and holds what every world must be.

import (
	"errors"
	"fmt"
	"slices"

	"arcparse/learn/world"
	"arcparse/pixels"
)

const floorColor = 5

// art returns the picture that some rows of hex digits spell, with '.' where it is transparent.
func art(rows string) *pixels.ColorSprite {
	picture := new(pixels.ColorSprite)
	if err := picture.UnmarshalText([]byte(rows)); err != nil {
		panic(err)
	}
	return picture
}

func block(height, width int, c pixels.Color) *pixels.ColorSprite {
	return pixels.NewColorSprite(height, width, func(pixels.Point) pixels.Color { return c })
}

func scaled(picture *pixels.ColorSprite, scale int) *pixels.ColorSprite {
	return world.Pose{Scale: scale, Colors: world.OwnColors}.Apply(picture)
}

func recolored(picture *pixels.ColorSprite, from, to pixels.Color) *pixels.ColorSprite {
	pose := world.AsDrawn
	pose.Colors[from] = to
	return pose.Apply(picture)
}

// A sprite is a picture at a place.
type sprite struct {
	picture *pixels.ColorSprite
	at      pixels.Point
}

func put(picture *pixels.ColorSprite, row, col int) sprite {
	return sprite{picture, pixels.Point{Row: row, Col: col}}
}

// paint returns a frame with some sprites on a plain floor, from the bottom layer up.
func paint(sprites ...sprite) *pixels.Grid {
	floor := new(pixels.Grid)
	floor.Fill(pixels.Screen, floorColor)
	return paintOn(floor, sprites...)
}

func paintOn(ground *pixels.Grid, sprites ...sprite) *pixels.Grid {
	frame := *ground
	for _, s := range sprites {
		frame.Draw(s.at, s.picture)
	}
	return &frame
}

func drawn(w *world.World) (frame pixels.Grid) {
	w.Draw(&frame)
	return frame
}

// flawOf returns the first way in which a world is no true account of a frame, or nil.
func flawOf(w *world.World, frame *pixels.Grid) error {
	if err := w.Validate(); err != nil {
		return err
	}
	wrong := frame.Diff(new(drawn(w)))
	if !wrong.Empty() {
		return fmt.Errorf("%d pixels in %v do not draw back", wrong.Count(), wrong.Bounds())
	}
	return flawOfPieces(w)
}

func flawOfPieces(w *world.World) error {
	var covered pixels.Mask
	for _, bar := range w.Bars {
		covered.Set(bar.Box)
	}
	for _, counter := range w.Counters {
		covered.Set(counter.Box)
	}
	var flaws []error
	for _, p := range slices.Backward(w.Pieces) {
		if !p.Pose.Apply(p.Look.Picture).Equal(p.Sprite) {
			flaws = append(flaws, fmt.Errorf("piece %d is not its look in its pose", p.ID))
		}
		footprint := p.Sprite.Footprint(p.At)
		if !footprint.Has(p.Click) || covered.Has(p.Click) {
			flaws = append(flaws, fmt.Errorf("piece %d does not show at its click %v", p.ID, p.Click))
		}
		covered.Add(&footprint)
	}
	return errors.Join(flaws...)
}
