package pixels

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"strings"
)

// A Palette gives each colour its look. As text it is sixteen RRGGBB values,
// parted by commas or white space.
type Palette [Colors]color.RGBA

// UnmarshalText implements [encoding.TextUnmarshaler].
func (p *Palette) UnmarshalText(text []byte) error {
	values := strings.Fields(strings.NewReplacer(",", " ", "#", " ").Replace(string(text)))
	if len(values) != Colors {
		return fmt.Errorf("a palette has %d colours, not %d", Colors, len(values))
	}
	for i, value := range values {
		rgb, err := hex.DecodeString(value)
		if err != nil || len(rgb) != 3 {
			return fmt.Errorf("colour %d is %q, not RRGGBB", i, value)
		}
		p[i] = color.RGBA{rgb[0], rgb[1], rgb[2], 0xff}
	}
	return nil
}

// Hex returns colour c as RRGGBB.
func (p Palette) Hex(c Color) string { return fmt.Sprintf("%02X%02X%02X", p[c].R, p[c].G, p[c].B) }

func (p Palette) String() string {
	values := make([]string, Colors)
	for c := range p {
		values[c] = p.Hex(Color(c))
	}
	return strings.Join(values, ",")
}
