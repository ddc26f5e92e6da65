// Package recording turns what people saved of a game into steps of 64×64 grids.
// The format is told from the content. Reading is streamed, in memory that does
// not grow with the input.
//
// [Find] lists the inputs in a folder. A [Reader] takes one input through four stages:
//
//  1. Detect (detect.go): take off gzip, zstd and UTF-16, and choose a format by the first bytes.
//  2. Format (format_*.go): read the next step.
//  3. Runs (runs.go): find the run that the step belongs to, as runs may be interleaved.
//  4. Resets (resets.go): make the actions unknown where a recorder saved them all as RESET.
//
// The formats, by the names with which their files begin:
//
//	format_json     official recordings, REST replies, Duck logs and bare grids
//	format_dump     text with a line for each row: hex digits, Duck's letters or numbers
//	format_npy      a NumPy array
//	format_npz      a zip file of NumPy arrays
//	format_picture  a PNG, JPEG or WebP picture, or a folder of them
//	format_gif      a GIF, with a step for each frame
//	format_video    MP4 or WebM, with a step for each picture on which it rests
//
// JSON may also hold world records, which are handed on unread; see [Item].
package recording
