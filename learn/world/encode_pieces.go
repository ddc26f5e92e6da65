package world

import (
	"arcparse/internal/jsonio"
	"arcparse/pixels"
)

func (e *Encoder) appendPieces(dst []byte, pieces []Piece) []byte {
	dst = append(dst, '[')
	for i := range pieces {
		if i > 0 {
			dst = append(dst, ',')
		}
		dst = appendPiece(dst, &pieces[i], e.use(pieces[i].Look))
	}
	return append(dst, ']')
}

// use returns the index under which the reader will have a look's picture, and notes if that has to be sent.
func (e *Encoder) use(look *Look) int {
	name := lookName{look.Kind, look.Index}
	for {
		sent := e.looks[name]
		isKnown := sent != nil && (sent.picture == look.Picture || sent.picture.Equal(look.Picture))
		if isKnown {
			*sent = sentLook{look.Picture, e.worlds}
			return name.index
		}
		if sent == nil || sent.usedIn != e.worlds {
			break
		}
		// Another picture has this name in the same world, and the reader must be able to tell them apart.
		name.index++
	}
	e.looks[name] = &sentLook{look.Picture, e.worlds}
	e.kept += weight(look.Picture)
	e.fresh = append(e.fresh, name)
	return name.index
}

func (e *Encoder) appendLook(name lookName, dst []byte) []byte {
	dst = jsonio.String(append(dst, `{"kind":`...), name.kind)
	if name.index != 0 {
		dst = jsonio.Int(append(dst, `,"look":`...), name.index)
	}
	dst = appendPicture(append(dst, `,"art":`...), e.looks[name].picture)
	return append(dst, '}')
}

func appendPiece(dst []byte, p *Piece, look int) []byte {
	box := p.Box()
	dst = jsonio.Int(append(dst, `{"id":`...), p.ID)
	dst = jsonio.String(append(dst, `,"kind":`...), p.Look.Kind)
	dst = box.AppendJSON(append(dst, `,"box":`...))
	dst = p.Click.AppendJSON(append(dst, `,"click":`...))
	if look != 0 {
		dst = jsonio.Int(append(dst, `,"look":`...), look)
	}
	if p.Pose.Mirrored {
		dst = append(dst, `,"mirrored":true`...)
	}
	if p.Pose.Turns != 0 {
		dst = jsonio.Int(append(dst, `,"turns":`...), p.Pose.Turns)
	}
	if p.Pose.Scale != 1 {
		dst = jsonio.Int(append(dst, `,"scale":`...), p.Pose.Scale)
	}
	if p.Pose.Colors != OwnColors {
		dst = appendRecoloring(append(dst, `,"colors":`...), &p.Pose.Colors)
	}
	if p.At != box.Corner() {
		dst = p.At.AppendJSON(append(dst, `,"at":`...))
	}
	return append(dst, '}')
}

// appendRecoloring appends a pair for each colour that is drawn in another.
func appendRecoloring(dst []byte, colors *Recoloring) []byte {
	changed := make([]int, 0, pixels.Colors)
	for own, drawn := range colors {
		if int(drawn) != own {
			changed = append(changed, own)
		}
	}
	appendPair := func(own int, dst []byte) []byte { return jsonio.Ints(dst, own, int(colors[own])) }
	return jsonio.Array(dst, changed, appendPair)
}
