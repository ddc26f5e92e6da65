package rules

// The rules give a frame. Its world is what a fork of the learner reads in it, so it is the very world
// that the record will have if the prediction comes true. The next action of a chain starts from that.

import (
	"fmt"
	"slices"

	"arcparse/arc"
	"arcparse/learn/rules/internal/board"
	"arcparse/learn/rules/internal/term"
	"arcparse/learn/world"
	"arcparse/pixels"
)

// A Prediction is what some actions would lead to. It is read-only.
type Prediction struct {
	// Unknown is the reason why nothing can be said, or "". With one, the rest is empty.
	Unknown string
	// Frame has the bars and counters as they are now.
	Frame *pixels.Grid
	World *world.World
	// Rules names those that were used for any of the actions.
	Rules []string
	// Sure says that the like of each step has nearly always been predicted to the pixel.
	Sure bool
	// Cleared and Lost say that a rule expects the last action to end the level in that way.
	Cleared, Lost bool
}

// Reasons why nothing can be predicted.
const (
	NoFrame       = "no frame has been seen"
	NoneLearned   = "no rules are learned in this run"
	GameWon       = "the game is won"
	LevelCleared  = "the level is cleared, and what follows has not been seen"
	MayBeginAgain = "RESET at a level's opening may begin the whole game again"
)

// WhyLost is the reason why a list of actions cannot go on after some number of them, with the game lost.
func WhyLost(taken int) string {
	if taken == 0 {
		return "the game is lost, so only RESET does anything"
	}
	return fmt.Sprintf("action %d of the list is expected to lose the game, and then only RESET does anything", taken)
}

// A plannedStep is one step of a chain of predictions.
type plannedStep struct {
	action     arc.Action
	prediction Prediction // of the chain so far
	state      state
	forecast   *forecast // of the first action of a chain, which may well be taken next
}

// Predict returns what some actions would do, one after another. It changes nothing that the model knows.
// Actions that begin the chain of the last call are not worked out again.
func (m *Model) Predict(actions ...arc.Action) Prediction {
	if m.now.board == nil {
		return Prediction{Unknown: NoFrame}
	}
	if m.last.State == arc.Win {
		return Prediction{Unknown: GameWon}
	}
	step := plannedStep{state: m.now}
	step.prediction = Prediction{
		Frame: m.now.board.Frame(), World: m.now.learner.World(), Rules: []string{}, Sure: true,
		Lost: m.last.State == arc.GameOver,
	}
	for i, action := range actions {
		if i >= len(m.planned) || m.planned[i].action != action {
			m.planned = append(m.planned[:i], m.plan(step, i, action))
		}
		step = m.planned[i]
		if step.prediction.Unknown != "" {
			break
		}
	}
	return step.prediction
}

// plan returns the step of a chain that follows another, by which some number of actions were taken.
func (m *Model) plan(from plannedStep, taken int, action arc.Action) plannedStep {
	next := plannedStep{action: action}
	p := &next.prediction
	switch {
	case from.prediction.Cleared:
		p.Unknown = LevelCleared
	case action.ID == arc.Reset:
		m.planReset(from.state, &next)
	case from.prediction.Lost:
		p.Unknown = WhyLost(taken)
	default:
		m.planAction(from.state, &next)
	}
	if p.Unknown != "" {
		return next
	}
	p.World = next.state.learner.World()
	next.state.board.ReadBars(p.World)
	p.Sure = p.Sure && from.prediction.Sure
	isOld := func(name string) bool { return slices.Contains(from.prediction.Rules, name) }
	p.Rules = append(slices.Clone(from.prediction.Rules), slices.DeleteFunc(p.Rules, isOld)...)
	return next
}

func (m *Model) planReset(from state, next *plannedStep) {
	p := &next.prediction
	if from.board.IsFresh() && from.board.Level > 0 {
		p.Unknown = MayBeginAgain
		return
	}
	p.Frame = from.board.Opening()
	p.Sure = m.record.reopens
	next.state.learner = from.learner.Fork()
	next.state.learner.Read(p.Frame)
	_, scene := next.state.learner.Scenes()
	next.state.board = board.Open(scene, from.board.Level, from.board)
}

func (m *Model) planAction(from state, next *plannedStep) {
	p := &next.prediction
	f := m.forecast(from.board, next.action)
	if from == m.now {
		next.forecast = f
	}
	if f.unknown {
		p.Unknown = fmt.Sprintf("%s has not been tried, and no rule speaks of it", next.action.ID)
		return
	}
	*p = Prediction{Frame: new(*f.expected()), Rules: f.ruleNames(), Sure: f.sure}
	if f.ending != nil {
		p.Rules = append(p.Rules, f.ending.Name)
		p.Cleared = f.ending.Effect.Op == term.Clear
		p.Lost = f.ending.Effect.Op == term.Lose
	}
	next.state.learner = from.learner.Fork()
	next.state.learner.Read(p.Frame)
	l := m.lessonOf(f, next.state.learner)
	next.state.board = l.turn.Next(l.outcome)
}
