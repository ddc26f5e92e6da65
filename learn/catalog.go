package learn

import (
	"slices"

	"arcparse/learn/world"
	"arcparse/pixels"
)

// A kind is a sort of piece.
type kind struct {
	name  string
	given bool // by the options, so that it is never forgotten
	looks int  // how many it has had
}

// A look is one picture of a kind, at its smallest scale.
type look struct {
	world.Look
	kind   *kind
	small  *sprite
	scale  int    // at which it was first seen
	given  bool   // by the options
	moves  bool   // whether it was seen to move as one
	stride stride // of its last move
	seen   int    // the frame in which it last came on screen
}

// A guise is a sprite, told as a look in some pose.
type guise struct {
	sprite *sprite
	look   *look
	pose   world.Pose
	drawn  *pixels.ColorSprite
}

// These bound the memory of a catalog. Past them it forgets the half that it has not seen for longest.
const (
	mostLooks  = 2048
	mostGuises = 4 * mostLooks
)

// manyLooks is how many looks show that a kind has no shape of its own.
const manyLooks = 8

// A catalog holds the kinds that a learner knows. A sprite keeps the guise that it first gets, so
// what looks the same is always called the same.
type catalog struct {
	// base is the catalog that this one adds to and never changes, or nil.
	base *catalog

	kinds  map[string]*kind
	looks  []*look         // in the order of learning
	byForm map[art][]*look // the same
	guises map[art]*guise
	movers []*sprite // see movers.go
	stills []*sprite // the given looks that are not known to move
	// becomes holds, for each colour, those that a piece was seen to change it to, or from.
	becomes [pixels.Colors]palette
	// shapeless holds, by its colours, a look of a kind that takes ever new shapes, as a drawn line does.
	shapeless map[palette]*look
	frame     int
}

func newCatalog(base *catalog) *catalog {
	c := &catalog{base: base, kinds: map[string]*kind{}, byForm: map[art][]*look{}, guises: map[art]*guise{}, shapeless: map[palette]*look{}}
	if base != nil {
		c.movers = base.movers
		c.stills = base.stills
		c.becomes = base.becomes
	}
	return c
}

// known returns the guise that an art has had, or nil.
func (c *catalog) known(a art) *guise {
	g := c.guises[a]
	if g == nil && c.base != nil {
		return c.base.known(a)
	}
	return g
}

func (c *catalog) looksOfForm(form art) []*look {
	if c.base != nil {
		return slices.Concat(c.base.looksOfForm(form), c.byForm[form])
	}
	return c.byForm[form]
}

// recognize returns a sprite as a pose of a known look, or nil. was is the look that its piece had before, or nil.
func (c *catalog) recognize(s *sprite, was *look) *guise {
	if g := c.known(s.art); g != nil {
		return g
	}
	var best *guise
	bestDistance := 0
	for _, l := range c.looksOfForm(s.form()) {
		pose, recolored := poseBetween(l.small.art, s.art)
		ownKind := was != nil && was.kind == l.kind
		// A plain block has no shape to tell it by, so it must have the colour, or be seen to take it.
		if s.plain() && recolored > 0 && !ownKind {
			continue
		}
		// Keeping the kind counts for less than exact colours, and for more than nearly exact ones.
		distance := 2 * recolored
		if recolored > 0 && ownKind {
			distance = 1
		}
		distance *= 2
		if pose.Scale != l.scale {
			distance++
		}
		if best == nil || distance < bestDistance {
			best = &guise{sprite: s, look: l, pose: pose}
			bestDistance = distance
		}
	}
	return best
}

// learn returns the guise of a sprite. If it is like no known look, it becomes another look of the
// kind that its piece was, or else the first of a new kind.
func (c *catalog) learn(s *sprite, was *look, usable func(*guise) bool) *guise {
	g := c.recognize(s, was)
	if g != nil && g.drawn == nil && !usable(g) {
		g = nil
	}
	if g == nil {
		k := c.kindFor(s, was)
		small, scale := s.reduced()
		pose := world.AsDrawn
		pose.Scale = scale
		g = &guise{sprite: s, look: c.addLook(k, small, scale), pose: pose}
	}
	if g.drawn == nil {
		g.drawn = s.picture()
		c.guises[s.art] = g
	}
	if c.base == nil {
		g.look.seen = c.frame
	}
	return g
}

func (c *catalog) kindFor(s *sprite, was *look) *kind {
	if was == nil && !s.plain() {
		was = c.shapeless[s.palette]
	}
	if was == nil {
		k := &kind{name: c.freeName(describe(s))}
		c.kinds[k.name] = k
		return k
	}
	// The kind may be the base's, which must not change, or have been forgotten meanwhile.
	k := c.kinds[was.Kind]
	if k == nil {
		k = was.kind
		if c.base != nil {
			k = new(*k)
		}
		c.kinds[k.name] = k
	}
	return k
}

func (c *catalog) addLook(k *kind, small art, scale int) *look {
	l := &look{kind: k, small: newSprite(small), scale: scale}
	l.Look = world.Look{Kind: k.name, Index: k.looks, Picture: small.picture()}
	k.looks++
	if k.looks >= manyLooks {
		c.shapeless[l.small.palette] = l
	}
	c.list(l)
	return l
}

func (c *catalog) list(l *look) {
	form := l.small.form()
	c.looks = append(c.looks, l)
	c.byForm[form] = append(c.byForm[form], l)
}

// trim keeps the catalog within its bounds. It keeps the looks of some pieces whatever their age.
func (c *catalog) trim(inUse []*piece) {
	if len(c.guises) > mostGuises {
		clear(c.guises)
	}
	learned := c.looks[c.givenLooks():]
	if len(learned) <= mostLooks {
		return
	}
	for _, p := range inUse {
		p.guise.look.seen = c.frame
	}
	ages := make([]int, len(learned))
	for i, l := range learned {
		ages[i] = l.seen
	}
	slices.Sort(ages)
	middle := ages[len(ages)/2]

	all := c.looks
	c.looks = nil
	clear(c.kinds)
	clear(c.byForm)
	clear(c.shapeless)
	clear(c.guises)
	for _, l := range all {
		if l.given || l.seen > middle {
			c.kinds[l.Kind] = l.kind
			c.list(l)
		}
	}
}

// givenLooks returns the number of looks that the options gave, which come first.
func (c *catalog) givenLooks() int {
	n, _ := slices.BinarySearchFunc(c.looks, 0, func(l *look, _ int) int {
		if l.given {
			return -1
		}
		return 1
	})
	return n
}
