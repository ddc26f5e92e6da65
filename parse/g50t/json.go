package g50t

import (
	"arcparse/internal/jsonio"
	"arcparse/pixels"
)

// AppendJSON appends what json.Marshal would give for w, many times faster.
func (w *World) AppendJSON(dst []byte) []byte {
	cache := w.validCache()
	if cache != nil {
		dst = append(dst, cache.json...)
	} else {
		dst = w.appendBoard(dst)
	}
	dst = append(dst, `,"me":`...)
	dst = w.Me.appendJSON(dst)
	dst = append(dst, `,"ghosts":`...)
	dst = appendCells(dst, w.Ghosts)
	dst = append(dst, `,"walker":`...)
	dst = w.Walker.appendJSON(dst)
	dst = append(dst, `,"carts":`...)
	dst = jsonio.Array(dst, w.Carts, Cart.appendJSON)
	dst = append(dst, `,"hud":{"n":`...)
	dst = jsonio.Int(dst, w.HUD.N)
	dst = append(dst, `,"cursor":`...)
	dst = jsonio.Int(dst, w.HUD.Cursor)
	dst = append(dst, `},"spent":`...)
	dst = jsonio.Int(dst, w.Spent)
	dst = append(dst, `,"bar_gap":`...)
	dst = jsonio.Int(dst, w.BarGap)
	if len(w.Between) > 0 {
		dst = append(dst, `,"between":`...)
		dst = jsonio.Array(dst, w.Between, Mover.appendJSON)
	}
	return append(dst, '}')
}

// appendBoard opens the world's object and leaves it open.
func (b *Board) appendBoard(dst []byte) []byte {
	dst = append(dst, `{"terrain":`...)
	dst = jsonio.Strings(dst, b.Terrain)
	dst = append(dst, `,"rails":`...)
	dst = jsonio.Array(dst, b.Rails, Rail.appendJSON)
	dst = append(dst, `,"wires":`...)
	dst = jsonio.Array(dst, b.Wires, Wire.appendJSON)
	if b.GoalOpens != 0 {
		dst = append(dst, `,"goal_opens":`...)
		dst = jsonio.String(dst, b.GoalOpens.String())
	}
	return dst
}

func (r Rail) appendJSON(dst []byte) []byte {
	dst = append(dst, `{"home":`...)
	dst = r.Home.appendJSON(dst)
	dst = append(dst, `,"fwd":`...)
	dst = r.Fwd.appendJSON(dst)
	dst = append(dst, `,"button":`...)
	dst = r.Button.appendJSON(dst)
	dst = append(dst, `,"kind":`...)
	dst = jsonio.String(dst, string(r.Kind))
	if r.Facing != 0 {
		dst = append(dst, `,"facing":`...)
		dst = jsonio.String(dst, r.Facing.String())
	}
	return append(dst, '}')
}

func (w Wire) appendJSON(dst []byte) []byte {
	dst = append(dst, `{"color":`...)
	dst = jsonio.Int(dst, w.Color)
	dst = append(dst, `,"buttons":`...)
	dst = appendCells(dst, w.Buttons)
	dst = append(dst, `,"portals":`...)
	dst = appendCells(dst, w.Portals)
	dst = append(dst, `,"carts":`...)
	dst = appendCells(dst, w.Carts)
	if len(w.Path) > 0 {
		dst = append(dst, `,"path":`...)
		dst = jsonio.Array(dst, w.Path, pixels.Box.AppendJSON)
	}
	return append(dst, '}')
}

func (c Cart) appendJSON(dst []byte) []byte {
	dst = append(dst, `{"cell":`...)
	dst = c.Cell.appendJSON(dst)
	dst = append(dst, `,"kind":`...)
	dst = jsonio.String(dst, string(c.Kind))
	if c.At != (pixels.Point{}) {
		dst = append(dst, `,"at":`...)
		dst = c.At.AppendJSON(dst)
	}
	return append(dst, '}')
}

func (m Mover) appendJSON(dst []byte) []byte {
	dst = append(dst, `{"piece":`...)
	dst = jsonio.String(dst, string(m.Piece))
	dst = append(dst, `,"at":`...)
	dst = m.At.AppendJSON(dst)
	return append(dst, '}')
}

func appendCells(dst []byte, list []Cell) []byte { return jsonio.Array(dst, list, Cell.appendJSON) }
