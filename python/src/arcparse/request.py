"""Spells a frame as one line for the parse command, which does all the checking."""

import base64
import enum
import json
from collections.abc import Mapping
from typing import Any

_SIZE = 64
_COUNTERS = ("game_id", "guid", "state", "levels_completed", "score", "full_reset")


def spell(frame: Any, action: object, all_frames: bool) -> bytes:
    """Return the line for a grid, a list of grids, a reply as a dict, or the toolkit's frame."""
    fields: dict[str, Any] = {}
    if isinstance(frame, Mapping):
        reply = frame.get("data")
        fields = dict(reply if isinstance(reply, Mapping) and "frame" in reply else frame)
    elif hasattr(frame, "frame"):
        fields = {key: getattr(frame, key, None) for key in _COUNTERS}
        taken = getattr(frame, "action_input", None)
        fields["action_input"] = {key: getattr(taken, key, None) for key in ("id", "data")}
        fields["frame"] = frame.frame
    else:
        fields["frame"] = frame
    if action is not None:
        recorded = fields.get("action_input")
        click = recorded.get("data") if isinstance(recorded, Mapping) else None
        fields["action_input"] = {"id": action, "data": click}
    # The grids before the last are animation, which only JSON can carry.
    animated = _depth(fields.get("frame")) == 3 and len(fields["frame"]) > 1
    if animated and not all_frames:
        fields["frame"] = fields["frame"][-1:]
    array = None if animated and all_frames else _as_npy(fields.get("frame"))
    if array:
        del fields["frame"]
    text = _encoder.encode(fields).encode()
    if array:
        text = b'%s%s"npy":"%s"}' % (text[:-1], b"," if fields else b"", array)
    return text + b"\n"


def spell_question(actions: tuple[object, ...]) -> bytes:
    """Return the line that asks what some actions would do."""
    return _encoder.encode({"predict": actions}).encode() + b"\n"


def _depth(value: Any) -> int:
    """Return how many lists, up to four, lie round the first cell."""
    depth = 0
    while isinstance(value, (list, tuple)) and value and depth < 4:
        value = value[0]
        depth += 1
    return depth + int(getattr(value, "ndim", 0))


def _as_npy(grids: Any) -> bytes | None:
    """Return a NumPy array or one grid of lists as a .npy file in base64, which is faster to spell than JSON."""
    if isinstance(grids, list) and len(grids) == 1:
        grids = grids[0]
    if hasattr(grids, "dtype") and hasattr(grids, "tobytes"):
        kind, shape, cells = grids.dtype.str, grids.shape, grids.tobytes()
    elif (
        isinstance(grids, list)
        and len(grids) == _SIZE
        and all(type(row) is list and len(row) == _SIZE for row in grids)
    ):
        try:
            kind, shape, cells = "|u1", (_SIZE, _SIZE), b"".join(map(bytearray, grids))
        except (TypeError, ValueError):
            return None  # parse names the cell
    else:
        return None
    header = f"{{'descr': '{kind}', 'fortran_order': False, 'shape': {shape}}}\n".encode()
    return base64.b64encode(b"\x93NUMPY\x01\x00" + len(header).to_bytes(2, "little") + header + cells)


def _plain(value: Any) -> object:
    if isinstance(value, enum.Enum):
        return value.name
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"a frame cannot hold a {type(value).__name__}")


_encoder = json.JSONEncoder(separators=(",", ":"), default=_plain, check_circular=False)
