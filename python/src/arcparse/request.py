"""Spells a frame as one line for the parse command, which does all the checking."""

import base64
import enum
import io
import json
from collections.abc import Mapping
from typing import Any

_COUNTERS = ("game_id", "guid", "state", "levels_completed", "score")


def spell(frame: Any, action: object) -> bytes:
    """Return the line for a grid, a list of grids, a reply as a dict, or the toolkit's frame."""
    fields: dict[str, Any] = {}
    if isinstance(frame, Mapping):
        fields = dict(frame)
    elif hasattr(frame, "frame"):
        fields = {key: getattr(frame, key, None) for key in _COUNTERS}
        taken = getattr(frame, "action_input", None)
        fields["action_input"] = {key: getattr(taken, key, None) for key in ("id", "data")}
        fields["frame"] = frame.frame[-1:]  # the grids before the last are animation
    else:
        fields["frame"] = frame
    if action is not None:
        fields["action_input"] = {"id": action}
    array = _as_npy(fields.get("frame"))
    if array:
        del fields["frame"]
    text = _encoder.encode(fields).encode()
    if array:
        text = b'%s%s"npy":"%s"}' % (text[:-1], b"," if fields else b"", array)
    return text + b"\n"


def _as_npy(grids: Any) -> bytes | None:
    """Return a NumPy array, or a list of just one, as a file in base64, which is faster than JSON."""
    if isinstance(grids, list) and len(grids) == 1:
        grids = grids[0]
    if not hasattr(grids, "__array__"):
        return None
    import numpy  # whoever holds an array has it

    file = io.BytesIO()
    numpy.save(file, grids, allow_pickle=False)
    return base64.b64encode(file.getbuffer())


def _plain(value: Any) -> object:
    if isinstance(value, enum.Enum):
        return value.name
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"a frame cannot hold a {type(value).__name__}")


_encoder = json.JSONEncoder(separators=(",", ":"), default=_plain, check_circular=False)
