package jsonio

import (
	"errors"
	"fmt"
)

// A pathError says which value could not be decoded.
type pathError struct {
	path string // such as "rails[0].home"
	err  error
}

func (e *pathError) Error() string { return e.path + ": " + e.err.Error() }
func (e *pathError) Unwrap() error { return e.err }

// Within puts a key or an [index] in front of the path of err.
func Within(step string, err error) error {
	inner, ok := errors.AsType[*pathError](err)
	if !ok {
		return &pathError{step, err}
	}
	return &pathError{JoinPath(step, inner.path), inner.err}
}

// JoinPath puts a key or an [index] in front of a path.
func JoinPath(step, path string) string {
	if step == "" || path == "" || path[0] == '[' {
		return step + path
	}
	return step + "." + path
}

func indexStep(i int) string { return fmt.Sprintf("[%d]", i) }
