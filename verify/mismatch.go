package verify

// This file shows how two worlds differ: as fields, and as a picture.

import (
	"cmp"

	"arcparse/internal/jsonio"
	"arcparse/parse"
	"arcparse/pixels/picture"
	"arcparse/verify/model"
)

// mostMismatches bounds the fields that one failure lists.
const mostMismatches = 8

func firstFew(fields []model.Mismatch) []model.Mismatch {
	return fields[:min(len(fields), mostMismatches)]
}

// differences compares the JSON of two worlds, which serves any game and names
// the fields as users see them.
func differences(expected, seen parse.World) []model.Mismatch {
	return jsonDifferences("", string(parse.AppendWorld(nil, expected)), string(parse.AppendWorld(nil, seen)))
}

// jsonDifferences compares two values of JSON, which are those of some field or of "".
func jsonDifferences(field, want, got string) (fields []model.Mismatch) {
	for _, d := range jsonio.Missing(want, got) {
		fields = append(fields, mismatchAt(jsonio.JoinPath(field, d.Path), d.Want, d.Got))
	}
	// The other way round finds the keys that only the seen value has.
	for _, d := range jsonio.Missing(got, want) {
		if d.Got == "" {
			fields = append(fields, mismatchAt(jsonio.JoinPath(field, d.Path), "", d.Want))
		}
	}
	return fields
}

func mismatchAt(field, expected, seen string) model.Mismatch {
	return model.Mismatch{Field: field, Expected: cmp.Or(expected, "none"), Seen: cmp.Or(seen, "none")}
}

// compare draws another world, under a title, beside the one that was seen. It shows
// where they differ, or else where a field is.
func compare(game *parse.Game, title string, other, seen parse.World, field string) []string {
	if parse.Incomplete(seen) {
		return nil
	}
	return picture.Compare(title, "seen", game.Frame(other), game.Frame(seen), game.Place(seen, field))
}

// failRules adds a failure to a verdict for each rule that is false on a step.
func failRules(game *parse.Game, t *transition, broken []brokenRule, v *Verdict) {
	for _, rule := range broken {
		v.fail(Failure{
			Action:     t.action.ID,
			Check:      rule.name,
			Message:    rule.statement,
			Mismatches: []model.Mismatch{*rule.mismatch},
			Picture:    compare(game, "before", t.before, t.after, rule.mismatch.Field),
		})
	}
}
