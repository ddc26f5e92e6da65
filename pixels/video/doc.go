// Package video reads the settled grids of a screen recording.
//
// A clip goes through these stages:
//
//  1. Decode it to frames. That takes OpenCV, which is slow to start and needs cgo, so
//     it runs in a program of its own, parse-video. A [Decoder] runs that (decoder.go),
//     reads what it writes (wire.go), and checks that the file is whole (container.go).
//  2. Read each frame as a grid, with the help of the frames round it (frames.go).
//  3. Join the frames that show one grid into a [Still] (stills.go).
//  4. Work out from the stills' lengths how long a step shows at the least (rhythm.go).
//  5. Pass on the stills that show so long. That is the job of a [Settler] (settle.go).
package video
