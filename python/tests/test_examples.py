import importlib
import re
import runpy
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import arcparse

ROOT = Path(__file__).parents[2]


@pytest.fixture
def toy(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "examples")
    return importlib.import_module("toy_game")


def test_the_agent_makes_its_env_and_wins(toy, monkeypatch, capsys):
    made, states = [], set()

    class Watched(toy.ToyGame):
        def step(self, action, data=None):
            reply = super().step(action, data=data)
            states.add(reply.state.name)
            return reply

    toolkit = SimpleNamespace(Arcade=lambda: SimpleNamespace(make=lambda name: made.append(name) or Watched()))
    monkeypatch.setitem(sys.modules, "arc_agi", toolkit)
    monkeypatch.setattr(sys, "argv", ["agent.py", "toy1"])
    runpy.run_path(ROOT / "examples/agent.py", run_name="__main__")
    assert re.match(r"WIN after \d+ actions; levels completed: 3", capsys.readouterr().out)
    assert made == ["toy1"]
    assert "GAME_OVER" in states


@pytest.mark.parametrize("names", [["ACTION6"], ["ACTION1", "ACTION4"], ["RESET", "ACTION5", "ACTION2"]])
def test_the_agent_keeps_acting_in_a_game_that_it_cannot_win(toy, names):
    game, calls = toy.ToyGame(), []

    def step(action, data=None):
        calls.append(action.name)
        return game.step(action, data)  # which refuses ACTION5

    env = SimpleNamespace(action_space=[toy.GameAction[name] for name in names], reset=game.reset, step=step)
    assert importlib.import_module("agent").play(env, 100)["step"] > 30
    assert set(calls) == set(names) - {"RESET"}


def test_the_model_of_ls20_holds():
    folder = ROOT / "examples/ls20"
    report = arcparse.verify(
        ROOT / "fixtures/anygame/ls20.jsonl.zst", model=folder / "model.py", game=folder / "game.yaml"
    )
    assert report.ok
    assert all(rule["applied"] > 300 for rule in report["games"][0]["rules"])


def test_the_manual_s_code_runs(toy, tmp_path, monkeypatch, capsys):
    (tmp_path / "fixtures").symlink_to(ROOT / "fixtures")
    monkeypatch.chdir(tmp_path)
    names = {"env": toy.ToyGame()}
    for page in ["docs/python.md", "python/README.md", "README.md"]:
        for code in re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.DOTALL):
            exec(code, names)
    assert capsys.readouterr().out.endswith("5" * 24 + "99cc" + "5" * 36 + "\n")
