package world_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"arcparse/fixtures/testkit"
	"arcparse/learn/hud"
	"arcparse/learn/lattice"
	"arcparse/learn/world"
	"arcparse/pixels"
)

func randomPicture(r *rand.Rand, height, width int) *pixels.ColorSprite {
	return pixels.NewColorSprite(height, width, func(pixels.Point) pixels.Color {
		return pixels.Color(r.IntN(pixels.Colors + 1))
	})
}

func placed(id int, look *world.Look, pose world.Pose, at pixels.Point) world.Piece {
	p := world.Piece{ID: id, Look: look, Pose: pose, Sprite: pose.Apply(look.Picture), At: at}
	p.Click = p.Box().Corner()
	return p
}

func plainWorld(pieces ...world.Piece) *world.World {
	w := &world.World{Terrain: new(world.Terrain), Pieces: pieces}
	w.Terrain.Seen.Set(pixels.Screen)
	return w
}

// randomRun returns worlds in which everything changes now and then. Many of their looks share a name.
func randomRun(r *rand.Rand, steps int) (run []*world.World) {
	var looks []*world.Look
	for range 12 {
		picture := randomPicture(r, 1+r.IntN(8), 1+r.IntN(8))
		looks = append(looks, &world.Look{Kind: fmt.Sprint(`<"é`, r.IntN(3)), Index: r.IntN(2), Picture: picture})
	}
	w := plainWorld()
	for range steps {
		w = new(*w)
		if r.IntN(3) == 0 {
			w.Terrain = repainted(r, *w.Terrain)
		}
		if r.IntN(5) == 0 {
			w.View = w.View.Add(pixels.Point{Row: r.IntN(9) - 4, Col: r.IntN(150) - 75})
		}
		if r.IntN(5) == 0 {
			w.Lattice = []*lattice.Lattice{nil, {Pitch: 4}, {Pitch: 7}}[r.IntN(3)]
		}
		w.Pieces = nil
		for id := range r.IntN(5) {
			pose := world.Pose{Mirrored: r.IntN(2) == 0, Turns: r.IntN(4), Scale: 1 + r.IntN(3), Colors: world.OwnColors}
			pose.Colors[r.IntN(pixels.Colors)] = 7
			p := placed(id+1, looks[r.IntN(len(looks))], pose, pixels.Point{Row: r.IntN(72) - 8, Col: r.IntN(72) - 8})
			if !p.Box().Empty() {
				w.Pieces = append(w.Pieces, p)
			}
		}
		bottom := pixels.Box{Top: 63, Height: 1, Width: 64}
		w.Bars = []hud.Bar{{Box: bottom, Fill: r.Float64(), Picture: randomPicture(r, 1, 64)}}
		w.Counters = []hud.Counter{{Box: pixels.Box{Height: 2, Width: 3}, Picture: randomPicture(r, 2, 3)}}
		run = append(run, w)
	}
	return run
}

func repainted(r *rand.Rand, t world.Terrain) *world.Terrain {
	box := pixels.Box{Top: r.IntN(64), Left: r.IntN(64), Height: r.IntN(30), Width: r.IntN(30)}
	t.Grid.Fill(box, pixels.Color(r.IntN(pixels.Colors)))
	t.Seen.Set(box)
	t.Seen.Clear(box.Move(pixels.Point{Row: 5, Col: -9}).Grow(-3))
	t.Background = pixels.Color(r.IntN(2))
	unseen := t.Seen.Inverted()
	t.Grid.Paint(&unseen, t.Background)
	return &t
}

func drawn(w *world.World) (frame pixels.Grid) {
	w.Draw(&frame)
	return frame
}

func encoded(run ...*world.World) (lines []string) {
	var encoder world.Encoder
	for _, w := range run {
		lines = append(lines, string(encoder.Append(nil, w)))
	}
	return lines
}

func decoded(lines ...string) (run []*world.World, err error) {
	var decoder world.Decoder
	var history world.History
	for _, line := range lines {
		w, err := decoder.Decode(line, &history)
		if err != nil {
			return nil, err
		}
		if err := w.Validate(); err != nil {
			return nil, err
		}
		run = append(run, w)
	}
	return run, nil
}

func TestAStreamGivesItsWorldsBack(t *testing.T) {
	for seed := range uint64(20) {
		run := randomRun(rand.New(rand.NewPCG(seed, 1)), 60)
		got, err := decoded(encoded(run...)...)
		testkit.Must(t, err)
		for i, want := range run {
			text, err := json.Marshal(want)
			testkit.Must(t, err)
			var alone world.World
			testkit.Must(t, json.Unmarshal(text, &alone))
			for _, w := range []*world.World{got[i], &alone, want.Clone()} {
				if drawn(w) != drawn(want) || *w.Terrain != *want.Terrain || w.View != want.View {
					t.Fatalf("seed %d, world %d:\n got %s\nwant %s", seed, i, w.AppendJSON(nil), text)
				}
			}
			if !bytes.Equal(alone.AppendJSON(nil), text) {
				t.Fatalf("seed %d, world %d:\n got %s\nwant %s", seed, i, alone.AppendJSON(nil), text)
			}
		}
	}
}

