"""A short model of ls20, in the kinds of game.yaml.

The simulator is true of the first four levels. In the later ones it has counterexamples, as pieces patrol there.
"""

from arcparse import Action, PieceWorld, Point, WorldPiece, expect, rule, simulator, skip

CELL = 5
WALL = 4


def walk(world: PieceWorld, action: Action) -> tuple[WorldPiece, Point] | str:
    """Return the player and how far it goes, or else why this step is no plain walk."""
    player = world.one("player")
    if player is None or action.direction is None:
        return "there is no player, or no arrow key"
    if world.bars[0].fill == 0:
        return "the moves have run out"
    ahead = player.box + action.direction * CELL
    around = (ahead.top - 1, ahead.left - 1, CELL + 2, CELL + 2)
    if any(piece.kind in ("key", "spring") for piece in world.at(around)):
        return "the player comes to a lock or a spring"
    is_blocked = WALL in world.ground(ahead)
    return player, Point(0, 0) if is_blocked else action.direction * CELL


@rule(in_level=True)
def player_walks(before: PieceWorld, action: Action, after: PieceWorld) -> object:
    """An arrow key takes the player one cell that way, unless a wall is there."""
    found = walk(before, action)
    if isinstance(found, str):
        return skip(found)
    player, by = found
    return expect("player", [player.at + by], [piece.at for piece in after.all("player")])


@simulator
def only_player_moves(world: PieceWorld, action: Action) -> object:
    """On open floor, nothing but the player changes."""
    found = walk(world, action)
    if isinstance(found, str):
        return skip(found)
    player, by = found
    if world.at(player.box + by) not in ([], [player]):
        return skip("the player meets a piece")
    player.move(by)
    return world
