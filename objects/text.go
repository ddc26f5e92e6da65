package objects

import (
	"fmt"
	"slices"
	"strings"

	"arcparse/internal/plain"
	"arcparse/pixels"
)

// colorNames describes the official palette.
var colorNames = [pixels.Colors]string{
	"white", "light grey", "grey", "dark grey", "charcoal", "black", "magenta", "pink",
	"red", "blue", "light blue", "yellow", "orange", "maroon", "green", "purple",
}

// DefaultTextSize is the size of a description, unless another is asked for.
const DefaultTextSize = 4000

type narrator struct{}

func (n *narrator) forgetStep() {}

// These keep a description short enough for a prompt.
const (
	mostKinds  = 16
	mostListed = 6
)

// AppendText appends a short description of the frame and of what just changed,
// for a language model's prompt.
func (r *Record) AppendText(dst []byte) []byte {
	dst = fmt.Appendf(dst, "Step %d", r.Step)
	if r.Action != 0 {
		dst = fmt.Appendf(dst, ", after %s", r.Action)
	}
	if r.Click != nil {
		dst = fmt.Appendf(dst, " at %s", place(*r.Click))
	}
	if r.State != 0 {
		dst = fmt.Appendf(dst, ", %s", r.State)
	}
	if r.Empty {
		return append(dst, ". The game sent no frame.\n"...)
	}
	dst = append(dst, ". "...)
	dst = r.appendChanges(dst)
	dst = append(dst, "Places are (row,column) of the top left; sizes are height x width."...)
	dst = fmt.Appendf(dst, " Background: %s.", colorNames[r.Background])
	if r.Lattice != nil {
		dst = fmt.Appendf(dst, " Cells of %d pixels from %s.", r.Lattice.Pitch, place(r.Lattice.Offset))
	}
	for _, b := range r.Bars {
		what := "Likely budget bar"
		if b.Ticked {
			what = "Budget bar"
		}
		dst = fmt.Appendf(dst, " %s %s: %.0f%% %s.", what, extent(b.Box), 100*b.Fill, colorNames[b.Color])
	}
	dst = append(dst, '\n')
	return r.appendObjects(dst)
}

func (s *Scene) appendChanges(dst []byte) []byte {
	switch {
	case s.Opening:
		return append(dst, "A new scene.\n"...)
	case s.Changed == Nothing:
		return append(dst, "Nothing changed.\n"...)
	case s.Changed == BarOnly:
		return append(dst, "Only the budget bar changed.\n"...)
	}
	dst = append(dst, "The board changed.\n"...)
	dst = appendList(dst, "Moved", s.Moves, s.describeMove)
	dst = appendList(dst, "Turned", s.Turned, describeEvent)
	dst = appendList(dst, "Recoloured", s.Recolored, describeEvent)
	dst = appendList(dst, "Appeared", s.Appeared, describeEvent)
	return appendList(dst, "Vanished", s.Vanished, describeEvent)
}

func (s *Scene) describeMove(m Move) string {
	var names []string
	for i := range s.Objects {
		o := &s.Objects[i]
		name := colorNames[o.Color]
		if slices.Contains(m.Parts, o.ID) && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	colors := strings.Join(names, "+")
	return fmt.Sprintf("%s %dx%d %s to %s", colors, m.Box.Height, m.Box.Width, way(m.By), place(m.Box.Corner()))
}

func describeEvent(e Event) string {
	if e.Was != nil {
		return fmt.Sprintf("%s from %s to %s", extent(e.Box), colorNames[*e.Was], colorNames[e.Color])
	}
	return colorNames[e.Color] + " " + extent(e.Box)
}

// appendObjects lists look-alikes together: first those that have moved, then the largest.
func (s *Scene) appendObjects(dst []byte) []byte {
	kinds := s.lookAlikes()
	slices.SortStableFunc(kinds, func(a, b []*Object) int { return compareInterest(a[0], b[0]) })
	for _, kind := range kinds[:min(len(kinds), mostKinds)] {
		o := kind[0]
		title := fmt.Sprintf("- %s %dx%d %s", colorNames[o.Color], o.Box.Height, o.Box.Width, describeShape(o))
		dst = appendList(dst, title, kind, func(o *Object) string { return place(o.Box.Corner()) })
	}
	if len(kinds) > mostKinds {
		dst = fmt.Appendf(dst, "- and %s\n", plain.Count(len(kinds)-mostKinds, "smaller kind"))
	}
	return dst
}

// lookAlikes groups the objects by shape and colour. It leaves out backdrop and bars.
func (s *Scene) lookAlikes() (kinds [][]*Object) {
	type look struct {
		shape Hash
		color int
	}
	indexes := map[look]int{}
	for i := range s.Objects {
		o := &s.Objects[i]
		inBar := slices.ContainsFunc(s.Bars, func(b Bar) bool { return o.Box.In(b.Box) })
		if inBar || s.isBackdrop(o) {
			continue
		}
		key := look{o.Shape, o.Color}
		index, ok := indexes[key]
		if !ok {
			index = len(kinds)
			indexes[key] = index
			kinds = append(kinds, nil)
		}
		kinds[index] = append(kinds[index], o)
	}
	return kinds
}

// compareInterest puts an object that has moved first, and else the larger.
func compareInterest(a, b *Object) int {
	aMoved, bMoved := a.Thing != 0, b.Thing != 0
	switch {
	case aMoved && !bMoved:
		return -1
	case bMoved && !aMoved:
		return 1
	}
	return b.Area - a.Area
}

func describeShape(o *Object) string {
	switch {
	case o.Area == o.Box.Area():
		return "block"
	case o.Holes > 0:
		return "shape with " + plain.Count(o.Holes, "hole")
	}
	return "shape"
}

// appendList appends a line such as "Title: one; two; and 3 more", or nothing if there are no items.
func appendList[T any](dst []byte, title string, items []T, describe func(T) string) []byte {
	if len(items) == 0 {
		return dst
	}
	dst = append(dst, title...)
	separator := ": "
	for _, item := range items[:min(len(items), mostListed)] {
		dst = append(dst, separator...)
		dst = append(dst, describe(item)...)
		separator = "; "
	}
	if len(items) > mostListed {
		dst = fmt.Appendf(dst, "; and %d more", len(items)-mostListed)
	}
	return append(dst, '\n')
}

func place(p pixels.Point) string { return fmt.Sprintf("(%d,%d)", p.Row, p.Col) }

func extent(b pixels.Box) string {
	return fmt.Sprintf("%dx%d at %s", b.Height, b.Width, place(b.Corner()))
}

// way puts an offset in words, such as "up 2 and left 1".
func way(by pixels.Point) string {
	var words []string
	add := func(direction string, n int) {
		if n > 0 {
			words = append(words, fmt.Sprintf("%s %d", direction, n))
		}
	}
	add("up", -by.Row)
	add("down", by.Row)
	add("left", -by.Col)
	add("right", by.Col)
	return strings.Join(words, " and ")
}
