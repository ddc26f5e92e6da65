"""Builds a wheel for Linux, macOS and Windows on both processors, into dist. Any arguments go to pip wheel."""

import itertools
import os
import subprocess
import sys
from pathlib import Path

project = Path(__file__).resolve().parent
pip = [sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", "dist", *sys.argv[1:], str(project)]
for system, processor in itertools.product(["linux", "darwin", "windows"], ["amd64", "arm64"]):
    status = subprocess.call(pip, env={**os.environ, "GOOS": system, "GOARCH": processor})
    if status != 0:
        sys.exit(status)
