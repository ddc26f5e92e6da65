"""The clients, which turn frames into records."""

import os
from collections.abc import Callable
from typing import Any, Generic, TypeVar, cast

from arcparse.process import ParseError, Process
from arcparse.records import ObjectsRecord, Prediction, WorldRecord
from arcparse.request import spell, spell_question

_Record = TypeVar("_Record")
_Self = TypeVar("_Self", bound="_Client[Any]")
_Path = str | os.PathLike[str]


class _Client(Generic[_Record]):
    def __init__(self, command: list[str], program: _Path, all_frames: bool = False) -> None:
        self._command = [os.fspath(program), *command, "--per-line"]
        self._all_frames = all_frames
        self._closed = False
        # After a fork each worker starts its own, or they would take each other's answers.
        self._processes = {os.getpid(): Process(self._command)}

    def see(self, frame: object, action: object = None) -> _Record:
        """Return the record of the next frame.

        A frame is a NumPy grid, nested lists, a reply as a dict, or the toolkit's frame object. The action that
        led to it, a name, a number or the toolkit's enum, goes into the record, and rules are learned from it.
        A click that the frame has stays with it. A bad frame raises ParseError, and leaves the client usable.
        """
        record = self._request(lambda: spell(frame, action, self._all_frames))
        return cast(_Record, record)

    def predict(self, *actions: object) -> Prediction:
        """Return what some actions would do, one after another, after the last frame. Asking changes nothing.

        An action is a name, a number or the toolkit's enum. A click is {"id": "ACTION6", "data": {"x": 3, "y": 9}}.
        """
        answer = self._request(lambda: spell_question(actions))
        return cast(Prediction, answer)

    def _request(self, spell_line: Callable[[], bytes]) -> dict[str, Any]:
        """Return the answer to a line. One that cannot be spelled, or is refused, raises ParseError."""
        try:
            line = spell_line()
        except (TypeError, ValueError, RecursionError) as error:
            raise ParseError(str(error)) from error
        answer = self._ask(line)
        if "error" in answer:
            raise ParseError(answer["error"])
        return answer

    def _ask(self, line: bytes) -> dict[str, Any]:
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


def _game_flags(game: _Path | None, strict: bool) -> list[str]:
    if game is None and strict:
        raise ParseError("strict keeps to the kinds of a game file, so it needs game=")
    flags = [] if game is None else ["--game", os.fspath(game)]
    return [*flags, "--strict"] if strict else flags


class Objects(_Client[ObjectsRecord]):
    """Follows the frames of one game, whichever it is.

    With text or text_size (in bytes), records have a description for a prompt. With all_frames, they also say what
    showed only during a step's animation. game and strict are as for Worlds.
    """

    def __init__(
        self,
        *,
        text: bool = False,
        text_size: int | None = None,
        all_frames: bool = False,
        game: _Path | None = None,
        strict: bool = False,
        program: _Path = "parse",
    ) -> None:
        has_text = text or text_size is not None
        command = ["objects", "--format", "both" if has_text else "json", *_game_flags(game, strict)]
        if text_size is not None:
            command.append(f"--text-size={text_size}")
        if all_frames:
            command.append("--all-frames")
        super().__init__(command, program, all_frames)


class Worlds(_Client[WorldRecord]):
    """Follows the frames of one game, and gives each its typed world. A config file overrides the embedded settings.

    g50t and tr87 have readers of their own, and any other game is learned. With learned or a game file, those two are
    learned too. With strict, what the game file does not cover is unexplained.
    """

    def __init__(
        self,
        *,
        learned: bool = False,
        game: _Path | None = None,
        strict: bool = False,
        config: _Path | None = None,
        program: _Path = "parse",
    ) -> None:
        command = ["world", *_game_flags(game, strict)]
        if learned:
            command.append("--learned")
        if config is not None:
            command += ["--config", os.fspath(config)]
        super().__init__(command, program)
