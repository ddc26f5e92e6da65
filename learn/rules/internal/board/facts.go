package board

// The facts of a turn are found in three rounds, as the later ones depend on the rules.
//
//  1. NewTurn finds those that need only the board and the action.
//  2. Aim takes the way that each piece would go, and finds what lies ahead of it (ahead.go).
//  3. Lead takes the player and its move, and finds how the other pieces stand to that (player.go).

import (
	"slices"

	"arcparse/arc"
	"arcparse/learn/internal/shape"
	"arcparse/learn/rules/internal/term"
	"arcparse/pixels"
)

// A Turn is an action that is about to be taken on a board.
type Turn struct {
	Board  *Board
	Action arc.Action
	// Shared holds the facts of the step, and Own those of each piece.
	Shared []term.Term
	Own    [][]term.Term
	// Player is the index of the piece that is steered, or -1.
	Player int

	memory      *Memory
	way         pixels.Point // of an arrow key, one pixel long
	clicked     int          // the index of a piece, or -1
	selected    int          // the same
	ways        []pixels.Point
	playerShift pixels.Point
	repaint     *repaint // that fits here, or nil
	elsewhere   *repaint // the same, once moved

	// These count the facts that need no rules: the shared ones, and those of each piece.
	early    int
	ownEarly []int
}

// ways holds the four directions, clockwise from up.
var ways = [...]pixels.Point{{Row: -1}, {Col: 1}, {Row: 1}, {Col: -1}}

// arrows holds the index in ways of each key that ARC-AGI-3 calls a direction.
var arrows = map[arc.ActionID]int{arc.Action1: 0, arc.Action4: 1, arc.Action2: 2, arc.Action3: 3}

// roomForFacts is enough for the facts of most pieces.
const roomForFacts = 32

// emptyLists returns a list of facts for each of some pieces, all in one allocation.
func emptyLists(pieces int) (lists [][]term.Term) {
	lists = make([][]term.Term, 0, pieces)
	for room := range slices.Chunk(make([]term.Term, roomForFacts*pieces), roomForFacts) {
		lists = append(lists, room[:0])
	}
	return lists
}

// NewTurn returns an action on a board, with the facts that need no rules.
func NewTurn(b *Board, action arc.Action, memory *Memory) *Turn {
	t := &Turn{Board: b, Action: action, memory: memory, clicked: -1}
	t.Player = b.IndexOf(b.player)
	t.selected = b.IndexOf(b.selected)
	t.ways = make([]pixels.Point, len(b.Pieces))
	t.Shared = make([]term.Term, 0, roomForFacts)
	t.addActionFacts()
	t.addBoardFacts()
	t.early = len(t.Shared)
	t.Own = emptyLists(len(b.Pieces))
	for i := range b.Pieces {
		t.addLookFacts(i)
		t.addPastFacts(i)
		t.addClickFacts(i)
		t.addNeighborFacts(i)
		t.addOnwardFacts(i)
		t.addMemoryFacts(i)
		t.ownEarly = append(t.ownEarly, len(t.Own[i]))
	}
	return t
}

// Unaimed returns the turn with only the facts that need no rules.
func (t *Turn) Unaimed() *Turn {
	fresh := *t
	fresh.Player = t.Board.IndexOf(t.Board.player)
	fresh.playerShift = pixels.Point{}
	fresh.ways = make([]pixels.Point, len(t.ways))
	fresh.Shared = slices.Clip(t.Shared[:t.early])
	fresh.Own = emptyLists(len(t.Own))
	for i, facts := range t.Own {
		fresh.Own[i] = append(fresh.Own[i], facts[:t.ownEarly[i]]...)
	}
	return &fresh
}

// IsArrow reports whether an action is one of the four arrow keys.
func IsArrow(id arc.ActionID) bool {
	_, ok := arrows[id]
	return ok
}

