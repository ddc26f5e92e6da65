"""Makes learned worlds whole. The parse command sends a picture once, and of the terrain only what changed."""

import json
from typing import Any, TypeGuard

from arcparse.records import LearnedRecord, WorldRecord

_SIZE = 64
_UNSEEN = "."
_MOST_RUNS = 1024  # as many as parse keeps, which begins any other anew


def is_learned(record: WorldRecord) -> TypeGuard[LearnedRecord]:
    """Return whether a record has a learned world. A type checker then knows that world's keys."""
    return record.get("learned", False) and record["world"] is not None


def _scrolled(terrain: list[str], down: int, right: int) -> list[str]:
    """Return a terrain after the view has moved over it."""
    blank = _UNSEEN * _SIZE
    left = _SIZE + max(-_SIZE, min(_SIZE, right))
    rows = (terrain[row] if 0 <= row < _SIZE else blank for row in range(down, down + _SIZE))
    return [(blank + row + blank)[left : left + _SIZE] for row in rows]


class _Run:
    """What the worlds of one run have sent, from one that stands alone on."""

    def __init__(self, first: dict[str, Any]) -> None:
        self._terrain: list[str] = list(first["terrain"])
        self._view: list[int] = list(first["view"])
        self._pictures: dict[tuple[str, int], list[str]] = {}
        self._cells = "null"  # as JSON, which gives each world a copy of its own

    def fill_in(self, world: dict[str, Any]) -> None:
        """Take in what the run's next world sends, and add to it what it leaves out."""
        self._follow_terrain(world["view"], world.pop("patches", []))
        if "cells" in world:
            self._cells = json.dumps(world["cells"])
        world["builds_on"] = 0
        world["terrain"] = list(self._terrain)
        world["cells"] = json.loads(self._cells) if world["lattice"] else None
        world["looks"] = self._looks_of(world["pieces"], world.get("looks", []))

    def _follow_terrain(self, view: list[int], patches: list[dict[str, Any]]) -> None:
        if view != self._view:
            self._terrain = _scrolled(self._terrain, view[0] - self._view[0], view[1] - self._view[1])
            self._view = list(view)
        for patch in patches:
            top, left = patch["at"]
            for row, part in enumerate(patch["art"], top):
                old = self._terrain[row]
                self._terrain[row] = old[:left] + part + old[left + len(part) :]

    def _looks_of(self, pieces: list[dict[str, Any]], sent: list[dict[str, Any]]) -> list[dict[str, Any]]:
        new = {(look["kind"], look.get("look", 0)): look["art"] for look in sent}
        self._pictures.update(new)
        used = dict.fromkeys((piece["kind"], piece.get("look", 0)) for piece in pieces)
        return [
            {"kind": kind, "look": look, "art": list(self._pictures[kind, look]), "new": (kind, look) in new}
            for kind, look in used
        ]


class Runs:
    """Follows the answers of one process."""

    def __init__(self) -> None:
        self._runs: dict[int, _Run] = {}  # the one that was used last comes last

    def read(self, answer: bytes) -> dict[str, Any]:
        """Return the record in the next answer, with a world that stands alone."""
        record: dict[str, Any] = json.loads(answer)
        world = record.get("world")
        if not record.get("learned") or world is None:
            return record
        number = record["run"]
        run = _Run(world) if world["builds_on"] == 0 else self._runs[number]
        self._runs.pop(number, None)
        self._runs[number] = run
        if len(self._runs) > _MOST_RUNS:
            del self._runs[next(iter(self._runs))]
        run.fill_in(world)
        return record
