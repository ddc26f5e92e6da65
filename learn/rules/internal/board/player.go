package board

import (
	"arcparse/learn/rules/internal/term"
	"arcparse/pixels"
)

// Lead adds the facts about how all pieces stand to the player, once it is known by how much that moves.
func (t *Turn) Lead(player int, shift pixels.Point) {
	t.Player = player
	t.playerShift = shift
	if player < 0 {
		return
	}
	p := &t.Board.Pieces[player]
	moves := shift != pixels.Point{}
	var way, step pixels.Point
	if t.IsArrow() {
		way = t.ways[player]
	}
	// A player that is thrown further has first taken its usual step.
	if moves {
		step = way
	}
	path := pathOf(p.Cover, way)
	arrived := p.Box().Move(step)
	t.share(term.HasPlayer.Plain(), true)
	t.share(term.PlayerMoves.Plain(), moves)
	t.share(term.PlayerStuck.Plain(), !moves && t.IsArrow())
	t.share(term.PlayerAt.At(arrived.Corner()), moves)
	for c := range t.Board.Scene.Picture.PaletteOf(path).All() {
		t.share(term.PlayerMeetsColor.Color(c), true)
	}
	for i := range t.Board.Pieces {
		other := &t.Board.Pieces[i]
		if i == player {
			continue
		}
		box := other.Box()
		isMet := path.Overlaps(other.Cover)
		isLeft := moves && box.Meets(p.Box()) && !box.Meets(arrived)
		isBy := touches(box, p.Box())
		t.note(i, term.Met.Plain(), isMet)
		t.note(i, term.Left.Plain(), isLeft)
		t.note(i, term.ByPlayer.Plain(), isBy)
		t.note(i, term.Faced.Plain(), !box.Meets(arrived) && box.Meets(arrived.Move(t.facing())))
		t.share(term.PlayerMeets.Of(other.Kind), isMet)
		t.share(term.PlayerLeaves.Of(other.Kind), isLeft)
		t.share(term.PlayerHas.Of(other.Kind), isBy)
	}
	if moves {
		t.noteReached(term.Pushed.Plain(), func(from, to *Piece) bool {
			mayPush := (from == p || from.Rigid) && from.Box().Move(step).Meets(to.Box())
			return mayPush && pathOf(from.Cover, step).Overlaps(to.Cover)
		})
	}
	t.noteReached(term.Linked.Plain(), func(from, to *Piece) bool {
		return touches(from.Box(), to.Box()) && from.Cover.Touches(to.Cover)
	})
}

// SharedWith returns the facts of the step that rules may ask about a piece. The player
// does not get those that follow from its own move, which would give that away.
func (t *Turn) SharedWith(i int) []term.Term {
	if i >= 0 && i == t.Player {
		return t.Shared[:t.early]
	}
	return t.Shared
}

// facing returns the way of the arrow key, or else of the last one.
func (t *Turn) facing() pixels.Point {
	if t.IsArrow() {
		return t.way
	}
	return t.Board.facing
}

// noteReached gives a fact to each piece that the player reaches, by itself or through others.
func (t *Turn) noteReached(fact term.Term, reaches func(from, to *Piece) bool) {
	pieces := t.Board.Pieces
	reached := make([]bool, len(pieces))
	reached[t.Player] = true
	for queue := []int{t.Player}; len(queue) > 0; queue = queue[1:] {
		for i := range pieces {
			if !reached[i] && reaches(&pieces[queue[0]], &pieces[i]) {
				reached[i] = true
				t.note(i, fact, true)
				queue = append(queue, i)
			}
		}
	}
}

// touches reports whether two boxes overlap, or share part of a side.
func touches(box, other pixels.Box) bool {
	for _, way := range ways {
		if box.Move(way).Meets(other) {
			return true
		}
	}
	return false
}
