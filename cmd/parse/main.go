// Command parse turns ARC-AGI-3 recordings into typed, self-checking worlds.
package main

import (
	"os"

	"arcparse/internal/cli"
)

func main() {
	os.Exit(cli.Run(os.Args[1:], os.Environ(), os.Stdin, os.Stdout, os.Stderr))
}
