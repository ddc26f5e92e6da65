"""Times parse beside its peers on one core, and prints the tables of docs/speed.md.

Needs Linux, Go, gzip, zstd, and Python with numpy, orjson, Pillow and OpenCV.
"""

import argparse
import collections
import contextlib
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import orjson
from PIL import Image

from inputs import ROOT, Grids, Inputs

sys.path.insert(0, str(ROOT / "python/src"))
import arcparse

CORES = sorted(os.sched_getaffinity(0))


def best(work: Callable[[], object]) -> float:
    """Return the least time in seconds, of at least three runs and of all that fit in half a second."""
    times: list[float] = []
    while len(times) < 3 or sum(times) < 0.5:
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def command(*words: str | Path) -> float:
    return best(lambda: subprocess.run(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True))


def peak_memory(*words: str | Path) -> float:
    """Return megabytes. The kernel's figure for a child that has ended includes its parent's."""
    peak = 0
    with subprocess.Popen(words, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            for line in Path(f"/proc/{process.pid}/status").read_text().splitlines():
                if line.startswith("VmHWM"):
                    peak = int(line.split()[1])
            time.sleep(0.002)
    return peak / 1000


def files_of(path: Path) -> list[Path]:
    return sorted(path.iterdir()) if path.is_dir() else [path]


def loads(path: Path) -> float:
    lines = [line for file in files_of(path) for line in file.read_bytes().splitlines()]
    return best(lambda: all(map(orjson.loads, lines)))


def pillow(folder: Path) -> float:
    return best(lambda: [Image.open(file).load() and None for file in files_of(folder)])


def labelling(grids: Grids) -> float:
    def label() -> None:
        for grid, colors in zip(grids, present, strict=True):
            for color in colors:
                cv2.connectedComponentsWithStats((grid == color).view(np.uint8), connectivity=4)

    present = [np.unique(grid) for grid in grids]
    return best(label)


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.{int(seconds < 0.1)}f} ms"


