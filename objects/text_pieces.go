package objects

import (
	"fmt"
	"slices"
	"strings"

	"arcparse/internal/plain"
	"arcparse/learn/world"
	"arcparse/pixels"
)

// A group is the pieces that have the same look and pose, in reading order.
type group struct {
	title  string
	pieces []*world.Piece
	moves  bool // whether any has moved
}

// groupPieces sorts the pieces of a world by interest: first those that have moved, then the rarest.
func groupPieces(w *world.World, movers map[int]bool) (groups []*group) {
	type key struct {
		look *world.Look
		pose world.Pose
	}
	known := map[key]*group{}
	for i := range w.Pieces {
		p := &w.Pieces[i]
		g, ok := known[key{p.Look, p.Pose}]
		if !ok {
			g = &group{title: titleOf(p)}
			known[key{p.Look, p.Pose}] = g
			groups = append(groups, g)
		}
		g.pieces = append(g.pieces, p)
		g.moves = g.moves || movers[p.ID]
	}
	for _, g := range groups {
		slices.SortStableFunc(g.pieces, func(a, b *world.Piece) int { return readingOrder(a.Box(), b.Box()) })
	}
	slices.SortStableFunc(groups, func(a, b *group) int {
		switch {
		case a.moves && !b.moves:
			return -1
		case b.moves && !a.moves:
			return 1
		case len(a.pieces) != len(b.pieces):
			return len(a.pieces) - len(b.pieces)
		}
		return readingOrder(a.pieces[0].Box(), b.pieces[0].Box())
	})
	return groups
}

// lookName names a look, as its picture is headed.
func lookName(look *world.Look) string {
	if look.Index == 0 {
		return plain.Line(look.Kind)
	}
	return fmt.Sprintf("%s look %d", plain.Line(look.Kind), look.Index)
}

var turnWords = [...]string{1: "turned clockwise", 2: "upside down", 3: "turned anticlockwise"}

// titleOf names a piece's look, and says how the piece differs from the picture of that.
func titleOf(p *world.Piece) string {
	words := []string{lookName(p.Look)}
	size := p.Sprite.Bounds()
	// Learned names have a size in them.
	dimensions := fmt.Sprintf("%dx%d", size.Height, size.Width)
	if !slices.Contains(strings.Split(p.Look.Kind, "_"), dimensions) {
		words = append(words, dimensions)
	}
	if p.Pose.Scale > 1 && p.Look.Picture.Bounds().Area() > 1 {
		words = append(words, fmt.Sprintf("picture times %d", p.Pose.Scale))
	}
	if p.Pose.Mirrored {
		words = append(words, "mirrored")
	}
	if p.Pose.Turns != 0 {
		words = append(words, turnWords[p.Pose.Turns])
	}
	if p.Pose.Colors != world.OwnColors {
		for own, count := range censusOf(p.Look.Picture).counts {
			if count > 0 && int(p.Pose.Colors[own]) != own {
				words = append(words, pixels.ColorNames[p.Pose.Colors[own]]+" for "+pixels.ColorNames[own])
			}
		}
	}
	return strings.Join(words, ", ")
}

// A listing is a way to list pieces.
type listing struct {
	heading  string
	describe func(*world.Piece) string
}

var (
	placeAndClick = listing{"Pieces, each with its top left and a pixel to click:\n", func(p *world.Piece) string {
		return fmt.Sprintf("#%d %s click %s", p.ID, place(p.Box().Corner()), place(p.Click))
	}}
	clickOnly = listing{"Pieces, each with a pixel to click:\n", func(p *world.Piece) string {
		return fmt.Sprintf("#%d %s", p.ID, place(p.Click))
	}}
)

// listPieces gives a line to each group, with the letter that it has on the map.
func listPieces(groups []*group, letters map[*group]byte, form listing) string {
	if len(groups) == 0 {
		return ""
	}
	lines := []string{form.heading}
	for _, g := range groups {
		lines = append(lines, g.line(letters, form, len(g.pieces)))
	}
	return strings.Join(lines, "")
}

// line lists the first few pieces of a group.
func (g *group) line(letters map[*group]byte, form listing, most int) string {
	mark := "- "
	if letter, ok := letters[g]; ok {
		mark = string(letter) + " "
	}
	text := line(mark+g.title, g.pieces[:min(most, len(g.pieces))], form.describe)
	if most >= len(g.pieces) {
		return text
	}
	return fmt.Sprintf("%s; and %d more\n", strings.TrimSuffix(text, "\n"), len(g.pieces)-most)
}

// fitPieces lists the pieces as fully as the page allows.
func fitPieces(groups []*group, letters map[*group]byte, p *page) string {
	text := listPieces(groups, letters, placeAndClick)
	if p.take(text) == text {
		return text
	}
	p.cut("places of pieces")
	// The largest groups give way first, and then the least interesting ones go whole.
	total, largest := 0, 0
	for _, g := range groups {
		total += len(g.pieces)
		largest = max(largest, len(g.pieces))
	}
	for most := largest; ; most = most * 3 / 4 {
		text, listed, whole := listSome(groups, letters, most, p.room)
		if !whole && most > 1 {
			continue
		}
		if listed < total {
			p.cut(plain.Count(total-listed, "piece"))
		}
		return p.take(text)
	}
}

// listSome lists the first few pieces of each group, until some room is used up.
func listSome(groups []*group, letters map[*group]byte, most, room int) (text string, listed int, whole bool) {
	text = clickOnly.heading
	for _, g := range groups {
		next := g.line(letters, clickOnly, most)
		if len(text)+len(next) > room {
			if listed == 0 {
				text = ""
			}
			return text, listed, false
		}
		text += next
		listed += min(most, len(g.pieces))
	}
	return text, listed, true
}
