package tr87

import (
	"fmt"
	"slices"

	"arcparse/pixels"
)

// Validate reports the first value in w that no frame could show.
func (w *World) Validate() error {
	for i := range w.Runs() {
		if err := w.Run(i).validate(); err != nil {
			return fmt.Errorf("%s.%w", RunField(i), err)
		}
	}
	switch {
	case w.Focus != Focus{} && !allBelow(w.Stops(w.Focus.Kind), w.Focus.Index):
		return fmt.Errorf("focus: %.40q has no stop %d", w.Focus.Kind, w.Focus.Index)
	case w.HUD.Filled < 0 || w.HUD.Filled > pixels.Size:
		return fmt.Errorf("hud.filled: %d is outside the bar", w.HUD.Filled)
	case w.Backdrop < 0 || w.Backdrop > pixels.Size:
		return fmt.Errorf("backdrop: row %d is off the screen", w.Backdrop)
	}
	return nil
}

func (r *Run) validate() error {
	n := len(r.Shapes)
	switch {
	case !allBelow(pixels.Colors, r.Color):
		return fmt.Errorf("color: %d is not a colour", r.Color)
	case n > pixels.Size || !allBelow(Families*Ring, r.Shapes...):
		return fmt.Errorf("shapes: want a line of shapes from 0 to %d", Families*Ring-1)
	case len(r.Turns) != n || !allBelow(fullTurn, r.Turns...):
		return fmt.Errorf("turns: want %d numbers from 0 to %d", n, fullTurn-1)
	case len(r.Ink) > 0 && (len(r.Ink) != n || !allBelow(pixels.Colors, r.Ink...)):
		return fmt.Errorf("ink: want %d colours", n)
	case !r.At.In(pixels.Screen):
		return fmt.Errorf("at: %v is off the screen", r.At)
	}
	return nil
}

// allBelow reports whether each value is from 0 to limit-1.
func allBelow(limit int, values ...int) bool {
	return !slices.ContainsFunc(values, func(v int) bool { return v < 0 || v >= limit })
}
