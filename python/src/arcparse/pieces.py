"""Learned worlds to write rules about, and their pieces. All places are pixels of the screen."""

import dataclasses
import functools
from collections.abc import Mapping, Sequence
from typing import Any

from arcparse.arrays import Array, to_array, to_mask
from arcparse.geometry import SCREEN, Box, Point
from arcparse.kinds import Picture, Pictures
from arcparse.world import World


@functools.lru_cache(maxsize=4096)
def _posed(art: Sequence[str], mirrored: bool, turns: int, scale: int, colors: frozenset[tuple[int, int]]) -> list[str]:
    rows = [row[::-1] if mirrored else row for row in art]
    for _ in range(turns % 4):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
    recolored = {f"{own:x}": f"{drawn:x}" for own, drawn in colors}
    wide = ["".join(recolored.get(digit, digit) * scale for digit in row) for row in rows]
    return [row for row in wide for _ in range(scale)]


def _picture(pictures: Pictures, kind: str, look: int) -> Picture:
    picture = pictures.get((kind, look))
    if picture is None:
        known = ", ".join(sorted({shown for shown, _ in pictures}))
        raise LookupError(f"the run has not shown look {look} of {kind!r}; it has shown {known}")
    return picture


@dataclasses.dataclass(slots=True)
class WorldPiece:
    """A piece. Its picture is mirrored, turned clockwise and enlarged, and drawn with its top left at `at`."""

    id: int
    kind: str
    at: Point
    look: int = 0
    mirrored: bool = False
    turns: int = 0
    scale: int = 1
    colors: dict[int, int] = dataclasses.field(default_factory=dict)  # from the picture's own, to those drawn
    _pictures: Pictures = dataclasses.field(default_factory=dict, repr=False, compare=False)
    _click: Point = dataclasses.field(default=Point(0, 0), repr=False, compare=False)  # from its top left

    def __hash__(self) -> int:
        return self.id

    @classmethod
    def _read(cls, fields: Mapping[str, Any], pictures: Pictures) -> "WorldPiece":
        get = fields.get
        top, left = get("at") or fields["box"][:2]
        row, col = fields["click"]
        pose = get("look", 0), get("mirrored", False), get("turns", 0), get("scale", 1), dict(get("colors", ()))
        return cls(fields["id"], fields["kind"], Point(top, left), *pose, pictures, Point(row - top, col - left))

    @property
    def art(self) -> list[str]:
        """Its picture as it is drawn: rows of hex digits, with a dot where it is transparent."""
        art = _picture(self._pictures, self.kind, self.look).art
        return list(_posed(art, self.mirrored, self.turns, self.scale, frozenset(self.colors.items())))

    @property
    def box(self) -> Box:
        """The box round its picture, which may reach off the screen."""
        art = _picture(self._pictures, self.kind, self.look).art
        height, width = len(art) * self.scale, len(art[0]) * self.scale
        top, left = self.at
        return Box(top, left, width, height) if self.turns % 2 else Box(top, left, height, width)

    @property
    def click(self) -> Point:
        """A pixel at which it showed, which moves with it."""
        return self._click + self.at

    @property
    def pixels(self) -> set[Point]:
        """The pixels that it paints, also where another piece lies over it."""
        return {point for point, digit in zip(self.box.points(), "".join(self.art), strict=True) if digit != "."}

    def mask(self) -> Array:
        """Return those pixels as an array of 64×64 truths."""
        return to_mask(point for point in self.pixels if point in SCREEN)

    def touches(self, place: "Sequence[int] | WorldPiece") -> bool:
        """Return whether it paints a pixel, any of a box, or any of another piece."""
        if isinstance(place, WorldPiece):
            return place is not self and self.touches(place.box) and not self.pixels.isdisjoint(place.pixels)
        shared = self.box.overlap(Box.of(place))
        if shared is None:
            return False
        top, left = shared.corner - self.at
        return any(row[left : left + shared.width].strip(".") for row in self.art[top : top + shared.height])

    def move(self, by: Sequence[int]) -> None:
        """Move it by (rows, columns)."""
        self.at = Point(*self.at) + by

    def _edited(self) -> dict[str, Any]:
        box = self.box.overlap(SCREEN) or self.box
        click = self.click
        if click not in box:
            click = box.corner
        pose = {"look": self.look, "mirrored": self.mirrored, "turns": self.turns % 4, "scale": self.scale}
        colors = sorted(self.colors.items())
        return {"id": self.id, "kind": self.kind, "box": box, "click": click, "at": self.at, **pose, "colors": colors}


