package verify

// This file judges a simulator's learned world. That does not vouch for terrain that was never seen, nor
// for the bars and counters that it leaves as they were.

import (
	"fmt"
	"math"
	"slices"

	"arcparse/internal/jsonio"
	"arcparse/learn/hud"
	"arcparse/learn/world"
	"arcparse/pixels"
	"arcparse/verify/model"
	"arcparse/verify/usermodel"
)

// judgeLearnedWorld is [modelJudge.judge] for the JSON of a learned world.
func (j *modelJudge) judgeLearnedWorld(text string, ruling *Ruling) (*Failure, error) {
	decoded, err := j.game.Decode(text)
	if err != nil {
		return nil, jsonio.Within("world", err)
	}
	expected := decoded.(*world.World)
	seen := j.seen.(*world.World)
	before := j.before.(*world.World)
	f := &usermodel.Forecast{Grid: *j.game.Frame(expected), Open: leftOpen(before, expected, seen)}
	failure := j.judgeForecast(f, ruling)
	if failure != nil {
		wrong := failure.ExpectedFrame.Diff(j.game.Frame(seen))
		failure.Mismatches = printable(append(pieceDifferences(expected, seen, &wrong), failure.Mismatches...))
	}
	fills := fillDifferences(before, expected, seen)
	if failure == nil && len(fills) > 0 {
		failure = &Failure{Mismatches: fills, Picture: compare(j.game, "before", before, seen, fills[0].Field)}
	}
	return failure, nil
}

// fillRounding is how far a fill may be off, if it is worked out from the rounded one of a record.
const fillRounding = 0.002

// fillDifferences checks each bar whose fill a simulator changed, as a fill is not drawn.
func fillDifferences(before, expected, seen *world.World) (fields []model.Mismatch) {
	for i, bar := range expected.Bars {
		isAlike := func(other hud.Bar) bool { return other.Box == bar.Box && math.Abs(other.Fill-bar.Fill) < fillRounding }
		if slices.ContainsFunc(before.Bars, isAlike) || slices.ContainsFunc(seen.Bars, isAlike) {
			continue
		}
		m := model.Mismatch{Field: fmt.Sprintf("bars[%d].fill", i), Expected: fmt.Sprintf("%.3f", bar.Fill), Seen: "none"}
		if i < len(seen.Bars) {
			m.Seen = fmt.Sprintf("%.3f", seen.Bars[i].Fill)
		}
		fields = append(fields, m)
	}
	return fields
}

// leftOpen returns the pixels that an expected world does not vouch for.
func leftOpen(before, expected, seen *world.World) pixels.Mask {
	open := expected.Terrain.Seen.Inverted()
	for _, p := range expected.Pieces {
		open.Remove(new(p.Sprite.Footprint(p.At)))
	}
	old := panelsOf(before)
	for _, p := range slices.Concat(old, panelsOf(seen)) {
		open.Set(p.box)
	}
	for _, p := range panelsOf(expected) {
		if !slices.ContainsFunc(old, p.equal) {
			open.Clear(p.box)
		}
	}
	return open
}

// A panel is a bar or a counter.
type panel struct {
	box     pixels.Box
	picture *pixels.ColorSprite
}

func (p panel) equal(other panel) bool { return p.box == other.box && p.picture.Equal(other.picture) }

func panelsOf(w *world.World) (panels []panel) {
	for _, bar := range w.Bars {
		panels = append(panels, panel{bar.Box, bar.Picture})
	}
	for _, counter := range w.Counters {
		panels = append(panels, panel{counter.Box, counter.Picture})
	}
	return panels
}
