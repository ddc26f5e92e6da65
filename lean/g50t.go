package lean

import (
	"fmt"
	"strings"

	"arcparse/parse"
	"arcparse/parse/g50t"
)

type g50tDialect struct{}

func (g50tDialect) actions() []string { return []string{"up", "down", "left", "right", "switch"} }

func (g50tDialect) hopeless(parse.World) bool { return false }

func cell(c g50t.Cell) string { return fmt.Sprint(g50t.Side*c.Row + c.Col) }

func maybeCell(c g50t.Cell) string {
	if c == g50t.Nowhere {
		return "none"
	}
	return "some " + cell(c)
}

func (g50tDialect) view(world parse.World) string {
	w := world.(*g50t.World)
	carts := list(w.Carts, func(c g50t.Cart) string { return cell(c.Cell) })
	return fmt.Sprintf("⟨%s, %s, %s, %s, %d, %d⟩", maybeCell(w.Me), list(w.Ghosts, cell), maybeCell(w.Walker), carts, w.HUD.Cursor, w.Spent)
}

var terrainDigits = strings.NewReplacer(string(g50t.Wall), "8", string(g50t.Goal), "2",
	string(g50t.Floor), "1", string(g50t.Button), "1", string(g50t.Portal), "1")

func (g50tDialect) level(world parse.World, _ []step) string {
	w := world.(*g50t.World)
	return fmt.Sprintf("  terrain := [\n    %s]\n  rails := %s\n  wires := %s\n  start := %s\n  walker := %s\n  slots := %d\n  barGap := %d\n",
		terrainDigits.Replace(strings.Join(w.Terrain, ",\n    ")),
		list(w.Rails, func(r g50t.Rail) string {
			return fmt.Sprintf("⟨%s, %s, %s, %t⟩", cell(r.Home), cell(r.Fwd), cell(r.Button), r.Kind == g50t.Latch)
		}),
		list(w.Wires, func(wire g50t.Wire) string {
			return fmt.Sprintf("⟨%s, %s⟩", list(wire.Buttons, cell), list(wire.Portals, cell))
		}),
		cell(w.Me), maybeCell(w.Walker), w.HUD.N, w.BarGap)
}
