// Package cli is the parse command: flags, inputs, outputs and exit status.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"arcparse/internal/safefile"
)

// version is that of CHANGELOG.md. python/pyproject.toml reads it from here.
const version = "0.6.0"

// The exit statuses. Of several, the highest counts.
const (
	fine     = 0
	failed   = 1 // the input was read, and a check failed
	unusable = 2 // bad usage, unreadable input, or nothing that could be checked
)

// A Process is what the command is given from outside.
type Process struct {
	Args           []string // without the program's name
	Environ        []string
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	// Files, if set, holds the output files while they are unfinished.
	Files *safefile.Set
}

// An app is one run of the command.
type app struct {
	Process
	console *console
	status  atomic.Int32

	// inputsBySize holds the files that are being read.
	inputsBySize func() map[int64][]os.FileInfo

	force, learned, noRules bool
	configFile, palette     string
	frames                  string
	inputScale              float64
	settle                  time.Duration
	game                    gameFlags
	model                   modelFlags
	settings
}

// Run runs the command and returns its exit status.
func Run(ctx context.Context, process Process) int {
	if process.Files == nil {
		process.Files = new(safefile.Set)
	}
	a := &app{Process: process, console: &console{w: process.Stderr}}
	root := a.rootCommand()
	root.SetArgs(append([]string{}, a.Args...)) // cobra takes nil to mean os.Args
	root.SetOut(a.Stdout)
	root.SetErr(a.Stderr)
	cmd, err := root.ExecuteContextC(ctx)
	if err == nil {
		return int(a.status.Load())
	}
	a.console.say(err.Error())
	if _, ok := errors.AsType[runError](err); !ok {
		a.console.say(fmt.Sprintf("run '%s --help' for usage", cmd.CommandPath()))
	}
	return unusable
}

// A runError is one that is not about usage.
type runError struct{ error }

// running loads the settings, and then runs a command.
func (a *app) running(run func(ctx context.Context, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		if err := cmp.Or(a.game.checkUsage(cmd), a.model.checkUsage(cmd)); err != nil {
			return err
		}
		a.noteInputs(nil) // the config and the game file are among them, whatever the command
		if err := a.loadSettings(); err != nil {
			return runError{err}
		}
		if err := run(cmd.Context(), args); err != nil {
			return runError{err}
		}
		return nil
	}
}

// exit raises the exit status. Tasks call it in parallel.
func (a *app) exit(status int32) {
	for {
		old := a.status.Load()
		if old >= status || a.status.CompareAndSwap(old, status) {
			return
		}
	}
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "parse",
		Short: "Turn ARC-AGI-3 recordings into typed, self-checking worlds",
		Long: `Turn ARC-AGI-3 recordings into typed, self-checking worlds.

An INPUT is a file or a folder: JSON, a text dump, NumPy, pictures or video,
plain, gzip or zstd. No INPUT, or -, means standard input.

Exit status: 0 fine; 1 a check failed; 2 bad usage, unreadable input, a game
with no engine, or nothing that could be checked.`,
		Example: `  parse world run.jsonl | parse verify
  parse view run.jsonl -o run.html`,
		Version:       version,
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE: func(*cobra.Command, []string) error {
			return errors.New("name a command, such as: parse world run.jsonl")
		},
	}
	flags := root.PersistentFlags()
	flags.StringVar(&a.configFile, "config", "", "a YAML, JSON or TOML `file` that overrides the embedded settings")
	flags.StringVar(&a.palette, "palette", "",
		"the `palette` of pictures: official, arc1, one from --config, or 16 RRGGBB values")
	flags.StringVar(&a.frames, "frames", "",
		"the `name` of the array to read, where a .npz file has several that hold grids")
	flags.Float64Var(&a.inputScale, "input-scale", 0,
		"the `pixels` to a cell in pictures and video that are read (default: worked out)")
	flags.DurationVar(&a.settle, "settle", 0,
		"how long a video must stay still to give a step (default: worked out from the clip)")
	root.AddCommand(
		a.worldCommand(), a.objectsCommand(), a.learnCommand(), a.drawCommand(), a.goldenCommand(),
		a.verifyCommand(), a.solveCommand(), a.viewCommand(), a.leanCommand(), a.statsCommand(), a.stepsCommand(),
	)
	return root
}

func init() {
	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = ""
}
