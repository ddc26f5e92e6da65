package objects

import (
	"math"
	"slices"

	"arcparse/pixels"
)

// mostTurns bounds the points of a route.
const mostTurns = 64

// A route is the places that a piece passed through.
type route []pixels.Point

// add notes a move, and reports whether there was room. If not, the route still ends in the right place.
func (r *route) add(from, to pixels.Point) bool {
	if len(*r) == 0 {
		*r = route{from}
	}
	if len(*r) == mostTurns {
		*r = r.turningPoints()
	}
	fits := len(*r) < mostTurns
	if !fits {
		*r = (*r)[:mostTurns-1]
	}
	*r = append(*r, to)
	return fits
}

// turningPoints returns the route without the points that lie on the way between others. It is the
// method of Douglas and Peucker, which also sees the stairs of a slanting line as straight.
func (r route) turningPoints() []pixels.Point {
	if len(r) <= 2 {
		return slices.Clone(r)
	}
	last := len(r) - 1
	split, furthest := 0, 0.0
	for i := 1; i < last; i++ {
		off := max(offCourse(r[i], r[0], r[last]), backward(r[i], r[i+1], r[last].Sub(r[0])))
		if off > furthest {
			split, furthest = i, off
		}
	}
	if furthest < 1 {
		return []pixels.Point{r[0], r[last]}
	}
	return append(r[:split+1].turningPoints(), r[split:].turningPoints()[1:]...)
}

// offCourse returns how far p is from the line that runs from a to b and no further.
func offCourse(p, a, b pixels.Point) float64 {
	way := b.Sub(a)
	along := dot(p.Sub(a), way)
	switch {
	case along <= 0:
		return length(p.Sub(a))
	case along >= dot(way, way):
		return length(p.Sub(b))
	}
	across := pixels.Point{Row: way.Col, Col: -way.Row}
	return math.Abs(float64(dot(p.Sub(a), across))) / length(way)
}

// backward returns 1 if the move from p to q goes against some way, as that is a turn even on the line.
func backward(p, q, way pixels.Point) float64 {
	if dot(q.Sub(p), way) < 0 {
		return 1
	}
	return 0
}

func dot(a, b pixels.Point) int { return a.Row*b.Row + a.Col*b.Col }

func length(p pixels.Point) float64 { return math.Sqrt(float64(dot(p, p))) }
