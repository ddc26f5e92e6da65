package g50t

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"arcparse/pixels"
)

const terrainLetters = "#.GBP?"

// Validate reports the first value in w that no frame could show.
func (w *World) Validate() error {
	// A board that is still as it was read from pixels is valid.
	if w.validCache() == nil {
		if err := w.validateBoard(); err != nil {
			return err
		}
	}
	if len(w.Carts) != len(w.Rails) {
		return fmt.Errorf("carts: there are %d for %d rails", len(w.Carts), len(w.Rails))
	}
	for i, cart := range w.Carts {
		if !cart.Cell.OnBoard() || !cart.Kind.valid() {
			return fmt.Errorf("carts[%d]: want a spring or latch on the board, got %q at %v", i, cart.Kind, cart.Cell)
		}
	}
	for i, mover := range w.Between {
		if !mover.Piece.valid() || !mover.At.In(pixels.Screen) {
			return fmt.Errorf("between[%d]: want a piece on screen, got %q at %v", i, mover.Piece, mover.At)
		}
	}
	switch {
	case w.HUD.N < 1 || w.HUD.N > MaxSlots:
		return fmt.Errorf("hud.n: want 1 to %d slots, got %d", MaxSlots, w.HUD.N)
	case w.HUD.Cursor < 0 || w.HUD.Cursor >= w.HUD.N:
		return fmt.Errorf("hud.cursor: %d is not one of the %d slots", w.HUD.Cursor, w.HUD.N)
	case w.BarGap < 0 || w.BarGap > maxGap:
		return fmt.Errorf("bar_gap: want 0 to %d, got %d", maxGap, w.BarGap)
	case w.Spent < 0 || w.Spent > pixels.Size-w.BarGap:
		return fmt.Errorf("spent: %d is outside the bar", w.Spent)
	}
	return errors.Join(
		onBoardOrNowhere("me", w.Me),
		onBoardOrNowhere("walker", w.Walker),
		onBoard("ghosts", w.Ghosts...),
	)
}

func (b *Board) validateBoard() error {
	if len(b.Terrain) != Side {
		return fmt.Errorf("terrain: want %d rows, got %d", Side, len(b.Terrain))
	}
	for i, row := range b.Terrain {
		if len(row) != Side || strings.Trim(row, terrainLetters) != "" {
			return fmt.Errorf("terrain[%d]: want %d of the letters %s, got %.40q", i, Side, terrainLetters, row)
		}
	}
	for i, r := range b.Rails {
		settled := r.Home.OnBoard() && r.Fwd.OnBoard() && r.Facing == 0
		unsettled := r.Home == Nowhere && r.Fwd == Nowhere
		switch {
		case (!settled && !unsettled) || r.Dir() == 0:
			return fmt.Errorf("rails[%d]: home %v and fwd %v are not neighbours on the board", i, r.Home, r.Fwd)
		case !r.Button.OnBoard():
			return fmt.Errorf("rails[%d].button: %v is off the board", i, r.Button)
		case !r.Kind.valid():
			return fmt.Errorf("rails[%d].kind: want spring or latch, got %.40q", i, r.Kind)
		}
	}
	for i, w := range b.Wires {
		err := errors.Join(
			onBoard("buttons", w.Buttons...),
			onBoard("portals", w.Portals...),
			onBoardOrNowhere("carts", w.Carts...),
		)
		switch {
		case err != nil:
			return fmt.Errorf("wires[%d].%w", i, err)
		case w.Color < 0 || w.Color >= pixels.Colors:
			return fmt.Errorf("wires[%d].color: %d is not a colour", i, w.Color)
		case slices.ContainsFunc(w.Path, func(b pixels.Box) bool { return !b.In(pixels.Screen) }):
			return fmt.Errorf("wires[%d].path: leaves the screen", i)
		}
	}
	return nil
}

func (k Kind) valid() bool { return k == Spring || k == Latch }

func (p Piece) valid() bool { return p == Pawn || p == Ghost || p == Walker }

func onBoard(field string, list ...Cell) error {
	for _, c := range list {
		if !c.OnBoard() {
			return fmt.Errorf("%s: %v is off the board", field, c)
		}
	}
	return nil
}

func onBoardOrNowhere(field string, list ...Cell) error {
	for _, c := range list {
		if c == Nowhere {
			continue
		}
		if err := onBoard(field, c); err != nil {
			return err
		}
	}
	return nil
}
