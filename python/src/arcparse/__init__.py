"""Typed worlds, objects and motion from ARC-AGI-3 frames, by way of the parse command."""

from arcparse.client import Objects, Worlds
from arcparse.process import ParseError
from arcparse.records import Bar, Event, Lattice, Move, Object, ObjectsRecord, WorldRecord

__all__ = [
    "Bar",
    "Event",
    "Lattice",
    "Move",
    "Object",
    "Objects",
    "ObjectsRecord",
    "ParseError",
    "WorldRecord",
    "Worlds",
]
