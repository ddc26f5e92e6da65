package pixels

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"strings"
)

// A Palette gives each colour its look. As text it is sixteen RRGGBB values,
// parted by commas or white space.
//
// A value with a question mark after it is one that the palette does not fix. It
// serves for drawing, but is never read from another program's picture. Its A is 0.
type Palette [Colors]color.RGBA

// UnmarshalText implements [encoding.TextUnmarshaler].
func (p *Palette) UnmarshalText(text []byte) error {
	spaced := strings.NewReplacer(",", " ", "#", " ").Replace(string(text))
	values := strings.Fields(spaced)
	if len(values) != Colors {
		return fmt.Errorf("a palette has %d colours, not %d", Colors, len(values))
	}
	for i, value := range values {
		digits, unfixed := strings.CutSuffix(value, "?")
		rgb, err := hex.DecodeString(digits)
		if err != nil || len(rgb) != 3 {
			return fmt.Errorf("colour %d is %q, not RRGGBB", i, value)
		}
		p[i] = color.RGBA{rgb[0], rgb[1], rgb[2], 0xff}
		if unfixed {
			p[i].A = 0
		}
	}
	return nil
}

// Fixes reports whether a colour looks the same in every picture in this palette.
func (p Palette) Fixes(c Color) bool { return p[c].A != 0 }

// Hex returns colour c as RRGGBB.
func (p Palette) Hex(c Color) string { return fmt.Sprintf("%02X%02X%02X", p[c].R, p[c].G, p[c].B) }

func (p Palette) String() string {
	values := make([]string, Colors)
	for c := range p {
		values[c] = p.Hex(Color(c))
		if !p.Fixes(Color(c)) {
			values[c] += "?"
		}
	}
	return strings.Join(values, ",")
}
