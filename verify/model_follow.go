package verify

// A user's model (package usermodel) stands in for the engine and the rules of any game. It is told
// of every step that has a world, and asked about those that follow a known world by a known action.
// model_judge.go holds its answers against what was seen.

import (
	"arcparse/arc"
	"arcparse/learn/rules"
	"arcparse/parse"
	"arcparse/verify/usermodel"
)

// The reasons for which a model does not check a step.
const (
	noFrame        = "the game sent no frame"
	noAction       = rules.NoAction
	inexactWorld   = "its world, or the one before, does not draw back"
	mayBeSentAgain = "it may be the last reply, sent again"
	noRuleApplies  = "no rule of the model applies"
)

// A modelFollower checks one run against a user's model.
type modelFollower struct {
	model  *usermodel.Model
	games  parse.Games
	engine engine // of the run's game, or nil

	// These are of the last step that had a world.
	header  arc.Header
	before  parse.World
	cleared bool
	// doubt is why the next step cannot be held against before, or "".
	doubt string
}

func (v *Verifier) newModelFollower(first *parse.Record) *modelFollower {
	f := &modelFollower{model: v.Model, games: v.games}
	known := v.models[first.Game]
	if known != nil && !first.Learned {
		f.engine = known.engine
	}
	return f
}

func blankModelReports(m *usermodel.Model) (reports []RuleReport) {
	for _, rule := range m.Rules {
		reports = append(reports, RuleReport{Name: rule.Name, Statement: rule.Sentence, Skipped: map[string]int{}})
	}
	return reports
}

func (f *modelFollower) follow(record *parse.Record, missing int, v *Verdict) {
	v.by = byModel
	if missing > 0 {
		f.doubt = stepsMissed
	}
	if record.World == nil {
		v.Engine = notApplicable(noFrame)
		return
	}
	game, _ := f.games.Of(record) // which gave the world
	reason := f.whyUnchecked(record)
	step := usermodel.Step{Record: record, Check: reason == "", Cleared: f.clears(game, record)}
	step.Opens = f.opens(record, step.Cleared)
	answers, err := f.model.Ask(step)
	if err != nil {
		v.err = err
		return
	}
	v.Opening = step.Opens
	v.Repeat = reason == mayBeSentAgain && f.header.State.IsOver()
	v.Engine = notApplicable(reason)
	if step.Check {
		judge := modelJudge{game: game, before: f.before, seen: record.World}
		v.err = judge.rule(f.model.Rules, answers, v)
	}

	f.header = record.CloneHeader()
	f.before = record.World
	f.cleared = step.Cleared || reason == mayBeSentAgain // as it may be sent any number of times
	f.doubt = ""
	if record.Unexplained > 0 {
		f.doubt = inexactWorld
	}
}

// whyUnchecked returns the reason why the model is not asked about a step, or "" if it is.
func (f *modelFollower) whyUnchecked(record *parse.Record) string {
	switch {
	case f.before == nil:
		return firstFrame
	case f.doubt != "":
		return f.doubt
	case record.Unexplained > 0:
		return inexactWorld
	case record.Action == arc.UnknownAction:
		return noAction
	case f.cleared && mayRepeat(&f.header, record) && len(differences(f.before, record.World)) == 0:
		return mayBeSentAgain
	default:
		return ""
	}
}

// clears reports whether a step is known to have ended a level.
func (f *modelFollower) clears(game *parse.Game, record *parse.Record) bool {
	switch {
	case f.before == nil || f.doubt == stepsMissed || record.Action == arc.Reset:
		return false
	case record.State == arc.Win:
		return f.header.State != arc.Win
	case bothKnown(f.header.Levels, record.Levels):
		return record.Levels > f.header.Levels
	default:
		return !game.SameLevel(f.before, record.World)
	}
}

func (f *modelFollower) opens(record *parse.Record, cleared bool) bool {
	if record.Unexplained > 0 || record.State == arc.Win {
		return false
	}
	if cleared || record.Action == arc.Reset {
		return true
	}
	// A run's first frame is taken for an opening unless something rules that out.
	if f.before != nil || record.Action.IsPlay() || record.Levels > 0 {
		return false
	}
	if f.engine == nil {
		return true
	}
	_, err := f.engine.Open(record.World)
	return err == nil
}

func (f *modelFollower) skip(*arc.Header) { f.doubt = inexactWorld }
