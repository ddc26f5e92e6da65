"""What a model file is written with: rules, simulators, and their answers."""

import dataclasses
import inspect
from collections.abc import Callable
from typing import Any, TypeVar, overload

_Function = TypeVar("_Function", bound=Callable[..., object])


@dataclasses.dataclass(frozen=True)
class Skip:
    """The answer of a rule or a simulator that does not apply."""

    reason: str

    def __bool__(self) -> bool:
        raise TypeError("a skip is neither true nor false; return it")


@dataclasses.dataclass(frozen=True)
class Expectation:
    """The answer of a rule that holds if two values are equal."""

    field: str
    expected: object
    seen: object

    def __bool__(self) -> bool:
        # With "and", all but the last would be dropped in silence.
        raise TypeError("an expectation is neither true nor false yet; return it, or a list of several")


def skip(reason: str) -> Skip:
    """Return the answer that a rule or a simulator does not apply, for a reason that the report counts."""
    return Skip(reason)


def expect(field: str, expected: object, seen: object) -> Expectation:
    """Return the answer that a rule holds if two values are equal. If they are not, the report shows both."""
    return Expectation(field, expected, seen)


@dataclasses.dataclass(frozen=True)
class Rule:
    """A function that was marked as a rule or a simulator."""

    function: Callable[..., Any]
    sentence: str
    simulates: bool
    in_level: bool
    remembers: bool


marked: list[Rule] = []


def _mark(function: _Function, sentence: str | None, *, simulates: bool, in_level: bool) -> _Function:
    first_paragraph = (sentence or inspect.getdoc(function) or "").partition("\n\n")[0]
    if not first_paragraph.strip():
        raise ValueError(f"{function.__name__} needs a sentence that says what it claims; give it a docstring")
    signature = inspect.signature(function)
    remembers = "memory" in signature.parameters
    wanted = ["world", "action"] if simulates else ["before", "action", "after"]
    try:
        signature.bind(*wanted, **({"memory": None} if remembers else {}))
    except TypeError:
        raise TypeError(f"{function.__name__} must take ({', '.join(wanted)}), and may take memory too") from None
    marked.append(Rule(function, " ".join(first_paragraph.split()), simulates, in_level, remembers))
    return function


@overload
def rule(sentence: _Function, /) -> _Function: ...
@overload
def rule(sentence: str | None = None, /, *, in_level: bool = False) -> Callable[[_Function], _Function]: ...
def rule(sentence: Any = None, /, *, in_level: bool = False) -> Any:
    """Mark a function of (before, action, after) as a rule. Its sentence is its docstring, unless one is given.

    It returns True, False, expect(...), a list of those expectations, or skip(...). With in_level, it is not asked
    about a RESET, or a step that ends a level. A parameter named memory gets the level's hidden state, a dict.
    """
    if callable(sentence):
        return _mark(sentence, None, simulates=False, in_level=in_level)
    return lambda function: _mark(function, sentence, simulates=False, in_level=in_level)


def simulator(function: _Function) -> _Function:
    """Mark a function of (world, action) as a simulator of the steps within a level.

    It returns the next world, for which it may edit the one that it got; or the next grid, with -1 where it
    abstains; or skip(...). A parameter named memory gets the level's hidden state, a dict.
    """
    sentence = inspect.getdoc(function) or "The next frame is the one that it simulates."
    return _mark(function, sentence, simulates=True, in_level=True)
