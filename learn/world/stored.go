package world

// A run's worlds are stored as a stream, in which each says only what those before it have not:
// the pictures that are new, the parts of the terrain that changed, and the cell map if it did.
// Pieces, bars and counters are always given in full.
//
// A world that sends any of those things, or scrolls, is an update. Each world counts the
// updates that it builds on, so a reader knows when one is missing. A count of 0 means that the
// world stands alone, and makes both ends forget what came before. That keeps their memory bounded.
//
// The types here define the JSON. encode.go writes it, and decode.go reads it.

import (
	"arcparse/learn/lattice"
	"arcparse/pixels"
)

// These bound the memory for pictures, as [weight] counts it.
const (
	// Once the pictures sent in a run weigh more than mostKept, its next world stands alone.
	mostKept = 1 << 19
	// mostInWorld is the most that the pictures of one world may weigh.
	mostInWorld = 1 << 22
)

// weight returns the pixels of a picture, and some more for what each row and the whole take to keep.
func weight(picture *pixels.ColorSprite) int {
	const perRow, perPicture = 8, 64
	size := picture.Bounds()
	return size.Area() + perRow*size.Height + perPicture
}

type storedWorld struct {
	BuildsOn   int              `json:"builds_on"`
	Scene      int              `json:"scene"`
	View       pixels.Point     `json:"view"`
	Background int              `json:"background"`
	Lattice    *lattice.Lattice `json:"lattice"`
	Pieces     []storedPiece    `json:"pieces"`
	Bars       []storedBar      `json:"bars"`
	Counters   []storedCounter  `json:"counters"`
	Looks      []storedLook     `json:"looks,omitempty"`
	Terrain    art              `json:"terrain,omitempty"`
	Patches    []storedPatch    `json:"patches,omitempty"`
	// Cells is not read, as it follows from the terrain and the lattice.
	Cells any `json:"cells,omitempty"`
}

type storedPiece struct {
	ID       int           `json:"id"`
	Kind     string        `json:"kind"`
	Box      pixels.Box    `json:"box"`
	Click    pixels.Point  `json:"click"`
	Look     int           `json:"look,omitempty"`
	Mirrored bool          `json:"mirrored,omitempty"`
	Turns    int           `json:"turns,omitempty"`
	Scale    int           `json:"scale" default:"1"`
	Colors   [][]int       `json:"colors,omitempty"` // pairs of a colour of the picture, and what it is drawn in
	At       *pixels.Point `json:"at,omitempty"`     // if that is not the corner of Box
}

type storedBar struct {
	Box    pixels.Box `json:"box"`
	Fill   float64    `json:"fill"`
	Color  int        `json:"color"`
	Ticked bool       `json:"ticked"`
	Art    art        `json:"art"`
}

type storedCounter struct {
	Box pixels.Box `json:"box"`
	Art art        `json:"art"`
}

type storedLook struct {
	Kind string `json:"kind"`
	Look int    `json:"look,omitempty"`
	Art  art    `json:"art"`
}

// A storedPatch replaces a box of the terrain.
type storedPatch struct {
	At  pixels.Point `json:"at"`
	Art art          `json:"art"`
}

// A lookName is what the pieces of a stream call a picture.
type lookName struct {
	kind  string
	index int
}

// MarshalJSON implements [encoding/json.Marshaler].
func (w *World) MarshalJSON() ([]byte, error) { return w.AppendJSON(nil), nil }

// AppendJSON appends the JSON of w, which stands alone. An [Encoder] writes less for the worlds of a run.
func (w *World) AppendJSON(dst []byte) []byte { return new(Encoder).Append(dst, w) }

// UnmarshalJSON reads a world that stands alone. A [Decoder] reads the others.
func (w *World) UnmarshalJSON(text []byte) error {
	decoded, err := new(Decoder).Decode(string(text), new(History))
	if err != nil {
		return err
	}
	*w = *decoded
	return w.Validate()
}
