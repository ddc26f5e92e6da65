package rules

import (
	"slices"

	"arcparse/arc"
	"arcparse/learn"
	"arcparse/learn/rules/internal/board"
	"arcparse/learn/rules/internal/induce"
	"arcparse/learn/rules/internal/term"
	"arcparse/pixels"
)

// A lesson is a forecast beside what came.
type lesson struct {
	forecast *forecast
	// turn is that of the forecast, unless the step has shown that the board was cut up wrongly, or
	// the player did not move as expected.
	turn    *board.Turn
	outcome *board.Outcome
	// told holds the topics on which the step as a whole changed, and all the effects that say how.
	told    []term.Term
	isExact bool // whether the forecast was right in every pixel
}

// lessonOf compares a forecast with the frame that a learner has just read.
func (m *Model) lessonOf(f *forecast, learner *learn.Learner) *lesson {
	before, after := learner.Scenes()
	was := f.turn.Board
	l := &lesson{forecast: f, turn: f.turn}
	understood := was.AsNowUnderstood(before)
	if understood != was {
		l.turn = board.NewTurn(understood, f.turn.Action, &m.memory)
	}
	l.outcome = l.turn.Outcome(was.WithHidden(after, f.plan.Shifts))
	l.isExact = l.outcome.Matches(f.frame, was)
	if l.turn != f.turn || !l.isExact {
		l.turn = l.turn.Unaimed()
		m.aim(l.turn, l.outcome)
		l.turn.Expect(f.piecesAct)
	}
	l.tellStep(m.steps.Rules)
	// A key that walks back a step looks like an undo too.
	isUndo := f.turn.Action.ID == arc.Action7 || f.whole != nil && f.whole.Effect.Op == term.Undo
	l.outcome.Undone = isUndo && slices.Contains(l.told, term.Undo.Plain())
	return l
}

// tellStep finds what happened to the step as a whole, as far as it concerns some rules.
func (l *lesson) tellStep(rules []*induce.Rule) {
	l.told = l.turn.TellStep(l.outcome)
	for _, r := range rules {
		if l.isMoot(r) {
			l.told = append(l.told, r.Effect)
		}
	}
	// A rule on the whole board is wanted only where those on pieces fail.
	if !l.outcome.Matches(&l.forecast.byPieces, l.forecast.turn.Board) {
		l.told = append(l.told, term.Whole.Plain())
	}
}

// isMoot reports whether a rule is right about the step because what it brings about is there already.
func (l *lesson) isMoot(r *induce.Rule) bool {
	topic := r.Effect.Topic()
	if topic.Op != term.Birth && topic.Op != term.Growth || !r.Fits(factsOf(l.turn, -1), 0) {
		return false
	}
	if slices.Contains(l.told, topic) || slices.Contains(l.told, r.Effect) {
		return false
	}
	if topic.Op == term.Growth {
		return !l.turn.CanSpread(r.Effect)
	}
	born, ok := l.turn.Birth(r.Effect)
	return !ok || l.outcome.Shows(born)
}

// learn adds the examples of a step, and mends the rules that got them wrong.
func (m *Model) learn(l *lesson) {
	if m.fixed {
		return
	}
	t := l.turn
	m.learnEnding(t, term.Term{})
	m.steps.Revise(m.steps.Add(induce.Example{Facts: factsOf(t, -1), Outcome: l.told}, m.steps.Rules, nil))
	if !l.wasTakenBack() {
		var faults []induce.Fault
		possible := m.pieces.Possible(t.Shared, term.Late)
		for i, fate := range l.outcome.Fates {
			if !fate.Unseen {
				outcome := l.withMootMoves(t.Tell(i, fate), i, possible)
				example := induce.Example{Facts: factsOf(t, i), Outcome: outcome, Telling: t.IsTelling(i, l.outcome)}
				faults = m.pieces.Add(example, possible, faults)
			}
		}
		m.pieces.Revise(faults)
	}
	m.nameRules()
}

// withMootMoves adds to the outcome of a piece that stayed the effects of those rules that would not have moved it.
func (l *lesson) withMootMoves(outcome []term.Term, piece int, rules []*induce.Rule) []term.Term {
	var still pixels.Point
	if l.outcome.Fates[piece].Shift != still {
		return outcome
	}
	for _, r := range rules {
		isMove := r.Effect.Topic().Op == term.Place && !r.Effect.Is(term.Guides) && !slices.Contains(outcome, r.Effect)
		if isMove && r.Fits(factsOf(l.turn, piece), 0) && l.turn.Shift(piece, r.Effect) == still {
			outcome = append(outcome, r.Effect)
		}
	}
	return outcome
}

// wasTakenBack reports whether a rule foretold a return to an earlier board, which says nothing of how pieces behave.
func (l *lesson) wasTakenBack() bool {
	whole := l.forecast.whole
	return whole != nil && l.isExact && (whole.Effect.Op == term.Undo || whole.Effect.Op == term.Restart)
}

// learnEnding adds the example of how a turn ended its level, or did not if ending is the zero term.
func (m *Model) learnEnding(t *board.Turn, ending term.Term) {
	if m.fixed {
		return
	}
	example := induce.Example{Facts: factsOf(t, -1)}
	if ending != (term.Term{}) {
		example.Outcome = []term.Term{term.Ending.Plain(), ending}
	}
	m.endings.Revise(m.endings.Add(example, m.endings.Rules, nil))
}
