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

// A clickText gathers the coordinates of a clicked pixel, as they were written.
type clickText struct{ row, col string }

// take keeps a value if its name is that of a coordinate.
func (c *clickText) take(name, value string) {
	switch strings.ToLower(name) {
	case "y", "row":
		c.row = value
	case "x", "col", "column":
		c.col = value
	}
}

// point returns nil if neither coordinate was recorded. The pixel may be off screen, as agents do miss it.
func (c *clickText) point() (*pixels.Point, error) {
	if *c == (clickText{}) {
		return nil, nil
	}
	row, rowOK := wholeNumber(c.row)
	col, colOK := wholeNumber(c.col)
	if !rowOK || !colOK {
		return nil, fmt.Errorf("a click at row %.20q, column %.20q is at no pixel", c.row, c.col)
	}
	return &pixels.Point{Row: row, Col: col}, nil
}

// wholeNumber reads a coordinate, and drops any fraction.
func wholeNumber(text string) (int, bool) {
	n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return int(n), err == nil && math.Abs(n) < math.MaxInt32
}

// readClick reads the data of an ACTION6.
func readClick(data gjson.Result) (*pixels.Point, error) {
	var c clickText
	data.ForEach(func(key, value gjson.Result) bool {
		c.take(key.Str, value.String())
		return true
	})
	return c.point()
}

// namedArgument matches "row=10" or "row: 10".
var namedArgument = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(\w+)\s*[=:]\s*([^\s,;)]+)`)
})

// readDisplayedClick gives a step its click, if display has one as Duck logs do: MOUSE(row=10, col=41).
func readDisplayedClick(display string, step *arc.Step) error {
	name, arguments, isCall := strings.Cut(display, "(")
	isMouse := strings.EqualFold(strings.TrimSpace(name), "mouse")
	isClick := step.Action == arc.Action6 || step.Action == arc.UnknownAction && isMouse
	if !isCall || !isClick {
		return nil
	}
	var c clickText
	for _, match := range namedArgument().FindAllStringSubmatch(arguments, -1) {
		c.take(match[1], match[2])
	}
	point, err := c.point()
	if err != nil || point == nil {
		return fmt.Errorf("action_display: want a click such as MOUSE(row=10, col=41), got %.40q", display)
	}
	step.Action = arc.Action6
	step.Click = point
	return nil
}
