import copy
import itertools
import json
import pickle
from pathlib import Path

import numpy as np
import pytest

import arcparse
from arcparse import Box, Point

ROOT = Path(__file__).parents[2]
G50T = ROOT / "fixtures/g50t-win.recording.jsonl.gz"
LS20 = ROOT / "fixtures/anygame/ls20.jsonl.zst"
WA30 = ROOT / "fixtures/anygame/wa30.jsonl.zst"


def first_ls20():
    return next(arcparse.read_worlds(LS20, game=ROOT / "examples/ls20/game.yaml"))


@pytest.mark.parametrize("run", [G50T, LS20, WA30, ROOT / "fixtures/tr87-win.recording.jsonl.gz"])
def test_each_world_draws_its_frame_however_late_it_is_asked(run):
    worlds, frames = list(arcparse.read_worlds(run)), list(arcparse.read_frames(run))
    assert len(worlds) == len(frames) > 100
    for world, frame in list(zip(worlds, frames, strict=True))[::7]:
        for key in world:
            world[key] = world[key]  # so that each value goes through its Python form
        assert (world.draw() == frame).all()
        assert (copy.deepcopy(world.copy()).draw() == frame).all()
        assert (pickle.loads(pickle.dumps(world)).draw() == frame).all()


def test_a_piece_in_any_pose_has_the_pixels_that_parse_draws():
    for mirrored, turns, scale, at in itertools.product([False, True], range(4), [1, 3], [(20, 20), (-1, 62)]):
        world = first_ls20()
        key = world.all("key")[0]
        world.pieces[:] = [key]
        world.bars = world.counters = []
        world.paint((0, 0, 64, 64), 0)
        key.mirrored, key.turns, key.scale, key.at, key.colors = mirrored, turns, scale, at, {9: 14}
        drawn = world.draw() == 14
        assert (key.mask() == drawn).all()
        assert {point for point in Box(0, 0, 64, 64).points() if world.at(point)} == set(map(tuple, np.argwhere(drawn)))


def test_a_learned_world_says_what_lies_where():
    world = first_ls20()
    player = world.one("player")
    assert (player.at, player.box, world.piece(player.id)) == ([45, 34], (45, 34, 5, 5), player)
    assert world.one("key") is None  # there are two
    assert world.at(player.click) == [player]
    assert world.ground(player.box + (0, 5)) == {3}  # noqa: RUF005
    assert world.ground((0, -1, 1, 2)) == {-1, world.terrain_array()[0, 0]}
    twin = world.add("player", player.at + Point(0, 1) * 5)
    assert world.all("player") == [player, twin]
    assert (world.draw()[45:50, 34:39] == world.draw()[45:50, 39:44]).all()
    assert world.add("key", (0, 0)).scale == world.all("key")[0].scale == 2
    twin.move((0, -1))
    assert world.at(player) == [twin]
    with pytest.raises(LookupError, match=r"dragon.*player"):
        world.add("dragon", (0, 0))


def test_a_g50t_world_says_what_lies_where():
    world = next(arcparse.read_worlds(G50T))
    assert world.at(world.me) == ["me"]
    assert world.at(world.carts[0].cell) == ["cart"]
    assert [world.ground(cell) for cell in (world.me, world.rails[0].button, (-1, 0))] == ["floor", "button", "wall"]
    assert (world.terrain_array() == "G").sum() == 1
    edited = world.copy()
    edited.me += arcparse.Action("ACTION4").direction
    assert edited != world
    assert edited.as_dict() == {**world.as_dict(), "me": [world.me.row, world.me.col + 1]}


def test_the_world_of_a_live_record_is_the_same():
    with arcparse.Worlds() as worlds:
        for step, world in itertools.islice(
            zip(arcparse.read_steps(LS20), arcparse.read_worlds(LS20), strict=True), 20
        ):
            record = worlds.see(step)
            assert record["action"] == step.action == world.action
            assert arcparse.world_of(record).pieces == world.pieces
            assert json.dumps(record)
