"""One open parse process, which answers each line with one line."""

import contextlib
import json
import os
import subprocess
import tempfile
import threading
import weakref
from typing import IO, Any, Generic, TypeVar, cast

from arcparse.records import ObjectsRecord, WorldRecord
from arcparse.request import spell

_Record = TypeVar("_Record")
_Self = TypeVar("_Self", bound="_Client[Any]")
_Path = str | os.PathLike[str]


class ParseError(Exception):
    """A frame could not be read, or the parse command could not be run."""


def _stop(process: subprocess.Popen[bytes], messages: IO[bytes]) -> None:
    process.kill()  # it holds nothing but what it has seen
    with contextlib.suppress(BrokenPipeError), messages, process:
        pass


class _Client(Generic[_Record]):
    def __init__(self, command: list[str], program: _Path, config: _Path | None) -> None:
        if config is not None:
            command += ["--config", os.fspath(config)]
        self._messages = tempfile.TemporaryFile()  # noqa: SIM115 - close() closes it
        try:
            # In a session of its own, it outlives a Ctrl-C that the caller catches.
            process = subprocess.Popen(
                [program, *command, "--per-line"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._messages,
                start_new_session=True,
            )
        except OSError as error:
            self._messages.close()
            hint = "install it with `go install ./cmd/parse` and put it on the PATH, or give program="
            raise ParseError(f"cannot run {os.fspath(program)}: {error.strerror}; {hint}") from error
        self._requests, self._answers = cast(IO[bytes], process.stdin), cast(IO[bytes], process.stdout)
        self._stop = weakref.finalize(self, _stop, process, self._messages)
        self._lock = threading.Lock()
        self._unanswered = 0

    def see(self, frame: object, action: object = None) -> _Record:
        """Return the record of the next frame.

        A frame is a NumPy grid, nested lists, a reply as a dict, or the toolkit's frame object. The action that
        led to it, a name, a number or the toolkit's enum, is only copied into the record. A bad frame raises
        ParseError, and leaves the client usable.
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
        with self._lock:
            if not self._stop.alive:
                raise ParseError("the client is closed")
            self._unanswered += 1
            with contextlib.suppress(BrokenPipeError):  # the empty answer tells of it
                self._requests.write(line)
                self._requests.flush()
            while self._unanswered:  # more than one, after a call that was interrupted
                answer = self._answers.readline()
                self._unanswered -= 1
            if not answer:
                self._messages.seek(0)
                said = self._messages.read().decode(errors="replace").splitlines()
                raise ParseError(said[-1] if said else "parse has stopped")
            return answer

    def close(self) -> None:
        """End the process."""
        self._stop()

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
