package tr87

import "arcparse/internal/jsonio"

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
	dst = append(dst, `{"color":`...)
	dst = jsonio.Int(dst, r.Color)
	dst = append(dst, `,"shapes":`...)
	dst = jsonio.Ints(dst, r.Shapes...)
	dst = append(dst, `,"turns":`...)
	dst = jsonio.Ints(dst, r.Turns...)
	dst = append(dst, `,"at":`...)
	dst = r.At.AppendJSON(dst)
	if len(r.Ink) > 0 {
		dst = append(dst, `,"ink":`...)
		dst = jsonio.Ints(dst, r.Ink...)
	}
	if r.Framed {
		dst = append(dst, `,"framed":true`...)
	}
	return append(dst, '}')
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
