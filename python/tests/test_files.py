import gzip
import json
from pathlib import Path

import numpy as np
import pytest

import arcparse

ROOT = Path(__file__).parents[2]
G50T = ROOT / "fixtures/g50t-win.recording.jsonl.gz"
LS20 = ROOT / "fixtures/anygame/ls20.jsonl.zst"

with gzip.open(G50T) as file:
    LINES = file.readlines()[:12]


def test_steps_have_what_was_recorded(tmp_path):
    run = tmp_path / "-run.jsonl"
    replies = [json.loads(line)["data"] for line in LINES]
    replies[1]["action_input"] = {"id": 6, "data": {"x": 3, "y": 9}, "reasoning": "why not"}
    replies[2]["frame"] = []
    run.write_text("\n".join(map(json.dumps, replies)))
    steps = list(arcparse.read_steps(run, all_frames=True))
    assert [[grid.tolist() for grid in step.frames] for step in steps] == [reply["frame"] for reply in replies]
    assert (steps[1].action, steps[1].action.click, steps[1].reasoning) == ("ACTION6", (9, 3), "why not")
    assert (steps[2].frame, steps[3]["frame"].shape, steps[3].click) == (None, (64, 64), None)
    assert np.stack(list(arcparse.read_frames([run, run]))).shape == (22, 64, 64)


@pytest.mark.parametrize("read", ["read_steps", "read_frames", "read_records", "read_objects", "read_worlds"])
def test_a_bad_line_raises_after_the_steps_before_it(tmp_path, read):
    run = tmp_path / "run.jsonl"
    run.write_bytes(b"".join(LINES)[:-100])
    got = []
    with pytest.raises(arcparse.ParseError, match=r"run\.jsonl: line 12"):
        got.extend(getattr(arcparse, read)(run))
    assert len(got) == 11


def test_records_of_several_files_stand_alone():
    records = list(arcparse.read_records([LS20, ROOT / "fixtures/anygame/wa30.jsonl.zst"]))
    assert len(records) == 726
    assert all(record["world"]["builds_on"] == 0 and len(record["world"]["terrain"]) == 64 for record in records)


def test_learn_view_and_stats(tmp_path):
    game = tmp_path / "game.yaml"
    assert "moves that way by 5" in arcparse.learn(LS20, game)
    assert arcparse.verify(LS20, game=game).ok
    arcparse.view(LS20, tmp_path / "run.html", model=ROOT / "examples/ls20/model.py")
    assert (tmp_path / "run.html").read_text().startswith("<!doctype html>")
    rows = arcparse.stats(G50T)
    assert [row["actions"] for row in rows] == [17, 31, 64, 31, 52, 49, 43]
    assert rows[0].keys() == arcparse.StatsRow.__annotations__.keys()
    assert (rows[0]["game"], rows[0]["cleared"]) == ("g50t", True)


def test_solve_goes_on_from_the_last_frame(tmp_path):
    with arcparse.Worlds() as worlds:
        for line in LINES:
            worlds.see(json.loads(line))
        line = worlds.solve()
        assert len(line["actions"]) == 17 - 11
        assert worlds.predict(line["actions"])["cleared"]
    run = tmp_path / "run.jsonl"
    run.write_bytes(b"".join(LINES))
    assert arcparse.solve(run, current=True)[0]["actions"] == line["actions"]
    assert len(arcparse.solve(run)[0]["actions"]) == 17
    with arcparse.Worlds(learned=True) as worlds, pytest.raises(arcparse.ParseError, match="only g50t and tr87"):
        worlds.see(json.loads(LINES[0]))
        worlds.solve()
