"""An agent that explores any game: python agent.py ls20, or with no name the toy game beside it.

It keeps a graph of the boards that it has seen, by their hash. On each it can press the game's keys, and click
its pieces and patches of colour. It takes a move that it has not tried here, or else walks to the nearest board
that has one. Moves that look useless are put off until no other is left.
"""

import collections
import dataclasses
import sys
from collections.abc import Callable
from typing import Any

import arcparse
from arcparse import Action, ObjectsRecord

Move = tuple[str, tuple[int, ...] | None]  # the name of an action, and the row and column of a click
RESET: Move = ("RESET", None)


@dataclasses.dataclass(eq=False)
class Board:
    untried: list[Move]
    put_off: list[Move] = dataclasses.field(default_factory=list)
    leads_to: dict[Move, "Board"] = dataclasses.field(default_factory=dict)


def moves_on(record: ObjectsRecord, names: list[str]) -> list[Move]:
    """Return each key, a click on each piece, and one on each patch of colour, the small ones first."""
    moves: list[Move] = [(name, None) for name in names if name not in ("RESET", "ACTION6")]
    if "ACTION6" in names:
        patches = sorted(record["objects"], key=lambda patch: patch["area"])
        clicks = [piece["click"] for piece in record["pieces"]] + [patch["click"] for patch in patches]
        on_bars = {point for bar in record["bars"] for point in arcparse.Box(*bar["box"]).points()}
        moves += [("ACTION6", tuple(click)) for click in clicks if tuple(click) not in on_bars]
    return list(dict.fromkeys(moves))


def way_to(start: Board, is_wanted: Callable[[Board], object]) -> Move | None:
    """Return the first move of the shortest known way to another board that is wanted."""
    first: dict[Board, Move | None] = {start: None}
    queue = collections.deque([start])
    while queue:
        board = queue.popleft()
        if board is not start and is_wanted(board):
            return first[board]
        for move, following in board.leads_to.items():
            if following not in first:
                first[following] = first[board] or move
                queue.append(following)
    return None


class Agent:
    def __init__(self, env: Any, eyes: arcparse.Objects) -> None:
        self.env = env
        self.eyes = eyes
        self.boards: dict[tuple[int | None, int, str], Board] = {}
        self.idle_clicks: set[Move] = set()  # those that changed nothing when last tried
        self.frame = env.reset() or sys.exit("the game did not start")
        self.record = eyes.see(self.frame, "RESET")

    def board(self) -> Board:
        """Return the board that the game shows. Hashes compare only within an epoch."""
        key = self.record["levels_completed"], self.record["hash_epoch"], self.record["hash"]
        if key not in self.boards:
            self.boards[key] = Board(moves_on(self.record, [action.name for action in self.env.action_space]))
        return self.boards[key]

    def looks_useless(self, move: Move) -> bool:
        if move in self.idle_clicks:
            return True
        guess = self.eyes.predict(Action(*move))
        if guess.get("lost") or not guess.get("sure"):
            return guess.get("lost", False)
        return guess["frame"] == ["".join(f"{color:x}" for color in row) for row in self.frame.frame[-1]]

    def choose(self) -> Move:
        if self.record["state"] != "NOT_FINISHED":
            return RESET
        here = self.board()
        while here.untried:
            move = here.untried.pop(0)
            if not self.looks_useless(move):
                return move
            here.put_off.append(move)
        onward = way_to(here, lambda board: board.untried)
        if onward is None and here.put_off:
            return here.put_off.pop(0)
        onward = onward or way_to(here, lambda board: board.put_off)
        if onward is None:
            # All that can be reached was tried. A game may hide some of its state, so it is worth another round.
            self.boards.clear()
        return onward or RESET

    def take(self, move: Move) -> None:
        before = self.board()
        before.leads_to.pop(move, None)
        action = Action(*move)
        offered = {each.name: each for each in self.env.action_space}
        reply = None
        if move == RESET:
            reply = self.env.reset()
        elif action in offered:
            reply = self.env.step(offered[action], data=action.data)  # in data, x is the column
        if reply is None:  # the game refused the call
            return
        self.record = self.eyes.see(reply, action)
        if not reply.frame:  # the game was over already
            return
        self.frame = reply
        self.idle_clicks.discard(move)
        if action.click and self.record["changed"] != "board":
            self.idle_clicks.add(move)
        if move != RESET and self.record["state"] == "NOT_FINISHED":
            before.leads_to[move] = self.board()


def play(env: Any, most_actions: int = 2000) -> ObjectsRecord:
    """Play until the game is won or the actions are used up, and return the last record."""
    with arcparse.Objects() as eyes:
        agent = Agent(env, eyes)
        for _ in range(most_actions):
            if agent.record["state"] == "WIN":
                break
            agent.take(agent.choose())
        return agent.record


def make_env(name: str | None) -> Any:
    if name is None:
        from toy_game import ToyGame

        return ToyGame()
    import arc_agi

    return arc_agi.Arcade().make(name) or sys.exit(f"the toolkit has no game {name}")


if __name__ == "__main__":
    last = play(make_env(sys.argv[1] if len(sys.argv) > 1 else None))
    print(f"{last['state']} after {last['step']} actions; levels completed: {last['levels_completed']}")
