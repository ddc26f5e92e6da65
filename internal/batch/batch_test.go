package batch_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"arcparse/internal/batch"
)

func TestOutputKeepsTheOrderOfTheJobs(t *testing.T) {
	var got, want bytes.Buffer
	text := func(i int) string { return strings.Repeat(fmt.Sprint(i, " "), i*i*i%9973*40) }
	for i := range 200 {
		fmt.Fprintf(&want, "%s<%d>", text(i), i)
	}
	err := batch.Run(200, true, &got, func(message string) { got.WriteString(message) }, func(i int, out *batch.Output) {
		fmt.Fprint(out, text(i))
		out.Say(fmt.Sprintf("<%d>", i))
	})
	if err != nil || !bytes.Equal(got.Bytes(), want.Bytes()) {
		t.Errorf("the output is out of order, or %v", err)
	}
}

type full struct{}

func (full) Write([]byte) (int, error) { return 0, os.ErrClosed }

func TestAFailedWriteStopsTheJobs(t *testing.T) {
	started := 0
	err := batch.Run(9, false, full{}, nil, func(_ int, out *batch.Output) {
		started++
		fmt.Fprint(out, "x")
	})
	if !errors.Is(err, os.ErrClosed) || started != 1 {
		t.Errorf("got %v after %d jobs", err, started)
	}
}
