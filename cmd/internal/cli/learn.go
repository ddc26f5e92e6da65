package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"arcparse/internal/plain"
	"arcparse/learn"
	"arcparse/learn/gamefile"
	"arcparse/learn/rules"
	"arcparse/recording"
)

// A learnRun is parse learn at work.
type learnRun struct {
	*app
	output string

	study     *gamefile.Study
	hasOthers bool // whether an input is learned together with another, or with a game file
}

func (a *app) learnCommand() *cobra.Command {
	l := &learnRun{app: a}
	cmd := &cobra.Command{
		Use:   "learn [INPUT...] -o GAME.yaml",
		Short: "Write a game file: kinds as pixel art, bars, and rules",
		Long: `Write a game file from recordings of one game: its kinds as pixel art, its bars,
and its rules. The rules are also printed, with how often each held.

Rename, redraw or merge the kinds, pin the bars or edit the rules, and give the
file as --game. With --game, what is new is added to what that file has.`,
		Example: `  parse learn run.jsonl -o game.yaml
  parse learn more.jsonl --game game.yaml -o game.yaml
  parse world other.jsonl --game game.yaml --strict
  parse verify other.jsonl --game game.yaml`,
		RunE: a.reading(l.run),
	}
	cmd.Flags().StringVarP(&l.output, "output", "o", "", "write to `FILE`, not to standard output")
	a.addGameFlags(cmd)
	a.addForceFlag(cmd)
	return cmd
}

func (l *learnRun) run(ctx context.Context, inputs []recording.Input) error {
	if isCompressedName(l.output) {
		return fmt.Errorf("a game file is plain text, so it cannot be %s", l.output)
	}
	var file *outputFile
	if !l.isStdout(l.output) {
		var err error
		file, err = l.createGameFile()
		if err != nil {
			return err
		}
		defer file.Discard()
	}
	l.hintAtFolder(inputs)
	l.hasOthers = len(inputs) > 1 || l.game.file != nil
	start := cmp.Or(l.game.file, gamefile.New())
	l.study = gamefile.NewStudy(start.ID(), l.learning)
	defer l.study.Close()
	if err := l.each(ctx, inputs, plan{inOrder: true, output: l.output}, l.read); err != nil {
		return err
	}
	id, game, tally := l.study.Result()
	if tally.Frames == 0 {
		return errors.New("there is no frame to learn from")
	}
	learned, coverage, err := l.study.Rules(ctx, start.Rules())
	if err != nil {
		return err
	}
	text, err := start.With(id, game, learned...)
	if err != nil {
		return err
	}
	if err := l.write(file, text); err != nil {
		return err
	}
	l.report(game, tally)
	l.reportRules(learned, coverage)
	return nil
}

func (l *learnRun) read(ctx context.Context, t *task) error {
	defer l.study.EndInput()
	frames := l.games.NewFrames(t.steps)
	named := false
	err := t.drain(ctx, func() error {
		step, err := frames.Next()
		if err != nil {
			return err
		}
		named = named || step.Game != ""
		if err := l.study.Add(step); err != nil {
			// With two games, nothing says which the user wants, so no file is made.
			return asOutputError(recording.Fault(step, err))
		}
		return nil
	})
	if err == nil && !named && l.hasOthers {
		t.Say(t.steps.Name() + ": no step names its game, so it is taken to be the same game as the rest")
	}
	return err
}

// createGameFile starts the output. Whether it may replace a game file shows only at the end.
func (l *learnRun) createGameFile() (*outputFile, error) {
	if !l.isGiven(l.output) {
		return l.create(l.output, gameKind)
	}
	file, err := l.Files.Create(l.output)
	return &outputFile{File: file, path: l.output}, err
}

// isGiven reports whether a path leads to the file of --game, as it was when it was read.
func (l *learnRun) isGiven(path string) bool {
	now, err := os.Stat(path)
	then := l.game.info
	if err != nil || !os.SameFile(now, then) {
		return false
	}
	return now.Size() == then.Size() && now.ModTime().Equal(then.ModTime())
}

// write writes to a file, or to standard output if that is nil.
func (l *learnRun) write(file *outputFile, text []byte) error {
	if file == nil {
		_, err := l.Stdout.Write(text)
		return err
	}
	if _, err := file.Write(text); err != nil {
		return err
	}
	if l.status.Load() != unusable && l.wouldLoseEdits(text) {
		if l.output == l.game.path {
			return fmt.Errorf("%s was changed while parse ran, so it is left as it is; learn again", l.output)
		}
		return fmt.Errorf("%s may hold edits that would be lost; to add to it, give --game %[1]s; "+
			"to replace it, give --force", l.output)
	}
	return l.keep(file)
}

// wouldLoseEdits reports whether the output holds anything that text is not known to hold too.
func (l *learnRun) wouldLoseEdits(text []byte) bool {
	info, err := os.Stat(l.output)
	if err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return false
	}
	if l.force || l.isGiven(l.output) {
		return false
	}
	old, err := os.ReadFile(l.output)
	return err != nil || !bytes.Equal(old, text)
}

func (l *learnRun) report(game learn.Game, tally gamefile.Tally) {
	moving := 0
	for _, kind := range game.Kinds {
		if kind.Moves {
			moving++
		}
	}
	l.console.say(fmt.Sprintf("read %s; the game has %s (%d new, %d moving), %s and %s",
		plain.Count(tally.Frames, "frame"),
		plain.Count(len(game.Kinds), "kind"), len(game.Kinds)-len(l.learning.Game.Kinds), moving,
		plain.Count(len(game.HUD.Bars), "bar"), plain.Count(len(game.HUD.Counters), "counter")))
	if tally.Full {
		l.console.say(fmt.Sprintf("later looks are left out, as a game file holds at most %d", gamefile.MaxLooks))
	}
	if tally.Inexact > 0 {
		l.console.say(fmt.Sprintf("pixels are unexplained in %s; parse world says where",
			plain.Count(tally.Inexact, "frame")))
		l.exit(failed)
	}
}

func (l *learnRun) reportRules(learned []rules.Rule, coverage gamefile.Coverage) {
	if coverage.Steps == 0 {
		l.console.say("no rules can be learned, as no step has an action and a frame before it")
		return
	}
	l.console.say(fmt.Sprintf("%s, which explain %d of %s of play (%d%%)", plain.Count(len(learned), "rule"),
		coverage.Explained, plain.Count(coverage.Steps, "step"), 100*coverage.Explained/coverage.Steps))
	for _, rule := range learned {
		applied := rule.Held + rule.Failed
		l.console.list(fmt.Sprintf("%s: %s Held %d of %d.", rule.Name, rule.Sentence(), rule.Held, applied))
	}
}
