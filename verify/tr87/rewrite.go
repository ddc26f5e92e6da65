package tr87

import (
	"slices"

	sight "arcparse/parse/tr87"
)

// The runs, as [sight.World.Run] numbers them. Each key is followed by its value.
const (
	prompt = iota
	answer
	firstKey
)

// rewrite appends the translated prompt, and reports whether the legend got
// through it. last has a bit for each key that served for its last part.
func (s *State) rewrite(result []int) (_ []int, last uint64, ok bool) {
	return s.translate(result, s.run(prompt), sight.Families)
}

// translate takes, from left to right, the first rule whose key matches, and
// never goes back on it. A value that is not yet in the answer's colour is
// looked up again, to some depth.
func (s *State) translate(result, text []int, depth int) (_ []int, last uint64, ok bool) {
	w := s.level.world
	for len(text) > 0 {
		key := firstKey
		for key < w.Runs() && !startsWith(text, s.run(key)) {
			key += 2
		}
		if key == w.Runs() || depth == 0 {
			return result, 0, false
		}
		if depth == sight.Families {
			last = 0
		}
		text, last = text[len(s.run(key)):], last|1<<key
		if w.Run(key+1).Color == w.Answer.Color {
			result = append(result, s.run(key+1)...)
			continue
		}
		var inner uint64
		if result, inner, ok = s.translate(result, s.run(key+1), depth-1); !ok {
			return result, 0, false
		}
		last |= inner
	}
	return result, last, true
}

// startsWith is false for an empty head, so that rewriting always gets on.
func startsWith(text, head []int) bool {
	return len(head) > 0 && len(head) <= len(text) && text[0] == head[0] && slices.Equal(text[:len(head)], head)
}

// solved reports whether the answer begins with the translated prompt.
func (s *State) solved() bool {
	result, _, ok := s.rewrite(make([]int, 0, 16))
	return ok && startsWith(s.run(answer), result)
}

// solvedAnyhow is the published test: whether any choice of rules, round after
// round, rewrites the prompt to exactly the answer.
func (s *State) solvedAnyhow() bool {
	w := s.level.world
	// round rewrites the rest of a text, after what it has done, by rules to one colour.
	var round func(rest, done []int, color, rounds int) bool
	work := mostWork
	round = func(rest, done []int, color, rounds int) bool {
		if work--; work < 0 || color == w.Answer.Color && !startsWith(s.run(answer), done) {
			return false
		}
		if len(rest) == 0 {
			if color == w.Answer.Color {
				return len(done) == len(w.Answer.Shapes)
			}
			return rounds > 1 && len(done) > 0 && round(done, done[len(done):], -1, rounds-1)
		}
		for key := firstKey; key < w.Runs(); key += 2 {
			if to := w.Run(key + 1).Color; (color < 0 || to == color) && startsWith(rest, s.run(key)) &&
				round(rest[len(s.run(key)):], append(done, s.run(key+1)...), to, rounds) {
				return true
			}
		}
		return false
	}
	return round(s.run(prompt), make([]int, 0, 32), -1, sight.Families)
}

// mostWork bounds the rewritings that are tried, far above what fits on a screen.
const mostWork = 1 << 16
