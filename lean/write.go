package lean

import (
	"bytes"
	"context"
	"embed"
	"errors"
	"fmt"
	"strings"

	"arcparse/arc"
	"arcparse/internal/plain"
	"arcparse/verify/model"
)

//go:embed models
var models embed.FS

// A source is the text of a certificate while it is being written.
type source struct {
	*Certificate
	bytes.Buffer
	levels   map[string]string // names, by text
	numbered map[int]int       // how many levels have each number
	claims   []string          // about single levels
	won      map[string]bool
	names    []string // of the attempts
}

// Bytes returns the Lean file. It fails if there is nothing to certify.
func (c *Certificate) Bytes() ([]byte, error) {
	if len(c.attempts) == 0 {
		return nil, errors.New("a certificate takes a recording with its actions and at least one level's opening")
	}
	s := &source{Certificate: c, levels: map[string]string{}, numbered: map[int]int{}, won: map[string]bool{}}
	s.comment("A certificate of a %s recording, written by arcparse. Check it with: lean FILE", c.game)
	for _, line := range c.LeftOut() {
		s.comment("%s", line)
	}
	for _, name := range []string{"head", c.game, "record", c.game + "-rules"} {
		text, err := models.ReadFile("models/" + name + ".lean")
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(s, "\n%s", text)
	}
	s.WriteString("\n/-! ## The recording -/\n")
	for _, a := range c.attempts {
		if err := s.attempt(a); err != nil {
			return nil, err
		}
	}
	if len(s.names)+len(s.claims) == 0 {
		return nil, errors.New("a certificate takes at least one recorded action after a level's opening")
	}
	s.theorems()
	return s.Buffer.Bytes(), nil
}

// comment writes one line that Lean ignores, whatever a user's text in it holds.
func (s *source) comment(format string, args ...any) {
	fmt.Fprintf(s, "-- %s\n", plain.Line(fmt.Sprintf(format, args...)))
}

// level defines a level unless it is there already, and returns its name.
func (s *source) level(a *attempt) (string, error) {
	text := s.dialect.level(a.opening.World, a.steps)
	if name, ok := s.levels[text]; ok {
		return name, nil
	}
	number := int(a.opening.Levels) + 1
	if a.opening.Levels == arc.UnknownCount {
		number = len(s.levels) + 1
	}
	name := fmt.Sprintf("L%d", number)
	if s.numbered[number]++; s.numbered[number] > 1 {
		name += fmt.Sprintf("_%d", s.numbered[number])
	}
	s.levels[text] = name
	fmt.Fprintf(s, "\ndef %s : Level where\n%s", name, text)
	if !s.dialect.hopeless(a.opening.World) {
		return name, nil
	}
	solution, err := s.verifier.Solve(context.TODO(), &a.opening)
	if solution.Result == model.Unwinnable {
		s.claims = append(s.claims, fmt.Sprintf("/-- No line wins it: %s. -/\ntheorem %s_unsolvable : Unsolvable %[2]s := unsolvable_of_hopeless (by decide +kernel)",
			solution.Reason, name))
	}
	return name, err
}

func (s *source) attempt(a *attempt) error {
	level, err := s.level(a)
	if err != nil || len(a.steps) == 0 {
		return err
	}
	name, actions := fmt.Sprintf("attempt%d", len(s.names)+1), append([]string{"", "reset"}, s.dialect.actions()...)
	s.names = append(s.names, name)
	s.WriteByte('\n')
	s.comment("%s, from step %d", a.opening.Source, a.opening.Step)
	fmt.Fprintf(s, "def %s : Attempt := ⟨%s, [\n", name, level)
	for i, step := range a.steps {
		seen, status, end := "none", [...]string{model.Playing: "playing", model.Cleared: "cleared", model.Lost: "lost"}[step.status], ","
		if step.status != model.Cleared {
			seen = "some " + s.dialect.view(step.world)
		} else if !s.won[level] {
			s.won[level] = true
			s.claims = append(s.claims, fmt.Sprintf("theorem %s_winnable : Winnable %[1]s := won %s_checks (by decide +kernel)", level, name))
		}
		if i == len(a.steps)-1 {
			end = "]⟩"
		}
		fmt.Fprintf(s, "  ⟨.%s, .%s, %s⟩%s -- %d\n", actions[step.action], status, seen, end, step.number)
	}
	fmt.Fprintf(s, "\ntheorem %s_checks : %[1]s.checks rules = true := by decide +kernel\n", name)
	return nil
}

func (s *source) theorems() {
	fmt.Fprintf(s, "\n/-! ## The theorems -/\n\ndef attempts : List Attempt := [%s]\n\ntheorem checked : Checked rules attempts :=\n", strings.Join(s.names, ", "))
	for _, name := range s.names {
		fmt.Fprintf(s, "  .cons %s_checks <|\n", name)
	}
	s.WriteString(`  .nil

/-- On every recorded transition, each rule whose condition holds has its effect hold. -/
theorem consistent : ∀ a ∈ attempts, ∀ t ∈ a.transitions, ∀ r ∈ rules, r.condition t = true → r.effect t = true :=
  fun a member => obeyed (checked.each a member)

/-- The run, recomputed from each level's opening, matches the record. -/
theorem faithful : ∀ a ∈ attempts, ∀ t ∈ a.transitions, t.matches = true :=
  fun a member => matched (checked.each a member)
`)
	for _, claim := range s.claims {
		fmt.Fprintf(s, "\n%s\n", claim)
	}
	s.WriteString("\n#eval IO.println (guardHits rules attempts)\n")
}

// list spells a Lean list.
func list[T any](items []T, spell func(T) string) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = spell(item)
	}
	return "[" + strings.Join(words, ", ") + "]"
}
