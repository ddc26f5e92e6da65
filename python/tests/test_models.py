import gzip
import json
import re
import textwrap
from pathlib import Path

import pytest

import arcparse

ROOT = Path(__file__).parents[2]
G50T = ROOT / "fixtures/g50t-win.recording.jsonl.gz"
TR87 = ROOT / "fixtures/tr87-win.recording.jsonl.gz"
LS20 = ROOT / "fixtures/anygame/ls20.jsonl.zst"
KINDS = ROOT / "examples/ls20/game.yaml"


@pytest.fixture
def model(tmp_path):
    def write(text):
        path = tmp_path / "model.py"
        path.write_text("from arcparse import *\n" + textwrap.dedent(text))
        return path

    return write


def counts(report):
    return {rule["name"]: rule for game in report["games"] for rule in game["rules"]}


def test_a_published_rule_in_python_has_the_published_counterexamples():
    source = ROOT / "examples/g50t/model.py"
    assert len(source.read_text().splitlines()) < 20
    run = ROOT / "fixtures/g50t-rare.recording.jsonl.zst"
    own, published = arcparse.verify(run, model=source), arcparse.verify(run, published=True)
    wanted = [failure for failure in published["failures"] if failure["check"] == "me_steps_if_free"]
    assert len(wanted) > 20
    assert own["failures"] == wanted
    assert counts(own)["me_steps_if_free"]["applied"] == counts(published)["me_steps_if_free"]["applied"]
    assert not own.ok
    assert re.match(r"step \d+ \(ACTION\d\): me_steps_if_free.*\n  me: expected .*before .*FAILED", str(own), re.DOTALL)


def test_every_kind_of_answer_is_counted(model):
    path = model("""
        import numpy as np

        @rule("It holds.")
        def holds(before, action, after):
            return np.int64(1) == 1

        @rule("It fails at one step.")
        def fails(before, action, after):
            return after.record.step != 3

        @rule("Sets and arrays compare.")
        def several(before, action, after):
            return [expect("a", {2, 1}, np.array([1, 2])), expect("b", {"x": 1}, {"x": 1 + (after.record.step == 5)})]

        @rule("It has a new reason each time.", in_level=True)
        def idle(before, action, after):
            return skip(f"step {after.record.step}")

        @rule("The focus moves.", in_level=True)
        def edits_harm_no_other(before, action, after):
            was = before.focus.index
            before.focus.index = after.focus.index = 99
            return was != 99 and after.start.focus.index == 0
    """)
    report = arcparse.verify(TR87, model=path)
    rules = counts(report)
    assert [(rule["applied"], rule["false"]) for rule in rules.values()] == [
        (132, 0),
        (132, 1),
        (132, 1),
        (0, 0),
        (126, 0),
    ]
    assert len(rules["idle"]["skipped"]) == 17
    assert sum(rules["idle"]["skipped"].values()) == 132
    assert report["failures"][1]["mismatches"] == [{"field": "b.x", "expected": "1", "seen": "2"}]
    assert (report["agreed"], report["failed"]) == (130, 2)


def test_the_manual_s_models_hold(model):
    rule, simulator = re.findall(r"```python\n(.*?)```", (ROOT / "docs/models.md").read_text(), re.DOTALL)
    report = arcparse.verify(LS20, model=model(rule), game=KINDS)
    assert report["agreed"] > 100
    report = arcparse.verify(G50T, model=model(simulator))
    assert (report["agreed"], report["failed"]) == (280, 0)
    coverage = counts(report)["bar_ticks"]["coverage"]
    assert 0 < coverage["changed_predicted"] < coverage["changed"] / 10


def test_hidden_state_is_kept_apart_by_run_and_given_up_at_a_gap(model, tmp_path):
    path = model(re.findall(r"```python\n(.*?)```", (ROOT / "docs/models.md").read_text(), re.DOTALL)[1])
    with gzip.open(G50T) as file:
        replies = [json.loads(line)["data"] for line in file][:30]
    mixed = [{**reply, "guid": guid} for reply in replies for guid in "ab"]
    mixed[10]["action_input"] = None
    run = tmp_path / "mixed.jsonl"
    run.write_text("\n".join(map(json.dumps, mixed)))
    report = arcparse.verify(run, model=path)
    assert report["failed"] == 0
    assert report["unchecked"]["its action was not recorded"] == 1
    assert counts(report)["bar_ticks"]["skipped"]["the level's earlier steps are not known"] == 11


