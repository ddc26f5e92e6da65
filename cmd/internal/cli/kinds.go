package cli

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"regexp"

	"arcparse/pixels/picture"
	"arcparse/stats"
)

// An outputKind is a kind of file that parse writes. Only a file of the same
// kind is replaced without --force.
type outputKind struct {
	name   string // as it reads after "is not"
	suffix string // of its files in an output folder, or "" if all goes to one file
	// isOwn reports whether parse wrote a file. It is nil if nothing in one could tell.
	isOwn func(*bufio.Reader) bool
}

// headSize is as much of a file, or of a line, as it takes to know it.
const headSize = 16 << 10

// These match how parse begins the files that are no records.
const (
	textStart     = `Step \d+.*\. (A new scene|The game sent no frame)\.\n`
	pageStart     = `(?s)<!doctype html>.*default-src 'none'; img-src data:;.*<title>arcparse`
	leanStart     = `-- A certificate of .*, written by arcparse\.`
	gameStart     = `(?is).*(a game file of arcparse|\bkinds\W*:)`
	terminalStart = `step \d+.*\n\x1b\[38;2;`
)

var (
	worldKind    = outputKind{name: "world records", suffix: ".world.jsonl", isOwn: recordsWith(`,"world":`)}
	objectsKind  = outputKind{name: "objects records", suffix: ".objects.jsonl", isOwn: recordsWith(`,"hash_epoch":`)}
	textKind     = outputKind{name: "a description", suffix: ".objects.txt", isOwn: beginsLike(textStart)}
	pageKind     = outputKind{name: "a replay page", isOwn: beginsLike(pageStart)}
	leanKind     = outputKind{name: "a certificate", isOwn: beginsLike(leanStart)}
	terminalKind = outputKind{name: "a drawing for the terminal", isOwn: beginsLike(terminalStart)}
	pngKind      = outputKind{name: "a PNG", isOwn: isDrawn}
	gifKind      = outputKind{name: "a GIF", isOwn: isDrawn}
	gameKind     = outputKind{name: "a game file", isOwn: beginsLike(gameStart)}
	statsKind    = outputKind{name: "a table of stats", isOwn: beginsLike(stats.Header)}
	hexKind      = outputKind{name: "the same hex dump"}
)

func beginsLike(pattern string) func(*bufio.Reader) bool {
	return func(file *bufio.Reader) bool {
		head, _ := file.Peek(headSize) // or all that there is
		return regexp.MustCompile(`\A` + pattern).Match(head)
	}
}

func isDrawn(file *bufio.Reader) bool {
	head, _ := file.Peek(headSize)
	return picture.IsDrawn(head)
}

// recordsWith knows a file in which every line is an error, or a record with some key.
func recordsWith(key string) func(*bufio.Reader) bool {
	isOwnLine := func(line []byte) bool {
		has := func(text string) bool { return bytes.Contains(line, []byte(text)) }
		isRecord := bytes.HasPrefix(line, []byte(`{"step":`)) && has(`,"schema":`) && has(key)
		isError := bytes.HasPrefix(line, []byte(`{"error":"`)) && has(`","line":`)
		return isRecord || isError
	}
	return func(file *bufio.Reader) bool {
		for {
			line, err := file.ReadSlice('\n')
			if len(line) == 0 {
				return errors.Is(err, io.EOF)
			}
			if !isOwnLine(line) {
				return false
			}
			// The head of a long line was enough, so the rest is passed over.
			for errors.Is(err, bufio.ErrBufferFull) {
				_, err = file.ReadSlice('\n')
			}
		}
	}
}
