// Package bench_test times the Go library per step. run.py prints the results with the rest.
package bench_test

import (
	"testing"

	"arcparse/arc"
	"arcparse/fixtures/testkit"
	"arcparse/objects"
	"arcparse/parse"
	"arcparse/pixels"
	"arcparse/verify"
)

// perStep times the work that start returns, on the steps of a fixture of each game in turn.
func perStep(b *testing.B, start func() func(*arc.Step, *parse.Record)) {
	b.Helper()
	for _, name := range []string{"g50t-rare", "tr87-wander"} {
		b.Run(name[:4], func(b *testing.B) {
			steps, records, work := testkit.Steps(b, testkit.Fixture(name)), testkit.Records(b, testkit.Fixture(name)), start()
			for n := 0; b.Loop(); n = (n + 1) % len(steps) {
				work(&steps[n], records[n])
			}
		})
	}
}

func BenchmarkParser(b *testing.B) {
	perStep(b, func() func(*arc.Step, *parse.Record) {
		parser, record := parse.Default().NewParser(), new(parse.Record)
		return func(step *arc.Step, _ *parse.Record) { _ = parser.Step(step, record) }
	})
}

func BenchmarkLoneFrame(b *testing.B) {
	perStep(b, func() func(*arc.Step, *parse.Record) {
		return func(step *arc.Step, _ *parse.Record) { _, _ = parse.Default().NewParser().Frame(step.Grid) }
	})
}

func BenchmarkDraw(b *testing.B) {
	perStep(b, func() func(*arc.Step, *parse.Record) {
		frame := new(pixels.Grid)
		return func(_ *arc.Step, record *parse.Record) {
			game, _ := parse.Default().Named(record.Game)
			if record.World != nil {
				game.Draw(record.World, frame)
			}
		}
	})
}

func BenchmarkChecker(b *testing.B) {
	perStep(b, func() func(*arc.Step, *parse.Record) {
		checker := verify.New(parse.Default()).NewChecker()
		return func(_ *arc.Step, record *parse.Record) { _, _ = checker.Check(record) }
	})
}

func BenchmarkTracker(b *testing.B) {
	perStep(b, func() func(*arc.Step, *parse.Record) {
		tracker := new(objects.Tracker)
		return func(step *arc.Step, _ *parse.Record) { tracker.Step(step) }
	})
}
