"""The types of the records. A box is [top, left, height, width], and a point is [row, column]."""

from typing import Any, Literal, TypedDict

# The keys in a class with total=False may be absent.


class _Header(TypedDict):
    step: int
    action: str | None
    state: str | None
    levels_completed: int | None
    run: int
    source: str
    schema: int


class Header(_Header, total=False):
    game: str
    full_reset: bool
    click: list[int]


class _WorldRecord(Header):
    world: dict[str, Any] | None
    unexplained: int


class WorldRecord(_WorldRecord, total=False):
    unexplained_at: list[list[int]]
    unsettled: list[str]
    assumed: list[str]


class _Placed(TypedDict):
    id: int
    color: int
    box: list[int]


class Event(_Placed, total=False):
    was: int


class _Object(_Placed):
    area: int
    holes: int
    neighbors: list[int]
    shape: str
    form: str


class Object(_Object, total=False):
    parent: int
    thing: int


class Bar(TypedDict):
    box: list[int]
    fill: float
    color: int
    ticked: bool


class Move(TypedDict):
    box: list[int]
    by: list[int]
    thing: int
    parts: list[int]


class Lattice(TypedDict):
    pitch: int
    offset: list[int]


class _ObjectsRecord(Header):
    changed: Literal["board", "bar", "nothing"]
    hash: str
    hash_epoch: int
    background: int
    lattice: Lattice | None
    bars: list[Bar]
    moves: list[Move]
    appeared: list[Event]
    vanished: list[Event]
    turned: list[Event]
    recolored: list[Event]
    objects: list[Object]


class ObjectsRecord(_ObjectsRecord, total=False):
    earlier_hashes_stale: bool
    opening: bool
    empty: bool
    text: str
