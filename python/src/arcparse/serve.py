"""Runs a model file for parse. It calls the user's functions and passes on what they say; parse does the judging."""

import dataclasses
import importlib.machinery
import importlib.util
import json
import sys
import traceback
from pathlib import Path
from typing import Any

from arcparse import model
from arcparse.action import Action
from arcparse.answers import spell
from arcparse.channel import Channel
from arcparse.fields import encoder
from arcparse.learned import Runs, keep_latest
from arcparse.model import Rule, Skip
from arcparse.world import World

_PROTOCOL = 1
_MODULE = "__model__"


def _load(path: str) -> list[Rule]:
    """Return the rules that a file defines or imports by name."""
    sys.dont_write_bytecode = True  # an edit within the same second could go unnoticed
    sys.argv = [path]
    sys.path.insert(0, str(Path(path).resolve().parent))
    loader = importlib.machinery.SourceFileLoader(_MODULE, path)
    module = importlib.util.module_from_spec(importlib.machinery.ModuleSpec(_MODULE, loader))
    module.__file__ = path
    sys.modules[_MODULE] = module
    loader.exec_module(module)
    named = {id(value) for value in vars(module).values()}
    rules = [rule for rule in model.marked if rule.function.__module__ == _MODULE or id(rule.function) in named]
    if not rules:
        raise ValueError("no function in it is marked with @arcparse.rule or @arcparse.simulator")
    return rules


@dataclasses.dataclass
class _Level:
    """Where a run stands."""

    world: World
    # Both are None unless every step since the level's opening is known.
    start: World | None
    memory: dict[str, Any] | None


def _call(rule: Rule, level: _Level, action: Action, after: World) -> object:
    if rule.in_level and action == "RESET":
        return Skip("the action is RESET")
    if rule.in_level and after.cleared:
        return Skip("the step ends a level")
    if rule.remembers and level.memory is None:
        return Skip("the level's earlier steps are not known")
    memory = {"memory": level.memory} if rule.remembers else {}
    if rule.simulates:
        return rule.function(level.world.copy(), action, **memory)
    return rule.function(level.world.copy(), action, after.copy(), **memory)


class _Server:
    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._runs = Runs()
        self._levels: dict[tuple[str, int], _Level] = {}
        self.busy_with: Rule | None = None

    def serve(self, rules: list[Rule]) -> None:
        listed = [{"name": rule.function.__name__, "sentence": rule.sentence} for rule in rules]
        self._channel.send(encoder.encode({"protocol": _PROTOCOL, "rules": listed}))
        while step := self._channel.receive():
            answers = self._take(step, rules)
            self._channel.send('{"answers":[' + ",".join(answers) + "]}")
        for message in self._runs.kinds.doubts():
            self._channel.complain(message)

    def _take(self, step: dict[str, Any], rules: list[Rule]) -> list[str]:
        record = step["record"]
        key = record["source"], record["run"]
        last = self._levels.get(key)
        world = self._runs.world(record, self._channel.paint)
        if step["opens"]:
            level = _Level(world, world, {})
        elif step["check"] and last:
            level = _Level(world, last.start, last.memory)
        else:
            level = _Level(world, None, None)
        world._setting.cleared = step["cleared"]
        world._setting.start = level.start
        keep_latest(self._levels, key, level)
        if not step["check"]:
            return []
        assert last is not None  # parse keeps no more runs than this does
        action = Action(record["action"], record.get("click"))
        return [self._answer(rule, last, action, world) for rule in rules]

    def _answer(self, rule: Rule, level: _Level, action: Action, after: World) -> str:
        self.busy_with = rule
        # It is encoded at once, as the next rule may change what this one returned.
        text = encoder.encode(spell(rule, _call(rule, level, action, after)))
        self.busy_with = None
        return text


def _describe(error: BaseException, rule: Rule | None) -> str:
    """Return an exception with those of its frames that are the user's."""
    ours = (str(Path(__file__).parent), str(Path(json.__file__).parent), "<frozen ")
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith(ours)]
    what = "".join(traceback.format_exception_only(error))
    if isinstance(error, KeyboardInterrupt):
        what = "it was stopped here:\n"
    where = "" if rule is None else f"in {rule.function.__name__}: "
    return where + what + "".join(traceback.format_list(frames[-10:]))


def main(path: str) -> None:
    """Serve the model at a path, on standard input and output."""
    channel = Channel()
    server = _Server(channel)
    try:
        server.serve(_load(path))
    except BaseException as error:  # also sys.exit, and the interrupt that ends a hang
        channel.send(encoder.encode({"error": _describe(error, server.busy_with)}))
