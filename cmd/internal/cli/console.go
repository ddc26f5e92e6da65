package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/term"

	"arcparse/internal/plain"
)

// A console is standard error: messages, with a progress bar under them on a terminal.
type console struct {
	sync.Mutex
	w       io.Writer
	showing bool
	done    atomic.Int64
}

const clearLine = "\r\x1b[K"

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func (c *console) say(message string) {
	c.Lock()
	defer c.Unlock()
	c.hide()
	fmt.Fprintln(c.w, "parse:", plain.Lines(message))
}

func (c *console) hide() {
	if c.showing {
		fmt.Fprint(c.w, clearLine)
		c.showing = false
	}
}

func (c *console) advance(bytes int) { c.done.Add(int64(bytes)) }

// showProgress draws a bar for total bytes until stop is called.
func (c *console) showProgress(total int64) (stop func()) {
	const width = 30
	ticker, quit := time.NewTicker(100*time.Millisecond), make(chan struct{})
	var drawing sync.WaitGroup
	drawing.Go(func() {
		for {
			select {
			case <-quit:
				return
			case <-ticker.C:
			}
			done := min(c.done.Load(), total)
			c.Lock()
			fmt.Fprintf(c.w, "%s[%-*s] %3d%% of %.1f MB", clearLine, width, strings.Repeat("=", int(width*done/total)), 100*done/total, float64(total)/1e6)
			c.showing = true
			c.Unlock()
		}
	})
	return func() {
		ticker.Stop()
		close(quit)
		drawing.Wait()
		c.hide()
	}
}