func TestALostRecordIsNoticedOrDoesNoHarm(t *testing.T) {
	run := randomRun(rand.New(rand.NewPCG(2, 2)), 80)
	lines := encoded(run...)
	noticed := 0
	for lost := range len(run) - 1 {
		got, err := decoded(append(lines[:lost:lost], lines[lost+1])...)
		if errors.Is(err, world.ErrCutOff) {
			noticed++
		} else if err != nil || drawn(got[lost]) != drawn(run[lost+1]) {
			t.Errorf("without record %d, the next is wrong: %v", lost, err)
		}
	}
	if noticed == 0 || noticed == len(run)-1 {
		t.Errorf("%d were noticed", noticed)
	}
}

func TestOnlyWhatIsNewIsSent(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	dot := &world.Look{Kind: "dot", Picture: randomPicture(r, 2, 2)}
	first := plainWorld(placed(1, dot, world.AsDrawn, pixels.Point{Row: 4, Col: 5}))
	first.Lattice = &lattice.Lattice{Pitch: 16}
	first.Terrain.Grid.Fill(pixels.Box{Top: 16, Left: 16, Height: 16, Width: 16}, 3)
	scrolled := first.Clone()
	scrolled.View.Row = 8
	scrolled.Terrain.Grid.Fill(pixels.Box{Top: 8, Left: 16, Height: 8, Width: 16}, 3)
	scrolled.Terrain.Grid.Fill(pixels.Box{Top: 24, Left: 16, Height: 8, Width: 16}, 0)
	redrawn := scrolled.Clone()
	redrawn.Pieces[0] = placed(1, &world.Look{Kind: "dot", Picture: randomPicture(r, 2, 2)}, world.AsDrawn, pixels.Point{})

	lines := encoded(first, first.Clone(), scrolled, redrawn)
	for i, want := range []string{"looks terrain cells", "", "patches cells", "looks"} {
		var got []string
		for _, key := range []string{"looks", "terrain", "patches", "cells"} {
			if strings.Contains(lines[i], `"`+key+`":`) {
				got = append(got, key)
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("world %d sends %q, want %q", i, got, want)
		}
	}
	if !strings.Contains(lines[1], `"pieces":[{"id":1,"kind":"dot","box":[4,5,2,2],"click":[4,5]}]`) {
		t.Errorf("a plain piece gives %s", lines[1])
	}
	if !strings.Contains(lines[2], `"patches":[{"at":[56,0],"art":["00`) || strings.Count(lines[2], `"at"`) != 1 {
		t.Errorf("scrolling by eight rows gives %s", lines[2])
	}
}

func TestAnEndlessStreamBeginsAnewNowAndThen(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 4))
	var run []*world.World
	for i := range 250 {
		look := &world.Look{Kind: fmt.Sprint("noise_", i), Picture: randomPicture(r, 64, 64)}
		run = append(run, plainWorld(placed(1, look, world.AsDrawn, pixels.Point{})))
	}
	lines := encoded(run...)
	_, err := decoded(lines...)
	testkit.Must(t, err)
	n := strings.Count(strings.Join(lines, ""), `"builds_on":0,`)
	if n != 3 {
		t.Errorf("%d worlds stand alone", n)
	}
	// A stream that never does so is refused, as its reader could forget nothing.
	for i := range lines {
		_, rest, _ := strings.Cut(lines[i], ",")
		lines[i] = fmt.Sprintf(`{"builds_on":%d,%s`, i, rest)
	}
	if _, err := decoded(lines...); !strings.Contains(fmt.Sprint(err), "more pictures than are kept") {
		t.Errorf("got %v", err)
	}
}

func TestACloneIsItsOwn(t *testing.T) {
	dot := &world.Look{Kind: "dot", Picture: randomPicture(rand.New(rand.NewPCG(5, 5)), 2, 2)}
	w := plainWorld(placed(1, dot, world.AsDrawn, pixels.Point{}))
	w.Lattice = &lattice.Lattice{Pitch: 4}
	before := w.AppendJSON(nil)
	clone := w.Clone()
	clone.Terrain.Grid[9][9], clone.Lattice.Pitch, clone.Pieces[0].ID, clone.Pieces[0].Look.Kind = 1, 8, 2, "other"
	if !bytes.Equal(w.AppendJSON(nil), before) {
		t.Errorf("the world changed with its clone: %s", w.AppendJSON(nil))
	}
}
