import enum
import gzip
import json
import os
import random
import signal
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import arcparse

ROOT = Path(__file__).parents[2]
State = enum.Enum("State", {name: name for name in ("NOT_FINISHED", "WIN")}, type=str)
Action = enum.Enum("Action", ["RESET", *(f"ACTION{n}" for n in range(1, 8))], start=0)


def lines(name):
    with gzip.open(ROOT / "fixtures" / name) as file:
        return [json.loads(line) for line in file]


REPLIES = [line["data"] for line in lines("g50t-win.recording.jsonl.gz")[:40]]
ANSWERS = lines("g50t-win.expected.jsonl.gz")
OPENING = REPLIES[0]["frame"][-1]


def toolkit(reply, grid=lambda rows: rows):
    return SimpleNamespace(
        game_id=reply["game_id"],
        frame=[grid(rows) for rows in reply["frame"]],
        state=State(reply["state"]),
        levels_completed=reply["levels_completed"],
        action_input=SimpleNamespace(id=Action[reply["action_input"]["id"]], data={}),
    )


FORMS = {
    "lists": lambda reply: reply["frame"][-1],
    "list of grids": lambda reply: reply["frame"],
    "rows as arrays": lambda reply: list(np.array(reply["frame"][-1])),
    "int8": lambda reply: np.array(reply["frame"][-1], dtype=np.int8),
    "int64 stack": lambda reply: np.array(reply["frame"]),
    "fortran": lambda reply: np.asfortranarray(reply["frame"][-1]),
    "reply": lambda reply: reply,
    "recorded line": lambda reply: {"timestamp": "", "data": reply},
    "toolkit": toolkit,
    "raw toolkit": lambda reply: toolkit(reply, np.array),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_golden_world(form):
    with arcparse.Worlds() as worlds:
        for reply, answer in zip(REPLIES, ANSWERS, strict=False):
            record = worlds.see(FORMS[form](reply))
            assert record["unexplained"] == 0
            for key in ("terrain", "me", "ghosts", "carts", "hud", "spent"):
                assert record["world"][key] == answer["world"][key]
            if "toolkit" in form:
                assert (record["action"], record["state"]) == (answer["action"], answer["state"])


def test_objects_have_moves_text_and_the_keys_that_their_types_name():
    with arcparse.Objects(text=True) as eyes:
        eyes.see(OPENING)
        record = eyes.see(REPLIES[1]["frame"][-1], action=4)
    assert (record["action"], record["changed"]) == ("ACTION4", "board")
    assert [move["by"] for move in record["moves"]] == [[0, 6]]
    assert "right 6" in record["text"]
    for kind, value in [
        (arcparse.ObjectsRecord, record),
        (arcparse.Object, record["objects"][-1]),
        (arcparse.Move, record["moves"][0]),
        (arcparse.Bar, record["bars"][0]),
        (arcparse.ObjectsPiece, record["pieces"][0]),
    ]:
        assert kind.__required_keys__ <= value.keys() <= kind.__annotations__.keys()


@pytest.mark.parametrize(
    ("frame", "cause"),
    [
        (OPENING[1:], "63 rows"),
        ([row[1:] for row in OPENING], "63 cells"),
        (np.full((64, 64), 16), "not a colour"),
        (np.full((64, 64), 0.5), "not a colour"),
        (np.zeros((30, 30), dtype=int), "shape"),
        (np.array([None]), "type is O"),
        ([[-1] * 64] * 64, "has -1 in column 0"),
        ([["a"] * 64] * 64, "not a colour"),
        ([[{}] * 64] * 64, "cut off"),
        ([[object()]], "cannot hold"),
        ("text", "want a list of grids"),
        (None, "no frames"),
        ({"error": "RATE_LIMIT"}, "no frames"),
        ({"frame": [OPENING], "state": "ASLEEP"}, "not a state"),
    ],
)
def test_a_bad_frame_raises_its_cause_and_leaves_the_client_usable(frame, cause):
    with arcparse.Worlds() as worlds:
        with pytest.raises(arcparse.ParseError, match=cause):
            worlds.see(frame)
        assert worlds.see(OPENING)["world"]["me"] == ANSWERS[0]["world"]["me"]
        assert worlds.see(REPLIES[1])["world"]["me"] == ANSWERS[1]["world"]["me"]


def test_what_keeps_parse_from_running_is_named(tmp_path):
    with pytest.raises(arcparse.ParseError, match="install this package"):
        arcparse.Objects(program=tmp_path / "absent")
    (tmp_path / "bad.yaml").write_text("g50t: {colours: {pawn: 1}}")
    with arcparse.Worlds(config=tmp_path / "bad.yaml") as worlds, pytest.raises(arcparse.ParseError, match="colours"):
        worlds.see(OPENING)
    with pytest.raises(arcparse.ParseError, match="closed"):
        worlds.see(OPENING)


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="it takes a timer's signal")
def test_the_call_after_an_interrupt_gets_its_own_answer():
    noise = np.random.default_rng(1).integers(0, 16, (64, 64)).astype(float).tolist()
    delays, armed = random.Random(1), []

    def interrupt(*_):
        if armed:
            raise KeyboardInterrupt

    before = signal.signal(signal.SIGALRM, interrupt)
    with arcparse.Objects() as eyes:
        want = len(eyes.see(OPENING)["objects"])
        for frame, longest in [(OPENING, 0.0005), (noise, 0.01), ({"frame": OPENING, "x": "x" * 10**6}, 0.01)] * 60:
            try:
                armed.append(True)
                signal.setitimer(signal.ITIMER_REAL, 1e-6 + delays.random() * longest)
                eyes.see(frame)
                armed.clear()
            except KeyboardInterrupt:
                armed.clear()
            record = eyes.see(OPENING, action=5)
            assert (record["action"], len(record["objects"])) == ("ACTION5", want)
    signal.setitimer(signal.ITIMER_REAL, 0)
    signal.signal(signal.SIGALRM, before)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it takes fork")