def row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def head(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" + "|--:" * (len(cells) - 1) + "|")


def json_table(parse: Path, inputs: Inputs) -> None:
    head("`parse world` on", "MB", "Time", "orjson", "Faster by", "`wc -l`", "Slower by")
    cases = {
        name: inputs.plain(name) for name in ["g50t/animated", "g50t/wander", "tr87/wander", *inputs.named("wild/")]
    }
    cases |= {f"{name}, shuffled": inputs.shuffled(name) for name in ["g50t/wander", "tr87/wander"]}
    cases["g50t/wander, compact"] = inputs.compact("g50t/wander")
    cases["1,000 files of 5 steps"] = inputs.split("g50t/wander", 1000, 5)
    for name, path in cases.items():
        own, peer, floor = command(parse, "world", path), loads(path), command("wc", "-l", *files_of(path))
        size = sum(file.stat().st_size for file in files_of(path))
        row(name, f"{size / 1e6:.0f}", ms(own), ms(peer), f"{peer / own:.1f}×", ms(floor), f"{own / floor:.1f}×")


def forms_table(parse: Path, inputs: Inputs) -> None:
    head("`parse world` on", "Time", "Peer", "Its time", "Faster by")

    def against(name: str, path: Path, peer: str, seconds: float) -> None:
        own = command(parse, "world", path)
        row(name, ms(own), peer, ms(seconds), f"{seconds / own:.{1 + (seconds < own)}f}×")

    for name in ["g50t/animated", "g50t/wander"]:
        against(f"{name}, gzip", inputs.gzipped(name), "`gzip -dc`", command("gzip", "-dc", inputs.gzipped(name)))
    for name, scale, ending in [
        ("g50t/win", 1, "png"),
        ("g50t/win", 8, "png"),
        ("tr87/win", 4, "png"),
        ("tr87/win", 8, "jpg"),
    ]:
        folder = inputs.pictures(name, scale, ending)
        against(f"{name}, {ending.upper()} at {scale}×", folder, "Pillow, decoding", pillow(folder))
    picture = inputs.pictures("g50t/win", 8, "png") / "0.png"
    against("one PNG", picture, "`python -c pass`", command(sys.executable, "-c", "pass"))
    array = inputs.array("g50t/wander")
    against("g50t/wander, NumPy", array, "`wc -l`", command("wc", "-l", array))
    dump = inputs.made(
        "hex", lambda path: subprocess.run([parse, "draw", array, "--format=hex", "-o", path], check=True)
    )
    against("g50t/wander, hex", dump, "`wc -l`", command("wc", "-l", dump))


def learned_table(parse: Path, inputs: Inputs) -> None:
    without = ["`world --no-rules`", "`objects --no-rules`"]
    head("Learned from", "Steps", "orjson", "`world`", "Faster by", "`objects`", "Faster by", *without, "`learn`")
    for folder in ["play", "anygame", "community"]:
        paths = [inputs.plain(name) for name in inputs.named(f"{folder}/")]
        if not paths:
            continue
        steps = sum(path.read_bytes().count(b"\n") for path in paths)
        peer = sum(map(loads, paths))
        world = command(parse, "world", "--learned", *paths)
        objects = command(parse, "objects", *paths)
        # A game file is of one game, so each takes a process.
        learn = sum(command(parse, "learn", path) for path in paths)
        against = [ms(world), f"{peer / world:.1f}×", ms(objects), f"{peer / objects:.1f}×"]
        plain = [command(parse, *words, "--no-rules", *paths) for words in (["world", "--learned"], ["objects"])]
        row(f"{folder}, {len(paths)} games", f"{steps:,}", ms(peer), *against, *map(ms, plain), ms(learn))


def objects_table(parse: Path, inputs: Inputs) -> None:
    head("Per frame of", "`parse objects`", "OpenCV, labelling", "Faster by", "Python, NumPy", "Python, lists")
    rows = {}
    for name in inputs.named("anygame/"):
        grids = inputs.grids(name)
        with arcparse.Objects(program=parse) as eyes:
            trips = [best(partial(see_all, eyes, frames)) for frames in (list(grids), grids.tolist())]
        rows[name] = np.array([command(parse, "objects", inputs.plain(name)), labelling(grids), *trips]) / len(grids)
    ranked = sorted(rows, key=lambda name: rows[name][1] / rows[name][0])
    mean, frames = np.mean(list(rows.values()), axis=0), sum(len(inputs.grids(name)) for name in rows)
    together = command(parse, "objects", *map(inputs.plain, rows)) / frames
    shown = {f"{len(rows)} games, one process": np.array([together, *mean[1:]]), "the same, a process each": mean}
    shown |= {f"{ranked[-1]}, the best": rows[ranked[-1]], f"{ranked[0]}, the worst": rows[ranked[0]]}
    for name, (own, peer, *trips) in shown.items():
        row(
            name,
            f"{own * 1e6:.0f} µs",
            f"{peer * 1e6:.0f} µs",
            f"{peer / own:.1f}×",
            *(f"{t * 1e6:.0f} µs" for t in trips),
        )
    for kind in ["noise", "checkerboard"]:
        path = inputs.hostile(kind)
        row(kind, ms(command(parse, "objects", path) / 100), ms(labelling(np.load(path)) / 100), "", "", "")


def see_all(eyes: arcparse.Objects | arcparse.Worlds, frames: Iterable[object]) -> None:
    for frame in frames:
        eyes.see(frame)


def library_table(parse: Path, inputs: Inputs) -> None:
    head("In a running program", "Per step")
    for line in subprocess.check_output(["go", "test", "./bench", "-bench", "."], cwd=ROOT, text=True).splitlines():
        if line.startswith("Benchmark"):
            name, _, nanoseconds, _ = line.removeprefix("Benchmark").split()
            row(f"Go, {name}", f"{float(nanoseconds) / 1000:.1f} µs")
    for name in ["g50t/wander", "tr87/wander"]:
        grids = list(inputs.grids(name))
        with arcparse.Worlds(program=parse) as worlds:
            row(f"Python, Worlds/{name[:4]}", f"{best(partial(see_all, worlds, grids)) / len(grids) * 1e6:.0f} µs")


def python_table(parse: Path, inputs: Inputs) -> None:
    head("Steps a second", "Steps", "A rule", "A simulator that draws", "`read_frames`", "`read_worlds`", "orjson")
    os.environ["PYTHONPATH"] = str(ROOT / "python/src")

    def check(path: Path, model: str) -> None:
        with contextlib.suppress(arcparse.IncompleteError):  # which a model that claims nothing is
            arcparse.verify(path, model=ROOT / "bench/models" / model, program=parse)

    def read(reader: Callable[..., Iterable[object]], path: Path) -> None:
        collections.deque(reader(path, program=parse), maxlen=0)

    paths = {name: inputs.plain(name) for name in ["g50t/win", "g50t/wander", "tr87/wander"]}
    paths |= {f"{name}, 100 MB": inputs.repeated(name, 10**8) for name in ["anygame/ls20", "anygame/wa30"]}
    for name, path in paths.items():
        steps = path.read_bytes().count(b"\n")
        times = [best(partial(check, path, model)) for model in ("rule.py", "simulator.py")]
        times += [best(partial(read, reader, path)) for reader in (arcparse.read_frames, arcparse.read_worlds)]
        row(name, f"{steps:,}", *(f"{steps / seconds:,.0f}" for seconds in [*times, loads(path)]))


def stats_table(parse: Path, inputs: Inputs) -> None:
    head("`parse stats` on", "Time", "Memory", "`wc -l`")
    cases = {"100 MB of g50t": [inputs.repeated("g50t/wander", 10**8)]}
    cases["1 GB of g50t"] = [inputs.repeated("g50t/wander", 10**9)]
    for folder in ["play", "community"]:
        cases[folder] = [inputs.plain(name) for name in inputs.named(f"{folder}/")]
    for name, paths in cases.items():
        if paths:
            memory = peak_memory(parse, "stats", *paths)
            row(name, ms(command(parse, "stats", *paths)), f"{memory:.0f} MB", ms(command("wc", "-l", *paths)))


def commands_table(parse: Path, inputs: Inputs) -> None:
    names = ["g50t/win", "g50t/wander", "tr87/win", "tr87/wander"]
    head("Command", *names)

    def worlds(name: str) -> Path:
        words: list[str | Path] = [parse, "world", inputs.plain(name)]
        return inputs.made(f"{name}-worlds", lambda path: path.write_bytes(subprocess.check_output(words)))

    def fixture(name: str) -> Path:
        def make(path: Path) -> None:
            path.mkdir()
            (path / "x.recording.jsonl").symlink_to(inputs.plain(name))
            (path / "x.expected.jsonl").symlink_to(worlds(name))

        return inputs.made(f"{name}-golden", make)

    for words in ["world", "world --all-frames", "verify", "solve", "objects", "view", "lean"]:
        row(f"`{words}`", *(ms(command(parse, *words.split(), inputs.plain(name))) for name in names))
    row("`golden`", *(ms(command(parse, "golden", fixture(name))) for name in names))
    for words in ["verify", "draw --format hex", "draw", "draw --format gif"]:
        row(f"`{words}`, from world records", *(ms(command(parse, *words.split(), worlds(name))) for name in names))


def scale_table(parse: Path, inputs: Inputs) -> None:
    head("`parse world` on", "Time", "Memory")
    for label, size in [("100 MB", 10**8), ("1 GB", 10**9)]:
        path = inputs.repeated("g50t/wander", size)
        row(label, ms(command(parse, "world", path)), f"{peak_memory(parse, 'world', path):.0f} MB")
    folder = inputs.split("g50t/wander", 40, 2000)
    for cores in (1, 2):
        os.sched_setaffinity(0, CORES[:cores])
        seconds, memory = command(parse, "world", folder), peak_memory(parse, "world", folder)
        row(f"40 files, {'one core' if cores == 1 else 'two cores'}", ms(seconds), f"{memory:.0f} MB")


TABLES = {
    "json": json_table,
    "forms": forms_table,
    "learned": learned_table,
    "objects": objects_table,
    "library": library_table,
    "python": python_table,
    "stats": stats_table,
    "commands": commands_table,
    "scale": scale_table,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, help="the full corpus; without it, fixtures stand in for its recordings")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the inputs for the next run (3 GB)")
    parser.add_argument("--only", choices=TABLES, nargs="+", default=TABLES, help="the tables to print")
    args = parser.parse_args()
    cv2.setNumThreads(1)
    with tempfile.TemporaryDirectory() as scratch:
        parse = Path(scratch, "parse")
        environ = os.environ | {"CGO_ENABLED": "0"}
        subprocess.run(["go", "build", "-o", parse, "./cmd/parse"], cwd=ROOT, env=environ, check=True)
        inputs = Inputs((args.keep or Path(scratch)).resolve(), args.corpus)
        inputs.scratch.mkdir(exist_ok=True)
        for name in args.only:
            os.sched_setaffinity(0, CORES[:1])
            TABLES[name](parse, inputs)


if __name__ == "__main__":
    main()
