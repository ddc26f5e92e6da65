package learn_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"arcparse/learn"
	"arcparse/learn/world"
	"arcparse/pixels"
)

// The cast of the painted scenes.
var (
	hero  = art("ccccc ccccc 99999 99999 99999")
	ring  = art(".eee. e...e e...6 e...e .eee.")
	flag  = art("8bbb 8bb. 8... 8...") // no two of its turnings are alike
	key   = art("bbb... b.bbbb bbb.b.")
	crate = art("ddddd d777d d777d d777d ddddd")
	coin  = art(".a. afa .a.")
)

// A viewer shows frames to a learner, and holds each world to its frame.
type viewer struct {
	*learn.Learner
	t      *testing.T
	world  *world.World // the last
	frames int
}

func newViewer(t *testing.T) *viewer { return &viewer{Learner: learn.New(learn.Options{}), t: t} }

func (v *viewer) read(frame *pixels.Grid) {
	v.t.Helper()
	v.world = v.Read(frame)
	v.frames++
	if err := flawOf(v.world, frame); err != nil {
		v.fail("%v", err)
	}
}

// see shows a frame with some sprites on a plain floor.
func (v *viewer) see(sprites ...sprite) {
	v.t.Helper()
	v.read(paint(sprites...))
}

// fail ends the test, and lists what the last world has.
func (v *viewer) fail(format string, args ...any) {
	v.t.Helper()
	text := fmt.Sprintf("frame %d: %s", v.frames, fmt.Sprintf(format, args...))
	text += fmt.Sprintf("\nscene %d, view %v", v.world.Scene, v.world.View)
	for _, p := range v.world.Pieces {
		text += fmt.Sprintf("\npiece %d, %s: %v", p.ID, p.Look.Kind, sprite{p.Sprite, p.At})
	}
	v.t.Fatal(text)
}

func (s sprite) String() string {
	return fmt.Sprintf("%q at %v", strings.Join(strings.Fields(s.picture.String()), " "), s.at)
}

// piece returns the piece that is just some sprite, hidden parts and all. There must be one.
func (v *viewer) piece(s sprite) world.Piece {
	v.t.Helper()
	i := slices.IndexFunc(v.world.Pieces, func(p world.Piece) bool { return p.At == s.at && p.Sprite.Equal(s.picture) })
	if i < 0 {
		v.fail("no piece is %v", s)
	}
	return v.world.Pieces[i]
}

// wantPieces wants a piece for each sprite, and no other.
func (v *viewer) wantPieces(sprites ...sprite) {
	v.t.Helper()
	for _, s := range sprites {
		v.piece(s)
	}
	if len(v.world.Pieces) != len(sprites) {
		v.fail("want just %d pieces", len(sprites))
	}
}

// wantSame wants a sprite to be a piece of an earlier world, by its id and its kind.
func (v *viewer) wantSame(s sprite, was world.Piece) {
	v.t.Helper()
	now := v.piece(s)
	if now.ID != was.ID || now.Look.Kind != was.Look.Kind {
		v.fail("want %v to be piece %d, %s", s, was.ID, was.Look.Kind)
	}
}

func (v *viewer) wantKind(s sprite, kind string) {
	v.t.Helper()
	if v.piece(s).Look.Kind != kind {
		v.fail("want %v to be a %s", s, kind)
	}
}

// wantAbove wants one sprite's piece in a higher layer than another's.
func (v *viewer) wantAbove(upper, lower sprite) {
	v.t.Helper()
	if slices.Index(v.world.Pieces, v.piece(upper)) < slices.Index(v.world.Pieces, v.piece(lower)) {
		v.fail("want %v above %v", upper, lower)
	}
}

func (v *viewer) wantScene(scene int) {
	v.t.Helper()
	if v.world.Scene != scene {
		v.fail("want scene %d", scene)
	}
}

// wantChanges wants just some changes, in any order, as [told] words them.
func (v *viewer) wantChanges(want ...string) {
	v.t.Helper()
	var got []string
	for _, change := range v.Changes() {
		got = append(got, told(change))
	}
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		v.fail("the changes are %q, want %q", got, want)
	}
}

func told(c learn.Change) string {
	switch {
	case c.Was == nil && c.Hidden:
		return c.Now.Look.Kind + " is uncovered"
	case c.Was == nil:
		return c.Now.Look.Kind + " comes"
	case c.Now == nil && c.Hidden:
		return c.Was.Look.Kind + " is covered"
	case c.Now == nil:
		return c.Was.Look.Kind + " goes"
	case c.Was.Sprite.Equal(c.Now.Sprite):
		return fmt.Sprintf("%s moves %v", c.Now.Look.Kind, c.Now.At.Sub(c.Was.At))
	}
	return c.Now.Look.Kind + " changes"
}
