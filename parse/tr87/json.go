package tr87

import "arcparse/internal/jsonio"

// AppendJSON appends what json.Marshal would give for w, many times faster.
func (w *World) AppendJSON(dst []byte) []byte {
	dst = w.Prompt.appendJSON(append(dst, `{"prompt":`...))
	dst = w.Answer.appendJSON(append(dst, `,"answer":`...))
	dst = append(dst, `,"legend":[`...)
	for i := range w.Legend {
		if i > 0 {
			dst = append(dst, ',')
		}
		dst = w.Legend[i].Key.appendJSON(append(dst, `{"key":`...))
		dst = append(w.Legend[i].Val.appendJSON(append(dst, `,"val":`...)), '}')
	}
	dst = w.Focus.appendJSON(append(dst, `],"focus":`...))
	dst = jsonio.Int(append(dst, `,"hud":{"filled":`...), w.HUD.Filled)
	return append(jsonio.Int(append(dst, `},"backdrop":`...), w.Backdrop), '}')
}

func (r *Run) appendJSON(dst []byte) []byte {
	dst = jsonio.Int(append(dst, `{"color":`...), r.Color)
	dst = jsonio.Ints(append(dst, `,"shapes":`...), r.Shapes...)
	dst = jsonio.Ints(append(dst, `,"turns":`...), r.Turns...)
	dst = r.At.AppendJSON(append(dst, `,"at":`...))
	if len(r.Ink) > 0 {
		dst = jsonio.Ints(append(dst, `,"ink":`...), r.Ink...)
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
	dst = jsonio.String(append(dst, `{"kind":`...), string(f.Kind))
	return append(jsonio.Int(append(dst, `,"index":`...), f.Index), '}')
}

// MarshalJSON implements [encoding/json.Marshaler].
func (f Focus) MarshalJSON() ([]byte, error) { return f.appendJSON(nil), nil }

// UnmarshalJSON implements [encoding/json.Unmarshaler].
func (f *Focus) UnmarshalJSON(text []byte) error {
	if string(text) == "null" {
		*f = Focus{}
		return nil
	}
	type plain Focus // without this method
	shown, err := new(jsonio.Decoder[plain]).Decode(string(text))
	*f = Focus(shown)
	return err
}
