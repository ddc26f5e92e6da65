package tr87

import (
	"encoding/json"

	"arcparse/internal/jsonio"
	"arcparse/pixels"
)

// AppendJSON appends what json.Marshal would give for w, many times faster.
func (w *World) AppendJSON(dst []byte) []byte {
	dst = append(dst, `{"prompt":`...)
	dst = w.Prompt.appendJSON(dst)
	dst = append(dst, `,"answer":`...)
	dst = w.Answer.appendJSON(dst)
	dst = append(dst, `,"legend":[`...)
	for i := range w.Legend {
		if i > 0 {
			dst = append(dst, ',')
		}
		dst = append(dst, `{"key":`...)
		dst = w.Legend[i].Key.appendJSON(dst)
		dst = append(dst, `,"val":`...)
		dst = w.Legend[i].Val.appendJSON(dst)
		dst = append(dst, '}')
	}
	dst = append(dst, `],"focus":`...)
	dst = w.Focus.appendJSON(dst)
	dst = append(dst, `,"hud":{"filled":`...)
	dst = jsonio.Int(dst, w.HUD.Filled)
	dst = append(dst, `},"backdrop":`...)
	dst = jsonio.Int(dst, w.Backdrop)
	return append(dst, '}')
}

func (r *Run) appendJSON(dst []byte) []byte {
	// Runs are most of a world's text, and a call for each of their numbers is
	// most of its cost. So the numbers of a valid run are written here, inline.
	start := len(dst)
	all := r.Color | r.At.Row | r.At.Col
	dst = append(dst, `{"color":`...)
	dst = appendSmall(dst, r.Color)
	dst = append(dst, `,"shapes":[`...)
	for i, shape := range r.Shapes {
		if i > 0 {
			dst = append(dst, ',')
		}
		dst = appendSmall(dst, shape)
		all |= shape
	}
	dst = append(dst, `],"turns":`...)
	dst = jsonio.Ints(dst, r.Turns...) // which is as quick with single digits
	dst = append(dst, `,"at":[`...)
	dst = appendSmall(dst, r.At.Row)
	dst = append(dst, ',')
	dst = appendSmall(dst, r.At.Col)
	dst = append(dst, ']')
	if uint(all) >= pixels.Size { // some number was negative, or too large for the screen
		text, _ := json.Marshal(r) // which cannot fail on numbers
		return append(dst[:start], text...)
	}
	if len(r.Ink) > 0 {
		dst = append(dst, `,"ink":`...)
		dst = jsonio.Ints(dst, r.Ink...)
	}
	if r.Framed {
		dst = append(dst, `,"framed":true`...)
	}
	return append(dst, '}')
}

// appendSmall appends a number from 0 to 99. It is short enough to be inlined.
func appendSmall(dst []byte, n int) []byte {
	if n < 10 {
		return append(dst, '0'+byte(n))
	}
	return append(dst, '0'+byte(n)/10, '0'+byte(n)%10)
}

func (f Focus) appendJSON(dst []byte) []byte {
	if f == (Focus{}) {
		return append(dst, "null"...)
	}
	dst = append(dst, `{"kind":`...)
	dst = jsonio.String(dst, string(f.Kind))
	dst = append(dst, `,"index":`...)
	dst = jsonio.Int(dst, f.Index)
	return append(dst, '}')
}

// MarshalJSON implements [encoding/json.Marshaler].
func (f Focus) MarshalJSON() ([]byte, error) { return f.appendJSON(nil), nil }

// UnmarshalJSON implements [encoding/json.Unmarshaler].
func (f *Focus) UnmarshalJSON(text []byte) error {
	if string(text) == "null" {
		*f = Focus{}
		return nil
	}
	type plain Focus // without this method, which would call itself
	var decoder jsonio.Decoder[plain]
	decoded, err := decoder.Decode(string(text))
	*f = Focus(decoded)
	return err
}