// FactsOfAction returns the facts that follow from an action's id alone.
func FactsOfAction(id arc.ActionID) []term.Term {
	facts := []term.Term{term.Action.Number(int(id))}
	if way, ok := arrows[id]; ok {
		facts = append(facts, term.Arrow.Plain(), term.Axis.Number(way%2))
	}
	return facts
}

// Clicked returns the piece that is clicked, or nil.
func (t *Turn) Clicked() *Piece {
	if t.clicked < 0 {
		return nil
	}
	return &t.Board.Pieces[t.clicked]
}

// Expect adds the last fact: whether the rules on pieces would change anything.
func (t *Turn) Expect(change bool) { t.share(term.RulesAct.Plain(), change) }

// IsArrow reports whether the action is one of the four arrow keys.
func (t *Turn) IsArrow() bool { return t.way != pixels.Point{} }

func (t *Turn) isClick() bool { return t.Action.HasClick && t.Action.Click.In(pixels.Screen) }

func (t *Turn) share(fact term.Term, isSo bool) {
	if isSo && !slices.Contains(t.Shared, fact) {
		t.Shared = append(t.Shared, fact)
	}
}

func (t *Turn) note(i int, fact term.Term, isSo bool) {
	if isSo {
		t.Own[i] = append(t.Own[i], fact)
	}
}

// noteOnce is [Turn.note] for a fact that several pieces may give cause for.
func (t *Turn) noteOnce(i int, fact term.Term) { t.note(i, fact, !slices.Contains(t.Own[i], fact)) }

func (t *Turn) addActionFacts() {
	t.Shared = append(t.Shared, FactsOfAction(t.Action.ID)...)
	if way, ok := arrows[t.Action.ID]; ok {
		t.way = ways[way]
	}
	if !t.isClick() {
		return
	}
	t.clicked = t.Board.pieceAt(t.Action.Click)
	t.share(term.ClickColor.Color(t.clickedColor()), true)
	t.share(term.ClickGround.Plain(), t.clicked < 0)
	p := t.Clicked()
	if p != nil {
		t.share(term.ClickKind.Of(p.Kind), true)
		t.share(term.ClickSize.At(pixels.Point{Row: p.Sprite.Height, Col: p.Sprite.Width}), true)
		t.share(term.ClickAt.At(p.At), true)
	}
}

func (t *Turn) clickedColor() pixels.Color { return t.Board.Scene.Picture.Grid.At(t.Action.Click) }

// pieceAt returns the index of the piece that shows in a pixel, or -1. A click in a hole of a small piece counts too.
func (b *Board) pieceAt(at pixels.Point) int {
	const mostSmall = 12
	for i, shown := range b.Scene.Shown {
		if shown.Has(at) {
			return i
		}
	}
	for i, p := range slices.Backward(b.Pieces) {
		if !p.Hidden && at.In(p.Box()) && shape.LongSide(p.Box()) <= mostSmall {
			return i
		}
	}
	return -1
}

func (t *Turn) addBoardFacts() {
	b := t.Board
	t.share(term.Level.Number(b.Level), true)
	t.share(term.BarOut.Plain(), b.BarOut)
	t.share(term.CanUndo.Plain(), len(b.earlier) > 0)
	t.share(term.LastAction.Number(int(b.lastAction)), b.lastAction != arc.UnknownAction)
	t.share(term.SameAction.Plain(), b.lastAction == t.Action.ID)
	for every := 2; every <= term.LongestBeat; every++ {
		t.share(term.Beat.At(pixels.Point{Row: b.ticks%every + 1, Col: every}), true)
	}
	for _, p := range b.Pieces {
		t.share(term.Shows.Of(p.Kind), !p.Hidden && slices.Contains(b.fleeting, p.Kind))
	}
	t.share(term.Lull.Number(b.lull+1), b.lull < term.LongestWait)
	_, knowsCell := t.nextColor()
	t.share(term.KnowsCell.Plain(), knowsCell)
	t.repaint, t.elsewhere = t.memory.findRepaint(t), t.memory.findElsewhere(t)
	t.share(term.CanRepaintElsewhere.Plain(), t.elsewhere != nil)
	t.share(term.CanRepaint.Plain(), t.repaint != nil)
}

