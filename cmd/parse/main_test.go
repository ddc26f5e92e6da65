package main

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"arcparse/fixtures/testkit"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"parse": main})
}

// TestScripts runs the cases in testdata. Each starts with the first steps of three
// games as g50t.jsonl, tr87.jsonl and ls20.jsonl, and has two commands of its own:
//
//	exits STATUS ARGS...          runs parse, and wants that exit status
//	edit FROM TO LINE OLD NEW     copies a file, with the last OLD in one line replaced
func TestScripts(t *testing.T) {
	files := map[string][][]byte{
		"g50t.jsonl": testkit.Lines(t, testkit.Fixture("g50t-win"))[:20],
		"tr87.jsonl": testkit.Lines(t, testkit.Fixture("tr87-win"))[:16],
		"ls20.jsonl": testkit.Lines(t, testkit.Path("fixtures/anygame/ls20.jsonl.zst"))[:5],
	}
	testscript.Run(t, testscript.Params{
		Dir:  "testdata",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "edit": edit},
		Setup: func(env *testscript.Env) (err error) {
			env.Setenv("CASES", testkit.Case(""))
			env.Setenv("FIXTURES", testkit.Path("fixtures"))
			for name, lines := range files {
				err = errors.Join(err, os.WriteFile(env.WorkDir+"/"+name, append(bytes.Join(lines, []byte{'\n'}), '\n'), 0o666))
			}
			return err
		},
	})
}

func exits(ts *testscript.TestScript, _ bool, args []string) {
	got := "0"
	if exit, ok := errors.AsType[*exec.ExitError](ts.Exec("parse", args[1:]...)); ok {
		got = strings.TrimPrefix(exit.String(), "exit status ")
	}
	if got != args[0] {
		ts.Fatalf("the exit status is %s", got)
	}
}

func edit(ts *testscript.TestScript, _ bool, args []string) {
	lines := strings.SplitAfter(ts.ReadFile(args[0]), "\n")
	n, err := strconv.Atoi(args[2])
	ts.Check(err)
	before, after, ok := strings.CutLast(lines[n-1], args[3])
	if !ok {
		ts.Fatalf("line %d has no %q", n, args[3])
	}
	lines[n-1] = before + args[4] + after
	ts.Check(os.WriteFile(ts.MkAbs(args[1]), []byte(strings.Join(lines, "")), 0o666))
}

// live starts parse on a pipe, and sends it one line.
func live(t *testing.T, args ...string) (cmd *exec.Cmd, send func(), stdout io.ReadCloser, stderr *bytes.Buffer) {
	t.Helper()
	cmd, stderr = exec.CommandContext(t.Context(), "parse", args...), new(bytes.Buffer)
	cmd.Dir, cmd.Stderr = t.TempDir(), stderr
	stdin, _ := cmd.StdinPipe()
	stdout, _ = cmd.StdoutPipe()
	testkit.Must(t, cmd.Start())
	line := testkit.Lines(t, testkit.Fixture("tr87-win"))[0]
	send = func() {
		_, err := stdin.Write(append(line, '\n'))
		testkit.Must(t, err)
	}
	send()
	return cmd, send, stdout, stderr
}

func TestALivePipeIsAnsweredAtOnceAndMayBeClosed(t *testing.T) {
	for _, command := range []string{"world", "objects"} {
		cmd, send, stdout, stderr := live(t, command)
		if answer, err := bufio.NewReader(stdout).ReadString('\n'); err != nil || !strings.HasPrefix(answer, `{"step":0,`) {
			t.Fatalf("%s: got %q, %v", command, answer, err)
		}
		testkit.Must(t, stdout.Close())
		send()
		if err := cmd.Wait(); err == nil || stderr.Len() > 0 {
			t.Errorf("%s with its output closed: %v, %q", command, err, stderr)
		}
	}
}

func TestALineThatIsCutOffIsAnsweredAtOnce(t *testing.T) {
	cmd := exec.CommandContext(t.Context(), "parse", "world", "--per-line")
	stdin, _ := cmd.StdinPipe()
	stdout, _ := cmd.StdoutPipe()
	testkit.Must(t, cmd.Start())
	_, _ = io.WriteString(stdin, `{"frame":[[[1,2`+"\n")
	if answer, err := bufio.NewReader(stdout).ReadString('\n'); !strings.Contains(answer, "cut off") {
		t.Errorf("got %q, %v", answer, err)
	}
	testkit.Must(t, stdin.Close())
	_ = cmd.Wait()
}

func TestCtrlCLeavesNoFile(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("skipped, as Windows cannot send the signal")
	}
	cmd, _, _, stderr := live(t, "world", "-o", "worlds.jsonl")
	for files, _ := os.ReadDir(cmd.Dir); len(files) == 0; files, _ = os.ReadDir(cmd.Dir) {
		time.Sleep(time.Millisecond)
	}
	testkit.Must(t, cmd.Process.Signal(os.Interrupt))
	_ = cmd.Wait()
	if files, _ := os.ReadDir(cmd.Dir); len(files) > 0 || stderr.Len() > 0 || cmd.ProcessState.ExitCode() != 130 {
		t.Errorf("got %v and %q, with %v left", cmd.ProcessState, stderr, files)
	}
}
