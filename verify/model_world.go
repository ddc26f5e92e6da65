package verify

// This file judges a simulator's world in a game with a reader of its own. Such a world may leave keys out, at
// any depth. They are filled in from the world that was seen, and so cannot be wrong.

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"arcparse/internal/jsonio"
	"arcparse/parse"
	"arcparse/pixels"
	"arcparse/verify/usermodel"
)

// judgeWorld is [modelJudge.judge] for the JSON of a world.
func (j *modelJudge) judgeWorld(text string, ruling *Ruling) (*Failure, error) {
	given := gjson.Parse(text)
	seen := gjson.ParseBytes(parse.AppendWorld(nil, j.seen))
	filled, err := appendFilled(nil, given, seen)
	if err != nil {
		return nil, jsonio.Within("world", err)
	}
	keys := given.Map()
	if len(keys) == 0 {
		ruling.skip(abstains)
		return nil, nil
	}
	fields := printable(jsonDifferences("", string(filled), seen.Raw))
	expected := j.seen
	if len(fields) > 0 {
		expected, err = j.game.Decode(string(filled))
	}
	// A world that no frame can show, such as with the pawn off the board, is a wrong one.
	if len(fields) > 0 && (err != nil || parse.Incomplete(j.seen)) {
		return &Failure{Mismatches: fields, Picture: j.picture(fields[0].Field)}, nil
	}
	if parse.Incomplete(j.seen) {
		return nil, nil
	}
	f := &usermodel.Forecast{Grid: *j.game.Frame(expected)}
	if len(keys) < len(seen.Map()) {
		f.Open = j.beyond(keys)
		f.Open.Remove(new(f.Diff(j.game.Frame(j.seen))))
	}
	failure := j.judgeForecast(f, ruling)
	if failure != nil {
		failure.Mismatches = fields
	}
	return failure, nil
}

// beyond returns the pixels in which none of some keys shows, before the step or after it.
func (j *modelJudge) beyond(keys map[string]gjson.Result) pixels.Mask {
	var shown pixels.Mask
	for _, w := range []parse.World{j.before, j.seen} {
		for _, region := range j.game.Regions(w) {
			key := region.Field[:strings.IndexAny(region.Field+".", ".[")]
			if keys[key].Exists() {
				shown.Set(region.Box)
			}
		}
	}
	return shown.Inverted()
}

// appendFilled appends a value of JSON, with those of whole for the keys that its objects lack.
func appendFilled(dst []byte, part, whole gjson.Result) (_ []byte, err error) {
	if !part.IsObject() || !whole.IsObject() {
		return append(dst, cmp.Or(part.Raw, whole.Raw)...), nil
	}
	given := part.Map()
	dst = append(dst, '{')
	start := len(dst)
	for key, value := range whole.ForEach {
		if len(dst) > start {
			dst = append(dst, ',')
		}
		dst = append(jsonio.String(dst, key.Str), ':')
		dst, err = appendFilled(dst, given[key.Str], value)
		if err != nil {
			return nil, jsonio.Within(key.Str, err)
		}
		delete(given, key.Str)
	}
	if len(given) > 0 {
		return nil, fmt.Errorf("there is no key %.40q", slices.Sorted(maps.Keys(given))[0])
	}
	return append(dst, '}'), nil
}
