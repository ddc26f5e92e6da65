"""Builds the parse program into the wheel, for the system that GOOS and GOARCH name or else for this one."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.builders.wheel import WheelBuilderConfig

# The program is static, so one build serves glibc and musl. macOS 13 is the oldest that Go builds for.
PLATFORMS = {
    "linux/amd64": "manylinux_2_17_x86_64.musllinux_1_1_x86_64",
    "linux/arm64": "manylinux_2_17_aarch64.musllinux_1_1_aarch64",
    "darwin/amd64": "macosx_13_0_x86_64",
    "darwin/arm64": "macosx_13_0_arm64",
    "windows/amd64": "win_amd64",
    "windows/arm64": "win_arm64",
}


class GoHook(BuildHookInterface[WheelBuilderConfig]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if shutil.which("go") is None:
            raise RuntimeError("building arcparse takes Go 1.27 on the PATH; without it, install a built wheel")
        system, processor = self._go("env", "GOOS", "GOARCH").split()
        platform = PLATFORMS.get(f"{system}/{processor}")
        self._folder = tempfile.TemporaryDirectory()
        program = Path(self._folder.name, "parse.exe" if system == "windows" else "parse")
        self._go("build", "-trimpath", "-ldflags=-s -w", "-buildvcs=false", "-o", str(program), "./cmd/parse")
        # As a script it goes on the PATH itself, with no Python to start first.
        build_data["shared_scripts"][str(program)] = program.name
        build_data["extra_metadata"][str(Path(self.root).parent / "LICENSE")] = "LICENSE"
        build_data["pure_python"] = False
        if platform is None:
            build_data["infer_tag"] = True
        else:
            build_data["tag"] = f"py3-none-{platform}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._folder.cleanup()

    def _go(self, *arguments: str) -> str:
        environment = {**os.environ, "CGO_ENABLED": "0"}
        return subprocess.check_output(["go", *arguments], cwd=Path(self.root).parent, env=environment, text=True)
