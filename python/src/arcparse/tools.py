"""The commands that work on whole recordings. Each takes a file, a folder or a list of them.

Further keywords are flags of the command, such as game=, force=True or palette=.
"""

import csv
import json
import os
import sys
from typing import Any, cast

from arcparse.command import Command, Inputs
from arcparse.program import AnyPath, ParseError
from arcparse.records import Line, StatsRow


class Report(dict[str, Any]):
    """What parse verify --json says of one input. Printed, it is the first counterexample and the usual report."""

    @property
    def ok(self) -> bool:
        """Whether something was checked, and no step failed."""
        return bool(self["result"] == "ok")

    def __bool__(self) -> bool:
        return self.ok

    def __str__(self) -> str:
        return str(self["text"]).rstrip()


class IncompleteError(ParseError):
    """An input broke off, a model failed, or nothing could be checked. It has the reports on the steps before that."""

    def __init__(self, message: str, reports: list[Report] | None = None) -> None:
        super().__init__(message)
        self.reports = reports or []


def _with_model(model: AnyPath | None, timeout: float | None) -> dict[str, object]:
    if model is None:
        return {}
    if not isinstance(model, (str, os.PathLike)):
        raise TypeError("model is the path of a file, as it runs in a process of its own; see docs/models.md")
    return {"model": model, "python": sys.executable, "model_timeout": None if timeout is None else f"{timeout:f}s"}


def verify_all(
    inputs: Inputs, *, model: AnyPath | None = None, model_timeout: float | None = None, **options: Any
) -> list[Report]:
    """Return a report for each input. A model is run by this Python, with model_timeout seconds for a step."""
    reports: list[Report] = []
    try:
        for line in Command("verify", inputs, json=True, **{**_with_model(model, model_timeout), **options}):
            reports.append(Report(json.loads(line)))
    except ParseError as error:
        if not reports:
            raise
        raise IncompleteError(str(error), reports) from None
    return reports


def verify(input: AnyPath, *, model: AnyPath | None = None, **options: Any) -> Report:
    """Hold a recording against a model, the rules of a game file, or the engine of g50t or tr87."""
    reports = verify_all(input, model=model, **options)
    if len(reports) > 1:
        raise ParseError(f"there are {len(reports)} recordings, each with its own report; use verify_all")
    return reports[0]


def view(
    input: AnyPath, output: AnyPath, *, model: AnyPath | None = None, model_timeout: float | None = None, **options: Any
) -> None:
    """Write the replay page of a recording."""
    list(Command("view", input, output=output, **{**_with_model(model, model_timeout), **options}))


def learn(inputs: Inputs, output: AnyPath, **options: Any) -> str:
    """Write a game file, and return the summary with its rules. With game=, it adds to that file."""
    command = Command("learn", inputs, output=output, **options)
    list(command.quietly())
    return command.said()


def solve(inputs: Inputs, *, current: bool = False, **options: Any) -> list[Line]:
    """Return a winning line for each opening of g50t or tr87, or with current for where each input left off."""
    return [json.loads(line) for line in Command("solve", inputs, current=current, **options)]


def stats(inputs: Inputs, **options: Any) -> list[StatsRow]:
    """Return a row for each run and level."""
    lines = (line.decode() for line in Command("stats", inputs, **options))
    rows = []
    for row in csv.DictReader(lines):
        counts = {key: json.loads(value or "null") for key, value in row.items() if key not in ("source", "game")}
        row["game"] = row["game"].removeprefix("'")  # which is for spreadsheets
        rows.append(cast(StatsRow, row | counts))
    return rows