func (t *Turn) addLookFacts(i int) {
	p := &t.Board.Pieces[i]
	t.note(i, term.IsKind.Of(p.Kind), true)
	t.note(i, term.HasPicture.Of(p.Picture), true)
	for _, ink := range p.Sprite.Inks {
		t.note(i, term.HasColor.Color(ink.Color), true)
	}
	t.note(i, term.HasSize.At(pixels.Point{Row: p.Sprite.Height, Col: p.Sprite.Width}), true)
	t.note(i, term.HasTurns.Number(p.Guise.Pose.Turns), p.Guise.Pose.Turns > 0)
	t.note(i, term.IsAt.At(p.At), true)
	if p.HasMoved() {
		middle := middleOf(p.Box())
		t.note(i, term.InHalf.Number(0), middle.Row < pixels.Size/2)
		t.note(i, term.InHalf.Number(1), middle.Col >= pixels.Size/2)
		t.note(i, term.InHalf.Number(2), middle.Row >= pixels.Size/2)
		t.note(i, term.InHalf.Number(3), middle.Col < pixels.Size/2)
	}
	t.note(i, term.IsPiece.Number(p.ID), true)
}

func (t *Turn) addPastFacts(i int) {
	p := &t.Board.Pieces[i]
	t.note(i, term.IsPlayer.Plain(), i == t.Player)
	t.note(i, term.Selected.Plain(), i == t.selected)
	t.note(i, term.Moved.Plain(), p.moved)
	t.note(i, term.Changed.Plain(), p.changed)
	t.note(i, term.Waited.Number(p.waited), p.waited > 1 && p.waited <= term.LongestWait)
	t.note(i, term.MovedLast.Plain(), t.Board.lastMoves()[p.ID] != pixels.Point{})
	t.note(i, term.HasHeading.Plain(), p.heading != pixels.Point{})
	t.note(i, term.HadLook.Plain(), p.former != term.Name{})
}

func (t *Turn) addClickFacts(i int) {
	t.note(i, term.Clicked.Plain(), i == t.clicked)
	if t.clicked < 0 || i == t.clicked {
		return
	}
	box, clicked := t.Board.Pieces[i].Box(), t.Clicked().Box()
	middle := middleOf(clicked)
	t.note(i, term.InLineWithClick.Number(0), box.Top <= middle.Row && middle.Row < box.Bottom())
	t.note(i, term.InLineWithClick.Number(1), box.Left <= middle.Col && middle.Col < box.Right())
	for side, way := range ways {
		next := middle.Add(pixels.Point{Row: way.Row * clicked.Height, Col: way.Col * clicked.Width}.Add(way))
		t.note(i, term.NearClick.Number(side), next.In(box))
	}
}

func (t *Turn) addNeighborFacts(i int) {
	p := &t.Board.Pieces[i]
	box := p.Box()
	for j := range t.Board.Pieces {
		other := &t.Board.Pieces[j]
		switch {
		case j == i:
		case box.Meets(other.Box()):
			t.noteOnce(i, term.On.Of(other.Kind))
		case isBeside(box, other.Box()):
			t.noteOnce(i, term.Beside.Of(other.Kind))
		}
	}
}

// isBeside reports whether two boxes face each other across a gap that is too narrow for the first.
func isBeside(box, other pixels.Box) bool {
	across := max(box.Left-other.Right(), other.Left-box.Right())
	down := max(box.Top-other.Bottom(), other.Top-box.Bottom())
	return min(across, down) < 0 && max(across, down) < shape.ShortSide(box)
}

// middleOf returns the pixel in the middle of a box, or just after it.
func middleOf(box pixels.Box) pixels.Point {
	return pixels.Point{Row: box.Top + box.Height/2, Col: box.Left + box.Width/2}
}
