package arc

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"arcparse/internal/jsonio"
)

// A Count is a number that an input may lack.
type Count int

// UnknownCount is null in JSON.
const UnknownCount Count = -1

func (c Count) appendJSON(dst []byte) []byte {
	if c == UnknownCount {
		return append(dst, "null"...)
	}
	return jsonio.Int(dst, int(c))
}

// MarshalJSON implements [encoding/json.Marshaler].
func (c Count) MarshalJSON() ([]byte, error) { return c.appendJSON(nil), nil }

// UnmarshalJSON accepts a whole number, also in quotes, or null.
func (c *Count) UnmarshalJSON(text []byte) error {
	value := gjson.ParseBytes(text)
	if value.Type == gjson.Null {
		*c = UnknownCount
		return nil
	}
	n, err := strconv.ParseFloat(strings.TrimSpace(value.String()), 64)
	if err != nil || !isCount(n) {
		return fmt.Errorf("%.40s is not a count", value.Raw)
	}
	*c = Count(n)
	return nil
}

func isCount(n float64) bool { return n >= 0 && n <= math.MaxInt32 && n == math.Trunc(n) }
