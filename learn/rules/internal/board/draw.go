package board

import (
	"arcparse/learn/internal/shape"
	"arcparse/learn/rules/internal/term"
	"arcparse/pixels"
)

// A Plan is what is to become of a board's pieces.
type Plan struct {
	Shifts []pixels.Point
	Arts   []shape.Art // the zero art for a piece that vanishes
	Births []Birth
	Spread term.Term // or the zero term
}

// NewPlan returns the plan in which nothing happens.
func (t *Turn) NewPlan() *Plan {
	pieces := t.Board.Pieces
	plan := &Plan{Shifts: make([]pixels.Point, len(pieces)), Arts: make([]shape.Art, len(pieces))}
	for i := range pieces {
		plan.Arts[i] = pieces[i].Sprite.Art
	}
	return plan
}

// Bystanders counts the pieces that a plan leaves alone, though they touch some pixels that change.
func (t *Turn) Bystanders(plan *Plan, changed *pixels.Mask) (n int) {
	near := changed.Grown()
	for i, p := range t.Board.Pieces {
		if plan.Shifts[i] == (pixels.Point{}) && plan.Arts[i] == p.Sprite.Art && p.Cover.Meets(&near) {
			n++
		}
	}
	return n
}

// Draw paints the frame that a plan leads to, with the bars as they are. It reports whether
// that shows terrain that was never seen, whose colour is a guess.
func (t *Turn) Draw(plan *Plan, frame *pixels.Grid) (guessed bool) {
	s := t.Board.Scene
	*frame = s.Terrain.Grid
	unseen := t.guessTerrain(plan, frame)
	draw := func(i int) {
		p := &t.Board.Pieces[i]
		at := p.At.Add(plan.Shifts[i])
		if plan.Arts[i] == p.Sprite.Art {
			frame.Draw(at, p.Guise.Drawn)
		} else {
			drawArt(frame, plan.Arts[i], at)
		}
		unseen.Clear(plan.Arts[i].At(at))
	}
	var movers []int
	for i := range t.Board.Pieces {
		if plan.Shifts[i] == (pixels.Point{}) {
			draw(i)
		} else {
			movers = append(movers, i)
		}
	}
	for _, born := range plan.Births {
		drawArt(frame, born.Picture.Art(), born.At)
	}
	if plan.Spread != (term.Term{}) {
		frame.Paint(new(t.Spread(plan.Spread)), pixels.Color(plan.Spread.A))
	}
	// What moves comes to lie on top, but for what was seen to lie over it.
	for _, i := range movers {
		draw(i)
	}
	for _, i := range movers {
		box := plan.Arts[i].At(t.Board.Pieces[i].At.Add(plan.Shifts[i]))
		for j := range t.Board.Pieces {
			other := &t.Board.Pieces[j]
			if j != i && box.Meets(other.Box().Move(plan.Shifts[j])) && t.memory.liesOver(other, &t.Board.Pieces[i]) {
				draw(j)
			}
		}
	}
	keepBars(frame, s.Picture)
	return !unseen.Empty()
}

// guessTerrain paints the terrain that was never seen under the pieces that change, and returns those pixels.
// A piece is taken to stand on the like of what it steps onto, or else of what is round it.
func (t *Turn) guessTerrain(plan *Plan, frame *pixels.Grid) (unseen pixels.Mask) {
	s := t.Board.Scene
	for i := range t.Board.Pieces {
		p := &t.Board.Pieces[i]
		by := plan.Shifts[i]
		if by == (pixels.Point{}) && plan.Arts[i] == p.Sprite.Art {
			continue
		}
		under := p.Cover.Outside(&s.Terrain.Seen)
		if under.Empty() {
			continue
		}
		under.AddTo(&unseen)
		like := under.Moved(by).Within(&s.Terrain.Seen).Within(&t.Board.sighted)
		if like.Empty() {
			like = under.Grown().Within(&s.Terrain.Seen)
		}
		var counts [pixels.Colors]int
		commonest := s.Terrain.Background
		for at := range like.Points() {
			c := s.Terrain.Grid.At(at)
			counts[c]++
			if counts[c] > counts[commonest] {
				commonest = c
			}
		}
		frame.Paint(new(under.Mask()), commonest)
	}
	return unseen
}

func drawArt(frame *pixels.Grid, art shape.Art, at pixels.Point) {
	box := art.At(at).Intersect(pixels.Screen)
	for row := box.Top; row < box.Bottom(); row++ {
		for col := box.Left; col < box.Right(); col++ {
			c := art.Pixel(pixels.Point{Row: row - at.Row, Col: col - at.Col})
			if c != pixels.Transparent {
				frame[row][col] = c
			}
		}
	}
}

// A layerKey stands for the pieces that are taken to be in one layer.
type layerKey struct {
	kind   term.Name
	colors shape.Palette
}

func layersOf(upper, lower *Piece) [2]layerKey {
	return [2]layerKey{{upper.Kind, upper.Sprite.Palette}, {lower.Kind, lower.Sprite.Palette}}
}

// underAnything is the key to whether a piece lay under the last thing that it met, as it is then likely to do again.
func underAnything(lower *Piece) [2]layerKey {
	return [2]layerKey{{}, {lower.Kind, lower.Sprite.Palette}}
}

func (m *Memory) liesOver(upper, lower *Piece) bool {
	over, known := m.layers.Get(layersOf(upper, lower))
	if !known {
		over, _ = m.layers.Get(underAnything(lower))
	}
	return over
}

// keepLayers writes down what a piece lies over and under.
func (m *Memory) keepLayers(b *Board, i int) {
	for j := range b.Pieces {
		if j != i && b.Pieces[i].Cover.Overlaps(b.Pieces[j].Cover) {
			m.layers.Set(layersOf(&b.Pieces[j], &b.Pieces[i]), j > i)
			m.layers.Set(underAnything(&b.Pieces[i]), j > i)
			m.layers.Set(layersOf(&b.Pieces[i], &b.Pieces[j]), i > j)
		}
	}
}
