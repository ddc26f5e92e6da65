// Package rules learns the rules of any game from its learned worlds and the actions between them,
// and predicts by those what an action will do. docs/rules.md has the method.
//
// A rule is data: an effect, such as "moves that way by 5", with conditions and exceptions. A [Model]
// predicts each step before it sees it. Where it was wrong, it mends its rules.
package rules

import (
	"hash/maphash"
	"slices"

	"arcparse/arc"
	"arcparse/learn"
	"arcparse/learn/rules/internal/board"
	"arcparse/learn/rules/internal/induce"
	"arcparse/learn/rules/internal/term"
)

// Options says what a model starts from. The zero value is to start from nothing.
type Options struct {
	// Rules are kept as they are. Where several speak of the same thing, the last has its way.
	Rules []Rule
	// Fixed learns no other rule.
	Fixed bool
	// Portable learns only rules that tell nothing of a level's layout, as a game file holds no others.
	Portable bool
}

// A Model follows one run, and learns its rules. It serves one goroutine.
type Model struct {
	fixed bool
	// The rules are in three lists, as they are learned from three sorts of example.
	pieces, steps, endings induce.List

	memory    board.Memory
	record    record
	tried     tried
	now       state
	last      arc.Header
	boardHash uint64        // of the last frame, without its bars
	planned   []plannedStep // the last chain of predictions from now
}

// A state is a moment of the run, or one that is only predicted.
type state struct {
	learner *learn.Learner // that has just read its frame, or nil before the first
	board   *board.Board
}

// New returns a model that has seen no step.
func New(options Options) *Model {
	m := &Model{fixed: options.Fixed, record: record{right: rightWeights}}
	if options.Portable {
		for _, list := range m.lists() {
			list.Banned = term.Layout
			list.Gather()
		}
	}
	for _, rule := range options.Rules {
		list := m.listOf(rule.Does.term)
		list.Rules = append(list.Rules, rule.given())
	}
	return m
}

func (m *Model) lists() []*induce.List { return []*induce.List{&m.pieces, &m.steps, &m.endings} }

func (m *Model) listOf(effect term.Term) *induce.List {
	switch {
	case effect.OfPiece():
		return &m.pieces
	case effect.Topic().Op == term.Ending:
		return &m.endings
	default:
		return &m.steps
	}
}

// Rules returns the rules as they stand: those on pieces, on whole steps, and on how a level ends.
func (m *Model) Rules() (rules []Rule) {
	for _, list := range m.lists() {
		for _, r := range list.Rules {
			rules = append(rules, ruleOf(r))
		}
	}
	return rules
}

// Distil replaces the learned rules with fewer and plainer ones, found from all that a portable model has seen.
func (m *Model) Distil() {
	for _, list := range m.lists() {
		list.Distil()
	}
	m.nameRules()
}

// NewRun makes the next step the first of another run of the same game. The rules stay.
func (m *Model) NewRun() {
	m.endLevel()
	m.now = state{}
	m.memory = board.Memory{}
}

// See takes the run's next step, whose settled frame a learner has just read, and holds it against the rules.
func (m *Model) See(h *arc.Header, learner *learn.Learner) Review {
	_, scene := learner.Scenes()
	level := int(h.Levels)
	if h.Levels == arc.UnknownCount {
		level = scene.Level
	}
	was := m.now.board
	review := Review{Unchecked: m.whyUnchecked(h, level)}
	m.last = h.CloneHeader()
	m.now.learner = learner
	switch {
	case review.Unchecked == "" && (level != was.Level || h.State == arc.Win):
		review = m.seeEnding(h.Taken(), term.Clear.Plain())
		m.endLevel()
		m.now.board = board.Open(scene, level, was)
	case review.Unchecked == "" && h.State == arc.GameOver:
		review = m.seeEnding(h.Taken(), term.Lose.Plain())
		m.now.board = was.Skip(scene)
	case review.Unchecked == "" && m.fixed && m.mayEndUnrecorded(h):
		review.Unchecked = NoEnding
		m.now.board = was.Skip(scene)
	case review.Unchecked == "":
		review = m.seeStep(h.Taken())
	case was == nil || level != was.Level:
		m.endLevel()
		m.now.board = board.Open(scene, level, was)
	case h.Action == arc.Reset:
		m.record.reopens = was.OpenedWith(scene.Picture)
		m.now.board = board.Open(scene, level, was)
	default:
		m.now.board = was.Skip(scene)
	}
	m.planned = nil
	m.now.board.ReadBars(learner.World())
	m.boardHash = maphash.Bytes(hashSeed, learner.Watch().Board().Bytes()[:])
	return review
}

// whyUnchecked returns the reason why rules can say nothing of a step, or "".
func (m *Model) whyUnchecked(h *arc.Header, level int) string {
	switch {
	case m.now.board == nil:
		return FirstFrame
	case h.Missed > 0:
		return StepsMissed
	case h.Action == arc.Reset || level < m.now.board.Level:
		return IsReset
	case h.Action == arc.UnknownAction || h.Action == arc.Action6 && h.Click == nil:
		return NoAction
	case m.last.State.IsOver():
		return IsOver
	default:
		return ""
	}
}

// mayEndUnrecorded reports whether a rule expects a step to end in a way that its header has no field for.
func (m *Model) mayEndUnrecorded(h *arc.Header) bool {
	showsLoss := h.State != arc.UnknownState
	showsClearing := h.Levels != arc.UnknownCount
	if showsLoss && showsClearing {
		return false
	}
	ending := m.forecastNow(h.Taken()).ending
	switch {
	case ending == nil:
		return false
	case ending.Effect.Op == term.Lose:
		return !showsLoss
	default:
		return !showsClearing
	}
}

func (m *Model) endLevel() {
	for _, list := range m.lists() {
		list.EndLevel()
	}
}

// forecastNow returns the forecast of an action on the last board. An agent has often just asked for it.
func (m *Model) forecastNow(action arc.Action) *forecast {
	if len(m.planned) > 0 && m.planned[0].action == action && m.planned[0].forecast != nil {
		return m.planned[0].forecast
	}
	return m.forecast(m.now.board, action)
}

// seeStep predicts a step within a level, and then learns from it.
func (m *Model) seeStep(action arc.Action) Review {
	f := m.forecastNow(action)
	l := m.lessonOf(f, m.now.learner)
	review := l.review()
	m.record.add(&f.judgement, m.boardHash+hashOf(action), l.isExact, !l.outcome.Changed)
	m.tried.add(l.turn)
	m.learn(l)
	m.memory.Keep(l.turn, l.outcome)
	m.now.board = l.turn.Next(l.outcome)
	return review
}

// seeEnding takes a step that cleared its level or lost the game. Its frame is of the next level, or of a
// game that broke off, so it says nothing of the other rules.
func (m *Model) seeEnding(action arc.Action, ending term.Term) Review {
	f := m.forecastNow(action)
	review := Review{Unchecked: EndsLevel}
	if f.ending != nil {
		review.Checks = []Check{checkEnding(f.ending, ending)}
	}
	m.tried.add(f.turn)
	m.learnEnding(f.turn, ending)
	m.nameRules()
	return review
}

// nameRules gives each new rule a name that no other has.
func (m *Model) nameRules() {
	isTaken := func(name string) bool {
		return slices.ContainsFunc(m.lists(), func(list *induce.List) bool { return list.Has(name) })
	}
	for _, list := range m.lists() {
		for _, r := range list.Rules {
			if r.Name == "" {
				r.Name = FreeName(nameOf(r), isTaken)
			}
		}
	}
}
