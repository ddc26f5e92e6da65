// Package catalog holds what a learner knows from level to level: the kinds of piece, their
// looks, and their habits.
package catalog

import (
	"slices"

	"arcparse/learn/internal/shape"
	"arcparse/learn/world"
	"arcparse/pixels"
)

// A kind is a sort of piece.
type kind struct {
	name  string
	looks int // how many it has had
	// movesAlone says that one was seen to move while nothing that it touched went along.
	movesAlone bool
}

// A Look is one picture of a kind, at its smallest scale.
type Look struct {
	world.Look
	Scale int  // at which it was first seen
	Given bool // by a game file, so that it is never forgotten
	Moves bool // whether it was seen to move as one
	// Stride is the length of its last move.
	Stride Stride

	kind  *kind
	small *shape.Sprite
	seen  int // the count of sprites learned when it last came on screen
}

// A Guise is a sprite, told as a look in some pose.
type Guise struct {
	Sprite *shape.Sprite
	Look   *Look
	Pose   world.Pose
	// Drawn is the sprite as a world has it. It is nil if the guise has not been on screen.
	Drawn *pixels.ColorSprite
}

// manyLooks is how many looks show that a kind has no shape of its own.
const manyLooks = 8

// A Catalog holds kinds. A sprite keeps the guise that it first gets, so what looks the same is called the same.
type Catalog struct {
	// Reserved holds names that no new kind gets.
	Reserved []string

	// base is the catalog that this one adds to and never changes, or nil.
	base *Catalog

	kinds  map[string]*kind
	looks  []*Look               // in the order of learning, so the given ones first
	byForm map[shape.Art][]*Look // the same
	guises map[shape.Art]*Guise
	// shapeless holds, by their colours, looks of the kinds that take ever new shapes, as a drawn line does.
	shapeless map[shape.Palette]*Look
	habits

	clock int // counts the calls of Learn
	area  int // of the sprites that were learned since the last trim
}

// New returns an empty catalog.
func New() *Catalog {
	return &Catalog{
		kinds:     map[string]*kind{},
		byForm:    map[shape.Art][]*Look{},
		guises:    map[shape.Art]*Guise{},
		shapeless: map[shape.Palette]*Look{},
	}
}

// Fork returns a catalog that knows what c does, and whose learning does not reach c.
func (c *Catalog) Fork() *Catalog {
	fork := New()
	fork.base = c
	fork.habits = c.habits
	return fork
}

// Looks returns the looks in the order in which they came.
func (c *Catalog) Looks() []*Look { return c.looks }

// Known returns the guise that an art has had, or nil.
func (c *Catalog) Known(a shape.Art) *Guise {
	g := c.guises[a]
	if g == nil && c.base != nil {
		return c.base.Known(a)
	}
	return g
}

func (c *Catalog) looksOfForm(form shape.Art) []*Look {
	if c.base != nil {
		return slices.Concat(c.base.looksOfForm(form), c.byForm[form])
	}
	return c.byForm[form]
}

// Recognize returns a sprite as a pose of a known look, or nil. was is the look that its piece had before, or nil.
func (c *Catalog) Recognize(s *shape.Sprite, was *Look) *Guise {
	known := c.Known(s.Art)
	if known != nil {
		return known
	}
	var best *Guise
	var least distance
	for _, look := range c.looksOfForm(s.Form()) {
		isOwnKind := was != nil && was.kind == look.kind
		// A plain block has no shape to tell it by, so it must have the colour, or be seen to take it.
		if s.Plain() && s.Palette != look.small.Palette && !isOwnKind {
			continue
		}
		pose, recolored := shape.PoseBetween(look.small.Art, s.Art)
		d := distanceOf(recolored, isOwnKind, pose.Scale != look.Scale)
		if best == nil || slices.Compare(d[:], least[:]) < 0 {
			best, least = &Guise{Sprite: s, Look: look, Pose: pose}, d
		}
	}
	return best
}

// A distance says how unlike a look a sprite is: first by its colours, then by its scale.
type distance [2]int

func distanceOf(recolored int, isOwnKind, isRescaled bool) (d distance) {
	// Keeping its kind counts for less than exact colours, and for more than nearly exact ones.
	switch {
	case recolored > 0 && isOwnKind:
		d[0] = 1
	case recolored > 0:
		d[0] = 1 + recolored
	}
	if isRescaled {
		d[1] = 1
	}
	return d
}

// Learn returns the guise of a sprite that has come on screen. If it is like no known look, or fits
// refuses the new guise, it becomes another look of the kind that its piece was, or the first of a new kind.
func (c *Catalog) Learn(s *shape.Sprite, was *Look, fits func(*Guise) bool) *Guise {
	g := c.Recognize(s, was)
	if g == nil || g.Drawn == nil && !fits(g) {
		g = c.addLook(c.kindFor(s, was), NewModel(s))
	}
	if g.Drawn == nil {
		g.Drawn = s.Picture()
		c.guises[s.Art] = g
		c.area += s.Size().Area()
	}
	if c.base == nil {
		c.clock++
		g.Look.seen = c.clock
	}
	return g
}

func (c *Catalog) kindFor(s *shape.Sprite, was *Look) *kind {
	if was == nil && !s.Plain() {
		was = c.shapeless[s.Palette]
	}
	if was == nil {
		return c.addKind(kind{name: c.freeName(describe(s))})
	}
	if k, ok := c.kinds[was.Kind]; ok {
		return k
	}
	// The kind is the base's, which must not change, or has been forgotten meanwhile.
	return c.addKind(*was.kind)
}

func (c *Catalog) addKind(k kind) *kind {
	c.kinds[k.name] = &k
	return &k
}

// A Model is a sprite that is ready to become a look, in any number of catalogs.
type Model struct {
	sprite, small  *shape.Sprite
	scale          int
	drawn, picture *pixels.ColorSprite // of sprite and small
}

// NewModel returns the model of a sprite.
func NewModel(s *shape.Sprite) Model {
	m := Model{sprite: s, small: s, drawn: s.Picture()}
	m.picture = m.drawn
	small, scale := s.Reduced()
	m.scale = scale
	if scale > 1 {
		m.small = shape.NewSprite(small)
		m.picture = small.Picture()
	}
	return m
}

// addLook makes a model a new look of a kind.
func (c *Catalog) addLook(k *kind, m Model) *Guise {
	look := &Look{Scale: m.scale, kind: k, small: m.small}
	look.Look = world.Look{Kind: k.name, Index: k.looks, Picture: m.picture}
	k.looks++
	c.list(look)
	pose := world.AsDrawn
	pose.Scale = m.scale
	return &Guise{Sprite: m.sprite, Look: look, Pose: pose}
}

func (c *Catalog) list(look *Look) {
	form := look.small.Form()
	c.looks = append(c.looks, look)
	c.byForm[form] = append(c.byForm[form], look)
	c.kinds[look.Kind] = look.kind
	if look.kind.looks >= manyLooks {
		c.shapeless[look.small.Palette] = look
	}
}

// Give adds a look from a game file, before any is learned. Of two that are alike, the first counts.
func (c *Catalog) Give(name string, m Model) *Guise {
	s := m.sprite
	k, ok := c.kinds[name]
	if !ok {
		k = c.addKind(kind{name: name})
	}
	g := c.addLook(k, m)
	g.Look.Given = true
	g.Drawn = m.drawn
	if c.guises[s.Art] == nil {
		c.guises[s.Art] = g
	}
	c.given = append(c.given, s)
	return g
}
