// Command parse turns ARC-AGI-3 recordings into typed, self-checking worlds.
package main

import (
	"context"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"arcparse/cmd/internal/cli"
	"arcparse/internal/safefile"
)

// softLimit makes the collector work harder before garbage can take the process past 512 MiB.
const softLimit = 192 << 20

// garbagePercent lets garbage grow to four times what is in use. The learner keeps little and
// drops much, and would spend a third of its time in collecting.
const garbagePercent = 400

// signalStatus, plus the signal's number, is the exit status that a shell expects after one.
const signalStatus = 128

func main() {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softLimit)
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(garbagePercent)
	}
	// Until a file is begun there is nothing to clean up, and signals end the program as they do any.
	files := new(safefile.Set)
	files.BeforeFirst = func() { exitOnSignal(files) }

	status := cli.Run(context.Background(), cli.Process{
		Args:    os.Args[1:],
		Environ: os.Environ(),
		Stdin:   os.Stdin,
		Stdout:  os.Stdout,
		Stderr:  os.Stderr,
		Files:   files,
	})
	os.Exit(status)
}

// exitOnSignal makes Ctrl-C or a closed pipe remove the unfinished files before it ends
// the program. It does not wait for the command, which may be stuck in reading a pipe.
func exitOnSignal(files *safefile.Set) {
	signals := make(chan os.Signal, 1)
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE} {
		if !signal.Ignored(s) { // as under nohup
			signal.Notify(signals, s)
		}
	}
	go func() {
		number, _ := (<-signals).(syscall.Signal)
		files.Abandon()
		os.Exit(signalStatus + int(number))
	}()
}
