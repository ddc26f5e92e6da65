package g50t

import (
	"arcparse/internal/jsonio"
	"arcparse/pixels"
)

// AppendJSON appends what json.Marshal would give for w, many times faster.
func (w *World) AppendJSON(dst []byte) []byte {
	if m := w.known(); m != nil {
		dst = append(dst, m.text...)
	} else {
		dst = w.appendBoard(dst)
	}
	dst = w.Me.appendJSON(append(dst, `,"me":`...))
	dst = appendCells(append(dst, `,"ghosts":`...), w.Ghosts)
	dst = w.Walker.appendJSON(append(dst, `,"walker":`...))
	dst = jsonio.Array(append(dst, `,"carts":`...), w.Carts, Cart.appendJSON)
	dst = jsonio.Int(append(dst, `,"hud":{"n":`...), w.HUD.N)
	dst = jsonio.Int(append(dst, `,"cursor":`...), w.HUD.Cursor)
	dst = jsonio.Int(append(dst, `},"spent":`...), w.Spent)
	dst = jsonio.Int(append(dst, `,"bar_gap":`...), w.BarGap)
	if len(w.Between) > 0 {
		dst = jsonio.Array(append(dst, `,"between":`...), w.Between, Mover.appendJSON)
	}
	return append(dst, '}')
}

// appendBoard opens the world's object and leaves it open.
func (b *Board) appendBoard(dst []byte) []byte {
	dst = jsonio.Strings(append(dst, `{"terrain":`...), b.Terrain)
	dst = jsonio.Array(append(dst, `,"rails":`...), b.Rails, Rail.appendJSON)
	dst = jsonio.Array(append(dst, `,"wires":`...), b.Wires, Wire.appendJSON)
	if b.GoalOpens != 0 {
		dst = jsonio.String(append(dst, `,"goal_opens":`...), b.GoalOpens.String())
	}
	return dst
}

func (r Rail) appendJSON(dst []byte) []byte {
	dst = r.Home.appendJSON(append(dst, `{"home":`...))
	dst = r.Fwd.appendJSON(append(dst, `,"fwd":`...))
	dst = r.Button.appendJSON(append(dst, `,"button":`...))
	dst = jsonio.String(append(dst, `,"kind":`...), string(r.Kind))
	if r.Facing != 0 {
		dst = jsonio.String(append(dst, `,"facing":`...), r.Facing.String())
	}
	return append(dst, '}')
}

func (w Wire) appendJSON(dst []byte) []byte {
	dst = jsonio.Int(append(dst, `{"color":`...), w.Color)
	dst = appendCells(append(dst, `,"buttons":`...), w.Buttons)
	dst = appendCells(append(dst, `,"portals":`...), w.Portals)
	dst = appendCells(append(dst, `,"carts":`...), w.Carts)
	if len(w.Path) > 0 {
		dst = jsonio.Array(append(dst, `,"path":`...), w.Path, pixels.Box.AppendJSON)
	}
	return append(dst, '}')
}

func (c Cart) appendJSON(dst []byte) []byte {
	dst = c.Cell.appendJSON(append(dst, `{"cell":`...))
	dst = jsonio.String(append(dst, `,"kind":`...), string(c.Kind))
	if c.At != (pixels.Point{}) {
		dst = c.At.AppendJSON(append(dst, `,"at":`...))
	}
	return append(dst, '}')
}

func (m Mover) appendJSON(dst []byte) []byte {
	dst = jsonio.String(append(dst, `{"piece":`...), string(m.Piece))
	return append(m.At.AppendJSON(append(dst, `,"at":`...)), '}')
}

func appendCells(dst []byte, list []Cell) []byte { return jsonio.Array(dst, list, Cell.appendJSON) }
