package parse

// A game's own code speaks of its own world type, *W. The parser serves all games
// at once, so it speaks of the interface World. The types here translate.

import (
	"arcparse/internal/jsonio"
	"arcparse/pixels"
)

// WorldPointer says that *W is a [World]. Go infers it from W, so no caller names it.
type WorldPointer[W any] interface {
	*W
	World
}

// typed returns the *W that w holds, or nil if w is nil.
func typed[W any, P WorldPointer[W]](w World) *W {
	pointer, _ := w.(P)
	return pointer
}

// untyped returns w as a World, which is nil if w is.
func untyped[W any, P WorldPointer[W]](w *W) World {
	if w == nil {
		return nil
	}
	return P(w)
}

// anyDrawer is a [Drawer] of any type of world, with what else takes knowing that type.
type anyDrawer interface {
	draw(w World, frame *pixels.Grid)
	plausible(w World) bool
	sameLevel(a, b World) bool
	regions(w World) []pixels.Region
	newDecoder() worldDecoder
	clone(w World) World
}

// A worldDecoder decodes the JSON of one world after another, for one goroutine.
type worldDecoder func(text string) (World, error)

type typedDrawer[W any, P WorldPointer[W]] struct{ drawer Drawer[W] }

func (d *typedDrawer[W, P]) draw(w World, frame *pixels.Grid) { d.drawer.Draw(typed[W, P](w), frame) }

func (d *typedDrawer[W, P]) plausible(w World) bool { return d.drawer.Plausible(typed[W, P](w)) }

func (d *typedDrawer[W, P]) sameLevel(a, b World) bool {
	return d.drawer.SameLevel(typed[W, P](a), typed[W, P](b))
}

func (d *typedDrawer[W, P]) regions(w World) []pixels.Region { return d.drawer.Regions(typed[W, P](w)) }

func (d *typedDrawer[W, P]) newDecoder() worldDecoder {
	var decoder jsonio.Decoder[W]
	return func(text string) (World, error) {
		w, err := decoder.Decode(text)
		return P(&w), err
	}
}

func (d *typedDrawer[W, P]) clone(w World) World {
	if own, ok := w.(interface{ Clone() *W }); ok {
		return P(own.Clone())
	}
	decode := d.newDecoder()
	clone, _ := decode(string(AppendWorld(nil, w))) // a world reads back from its own JSON
	return clone
}

// anyCodec is the reading part of a [Codec] of any type of world.
type anyCodec interface {
	read(last World, frame *pixels.Grid) World
	follow(last World, frame *pixels.Grid) World
	readAnimation(last World, frame *pixels.Grid) World
}

type typedCodec[W any, P WorldPointer[W]] struct{ codec Codec[W] }

func (c *typedCodec[W, P]) read(last World, frame *pixels.Grid) World {
	return untyped[W, P](c.codec.Read(typed[W, P](last), frame))
}

func (c *typedCodec[W, P]) follow(last World, frame *pixels.Grid) World {
	return untyped[W, P](c.codec.Follow(typed[W, P](last), frame))
}

func (c *typedCodec[W, P]) readAnimation(last World, frame *pixels.Grid) World {
	own, ok := c.codec.(interface{ ReadAnimation(*W, *pixels.Grid) *W })
	if !ok {
		return c.read(last, frame)
	}
	return untyped[W, P](own.ReadAnimation(typed[W, P](last), frame))
}
