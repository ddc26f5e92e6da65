package learn_test

import (
	"math/rand/v2"
	"runtime"
	"testing"

	"arcparse/learn"
	"arcparse/pixels"
)

const kilobyte = 1 << 10

// liveHeap counts for the whole process, so no test that uses it may be parallel.
func liveHeap() int {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func countLooks(game learn.Game) (n int) {
	for _, kind := range game.Kinds {
		n += len(kind.Looks)
	}
	return n
}

// Each stream is long enough to go well past its bound if the learner forgot nothing.
func TestMemoryStaysBounded(t *testing.T) {
	streams := []struct {
		name      string
		frames    int
		mostBytes int
		frame     func(r *rand.Rand, n int) *pixels.Grid
	}{
		{"ever new sprites", 500, 6000 * kilobyte, comingAndGoing},
		{"pure noise", 50, 400 * kilobyte, func(r *rand.Rand, _ int) *pixels.Grid { return pureNoise(r) }},
		{"ever new levels", 1000, 400 * kilobyte, endlessLevels},
		{"a view that scrolls on and on", 500, 600 * kilobyte, endlessRoad},
		{"a walk to and fro", 2000, 200 * kilobyte, endlessWalk},
	}
	for _, stream := range streams {
		t.Run(stream.name, func(t *testing.T) {
			const samples = 10
			r := seeded(1)
			start := liveHeap()
			learner := learn.New(learn.Options{})
			for n := 1; n <= stream.frames; n++ {
				learner.Read(stream.frame(r, n))
				if n%(stream.frames/samples) != 0 {
					continue
				}
				held := liveHeap() - start
				if held > stream.mostBytes {
					t.Fatalf("after %d frames it holds %d kB", n, held/kilobyte)
				}
			}
			runtime.KeepAlive(learner)
		})
	}
}

// comingAndGoing has an empty floor between frames of new sprites, which spares the search for the old ones.
func comingAndGoing(r *rand.Rand, n int) *pixels.Grid {
	if n%2 == 0 {
		return paint()
	}
	return newSprites(r)
}

// endlessLevels has a new board in every tenth frame.
func endlessLevels(_ *rand.Rand, n int) *pixels.Grid {
	const steps = 10
	level := n / steps
	r := seeded(level)
	floor := put(block(pixels.Size, pixels.Size, pixels.Color(level%5)), 0, 0)
	wall := put(block(4+r.IntN(20), pixels.Size, floorColor), 0, 0)
	return paint(floor, wall, put(key, 30+r.IntN(10), r.IntN(50)), put(hero, 50, 5*(n%steps)))
}

// endlessRoad scrolls past walls and keys that never repeat.
func endlessRoad(_ *rand.Rand, n int) *pixels.Grid {
	const (
		pitch     = 16
		wallColor = 3
	)
	view := pixels.Point{Col: 4 * n}
	var sprites []sprite
	for col := view.Col / pitch * pitch; col < view.Col+pixels.Size; col += pitch {
		r := seeded(col)
		sprites = append(sprites,
			put(block(4+r.IntN(16), pitch, wallColor), 0, col).from(view),
			put(block(20, pitch, wallColor), 44+r.IntN(16), col).from(view),
			put(key, 24+r.IntN(12), col+r.IntN(8)).from(view),
		)
	}
	return paint(sprites...)
}

// endlessWalk has a hero who goes over a key, and a coin that comes and goes in ever other places.
func endlessWalk(r *rand.Rand, n int) *pixels.Grid {
	walker := put(hero, 20, 5+5*max(n%16-8, 8-n%16))
	if n%2 == 0 {
		return paint(put(key, 21, 24), walker)
	}
	return paint(put(key, 21, 24), walker, put(coin, 30+r.IntN(25), 5+r.IntN(50)))
}

func TestGivenKindsAreNeverForgotten(t *testing.T) {
	v := viewerOf(t, kindOf("player", hero))
	r := seeded(1)
	for n, most := 0, 0; countLooks(v.Game()) >= most; n++ {
		if n == 500 {
			t.Fatalf("it has %d looks, and has forgotten none", most)
		}
		most = countLooks(v.Game())
		v.read(comingAndGoing(r, n))
	}
	v.see(put(hero, 20, 20))
	v.wantKind(put(hero, 20, 20), "player")
}
