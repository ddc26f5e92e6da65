package g50t

import (
	"math/bits"
	"slices"

	"arcparse/pixels"
)

// A network is a Wire while it is being read.
type network struct {
	Wire
	wire pixels.Mask
}

// shortestStretch keeps a stray pixel beside a wire from passing as a branch.
const shortestStretch = 3

// findNetworks follows the wires of one colour between what they join.
func (s *survey) findNetworks(color pixels.Color) {
	colored := s.frame.Mask(color)
	wires, inside := colored, s.inside()
	var buttons, portals []Cell
	for c := range s.touched(&colored, s.Sprites.Button.Count()/2) {
		if s.at(c) != 0 {
			continue
		}
		if _, ok := s.mismatch(&colored, c, s.Sprites.Portal, inside); ok {
			portals = append(portals, c)
			wires.Clear(s.box(c))
		} else if mostly(colored.Lift(centered(s.Sprites.Button, s.middle(c))), s.Sprites.Button) {
			buttons = append(buttons, c)
		}
	}
	for _, cart := range s.carts {
		wires.Clear(s.box(cart.cell).Grow(-1))
	}
	// Carry each wire on to the middle of whatever lies over its end.
	for _, c := range buttons {
		s.join(&wires, c, s.half-1)
	}
	var standing []Cell
	for _, piece := range pieces {
		for _, c := range s.world.cellsOf(piece) {
			if c != Nowhere && s.at(c) == 0 {
				s.join(&wires, c, s.half)
				standing = append(standing, c)
			}
		}
	}
	standing = slices.DeleteFunc(standing, func(c Cell) bool { return slices.Contains(portals, c) })
	for _, c := range portals {
		if s.join(&wires, c, s.half+1); !wires.Has(s.middle(c)) {
			s.joinUnderPiece(&wires, c, standing)
		}
	}
	under := s.crossings(&wires, color)
	wires.Add(&under)
	for start, ok := wires.First(); ok; start, ok = wires.First() {
		net := &network{Wire{Color: int(color), Carts: []Cell{}}, wires.Part(start)}
		wires.Remove(&net.wire)
		net.wire.Remove(&under)
		net.Buttons, net.Portals = s.reached(net, buttons), s.reached(net, portals)
		s.addNetwork(net, s.reached(net, standing))
	}
}

// crossings returns the pixels at which a wire passes under one of another colour.
func (s *survey) crossings(wires *pixels.Mask, color pixels.Color) (under pixels.Mask) {
	for row := 1; row < pixels.Size-1; row++ {
		set := wires[row]
		gaps := (set<<1&(set>>1) | wires[row-1]&wires[row+1]) &^ set
		for ; gaps != 0; gaps &= gaps - 1 {
			col := bits.TrailingZeros64(gaps)
			if over := s.frame[row][col]; over != color && slices.Contains(s.wireColors(), over) {
				under[row] |= 1 << col
			}
		}
	}
	return under
}

func (g *Game) wireColors() []pixels.Color {
	return []pixels.Color{g.Colors.Spring, g.Colors.Latch, g.Colors.Portal}
}

// join redraws the inside of c as arms from its middle to each wire that
// arrives at the given distance.
func (s *survey) join(wires *pixels.Mask, c Cell, distance int) {
	var arms []pixels.Point
	for _, d := range Dirs {
		end := s.toward(c, d, distance)
		// A wire that runs along the edge only passes by.
		if wires.Has(end) && (distance != s.half || !wires.Has(end.Add(d.Turned(1).offset()))) {
			arms = append(arms, end)
		}
	}
	wires.Clear(s.box(c).Grow(-1))
	for _, end := range arms {
		s.addLine(wires, s.middle(c), end)
	}
}

// joinUnderPiece joins a portal that no wire is seen to reach to the piece
// beside it, which must hide that wire: rather one that is on a wire itself.
func (s *survey) joinUnderPiece(wires *pixels.Mask, portal Cell, standing []Cell) {
	under := Nowhere
	for _, c := range standing {
		if c.Distance(portal) == 1 && (under == Nowhere || wires.Has(s.middle(c))) {
			under = c
		}
	}
	if under != Nowhere {
		s.addLine(wires, s.middle(portal), s.middle(under))
	}
}

func (*survey) addLine(m *pixels.Mask, from, to pixels.Point) {
	m.Set(from.Around(0).Union(to.Around(0)))
}

func (s *survey) reached(net *network, among []Cell) []Cell {
	found := []Cell{}
	for _, c := range among {
		if net.wire.Has(s.middle(c)) {
			found = append(found, c)
		}
	}
	return found
}

// stretches cuts a wire into its straight parts: the level ones, then the upright.
func stretches(wire *pixels.Mask) []pixels.Box {
	var level, upright []pixels.Box
	var above uint64
	for row, set := range wire {
		if set&(set>>1) != 0 {
			for left, width := range pixels.Runs(set) {
				if width >= shortestStretch {
					level = append(level, pixels.Box{Top: row, Left: left, Height: 1, Width: width})
				}
			}
		}
		starts := set &^ above
		for below := row + 1; below < row+shortestStretch; below++ {
			starts &= wire[below%pixels.Size]
		}
		for ; starts != 0; starts &= starts - 1 {
			box := pixels.Box{Top: row, Left: bits.TrailingZeros64(starts), Width: 1}
			for wire.Has(pixels.Point{Row: box.Bottom(), Col: box.Left}) {
				box.Height++
			}
			upright = append(upright, box)
		}
		above = set
	}
	return append(level, upright...)
}
