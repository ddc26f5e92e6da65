package parse

// A Codec keeps no state, so this file remembers for it. One frame does not show
// all of a level: a piece may hide a button. What earlier frames showed is carried
// in the last world, which is handed to the codec with the next frame.
//
// A frame is first read the quick way, as a later moment of the same level. Only if
// that does not draw back exactly is it read from scratch. When a run leaves a
// level, its last world is put aside, for the run may come back: after a restart,
// or in steps that are out of order.

import "arcparse/pixels"

const (
	// Sketches further apart than this may be of two levels, so it pays to look for a nearer one.
	nearSketch = pixels.SketchSize / 16
	// Sketches as far apart as this are not taken to be of one level.
	farSketch = pixels.SketchSize / 4
)

// A level is the latest that a run has shown of one. The zero value is no level.
type level struct {
	last   World
	sketch pixels.Sketch // of the frame of last
}

// A levelReader reads a run of a [Codec].
type levelReader struct {
	game   *Game
	codec  anyCodec
	run    *run
	prover *prover
	memory *levelMemory

	level level
	// The animation of the last step led from one of these worlds to the other.
	before, after World
}

func (r *levelReader) read(frame *pixels.Grid) reading {
	r.before = r.level.last
	sketch := frame.Sketch()
	r.recallBySketch(&sketch)

	var best reading
	if r.level.last != nil {
		best = r.prover.prove(r.game, r.codec.follow(r.level.last, frame), frame)
	}
	if !best.exact() {
		best = r.readAfresh(frame, best)
	}
	// A frame of noise must not wipe out what is known of the level.
	if best.isOf(r.game) {
		r.level = level{last: best.world, sketch: sketch}
	}
	r.after = best.world
	return best
}

// readAfresh reads a frame from scratch, and returns that reading if it beats the one so far.
func (r *levelReader) readAfresh(frame *pixels.Grid, soFar reading) reading {
	best := better(soFar, r.prover.prove(r.game, r.codec.read(r.level.last, frame), frame))
	if !best.isOf(r.game) || r.isIn(&r.level, best.world) {
		return best
	}
	r.memory.put(r.owner(), r.level)
	r.level = r.memory.take(r.owner(), func(l *level) bool { return r.isIn(l, best.world) })
	if r.level.last == nil {
		return best
	}
	// The run has been here before, and what it saw then may settle more.
	return r.prover.prove(r.game, r.codec.read(r.level.last, frame), frame)
}

func (r *levelReader) isIn(l *level, w World) bool {
	return l.last != nil && r.game.SameLevel(l.last, w)
}

// recallBySketch changes to a level that was put aside, if the frame looks more like
// that one. This only saves time: the quick way of reading then works.
func (r *levelReader) recallBySketch(sketch *pixels.Sketch) {
	distance := farSketch
	if r.level.last != nil {
		distance = r.level.sketch.Distance(sketch)
	}
	if distance > nearSketch {
		r.level = r.memory.swapForNearer(r.owner(), r.level, sketch, distance)
	}
}

func (r *levelReader) owner() levelOwner { return levelOwner{game: r.game, guid: r.run.guid} }

// readAnimation tries the worlds on both sides of the step, as on a level-up the
// grid can belong to either level.
func (r *levelReader) readAnimation(frame *pixels.Grid) reading {
	var best reading
	for _, near := range [...]World{r.before, r.after} {
		if near == nil {
			continue
		}
		if !best.exact() {
			best = better(best, r.prover.prove(r.game, r.codec.follow(near, frame), frame))
		}
		if !best.exact() {
			best = better(best, r.prover.prove(r.game, r.codec.readAnimation(near, frame), frame))
		}
	}
	return best
}
