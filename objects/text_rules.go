package objects

import (
	"fmt"
	"strings"

	"arcparse/internal/plain"
	"arcparse/learn/rules"
)

// mostUnclicked bounds the kinds that a description names as never clicked.
const mostUnclicked = 8

// describeSurprise says what the rules expected of a step, if that is not what came.
func describeSurprise(s *rules.Surprise) string {
	if s == nil {
		return ""
	}
	return line("Not as expected", s.Differences, func(d rules.Difference) string {
		subject := "the board"
		if d.Kind != "" {
			subject = nameOf(d.Kind, d.ID)
		}
		return fmt.Sprintf("%s (expected: %s)", subject, d.Expected)
	})
}

// fitHints says what the rules expected, and what is known of the actions, as far as the page has room.
func (r *Record) fitHints(p *page) (text string) {
	model := r.tracker.run.rules
	if model == nil {
		return ""
	}
	all := append([]string{describeSurprise(r.Surprise)}, describeHints(model.Hints())...)
	for _, line := range all {
		text += p.take(line)
	}
	if text != strings.Join(all, "") {
		p.cut("rules")
	}
	return text
}

func describeHints(hints rules.Hints) (lines []string) {
	if len(hints.Blocked) > 0 {
		var keys []string
		for _, id := range hints.Blocked {
			keys = append(keys, id.String())
		}
		lines = append(lines, "Blocked here: "+strings.Join(keys, ", ")+".\n")
	}
	for _, rule := range hints.Known {
		counts := fmt.Sprintf("held %d of %d", rule.Held, rule.Held+rule.Failed)
		lines = append(lines, fmt.Sprintf("Rule, %s: %s\n", counts, plain.Line(rule.Sentence())))
	}
	if len(hints.Unclicked) > 0 {
		kinds := plain.Line(strings.Join(hints.Unclicked[:min(len(hints.Unclicked), mostUnclicked)], ", "))
		if len(hints.Unclicked) > mostUnclicked {
			kinds += fmt.Sprintf(" and %d more", len(hints.Unclicked)-mostUnclicked)
		}
		lines = append(lines, "Never clicked: "+kinds+".\n")
	}
	return lines
}
