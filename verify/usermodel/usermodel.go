// Package usermodel runs a user's own model of a game, and asks it about each step.
//
// A model is a program that reads and writes lines of JSON; docs/models.md has the protocol. It only
// says what it expects. Package verify holds that against what was seen.
package usermodel

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/tidwall/gjson"

	"arcparse/internal/jsonio"
	"arcparse/parse"
)

// DefaultTimeout is how long a model may take over one step.
const DefaultTimeout = 10 * time.Second

// loadingFactor gives a model so many times its timeout to start, as imports can be slow.
const loadingFactor = 6

// Options says which model to run, and how.
type Options struct {
	// Name is what messages call the model.
	Name string
	// Command is the program and its arguments. See [Command].
	Command []string
	// Games draws the worlds that the model asks to have drawn.
	Games parse.Games
	// Timeout is [DefaultTimeout] if it is 0.
	Timeout time.Duration
	// Say, if set, is given what the model prints. It must be safe for concurrent use.
	Say func(message string)
}

// A Model is a running model. It serves one goroutine, and any number of inputs in turn.
type Model struct {
	// Rules are its rules and simulators, in the order of its answers.
	Rules []Rule

	options Options
	process *process
	encoder parse.Encoder
	line    []byte
	err     error // that ended it
}

// A Step is what a model is told of one.
type Step struct {
	Record *parse.Record // which has a world
	// Check asks for answers. Without it, the step only gives the world before the next.
	Check bool
	// Cleared says that the step ended a level, and Opens that its world is a level's opening.
	Cleared, Opens bool
}

// Start starts a model, and waits until it has named its rules. It runs until Close, or until ctx is done.
func Start(ctx context.Context, options Options) (*Model, error) {
	if options.Timeout == 0 {
		options.Timeout = DefaultTimeout
	}
	if options.Say == nil {
		options.Say = func(string) {}
	}
	m := &Model{options: options}
	var err error
	m.process, err = startProcess(ctx, options.Command, func(line string) { options.Say(options.Name + ": " + line) })
	if err != nil {
		return nil, fmt.Errorf("%s cannot be run: %w", options.Name, err)
	}
	greeting, err := m.exchange(nil, loadingFactor*options.Timeout, func() string { return "" })
	if err == nil {
		m.Rules, err = readRules(greeting)
	}
	if err != nil {
		return nil, m.stop(fmt.Errorf("failed to load: %w", err))
	}
	return m, nil
}

// Ask tells the model of a step. If that is to be checked, it returns an answer for each of
// the rules. After an error, the model has stopped.
func (m *Model) Ask(step Step) ([]Answer, error) {
	if m.err != nil {
		return nil, m.err
	}
	m.line = strconv.AppendBool(append(m.line[:0], `{"check":`...), step.Check)
	m.line = strconv.AppendBool(append(m.line, `,"cleared":`...), step.Cleared)
	m.line = strconv.AppendBool(append(m.line, `,"opens":`...), step.Opens)
	m.line = m.encoder.Append(append(m.line, `,"record":`...), step.Record)
	m.line = append(m.line, "}\n"...)

	place := func() string { return fmt.Sprintf("%s: step %d: ", step.Record.Source, step.Record.Step) }
	reply, err := m.exchange(m.line, m.options.Timeout, place)
	var answers []Answer
	if err == nil && step.Check {
		answers, err = readAnswers(reply, m.Rules)
	}
	if err != nil {
		return nil, m.stop(fmt.Errorf("failed at step %d: %w", step.Record.Step, err))
	}
	return answers, nil
}

// mostPrinted bounds the lines of one step that are shown, as a loop that never ends may print.
const mostPrinted = 100

// exchange sends any line, and returns the reply. Until that comes, it shows what the model prints
// under the name of some place, and draws what it asks for.
func (m *Model) exchange(line []byte, timeout time.Duration, place func() string) (gjson.Result, error) {
	m.process.allow(timeout)
	defer m.process.rest()
	m.process.send(line)
	printed := 0
	show := func(text string) {
		printed++
		if printed <= mostPrinted {
			m.options.Say(place() + m.options.Name + " printed: " + text)
		} else if printed == mostPrinted+1 {
			m.options.Say(place() + m.options.Name + " printed more, which is left out")
		}
	}
	for {
		text, err := m.process.receive()
		if err != nil {
			return gjson.Result{}, m.process.explain(err)
		}
		key, value := readMessage(text)
		switch key {
		case "rules", "answers":
			return gjson.Parse(text), m.process.explain(nil)
		case "error":
			return gjson.Result{}, m.process.explain(errors.New(value.String()))
		case "draw":
			m.process.send(m.drawing(value.Raw))
		case "print":
			show(value.String())
		default:
			show(text)
		}
	}
}

// drawing returns the line that answers a request to draw a record.
func (m *Model) drawing(record string) []byte {
	frame, err := m.options.Games.DrawRecord(record)
	if err != nil {
		return append(jsonio.String([]byte(`{"error":`), err.Error()), "}\n"...)
	}
	return append(frame.AppendJSON([]byte(`{"frame":`)), "}\n"...)
}

func (m *Model) stop(cause error) error {
	m.Close()
	m.err = fmt.Errorf("%s %w", m.options.Name, cause)
	return m.err
}

// Close ends the model.
func (m *Model) Close() { m.process.close() }
