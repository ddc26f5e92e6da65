package parse

import "arcparse/pixels"

// A learningReader reads a run of a [Learner]. As reading changes what the
// learner knows, each frame is read once, and that reading stands.
type learningReader[W any, P WorldPointer[W]] struct {
	game   *Game
	reader RunReader[W]
	prover *prover
}

func (r *learningReader[W, P]) read(frame *pixels.Grid) reading {
	w := r.reader.Read(frame)
	return r.prover.prove(r.game, untyped[W, P](w), frame)
}

func (r *learningReader[W, P]) readAnimation(frame *pixels.Grid) reading {
	w := r.reader.ReadAnimation(frame)
	return r.prover.prove(r.game, untyped[W, P](w), frame)
}
