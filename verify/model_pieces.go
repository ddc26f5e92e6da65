package verify

// This file says which pieces of a learned world are to blame for some wrong pixels.

import (
	"fmt"
	"slices"
	"strings"

	"arcparse/learn/world"
	"arcparse/pixels"
	"arcparse/verify/model"
)

// pieceDifferences pairs the pieces of two worlds by their ids, and lists those that differ in some pixels.
func pieceDifferences(expected, seen *world.World, wrong *pixels.Mask) (fields []model.Mismatch) {
	shows := func(p *world.Piece) bool { return p != nil && wrong.CountIn(p.Box()) > 0 }
	note := func(named, want, got *world.Piece) {
		m := model.Mismatch{Field: fmt.Sprintf("%s#%d", named.Look.Kind, named.ID)}
		m.Expected = placeText(want)
		m.Seen = placeText(got)
		if want != nil && got != nil && !want.Sprite.Equal(got.Sprite) {
			m.Expected += " as " + artText(want)
			m.Seen += " as " + artText(got)
		}
		if m.Expected != m.Seen && (shows(want) || shows(got)) {
			fields = append(fields, m)
		}
	}
	for i := range expected.Pieces {
		want := &expected.Pieces[i]
		note(want, want, pieceWithID(seen, want.ID))
	}
	for i := range seen.Pieces {
		got := &seen.Pieces[i]
		if pieceWithID(expected, got.ID) == nil {
			note(got, nil, got)
		}
	}
	return fields
}

func pieceWithID(w *world.World, id int) *world.Piece {
	i := slices.IndexFunc(w.Pieces, func(p world.Piece) bool { return p.ID == id })
	if i < 0 {
		return nil
	}
	return &w.Pieces[i]
}

func placeText(p *world.Piece) string {
	if p == nil {
		return "none"
	}
	return "at " + p.At.String()
}

func artText(p *world.Piece) string { return strings.Join(strings.Fields(p.Sprite.String()), "/") }
