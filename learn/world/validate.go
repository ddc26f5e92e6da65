package world

import (
	"errors"
	"fmt"

	"arcparse/internal/jsonio"
	"arcparse/pixels"
)

// Validate reports the first value that no frame could show.
func (w *World) Validate() error {
	if w.Terrain == nil {
		return errors.New("terrain: is missing")
	}
	if w.Scene < 0 {
		return fmt.Errorf("scene: want 0 or more, got %d", w.Scene)
	}
	if w.Lattice != nil && (w.Lattice.Pitch < 1 || w.Lattice.Pitch > pixels.Size) {
		return fmt.Errorf("lattice.pitch: want 1 to %d, got %d", pixels.Size, w.Lattice.Pitch)
	}
	if err := w.validatePieces(); err != nil {
		return err
	}
	return w.validateDisplay()
}

func (w *World) validatePieces() error {
	taken := make(map[int]bool, len(w.Pieces))
	for i := range w.Pieces {
		p := &w.Pieces[i]
		switch {
		case p.Look == nil || p.Look.Picture == nil || p.Sprite == nil:
			return inItem("pieces", i, errors.New("it has no picture"))
		case p.ID < 1 || taken[p.ID]:
			return inItem("pieces", i, fmt.Errorf("want an id from 1 that no other piece has, got %d", p.ID))
		case !p.Click.In(p.Box()):
			return inItem("pieces", i, fmt.Errorf("its click %v is not in its box %v", p.Click, p.Box()))
		}
		taken[p.ID] = true
	}
	return nil
}

func (w *World) validateDisplay() error {
	for i, bar := range w.Bars {
		if err := checkPanel(bar.Box, bar.Picture); err != nil {
			return inItem("bars", i, err)
		}
		if err := checkColor(bar.Color); err != nil {
			return inItem("bars", i, jsonio.Within("color", err))
		}
		isShare := bar.Fill >= 0 && bar.Fill <= 1 // which NaN is not
		if !isShare {
			return inItem("bars", i, fmt.Errorf("want a fill from 0 to 1, got %v", bar.Fill))
		}
	}
	for i, counter := range w.Counters {
		if err := checkPanel(counter.Box, counter.Picture); err != nil {
			return inItem("counters", i, err)
		}
	}
	return nil
}

func checkPanel(box pixels.Box, picture *pixels.ColorSprite) error {
	if !box.In(pixels.Screen) {
		return fmt.Errorf("its box %v is not on the screen", box)
	}
	if picture == nil || picture.At(box.Corner()) != box {
		return errors.New("it has no picture of the size of its box")
	}
	return nil
}

func checkColor(c int) error {
	if c < 0 || c >= pixels.Colors {
		return fmt.Errorf("want a colour from 0 to %d, got %d", pixels.Colors-1, c)
	}
	return nil
}
