"""Iterators over recordings. Each takes a file, a folder or a list of them, and reads as it goes.

Further keywords are flags of the command, such as game=, learned=True or palette=. If an input is bad, ParseError
comes after all that could be read.
"""

import functools
import json
import os
from collections.abc import Iterator, Mapping
from typing import Any, cast

from arcparse.action import Action
from arcparse.arrays import Array, to_array
from arcparse.client import Worlds
from arcparse.command import Command, Inputs
from arcparse.fields import Fields
from arcparse.learned import Runs
from arcparse.program import AnyPath, ParseError, locate
from arcparse.records import ObjectsRecord, WorldRecord
from arcparse.world import Painter, World


class Step(Fields):
    """A step as it was recorded. It has the keys that a record begins with, and reasoning."""

    @property
    def action(self) -> Action | None:
        """The action that led to it, if that is known."""
        return Action.of(self._json)

    @property
    def frame(self) -> "Array | None":
        """Its settled grid as an array, or None for an empty reply. `grid` has the same as rows of hex digits."""
        return None if self._json["grid"] is None else to_array(self._json["grid"])

    @property
    def frames(self) -> list[Array]:
        """All its grids in order, if they were read with all_frames=True."""
        return [to_array(grid) for grid in [*self._json["animation"], self._json["grid"]] if grid is not None]


def read_steps(inputs: Inputs, **options: Any) -> Iterator[Step]:
    """Yield each step. With all_frames=True, it has its animation too."""
    absent: dict[str, Any] = dict.fromkeys(["game", "file", "click", "time", "reasoning"])
    absent |= {"missed": 0, "full_reset": False, "animation": []}
    for line in Command("steps", inputs, **options):
        yield Step(absent | json.loads(line))


def read_frames(inputs: Inputs, **options: Any) -> Iterator[Array]:
    """Yield each settled frame as an array of 64×64 colours, or with all_frames=True every grid."""
    for step in read_steps(inputs, **options):
        yield from step.frames


def read_records(inputs: Inputs, **options: Any) -> Iterator[WorldRecord]:
    """Yield the world record of each step, as Worlds.see gives it."""
    runs = Runs()
    for line in Command("world", inputs, **options):
        yield cast(WorldRecord, runs.read(line))


def read_objects(inputs: Inputs, *, text: bool = False, **options: Any) -> Iterator[ObjectsRecord]:
    """Yield the objects record of each step, as Objects.see gives it."""
    has_text = text or "text_size" in options
    for line in Command("objects", inputs, format="both" if has_text else "json", **options):
        yield json.loads(line)


def read_worlds(inputs: Inputs, **options: Any) -> Iterator[World]:
    """Yield the world of each step that has one, as a rule would get it."""
    runs = Runs()
    paint = _painter(options.get("config"), options.get("program"))
    for line in Command("world", inputs, **{"no_rules": True, **options}):
        record = json.loads(line)
        if record.get("world") is not None:
            yield runs.world(record, paint)


def world_of(record: Mapping[str, Any], *, config: AnyPath | None = None, program: AnyPath | None = None) -> World:
    """Return the world of a record from Worlds.see or read_records, as a rule would get it."""
    if record.get("world") is None:
        raise ParseError("the record has no world")
    return Runs().world(json.loads(json.dumps(record)), _painter(config, program))


@functools.cache
def _drawing_client(config: str | None, program: str) -> Worlds:
    return Worlds(config=config, program=program)


def _painter(config: AnyPath | None, program: AnyPath | None) -> Painter:
    """Return what draws worlds. Its process starts with the first, and serves all later ones."""
    settings = None if config is None else os.path.abspath(config)
    return functools.partial(_paint, settings, locate(program))  # which can be pickled


def _paint(config: str | None, program: str, record: dict[str, Any]) -> list[str]:
    return _drawing_client(config, program)._paint(record)
