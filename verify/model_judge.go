package verify

// This file holds a model's answers against one step. model_forecast.go does the part of simulators.

import (
	"fmt"
	"strings"
	"unicode"

	"arcparse/internal/plain"
	"arcparse/learn/world"
	"arcparse/parse"
	"arcparse/pixels"
	"arcparse/pixels/picture"
	"arcparse/verify/model"
	"arcparse/verify/usermodel"
)

// A modelJudge judges the answers about one step.
type modelJudge struct {
	game         *parse.Game
	before, seen parse.World
}

// rule fills a verdict from the answers of some rules. It returns an error if one makes no sense.
func (j *modelJudge) rule(rules []usermodel.Rule, answers []usermodel.Answer, v *Verdict) error {
	v.Engine = notApplicable(noRuleApplies)
	for i, answer := range answers {
		ruling := Ruling{Rule: rules[i].Name, Result: True}
		failure, err := j.judge(answer, &ruling)
		if err != nil {
			return fmt.Errorf("the model failed at step %d: the answer of %s: %w", v.Step, ruling.Rule, err)
		}
		if failure != nil {
			ruling.Result = False
			failure.Check = ruling.Rule
			failure.Message = rules[i].Sentence
			v.fail(*failure)
		}
		v.Rules = append(v.Rules, ruling)
		if ruling.Result != NotApplicable && v.Engine.Result != False {
			v.Engine = Ruling{Result: ruling.Result}
		}
	}
	return nil
}

// judge returns how an answer is wrong, or nil. If the rule does not apply, it says so in the ruling.
func (j *modelJudge) judge(answer usermodel.Answer, ruling *Ruling) (*Failure, error) {
	_, isLearned := j.seen.(*world.World)
	switch {
	case answer.Holds:
		return nil, nil
	case answer.Fails:
		return &Failure{Picture: j.picture("")}, nil
	case answer.Skip != "":
		ruling.skip(answer.Skip)
		return nil, nil
	case answer.Expect != nil:
		return j.judgeClaims(answer.Expect), nil
	case answer.Frame != nil && answer.Frame.Open.Count() == pixels.Screen.Area():
		ruling.skip(abstains)
		return nil, nil
	case answer.Frame != nil:
		return j.judgeForecast(answer.Frame, ruling), nil
	case isLearned:
		return j.judgeLearnedWorld(answer.World, ruling)
	default:
		return j.judgeWorld(answer.World, ruling)
	}
}

func (j *modelJudge) judgeClaims(claims []usermodel.Claim) *Failure {
	var fields []model.Mismatch
	for _, claim := range claims {
		fields = append(fields, jsonDifferences(claim.Field, claim.Expected, claim.Seen)...)
	}
	if len(fields) == 0 {
		return nil
	}
	return &Failure{Mismatches: printable(fields), Picture: j.picture(fields[0].Field)}
}

// printable returns the first few of some mismatches that hold a user's text, each fit for one line.
func printable(fields []model.Mismatch) []model.Mismatch {
	short := func(text string) string { return plain.Line(fmt.Sprintf("%.200s", text)) }
	fields = firstFew(fields)
	for i, m := range fields {
		fields[i] = model.Mismatch{Field: short(m.Field), Expected: short(m.Expected), Seen: short(m.Seen)}
	}
	return fields
}

// picture shows the step's two frames, round the field that a rule speaks of.
func (j *modelJudge) picture(field string) []string {
	seen, isLearned := j.seen.(*world.World)
	if !isLearned {
		return compare(j.game, "before", j.before, j.seen, field)
	}
	before := j.before.(*world.World)
	left := j.game.Frame(before)
	right := j.game.Frame(seen)
	part := placeOfKind(before, field).Union(placeOfKind(seen, field))
	if part.Empty() {
		// A bar ticks at most steps, and is seldom what a rule is about.
		changed := left.Diff(right)
		for _, p := range panelsOf(seen) {
			changed.Clear(p.box)
		}
		part = changed.Bounds()
	}
	if part.Empty() {
		return picture.Compare("before", "seen", left, right, part)
	}
	return picture.CompareIn("before", "seen", left, right, part)
}

// placeOfKind returns the box round the pieces whose kind is the first word of a field, such as "player.at".
func placeOfKind(w *world.World, field string) (box pixels.Box) {
	endsWord := func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(".[#'", c) }
	words := strings.FieldsFunc(field, endsWord)
	for i := range w.Pieces {
		if len(words) > 0 && w.Pieces[i].Look.Kind == words[0] {
			box = box.Union(w.Pieces[i].Box())
		}
	}
	return box
}
