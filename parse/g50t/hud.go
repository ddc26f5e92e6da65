package g50t

import "arcparse/pixels"

const (
	// MaxSlots is the number of slots that fit across the screen.
	MaxSlots = 16
	// maxGap bounds bar_gap. The board leaves no room for more than two.
	maxGap = 2
	// TicksPerCell is the number of actions that spend one cell of the counter bar.
	TicksPerCell = 2
)

// readHUD reads the slots and the counter bar, whose gap w already has.
func (g *Game) readHUD(w *World, frame *pixels.Grid) {
	// Used slots come first, then the current one, which is taken for granted, then the free.
	w.HUD.Cursor = g.skipSlots(frame, 0, g.Sprites.Slot, g.Colors.SlotUsed)
	w.HUD.N = g.skipSlots(frame, w.HUD.Cursor+1, g.Sprites.SlotFree, g.Colors.SlotFree)
	w.Spent = g.bar(w).Read(frame)
}

// skipSlots returns the first slot from i on that does not show a sprite.
func (g *Game) skipSlots(frame *pixels.Grid, i int, sprite pixels.Sprite, color pixels.Color) int {
	// Stopping one short leaves room for the current slot, so that the world is valid.
	for ; i < MaxSlots-1; i++ {
		seen := frame.Extract(sprite.At(g.slot(i)), color)
		if !showsMostOf(seen, sprite) {
			break
		}
	}
	return i
}

// readGap counts the dark columns at the screen's right edge.
func (g *Game) readGap(frame *pixels.Grid) int {
	dark := frame.Mask(g.Colors.Floor)
	for gap := range maxGap {
		column := pixels.Box{Left: pixels.Size - 1 - gap, Height: pixels.Size, Width: 1}
		if dark.CountIn(column) < pixels.Size-strayPixels {
			return gap
		}
	}
	return maxGap
}
