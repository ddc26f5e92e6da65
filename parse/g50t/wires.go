package g50t

import (
	"math/bits"
	"slices"

	"arcparse/internal/bitrow"
	"arcparse/pixels"
)

// Wires are read one colour at a time. The pixels of that colour are first
// mended: portals and the bodies of carts are taken out, a wire is carried on
// to the middle of whatever lies over it, and gaps under other wires are closed.
// Each joined part is then one network, and a button, a portal or a piece is on
// the network that holds its middle pixel.

// shortestStretch keeps a stray pixel beside a wire from passing as a branch.
const shortestStretch = 3

func (g *Game) wireColors() []pixels.Color {
	return []pixels.Color{g.Colors.Spring, g.Colors.Latch, g.Colors.Portal}
}

// findNetworks follows the wires of one colour between what they join.
func (r *boardReader) findNetworks(color pixels.Color) {
	wires := r.frame.Mask(color)
	buttons, portals := r.findButtonsAndPortals(&wires)
	for _, c := range portals {
		wires.Clear(r.box(c))
	}
	for _, cart := range r.carts {
		wires.Clear(r.inside(cart.cell)) // which leaves the stub on its edge
	}

	// A wire comes into view just outside whatever lies over it.
	for _, c := range buttons {
		r.joinArms(&wires, c, r.half-1)
	}
	occupied := r.occupiedCells()
	for _, c := range occupied {
		r.joinArms(&wires, c, r.half)
	}
	// A piece on a portal leaves its rim in view, so it hides no button or cart.
	occupied = slices.DeleteFunc(occupied, func(c Cell) bool { return slices.Contains(portals, c) })
	for _, c := range portals {
		r.joinArms(&wires, c, r.half+1)
		if !wires.Has(r.middle(c)) {
			r.joinUnderPiece(&wires, c, occupied)
		}
	}
	crossings := r.findCrossings(&wires, color)
	wires.Add(&crossings)

	for start, ok := wires.First(); ok; start, ok = wires.First() {
		net := &network{Color: int(color), Carts: []Cell{}, mask: wires.Part(start)}
		wires.Remove(&net.mask)
		net.mask.Remove(&crossings) // or it might be drawn over the wire that lies on top
		net.Buttons = r.cellsOn(net, buttons)
		net.Portals = r.cellsOn(net, portals)
		r.addNetwork(net, r.cellsOn(net, occupied))
	}
}

func (r *boardReader) findButtonsAndPortals(colored *pixels.Mask) (buttons, portals []Cell) {
	button := r.Sprites.Button
	for c := range r.cellsWithMore(colored, button.Count()/2) {
		if r.at(c) != unread {
			continue
		}
		seen, want, ok := r.uncovered(colored, c, r.Sprites.Portal)
		if ok && seen.Distance(want) <= strayPixels {
			portals = append(portals, c)
			continue
		}
		if showsMostOf(colored.Extract(button.Around(r.middle(c))), button) {
			buttons = append(buttons, c)
		}
	}
	return buttons, portals
}

// occupiedCells returns the cells that hold a piece, and nothing else so far.
func (r *boardReader) occupiedCells() (occupied []Cell) {
	for i := range r.pieceLooks {
		for _, c := range r.world.cellsOf(r.pieceLooks[i].piece) {
			if c != Nowhere && r.at(c) == unread {
				occupied = append(occupied, c)
			}
		}
	}
	return occupied
}

// joinArms redraws the inside of c as arms from its middle to each wire that
// arrives at the given distance.
func (r *boardReader) joinArms(wires *pixels.Mask, c Cell, distance int) {
	var ends []pixels.Point
	for _, d := range Dirs {
		end := r.toward(c, d, distance)
		// A wire that runs along the tile's edge only passes by.
		beside := end.Add(d.Turned(1).offset())
		passesBy := distance == r.half && wires.Has(beside)
		if wires.Has(end) && !passesBy {
			ends = append(ends, end)
		}
	}
	wires.Clear(r.inside(c))
	for _, end := range ends {
		wires.Set(line(r.middle(c), end))
	}
}

// joinUnderPiece joins a portal that no wire is seen to reach to a piece beside
// it, which must hide that wire. It prefers a piece that is on a wire itself.
func (r *boardReader) joinUnderPiece(wires *pixels.Mask, portal Cell, occupied []Cell) {
	best := Nowhere
	for _, c := range occupied {
		if c.Distance(portal) == 1 && (best == Nowhere || wires.Has(r.middle(c))) {
			best = c
		}
	}
	if best != Nowhere {
		wires.Set(line(r.middle(portal), r.middle(best)))
	}
}

// findCrossings returns the pixels at which a wire passes under one of another colour.
func (r *boardReader) findCrossings(wires *pixels.Mask, color pixels.Color) (crossings pixels.Mask) {
	for row := 1; row < pixels.Size-1; row++ {
		// A gap is a pixel with wire on both sides, or above and below.
		level := (wires[row] << 1) & (wires[row] >> 1)
		upright := wires[row-1] & wires[row+1]
		for gaps := (level | upright) &^ wires[row]; gaps != 0; gaps &= gaps - 1 {
			col := bits.TrailingZeros64(gaps)
			over := r.frame[row][col]
			if over != color && slices.Contains(r.wireColors(), over) {
				crossings[row] |= 1 << col
			}
		}
	}
	return crossings
}

// cellsOn returns those of some cells that a network reaches. It is never nil,
// so that json.Marshal gives a list.
func (r *boardReader) cellsOn(net *network, among []Cell) []Cell {
	found := []Cell{}
	for _, c := range among {
		if net.mask.Has(r.middle(c)) {
			found = append(found, c)
		}
	}
	return found
}

// stretches cuts a wire into its straight parts: the level ones, then the upright.
func stretches(wire *pixels.Mask) []pixels.Box {
	var level, upright []pixels.Box
	for row, set := range wire {
		if set == 0 {
			continue
		}
		for left, width := range bitrow.Runs(set) {
			if width >= shortestStretch {
				level = append(level, pixels.Box{Top: row, Left: left, Height: 1, Width: width})
			}
		}
		for tops := uprightTops(wire, row); tops != 0; tops &= tops - 1 {
			box := pixels.Box{Top: row, Left: bits.TrailingZeros64(tops), Width: 1}
			for wire.Has(pixels.Point{Row: box.Bottom(), Col: box.Left}) {
				box.Height++
			}
			upright = append(upright, box)
		}
	}
	return append(level, upright...)
}

// uprightTops returns the columns in which an upright stretch begins at some row.
func uprightTops(wire *pixels.Mask, row int) uint64 {
	tops := wire[row]
	if row > 0 {
		tops &^= wire[row-1]
	}
	for below := row + 1; below < row+shortestStretch; below++ {
		tops &= wire[below%pixels.Size]
	}
	return tops
}
