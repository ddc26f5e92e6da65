package picture

import "arcparse/pixels"

// A Redrawer reads grid as a frame of a known game, and draws that world back
// into drawn. It reports whether grid is near enough to any game's frame for
// that. It must leave grid as it is, and answer from grid alone, as it is asked
// about grids that no picture showed. A nil Redrawer knows no game.
//
// This is the one place where an earlier stage of the pipeline calls a later one,
// the game parser. It is a function value so that imports still point one way.
// It is needed because pixels alone can be too little: a codec may push a lone cell
// halfway to another colour, and a board whose rim has the colour of the page
// round it shows no border. Few grids are frames of a given game, so the game can tell.
//
// Its answer may:
//   - choose among the places at which a board reads clearly (locate.go);
//   - recolour up to mostCorrected cells, if each is in doubt and its pixels allow
//     the new colour, and close a doubt whose rival colour gives no frame of the game;
//   - have a video's frame refused as blurred, if it is a few cells off the game's (settle.go);
//   - tell a video's steps from its animation, through [Reader.IsKnown].
//
// It may not recolour a cell that the pixels leave in no doubt, and it has no say in
// the grid of a picture that is nothing but exact blocks. Otherwise a frame that the
// parser gets wrong would be mended to suit it, and drawing back would prove nothing.
type Redrawer func(grid, drawn *pixels.Grid) bool

// IsKnown reports whether a grid is exactly a frame of a known game.
func (r *Reader) IsKnown(grid *pixels.Grid) bool { return r.Redraw.knows(grid) }

// knows reports whether a grid draws back exactly.
func (redraw Redrawer) knows(grid *pixels.Grid) bool {
	var drawn pixels.Grid
	return redraw != nil && redraw(grid, &drawn) && drawn == *grid
}

// allows reports whether a known frame would still be one with a cell in some colour.
func (redraw Redrawer) allows(known *pixels.Grid, at pixels.Point, color pixels.Color) bool {
	other := *known
	other.Set(at, color)
	return other == *known || redraw.knows(&other)
}
