"""Typed worlds, objects and motion from ARC-AGI-3 frames, by way of the parse command."""

from arcparse.client import Objects, Worlds
from arcparse.learned import is_learned
from arcparse.process import ParseError
from arcparse.records import (
    Animation,
    Bar,
    Cells,
    Counter,
    Event,
    Flash,
    Lattice,
    LearnedRecord,
    LearnedWorld,
    Look,
    Move,
    Object,
    ObjectsPiece,
    ObjectsRecord,
    Path,
    Piece,
    Tile,
    WorldBar,
    WorldRecord,
)

__all__ = [
    "Animation",
    "Bar",
    "Cells",
    "Counter",
    "Event",
    "Flash",
    "Lattice",
    "LearnedRecord",
    "LearnedWorld",
    "Look",
    "Move",
    "Object",
    "Objects",
    "ObjectsPiece",
    "ObjectsRecord",
    "ParseError",
    "Path",
    "Piece",
    "Tile",
    "WorldBar",
    "WorldRecord",
    "Worlds",
    "is_learned",
]
