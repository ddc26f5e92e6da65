package pixels

// Footprint returns the pixels that s paints with its corner on p.
func (s *ColorSprite) Footprint(p Point) (m Mask) {
	box := s.At(p).Intersect(Screen)
	for row := box.Top; row < box.Bottom(); row++ {
		var opaque uint64
		for col := 0; col < s.width; col += wordSize {
			w, _ := s.locate(Point{row - p.Row, col})
			opaque |= uint64(equalBytes(w.transparent, 0)) << col
		}
		m[row] = opaque << max(p.Col, 0) >> max(-p.Col, 0)
	}
	return m
}
