import json
import subprocess

import numpy as np
import pytest

import arcparse
from arcparse.process import Process

LEVEL = np.kron(np.random.default_rng(3).choice([3, 3, 5], (30, 30)), np.ones((4, 4), dtype=int))
VIEWS = [(20, 20), (20, 20), (20, 24), (24, 24), (24, 20), (16, 12), (16, 12)]


def scene(step):
    """A maze that scrolls, with a piece in it."""
    top, left = VIEWS[step]
    grid = LEVEL[top : top + 64, left : left + 64].copy()
    grid[28:32, 8 + 4 * step : 12 + 4 * step] = [[9, 9, 12, 12]] * 4
    return grid


def drawn(record):
    """Return the grid that parse draws from one record by itself."""
    done = subprocess.run(
        ["parse", "draw", "--format", "hex"], input=json.dumps(record), capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return [[int(digit, 16) for digit in row] for row in done.stdout.split()]


def test_every_world_stands_alone_whatever_was_done_to_those_before():
    with arcparse.Worlds() as worlds:
        views = set()
        for step in range(len(VIEWS)):
            for guid, grid in [("a", scene(step)), ("b", scene(step).T)]:
                record = worlds.see({"guid": guid, "frame": grid})
                assert arcparse.is_learned(record)
                assert drawn(record) == grid.tolist()
                world = record["world"]
                assert world.keys() == arcparse.LearnedWorld.__annotations__.keys()
                assert (world["cells"] is None) == (world["lattice"] is None)
                for piece in world["pieces"]:
                    assert arcparse.Piece.__required_keys__ <= piece.keys() <= arcparse.Piece.__annotations__.keys()
                views.add(tuple(world["view"]))
                for spoilt in [world["terrain"], world["view"], *(look["art"] for look in world["looks"])]:
                    spoilt.clear()
        assert len(views) > 2


def test_a_picture_is_new_only_once():
    with arcparse.Worlds() as worlds:
        first, second = (worlds.see(scene(0))["world"]["looks"] for _ in range(2))
    assert first
    assert all(look["new"] for look in first)
    assert second == [{**look, "new": False} for look in first]


def test_an_answer_that_an_interrupt_lost_costs_no_later_world(monkeypatch):
    receive = Process._receive

    def interrupted(process, end):
        receive(process, end)
        raise KeyboardInterrupt

    with arcparse.Worlds() as worlds:
        worlds.see(scene(0))
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(Process, "_receive", interrupted)
            worlds.see(scene(2))
        assert drawn(worlds.see(scene(3))) == scene(3).tolist()


def test_a_game_file_names_kinds_and_strict_keeps_to_them(tmp_path):
    game = tmp_path / "game.yaml"
    game.write_text('version: 1\nkinds:\n  - name: player\n    looks:\n      - art: "99c\\n9cc\\n999"\n')
    grid = np.zeros((64, 64), dtype=int)
    grid[10:13, 10:13] = [[9, 9, 12], [9, 12, 12], [9, 9, 9]]
    grid[40:42, 40:42] = 8
    with arcparse.Worlds(game=game, strict=True) as worlds:
        record = worlds.see(grid)
    assert [piece["kind"] for piece in record["world"]["pieces"]] == ["player"]
    assert record["unexplained"] == 4
    with arcparse.Objects(game=game) as eyes:
        assert "player" in [piece["kind"] for piece in eyes.see(grid)["pieces"]]
    with pytest.raises(arcparse.ParseError, match="needs game="):
        arcparse.Worlds(strict=True)


def walker(column):
    grid = np.full((64, 64), 5)
    grid[28:32, column : column + 4] = [[9, 9, 12, 12]] * 4
    return grid


@pytest.mark.parametrize("client", [arcparse.Worlds, arcparse.Objects])
def test_predictions_chain_and_a_wrong_one_is_a_surprise(client):
    with client() as game:
        assert "unknown" in game.predict("ACTION4")
        game.see(walker(8), "RESET")
        for column in (12, 16, 20):
            game.see(walker(column), "ACTION4")
        frame = game.predict("ACTION4", 4)["frame"]
        assert [[int(digit, 16) for digit in row] for row in frame] == walker(28).tolist()
        with pytest.raises(arcparse.ParseError, match="a click needs its place"):
            game.predict("ACTION6")
        record = game.see(walker(40), "ACTION4")
        assert record["step"] == 4
        assert record["surprise"]["differences"][0]["expected"] == "moves right 4"