class PieceWorld(World):
    """A learned world: pieces on a terrain, from the bottom layer up."""

    pieces: list[WorldPiece]

    def __getattr__(self, key: str) -> Any:
        if key != "pieces":
            return super().__getattr__(key)
        pictures = self._setting.pictures
        pieces = self.__dict__[key] = [WorldPiece._read(piece, pictures) for piece in self._json[key]]
        return pieces

    def all(self, *kinds: str) -> list[WorldPiece]:
        """Return the pieces of some kinds."""
        for kind in kinds:
            if not isinstance(kind, str):
                raise TypeError(f'want the names of kinds, as in all("wall", "door"), not {kind!r:.40}')
            if self._setting.kinds is not None:
                self._setting.kinds.note_asked(kind)
        return [piece for piece in self.pieces if piece.kind in kinds]

    def one(self, kind: str) -> WorldPiece | None:
        """Return the piece of a kind, if there is just one."""
        found = self.all(kind)
        return found[0] if len(found) == 1 else None

    def piece(self, id: int) -> WorldPiece | None:
        """Return the piece with an id, which is how to find one from the world before."""
        return next((piece for piece in self.pieces if piece.id == id), None)

    def at(self, place: Sequence[int] | WorldPiece) -> list[WorldPiece]:
        """Return the pieces that paint a pixel, any of a box or any of another piece, from the top layer down."""
        place = place if isinstance(place, WorldPiece) else Box.of(place)
        return [piece for piece in reversed(self.pieces) if piece.touches(place)]

    def ground(self, place: Sequence[int]) -> set[int]:
        """Return the colours of the terrain at a pixel or in a box, with -1 for what is unseen or off the screen."""
        box = Box.of(place)
        shown = box.overlap(SCREEN)
        if shown is None:
            return {-1}
        rows = self.terrain[shown.top : shown.top + shown.height]
        digits = set("".join(row[shown.left : shown.left + shown.width] for row in rows))
        colors = {-1 if digit == "." else int(digit, 16) for digit in digits}
        return colors if shown == box else colors | {-1}

    def terrain_array(self) -> Array:
        """Return what lies under the pieces as 64×64 colours, with -1 where that is not seen yet."""
        return to_array(self.terrain)

    def add(self, kind: str, at: Sequence[int], look: int = 0) -> WorldPiece:
        """Put a new piece on top, of a kind that the run has shown, at the scale that it has here or first had."""
        pictures = self._setting.pictures
        first_scale = _picture(pictures, kind, look).scale
        twins = (each for each in self._json["pieces"] if (each["kind"], each.get("look", 0)) == (kind, look))
        scale = next((twin.get("scale", 1) for twin in twins), first_scale)
        new_id = 1 + max((piece.id for piece in self.pieces), default=0)
        piece = WorldPiece(new_id, kind, Point(*at), look, scale=scale, _pictures=pictures)
        self.pieces.append(piece)
        return piece

    def paint(self, place: Sequence[int], color: int) -> None:
        """Give the terrain a colour, at a pixel or in a box."""
        if not 0 <= color < 16:
            raise ValueError(f"a colour is from 0 to 15, not {color}")
        top, left, height, width = Box.of(place).overlap(SCREEN) or (0, 0, 0, 0)
        for row in range(top, top + height):
            old = self.terrain[row]
            self.terrain[row] = old[:left] + f"{color:x}" * width + old[left + width :]

    def _for_parse(self) -> dict[str, Any]:
        shown = [piece for piece in self.pieces if piece.box.overlap(SCREEN)]
        used = dict.fromkeys((piece.kind, piece.look) for piece in shown)
        looks = [{"kind": kind, "look": look, "art": self._setting.pictures[kind, look].art} for kind, look in used]
        # The cells follow from the terrain.
        return {"bars": [], "counters": [], **self._edited(), "pieces": shown, "looks": looks, "cells": None}
