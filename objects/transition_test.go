package objects

import (
	"testing"

	"arcparse/learn"
	"arcparse/learn/world"
	"arcparse/pixels"
)

// worldOf returns some pieces on a terrain that is all seen.
func worldOf(ground *pixels.Grid, pieces ...world.Piece) *world.World {
	terrain := &world.Terrain{Grid: *ground}
	terrain.Seen.Set(pixels.Screen)
	return &world.World{Terrain: terrain, Pieces: pieces}
}

func sightOf(w *world.World) *sight {
	var frame pixels.Grid
	w.Draw(&frame)
	s := new(sight)
	s.read(&frame, w)
	return s
}

// wantTold holds the events between two worlds against their text.
func wantTold(t *testing.T, was, is *world.World, changes []learn.Change, want string) {
	t.Helper()
	before, now := sightOf(was), sightOf(is)
	var change transition
	change.find(before.still, now.still, now.boardChanges(before.still), changes)
	s := Scene{Pieces: now.pieces}
	s.tell(&change, before, now)
	got := s.describeEvents()
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestPiecesComeAndGo(t *testing.T) {
	was := worldOf(new(pixels.Grid), pieceAt(1, "1", 5, 5), pieceAt(2, "2", 9, 9))
	is := worldOf(new(pixels.Grid), pieceAt(3, "3", 20, 5), pieceAt(4, "4", 30, 9))
	changes := []learn.Change{
		{Was: &was.Pieces[0]}, {Was: &was.Pieces[1], Hidden: true}, {Now: &is.Pieces[0]}, {Now: &is.Pieces[1], Hidden: true},
	}
	wantTold(t, was, is, changes, `Appeared: kind3#3 at (20,5)
Vanished: kind1#1 at (5,5)
Went out of sight: kind2#2 at (9,9)
Came into sight: kind4#4 at (30,9)
`)
}

func TestATrailAndADoorAreTerrainThatChanged(t *testing.T) {
	var ground pixels.Grid
	was := worldOf(&ground, pieceAt(1, "11 11", 4, 4))
	ground.Fill(was.Pieces[0].Box(), 8)
	ground.Fill(pixels.Box{Top: 40, Left: 40, Height: 1, Width: 5}, 9)
	is := worldOf(&ground, pieceAt(1, "11 11", 4, 6))
	wantTold(t, was, is, []learn.Change{{Was: &was.Pieces[0], Now: &is.Pieces[0]}}, `Moved: kind1#1 right 2 to (4,6)
Terrain changed: 2x2 at (4,4) from light grey to red; 1x5 at (40,40) from white to blue
`)
}

func TestAChangeOfMindIsNoEvent(t *testing.T) {
	// The first piece was taken for terrain until it moved, and the second until now.
	mover, idler := pieceAt(1, "11", 4, 4), pieceAt(2, "22", 20, 20)
	var ground pixels.Grid
	ground.Draw(mover.At, mover.Sprite)
	ground.Draw(idler.At, idler.Sprite)
	is := worldOf(new(pixels.Grid), pieceAt(1, "11", 6, 4), idler)
	changes := []learn.Change{{Was: &mover, Now: &is.Pieces[0]}, {Now: &idler}}
	wantTold(t, worldOf(&ground), is, changes, "Moved: kind1#1 down 2 to (6,4)\n")
}

func TestWhatOnlyScrollsIsNotListed(t *testing.T) {
	stripes := func(view int) (g pixels.Grid) {
		for col := range pixels.Size {
			g.Fill(pixels.Box{Left: col, Height: pixels.Size, Width: 1}, pixels.Color((col+view)/5%3))
		}
		return g
	}
	was := worldOf(new(stripes(0)), pieceAt(1, "88", 30, 30), pieceAt(2, "9", 5, 20), pieceAt(3, "a", 9, 20))
	ground := stripes(4)
	ground.Set(pixels.Point{Row: 50, Col: 1}, 8)
	is := worldOf(&ground, was.Pieces[0], pieceAt(2, "9", 5, 16), pieceAt(3, "a", 10, 16), pieceAt(4, "b", 2, 62))
	is.View.Col = 4
	changes := []learn.Change{
		{Was: &was.Pieces[1], Now: &is.Pieces[1]}, {Was: &was.Pieces[2], Now: &is.Pieces[2]}, {Now: &is.Pieces[3]},
	}
	wantTold(t, was, is, changes, `The view scrolled right 4, so all that stands still shifted left 4 on screen.
Kept its place on screen: kind1#1
Moved on screen: kind3#3 down 1 and left 4 to (10,16)
Came into sight: kind4#4 at (2,62)
Terrain changed: 1x1 at (50,1) from white to red
`)
}

func TestTheIdsOfObjectsFollowTheirPieces(t *testing.T) {
	// Two pieces of one look swap places, so that only the learner can tell.
	was := worldOf(new(pixels.Grid), pieceAt(1, "12", 4, 4), pieceAt(2, "12", 8, 4), pieceAt(3, "3. 34", 20, 20))
	is := worldOf(new(pixels.Grid), pieceAt(1, "12", 8, 4), pieceAt(2, "12", 4, 4), pieceAt(3, "33 43", 20, 30))
	before, now := sightOf(was), sightOf(is)
	for i := range before.labeling.objects {
		before.labeling.objects[i].ID = i + 1
	}
	var changes []learn.Change
	for i := range was.Pieces {
		changes = append(changes, learn.Change{Was: &was.Pieces[i], Now: &is.Pieces[i]})
	}
	var change transition
	change.find(before.still, now.still, now.boardChanges(before.still), changes)
	new(linker).link(before, now, &change)
	for _, o := range now.labeling.objects {
		if o.ID == 0 {
			t.Fatalf("the object at %v has no id", o.Box)
		}
		old := before.labeling.objects[o.ID-1]
		if old.piece != o.piece || old.Color != o.Color {
			t.Errorf("the object at %v has the id of the one at %v", o.Box, old.Box)
		}
	}
}