def test_a_grid_is_compared_but_where_it_abstains(model):
    path = model("""
        @simulator
        def top_stays(world, action):
            grid = world.draw()
            grid[8:] = -1
            return grid

        @simulator
        def all_stays(world, action):
            return world.draw().tolist()

        @simulator
        def silent(world, action):
            return [[-1] * 64] * 64
    """)
    report = arcparse.verify(LS20, model=path)
    rules = counts(report)
    assert rules["top_stays"]["coverage"]["predicted"] * 8 == rules["top_stays"]["coverage"]["pixels"]
    assert rules["top_stays"]["false"] < 20 < 300 < rules["all_stays"]["false"]
    assert rules["silent"]["applied"] == 0
    first = report["failures"][0]
    assert (first["step"], first["check"]) == (1, "all_stays")
    assert first["picture"][0].split()[:2] == ["expected", "seen"]


def test_a_wrong_world_is_told_in_fields(model):
    path = model("""
        @simulator
        def wrong(world, action):
            if hasattr(world, "me"):
                world.me += (-20, 0) if world.record.step else (1, 0)
            else:
                world.one("player").move((0, 70))
            return world
    """)
    failures = arcparse.verify(G50T, model=path)["failures"]
    assert [failure["mismatches"][0]["field"] for failure in failures[:2]] == ["me", "me"]
    first = arcparse.verify(LS20, model=path, game=KINDS)["failures"][0]["mismatches"][0]
    assert re.fullmatch(r"player#\d", first["field"])
    assert (first["expected"], first["seen"]) == ("none", "at [45,29]")


def test_values_that_are_equal_in_python_are_equal(model):
    path = model("""
        import copy, dataclasses
        from concurrent.futures import ThreadPoolExecutor

        @dataclasses.dataclass
        class Pair:
            a: float

        @rule("They are equal.")
        def equal(before, action, after):
            same = [(piece, after.piece(piece.id)) for piece in before.pieces if piece == after.piece(piece.id)]
            return [
                expect("pieces", {a for a, _ in same}, {b for _, b in same}),
                expect("set", {9, 10}, [9, 10]),
                expect("dict", {Point(1, 2): Pair(1)}, {(1, 2): Pair(1.0)}),
                expect("copy", copy.deepcopy(after), after),
            ]

        @rule("Threads can draw.")
        def threads(before, action, after):
            if after.record.step > 9:
                return skip("enough")
            with ThreadPoolExecutor(4) as pool:
                drawings = list(pool.map(World.draw_rows, [before, after] * 4))
            return drawings == [before.draw_rows(), after.draw_rows()] * 4

        @rule("Large numbers differ.")
        def large(before, action, after):
            return expect("n", 2**60, 2**60 + (after.record.step == 1))
    """)
    report = arcparse.verify(ROOT / "fixtures/anygame/wa30.jsonl.zst", model=path)
    assert [rule["false"] for rule in counts(report).values()] == [0, 0, 1]
    assert not report


def test_a_simulator_gets_no_credit_for_what_it_does_not_predict(model):
    path = model("""
        @simulator
        def nothing(world, action):
            return {}

        @simulator
        def kind_stays(world, action):
            return {"focus": {"kind": world.focus.kind}}
    """)
    nothing, focus = counts(arcparse.verify(TR87, model=path)).values()
    assert (nothing["applied"], focus["applied"], focus["false"]) == (0, 126, 0)
    assert 0 < focus["coverage"]["predicted"] < focus["coverage"]["pixels"] / 5
    with pytest.raises(arcparse.ParseError, match=r'world\.focus: there is no key "knd"'):
        arcparse.verify(TR87, model=model("@simulator\ndef f(world, action): return {'focus': {'knd': 1}}"))


def test_a_bar_s_fill_is_checked_and_a_misspelt_kind_is_named(model, capsys):
    path = model("""
        @simulator
        def ticks(world, action):
            world.one("playr")
            world.bars[0].fill = max(0, world.bars[0].fill - (1 if world.record.step != 10 else 9) / 42)
            world.terrain = ["." * 64] * 64
            world.pieces.clear()
            return world
    """)
    first = arcparse.verify(LS20, model=path, game=KINDS)["failures"][0]
    assert (first["step"], first["mismatches"][0]["field"]) == (11, "bars[0].fill")
    assert "'playr', which never showed; is it 'player'?" in capsys.readouterr().err


