package lean_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"arcparse/fixtures/testkit"
	"arcparse/lean"
	"arcparse/parse"
	"arcparse/verify"
)

func certify(t *testing.T, records []*parse.Record) (string, *verify.Report) {
	t.Helper()
	verifier := verify.New(parse.Default())
	certificate, checker := lean.New(verifier), verifier.NewChecker()
	for _, record := range records {
		verdict, err := checker.Check(record)
		testkit.Must(t, err)
		testkit.Must(t, certificate.Add(record, verdict))
	}
	text, err := certificate.Bytes()
	testkit.Must(t, err)
	return string(text), checker.Report()
}

func run(t *testing.T, text string) (output string, err error) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), testkit.Program(t, "lean"), "--stdin")
	cmd.Stdin = strings.NewReader(text)
	said, err := cmd.CombinedOutput()
	return string(bytes.TrimSpace(said)), err
}

// wantProved returns what Lean prints of a certificate that it accepts.
func wantProved(t *testing.T, text string, theorems ...string) string {
	t.Helper()
	theorems = append(theorems, "consistent", "faithful")
	for _, name := range theorems {
		text += "#print axioms " + name + "\n"
	}
	output, err := run(t, text)
	clean := regexp.MustCompile(`(?m)' (depends on axioms: \[propext\]|does not depend on any axioms)$`)
	if err != nil || len(clean.FindAllString(output, -1)) != len(theorems) || strings.Contains(output, "warning") {
		t.Fatalf("%v\n%s", err, output)
	}
	return output
}

// wantAccepted also asks that Lean met each rule's condition as often as the verifier did.
func wantAccepted(t *testing.T, records []*parse.Record, theorems ...string) {
	t.Helper()
	text, report := certify(t, records)
	output := wantProved(t, text, theorems...)
	for _, rule := range report.Games[0].Rules {
		hits := regexp.MustCompile(rule.Name + `=(\d+)`).FindStringSubmatch(output)
		if hits != nil && hits[1] != fmt.Sprint(rule.Applied) {
			t.Errorf("%s: Lean counts %s, the verifier %d", rule.Name, hits[1], rule.Applied)
		}
	}
}

func TestLeanAcceptsTheFixtures(t *testing.T) {
	records := func(name string) []*parse.Record { return testkit.Records(t, testkit.Fixture(name)) }
	wantAccepted(t, records("g50t-win"), "L1_winnable", "L7_winnable")
	wantAccepted(t, records("tr87-win"), "L1_winnable", "L6_winnable")
	wantAccepted(t, records("g50t-rare")[759:890]) // with stalled rewinds
	wantAccepted(t, records("tr87-newlevels")[:128], "L1_unsolvable")
}

func TestLeanAcceptsAStallOnTheLastUndo(t *testing.T) {
	wantAccepted(t, testkit.Records(t, testkit.Case("verify/g50t-stall-on-last-undo.jsonl.gz"))[:420])
}

func TestLeanAcceptsRepeatedRepliesInInterleavedRuns(t *testing.T) {
	lines := testkit.Lines(t, testkit.Fixture("g50t-win"))
	var runs [][][]byte
	for _, levelUp := range []int{17, 48, 112} {
		repeated := slices.Concat(lines[:levelUp+1], lines[levelUp:levelUp+1], lines[levelUp:levelUp+8])
		runs = append(runs, testkit.WithGUID(repeated, fmt.Sprint(levelUp)))
	}
	text, _ := certify(t, testkit.RecordsOf(t, testkit.Interleave(rand.New(rand.NewPCG(1, 1)), runs...)))
	wantProved(t, text, "L1_winnable", "L3_winnable")
	if got := strings.Count(text, "left out:"); got != strings.Count(text, "sent again") || got < len(runs) {
		t.Errorf("want just the repeats left out, got %d lines", got)
	}
}

func TestLeanAcceptsDuckLogs(t *testing.T) {
	for _, path := range testkit.Corpus(t, "wild/duck-*.recording.*") {
		wantAccepted(t, testkit.Records(t, path))
	}
}

func TestLeanRejectsAnAlteredRecord(t *testing.T) {
	for _, c := range []struct{ fixture, old, altered string }{
		{"g50t-win", "⟨.right, .playing, some ⟨some 14,", "⟨.right, .playing, some ⟨some 24,"},
		{"g50t-win", "⟨.right, .playing, some ⟨some 14,", "⟨.left, .playing, some ⟨some 14,"},
		{"tr87-win", "⟨.focusForward, .playing, some ⟨[", "⟨.focusForward, .playing, some ⟨[1 + "},
		{"tr87-win", "⟨.focusForward, .playing", "⟨.focusBack, .playing"},
	} {
		text, _ := certify(t, testkit.Records(t, testkit.Fixture(c.fixture))[:12])
		if output, err := run(t, strings.Replace(text, c.old, c.altered, 1)); err == nil || !strings.Contains(output, "decide") {
			t.Errorf("with %s: %v\n%s", c.altered, err, output)
		}
	}
}
