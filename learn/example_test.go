package learn_test

import (
	"fmt"

	"arcparse/learn"
	"arcparse/pixels"
)

func ExampleLearner() {
	// A player with an orange head walks towards a yellow key.
	frameAt := func(col int) *pixels.Grid {
		frame := new(pixels.Grid)
		frame.Fill(pixels.Box{Top: 20, Left: col, Height: 2, Width: 5}, 12)
		frame.Fill(pixels.Box{Top: 22, Left: col, Height: 3, Width: 5}, 9)
		frame.Fill(pixels.Box{Top: 21, Left: 40, Height: 3, Width: 3}, 11)
		return frame
	}

	learner := learn.New(learn.Options{})
	for _, piece := range learner.Read(frameAt(10)).Pieces {
		fmt.Println("piece", piece.ID, "is a", piece.Look.Kind, "in", piece.Box())
	}

	frame := frameAt(15)
	world := learner.Read(frame)
	for _, change := range learner.Changes() {
		fmt.Println("piece", change.Now.ID, "went from", change.Was.At, "to", change.Now.At)
	}

	var redrawn pixels.Grid
	world.Draw(&redrawn)
	fmt.Println("draws back:", redrawn == *frame)
	// Output:
	// piece 1 is a blue_orange_5x5 in [20,10,5,5]
	// piece 2 is a yellow_3x3 in [21,40,3,3]
	// piece 1 went from [20,10] to [20,15]
	// draws back: true
}
