package rules

// How far a forecast can be trusted is judged from a few signs: mostly how forecasts like it have
// fared, and whether the same pixels have changed in this way before. Two logistic regressions turn
// the signs into the chance that the forecast is right, and the chance that nothing will change.
// They start from weights that were fitted to the development games, and go on learning from the run.

import (
	"hash/maphash"
	"math"
	"slices"

	"arcparse/learn/rules/internal/board"
	"arcparse/learn/rules/internal/term"
)

const (
	// sureChance is the least chance of being right at which a forecast is sure.
	sureChance = 0.91
	// A forecast of a change is given up if its chance is below doubtfulChance, and below the chance that
	// nothing changes. That is weighted by how much rarer such steps are in the run, up to mostStillWeight,
	// so that they are not all missed for being few.
	doubtfulChance  = 0.4
	mostStillWeight = 10.0
	// learningRate is how far one step moves the weights.
	learningRate = 0.004
	// fading is what is left of a tally each time that it is added to.
	fading = 0.95
)

// The sorts of likeness between forecasts, each of which has its tallies.
const (
	inLevel     = iota // the same sort of action in this level
	byEffects          // the same sorts of effect
	byEncounter        // those, with the same things clicked or run into
	byRules            // the very same effects in this level
	likenesses
)

// The signs.
const (
	constant = iota
	foreseesChange
	lastWasRight
	wholeAgrees   // a rule on the whole board and those on pieces give the same frame
	seenHere      // these very pixels have changed like this
	seenElsewhere // their like has
	showsUnseen   // terrain is guessed
	playerIsStuck
	crowd // other pieces next to the change
	blockedPieces
	changedPixels
	calmRecord // of a rule that says that nothing happens
	firstTally // and after it three for each likeness: right, wrong and still
	signCount  = firstTally + 3*likenesses
)

type signs [signCount]float64

var (
	rightWeights = signs{
		0.44, -0.93, 0.38, 1.16, 0.39, 0.4, -0.72, 0.02, -0.42, -0.34, 0.09, -0.01,
		0.15, -0.28, -0.18, 0.29, -0.32, -0.11, 0.47, -0.65, 0.26, 0.38, -0.14, 0.04,
	}
	stillWeights = signs{
		0.04, 0, 0.07, -0.34, -0.44, -0.88, 0.17, 0.55, -0.18, 0.36, -0.48, 0.5,
		-0.32, -0.59, 0.9, -0.15, -0.27, 0.86, -0.79, 0.29, 0.41, 0.06, -0.29, 0.13,
	}
)

// chance returns the chance that some weights give to some signs.
func (w *signs) chance(s *signs) float64 {
	sum := 0.0
	for i := range w {
		// The conversion keeps processors that can fuse these from getting other results.
		sum += float64(w[i] * s[i])
	}
	return 1 / (1 + math.Exp(-sum))
}

// learn moves the weights by a step at some rate, toward what came after some signs.
func (w *signs) learn(s *signs, came bool, rate float64) {
	surprise := rate * (oneIf(came) - w.chance(s))
	for i := range w {
		w[i] += float64(surprise * s[i])
	}
}

func oneIf(isSo bool) float64 {
	if isSo {
		return 1
	}
	return 0
}

// A record is how the forecasts of a run have fared.
type record struct {
	right, still    signs // weights
	tallies         board.Notes[uint64, tally]
	situations      board.Notes[uint64, bool] // the boards and actions that have come up
	changes, stills float64                   // how many of those changed the board, and did not
	lastWasRight    bool
	reopens         bool // whether the last RESET led back to the level's opening
}

type tally struct{ right, wrong, still float64 }

// A judgement is what a record makes of a forecast.
type judgement struct {
	keys  [likenesses]uint64
	signs signs
	// sure says that it can be relied on, and givenUp that it is better to expect no change.
	sure, givenUp bool
}

var hashSeed = maphash.MakeSeed()

func hashOf[T comparable](value T) uint64 { return maphash.Comparable(hashSeed, value) }

func keysOf(f *forecast) (keys [likenesses]uint64) {
	t := f.turn
	// Sums of hashes stand for sets, whatever their order.
	action := hashOf([...]bool{t.IsArrow(), t.Action.HasClick, f.changes()})
	level := hashOf(t.Board.Level)
	keys = [...]uint64{inLevel: action + level, byEffects: action, byRules: action + level}
	if !t.IsArrow() {
		keys[byEffects] += hashOf(t.Action.ID)
	}
	for _, c := range f.claims {
		times := 1 + uint64(oneIf(c.blocked))<<32
		keys[byEffects] += times * hashOf(c.rule.Effect.Op)
		keys[byRules] += times * hashOf(c.rule.Effect)
	}
	keys[byEncounter] = keys[byEffects]
	for _, fact := range t.Shared {
		if fact.Is(term.Encounter) {
			keys[byEncounter] += hashOf(fact)
		}
	}
	for i := range keys {
		keys[i] += uint64(i)
	}
	return keys
}

func (r *record) judge(f *forecast) (j judgement) {
	t := f.turn
	changed := f.frame.Diff(t.Board.Frame())
	j.keys = keysOf(f)
	j.signs = signs{
		constant:       1,
		foreseesChange: oneIf(!changed.Empty()),
		lastWasRight:   oneIf(r.lastWasRight),
		wholeAgrees:    oneIf(f.whole != nil && *f.frame == f.byPieces),
		seenHere:       oneIf(t.Gives(term.Repaint.Plain(), f.frame)),
		seenElsewhere:  oneIf(t.Gives(term.RepaintElsewhere.Plain(), f.frame)),
		showsUnseen:    oneIf(f.guessed),
		playerIsStuck:  oneIf(slices.Contains(t.Shared, term.PlayerStuck.Plain())),
		crowd:          math.Log1p(float64(t.Bystanders(f.plan, &changed))),
		blockedPieces:  math.Log1p(float64(f.countBlocked())),
		changedPixels:  math.Log1p(float64(changed.Count())),
	}
	if f.calm != nil {
		j.signs[calmRecord] = math.Log(float64(f.calm.Held+1) / float64(f.calm.Failed+1))
	}
	for i, key := range j.keys {
		const prior = 0.5
		sum, _ := r.tallies.Get(key)
		logs := [...]float64{math.Log(sum.right + prior), math.Log(sum.wrong + prior), math.Log(sum.still + prior)}
		copy(j.signs[firstTally+len(logs)*i:], logs[:])
	}
	right := r.right.chance(&j.signs)
	j.sure = right >= sureChance && f.ending == nil
	const prior = 2 // steps of each sort
	stillWeight := min((r.changes+prior)/(r.stills+prior), mostStillWeight)
	j.givenUp = !changed.Empty() && right < doubtfulChance && right < stillWeight*r.still.chance(&j.signs)
	return j
}

// add takes note of how a forecast fared in a situation, which is a hash of its board and action.
func (r *record) add(j *judgement, situation uint64, isRight, isStill bool) {
	// What has come up before is easy, and would make the weights too bold for what has not.
	if _, isOld := r.situations.Get(situation); !isOld {
		r.situations.Set(situation, true)
		r.changes += oneIf(!isStill)
		r.stills += oneIf(isStill)
		r.right.learn(&j.signs, isRight, learningRate)
	}
	r.lastWasRight = isRight
	for _, key := range j.keys {
		sum, _ := r.tallies.Get(key)
		r.tallies.Set(key, tally{
			right: float64(fading*sum.right) + oneIf(isRight),
			wrong: float64(fading*sum.wrong) + oneIf(!isRight),
			still: float64(fading*sum.still) + oneIf(isStill),
		})
	}
}
