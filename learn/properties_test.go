package learn_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"arcparse/learn"
	"arcparse/learn/world"
	"arcparse/pixels"
)

// forToys checks something of the frames of some random games.
func forToys(t *testing.T, games int, check func(t *testing.T, frames []*pixels.Grid)) {
	for seed := range games {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { check(t, toyFrames(seed, 40)) })
	}
}

// spelled returns all that a world holds or points to, as text that shares nothing with it.
func spelled(w *world.World) string {
	var text strings.Builder
	fmt.Fprintln(&text, w.Scene, w.View, w.Lattice, w.Terrain.Background, w.Terrain.Seen)
	text.Write(w.Terrain.Grid.AppendHex(nil))
	for _, p := range w.Pieces {
		fmt.Fprintln(&text, p.ID, *p.Look, p.Pose, p.Sprite, p.At, p.Click)
	}
	fmt.Fprintln(&text, w.Bars, w.Counters)
	return text.String()
}

// spelledStep reads a frame, and returns its world and its changes as text.
func spelledStep(learner *learn.Learner, frame *pixels.Grid) string {
	text := spelled(learner.Read(frame))
	for _, change := range learner.Changes() {
		text += told(change) + "\n"
	}
	return text
}

// flawOfChanges returns the first change that does not lead to the world, as an error.
func flawOfChanges(changes []learn.Change, w *world.World) error {
	pieces := map[int]world.Piece{}
	for _, p := range w.Pieces {
		pieces[p.ID] = p
	}
	for _, c := range changes {
		switch {
		case c.Was == nil && c.Now == nil:
			return errors.New("a change has no piece")
		case c.Now == nil:
			if _, ok := pieces[c.Was.ID]; ok {
				return fmt.Errorf("piece %d is said to go, but shows", c.Was.ID)
			}
		case *c.Now != pieces[c.Now.ID]:
			return fmt.Errorf("piece %d is not in the world as its change has it", c.Now.ID)
		case c.Was != nil && c.Was.ID != c.Now.ID:
			return fmt.Errorf("piece %d is said to become piece %d", c.Was.ID, c.Now.ID)
		case c.Was != nil && c.Was.At == c.Now.At && c.Was.Sprite.Equal(c.Now.Sprite):
			return fmt.Errorf("piece %d is said to change, but is as it was", c.Now.ID)
		}
	}
	return nil
}

// readAll holds the world and the changes of each frame to what must hold of any.
func readAll(t *testing.T, frames []*pixels.Grid) {
	v := newViewer(t)
	for _, frame := range frames {
		v.read(frame)
		if err := flawOfChanges(v.Changes(), v.world); err != nil {
			v.fail("%v", err)
		}
	}
}

func TestEveryFrameOfARandomGameDrawsBack(t *testing.T) { forToys(t, 60, readAll) }

func TestNoiseDrawsBack(t *testing.T) {
	for _, noise := range noises {
		t.Run(noise.name, func(t *testing.T) {
			r := seeded(1)
			readAll(t, []*pixels.Grid{noise.frame(r), noise.frame(r), paint(put(hero, 20, 20)), noise.frame(r)})
		})
	}
}

func TestTwoRunsGiveTheSameWorlds(t *testing.T) {
	forToys(t, 15, func(t *testing.T, frames []*pixels.Grid) {
		first := learn.New(learn.Options{})
		second := learn.New(learn.Options{})
		for i, frame := range frames {
			if spelledStep(first, frame) != spelledStep(second, frame) {
				t.Fatalf("the runs differ at frame %d", i+1)
			}
		}
	})
}

func TestLaterFramesChangeNoWorld(t *testing.T) {
	forToys(t, 15, func(t *testing.T, frames []*pixels.Grid) {
		learner := learn.New(learn.Options{})
		var worlds []*world.World
		var texts []string
		var reused pixels.Grid // as a recording's reader reuses its grid
		for _, frame := range frames {
			reused = *frame
			w := learner.Read(&reused)
			worlds = append(worlds, w)
			texts = append(texts, spelled(w))
		}
		for i, w := range worlds {
			if spelled(w) != texts[i] || drawn(w) != *frames[i] {
				t.Fatalf("the world of frame %d has changed", i+1)
			}
		}
	})
}

func TestAnAnimationLeavesNoTrace(t *testing.T) {
	forToys(t, 15, func(t *testing.T, frames []*pixels.Grid) {
		plain := learn.New(learn.Options{})
		forked := learn.New(learn.Options{})
		r := seeded(1)
		for i, frame := range frames {
			if spelledStep(forked, frame) != spelledStep(plain, frame) {
				t.Fatalf("the runs differ at frame %d", i+1)
			}
			// The fork sees what is still to come, and things that never come.
			next := frames[min(i+1, len(frames)-1)]
			stranger := randomPicture(r, 4, 4)
			fork := &viewer{Learner: forked.Animation(), t: t}
			fork.read(paintOn(frame, put(stranger, 30, 30)))
			fork.read(paintOn(next, put(stranger, 30, 34)))
		}
		if fmt.Sprint(forked.Game()) != fmt.Sprint(plain.Game()) {
			t.Errorf("the kinds are %q, want %q", namesOf(forked.Game()), namesOf(plain.Game()))
		}
	})
}
