package verify

import (
	"arcparse/arc"
	"arcparse/parse"
)

// A rulesFollower checks a run of a game that has no engine. It holds each step
// against the rules, if it knows the world before and the action.
type rulesFollower struct {
	game   *parse.Game
	judge  judge
	before parse.World // or nil if the step before is not known
	levels arc.Count   // completed at before
}

func (f *rulesFollower) follow(record *parse.Record, missing int, v *Verdict) {
	v.Engine = notApplicable(noEngine)
	if missing > 0 {
		f.before = nil
	}
	if record.World == nil { // an empty reply, which changes nothing
		return
	}
	if f.before == nil {
		f.judge.forget()
	} else {
		f.checkStep(record, v)
	}
	f.before = record.World
	f.levels = record.Levels
	// A world that fails its proof may be misread, and the next step is not to blame for that.
	if record.Unexplained > 0 {
		f.before = nil
	}
}

func (f *rulesFollower) checkStep(record *parse.Record, v *Verdict) {
	t := transition{before: f.before, after: record.World, action: record.Taken()}
	t.counted = bothKnown(f.levels, record.Levels)
	if t.counted {
		t.cleared = record.Levels > f.levels
	} else {
		t.cleared = record.Action != arc.Reset && !f.game.SameLevel(f.before, record.World)
	}
	// Without an engine there is no list of actions to try for one that was not recorded.
	if record.Action != arc.UnknownAction {
		var broken []brokenRule
		v.Rules, broken = f.judge.apply(&t, v.Rules)
		failRules(f.game, &t, broken, v)
	}
	if t.cleared || record.Action == arc.Reset {
		f.judge.forget()
	} else {
		f.judge.remember(f.before, t.action)
	}
}

func (f *rulesFollower) skip(*arc.Header) { f.before = nil }
