package board

// This file has the effects that move a piece.

import (
	"arcparse/learn/internal/shape"
	"arcparse/learn/rules/internal/term"
	"arcparse/pixels"
)

// flips holds, by the choice in a term, what the rows and the columns of a move are multiplied by.
var flips = [...]pixels.Point{{Row: 1, Col: 1}, {Row: 1, Col: -1}, {Row: -1, Col: 1}, {Row: -1, Col: -1}}

func flipped(p pixels.Point, choice int32) pixels.Point {
	return pixels.Point{Row: p.Row * flips[choice].Row, Col: p.Col * flips[choice].Col}
}

// Shift returns by how much an effect moves a piece.
func (t *Turn) Shift(i int, effect term.Term) (by pixels.Point) {
	p := &t.Board.Pieces[i]
	scale := p.Guise.Pose.Scale
	switch effect.Op {
	case term.Steer:
		return flipped(t.way.Times(int(effect.A)), effect.N)
	case term.SteerScaled:
		return flipped(t.way.Times(int(effect.A)*scale), effect.N)
	case term.Slide:
		return t.slide(p, t.way)
	case term.SlideBy:
		return t.slide(p, effect.Point())
	case term.Forward:
		return ways[(p.Guise.Pose.Turns-int(effect.N))&3].Times(int(effect.A))
	case term.Move:
		return effect.Point()
	case term.MoveScaled:
		return effect.Point().Times(scale)
	case term.Along:
		return flipped(t.playerShift.Times(int(effect.A)), effect.N)
	case term.Follow:
		return t.toPiece(p, t.Player, 0)
	case term.Chase:
		return t.chase(p, effect.N)
	case term.GoOn:
		return p.heading
	case term.Veer:
		return turned(p.heading, int(effect.N)+1)
	case term.ToClick:
		if t.isClick() {
			by = t.Action.Click.Sub(middleOf(p.Box()))
		}
		return onAxes(by, effect.N)
	case term.ToClicked:
		return t.toPiece(p, t.clicked, effect.N)
	case term.ToSelected:
		return t.toPiece(p, t.selected, effect.N)
	case term.TakeBack:
		return t.Board.lastMoves()[p.ID].Times(-1)
	case term.GoHome:
		return p.home.Sub(p.At)
	default:
		return t.recallShift(i, effect.Op)
	}
}

// movesBy returns effects that may be what moved a piece by some shift.
func (t *Turn) movesBy(i int, by pixels.Point) []term.Term {
	scale := t.Board.Pieces[i].Guise.Pose.Scale
	length := lengthOf(by)
	effects := []term.Term{
		term.Move.At(by), term.Slide.Plain(), term.Follow.Plain(), term.GoOn.Plain(), term.GoHome.Plain(),
		term.NextPlace.Plain(), term.NextOldPlace.Plain(), term.NextOnRound.Plain(),
		term.SentOn.Plain(), term.TakeBack.Plain(), term.SlideBy.At(signOf(by)),
	}
	if scale > 1 {
		effects = append(effects, term.MoveScaled.At(pixels.Point{Row: by.Row / scale, Col: by.Col / scale}))
	}
	for choice := range int32(len(flips)) {
		effects = append(effects,
			term.Term{Op: term.Steer, A: int8(length), N: choice},
			term.Term{Op: term.Chase, N: choice},
			term.Term{Op: term.Forward, A: int8(length), N: choice},
			term.Term{Op: term.Along, A: 1, N: choice},
			term.Term{Op: term.Along, A: 2, N: choice})
		if scale > 1 {
			effects = append(effects, term.Term{Op: term.SteerScaled, A: int8(length / scale), N: choice})
		}
	}
	for _, op := range [...]term.Op{term.Veer, term.ToClick, term.ToClicked, term.ToSelected} {
		effects = append(effects, op.Number(0), op.Number(1), op.Number(2))
	}
	return effects
}

func turned(p pixels.Point, quarters int) pixels.Point {
	for range quarters {
		p = pixels.Point{Row: p.Col, Col: -p.Row}
	}
	return p
}

// onAxes returns all of a shift, only its rows, or only its columns.
func onAxes(by pixels.Point, choice int32) pixels.Point {
	return [...]pixels.Point{by, {Row: by.Row}, {Col: by.Col}}[choice]
}

// toPiece returns the shift that centres a piece on another, if there is one.
func (t *Turn) toPiece(p *Piece, other int, axes int32) (by pixels.Point) {
	if other < 0 {
		return by
	}
	return onAxes(middleOf(t.Board.Pieces[other].Box()).Sub(middleOf(p.Box())), axes)
}

// slide returns how far a piece gets in steps of its own size, for as long as the way has the colour that it stands on.
func (t *Turn) slide(p *Piece, way pixels.Point) (by pixels.Point) {
	for t.canSlide(p, by, way) {
		by = by.Add(way.Times(shape.ShortSide(p.Box())))
	}
	return by
}

// canSlide reports whether a piece that has slid by so much can take another step some way.
func (t *Turn) canSlide(p *Piece, by, way pixels.Point) bool {
	step := way.Times(shape.ShortSide(p.Box()))
	if step == (pixels.Point{}) || leavesScreen(p.Box(), by.Add(step)) {
		return false
	}
	floor := shape.Only(t.Board.Scene.Terrain.Grid.At(p.Cover.First()))
	return t.Board.Scene.Picture.PaletteOf(pathOf(p.Cover.Moved(by), step)) == floor
}

// stoppedSlides returns the slides that would not take a piece anywhere.
func (t *Turn) stoppedSlides(i int) (effects []term.Term) {
	for way := range shape.BoxPatch(pixels.Box{Height: 3, Width: 3}).Points() {
		way = way.Sub(pixels.Point{Row: 1, Col: 1})
		if t.canSlide(&t.Board.Pieces[i], pixels.Point{}, way) {
			continue
		}
		effects = append(effects, term.SlideBy.At(way))
		if way == t.way {
			effects = append(effects, term.Slide.Plain())
		}
	}
	return effects
}

// chase returns a piece's step toward where the player comes to, which is as long as its last.
func (t *Turn) chase(p *Piece, order int32) pixels.Point {
	gap := t.toPiece(p, t.Player, 0).Add(t.playerShift)
	length := lengthOf(p.heading)
	if length == 0 {
		length = shape.ShortSide(p.Box())
	}
	rows, cols := max(gap.Row, -gap.Row), max(gap.Col, -gap.Col)
	goesByRows := [...]bool{rows >= cols, rows > 0, cols == 0, rows > cols}[order]
	if goesByRows {
		return pixels.Point{Row: signOf(gap).Row * length}
	}
	return pixels.Point{Col: signOf(gap).Col * length}
}
