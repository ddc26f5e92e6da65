// Package world holds the typed world of a learned game: a terrain, the pieces that
// lie on it, and the bars and counters that are painted over both.
package world

import (
	"arcparse/learn/hud"
	"arcparse/learn/lattice"
	"arcparse/pixels"
)

// A World is one frame of any game. Worlds share their terrains and looks, which never change.
type World struct {
	// Scene counts from 0 the times that the picture was read anew, as at most new levels.
	// A level that looks much like the one before stays in its scene.
	Scene int
	// View is how far the screen has scrolled since the scene began: the place in the
	// scene of its top left pixel. All other places are on the screen.
	View    pixels.Point
	Terrain *Terrain
	Lattice *lattice.Lattice // or nil if there is none
	// Pieces are those that show, from the bottom layer up.
	Pieces   []Piece
	Bars     []hud.Bar
	Counters []hud.Counter
}

// A Terrain is what lies under all the pieces on the screen.
type Terrain struct {
	// Grid has the Background colour in the pixels that are not Seen.
	Grid       pixels.Grid
	Seen       pixels.Mask
	Background pixels.Color
}

// A Look is one of the pictures of a kind. Most kinds have one.
type Look struct {
	Kind    string
	Index   int // among the looks of its kind, from 0
	Picture *pixels.ColorSprite
}

// A Piece is one instance of a kind.
type Piece struct {
	// ID is from 1, and stays with the piece whatever happens to it.
	ID   int
	Look *Look
	Pose Pose
	// Sprite is the look's picture in that pose, and At is its corner, which may be off screen.
	Sprite *pixels.ColorSprite
	At     pixels.Point
	// Click is a pixel at which the piece shows.
	Click pixels.Point
}

// Box returns the part of the screen that the piece lies in.
func (p *Piece) Box() pixels.Box { return p.Sprite.At(p.At).Intersect(pixels.Screen) }

// Draw paints the whole of frame.
func (w *World) Draw(frame *pixels.Grid) {
	*frame = w.Terrain.Grid
	for i := range w.Pieces {
		frame.Draw(w.Pieces[i].At, w.Pieces[i].Sprite)
	}
	for _, bar := range w.Bars {
		frame.Draw(bar.Box.Corner(), bar.Picture)
	}
	for _, counter := range w.Counters {
		frame.Draw(counter.Box.Corner(), counter.Picture)
	}
}
