package verify

// A learned game has the rules of its game file in place of an engine. They speak of that file's kinds,
// which a stored world may not have. So each world is drawn, and read again from the file.

import (
	"slices"

	"arcparse/arc"
	"arcparse/learn"
	"arcparse/learn/rules"
	"arcparse/learn/world"
	"arcparse/parse"
	"arcparse/pixels"
	"arcparse/pixels/picture"
	"arcparse/verify/model"
)

// A learnedFollower checks one run of a learned game.
type learnedFollower struct {
	rules   []rules.Rule
	learner *learn.Learner
	model   *rules.Model
}

func newLearnedFollower(options learn.Options, given []rules.Rule) *learnedFollower {
	model := rules.New(rules.Options{Rules: given, Fixed: true})
	return &learnedFollower{rules: given, learner: learn.New(options), model: model}
}

func blankLearnedReports(given []rules.Rule) (reports []RuleReport) {
	for _, rule := range given {
		reports = append(reports, RuleReport{Name: rule.Name, Statement: rule.Sentence()})
	}
	return reports
}

func (f *learnedFollower) follow(record *parse.Record, missing int, v *Verdict) {
	v.by = byLearnedRules
	w, ok := record.World.(*world.World)
	if !ok {
		v.Engine = notApplicable(noFrame)
		return
	}
	var frame pixels.Grid
	w.Draw(&frame)
	f.learner.Read(&frame)
	header := record.Header
	header.Missed = missing
	review := f.model.See(&header, f.learner)

	switch {
	case review.Fails():
		v.Engine.Result = False
	case review.Unchecked != "":
		v.Engine = notApplicable(review.Unchecked)
	default:
		v.Engine.Result = True
	}
	for i := range f.rules {
		v.Rules = append(v.Rules, judgeLearned(&f.rules[i], &review, &frame, v))
	}
}

// judgeLearned returns a rule's ruling on a step that ended with some frame, and adds any failure to the verdict.
func judgeLearned(rule *rules.Rule, review *rules.Review, frame *pixels.Grid, v *Verdict) Ruling {
	i := slices.IndexFunc(review.Checks, func(c rules.Check) bool { return c.Rule == rule.Name })
	if i < 0 {
		return Ruling{Rule: rule.Name, Result: NotApplicable, Reason: "it does not speak of this step"}
	}
	wrong := review.Checks[i].Failure
	if wrong == nil {
		return Ruling{Rule: rule.Name, Result: True}
	}
	failure := Failure{
		Check:      rule.Name,
		Message:    rule.Sentence(),
		Mismatches: []model.Mismatch{{Field: wrong.Subject(), Expected: wrong.Expected, Seen: wrong.Seen}},
	}
	if review.Expected != nil {
		failure.Picture = picture.Compare("expected", "seen", review.ExpectedBeside(frame), frame, pixels.Box{})
	}
	v.fail(failure)
	return Ruling{Rule: rule.Name, Result: False}
}

func (*learnedFollower) skip(*arc.Header) {} // a learned world that is not valid ends its input