@pytest.mark.filterwarnings("ignore:.*fork")
def test_workers_get_their_own_answers_after_a_fork():
    def work(eyes, color):
        return all(eyes.see([[color] * 64] * 64)["background"] == color for _ in range(200))

    with arcparse.Objects() as eyes:
        workers = []
        for color in range(1, 4):
            workers.append(os.fork())
            if workers[-1] == 0:
                passed = False
                try:
                    passed = work(eyes, color)
                    eyes.close()
                finally:
                    os._exit(0 if passed else 1)
        assert work(eyes, 0)
        assert [os.waitpid(worker, 0)[1] for worker in workers] == [0, 0, 0]
        assert eyes.see(OPENING)["step"] == 200


def test_a_huge_frame_is_read_or_leaves_the_client_usable():
    with arcparse.Worlds() as worlds:
        assert worlds.see(np.array([OPENING] * 1200))["unexplained"] == 0
        with pytest.raises(arcparse.ParseError, match="limit of 32 MiB"):
            worlds.see({"frame": [OPENING], "reasoning": "x" * (150 << 20)})
        assert worlds.see(OPENING)["unexplained"] == 0


def test_naming_the_action_keeps_the_frame_s_click():
    reply = {**REPLIES[0], "action_input": {"id": "ACTION6", "data": {"x": 3, "y": 9}}}
    clicked = toolkit(reply)
    clicked.action_input.data = {"x": 3, "y": 9}
    with arcparse.Objects() as eyes:
        for frame in (reply, {"data": reply}, clicked):
            assert eyes.see(frame, Action.ACTION6)["click"] == [9, 3]


def test_a_click_can_be_given_in_any_of_its_forms():
    data = {"x": np.int64(3), "y": 9}
    with arcparse.Objects() as eyes:
        for arguments, keywords in [
            ((Action.ACTION6, data), {}),
            ((6,), {"click": [9, 3]}),
            ((arcparse.Action("ACTION6", (9, 3)),), {}),
            (({"id": "ACTION6", "data": data},), {}),
            ((), {"data": data}),
        ]:
            record = eyes.see(OPENING, *arguments, **keywords)
            assert (record["action"], record["click"]) == ("ACTION6", [9, 3])
        assert eyes.predict(6, click=(9, 3)) == eyes.predict([arcparse.Action("ACTION6", (9, 3))])
        with pytest.raises(arcparse.ParseError, match="give click="):
            eyes.see(OPENING, 6, (9, 3))


def test_nan_in_the_agent_s_reasoning_does_no_harm():
    with arcparse.Objects() as eyes:
        record = eyes.see({"frame": [OPENING], "action_input": {"id": 1, "reasoning": {"value": float("nan")}}})
    assert record["action"] == "ACTION1"


def test_an_odd_first_frame_is_learned_and_the_game_is_still_recognised():
    with arcparse.Worlds() as worlds:
        assert arcparse.is_learned(worlds.see([[0] * 64] * 64))
        record = worlds.see(OPENING)
    assert not arcparse.is_learned(record)
    assert record["world"]["me"] == ANSWERS[0]["world"]["me"]


@pytest.mark.parametrize("form", ["reply", "int64 stack", "raw toolkit"])
def test_all_frames_tells_of_animations(form):
    with arcparse.Objects(all_frames=True) as eyes:
        records = [eyes.see(FORMS[form](reply)) for reply in REPLIES]
    animations = [record["animation"] for record in records if "animation" in record]
    assert animations
    for animation in animations:
        assert arcparse.Animation.__required_keys__ <= animation.keys() <= arcparse.Animation.__annotations__.keys()
