"""Makes the benchmark's inputs in a scratch folder."""

import gzip
import json
import random
import subprocess
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

ROOT = Path(__file__).parents[1]
Grids = NDArray[np.uint8]

# What stands in for each recording of the corpus, when that is not at hand.
FIXTURES = {
    "g50t/animated": "g50t-win.recording.jsonl.gz",
    "g50t/win": "g50t-win.recording.jsonl.gz",
    "g50t/wander": "g50t-rare.recording.jsonl.zst",
    "tr87/win": "tr87-win.recording.jsonl.gz",
    "tr87/wander": "tr87-wander.recording.jsonl.zst",
    "anygame/ls20": "anygame/ls20.jsonl.zst",
    "anygame/wa30": "anygame/wa30.jsonl.zst",
}


class Inputs:
    def __init__(self, scratch: Path, corpus: Path | None) -> None:
        self.scratch = scratch
        self.sources = {name: ROOT / "fixtures" / file for name, file in FIXTURES.items()}
        if corpus:
            found = sorted(corpus.glob("*/*.recording.jsonl.gz"))
            self.sources = {f"{path.parent.name}/{path.name.split('.')[0]}": path for path in found}

    def made(self, name: str, make: Callable[[Path], object]) -> Path:
        path = self.scratch / name.replace("/", "-")
        if not path.exists():
            make(path)
        return path

    def named(self, prefix: str) -> list[str]:
        return [name for name in self.sources if name.startswith(prefix)]

    def plain(self, name: str) -> Path:
        source = self.sources[name]
        tool = "gzip" if source.suffix == ".gz" else "zstd"
        return self.made(name, lambda path: path.write_bytes(subprocess.check_output([tool, "-dc", source])))

    def lines(self, name: str) -> list[bytes]:
        return self.plain(name).read_bytes().splitlines(keepends=True)

    def grids(self, name: str) -> Grids:
        frames = (json.loads(line)["data"]["frame"] for line in self.lines(name))
        return np.array([frame[-1] for frame in frames if frame], dtype=np.uint8)

    def shuffled(self, name: str) -> Path:
        def make(path: Path) -> None:
            lines = self.lines(name)
            random.Random(1).shuffle(lines)
            path.write_bytes(b"".join(lines))

        return self.made(f"{name}-shuffled", make)

    def compact(self, name: str) -> Path:
        return self.made(
            f"{name}-compact", lambda path: path.write_bytes(self.plain(name).read_bytes().replace(b" ", b""))
        )

    def gzipped(self, name: str) -> Path:
        return self.made(f"{name}.gz", lambda path: path.write_bytes(gzip.compress(self.plain(name).read_bytes(), 6)))

    def repeated(self, name: str, size: int) -> Path:
        def make(path: Path) -> None:
            text = self.plain(name).read_bytes()
            with path.open("wb") as file:
                for _ in range(size // len(text)):
                    file.write(text)
                rest = text[: size % len(text)]
                file.write(rest[: rest.rfind(b"\n") + 1])

        return self.made(f"{name}-{size}", make)

    def split(self, name: str, files: int, steps: int) -> Path:
        def make(path: Path) -> None:
            lines = self.lines(name)
            path.mkdir()
            for i in range(files):
                start = i * (len(lines) - steps) // files
                (path / f"{i}.jsonl").write_bytes(b"".join(lines[start : start + steps]))

        return self.made(f"{name}-{files}-files", make)

    def array(self, name: str) -> Path:
        return self.made(f"{name}.npy", lambda path: np.save(path, self.grids(name)))

    def pictures(self, name: str, scale: int, ending: str) -> Path:
        def make(path: Path) -> None:
            official = (ROOT / "configs/palettes.yaml").read_text().split("official:")[1].split()[:16]
            colors = np.array([list(bytes.fromhex(color)) for color in official], dtype=np.uint8)
            path.mkdir()
            for i, grid in enumerate(self.grids(name)):
                Image.fromarray(colors[grid].repeat(scale, 0).repeat(scale, 1)).save(path / f"{i}.{ending}")

        return self.made(f"{name}-{scale}-{ending}", make)

    def hostile(self, kind: str) -> Path:
        """Return 100 frames with as many objects as a frame can have."""
        checks = np.indices((100, 64, 64)).sum(axis=0) % 2
        noise = np.random.default_rng(1).integers(16, size=checks.shape)
        return self.made(f"{kind}.npy", lambda path: np.save(path, noise if kind == "noise" else checks))
