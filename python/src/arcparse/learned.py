"""Makes learned worlds whole. The parse program sends a picture once, and of the terrain only what changed."""

import json
from collections.abc import Mapping
from typing import Any, TypeGuard, TypeVar

from arcparse.geometry import SIZE
from arcparse.kinds import Kinds, Picture
from arcparse.pieces import PieceWorld
from arcparse.records import LearnedRecord, WorldRecord
from arcparse.world import G50tWorld, Painter, Setting, World

_UNSEEN = "."
_MOST_RUNS = 1024  # as many as parse keeps, which begins any other anew
_T = TypeVar("_T")


def keep_latest(runs: dict[tuple[str, int], _T], key: tuple[str, int], run: _T) -> None:
    """Store a run as the one that was used last, and drop the one that was unused for longest if need be."""
    runs.pop(key, None)
    runs[key] = run
    if len(runs) > _MOST_RUNS:
        del runs[next(iter(runs))]


def is_learned(record: WorldRecord) -> TypeGuard[LearnedRecord]:
    """Return whether a record has a learned world. A type checker then knows that world's keys."""
    return record.get("learned", False) and record["world"] is not None


def _scrolled(terrain: list[str], down: int, right: int) -> list[str]:
    """Return a terrain after the view has moved over it."""
    blank = _UNSEEN * SIZE
    left = SIZE + max(-SIZE, min(SIZE, right))
    rows = (terrain[row] if 0 <= row < SIZE else blank for row in range(down, down + SIZE))
    return [(blank + row + blank)[left : left + SIZE] for row in rows]


def _name(look: Mapping[str, Any]) -> tuple[str, int]:
    return look["kind"], look.get("look", 0)


class _Run:
    """What the worlds of one run have sent, from one that stands alone on. Each part is replaced, never changed."""

    def __init__(self, first: Mapping[str, Any]) -> None:
        self.terrain: list[str] = list(first["terrain"])
        self.pictures: dict[tuple[str, int], Picture] = {}
        self.cells: object = None
        self.cells_json = "null"  # which gives each record a copy of its own
        self._view: list[int] = list(first["view"])

    def follow(self, world: Mapping[str, Any]) -> None:
        """Take in what the run's next world sends."""
        view = world["view"]
        if view != self._view:
            self.terrain = _scrolled(self.terrain, view[0] - self._view[0], view[1] - self._view[1])
            self._view = list(view)
        if "patches" in world:
            self.terrain = list(self.terrain)
        for patch in world.get("patches", ()):
            top, left = patch["at"]
            for row, part in enumerate(patch["art"], top):
                old = self.terrain[row]
                self.terrain[row] = old[:left] + part + old[left + len(part) :]
        if "looks" in world:
            scales = {_name(piece): piece.get("scale", 1) for piece in world["pieces"]}
            sent = {_name(look): Picture(tuple(look["art"]), scales.get(_name(look), 1)) for look in world["looks"]}
            self.pictures = self.pictures | sent
        if "cells" in world or not world["lattice"]:
            self.cells = world.get("cells")
            self.cells_json = json.dumps(self.cells)


class Runs:
    """Follows the records of one process."""

    def __init__(self) -> None:
        self._runs: dict[tuple[str, int], _Run] = {}
        self.kinds = Kinds()

    def _follow(self, record: Mapping[str, Any]) -> _Run:
        key = record["source"], record["run"]
        world = record["world"]
        run = _Run(world) if world["builds_on"] == 0 else self._runs[key]
        keep_latest(self._runs, key, run)
        run.follow(world)
        return run

    def read(self, answer: bytes) -> dict[str, Any]:
        """Return the record in the next answer, with a world that stands alone and shares nothing."""
        record: dict[str, Any] = json.loads(answer)
        world = record.get("world")
        if not record.get("learned") or world is None:
            return record
        run = self._follow(record)
        new = {_name(look) for look in world.get("looks", ())}
        used = dict.fromkeys(_name(piece) for piece in world["pieces"])
        world.pop("patches", None)
        world["builds_on"] = 0
        world["terrain"] = list(run.terrain)
        world["cells"] = json.loads(run.cells_json)
        world["looks"] = [
            {"kind": kind, "look": look, "art": list(run.pictures[kind, look].art), "new": (kind, look) in new}
            for kind, look in used
        ]
        return record

    def world(self, record: Mapping[str, Any], paint: Painter) -> World:
        """Return the world of the next record, which must not be changed afterwards."""
        fields = record["world"]
        if not record.get("learned"):
            kind = G50tWorld if record["game"] == "g50t" else World
            return kind(fields, Setting(record, paint))
        run = self._follow(record)
        whole = {**fields, "builds_on": 0, "terrain": run.terrain, "cells": run.cells}
        whole.pop("patches", None)
        for look in whole.pop("looks", ()):
            self.kinds.note_shown(look["kind"])
        return PieceWorld(whole, Setting(record, paint, run.pictures, self.kinds))
