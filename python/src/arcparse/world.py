"""Worlds to write rules about: what any has, and what those of g50t add. Learned ones are in pieces.py."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from arcparse.action import Action
from arcparse.arrays import Array, to_array, to_letters
from arcparse.fields import Fields
from arcparse.kinds import Kinds, Pictures

Painter = Callable[[dict[str, Any]], list[str]]
_World = TypeVar("_World", bound="World")


@dataclasses.dataclass(slots=True)
class Setting:
    """What a world has beside its own keys."""

    record: Mapping[str, Any]
    paint: Painter
    pictures: Pictures = dataclasses.field(default_factory=dict)  # of all the kinds that its run has shown
    kinds: Kinds | None = None
    cleared: bool = False
    start: "World | None" = None

    def __deepcopy__(self, _: object) -> "Setting":
        return self  # no edit reaches it, and it may hold a pipe


class World(Fields):
    """A world, whose keys are attributes. It is yours to edit."""

    _setting: Setting

    def __init__(self, fields: Mapping[str, Any], setting: Setting) -> None:
        self.__dict__.update(_json=fields, _setting=setting)

    @property
    def record(self) -> Fields:
        """The other keys of its record, such as step, game, state and levels_completed."""
        return Fields({key: value for key, value in self._setting.record.items() if key != "world"})

    @property
    def action(self) -> Action | None:
        """The action that led to it, if that is known."""
        return Action.of(self._setting.record)

    @property
    def cleared(self) -> bool:
        """In a model, whether its step ended a level. It is then the next opening, or the winning screen."""
        return self._setting.cleared

    @property
    def start(self) -> "World | None":
        """In a model, the opening of its level, if all steps since then are known."""
        start = self._setting.start
        return None if start is None else start.copy()

    def copy(self: _World) -> _World:
        """Return a world that can be edited without changing this one."""
        is_untouched = len(self.__dict__) == 2
        return type(self)(self._json if is_untouched else self.as_dict(), self._setting)

    def draw(self) -> Array:
        """Return its frame, with any edits, as an array of 64×64 colours."""
        return to_array(self.draw_rows())

    def draw_rows(self) -> list[str]:
        """Return its frame as rows of hex digits, which takes no NumPy."""
        return self._setting.paint({**self._setting.record, "world": self._for_parse()})

    def _for_parse(self) -> dict[str, Any]:
        """Return it as a world that stands alone."""
        return self._edited()


_GROUNDS = {"#": "wall", ".": "floor", "G": "goal", "B": "button", "P": "portal", "?": "unsettled"}


class G50tWorld(World):
    """A world of g50t, whose places are cells of the 10×10 board."""

    def ground(self, cell: Sequence[int]) -> str:
        """Return "wall", "floor", "goal", "button" or "portal", or else "unsettled". Off the board there is wall."""
        row, col = cell
        on_board = 0 <= row < len(self.terrain) and 0 <= col < len(self.terrain)
        return _GROUNDS[self.terrain[row][col]] if on_board else "wall"

    def at(self, cell: Sequence[int]) -> list[str]:
        """Return those of "me", "walker", "ghost" and "cart" that are in a cell."""
        cells = {"me": [self.me], "walker": [self.walker], "ghost": self.ghosts, "cart": [c.cell for c in self.carts]}
        return [name for name in cells if cell in cells[name]]

    def terrain_array(self) -> Array:
        """Return the terrain as 10×10 characters."""
        return to_letters(self.terrain)
