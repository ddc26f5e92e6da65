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


class _Difference(TypedDict):
    expected: str
    seen: str


class Difference(_Difference, total=False):
    id: int
    kind: str


class Surprise(TypedDict):
    sure: bool
    rules: list[str]
    pixels: int
    box: list[int]
    differences: list[Difference]


class Prediction(TypedDict, total=False):
    """It has either unknown, or frame, world, rules and sure."""

    unknown: str
    frame: list[str]
    world: dict[str, Any]
    rules: list[str]
    sure: bool
    cleared: bool
    lost: bool


class _Line(TypedDict):
    level: int | None
    game: str
    source: str
    step: int
    result: Literal["solved", "unwinnable", "gave_up"]
    actions: list[str] | None


class Line(_Line, total=False):
    reason: str
    assumed_opening: bool


class StatsRow(TypedDict):
    source: str
    run: int
    game: str
    level: int | None
    actions: int
    resets: int
    losses: int
    cleared: bool | None
    unchanged: int
    revisits: int


class _WorldRecord(Header):
    world: dict[str, Any] | None
    unexplained: int


class WorldRecord(_WorldRecord, total=False):
    learned: bool
    unexplained_at: list[list[int]]
    unsettled: list[str]
    assumed: list[str]
    surprise: Surprise


class _Placed(TypedDict):
    id: int
    color: int
    box: list[int]


class Event(_Placed, total=False):
    was: int
    thing: int
    kind: str
    how: str
    was_box: list[int]


class _Object(_Placed):
    click: list[int]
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


class Counter(TypedDict):
    box: list[int]
    art: list[str]


class _Move(TypedDict):
    box: list[int]
    by: list[int]
    thing: int
    kind: str
    parts: list[int]


class Move(_Move, total=False):
    was_box: list[int]


class _Piece(TypedDict):
    id: int
    kind: str
    box: list[int]
    click: list[int]


class ObjectsPiece(_Piece):
    parts: list[int]


class _Path(TypedDict):
    kind: str
    through: list[list[int]]


class Path(_Path, total=False):
    thing: int


class _Flash(TypedDict):
    how: str
    color: int
    box: list[int]
    grid: int


class Flash(_Flash, total=False):
    kind: str
    thing: int


class _Animation(TypedDict):
    grids: int
    paths: list[Path]
    flashes: list[Flash]


class Animation(_Animation, total=False):
    cut: bool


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
    counters: list[Counter]
    moves: list[Move]
    appeared: list[Event]
    vanished: list[Event]
    turned: list[Event]
    recolored: list[Event]
    reshaped: list[Event]
    hidden: list[Event]
    uncovered: list[Event]
    repainted: list[Event]
    pieces: list[ObjectsPiece]
    objects: list[Object]


class ObjectsRecord(_ObjectsRecord, total=False):
    earlier_hashes_stale: bool
    opening: bool
    empty: bool
    unexplained: int
    scrolled: list[int]
    animation: Animation
    surprise: Surprise
    text: str


# In a learned world, art and terrain are rows of hex digits, with "." for a pixel that is transparent or unseen.


class Piece(_Piece, total=False):
    look: int
    mirrored: bool
    turns: int
    scale: int
    colors: list[list[int]]
    at: list[int]


class Look(TypedDict):
    kind: str
    look: int
    art: list[str]
    new: bool


class _Tile(TypedDict):
    symbol: str
    color: int


class Tile(_Tile, total=False):
    art: list[str]


class Cells(TypedDict):
    origin: list[int]
    pitch: int
    rows: list[str]
    legend: list[Tile]


class WorldBar(Bar):
    art: list[str]


class LearnedWorld(TypedDict):
    builds_on: Literal[0]
    scene: int
    view: list[int]
    background: int
    lattice: Lattice | None
    pieces: list[Piece]
    bars: list[WorldBar]
    counters: list[Counter]
    looks: list[Look]
    terrain: list[str]
    cells: Cells | None


class _LearnedRecord(Header):
    learned: Literal[True]
    world: LearnedWorld
    unexplained: int


class LearnedRecord(_LearnedRecord, total=False):
    unexplained_at: list[list[int]]
    surprise: Surprise
