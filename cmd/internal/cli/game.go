package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"arcparse/arc"
	"arcparse/learn"
	"arcparse/learn/gamefile"
	"arcparse/learn/rules"
	"arcparse/recording"
)

// gameFlags is --game and --strict, and the file that they lead to.
type gameFlags struct {
	path   string
	strict bool

	file *gamefile.File // or nil without --game
	info os.FileInfo    // of the file, when it was read
}

// addGameFlags adds the flags of the commands that use the learner.
func (a *app) addGameFlags(cmd *cobra.Command) {
	cmd.Flags().StringVar(&a.game.path, "game", "", "start from a game `file`'s kinds, bars and rules; see parse learn")
	cmd.Flags().BoolVar(&a.game.strict, "strict", false,
		"learn no new kind, so that what --game does not cover is unexplained")
}

func (g *gameFlags) checkUsage(cmd *cobra.Command) error {
	switch {
	case g.path != "":
		return nil
	case cmd.Flags().Changed("game"):
		return errors.New("--game needs the name of a game file")
	case g.strict:
		return errors.New("--strict keeps to the kinds of a game file, so it needs --game GAME.yaml")
	default:
		return nil
	}
}

// load reads the game file, if there is one, and returns what learners start from.
func (g *gameFlags) load() (options learn.Options, err error) {
	if g.path == "" {
		return options, nil
	}
	g.info, _ = os.Stat(g.path) // Open reports a failure
	g.file, err = gamefile.Open(g.path)
	if err != nil {
		return options, err
	}
	return learn.Options{Game: g.file.Game(), Strict: g.strict}.Prepared(), nil
}

// rules returns those of the game file, if there is one.
func (g *gameFlags) rules() []rules.Rule {
	if g.file == nil {
		return nil
	}
	return g.file.Rules()
}

// noteGame says, once for each input, if a step is of another game than the file of --game. step may be nil.
func (t *task) noteGame(step *arc.Step) {
	file := t.app.game.file
	if file == nil || step == nil || t.otherGame {
		return
	}
	t.otherGame = step.Game != "" && file.ID() != "" && step.Game != file.ID()
	if t.otherGame {
		note := fmt.Errorf("this step is of the game %.40q, and %s is of %.40q; its kinds are used all the same",
			step.Game, t.app.game.path, file.ID())
		t.Say(recording.Fault(step, note).Error())
	}
}
