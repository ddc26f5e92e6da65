package objects

// A description begins with what changed, which is never cut. The room that is left goes, in
// this order, to the bars, one new picture, the map, the pieces, the other new pictures, and the rules.
// The map and the pieces each have shorter forms, and a last line says what gave way.

import (
	"cmp"
	"fmt"
	"strings"

	"arcparse/internal/plain"
	"arcparse/learn/world"
	"arcparse/pixels"
)

// DefaultTextSize is the size of a description in bytes, unless [Tracker.TextSize] is set.
const DefaultTextSize = 4000

// A narrator remembers what the descriptions of one run have said.
type narrator struct {
	pictured map[string]*pixels.ColorSprite // by [lookName]
	tiles    map[string]string              // the art last given for each symbol of the map
	cells    *world.CellMap                 // the latest map, whose tiles keep their symbols
	letters  map[string]byte                // of the kinds on the map

	text string // of the current step, or empty if it was not asked for yet
}

// forgetStep readies the narrator for the next step.
func (n *narrator) forgetStep() { n.text = "" }

// AppendText appends a description of the frame and of what just changed, for a language
// model's prompt. A picture is given once in a run, in the first description that has room for it.
func (r *Record) AppendText(dst []byte) []byte {
	if r.tracker == nil {
		return append(dst, r.news()...)
	}
	n := &r.tracker.run.narrator
	if n.text == "" {
		n.text = r.news()
		if !r.Empty {
			size := cmp.Or(r.tracker.TextSize, DefaultTextSize)
			n.text += n.describeScene(r, size-len(n.text))
		}
	}
	return append(dst, n.text...)
}

// A page is the room that a description has left.
type page struct {
	room int
	cuts []string
}

// longestNote is the room that is kept for saying what gave way.
const longestNote = len("Cut to fit: bars, rules, detail of the map, places of pieces, " +
	"1000 pieces, 1000 pictures for later.\n")

// take returns text if it fits, and else nothing.
func (p *page) take(text string) string {
	if len(text) > p.room {
		return ""
	}
	p.room -= len(text)
	return text
}

func (p *page) cut(what string) { p.cuts = append(p.cuts, what) }

func (p *page) note() string {
	if len(p.cuts) == 0 {
		return ""
	}
	return "Cut to fit: " + strings.Join(p.cuts, ", ") + ".\n"
}

// describeScene describes what the frame shows, in some number of bytes.
func (n *narrator) describeScene(r *Record, size int) string {
	now := r.tracker.now
	if r.Opening || n.letters == nil {
		n.letters = map[string]byte{}
	}
	p := &page{room: size - longestNote}
	setting := p.take(r.setting())
	if setting == "" {
		p.cut("bars")
	}
	groups := groupPieces(now.world, r.tracker.run.movers)
	gallery := n.newGallery(groups, p)
	// One picture goes ahead of the rest, so that a crowded level cannot hold them all back for good.
	gallery.show(1, p.room/3)

	// The map of cells has the pieces on it too, so it need only leave room to list the first of them.
	first := listPieces(groups[:min(len(groups), 1)], nil, clickOnly)
	ground, ok := n.drawCells(now, groups, p.room-len(first), gallery)
	if !ok {
		// A picture may have a third of the room, or all that the shorter list of pieces leaves.
		all := listPieces(groups, nil, clickOnly)
		ground = drawTerrain(now, max(p.room/3, p.room-len(all)), gallery)
	}
	if ground.cut != "" {
		p.cut(ground.cut)
	}
	p.take(ground.text)
	pieces := fitPieces(groups, ground.letters, p)
	gallery.show(len(gallery.waiting), p.room)
	if len(gallery.waiting) > 0 {
		p.cut(plain.Count(len(gallery.waiting), "picture") + " for later")
	}
	hints := r.fitHints(p)
	return setting + gallery.key + ground.text + pieces + gallery.text + hints + p.note()
}

// setting says how to read the rest, and what the bars and counters show.
func (s *Scene) setting() string {
	text := []byte("Places are (row,column), sizes height x width. A click takes x=column, y=row.\n")
	for _, b := range s.Bars {
		what := "Likely budget bar"
		if b.Ticked {
			what = "Budget bar"
		}
		text = fmt.Appendf(text, "%s %s: %.0f%% %s.\n", what, extent(b.Box), 100*b.Fill, pixels.ColorNames[b.Color])
	}
	for _, c := range s.Counters {
		text = fmt.Appendf(text, "Counter %s: %s.\n", extent(c.Box), s.contentsOf(c.Box))
	}
	return string(text)
}

// contentsOf counts the objects of each colour that lie wholly in a box, such as "3 red (12 pixels)".
func (s *Scene) contentsOf(box pixels.Box) string {
	var counts, areas [pixels.Colors]int
	var colors []int // in reading order
	for i := range s.Objects {
		o := &s.Objects[i]
		if !o.Box.In(box) {
			continue
		}
		if counts[o.Color] == 0 {
			colors = append(colors, o.Color)
		}
		counts[o.Color]++
		areas[o.Color] += o.Area
	}
	var words []string
	for _, c := range colors {
		area := plain.Count(areas[c], "pixel")
		words = append(words, fmt.Sprintf("%d %s (%s)", counts[c], pixels.ColorNames[c], area))
	}
	return cmp.Or(strings.Join(words, ", "), "empty")
}

func place(p pixels.Point) string { return fmt.Sprintf("(%d,%d)", p.Row, p.Col) }

func extent(b pixels.Box) string {
	return fmt.Sprintf("%dx%d at %s", b.Height, b.Width, place(b.Corner()))
}

// nameOf names a piece. Kinds may be named by users.
func nameOf(kind string, id int) string {
	if id == 0 {
		return plain.Line(kind)
	}
	return fmt.Sprintf("%s#%d", plain.Line(kind), id)
}
