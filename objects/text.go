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
	dst = r.appendChanges(append(dst, ". "...))
	dst = fmt.Appendf(dst, "Places are (row,column) of the top left; sizes are height x width. Background: %s.", colorNames[r.Background])
	if r.Lattice != nil {
		dst = fmt.Appendf(dst, " Cells of %d pixels from %s.", r.Lattice.Pitch, place(r.Lattice.Offset))
	}
	for _, b := range r.Bars {
		what := map[bool]string{true: "Budget bar", false: "Likely budget bar"}[b.Ticked]
		dst = fmt.Appendf(dst, " %s %s: %.0f%% %s.", what, extent(b.Box), 100*b.Fill, colorNames[b.Color])
	}
	return r.appendObjects(append(dst, '\n'))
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
	dst = appendList(append(dst, "The board changed.\n"...), "Moved", s.Moves, func(m Move) string {
		var colors []string
		for i := range s.Objects {
			if o := &s.Objects[i]; slices.Contains(m.Parts, o.ID) && !slices.Contains(colors, colorNames[o.Color]) {
				colors = append(colors, colorNames[o.Color])
			}
		}
		return fmt.Sprintf("%s %dx%d %s to %s", strings.Join(colors, "+"), m.Box.Height, m.Box.Width, way(m.By), place(m.Box.Corner()))
	})
	event := func(e Event) string {
		if e.Was != nil {
			return fmt.Sprintf("%s from %s to %s", extent(e.Box), colorNames[*e.Was], colorNames[e.Color])
		}
		return colorNames[e.Color] + " " + extent(e.Box)
	}
	dst = appendList(appendList(dst, "Turned", s.Turned, event), "Recoloured", s.Recolored, event)
	return appendList(appendList(dst, "Appeared", s.Appeared, event), "Vanished", s.Vanished, event)
}

// appendObjects lists look-alikes together: first those that have moved, then the largest.
func (s *Scene) appendObjects(dst []byte) []byte {
	var kinds [][]*Object
	index := map[[2]Hash]int{}
	for i := range s.Objects {
		o := &s.Objects[i]
		if s.isBackdrop(o) || slices.ContainsFunc(s.Bars, func(b Bar) bool { return o.Box.In(b.Box) }) {
			continue
		}
		key := [2]Hash{o.Shape, Hash(o.Color)}
		if _, ok := index[key]; !ok {
			index[key], kinds = len(kinds), append(kinds, nil)
		}
		kinds[index[key]] = append(kinds[index[key]], o)
	}
	rank := func(kind []*Object) int { return min(kind[0].Thing, 1)*pixels.Screen.Area() + kind[0].Area }
	slices.SortStableFunc(kinds, func(a, b []*Object) int { return rank(b) - rank(a) })
	for _, kind := range kinds[:min(len(kinds), mostKinds)] {
		o, what := kind[0], "shape"
		if o.Area == o.Box.Area() {
			what = "block"
		} else if o.Holes > 0 {
			what = "shape with " + plain.Count(o.Holes, "hole")
		}
		title := fmt.Sprintf("- %s %dx%d %s", colorNames[o.Color], o.Box.Height, o.Box.Width, what)
		dst = appendList(dst, title, kind, func(o *Object) string { return place(o.Box.Corner()) })
	}
	if rest := len(kinds) - mostKinds; rest > 0 {
		dst = fmt.Appendf(dst, "- and %s\n", plain.Count(rest, "smaller kind"))
	}
	return dst
}

func appendList[T any](dst []byte, title string, items []T, word func(T) string) []byte {
	if len(items) == 0 {
		return dst
	}
	dst = append(dst, title...)
	for i, item := range items[:min(len(items), mostListed)] {
		dst = append(append(dst, ":;"[min(i, 1)], ' '), word(item)...)
	}
	if rest := len(items) - mostListed; rest > 0 {
		dst = fmt.Appendf(dst, "; and %d more", rest)
	}
	return append(dst, '\n')
}

func place(p pixels.Point) string { return fmt.Sprintf("(%d,%d)", p.Row, p.Col) }

func extent(b pixels.Box) string {
	return fmt.Sprintf("%dx%d at %s", b.Height, b.Width, place(b.Corner()))
}

func way(by pixels.Point) string {
	var words []string
	for i, n := range [...]int{-by.Row, by.Row, -by.Col, by.Col} {
		if n > 0 {
			words = append(words, fmt.Sprintf("%s %d", [...]string{"up", "down", "left", "right"}[i], n))
		}
	}
	return strings.Join(words, " and ")
}
