package cli

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"arcparse/internal/plain"
)

const (
	barWidth    = 30 // which leaves room for the figures in 80 columns
	megabyte    = 1e6
	barInterval = 100 * time.Millisecond
)

// A console is standard error: messages, with a progress bar under them on a terminal.
// A bar that cannot be drawn is no reason to stop, so its errors are dropped.
type console struct {
	mu  sync.Mutex
	w   io.Writer
	bar *progressbar.ProgressBar // or nil
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func (c *console) say(message string) { c.print("parse:", message) }

// list adds an item to the last message.
func (c *console) list(item string) { c.print(" ", item) }

func (c *console) print(prefix, message string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.bar != nil {
		_ = c.bar.Clear() // it comes back as it advances
	}
	fmt.Fprintln(c.w, prefix, plain.Lines(message))
}

// showProgress begins a bar for some bytes.
func (c *console) showProgress(total int64) {
	c.bar = progressbar.NewOptions64(total,
		progressbar.OptionSetWriter(c.w),
		progressbar.OptionSetWidth(barWidth),
		progressbar.OptionThrottle(barInterval),
		progressbar.OptionSetDescription(fmt.Sprintf("%.1f MB", float64(total)/megabyte)),
		progressbar.OptionClearOnFinish(),
	)
}

func (c *console) advance(bytes int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.bar != nil {
		_ = c.bar.Add(bytes)
	}
}

func (c *console) hideProgress() {
	c.mu.Lock()
	defer c.mu.Unlock()
	_ = c.bar.Finish()
	c.bar = nil
}
