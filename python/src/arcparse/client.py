"""The clients, which turn frames into records."""

import json
import os
from typing import Any, Generic, TypeVar, cast

from arcparse.process import ParseError, Process
from arcparse.records import ObjectsRecord, WorldRecord
from arcparse.request import spell

_Record = TypeVar("_Record")
_Self = TypeVar("_Self", bound="_Client[Any]")
_Path = str | os.PathLike[str]


class _Client(Generic[_Record]):
    def __init__(self, command: list[str], program: _Path, config: _Path | None) -> None:
        self._command = [os.fspath(program), *command, "--per-line"]
        if config is not None:
            self._command += ["--config", os.fspath(config)]
        self._closed = False
        # After a fork each worker starts its own, or they would take each other's answers.
        self._processes = {os.getpid(): Process(self._command)}

    def see(self, frame: object, action: object = None) -> _Record:
        """Return the record of the next frame.

        A frame is a NumPy grid, nested lists, a reply as a dict, or the toolkit's frame object. The action that
        led to it, a name, a number or the toolkit's enum, is only copied into the record. A click that the
        frame has stays with it. A bad frame raises ParseError, and leaves the client usable.
        """
        try:
            line = spell(frame, action)
        except (TypeError, ValueError, RecursionError) as error:
            raise ParseError(str(error)) from error
        record = json.loads(self._ask(line))
        if "error" in record:
            raise ParseError(record["error"])
        return cast(_Record, record)

    def _ask(self, line: bytes) -> bytes:
        if self._closed:
            raise ParseError("the client is closed")
        process = self._processes.get(os.getpid())
        if process is None:
            process = self._processes.setdefault(os.getpid(), Process(self._command))
        return process.ask(line)

    def close(self) -> None:
        """End the process."""
        self._closed = True
        process = self._processes.get(os.getpid())
        if process is not None:
            process.close()

    def __enter__(self: _Self) -> _Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class Objects(_Client[ObjectsRecord]):
    """Follows the frames of one game, whichever it is. With text, records have a description for a prompt."""

    def __init__(self, *, text: bool = False, program: _Path = "parse") -> None:
        super().__init__(["objects", "--format", "both" if text else "json"], program, None)


class Worlds(_Client[WorldRecord]):
    """Follows the frames of one game that has a typed world. A config file overrides the embedded settings."""

    def __init__(self, *, config: _Path | None = None, program: _Path = "parse") -> None:
        super().__init__(["world"], program, config)
