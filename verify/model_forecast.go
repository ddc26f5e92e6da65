package verify

// A simulator answers with a grid or a world, and either becomes a forecast: a grid, and the pixels that it
// vouches for. It is right if those are as seen. So a world need only draw the same, whatever its ids or
// the order of its lists, and its fields serve to say why it does not. model_world.go and model_learned.go
// make forecasts of worlds.

import (
	"fmt"

	"arcparse/parse"
	"arcparse/pixels"
	"arcparse/pixels/picture"
	"arcparse/verify/model"
	"arcparse/verify/usermodel"
)

const abstains = "it predicts nothing"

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
	seen := j.game.Frame(j.seen)
	changed := j.game.Frame(j.before).Diff(seen)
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
	expected.PaintFrom(&wrong, &f.Grid)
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
