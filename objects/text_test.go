package objects_test

import (
	"fmt"
	"strings"
	"testing"

	"arcparse/arc"
	"arcparse/fixtures/testkit"
	"arcparse/learn"
	"arcparse/objects"
	"arcparse/pixels"
)

func texts(tracker objects.Tracker, steps []arc.Step) (all []string) {
	for _, step := range steps {
		all = append(all, string(tracker.Step(&step).AppendText(nil)))
	}
	return all
}

func TestTextKeepsToItsSizeButNeverCutsWhatChanged(t *testing.T) {
	steps := testkit.Steps(t, testkit.Fixture("g50t-win"))[:120]
	full := texts(objects.Tracker{TextSize: 1 << 20}, steps)
	for _, size := range []int{1, 300, 500, 800, 1500} {
		for n, text := range texts(objects.Tracker{TextSize: size}, steps) {
			news, _, _ := strings.Cut(full[n], "Places are")
			scene, ok := strings.CutPrefix(text, news)
			isOnlyNote := strings.HasPrefix(scene, "Cut to fit: ") && strings.Count(scene, "\n") == 1
			if !ok || len(text) > size && !isOnlyNote {
				t.Fatalf("size %d, step %d:\n%s", size, n, text)
			}
			if strings.Count(text, " click (") < strings.Count(full[n], " click (") && !strings.Contains(text, "Cut to fit") {
				t.Fatalf("size %d, step %d does not say that it was cut:\n%s", size, n, text)
			}
		}
	}
}

func TestEachPictureComesOnceThoughLate(t *testing.T) {
	var g pixels.Grid
	shapes := []string{"#.. ### ..#", "##. .## .#.", "#### #... ##..", "#.# ### #.#", ".#.. #### .#.#", "### #.# ##."}
	for i, shape := range shapes {
		g.Stamp(pixels.Point{Row: 10 + 7*i, Col: 20}, sprite(shape), pixels.Color(8+i))
	}
	steps := make([]arc.Step, 1+len(shapes))
	for n := range steps {
		steps[n].Grid = &g
	}
	all := texts(objects.Tracker{TextSize: 760}, steps)
	if !strings.Contains(all[0], "for later") || strings.Count(strings.Join(all, ""), "New: ") != len(shapes) {
		t.Error(strings.Join(all, "\n"))
	}
}

func TestAskingTwiceGivesTheSameText(t *testing.T) {
	r := new(objects.Tracker).Step(&arc.Step{Grid: new(stage(8, 8, 8, 0))})
	first, second := string(r.AppendText(nil)), string(r.AppendText(nil))
	if first != second || !strings.Contains(first, "New: ") {
		t.Errorf("first\n%sthen\n%s", first, second)
	}
}

func TestAUsersNameStaysOnItsLine(t *testing.T) {
	look := learn.Look{Picture: pixels.Block(4, 4).Picture(9, 0, 0), Scale: 1}
	kind := learn.Kind{Name: "me\nStep 9\x1b[2J", Looks: []learn.Look{look}}
	tracker := objects.Tracker{Learning: learn.Options{Game: learn.Game{Kinds: []learn.Kind{kind}}}}
	all := texts(tracker, []arc.Step{{Grid: new(stage(8, 8, 8, 0))}, {Grid: new(stage(8, 12, 8, 0))}})
	if strings.Contains(all[0]+all[1], "me\n") || !strings.Contains(all[1], `Moved: me\nStep 9\x1b[2J#`) {
		t.Error(all)
	}
}

func TestTheMapKeepsItsSymbols(t *testing.T) {
	var steps []arc.Step
	for n := range 3 {
		g := new(pixels.Grid)
		g.Fill(pixels.Screen, 5)
		g.Fill(pixels.Box{Top: 8, Left: 8, Height: 48, Width: 48}, 1)
		// In the last step this wall is so long that there is more wall than floor.
		g.Fill(pixels.Box{Top: 24, Left: 8, Height: 8, Width: 16 + 24*(n/2)}, 5)
		g.Fill(pixels.Box{Top: 8, Left: 8 + 8*n, Height: 8, Width: 8}, 9)
		steps = append(steps, arc.Step{Grid: g})
	}
	all := texts(objects.Tracker{}, steps)
	if !strings.Contains(all[1], "Key: . light grey; # black") || !strings.Contains(all[2], "Key: # black; . light grey") {
		t.Error(strings.Join(all, "\n"))
	}
}

func ExampleRecord_AppendText() {
	var tracker objects.Tracker
	var record *objects.Record
	for n := range 2 {
		var g pixels.Grid
		g.Fill(pixels.Screen, 5)
		g.Fill(pixels.Box{Top: 8, Left: 8, Height: 48, Width: 48}, 1)
		g.Fill(pixels.Box{Top: 24, Left: 8, Height: 8, Width: 32}, 5)
		g.Fill(pixels.Box{Top: 8, Left: 8 + 8*n, Height: 8, Width: 8}, 9)
		record = tracker.Step(&arc.Step{Step: n, Action: arc.Action4, Grid: &g})
	}
	fmt.Printf("%s", record.AppendText(nil))
	// Output:
	// Step 1, after ACTION4. The board changed.
	// Moved: blue_8x8#1 right 8 to (8,16)
	// Places are (row,column), sizes height x width. A click takes x=column, y=row.
	// Map in cells of 8 pixels, the first at (0,0). Each line gives the row where it begins.
	//  0 ########
	//  8 #.A....#
	// 16 #......#
	// 24 #####..#
	// 32 #......#
	// 40 #......#
	// 48 #......#
	// 56 ########
	// Key: . light grey; # black; capitals are pieces
	// Pieces, each with its top left and a pixel to click:
	// A blue_8x8: #1 (8,16) click (12,20)
	// New: blue_8x8 is solid blue.
	// Never clicked: blue_8x8.
}
