package lean

import (
	"fmt"
	"strconv"
	"strings"

	"arcparse/arc"
	"arcparse/parse"
	"arcparse/parse/g50t"
	engine "arcparse/verify/g50t"
)

type g50tDialect struct{}

func (g50tDialect) key(id arc.ActionID) string {
	if id == engine.Switch {
		return "switch"
	}
	return engine.Direction(id).String() // which is "" for a key that the game has no use for
}

func (g50tDialect) provesUnwinnable(parse.World) bool { return false }

func (g50tDialect) view(world parse.World) string {
	w := world.(*g50t.World)
	return fmt.Sprintf("⟨%s, %s, %s, %s, %d, %d⟩",
		maybeCell(w.Me), list(w.Ghosts, cell), maybeCell(w.Walker), list(w.Carts, cart), w.HUD.Cursor, w.Spent)
}

// terrainDigits turns a row of terrain into the number that the model takes, with a
// digit for each cell. Buttons and portals are floor, as the wires say where they are.
var terrainDigits = strings.NewReplacer(
	string(g50t.Wall), "8",
	string(g50t.Goal), "2",
	string(g50t.Floor), "1",
	string(g50t.Button), "1",
	string(g50t.Portal), "1")

const g50tLevel = `  terrain := [
    %s]
  rails := %s
  wires := %s
  start := %s
  walker := %s
  slots := %d
  barGap := %d
`

func (g50tDialect) level(world parse.World, _ []step) string {
	w := world.(*g50t.World)
	terrain := terrainDigits.Replace(strings.Join(w.Terrain, ",\n    "))
	return fmt.Sprintf(g50tLevel,
		terrain, list(w.Rails, rail), list(w.Wires, wire), cell(w.Me), maybeCell(w.Walker), w.HUD.N, w.BarGap)
}

// cell spells a cell as its number, row by row.
func cell(c g50t.Cell) string { return strconv.Itoa(g50t.Side*c.Row + c.Col) }

func maybeCell(c g50t.Cell) string {
	if c == g50t.Nowhere {
		return "none"
	}
	return "some " + cell(c)
}

func cart(c g50t.Cart) string { return cell(c.Cell) }

func rail(r g50t.Rail) string {
	return fmt.Sprintf("⟨%s, %s, %s, %t⟩", cell(r.Home), cell(r.Fwd), cell(r.Button), r.Kind == g50t.Latch)
}

func wire(w g50t.Wire) string {
	return fmt.Sprintf("⟨%s, %s⟩", list(w.Buttons, cell), list(w.Portals, cell))
}
