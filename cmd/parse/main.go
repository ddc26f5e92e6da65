// Command parse turns ARC-AGI-3 recordings into typed, self-checking worlds.
package main

import (
	"os"
	"runtime/debug"

	"arcparse/cmd/internal/cli"
)

// softLimit makes the collector work harder before garbage can take the process past 512 MiB.
const softLimit = 192 << 20

func main() {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softLimit)
	}
	os.Exit(cli.Run(os.Args[1:], os.Environ(), os.Stdin, os.Stdout, os.Stderr))
}
