package learn_test

import (
	"testing"

	"arcparse/fixtures/testkit"
	"arcparse/learn"
	"arcparse/pixels"
)

// benchmarkRun times a new learner on some frames. Each pass is the same work, however many there are.
func benchmarkRun(b *testing.B, frames []*pixels.Grid) {
	b.ReportAllocs()
	for b.Loop() {
		learner := learn.New(learn.Options{})
		for _, frame := range frames {
			learner.Read(frame)
		}
	}
	b.ReportMetric(1000*b.Elapsed().Seconds()/float64(b.N*len(frames)), "ms/frame")
}

func BenchmarkNoise(b *testing.B) {
	for _, noise := range noises {
		b.Run(noise.name, func(b *testing.B) {
			r := seeded(1)
			frames := make([]*pixels.Grid, 32)
			for i := range frames {
				frames[i] = noise.frame(r)
			}
			benchmarkRun(b, frames)
		})
	}
}

func BenchmarkRecordedGame(b *testing.B) {
	for _, game := range []string{"ls20", "wa30"} {
		b.Run(game, func(b *testing.B) {
			var frames []*pixels.Grid
			for _, step := range testkit.Steps(b, testkit.Path("fixtures/anygame/"+game+".jsonl.zst")) {
				if step.Grid != nil {
					frames = append(frames, step.Grid)
				}
			}
			benchmarkRun(b, frames)
		})
	}
}
