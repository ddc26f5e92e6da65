package learn

import (
	"slices"

	"arcparse/learn/hud"
	"arcparse/learn/internal/catalog"
	"arcparse/learn/internal/shape"
	"arcparse/learn/world"
	"arcparse/pixels"
)

// A Game is what a learner knows beyond any one level. A game file holds it.
type Game struct {
	Kinds []Kind
	HUD   hud.Layout
	// Reserved holds names that no new kind is to get, as they still stand for kinds that were renamed.
	Reserved []string
}

// A Kind is a sort of piece, under a name that no other has.
type Kind struct {
	Name string
	// Moves says that such a piece was seen to move as one. Its first look is then picked
	// out even where it touches other things, and in other colours.
	Moves bool
	Looks []Look // at least one
}

// A Look is one of the pictures of a kind, and the scale at which it is usually drawn.
type Look struct {
	Picture *pixels.ColorSprite
	Scale   int // from 1
}

// Options says what a learner starts from. The zero value is to start from nothing.
type Options struct {
	Game Game
	// Strict keeps the worlds to the looks of Game. What those do not cover is left
	// out, so that it does not draw back.
	Strict bool

	models [][]catalog.Model // of each look of each kind, once they are prepared
}

// Prepared returns the options with the work on their looks done, so that many learners start
// quickly and share its memory. The kinds must not be changed after that.
func (o Options) Prepared() Options {
	if o.models != nil {
		return o
	}
	o.models = make([][]catalog.Model, len(o.Game.Kinds))
	for i, kind := range o.Game.Kinds {
		for _, look := range kind.Looks {
			pose := world.AsDrawn
			pose.Scale = look.Scale
			s := shape.NewSprite(shape.ArtOf(pose.Apply(look.Picture)))
			o.models[i] = append(o.models[i], catalog.NewModel(s))
		}
	}
	return o
}

// catalogOf returns a catalog that knows the kinds of some options.
func catalogOf(options Options) *catalog.Catalog {
	known := catalog.New()
	known.Reserved = options.Game.Reserved
	for k, models := range options.Prepared().models {
		kind := options.Game.Kinds[k]
		for i, model := range models {
			guise := known.Give(kind.Name, model)
			// The later looks are often what the piece looked like when half hidden, or stuck to another.
			if kind.Moves && i == 0 {
				known.AddMover(guise, pixels.Point{})
			}
		}
	}
	return known
}

// Game returns what the learner started from, and what it has learned since. The given kinds come first.
func (l *Learner) Game() Game {
	kinds := slices.Clone(l.options.Game.Kinds)
	if l.options.Strict {
		// It still tells apart the pieces that it leaves out, but those are no kinds.
		return Game{Kinds: kinds, HUD: l.watch.Layout(), Reserved: l.options.Game.Reserved}
	}
	indexes := map[string]int{}
	for i, kind := range kinds {
		indexes[kind.Name] = i
	}
	for _, look := range l.chooser.Catalog.Looks() {
		index, ok := indexes[look.Kind]
		if !ok {
			index = len(kinds)
			indexes[look.Kind] = index
			kinds = append(kinds, Kind{Name: look.Kind})
		}
		kind := &kinds[index]
		if !look.Given {
			place := len(kind.Looks)
			// A new kind begins with the look in which it moves.
			if look.Moves && !kind.Moves && index >= len(l.options.Game.Kinds) {
				place = 0
			}
			kind.Looks = slices.Insert(slices.Clip(kind.Looks), place, Look{look.Picture, look.Scale})
		}
		kind.Moves = kind.Moves || look.Moves
	}
	return Game{Kinds: kinds, HUD: l.watch.Layout(), Reserved: l.options.Game.Reserved}
}
