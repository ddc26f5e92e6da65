package recording

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"arcparse/arc"
	"arcparse/pixels"
)

// A click gathers the two halves of a clicked pixel, as text.
type click struct{ row, col string }

// take keeps a value if its name is that of a half.
func (c *click) take(name, value string) {
	switch strings.ToLower(name) {
	case "y", "row":
		c.row = value
	case "x", "col", "column":
		c.col = value
	}
}

// point returns nil if neither half was recorded. The pixel may be off screen, as agents do miss it.
func (c *click) point() (*pixels.Point, error) {
	if *c == (click{}) {
		return nil, nil
	}
	row, rowOK := wholeNumber(c.row)
	col, colOK := wholeNumber(c.col)
	if !rowOK || !colOK {
		return nil, fmt.Errorf("a click at row %.20q, column %.20q is at no pixel", c.row, c.col)
	}
	return &pixels.Point{Row: row, Col: col}, nil
}

// wholeNumber gives a fraction the pixel that it lies in.
func wholeNumber(text string) (int, bool) {
	n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return int(n), err == nil && math.Abs(n) < math.MaxInt32
}

// readClick reads the data of an ACTION6.
func readClick(data gjson.Result) (*pixels.Point, error) {
	var c click
	data.ForEach(func(key, value gjson.Result) bool {
		c.take(key.Str, value.String())
		return true
	})
	return c.point()
}

var namedNumber = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\w+)\s*[=:]\s*([^\s,;)]+)`) })

// readDisplay reads a click as Duck logs have it: MOUSE(row=10, col=41).
func (f *fields) readDisplay(display string) error {
	name, arguments, isCall := strings.Cut(display, "(")
	isMouse := strings.EqualFold(strings.TrimSpace(name), "mouse")
	isClick := f.Action == arc.Action6 || f.Action == arc.UnknownAction && isMouse
	if !isCall || !isClick {
		return nil
	}
	var c click
	for _, match := range namedNumber().FindAllStringSubmatch(arguments, -1) {
		c.take(match[1], match[2])
	}
	point, err := c.point()
	if err != nil || point == nil {
		return fmt.Errorf("action_display: want a click such as MOUSE(row=10, col=41), got %.40q", display)
	}
	f.Action, f.Click = arc.Action6, point
	return nil
}
