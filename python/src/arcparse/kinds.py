"""What is known of the kinds in learned worlds."""

import difflib
from collections.abc import Iterator, Mapping
from typing import NamedTuple


class Picture(NamedTuple):
    """One look of a kind."""

    art: tuple[str, ...]
    scale: int  # at which it first showed


Pictures = Mapping[tuple[str, int], Picture]


class Kinds:
    """The kinds that showed, and those that were asked for. A rule about a misspelt one would hold of nothing."""

    _MOST = 4096

    def __init__(self) -> None:
        self._shown: set[str] = set()
        self._asked: set[str] = set()

    def note_shown(self, kind: str) -> None:
        if len(self._shown) < self._MOST or kind in self._asked:
            self._shown.add(kind)

    def note_asked(self, kind: str) -> None:
        if len(self._asked) < self._MOST:
            self._asked.add(kind)

    def doubts(self) -> Iterator[str]:
        """Yield a message for each kind that was asked for and never showed."""
        for kind in sorted(self._asked - self._shown):
            nearest = difflib.get_close_matches(kind, self._shown, 1)
            hint = f"is it {nearest[0]!r}?" if nearest else "does it need --game?"
            yield f"it asks for the kind {kind!r}, which never showed; {hint}"
