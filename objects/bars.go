package objects

import (
	"math/bits"
	"slices"

	"arcparse/pixels"
)

// A Bar is a budget bar: a long, thin line of at most two colours, whose border
// creeps along it as the player acts.
type Bar struct {
	Box pixels.Box `json:"box"`
	// Fill is the share of the bar, from 0 to 1, that has Color: the colour that
	// ticks eat away or, before any tick, the one that most of it has.
	Fill  float64 `json:"fill"`
	Color int     `json:"color"`
	// Ticked says that it was seen to tick. Until then it only looks like a bar.
	Ticked bool `json:"ticked"`

	eaten pixels.Color // what a tick leaves behind
}

const (
	maxThickness = 3
	maxTick      = 8 // pixels along the bar
	// A line within edgeMargin of the screen's side is a bar from shortestAtEdge
	// pixels on. On the board, where lines are common, it must be longer.
	edgeMargin     = 3
	shortestAtEdge = 16
	shortestInside = 24
)

func (b *Bar) strip() (strip, stretch) { return stripOf(b.Box, b.Box.Height > b.Box.Width) }

// read works out the fill, and reports whether the place still looks like a bar.
func (b *Bar) read(g *pixels.Grid) bool {
	s, all := b.strip()
	var cells [noColor + 1]int
	borders, last := -1, pixels.Color(noColor)
	for along := all.from; along < all.to; along++ {
		c := s.color(g, along)
		if cells[c]++; c != last {
			borders, last = borders+1, c
		}
	}
	if most := slices.Index(cells[:], slices.Max(cells[:])); !b.Ticked || cells[b.Color]+cells[b.eaten] == 0 {
		b.Color, b.Ticked = most, false
	}
	b.Fill = float64(1000*cells[b.Color]/all.length()) / 1000
	return borders <= 1 && cells[noColor] == 0
}

// A barWatch keeps the set of bars up to date.
type barWatch struct {
	bars []Bar
	mask pixels.Mask
}

// look finds the bars of a new picture by their looks. Only a line near the
// screen's side, or right across it, can be told from the board that way.
func (w *barWatch) look(l *labeling) {
	w.bars = slices.DeleteFunc(w.bars, func(b Bar) bool { return !b.read(&l.grid) || !b.Ticked })
	for i := range l.objects {
		box := l.objects[i].Box
		s, own := stripOf(box, box.Height > box.Width)
		if s.thick >= maxThickness || l.objects[i].Area != box.Area() || own.length() < shortestAtEdge/2 {
			continue
		}
		all, thin := own, own.length()
		for _, beside := range [...]int{own.from - 1, own.to} {
			r := s.run(&l.grid, beside)
			// The eaten part can have the backdrop's colour.
			if n := s.thin(&l.grid, r); all == own && r.length() > 0 && (n > 0 || s.margin() == 0 && r.length()+own.length() == pixels.Size) {
				all, thin = stretch{min(own.from, r.from), max(own.to, r.to)}, thin+n
			}
		}
		bar := Bar{Box: s.box(all)}
		if (s.margin() <= edgeMargin && thin >= shortestInside || thin == pixels.Size) && bar.read(&l.grid) &&
			!slices.ContainsFunc(w.bars, func(b Bar) bool { return b.Box.Meets(bar.Box) }) {
			w.bars = append(w.bars, bar)
		}
	}
}

// follow reads the bars again, and finds new ones by their ticks.
func (w *barWatch) follow(before, now *pixels.Grid, changed *pixels.Mask) {
	rest := *changed
	w.bars = slices.DeleteFunc(w.bars, func(b Bar) bool {
		n := changed.CountIn(b.Box)
		// A line that only looked like a bar gives itself away by changing all at once.
		return n > 0 && (!b.read(now) || !b.Ticked && n > b.Box.Area()/2)
	})
	for i := range w.bars {
		if b := &w.bars[i]; changed.CountIn(b.Box) > 0 {
			b.follow(before, now, changed)
			rest.Clear(b.Box)
		}
	}
	// A tick is a small block that stands alone among the changes.
	for row := range rest {
		for rest[row] != 0 {
			left := bits.TrailingZeros64(rest[row])
			block := pixels.Box{Top: row, Left: left, Height: 1, Width: bits.TrailingZeros64(^(rest[row] >> left))}
			span := pixels.Span(left, block.Width)
			for block.Bottom() < pixels.Size && rest[block.Bottom()]&span == span {
				rest[block.Bottom()] &^= span
				block.Height++
			}
			rest[row] &^= span
			if min(block.Height, block.Width) <= maxThickness && changed.CountIn(block.Grow(1)) == block.Area() {
				w.tryTick(before, now, changed, block)
			}
		}
	}
}

