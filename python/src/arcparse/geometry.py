"""Places on the screen. They are tuples, and equal the lists that records have."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

SIZE = 64


class _Point(NamedTuple):
    row: int
    col: int


class _Box(NamedTuple):
    top: int
    left: int
    height: int
    width: int


class _LikeList(tuple[int, ...]):
    """Without this, a rule that compares a place with [3, 4] would be false and not say why."""

    __slots__ = ()

    def __eq__(self, other: object) -> bool:
        return tuple.__eq__(self, tuple(other) if isinstance(other, list) else other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = tuple.__hash__


class Point(_LikeList, _Point):
    """A pixel, a cell or a shift, as (row, column). Points add and subtract, and multiply by a number."""

    __slots__ = ()

    def __add__(self, by: Sequence[int]) -> "Point":  # type: ignore[override]
        down, right = by
        return Point(self.row + down, self.col + right)

    def __sub__(self, by: Sequence[int]) -> "Point":
        down, right = by
        return Point(self.row - down, self.col - right)

    def __mul__(self, times: int) -> "Point":  # type: ignore[override]
        return Point(self.row * times, self.col * times)

    def __neg__(self) -> "Point":
        return self * -1

    __radd__ = __add__
    __rmul__ = __mul__  # type: ignore[assignment]


class Box(_LikeList, _Box):
    """A rectangle of pixels, as (top, left, height, width). Adding a shift moves it, and `in` takes a pixel."""

    __slots__ = ()

    @classmethod
    def of(cls, place: Sequence[int]) -> "Box":
        """Return a box as it is, or the box of one pixel."""
        if isinstance(place, Box):
            return place
        return cls(place[0], place[1], 1, 1) if len(place) == 2 else cls(*place)

    @property
    def corner(self) -> Point:
        """The top left pixel."""
        return Point(self.top, self.left)

    def __add__(self, by: Sequence[int]) -> "Box":  # type: ignore[override]
        return Box(*(self.corner + by), self.height, self.width)

    def __contains__(self, point: Sequence[int]) -> bool:  # type: ignore[override]
        row, col = point
        return 0 <= row - self.top < self.height and 0 <= col - self.left < self.width

    def overlap(self, other: Sequence[int]) -> "Box | None":
        """Return the part that two boxes share, if there is any."""
        top, left, height, width = other
        bottom = min(self.top + self.height, top + height)
        top = max(self.top, top)
        if top >= bottom:
            return None
        right = min(self.left + self.width, left + width)
        left = max(self.left, left)
        return Box(top, left, bottom - top, right - left) if left < right else None

    def points(self) -> Iterator[Point]:
        """Yield the pixels, in reading order."""
        for row in range(self.top, self.top + self.height):
            for col in range(self.left, self.left + self.width):
                yield Point(row, col)


SCREEN = Box(0, 0, SIZE, SIZE)
