package gamefile

import (
	"regexp"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"arcparse/internal/yamlfile"
	"arcparse/learn"
	"arcparse/pixels"
)

func readLook(node *yaml.Node) (look learn.Look, err error) {
	keys, err := asMapping(node, "a look", "scale", "art")
	if err != nil {
		return look, err
	}
	art := keys.get("art")
	if art == nil {
		return look, fault(node, "the look has no art")
	}
	look.Picture, err = readArt(art)
	if err != nil {
		return look, err
	}
	look.Scale = 1
	scale := keys.get("scale")
	if isNothing(scale) {
		return look, nil
	}
	look.Scale, err = asNumber(scale, "scale", 1, pixels.Size)
	if err != nil {
		return look, err
	}
	size := look.Picture.Bounds()
	most := look.Picture.MostScale()
	if look.Scale > most {
		return look, fault(scale, "at scale %d, art of %dx%d is larger than the screen; the most is %d",
			look.Scale, size.Height, size.Width, most)
	}
	return look, nil
}

// readArt returns a picture without its transparent margins, so that a piece's box is that of what shows.
func readArt(node *yaml.Node) (*pixels.ColorSprite, error) {
	rows, err := readRows(node)
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 {
		return nil, fault(node, "the art is empty")
	}
	var drawn pixels.ColorSprite
	if err := drawn.UnmarshalText([]byte(strings.Join(rows, "\n"))); err != nil {
		return nil, fault(node, "%w", err)
	}
	var shows pixels.Box
	for i, row := range rows {
		left := len(row) - len(strings.TrimLeft(row, "."))
		shows = shows.Union(pixels.Box{Top: i, Left: left, Height: 1, Width: len(strings.Trim(row, "."))})
	}
	if shows.Empty() {
		return nil, fault(node, "the art is wholly transparent")
	}
	return pixels.NewColorSprite(shows.Height, shows.Width, func(p pixels.Point) pixels.Color {
		return drawn.Pixel(p.Add(shows.Corner()))
	}), nil
}

// readRows returns the rows of art, which is a text of lines or a list of those.
func readRows(node *yaml.Node) (rows []string, err error) {
	parts := []*yaml.Node{node}
	if node.Kind == yaml.SequenceNode {
		parts = node.Content
	}
	for _, part := range parts {
		text, err := asText(part, "a row of art")
		if err != nil {
			return nil, err
		}
		line := part.Line
		for row := range strings.Lines(text) {
			// Only in a block does each row have a line of its own, below the "|".
			if part.Style&yaml.LiteralStyle != 0 {
				line++
			}
			row = strings.TrimSpace(row)
			if row == "" {
				continue
			}
			rows = append(rows, row)
			if err := checkLastRow(rows, line); err != nil {
				return nil, err
			}
		}
	}
	return rows, nil
}

var noPixel = regexp.MustCompile(`[^0-9a-fA-F.]`)

func checkLastRow(rows []string, line int) error {
	row := rows[len(rows)-1]
	stray := noPixel.FindString(row)
	switch {
	case strings.ContainsFunc(stray, unicode.IsSpace):
		// The spaces may part pixels, or be all that YAML left of the ends of lines.
		return yamlfile.Fault(line, `art has no spaces; write "art: |", and under it one row to a line`)
	case stray != "":
		return yamlfile.Fault(line, `%q is no pixel; art has the digits 0 to f, and "." where it is transparent`, stray)
	case len(rows) > pixels.Size || len(row) > pixels.Size:
		return yamlfile.Fault(line, "art has at most %d rows and columns", pixels.Size)
	case len(row) != len(rows[0]):
		return yamlfile.Fault(line, `this row of art is %d wide, and the first is %d; fill gaps with "."`,
			len(row), len(rows[0]))
	default:
		return nil
	}
}
