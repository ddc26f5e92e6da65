"""JSON objects whose keys are attributes.

A value is converted when it is first used, and the JSON under it is never changed. So a view costs next to
nothing, and each rule can have its own to edit.
"""

import enum
import json
from collections.abc import Iterator, Mapping
from typing import Any

from arcparse.geometry import Box, Point

# Any other list of two numbers is a point, and of four a box.
_NO_PLACES = {"shapes", "turns", "ink"}
# Records leave these out where they have nothing to say.
_OPTIONAL = {"facing", "ink", "framed"}


def _convert(key: str, value: Any) -> Any:
    if isinstance(value, dict):
        return Fields(value)
    if not isinstance(value, (list, tuple)):
        return value
    if key not in _NO_PLACES and len(value) in (2, 4) and isinstance(value[0], int):
        return Point(*value) if len(value) == 2 else Box(*value)
    if value and isinstance(value[0], (str, int)):
        return list(value)
    return [_convert(key, item) for item in value]


class Fields:
    """An object of a record. Its keys can be read, set and deleted, as attributes or in brackets."""

    _json: Mapping[str, Any]

    def __init__(self, fields: Mapping[str, Any]) -> None:
        self.__dict__["_json"] = fields

    def __getattr__(self, key: str) -> Any:
        if key.startswith("_"):
            raise AttributeError(key)
        if key in self._json:
            value = self.__dict__[key] = _convert(key, self._json[key])
            return value
        if key in _OPTIONAL:
            return None
        raise self._unknown(key)

    def __setattr__(self, key: str, value: Any) -> None:
        if key not in self._json and key not in _OPTIONAL:
            raise self._unknown(key)
        self.__dict__[key] = _convert(key, value)

    def __delattr__(self, key: str) -> None:
        if key not in self._json:
            raise self._unknown(key)
        self.__dict__["_json"] = {other: value for other, value in self._json.items() if other != key}
        self.__dict__.pop(key, None)

    def _unknown(self, key: str) -> AttributeError:
        return AttributeError(f"there is no {key!r}, only {', '.join(self._json)}")

    def __getitem__(self, key: str) -> Any:
        return getattr(self, key)

    def __setitem__(self, key: str, value: Any) -> None:
        setattr(self, key, value)

    def __delitem__(self, key: str) -> None:
        delattr(self, key)

    def __iter__(self) -> Iterator[str]:
        return iter(self._edited())

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self._json]

    def _edited(self) -> dict[str, Any]:
        edits = {key: value for key, value in self.__dict__.items() if not key.startswith("_")}
        return {**self._json, **edits}

    def as_dict(self) -> dict[str, Any]:
        """Return a copy as plain dicts and lists, with any edits."""
        copy: dict[str, Any] = json.loads(encoder.encode(self))
        return copy

    def __eq__(self, other: object) -> bool:
        return self.as_dict() == (other.as_dict() if isinstance(other, Fields) else other)

    def __repr__(self) -> str:
        return repr(self.as_dict())


def plain(value: Any) -> object:
    """Return what stands in JSON for a value that is none of its own types."""
    if hasattr(value, "_edited"):
        return value._edited()
    if isinstance(value, enum.Enum):
        return value.name
    if isinstance(value, (set, frozenset)):
        return sorted(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"JSON cannot hold a {type(value).__name__}")


encoder = json.JSONEncoder(separators=(",", ":"), default=plain, check_circular=False, allow_nan=False)
