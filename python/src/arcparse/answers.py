"""Spells what a user's function returned, as the protocol has it. Whether it is right is for parse to say."""

import dataclasses
import enum
import math
from collections.abc import Mapping
from typing import Any

from arcparse.arrays import to_rows
from arcparse.fields import Fields
from arcparse.model import Expectation, Rule, Skip
from arcparse.world import World


def spell(rule: Rule, answer: Any) -> object:
    """Return the answer of a rule or a simulator, or raise TypeError if it is none."""
    if isinstance(answer, Skip):
        return {"skip": answer.reason}
    if rule.simulates:
        return _spell_forecast(answer)
    if isinstance(answer, Expectation):
        return {"expect": [_spell_claim(answer)]}
    if isinstance(answer, (list, tuple)) and all(isinstance(item, Expectation) for item in answer):
        return {"expect": [_spell_claim(item) for item in answer]} if answer else {"skip": "it expects nothing"}
    is_numpy_truth = getattr(answer, "dtype", None) == "bool" and answer.ndim == 0
    if isinstance(answer, bool) or is_numpy_truth:
        return bool(answer)
    raise TypeError(f"it returned {answer!r:.80}; want True, False, expect(...), a list of those, or skip(...)")


def _spell_forecast(answer: Any) -> object:
    if isinstance(answer, World):
        return {"world": answer._for_parse()}
    if isinstance(answer, dict):
        return {"world": answer}
    if answer is None:
        raise TypeError("it returned None; want a world, a grid, or skip(...)")
    return {"frame": to_rows(answer)}


def _spell_claim(claim: Expectation) -> object:
    try:
        return {"field": claim.field, "expected": _comparable(claim.expected), "seen": _comparable(claim.seen)}
    except TypeError as error:
        raise TypeError(f"expect({claim.field!r}, ...): {error}") from None


def _comparable(value: Any) -> object:
    """Return a value as JSON, in such a form that values which are equal in Python have the same."""
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, (list, tuple)):
        return [_comparable(item) for item in value]
    if isinstance(value, float):
        return value if math.isfinite(value) else str(value)
    if isinstance(value, Mapping):
        return {_key(key): _comparable(item) for key, item in value.items()}
    if isinstance(value, (set, frozenset)):
        return _in_order([_comparable(item) for item in value])
    if isinstance(value, Fields):
        return _comparable(value._edited())
    if dataclasses.is_dataclass(value):  # as a piece is
        return {each.name: _comparable(getattr(value, each.name)) for each in dataclasses.fields(value) if each.compare}
    if isinstance(value, enum.Enum):
        return value.name
    if hasattr(value, "tolist"):
        return _comparable(value.tolist())
    raise TypeError(f"a value of the type {type(value).__name__} cannot be shown; compare it yourself, with ==")


def _key(key: object) -> str:
    return key if isinstance(key, str) else str(_comparable(key))


def _in_order(items: list[Any]) -> list[Any]:
    try:
        return sorted(items)
    except TypeError:  # any order will do, if both sets have it
        return sorted(items, key=repr)
