"""The clients, which turn frames into records."""

import os
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar, cast

from arcparse.action import Action
from arcparse.process import Process
from arcparse.program import AnyPath, ParseError, flags, locate
from arcparse.records import Line, ObjectsRecord, Prediction, WorldRecord
from arcparse.request import spell, spell_question, spell_request

_Record = TypeVar("_Record")
_Self = TypeVar("_Self", bound="_Client[Any]")
_Data = Mapping[str, int] | None
_Click = Sequence[int] | None


def _data_of(data: _Data, click: _Click) -> _Data:
    if data is not None and click is not None:
        raise ValueError("give a click as data= or as click=, not both")
    if data is not None and not isinstance(data, Mapping):
        raise TypeError('data is like {"x": 3, "y": 9}; for a row and a column, give click=')
    return data or Action("ACTION6", click).data


class _Client(Generic[_Record]):
    def __init__(self, command: list[str], program: AnyPath | None, all_frames: bool = False) -> None:
        self._command = [locate(program), *command, "--per-line"]
        self._all_frames = all_frames
        self._closed = False
        # After a fork each worker starts its own, or they would take each other's answers.
        self._processes = {os.getpid(): Process(self._command)}

    def see(self, frame: object, action: object = None, data: _Data = None, *, click: _Click = None) -> _Record:
        """Return the record of the next frame.

        A frame is a NumPy grid, nested lists, a reply as a dict, or the toolkit's frame object. The action that
        led to it, a name, a number or the toolkit's enum, goes into the record, and rules are learned from it.
        A click is data={"x": 3, "y": 9} or click=(9, 3), or else the frame's own.
        A bad frame raises ParseError, and leaves the client usable.
        """
        record = self._request(lambda: spell(frame, action, _data_of(data, click), self._all_frames))
        return cast(_Record, record)

    def predict(self, *actions: object, data: _Data = None, click: _Click = None) -> Prediction:
        """Return what some actions would do, one after another, after the last frame. Asking changes nothing.

        An action is a name, a number or the toolkit's enum. They may also come as one list.
        A click is Action("ACTION6", (9, 3)), or for the last action data= or click=, as in see.
        """
        answer = self._request(lambda: spell_question(actions, _data_of(data, click)))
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
        game: AnyPath | None = None,
        strict: bool = False,
        program: AnyPath | None = None,
    ) -> None:
        has_text = text or text_size is not None
        form = flags(format="both" if has_text else "json", text_size=text_size, all_frames=all_frames)
        super().__init__(["objects", *form, *flags(game=game, strict=strict)], program, all_frames)


class Worlds(_Client[WorldRecord]):
    """Follows the frames of one game, and gives each its typed world. A config file overrides the embedded settings.

    g50t and tr87 have readers of their own, and any other game is learned. With learned or a game file, those two are
    learned too. With strict, what the game file does not cover is unexplained.
    """

    def __init__(
        self,
        *,
        learned: bool = False,
        game: AnyPath | None = None,
        strict: bool = False,
        config: AnyPath | None = None,
        program: AnyPath | None = None,
    ) -> None:
        super().__init__(["world", *flags(learned=learned, game=game, strict=strict, config=config)], program)

    def solve(self) -> Line:
        """Return a line that clears the level of g50t or tr87 from the last frame. Asking changes nothing."""
        return cast(Line, self._request(lambda: spell_request("solve", True)))

    def _paint(self, record: dict[str, Any]) -> list[str]:
        rows: list[str] = self._request(lambda: spell_request("draw", record))["frame"]
        return rows
