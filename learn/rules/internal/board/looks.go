package board

// This file has the effects that change what a piece looks like.

import (
	"arcparse/learn/internal/shape"
	"arcparse/learn/rules/internal/term"
	"arcparse/learn/world"
	"arcparse/pixels"
)

// Art returns what a piece looks like after an effect. That is the zero art if it vanishes.
func (t *Turn) Art(i int, effect term.Term) shape.Art {
	p := &t.Board.Pieces[i]
	art := p.Sprite.Art
	switch effect.Op {
	case term.Vanish:
		return shape.Art{}
	case term.Turn:
		return art.Turned(int(effect.N))
	case term.Flip:
		return art.Mirrored().Turned(2 * int(effect.N))
	case term.Face:
		return art.Turned(arrows[t.Action.ID] + int(effect.N) - p.Guise.Pose.Turns)
	case term.Recolor:
		return recolored(art, pixels.Color(effect.A), pixels.Color(effect.B))
	case term.TakeColor:
		if t.isClick() {
			return recolored(art, p.Sprite.MainColor(), t.clickedColor())
		}
	case term.Become:
		return effect.Name.Art()
	case term.FormerLook:
		if p.former != (term.Name{}) {
			return p.former.Art()
		}
	case term.NextLook:
		return t.nextLook(i)
	case term.PassLook:
		return t.passedLook(i)
	}
	return art
}

// changesTo returns effects that may be what gave a piece another picture.
func (t *Turn) changesTo(i int, picture term.Name) []term.Term {
	if picture == (term.Name{}) {
		return []term.Term{term.Vanish.Plain()}
	}
	effects := []term.Term{
		term.Become.Of(picture), term.TakeColor.Plain(), term.FormerLook.Plain(), term.NextLook.Plain(),
		term.PassLook.Plain(), term.Flip.Number(0), term.Flip.Number(1), term.Face.Number(0),
	}
	for quarters := 1; quarters < len(ways); quarters++ {
		effects = append(effects, term.Turn.Number(quarters), term.Face.Number(quarters))
	}
	for _, ink := range t.Board.Pieces[i].Sprite.Inks {
		to := picture.Art().Pixel(ink.Pixels.First())
		if to != ink.Color && to != pixels.Transparent {
			effects = append(effects, term.Term{Op: term.Recolor, A: int8(ink.Color), B: int8(to)})
		}
	}
	return effects
}

// keepers returns the effects that leave a piece's look as it is, though they could change it.
func (t *Turn) keepers(i int) []term.Term {
	p := &t.Board.Pieces[i]
	effects := []term.Term{term.Keep.Plain()}
	if t.IsArrow() {
		effects = append(effects, term.Face.Number((p.Guise.Pose.Turns-arrows[t.Action.ID])&3))
	}
	if t.isClick() && p.Sprite.MainColor() == t.clickedColor() {
		effects = append(effects, term.TakeColor.Plain())
	}
	return effects
}

func recolored(art shape.Art, from, to pixels.Color) shape.Art {
	colors := world.OwnColors
	colors[from] = to
	return art.Recolored(colors)
}
