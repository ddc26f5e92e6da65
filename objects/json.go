package objects

import (
	"strconv"

	"arcparse/internal/jsonio"
)

// AppendJSON appends what json.Marshal would give for r, many times faster.
// Unlike json.Marshal, it writes a nil list as an empty one.
func (r *Record) AppendJSON(dst []byte) []byte {
	dst = r.AppendKeys(append(dst, '{'))
	dst = jsonio.String(append(dst, `,"changed":`...), string(r.Changed))
	dst = r.Hash.appendJSON(append(dst, `,"hash":`...))
	dst = jsonio.Int(append(dst, `,"hash_epoch":`...), r.Epoch)
	if r.NewEpoch {
		dst = append(dst, `,"earlier_hashes_stale":true`...)
	}
	if r.Opening {
		dst = append(dst, `,"opening":true`...)
	}
	dst = jsonio.Int(append(dst, `,"background":`...), r.Background)
	dst = r.Lattice.appendJSON(append(dst, `,"lattice":`...))
	dst = jsonio.Array(append(dst, `,"bars":`...), r.Bars, Bar.appendJSON)
	dst = jsonio.Array(append(dst, `,"moves":`...), r.Moves, Move.appendJSON)
	dst = jsonio.Array(append(dst, `,"appeared":`...), r.Appeared, Event.appendJSON)
	dst = jsonio.Array(append(dst, `,"vanished":`...), r.Vanished, Event.appendJSON)
	dst = jsonio.Array(append(dst, `,"turned":`...), r.Turned, Event.appendJSON)
	dst = jsonio.Array(append(dst, `,"recolored":`...), r.Recolored, Event.appendJSON)
	dst = append(dst, `,"objects":[`...)
	for i := range r.Objects {
		if i > 0 {
			dst = append(dst, ',')
		}
		dst = r.Objects[i].appendJSON(dst)
	}
	if dst = append(dst, ']'); r.Empty {
		dst = append(dst, `,"empty":true`...)
	}
	return append(dst, '}')
}

func (o *Object) appendJSON(dst []byte) []byte {
	dst = jsonio.Int(append(dst, `{"id":`...), o.ID)
	dst = jsonio.Int(append(dst, `,"color":`...), o.Color)
	dst = o.Box.AppendJSON(append(dst, `,"box":`...))
	dst = jsonio.Int(append(dst, `,"area":`...), o.Area)
	dst = jsonio.Int(append(dst, `,"holes":`...), o.Holes)
	if o.Parent != 0 {
		dst = jsonio.Int(append(dst, `,"parent":`...), o.Parent)
	}
	dst = jsonio.Ints(append(dst, `,"neighbors":`...), o.Neighbors...)
	dst = o.Shape.appendJSON(append(dst, `,"shape":`...))
	dst = o.Form.appendJSON(append(dst, `,"form":`...))
	if o.Thing != 0 {
		dst = jsonio.Int(append(dst, `,"thing":`...), o.Thing)
	}
	return append(dst, '}')
}

func (l *Lattice) appendJSON(dst []byte) []byte {
	if l == nil {
		return append(dst, "null"...)
	}
	dst = jsonio.Int(append(dst, `{"pitch":`...), l.Pitch)
	return append(l.Offset.AppendJSON(append(dst, `,"offset":`...)), '}')
}

func (b Bar) appendJSON(dst []byte) []byte {
	dst = b.Box.AppendJSON(append(dst, `{"box":`...))
	dst = strconv.AppendFloat(append(dst, `,"fill":`...), b.Fill, 'f', -1, 64)
	dst = jsonio.Int(append(dst, `,"color":`...), b.Color)
	return append(strconv.AppendBool(append(dst, `,"ticked":`...), b.Ticked), '}')
}

func (m Move) appendJSON(dst []byte) []byte {
	dst = m.Box.AppendJSON(append(dst, `{"box":`...))
	dst = m.By.AppendJSON(append(dst, `,"by":`...))
	dst = jsonio.Int(append(dst, `,"thing":`...), m.Thing)
	return append(jsonio.Ints(append(dst, `,"parts":`...), m.Parts...), '}')
}

func (e Event) appendJSON(dst []byte) []byte {
	dst = jsonio.Int(append(dst, `{"id":`...), e.ID)
	dst = jsonio.Int(append(dst, `,"color":`...), e.Color)
	if dst = e.Box.AppendJSON(append(dst, `,"box":`...)); e.Was != nil {
		dst = jsonio.Int(append(dst, `,"was":`...), *e.Was)
	}
	return append(dst, '}')
}

func (h Hash) appendJSON(dst []byte) []byte {
	return append(jsonio.HexDigits(jsonio.HexDigits(append(dst, '"'), nibbles(uint32(h>>32))), nibbles(uint32(h))), '"')
}

// nibbles gives each hex digit of n a byte of its own.
func nibbles(n uint32) uint64 {
	w := uint64(n)
	w = (w | w<<16) & 0x0000ffff0000ffff
	w = (w | w<<8) & 0x00ff00ff00ff00ff
	return w | w<<4
}

// MarshalJSON implements [encoding/json.Marshaler].
func (h Hash) MarshalJSON() ([]byte, error) { return h.appendJSON(nil), nil }
