"""The lines between a model and parse, kept apart from all that the user's code may read or print."""

import contextlib
import faulthandler
import io
import json
import os
import sys
import threading
import time
from typing import Any

from arcparse.fields import encoder
from arcparse.program import ParseError


class Channel:
    """Takes over the standard streams of the process."""

    def __init__(self) -> None:
        self._lines = os.fdopen(os.dup(0), "rb")
        self._replies = os.fdopen(os.dup(1), "wb")
        self._drawing = threading.Lock()
        # A library or a child process writes to the descriptors, not to sys.stdout.
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        faulthandler.enable(2, all_threads=False)
        self._printed = io.TextIOWrapper(_Printer(self), "utf-8", "backslashreplace", line_buffering=True)
        sys.stdout = sys.stderr = self._printed
        threading.Thread(target=_end_with, args=(os.getppid(),), daemon=True).start()

    def receive(self) -> Any:
        """Return the next line, or None at the end."""
        line = self._lines.readline()
        return json.loads(line.decode()) if line else None

    def send(self, line: str) -> None:
        """Send a line of JSON, after any print that lacks its line end."""
        self._printed.flush()
        self.write(line)

    def write(self, line: str) -> None:
        """Send a line of JSON at once."""
        with contextlib.suppress(BrokenPipeError):  # parse has gone, and the input ends next
            self._replies.write(line.encode() + b"\n")
            self._replies.flush()

    def complain(self, message: str) -> None:
        """Say something to the user that belongs to no step."""
        os.write(2, message.encode(errors="backslashreplace") + b"\n")

    def paint(self, record: dict[str, Any]) -> list[str]:
        """Return the frame of a record."""
        with self._drawing:
            self.send(encoder.encode({"draw": record}))
            answer = self.receive()
        if "error" in answer:
            raise ParseError(answer["error"])
        rows: list[str] = answer["frame"]
        return rows


class _Printer(io.BytesIO):
    def __init__(self, channel: Channel) -> None:
        self._channel = channel

    def write(self, data: Any) -> int:
        for line in bytes(data).decode(errors="replace").splitlines():
            self._channel.write(encoder.encode({"print": line}))
        return len(data)


def _end_with(parent: int) -> None:
    """End a model that hangs, if parse is killed before it can."""
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)