def test_a_run_that_begins_mid_level_or_repeats_a_reply_fails_no_true_simulator(model, tmp_path):
    path = model(re.findall(r"```python\n(.*?)```", (ROOT / "docs/models.md").read_text(), re.DOTALL)[1])
    with gzip.open(G50T) as file:
        replies = [json.loads(line)["data"] for line in file][:60]
    run = tmp_path / "run.jsonl"
    steps = [{**replies[5], "action_input": None}, *replies[6:18], replies[17], replies[17], *replies[18:]]
    run.write_text("\n".join(map(json.dumps, steps)))
    report = arcparse.verify(run, model=path)
    assert (report["failed"], report["unchecked"]["it may be the last reply, sent again"]) == (0, 2)
    assert arcparse.verify(ROOT / "fixtures/g50t-rare.recording.jsonl.zst", model=path)


def test_stored_worlds_get_the_kinds_of_a_game_file(tmp_path):
    stored = tmp_path / "worlds.jsonl"
    stored.write_text("\n".join(map(json.dumps, arcparse.read_records(LS20))))
    path = ROOT / "examples/ls20/model.py"
    fresh, again = arcparse.verify_all([LS20, stored], model=path, game=KINDS)
    assert fresh.ok
    assert fresh["agreed"] > 300
    assert again["games"] == fresh["games"]


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("{}['key']", r"in faulty: KeyError: 'key'\n.*model.py\", line 7, in faulty"),
        ("return None", "it returned None; want True"),
        ("return 1", "it returned 1; want True"),
        ("return expect('a', 1, 2) and True", "neither true nor false"),
        ("return expect('a', object(), 2)", r"expect\('a', ...\): a value of the type object"),
        ("after.mee = 1", "there is no 'mee', only terrain"),
        ("after.me = 3; after.draw_rows()", "world.me"),
        ("input()", "EOFError"),
        ("sys.exit(0)", "SystemExit"),
        ("os._exit(7)", r"its process ended \(exit status 7\)"),
        ("os.abort()", r"line 7 in faulty(.|\n)*its process ended \(signal"),
        ("time.sleep(60)", r"no answer in 500ms(.|\n)*line 7, in faulty"),
        ("signal.signal(signal.SIGINT, signal.SIG_IGN); time.sleep(60)", "no answer in 500ms"),
    ],
)
def test_a_fault_is_named_with_its_step_and_the_verdicts_so_far_are_kept(model, fault, message):
    path = model(f"""
        import os, signal, sys, time
        @rule("It breaks.")
        def faulty(before, action, after):
            if after.record.step == 9:
                {fault}
            return after.record.step != 4
    """)
    with pytest.raises(arcparse.IncompleteError, match=message) as caught:
        arcparse.verify(G50T, model=path, model_timeout=0.5 if "sleep" in fault else None)
    assert "failed at step 9" in str(caught.value)
    (report,) = caught.value.reports
    assert (report["result"], report["steps"], report["agreed"], report["failed"]) == ("incomplete", 9, 7, 1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("def f(:", "SyntaxError"),
        ("def f(before, action, after): pass", "no function in it is marked"),
        ("@rule\ndef f(before, action, after): pass", "needs a sentence"),
        ("@rule('A.')\ndef f(before, after): pass", r"must take \(before, action, after\)"),
        ("@rule('A.')\ndef f(a, b, c): pass\n@rule('B.')\ndef f(a, b, c): pass", "two rules are named f"),
    ],
)
def test_a_model_that_cannot_load_says_why(model, text, message):
    with pytest.raises(arcparse.ParseError, match=f"(?s)failed to load: .*{message}"):
        arcparse.verify(G50T, model=model(text))


def test_prints_come_with_their_step_and_stay_text(model, capsys):
    path = model("""
        import os
        @rule("It talks.")
        def talks(before, action, after):
            if after.record.step == 2:
                print('{"answers": [false]}')
                print("\\x1b[2J", end="")
                os.write(1, b'{"answers": [false]}\\n')
            return True
    """)
    assert arcparse.verify(TR87, model=path)["whole"]
    said = capsys.readouterr().err
    assert re.search(r'step 2: .*model.py printed: \{"answers": \[false\]\}\n', said)
    assert "printed: \\x1b[2J" in said
