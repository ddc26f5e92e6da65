package verify

import (
	"arcparse/arc"
	"arcparse/learn/rules"
	"arcparse/parse"
	"arcparse/verify/model"
)

// Predict returns what some actions would do after the last record that was checked, by its game's engine.
// It changes nothing. Where the run may be in states that lead to different frames, it is not sure.
func (c *Checker) Predict(actions ...arc.Action) parse.Prediction {
	if c.last == nil {
		return parse.Prediction{Unknown: rules.NoFrame}
	}
	f, ok := c.last.follower.(*engineFollower)
	switch {
	case !ok:
		return parse.Prediction{Unknown: noEngine}
	case f.won:
		return parse.Prediction{Unknown: rules.GameWon}
	case len(f.candidates) == 0:
		return parse.Prediction{Unknown: f.whyUnknown()}
	}
	var result parse.Prediction
	for i, from := range f.candidates {
		p := f.predictFrom(from.state, actions)
		if i == 0 {
			result = p
		}
		isSame := p.Unknown == "" && result.Unknown == "" && *p.Frame == *result.Frame
		result.Sure = result.Sure && isSame && p.Sure && !from.guessed
	}
	return result
}

func hasOneLook(s state) bool {
	own, ok := s.Own().(interface{ HasOneLook() bool })
	return !ok || own.HasOneLook()
}

func (f *engineFollower) predictFrom(s state, actions []arc.Action) parse.Prediction {
	for taken, action := range actions {
		switch {
		case s.Status() == model.Cleared:
			return parse.Prediction{Unknown: rules.LevelCleared}
		case s.Status() == model.Lost && action.ID != arc.Reset:
			return parse.Prediction{Unknown: rules.WhyLost(taken)}
		case s.Fresh() && action.ID == arc.Reset && f.levels != 0:
			return parse.Prediction{Unknown: rules.MayBeginAgain}
		}
		s = s.Step(action)
		if s == nil {
			return parse.Prediction{Unknown: noOpening}
		}
	}
	p := parse.Prediction{World: s.World(f.before), Rules: []string{engineCheck}}
	p.Frame = f.game.Frame(p.World)
	p.Cleared = s.Status() == model.Cleared
	p.Lost = s.Status() == model.Lost
	// The frame that comes after a level is cleared is the next one's.
	p.Sure = !p.Cleared && hasOneLook(s)
	return p
}
