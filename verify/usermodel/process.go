package usermodel

// A model that takes too long is first interrupted, so that it can say where it was, and then killed.
// Its children may outlive it and hold its pipes open, so those are closed from this end too.

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync/atomic"
	"time"
)

const (
	// grace is how long a process has to end by itself, and then for its last output to be read.
	grace = time.Second
	// MaxLine is the limit in bytes on a line from a model.
	MaxLine = 32 << 20
)

// A process is a program that is spoken to in lines.
type process struct {
	stdin io.WriteCloser
	lines *bufio.Scanner

	interrupt context.CancelFunc
	timer     *time.Timer
	timeout   time.Duration
	timedOut  atomic.Bool

	ended chan struct{}
	exit  error // once it has ended
}

// startProcess starts a program. Each line of its standard error goes to complain.
func startProcess(ctx context.Context, command []string, complain func(string)) (*process, error) {
	ctx, interrupt := context.WithCancel(ctx)
	p := &process{interrupt: interrupt, ended: make(chan struct{})}
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.WaitDelay = grace

	// Wait would close a pipe from StdoutPipe before the last lines are read.
	stdout, theirStdout, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirStdout.Close()
	stderr, theirStderr := io.Pipe()
	cmd.Stdout = theirStdout
	cmd.Stderr = theirStderr
	p.stdin, err = cmd.StdinPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return nil, errors.Join(err, stdout.Close())
	}
	p.lines = bufio.NewScanner(stdout)
	p.lines.Buffer(nil, MaxLine)

	go func() {
		p.exit = cmd.Wait()
		_ = theirStderr.Close()
		time.AfterFunc(grace, func() { _ = stdout.Close() })
	}()
	go func() {
		eachLine(stderr, complain)
		close(p.ended)
	}()
	p.timer = time.AfterFunc(time.Hour, func() {
		p.timedOut.Store(true)
		interrupt()
	})
	return p, nil
}

// eachLine reads to the end, and gives a long line in parts.
func eachLine(r io.Reader, take func(string)) {
	lines := bufio.NewReader(r)
	for {
		line, _, err := lines.ReadLine()
		if err != nil {
			return
		}
		take(string(line))
	}
}

// allow starts the clock, and rest stops it.
func (p *process) allow(timeout time.Duration) {
	p.timeout = timeout
	p.timer.Reset(timeout)
}

func (p *process) rest() { p.timer.Stop() }

func (p *process) send(line []byte) {
	_, _ = p.stdin.Write(line) // the missing reply tells of a failure
}

func (p *process) receive() (string, error) {
	if p.lines.Scan() {
		return p.lines.Text(), nil
	}
	if errors.Is(p.lines.Err(), bufio.ErrTooLong) {
		return "", fmt.Errorf("it wrote a line longer than the limit of %d MiB", MaxLine>>20)
	}
	p.close()
	return "", fmt.Errorf("%w (%w)", errEnded, cmp.Or(p.exit, errors.New("exit status 0")))
}

var errEnded = errors.New("its process ended")

// explain returns err, which may be nil, unless the real cause is that time ran out.
func (p *process) explain(err error) error {
	if !p.timedOut.Load() {
		return err
	}
	late := fmt.Errorf("it gave no answer in %v; if it is only slow, raise --model-timeout", p.timeout)
	if err == nil || errors.Is(err, errEnded) {
		return late
	}
	return errors.Join(late, err)
}

// close asks the process to end, and waits until it has.
func (p *process) close() {
	p.rest()
	_ = p.stdin.Close()
	select {
	case <-p.ended:
	case <-time.After(grace):
	}
	p.interrupt()
	<-p.ended
}