// follow learns from a tick which colour is eaten.
func (b *Bar) follow(before, now *pixels.Grid, changed *pixels.Mask) {
	s, all := b.strip()
	for along := all.from; along < all.to && changed.CountIn(b.Box) <= maxTick*s.thick && !b.Ticked; along++ {
		if was, is := s.color(before, along), s.color(now, along); was != is {
			b.Color, b.eaten, b.Ticked = int(was), is, true
		}
	}
	b.read(now)
}

func (w *barWatch) tryTick(before, now *pixels.Grid, changed *pixels.Mask, block pixels.Box) {
	for _, upright := range [...]bool{false, true} {
		s, tick := stripOf(block, upright)
		all, ok := barRound(s, tick, before, now)
		if !ok {
			continue
		}
		bar := Bar{Box: s.box(all), Color: int(s.color(before, tick.from)), eaten: s.color(now, tick.from), Ticked: true}
		// On the board, a colour that left one place as it came to another has moved.
		if s.margin() > edgeMargin && leftElsewhere(before, now, changed, bar.eaten, pixels.Color(bar.Color)) {
			continue
		}
		w.bars = slices.DeleteFunc(w.bars, func(b Bar) bool {
			if other, _ := b.strip(); other == s && b.Box.Meets(bar.Box) {
				bar.Box = bar.Box.Union(b.Box)
				return true
			}
			return false
		})
		if bar.read(now) {
			w.bars = append(w.bars, bar)
		}
		return
	}
}

func leftElsewhere(before, now *pixels.Grid, changed *pixels.Mask, c, to pixels.Color) bool {
	for row, set := range changed {
		if set != 0 && set&before.RowMask(row, c)&now.RowMask(row, to) != 0 {
			return true
		}
	}
	return false
}

// barRound returns the bar of which a change is a tick, if it is one: the end
// of a long run took the colour that lies beyond it, or a new one.
func barRound(s strip, tick stretch, before, now *pixels.Grid) (all stretch, ok bool) {
	if s.thick > maxThickness || tick.length() > maxTick || s.thick == maxThickness && s.margin() > edgeMargin {
		return all, false
	}
	full, eaten := s.run(before, tick.from), s.run(now, tick.from)
	all = stretch{min(full.from, eaten.from), max(full.to, eaten.to)}
	overlap := stretch{max(full.from, eaten.from), min(full.to, eaten.to)}
	if overlap != tick || full.from != tick.from && full.to != tick.to || all.length() < shortestAtEdge {
		return all, false
	}
	thinFull, thinEaten := s.thin(before, full), s.thin(now, eaten)
	if thinEaten == 0 && s.margin() > 0 {
		all = full // the rest is backdrop
	}
	switch thin := thinFull + thinEaten; {
	case s.margin() > edgeMargin:
		// A gate that slides open takes longer strides than a budget can.
		return all, thin >= shortestInside && tick.length() <= max(2, all.length()/12)
	case thin >= shortestAtEdge:
		return all, true
	}
	// A bar may also grow out of nothing, from a corner along the screen's side.
	return all, s.margin() == 0 && s.thick == 1 && all.length() == pixels.Size && thinEaten+thinFull > 0
}

// settle brings the mask up to date, and reports whether it changed.
func (w *barWatch) settle() bool {
	old := w.mask
	w.mask = pixels.Mask{}
	for _, b := range w.bars {
		w.mask.Set(b.Box)
	}
	return w.mask != old
}
