package gamefile

// Rules name kinds, so they are learned once the kinds are settled, in a second pass over the steps.
// Further passes hold them against every step, and drop those that do poorly, until none does. The
// counts are of the last pass, so they are what parse verify counts on the same steps.

import (
	"context"
	"slices"

	"arcparse/arc"
	"arcparse/learn"
	"arcparse/learn/rules"
	"arcparse/pixels"
)

// What a rule must have done to go into a game file.
const (
	// leastActed is the number of steps in which it was right without being blocked.
	leastActed = 3
	// leastHeldPerFailure is the number of steps in which it was right, for each in which it was wrong.
	leastHeldPerFailure = 3
)

// mostLearned bounds the rules that one study adds, to what a person will read.
const mostLearned = 25

// A Coverage says how much of what a [Study] read its rules explain.
type Coverage struct {
	// Steps counts those of play within a level, and Explained those of them whose frames the rules give.
	Steps, Explained int
}

// Rules ends all runs so far. It returns the given rules, and after them those that it learns from
// all the steps. Each has counts of those steps alone.
func (s *Study) Rules(ctx context.Context, given []rules.Rule) ([]rules.Rule, Coverage, error) {
	s.EndInput()
	model := rules.New(rules.Options{Rules: given, Portable: true})
	if err := s.replay(ctx, model, func(rules.Review) {}); err != nil {
		return nil, Coverage{}, err
	}
	model.Distil()
	all := slices.Clone(given)
	for _, rule := range model.Rules() {
		isGiven := slices.ContainsFunc(given, func(r rules.Rule) bool { return r.Name == rule.Name })
		if !isGiven && s.knowsKindsOf(&rule) {
			all = append(all, rule)
		}
	}
	for {
		trial, err := s.try(ctx, all)
		if err != nil {
			return nil, Coverage{}, err
		}
		if trial.Steps == 0 {
			return given, trial.Coverage, nil // whose old counts say more than none
		}
		kept := slices.Concat(given, trial.best(all[len(given):], min(mostLearned, MaxRules-len(given))))
		if len(kept) == len(all) {
			for i := range kept {
				count := trial.counts[kept[i].Name]
				kept[i].Held, kept[i].Failed = count.held, count.failed
			}
			return kept, trial.Coverage, nil
		}
		all = kept
	}
}

// knowsKindsOf reports whether the game file will have the kinds that a rule needs.
// It takes out the exceptions about any other, which can never be met.
func (s *Study) knowsKindsOf(rule *rules.Rule) bool {
	isStrange := func(p rules.Phrase) bool {
		isNamed := func(kind learn.Kind) bool { return kind.Name == p.Kind() }
		return p.Kind() != "" && !slices.ContainsFunc(s.options.Game.Kinds, isNamed)
	}
	rule.Unless = slices.DeleteFunc(rule.Unless, isStrange)
	return !isStrange(rule.Does) && !slices.ContainsFunc(rule.If, isStrange)
}

// A trial is how some rules fared on all the steps.
type trial struct {
	Coverage
	counts map[string]count // by the rule's name
}

type count struct{ held, failed, acted int }

func (c count) isGood() bool { return c.acted >= leastActed && c.held >= leastHeldPerFailure*c.failed }

// best returns those of some rules that did well, in their order. Of too many, it keeps those that acted most.
func (t *trial) best(all []rules.Rule, most int) []rules.Rule {
	good := slices.DeleteFunc(slices.Clone(all), func(r rules.Rule) bool { return !t.counts[r.Name].isGood() })
	byActed := func(a, b rules.Rule) int { return t.counts[a.Name].acted - t.counts[b.Name].acted }
	for len(good) > most {
		least := slices.MinFunc(good, byActed)
		good = slices.DeleteFunc(good, func(r rules.Rule) bool { return r.Name == least.Name })
	}
	return good
}

func (s *Study) try(ctx context.Context, all []rules.Rule) (trial, error) {
	t := trial{counts: map[string]count{}}
	err := s.replay(ctx, rules.New(rules.Options{Rules: all, Fixed: true}), t.add)
	return t, err
}

func (t *trial) add(review rules.Review) {
	if review.Expected != nil {
		t.Steps++
	}
	if review.Explains() {
		t.Explained++
	}
	for _, check := range review.Checks {
		c := t.counts[check.Rule]
		switch {
		case check.Failure != nil:
			c.failed++
		case check.Acted:
			c.acted++
			c.held++
		default:
			c.held++
		}
		t.counts[check.Rule] = c
	}
}

// replay shows a model all the steps, as they are read with the kinds that were learned from them.
func (s *Study) replay(ctx context.Context, model *rules.Model, take func(rules.Review)) error {
	options := s.options.Prepared()
	var learner *learn.Learner
	return s.spool.replay(func(h *arc.Header, frame *pixels.Grid, beginsRun bool) error {
		if beginsRun {
			learner = learn.New(options)
			model.NewRun()
		}
		learner.Read(frame)
		take(model.See(h, learner))
		return ctx.Err()
	})
}

// Close frees the temporary file in which the study keeps its steps.
func (s *Study) Close() { s.spool.close() }
