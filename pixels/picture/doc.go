// Package picture turns pictures into grids, and grids into pictures.
//
// A picture is read only if every cell is clearly one colour of a known palette
// and the cells' edges lie on one lattice. Otherwise it is refused with the cause.
//
// Here a pixel is one of the picture's, and a cell is one of the board's 64×64. A
// lattice says where the cells lie, and its pitch is the number of pixels to a
// cell. A colour is one of a palette's 16, and a tone is what the picture shows
// for it. A picture is clean if its cells are perfectly flat, as no lossy codec
// leaves them.
//
// # Reading
//
// A [Reader] (reader.go) takes a picture through these stages:
//
//  1. Decode the file (decode.go, gif.go) within the limits on memory (limits.go)
//     to plain pixels (raster.go). Its chunks (chunks.go) may ask for a rotation (exif.go).
//  2. Stop early if it is only square blocks of a palette's own colours (exact.go).
//     A PNG of that kind is not even decoded in full (png.go, unfilter.go).
//  3. Place the board (lattice.go). It is where it was last (placement.go), or
//     fills the picture, or must be searched for (locate.go): straight edges
//     (edges.go) give the pitch (pitch.go), and the cells on that lattice (page.go,
//     areacount.go) show the board's borders (border.go).
//  4. Read the cells' centres (centers.go): sample them (sample.go), and match their
//     tones (tone.go) to each palette (palette.go, match.go), or say why that fails
//     (refusal.go).
//  5. Where cells are small, fit a grid to all the pixels (fit.go): scale it as the
//     picture was (filters.go, mixing.go), and turn what is left over (residual.go)
//     into the odds of each colour (odds.go). Grid lines spoil that (lines.go). The
//     result is a [Guess] (guess.go).
//  6. Settle the cells in doubt (settle.go), by what frames are like (context.go)
//     and by the games that are known (redrawer.go).
//  7. Refuse a grid that could be a part of a board (scale.go), unless this package
//     drew the picture (mark.go).
//
// An [Ending] (ending.go) compares a GIF with a picture without reading either.
//
// # Drawing
//
// A grid becomes an image (render.go) and then a file (encode.go), or text for a
// terminal (terminal.go). [Compare] (compare.go) shows where two grids differ.
package picture
