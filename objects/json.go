package objects

import (
	"encoding/json"
	"strconv"

	"arcparse/internal/jsonio"
)

// AppendJSON appends what json.Marshal would give for r, many times faster.
// Unlike json.Marshal, it writes a nil list as an empty one.
func (r *Record) AppendJSON(dst []byte) []byte {
	dst = append(dst, '{')
	dst = r.AppendKeys(dst)
	dst = append(dst, `,"changed":`...)
	dst = jsonio.String(dst, string(r.Changed))
	dst = append(dst, `,"hash":`...)
	dst = r.Hash.appendJSON(dst)
	dst = append(dst, `,"hash_epoch":`...)
	dst = jsonio.Int(dst, r.Epoch)
	if r.NewEpoch {
		dst = append(dst, `,"earlier_hashes_stale":true`...)
	}
	if r.Opening {
		dst = append(dst, `,"opening":true`...)
	}
	dst = append(dst, `,"background":`...)
	dst = jsonio.Int(dst, r.Background)
	dst = append(dst, `,"lattice":`...)
	dst = r.Lattice.AppendJSON(dst)
	dst = append(dst, `,"bars":`...)
	dst = jsonio.Array(dst, r.Bars, Bar.appendJSON)
	dst = append(dst, `,"counters":`...)
	dst = jsonio.Array(dst, r.Counters, Counter.appendJSON)
	if r.Unexplained > 0 {
		dst = append(dst, `,"unexplained":`...)
		dst = jsonio.Int(dst, r.Unexplained)
	}
	dst = r.appendEvents(dst)
	if r.Animation != nil {
		// This is rare enough for the plain way, and holds nothing that could fail.
		animation, _ := json.Marshal(r.Animation)
		dst = append(dst, `,"animation":`...)
		dst = append(dst, animation...)
	}
	dst = append(dst, `,"pieces":`...)
	dst = jsonio.Array(dst, r.Pieces, Piece.appendJSON)
	dst = append(dst, `,"objects":[`...)
	for i := range r.Objects {
		if i > 0 {
			dst = append(dst, ',')
		}
		dst = r.Objects[i].appendJSON(dst)
	}
	dst = append(dst, ']')
	dst = r.Surprise.AppendKey(dst)
	if r.Empty {
		dst = append(dst, `,"empty":true`...)
	}
	return append(dst, '}')
}

func (o *Object) appendJSON(dst []byte) []byte {
	dst = append(dst, `{"id":`...)
	dst = jsonio.Int(dst, o.ID)
	dst = append(dst, `,"color":`...)
	dst = jsonio.Int(dst, o.Color)
	dst = append(dst, `,"box":`...)
	dst = o.Box.AppendJSON(dst)
	dst = append(dst, `,"click":`...)
	dst = o.Click.AppendJSON(dst)
	dst = append(dst, `,"area":`...)
	dst = jsonio.Int(dst, o.Area)
	dst = append(dst, `,"holes":`...)
	dst = jsonio.Int(dst, o.Holes)
	if o.Parent != 0 {
		dst = append(dst, `,"parent":`...)
		dst = jsonio.Int(dst, o.Parent)
	}
	dst = append(dst, `,"neighbors":`...)
	dst = jsonio.Ints(dst, o.Neighbors...)
	dst = append(dst, `,"shape":`...)
	dst = o.Shape.appendJSON(dst)
	dst = append(dst, `,"form":`...)
	dst = o.Form.appendJSON(dst)
	if o.Thing != 0 {
		dst = append(dst, `,"thing":`...)
		dst = jsonio.Int(dst, o.Thing)
	}
	return append(dst, '}')
}

func (b Bar) appendJSON(dst []byte) []byte {
	dst = append(dst, `{"box":`...)
	dst = b.Box.AppendJSON(dst)
	dst = append(dst, `,"fill":`...)
	dst = jsonio.Float(dst, b.Fill)
	dst = append(dst, `,"color":`...)
	dst = jsonio.Int(dst, b.Color)
	dst = append(dst, `,"ticked":`...)
	dst = strconv.AppendBool(dst, b.Ticked)
	return append(dst, '}')
}

func (c Counter) appendJSON(dst []byte) []byte {
	dst = append(dst, `{"box":`...)
	dst = c.Box.AppendJSON(dst)
	dst = append(dst, `,"art":`...)
	dst = jsonio.Strings(dst, c.Art)
	return append(dst, '}')
}

func (p Piece) appendJSON(dst []byte) []byte {
	dst = append(dst, `{"id":`...)
	dst = jsonio.Int(dst, p.ID)
	dst = append(dst, `,"kind":`...)
	dst = jsonio.String(dst, p.Kind)
	dst = append(dst, `,"box":`...)
	dst = p.Box.AppendJSON(dst)
	dst = append(dst, `,"click":`...)
	dst = p.Click.AppendJSON(dst)
	dst = append(dst, `,"parts":`...)
	dst = jsonio.Ints(dst, p.Parts...)
	return append(dst, '}')
}

func (h Hash) appendJSON(dst []byte) []byte {
	dst = append(dst, '"')
	dst = jsonio.HexDigits(dst, nibbles(uint32(h>>32)))
	dst = jsonio.HexDigits(dst, nibbles(uint32(h)))
	return append(dst, '"')
}

// nibbles gives each hex digit of n the low half of a byte of its own. The high
// halves are left with rubbish, which HexDigits ignores. The plain form is:
//
//	for i := range 8 {
//		w |= uint64(n>>(4*i)&0xf) << (8 * i)
//	}
func nibbles(n uint32) (w uint64) {
	const (
		everyOtherPair = 0x0000ffff0000ffff // of bytes
		everyOtherByte = 0x00ff00ff00ff00ff
	)
	// Each step moves the upper half of every group of digits away from the lower.
	w = uint64(n)
	w = (w | w<<16) & everyOtherPair
	w = (w | w<<8) & everyOtherByte
	return w | w<<4
}

// MarshalJSON implements [encoding/json.Marshaler].
func (h Hash) MarshalJSON() ([]byte, error) { return h.appendJSON(nil), nil }
