"""Spells a frame as one line for the parse command, which does all the checking."""

import base64
import json
from collections.abc import Mapping, Sequence
from typing import Any

from arcparse.action import Action
from arcparse.fields import plain
from arcparse.geometry import SIZE

_COUNTERS = ("game_id", "guid", "state", "levels_completed", "score", "full_reset")
# An agent's own fields may hold NaN, which parse passes over.
_encoder = json.JSONEncoder(separators=(",", ":"), default=plain, check_circular=False)


def spell(frame: Any, action: object, data: object, all_frames: bool) -> bytes:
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
        if action is None and isinstance(getattr(frame, "action", None), Action):  # a step from read_steps
            action = frame.action
    else:
        fields["frame"] = frame
    if action is not None or data is not None:
        given = _action_input("ACTION6" if action is None else action)
        recorded = fields.get("action_input")
        click = recorded.get("data") if isinstance(recorded, Mapping) else None
        fields["action_input"] = {"id": given.get("id"), "data": data or given.get("data") or click}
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


def _action_input(action: object) -> Mapping[str, object]:
    if isinstance(action, Mapping):
        return action
    return {"id": action, "data": action.data if isinstance(action, Action) else None}


def spell_question(actions: Sequence[object], data: object) -> bytes:
    """Return the line that asks what some actions would do. Any data is the click of the last."""
    if len(actions) == 1 and isinstance(actions[0], (list, tuple)):
        actions = actions[0]
    inputs = [_action_input(action) for action in actions]
    if inputs and data is not None:
        inputs[-1] = {**inputs[-1], "data": data}
    return spell_request("predict", inputs)


def spell_request(key: str, value: object) -> bytes:
    """Return a line that is no step."""
    return _encoder.encode({key: value}).encode() + b"\n"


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
        isinstance(grids, list) and len(grids) == SIZE and all(type(row) is list and len(row) == SIZE for row in grids)
    ):
        try:
            kind, shape, cells = "|u1", (SIZE, SIZE), b"".join(map(bytearray, grids))
        except (TypeError, ValueError):
            return None  # parse names the cell
    else:
        return None
    header = f"{{'descr': '{kind}', 'fortran_order': False, 'shape': {shape}}}\n".encode()
    return base64.b64encode(b"\x93NUMPY\x01\x00" + len(header).to_bytes(2, "little") + header + cells)
