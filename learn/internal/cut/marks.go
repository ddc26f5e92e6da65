package cut

// This file joins marks of one colour that do not touch: the strokes of a glyph, the dashes of a
// line, and the corners of a frame.

import (
	"slices"

	"arcparse/learn/internal/shape"
	"arcparse/pixels"
)

// leastDashes is how many specks make a dotted line.
const leastDashes = 8

// joinStrokes joins the marks that lie a pixel apart, if all that do so make a tile.
func joinStrokes(groups []*Group) (done []*Group) {
	for len(groups) > 0 {
		glyph := []*Group{groups[0]}
		groups = groups[1:]
		for i := 0; i < len(glyph); i++ {
			groups = slices.DeleteFunc(groups, func(other *Group) bool {
				isNext := areStrokes(glyph[i], other)
				if isNext {
					glyph = append(glyph, other)
				}
				return isNext
			})
		}
		if len(glyph) > 1 && IsTile(joined(glyph).Box) {
			glyph = []*Group{joined(glyph)}
		}
		done = append(done, glyph...)
	}
	sortByBox(done)
	return done
}

func areStrokes(a, b *Group) bool {
	if a.Colors != b.Colors || !a.Box.Grow(2).Meets(b.Box) {
		return false
	}
	return isStroke(a) && isStroke(b) && a.Pixels.Grown().Touches(b.Pixels)
}

// isStroke leaves out blocks, which more often stand in rows than in glyphs.
func isStroke(g *Group) bool {
	return !g.closed && g.hasOneColor() && IsSmall(g.Box) && (!g.isBlock() || shape.ShortSide(g.Box) == 1)
}

// A markSet holds marks in reading order, and by their boxes while they are not joined.
type markSet struct {
	all   []*Group
	byBox map[pixels.Box]*Group
}

func newMarkSet(groups []*Group, isMark func(*Group) bool) *markSet {
	marks := &markSet{byBox: map[pixels.Box]*Group{}}
	for _, g := range groups {
		if g.hasOneColor() && isMark(g) {
			marks.all = append(marks.all, g)
			marks.byBox[g.Box] = g
		}
	}
	sortByPlace(marks.all)
	return marks
}

// like returns the free mark that is like g and lies some way from it, or nil.
func (m *markSet) like(g *Group, by pixels.Point) *Group {
	other := m.byBox[g.Box.Move(by)]
	if other == nil || other.Colors != g.Colors || other.Area != g.Area {
		return nil
	}
	return other
}

func (m *markSet) take(some []*Group) {
	for _, g := range some {
		delete(m.byBox, g.Box)
	}
}

// joinDashes joins the specks of a dotted line.
func joinDashes(groups []*Group) []*Group {
	if len(groups) < leastDashes {
		return groups
	}
	specks := newMarkSet(groups, func(g *Group) bool { return isSpeck(g.Box) })
	for _, first := range specks.all {
		for pitch := 2; pitch <= 2*SpeckSide; pitch++ {
			for _, by := range [...]pixels.Point{{Col: pitch}, {Row: pitch}} {
				var line []*Group
				for g := specks.like(first, pixels.Point{}); g != nil; g = specks.like(g, by) {
					line = append(line, g)
				}
				if len(line) >= leastDashes {
					specks.take(line)
					groups = withJoined(groups, line)
				}
			}
		}
	}
	return groups
}

// joinCorners joins four marks that are the corners of a frame.
func joinCorners(groups []*Group) []*Group {
	const corners = 4
	if len(groups) < corners {
		return groups
	}
	marks := newMarkSet(groups, func(g *Group) bool { return isSpeck(g.Box) || IsSmall(g.Box) && !g.isBlock() })
	for i, first := range marks.all {
		for _, last := range marks.all[i+1:] {
			by := last.Box.Corner().Sub(first.Box.Corner())
			if by.Row <= 0 || by.Col <= 0 || last.Colors != first.Colors {
				continue
			}
			var four []*Group
			for _, offset := range [corners]pixels.Point{{}, {Row: by.Row}, {Col: by.Col}, by} {
				four = append(four, marks.like(first, offset))
			}
			if !slices.Contains(four, nil) && isFrame(four, groups) {
				marks.take(four)
				groups = withJoined(groups, four)
			}
		}
	}
	return groups
}

// isFrame reports whether four marks, of which the first and last are opposite, mirror each other or hug a group.
func isFrame(four, groups []*Group) bool {
	first := four[0]
	if !first.Pixels.IsTwinOf(four[3].Pixels) {
		return first.Pixels.Mirrors(four[1].Pixels) && first.Pixels.Mirrors(four[2].Pixels)
	}
	// Four of one shape may as well be four things.
	inside := first.Box.Union(four[3].Box).Grow(-shape.LongSide(first.Box))
	return slices.ContainsFunc(groups, func(g *Group) bool { return g.Box == inside && g.Area > first.Area })
}
