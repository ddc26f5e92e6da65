package verify

import (
	"cmp"
	"errors"
	"fmt"

	"arcparse/arc"
	"arcparse/internal/jsonio"
	"arcparse/parse"
	"arcparse/pixels"
	"arcparse/pixels/picture"
	"arcparse/verify/model"
)

// mostMismatches bounds the fields that one failure lists.
const mostMismatches = 8

// mismatch words how a record departs from the path that comes closest to it.
func (r *run[W, S, P]) mismatch(record *parse.Record, w *W) (f Failure, closest path[S]) {
	for _, p := range r.paths[:min(len(r.paths), 32)] {
		expected, fields := P(p.next).World(w), []model.Mismatch(nil)
		opens := P(p.next).Status() == model.Cleared && record.State != arc.Win && !r.engine.SameBoard(expected, w)
		if m := r.counters(record, &p, opens); m != nil {
			fields = append(fields, *m)
		}
		if !opens {
			fields = append(fields, differences(expected, w)...)
		} else if _, err := r.engine.Open(w); err != nil {
			m, ok := errors.AsType[*model.Mismatch](err)
			if !ok {
				m = &model.Mismatch{Field: "world", Expected: "a level's opening", Seen: err.Error()}
			}
			expected, fields = w, append(fields, *m)
		}
		if closest.next == nil || !p.shaky && (closest.shaky || len(fields) < len(f.Mismatches)) {
			closest, f = p, Failure{Action: p.action.ID, Check: "engine", Mismatches: fields, Expected: asWorld(expected)}
		}
	}
	f.Message = "the engine comes to another world"
	if record.Action == arc.UnknownAction {
		f.Message = "no action explains the step"
	}
	if r.openedAt >= 0 {
		f.Message += fmt.Sprintf(", from the level's opening at step %d", r.openedAt)
	}
	if f.Mismatches = f.Mismatches[:min(len(f.Mismatches), mostMismatches)]; len(f.Mismatches) > 0 {
		f.Picture = r.picture("expected", any(f.Expected).(*W), w, f.Mismatches[0].Field)
	}
	return f, closest
}

func (r *run[W, S, P]) changedBoard(w *W) Failure {
	fields := differences(r.before, w)
	return Failure{
		Check: "engine", Message: "the fixed board changed within a level",
		Mismatches: fields[:min(len(fields), mostMismatches)], Picture: r.picture("before", r.before, w, ""),
	}
}

func asWorld[W any](w *W) parse.World { return any(w).(parse.World) }

func differences[W any](expected, seen *W) (fields []model.Mismatch) {
	want, got := string(parse.AppendWorld(nil, asWorld(expected))), string(parse.AppendWorld(nil, asWorld(seen)))
	found := jsonio.Missing(want, got)
	for _, extra := range jsonio.Missing(got, want) {
		if extra.Got == "" {
			found = append(found, jsonio.Difference{Path: extra.Path, Got: extra.Want})
		}
	}
	for _, d := range found {
		fields = append(fields, model.Mismatch{Field: d.Path, Expected: cmp.Or(d.Want, "none"), Seen: cmp.Or(d.Got, "none")})
	}
	return fields
}

// picture draws where two worlds differ, or else where a field shows.
func (r *run[W, S, P]) picture(name string, other, seen *W, field string) []string {
	if parse.Incomplete(asWorld(seen)) {
		return nil
	}
	var left, right pixels.Grid
	r.sight.Draw(asWorld(other), &left)
	r.sight.Draw(asWorld(seen), &right)
	return picture.Compare(name, "seen", &left, &right, r.sight.Place(asWorld(seen), field))
}
