package cut

import (
	"slices"

	"arcparse/learn/internal/shape"
	"arcparse/pixels"
)

// leastRepeats is how many parts one colour of a texture has at least. The other may have one fewer.
const leastRepeats = 3

// A Texture is a stretch in which two colours alternate in many small parts, as on a chequered floor.
type Texture struct {
	*Group
	Parts int
}

// Textures returns the textures in a heap.
func Textures(p *shape.Picture, heap shape.Patch) (found []Texture) {
	if p.PaletteOf(heap).Count() < 2 {
		return nil
	}
	var parts [pixels.Colors][]shape.Patch
	var repeated []pixels.Color
	total := 0
	for c, part := range p.Parts(heap, shape.BySides) {
		parts[c] = append(parts[c], part)
		if len(parts[c]) == leastRepeats-1 {
			repeated = append(repeated, c)
		}
		total++
	}
	// Noise has every pair of colours, and is no texture.
	if total > mostParts && len(repeated) > leastRepeats {
		return nil
	}
	for i, a := range repeated {
		for _, b := range repeated[i+1:] {
			pair := shape.Only(a) | shape.Only(b)
			for stretch := range heap.Within(new(p.Colored(pair))).Islands(shape.BySides) {
				first, second := repeatsIn(stretch, parts[a]), repeatsIn(stretch, parts[b])
				if min(first, second) >= leastRepeats-1 && max(first, second) >= leastRepeats {
					found = withTexture(found, Texture{newGroup(stretch, pair), first + second})
				}
			}
		}
	}
	return found
}

// withTexture adds a texture to others. Of those that share a colour and overlap, it keeps the largest.
func withTexture(textures []Texture, t Texture) []Texture {
	overlaps := func(other Texture) bool { return other.Pixels.Overlaps(t.Pixels) }
	if slices.ContainsFunc(textures, func(other Texture) bool { return overlaps(other) && other.Area >= t.Area }) {
		return textures
	}
	t.closed = true
	return append(slices.DeleteFunc(textures, overlaps), t)
}

// repeatsIn returns how many of some parts a stretch holds, or 0 if one is so much of it as to be a panel.
func repeatsIn(stretch shape.Patch, parts []shape.Patch) (count int) {
	area := stretch.Area()
	if area < 2*leastRepeats {
		return 0
	}
	for _, part := range parts {
		shared := part.Shared(stretch)
		if leastRepeats*shared > area {
			return 0
		}
		if shared > 0 {
			count++
		}
	}
	return count
}
