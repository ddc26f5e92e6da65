package objects

import (
	"fmt"
	"slices"
	"strings"

	"arcparse/internal/plain"
	"arcparse/pixels"
)

// news describes the step and all that changed in it.
func (r *Record) news() string {
	text := fmt.Sprintf("Step %d", r.Step)
	if r.Run > 0 {
		text += fmt.Sprintf(" of run %d", r.Run)
	}
	if r.Action != 0 {
		text += fmt.Sprintf(", after %s", r.Action)
	}
	if r.Click != nil {
		text += " at " + place(*r.Click)
	}
	if r.State != 0 {
		text += fmt.Sprintf(", %s", r.State)
	}
	if r.levelUp {
		text += fmt.Sprintf(". Level %d is won", r.Levels)
	}
	switch {
	case r.Empty:
		text += ". The game sent no frame.\n"
	case r.Opening:
		text += ". A new scene.\n"
	case r.Changed == Nothing:
		text += ". Nothing changed.\n"
	case r.Changed == BarOnly && len(r.Counters) > 0:
		text += ". Only the budget bar or a counter changed.\n"
	case r.Changed == BarOnly:
		text += ". Only the budget bar changed.\n"
	default:
		text += ". The board changed.\n" + r.describeEvents()
	}
	if r.Unexplained > 0 {
		text += "The game file does not cover " + plain.Count(r.Unexplained, "pixel") + ", whose changes are told as terrain.\n"
	}
	return text + r.describeAnimation()
}

func (s *Scene) describeEvents() string {
	return s.describeMoves() +
		line("Turned", s.Turned, func(e Event) string { return describeEvent(e) + " " + string(e.How) }) +
		line("Recoloured", s.Recolored, describeEvent) +
		line("Reshaped", s.Reshaped, describeReshaping) +
		line("Appeared", s.Appeared, describeEvent) +
		line("Vanished", s.Vanished, describeEvent) +
		line("Went out of sight", s.Hidden, describeEvent) +
		line("Came into sight", s.Uncovered, describeEvent) +
		line("Terrain changed", s.Repainted, describeEvent)
}

// describeMoves tells of scrolling, and then of the pieces that did more than scroll.
func (s *Scene) describeMoves() string {
	if s.Scrolled == nil {
		return line("Moved", s.Moves, describeMove)
	}
	drift := s.Scrolled.Times(-1)
	text := fmt.Sprintf("The view scrolled %s, so all that stands still shifted %s on screen.\n",
		way(*s.Scrolled), way(drift))
	// A piece that the view follows is the one that does not move on screen.
	eventful := map[int]bool{}
	for _, m := range s.Moves {
		eventful[m.Thing] = true
	}
	for _, e := range slices.Concat(s.Appeared, s.Uncovered) {
		eventful[e.Thing] = true
	}
	kept := slices.DeleteFunc(slices.Clone(s.Pieces), func(p Piece) bool { return eventful[p.ID] })
	own := slices.DeleteFunc(slices.Clone(s.Moves), func(m Move) bool { return m.By == drift })
	return text +
		line("Kept its place on screen", kept, func(p Piece) string { return nameOf(p.Kind, p.ID) }) +
		line("Moved on screen", own, describeMove)
}

func describeMove(m Move) string {
	return fmt.Sprintf("%s %s to %s", nameOf(m.Kind, m.Thing), way(m.By), place(m.Box.Corner()))
}

func describeEvent(e Event) string {
	text := extent(e.Box)
	if e.Thing != 0 {
		text = nameOf(e.Kind, e.Thing) + " at " + place(e.Box.Corner())
	}
	if e.Was != nil && *e.Was != e.Color {
		text += fmt.Sprintf(" from %s to %s", pixels.ColorNames[*e.Was], pixels.ColorNames[e.Color])
	}
	return text
}

func describeReshaping(e Event) string {
	name := nameOf(e.Kind, e.Thing)
	if e.WasBox == nil {
		return fmt.Sprintf("%s %s within %s", name, e.How, extent(e.Box))
	}
	return fmt.Sprintf("%s %s from %s to %s", name, e.How, extent(*e.WasBox), extent(e.Box))
}

func (s *Scene) describeAnimation() string {
	a := s.Animation
	if a == nil {
		return ""
	}
	text := "Only during the animation, of " + plain.Count(a.Grids, "grid")
	if s.Opening {
		text += ", which ended the last scene"
	}
	text += ":\n" + line("- Went", a.Paths, describePath) + line("- For a while, in order", a.Flashes, describeFlash)
	if a.Cut {
		text += "- More happened than could be followed.\n"
	}
	return text
}

func describePath(p Path) string {
	var places []string
	for _, at := range p.Through {
		places = append(places, place(at))
	}
	return nameOf(p.Kind, p.Thing) + " " + strings.Join(places, " > ")
}

func describeFlash(f Flash) string {
	name := nameOf(f.Kind, f.Thing)
	color := pixels.ColorNames[f.Color]
	switch f.How {
	case Repainted:
		return fmt.Sprintf("%s showed in %s", color, extent(f.Box))
	case Came:
		return fmt.Sprintf("%s (%s) showed in %s", name, color, extent(f.Box))
	case Recolored:
		return fmt.Sprintf("%s at %s was %s", name, place(f.Box.Corner()), color)
	case Blinked:
		return fmt.Sprintf("%s at %s was gone", name, place(f.Box.Corner()))
	default:
		return fmt.Sprintf("%s was %s, %s", name, f.How, extent(f.Box))
	}
}

// line returns a line such as "Title: one; two", or nothing if there are no items.
func line[T any](title string, items []T, describe func(T) string) string {
	if len(items) == 0 {
		return ""
	}
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = describe(item)
	}
	return title + ": " + strings.Join(texts, "; ") + "\n"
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
