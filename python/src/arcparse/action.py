"""An action, with its click."""

from collections.abc import Mapping, Sequence
from typing import Any

from arcparse.geometry import Point

_DIRECTIONS = {"ACTION1": Point(-1, 0), "ACTION2": Point(1, 0), "ACTION3": Point(0, -1), "ACTION4": Point(0, 1)}


class Action(str):
    """The name of an action, such as "ACTION1". A click also has its pixel, as (row, column)."""

    click: Point | None

    def __new__(cls, name: str, click: Sequence[int] | None = None) -> "Action":
        action = super().__new__(cls, name)
        action.click = None if click is None else Point(*click)
        return action

    @classmethod
    def of(cls, record: Mapping[str, Any]) -> "Action | None":
        """Return the action that led to a record, if that is known."""
        return None if record["action"] is None else cls(record["action"], record.get("click"))

    @property
    def direction(self) -> Point | None:
        """One step up, down, left or right for ACTION1 to ACTION4, as most games have them, and else None."""
        return _DIRECTIONS.get(self)

    @property
    def data(self) -> dict[str, int] | None:
        """The click as the toolkit takes it, with x for the column."""
        return None if self.click is None else {"x": self.click.col, "y": self.click.row}
