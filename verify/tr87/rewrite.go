package tr87

// There are two tests of a win. The game's own rewrites the prompt from left to
// right, each time by the first rule whose key matches, and never goes back on a
// choice. The published one accepts any choice of rules, so it is a search. The
// engine plays by the first, and the rule win_exact states the second.

import (
	"slices"

	screen "arcparse/parse/tr87"
)

// mostLookups is how often a glyph may be rewritten: once for each family. Without
// a bound, a legend whose rules lead round in a circle would never be done.
const mostLookups = screen.Families

// usualGlyphs is how many glyphs a list on the stack has room for. A longer list
// moves to the heap.
const usualGlyphs = 16

// A keySet has bit i set if it holds the key that is run i.
type keySet uint64

func (k keySet) has(key int) bool    { return k&(1<<key) != 0 }
func (k keySet) with(key int) keySet { return k | 1<<key }

// solved reports whether the answer begins with the rewritten prompt.
func (s *State) solved() bool {
	result, _, ok := s.rewrite(make([]int, 0, usualGlyphs))
	return ok && startsWith(s.run(answer), result)
}

// rewrite appends the prompt as the game rewrites it, and reports whether the legend
// got through it. lastKeys holds the keys that served for the prompt's last part.
func (s *State) rewrite(dst []int) (result []int, lastKeys keySet, ok bool) {
	return s.rewriteText(dst, s.run(prompt), mostLookups)
}

// rewriteText is rewrite for any text, with some lookups left for each glyph.
func (s *State) rewriteText(dst, text []int, lookups int) (result []int, used keySet, ok bool) {
	isPrompt := lookups == mostLookups
	result = dst
	for len(text) > 0 {
		key, found := s.firstMatch(text)
		if !found || lookups == 0 {
			return result, 0, false
		}
		text = text[len(s.run(key)):]
		if isPrompt {
			used = 0 // only its last part counts
		}
		used = used.with(key)

		value := valueOf(key)
		if s.level.hasAnswerColor(value) {
			result = append(result, s.run(value)...)
			continue
		}
		// Each value is looked up by itself, so no key can match across two of them.
		var inner keySet
		result, inner, ok = s.rewriteText(result, s.run(value), lookups-1)
		if !ok {
			return result, 0, false
		}
		used |= inner
	}
	return result, used, true
}

// firstMatch returns the first key, in reading order, with which a text begins.
func (s *State) firstMatch(text []int) (key int, found bool) {
	for key := firstKey; key < s.level.world.Runs(); key += runsPerRule {
		if startsWith(text, s.run(key)) {
			return key, true
		}
	}
	return 0, false
}

// startsWith is false for an empty head, so that rewriting always gets on.
func startsWith(text, head []int) bool {
	if len(head) == 0 || len(head) > len(text) {
		return false
	}
	// Most keys already differ in their first glyph.
	return text[0] == head[0] && slices.Equal(text[:len(head)], head)
}

// mostRewritings bounds those that the published test tries, far above what fits on a screen.
const mostRewritings = 1 << 16

// anyColor stands for the colour of a pass that has not yet used a rule.
const anyColor = -1

// solvedAsPublished reports whether any choice of rules, pass after pass,
// rewrites the prompt to exactly the answer.
func (s *State) solvedAsPublished() bool {
	q := publishedTest{state: s}
	// There is room for the results of two passes.
	done := make([]int, 0, 2*usualGlyphs)
	return q.finishes(s.run(prompt), done, anyColor, mostLookups)
}

type publishedTest struct {
	state *State
	tried int
}

// finishes reports whether a pass can lead to the answer. It has rewritten the start
// of a text to done, and has rest to go. All its values must have one colour.
func (q *publishedTest) finishes(rest, done []int, color, passes int) bool {
	s := q.state
	w := s.level.world
	q.tried++
	if q.tried > mostRewritings {
		return false
	}
	isLastPass := color == w.Answer.Color
	if isLastPass && !startsWith(s.run(answer), done) {
		return false
	}
	if len(rest) == 0 {
		if isLastPass {
			return len(done) == len(w.Answer.Shapes)
		}
		// The next pass reads done, and writes in the room behind it.
		return passes > 1 && len(done) > 0 && q.finishes(done, done[len(done):], anyColor, passes-1)
	}
	for key := firstKey; key < w.Runs(); key += runsPerRule {
		value := valueOf(key)
		valueColor := w.Run(value).Color
		colorFits := color == anyColor || color == valueColor
		if !colorFits || !startsWith(rest, s.run(key)) {
			continue
		}
		after := rest[len(s.run(key)):]
		longer := append(done, s.run(value)...) //nolint:gocritic // the next key starts from done again
		if q.finishes(after, longer, valueColor, passes) {
			return true
		}
	}
	return false
}
