"""Runs one command of parse on some files."""

import contextlib
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from typing import IO, cast

from arcparse.program import AnyPath, ParseError, cannot_run, flags, locate

Inputs = AnyPath | Iterable[AnyPath]

_UNUSABLE = 2  # the exit status; 1 says only that a check failed


class Command:
    """Iterating over it runs it, and yields its lines. If it fails, ParseError comes after the last of them."""

    def __init__(self, name: str, inputs: Inputs, program: AnyPath | None = None, **options: object) -> None:
        paths = [inputs] if isinstance(inputs, (str, os.PathLike)) else list(inputs)
        if not paths:
            raise ParseError("there is no input to read")
        self._arguments = [locate(program), name, *flags(**options), "--", *(os.fspath(path) for path in paths)]
        self.messages = ""

    def __iter__(self) -> Iterator[bytes]:
        yield from self.quietly()
        sys.stderr.write(self.messages)

    def quietly(self) -> Iterator[bytes]:
        """Yield its lines, and leave what it says beside them in messages."""
        with tempfile.TemporaryFile() as messages:
            with self._running(messages) as process:
                yield from cast(IO[bytes], process.stdout)
                status = process.wait()
            messages.seek(0)
            self.messages = messages.read().decode(errors="replace")
        if not 0 <= status < _UNUSABLE:
            raise ParseError(self.said() or f"parse ended with status {status}")

    def said(self) -> str:
        """Return its messages without the program's name."""
        return "\n".join(line.removeprefix("parse: ") for line in self.messages.splitlines())

    @contextlib.contextmanager
    def _running(self, messages: IO[bytes]) -> Iterator[subprocess.Popen[bytes]]:
        try:
            process = subprocess.Popen(
                self._arguments, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=messages
            )
        except OSError as error:
            raise cannot_run(self._arguments[0], error) from error
        with process:
            try:
                yield process
            finally:
                process.terminate()  # if the caller stops early; parse then removes any unfinished file
