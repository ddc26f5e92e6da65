package parse

import (
	"strings"

	"arcparse/configs"
	"arcparse/internal/jsonio"
	"arcparse/pixels"
)

// A World is the typed content of one frame, such as a *g50t.World.
type World interface {
	// Validate reports the first value that no frame could show.
	Validate() error
}

// A Codec is what a game's package provides to read and draw its world W, which
// is a struct with json tags. It must be safe for concurrent use.
//
// It may also be a glancer and a retracer. These methods of *W are optional:
// AppendJSON(dst []byte) []byte replaces json.Marshal, Doubts() (unsettled,
// assumed []string) names the fields that are not certain, Clone() *W copies
// it, and Incomplete() bool is [Incomplete].
type Codec[W any] interface {
	// Read reads any frame from scratch, and returns a valid world. last is the
	// world before it, or nil.
	Read(last *W, frame *pixels.Grid) *W
	// Follow reads a frame on the assumption that it is in the level of last. It
	// may return nil to leave the work to Read.
	Follow(last *W, frame *pixels.Grid) *W
	// Draw paints the whole of frame from a valid world.
	Draw(w *W, frame *pixels.Grid)
	// Plausible reports whether w has the parts that every level has.
	Plausible(w *W) bool
	// SameLevel reports whether two worlds have the same fixed board.
	SameLevel(a, b *W) bool
	// Regions says where each field of w shows on screen.
	Regions(w *W) []pixels.Region
}

type glancer[W any] interface {
	// ReadAnimation reads an animation grid of the level that last shows.
	ReadAnimation(last *W, frame *pixels.Grid) *W
}

// A Game is a [Codec] with its world's type hidden. It is safe for concurrent use.
type Game struct {
	Name string
	// Codec is the game's own value, such as a *g50t.Game.
	Codec any
	// Draw paints the whole of frame from a valid world of this game.
	Draw func(w World, frame *pixels.Grid)
	// Regions says where each field of a world of this game shows on screen.
	Regions func(w World) []pixels.Region

	read, follow, glance func(last World, frame *pixels.Grid) World
	plausible            func(w World) bool
	sameLevel            func(a, b World) bool
	newDecoder           func() worldDecoder
	clone                func(w World) World
}

// A worldDecoder decodes one world after another, for one goroutine.
type worldDecoder func(text string) (World, error)

// A Definition makes a game from the settings.
type Definition func(*configs.Config) (*Game, error)

// Define describes a game by its id and by the constructor of its [Codec].
func Define[W any, P interface {
	*W
	World
}, S Codec[W]](name string, open func(*configs.Config) (S, error)) Definition {
	typed := func(w World) *W {
		p, _ := w.(P)
		return p
	}
	reading := func(read func(*W, *pixels.Grid) *W) func(World, *pixels.Grid) World {
		return func(last World, frame *pixels.Grid) World {
			if w := read(typed(last), frame); w != nil {
				return P(w)
			}
			return nil
		}
	}
	return func(config *configs.Config) (*Game, error) {
		sight, err := open(config)
		if err != nil {
			return nil, err
		}
		game := &Game{
			Name: name, Codec: sight,
			Draw:      func(w World, frame *pixels.Grid) { sight.Draw(typed(w), frame) },
			Regions:   func(w World) []pixels.Region { return sight.Regions(typed(w)) },
			read:      reading(sight.Read),
			follow:    reading(sight.Follow),
			glance:    reading(sight.Read),
			plausible: func(w World) bool { return sight.Plausible(typed(w)) },
			sameLevel: func(a, b World) bool { return sight.SameLevel(typed(a), typed(b)) },
			newDecoder: func() worldDecoder {
				var decoder jsonio.Decoder[W]
				return func(text string) (World, error) {
					w, err := decoder.Decode(text)
					return P(&w), err
				}
			},
		}
		game.clone = func(w World) World {
			if quick, ok := w.(interface{ Clone() *W }); ok {
				return P(quick.Clone())
			}
			clone, _ := game.newDecoder()(string(AppendWorld(nil, w))) // a world reads back from its own JSON
			return clone
		}
		if animated, ok := any(sight).(glancer[W]); ok {
			game.glance = reading(animated.ReadAnimation)
		}
		return game, nil
	}
}

// Place returns the box in which a field of w shows, such as "carts[1].cell".
// It is empty if the field has no place.
func (g *Game) Place(w World, field string) (box pixels.Box) {
	for _, region := range g.Regions(w) {
		if field != "" && (strings.HasPrefix(field, region.Field) || strings.HasPrefix(region.Field, field)) {
			box = box.Union(region.Box)
		}
	}
	return box
}
