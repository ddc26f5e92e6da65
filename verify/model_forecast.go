package verify

// A simulator answers with a grid or a world, and either becomes a forecast: a grid, and the pixels that it
// vouches for. It is right if those are as seen. So a world need only draw the same, whatever its ids or
// the order of its lists, and its fields serve to say why it does not.
//
// A learned world does not vouch for terrain that was never seen, nor for the bars and counters that it
// leaves as they were. Any other world does not vouch for the keys that it leaves out.

import (
	"fmt"
	"slices"

	"github.com/tidwall/gjson"

	"arcparse/internal/jsonio"
	"arcparse/learn/world"
	"arcparse/parse"
	"arcparse/pixels"
	"arcparse/pixels/picture"
	"arcparse/verify/model"
	"arcparse/verify/usermodel"
)

const abstains = "it abstains on every pixel"

// A Coverage says how much of the frames a simulator predicted, in the steps that it applied to.
type Coverage struct {
	Pixels    int `json:"pixels"`
	Predicted int `json:"predicted"`
	// These count only the pixels that differ from the frame before.
	Changed          int `json:"changed"`
	ChangedPredicted int `json:"changed_predicted"`
}

func (c *Coverage) add(other *Coverage) {
	c.Pixels += other.Pixels
	c.Predicted += other.Predicted
	c.Changed += other.Changed
	c.ChangedPredicted += other.ChangedPredicted
}

// judgeForecast returns how a forecast is wrong, or nil, and notes its coverage in the ruling.
func (j *modelJudge) judgeForecast(f *usermodel.Forecast, ruling *Ruling) *Failure {
	if parse.Incomplete(j.seen) {
		ruling.skip(parse.ErrIncomplete.Error())
		return nil
	}
	area := pixels.Screen.Area()
	if f.Open.Count() == area {
		ruling.skip(abstains)
		return nil
	}
	seen := drawn(j.game, j.seen)
	changed := drawn(j.game, j.before).Diff(seen)
	ruling.coverage = &Coverage{Pixels: area, Predicted: area - f.Open.Count(), Changed: changed.Count()}
	changed.Remove(&f.Open)
	ruling.coverage.ChangedPredicted = changed.Count()

	wrong := f.Diff(seen)
	wrong.Remove(&f.Open)
	first, isWrong := wrong.First()
	if !isWrong {
		return nil
	}
	// Where it abstains, the picture shows what was seen.
	expected := new(*seen)
	for c := range pixels.Color(pixels.Colors) {
		painted := f.Mask(c)
		painted.Keep(&wrong)
		expected.Paint(&painted, c)
	}
	pixel := model.Mismatch{
		Field:    fmt.Sprintf("pixel %v, the first of %d", first, wrong.Count()),
		Expected: colorText(expected.At(first)),
		Seen:     colorText(seen.At(first)),
	}
	return &Failure{
		Mismatches:    []model.Mismatch{pixel},
		Picture:       picture.Compare("expected", "seen", expected, seen, pixels.Box{}),
		ExpectedFrame: expected,
	}
}

func colorText(c pixels.Color) string { return fmt.Sprintf("%d (%s)", c, pixels.ColorNames[c]) }

// judgeWorld is [modelJudge.judge] for the JSON of a world.
func (j *modelJudge) judgeWorld(text string, ruling *Ruling) (*Failure, error) {
	if _, isLearned := j.seen.(*world.World); isLearned {
		return j.judgeLearnedWorld(text, ruling)
	}
	seenText := string(parse.AppendWorld(nil, j.seen))
	for key := range gjson.Parse(text).ForEach {
		if !gjson.Get(seenText, gjson.Escape(key.Str)).Exists() {
			return nil, fmt.Errorf("a world of %s has no key %.40q", j.game.Name, key.Str)
		}
	}
	filled := filledIn(text, seenText)
	fields := printable(jsonDifferences("", filled, seenText))
	expected, err := j.game.Decode(filled)
	// A world that no frame can show, such as with the pawn off the board, is a wrong one.
	if err != nil || parse.Incomplete(j.seen) {
		if len(fields) == 0 {
			return nil, nil
		}
		return &Failure{Mismatches: fields, Picture: j.picture(fields[0].Field)}, nil
	}
	f := &usermodel.Forecast{Grid: *drawn(j.game, expected)}
	// The keys that it leaves out show where it matters whether they are filled in from before or after.
	unchanged, err := j.game.Decode(filledIn(text, string(parse.AppendWorld(nil, j.before))))
	if err == nil {
		f.Open = drawn(j.game, unchanged).Diff(&f.Grid)
	}
	failure := j.judgeForecast(f, ruling)
	if failure != nil {
		failure.Mismatches = fields
	}
	return failure, nil
}

// filledIn returns a JSON object with the values of part, and those of whole for the keys that it lacks.
func filledIn(part, whole string) string {
	given := gjson.Parse(part).Map()
	text := []byte{'{'}
	for key, value := range gjson.Parse(whole).ForEach {
		if own, ok := given[key.Str]; ok {
			value = own
		}
		if len(text) > 1 {
			text = append(text, ',')
		}
		text = append(jsonio.String(text, key.Str), ':')
		text = append(text, value.Raw...)
	}
	return string(append(text, '}'))
}

func (j *modelJudge) judgeLearnedWorld(text string, ruling *Ruling) (*Failure, error) {
	decoded, err := j.game.Decode(text)
	if err != nil {
		return nil, jsonio.Within("world", err)
	}
	expected := decoded.(*world.World)
	seen := j.seen.(*world.World)
	f := &usermodel.Forecast{Grid: *drawn(j.game, expected), Open: leftOpen(j.before.(*world.World), expected, seen)}
	failure := j.judgeForecast(f, ruling)
	if failure != nil {
		wrong := failure.ExpectedFrame.Diff(drawn(j.game, seen))
		failure.Mismatches = printable(append(pieceDifferences(expected, seen, &wrong), failure.Mismatches...))
	}
	return failure, nil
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
