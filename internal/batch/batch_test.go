package batch_test

import (
	"bytes"
	"context"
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
	jobs := batch.Batch{Data: &got, Message: func(message string) { got.WriteString(message) }, Parallel: true}
	err := jobs.Run(t.Context(), 200, func(_ context.Context, i int, out *batch.Output) error {
		fmt.Fprint(out, text(i))
		out.Say(fmt.Sprintf("<%d>", i))
		return nil
	})
	if err != nil || !bytes.Equal(got.Bytes(), want.Bytes()) {
		t.Errorf("the output is out of order, or %v", err)
	}
}

type full struct{}

func (full) Write([]byte) (int, error) { return 0, os.ErrClosed }

func TestAFailedWriteStopsTheJobs(t *testing.T) {
	started := 0
	err := batch.Batch{Data: full{}}.Run(t.Context(), 9, func(_ context.Context, _ int, out *batch.Output) error {
		started++
		fmt.Fprint(out, "x")
		return nil
	})
	if !errors.Is(err, os.ErrClosed) || started != 1 {
		t.Errorf("got %v after %d jobs", err, started)
	}
}

func TestAJobsErrorStopsTheLaterOnesAndKeepsWhatWasPrinted(t *testing.T) {
	var got bytes.Buffer
	err := batch.Batch{Data: &got}.Run(t.Context(), 9, func(_ context.Context, i int, out *batch.Output) error {
		fmt.Fprint(out, i)
		if i == 2 {
			return os.ErrInvalid
		}
		return nil
	})
	if !errors.Is(err, os.ErrInvalid) || got.String() != "012" {
		t.Errorf("got %v after %q", err, &got)
	}
}
