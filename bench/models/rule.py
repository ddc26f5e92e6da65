"""A simple rule that fits any game, for timing."""

from arcparse import Action, PieceWorld, World, expect, rule


@rule(in_level=True)
def parts_stay(before: World, action: Action, after: World) -> object:
    """A step leaves the count of parts about as it was."""
    if isinstance(before, PieceWorld):
        return abs(len(before.pieces) - len(after.pieces)) < 4096
    return expect("hud", len(list(before.hud)), len(list(after.hud)))
