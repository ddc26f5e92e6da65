"""A small game with the interface of the ARC-AGI-3 toolkit, for trying an agent where that is not installed.

The arrow keys walk a blue square to the green goal. Red cells lose the game, and so does running out of moves.
A yellow door blocks the way until its yellow button is clicked.
"""

import dataclasses
import enum
from collections.abc import Mapping

GameAction = enum.Enum(
    "GameAction", ["RESET", "ACTION1", "ACTION2", "ACTION3", "ACTION4", "ACTION5", "ACTION6"], start=0
)
GameState = enum.Enum("GameState", ["NOT_FINISHED", "WIN", "GAME_OVER"])

LEVELS = [
    ["#########", "#@..#..o#", "#.x.D...#", "#...#.G.#", "#########"],
    ["###########", "#o#...x..G#", "###.#...#D#", "#@..#.x...#", "###########"],
    ["#########", "#G.D..x.#", "####.##.#", "#o#....@#", "#########"],
]
COLORS = {"#": 4, ".": 1, "@": 1, "x": 8, "D": 11, "o": 11, "G": 14}
STEPS = {"ACTION1": (-1, 0), "ACTION2": (1, 0), "ACTION3": (0, -1), "ACTION4": (0, 1)}
CELL = 5
TOP = 15
MOVES = 64


@dataclasses.dataclass
class Frame:
    """A reply of the game."""

    frame: list[list[list[int]]]
    state: GameState
    levels_completed: int
    game_id: str = "toy1"


class ToyGame:
    """The game, as the toolkit's make returns one."""

    def __init__(self) -> None:
        self.action_space = [action for action in GameAction if action.name in (*STEPS, "ACTION6")]
        self._completed = 0
        self._open_level()

    def _open_level(self) -> None:
        self._level = LEVELS[self._completed]
        self._player = next((row, text.index("@")) for row, text in enumerate(self._level) if "@" in text)
        self._moves = MOVES
        self._state = GameState.NOT_FINISHED

    def reset(self) -> Frame:
        """Begin the level again, or after a win the game."""
        self._completed %= len(LEVELS)
        self._open_level()
        return self._reply()

    def step(self, action: GameAction, data: Mapping[str, int] | None = None) -> Frame | None:
        """Take an action. A click needs data with x, the column, and y. A bad call returns None."""
        if action == GameAction.RESET:
            return self.reset()
        if action not in self.action_space or (action.name == "ACTION6" and not {"x", "y"} <= set(data or ())):
            return None
        if self._state != GameState.NOT_FINISHED:
            return Frame([], self._state, 0)
        self._moves -= 1
        if action.name in STEPS:
            self._walk(*STEPS[action.name])
        elif data and self._at((data["y"] - TOP) // CELL, data["x"] // CELL) == "o":
            self._level = [text.replace("D", ".") for text in self._level]
        if self._moves == 0 and self._state == GameState.NOT_FINISHED:
            self._state = GameState.GAME_OVER
        return self._reply()

    def _at(self, row: int, col: int) -> str:
        is_inside = 0 <= row < len(self._level) and 0 <= col < len(self._level[0])
        return self._level[row][col] if is_inside else "#"

    def _walk(self, down: int, right: int) -> None:
        target = (self._player[0] + down, self._player[1] + right)
        there = self._at(*target)
        if there not in "#Do":
            self._player = target
        if there == "x":
            self._state = GameState.GAME_OVER
        if there == "G":
            self._completed += 1
            self._state = GameState.WIN
            if self._completed < len(LEVELS):
                self._open_level()

    def _reply(self) -> Frame:
        def color(row: int, col: int) -> int:
            cell = ((row - TOP) // CELL, col // CELL)
            return 9 if cell == self._player else COLORS[self._at(*cell)]

        grid = [[color(row, col) for col in range(64)] for row in range(63)]
        grid.append([12] * self._moves + [3] * (MOVES - self._moves))
        return Frame([grid], self._state, self._completed)
