package parse

// A Codec keeps no state, so this file remembers for it. One frame does not show
// all of a level: a piece may hide a button. What earlier frames showed is carried
// in the last world, which is handed to the codec with the next frame.
//
// A frame is first read the quick way, as a later moment of the same level. Only if
// that does not draw back exactly is it read from scratch.
//
// When a run with a guid leaves a level, its last world is put aside (memory.go), for
// the run may come back: after a restart, or in steps that are out of order. Such a
// level is found again in two ways. Before reading, by the frame's sketch, a sample of
// its pixels, so that the quick way works at once. After reading, by its fixed board.

import "arcparse/pixels"

// These are numbers of pixels in which two sketches differ.
const (
	// A frame that is this near to the current level's last is taken to be of that level.
	nearSketch = pixels.SketchSize / 16
	// With no current level to beat, one that was put aside must be nearer than this.
	farSketch = pixels.SketchSize / 4
)

// A level is what a run last showed of one level. The zero value is no level.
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
		best = better(best, r.readFromScratch(frame))
		cameBack := best.passesAs(r.game) && r.changeLevel(best.world)
		if cameBack {
			// What the run saw here before may settle more. That reading stands even if it
			// explains less, as the first could only guess at what is hidden.
			best = r.readFromScratch(frame)
		}
	}
	// A frame of noise must not wipe out what is known of the level.
	if best.passesAs(r.game) {
		r.level = level{last: best.world, sketch: sketch}
	}
	r.after = best.world
	return best
}

func (r *levelReader) readFromScratch(frame *pixels.Grid) reading {
	return r.prover.prove(r.game, r.codec.read(r.level.last, frame), frame)
}

// changeLevel puts the current level aside if w is of another, and reports whether
// the run has been in that one before, which is then the current level.
func (r *levelReader) changeLevel(w World) (cameBack bool) {
	if r.isIn(&r.level, w) {
		return false
	}
	r.memory.put(r.owner(), r.level)
	r.level = r.memory.take(r.owner(), func(l *level) bool { return r.isIn(l, w) })
	return r.level.last != nil
}

func (r *levelReader) isIn(l *level, w World) bool {
	return l.last != nil && r.game.SameLevel(l.last, w)
}

// recallBySketch changes to a level that was put aside, if the frame looks more like
// that one than like the current one.
func (r *levelReader) recallBySketch(sketch *pixels.Sketch) {
	toBeat := farSketch
	if r.level.last != nil {
		toBeat = r.level.sketch.Distance(sketch)
	}
	if toBeat > nearSketch {
		r.level = r.memory.swapForNearer(r.owner(), r.level, sketch, toBeat)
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
