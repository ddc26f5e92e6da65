"""One open parse process, which answers each line with one line."""

import contextlib
import json
import os
import subprocess
import tempfile
import threading
import weakref
from typing import IO, Any, cast

from arcparse.learned import Runs
from arcparse.program import ParseError, cannot_run


def _stop(process: subprocess.Popen[bytes], messages: IO[bytes], owner: int) -> None:
    if os.getpid() == owner:
        process.kill()  # it holds nothing but what it has seen
        with messages, process:
            pass


class Process:
    """It belongs to the Python process that started it. Calls from several threads take turns."""

    def __init__(self, command: list[str]) -> None:
        self._messages = tempfile.TemporaryFile()  # noqa: SIM115 - close() closes it
        try:
            # In a session of its own, it outlives a Ctrl-C that the caller catches.
            process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self._messages, start_new_session=True
            )
        except OSError as error:
            self._messages.close()
            raise cannot_run(command[0], error) from error
        self._requests = cast(IO[bytes], process.stdin).fileno()
        self._answers = cast(IO[bytes], process.stdout).fileno()
        self._stop = weakref.finalize(self, _stop, process, self._messages, os.getpid())
        # An interrupt can leave a lock held, and this kind then still lets the same thread in.
        self._lock = threading.RLock()
        self._interrupted = False
        self._echoes = 0
        self._runs = Runs()

    def ask(self, line: bytes) -> dict[str, Any]:
        """Return the answer to a line: a record or an error."""
        with self._lock:
            if not self._stop.alive:
                raise ParseError("the client is closed")
            if self._interrupted:
                self._catch_up()
            self._interrupted = True
            self._send(line)
            answer = self._runs.read(self._receive(b"\n"))
            self._interrupted = False
            return answer

    def _catch_up(self) -> None:
        """Pass over what an interrupted call left: any part of its line, or of its answer.

        After an echo, no learned world builds on an earlier one, so nothing is lost with that answer.
        """
        self._echoes += 1
        echo = json.dumps({"echo": self._echoes}, separators=(",", ":")).encode() + b"\n"
        self._send(b"\n" + echo)
        self._receive(echo)

    def _send(self, data: bytes) -> None:
        rest = memoryview(data)
        with contextlib.suppress(BrokenPipeError):  # the missing answer tells of it
            while rest:
                rest = rest[os.write(self._requests, rest) :]

    def _receive(self, end: bytes) -> bytes:
        received = b""
        while not received.endswith(end):
            part = os.read(self._answers, 1 << 16)
            if not part:
                raise ParseError(self._last_words())
            received += part
        return received

    def _last_words(self) -> str:
        self._messages.seek(0)
        said = self._messages.read().decode(errors="replace").splitlines()
        return said[-1] if said else "parse has stopped"

    def close(self) -> None:
        """End the process."""
        self._stop()
