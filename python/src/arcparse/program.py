"""Finds the parse program, and spells the flags that several of its commands share."""

import functools
import os
import sysconfig
from pathlib import Path

AnyPath = str | os.PathLike[str]


class ParseError(Exception):
    """An input could not be read, or the parse program could not be run."""


@functools.cache
def _own_program() -> str:
    """Return the program that was installed with this package, or else the name to look for on the PATH."""
    # Installers put it in a folder of scripts, up to four above this one: bin, beside lib/python3.N/site-packages.
    above = Path(__file__).parents[1:5]
    folders = [folder / name for folder in above for name in ("bin", "Scripts")]
    folders.append(Path(sysconfig.get_path("scripts")))  # for an editable install
    for folder in folders:
        path = folder / ("parse.exe" if os.name == "nt" else "parse")
        if path.is_file():
            return str(path)
    return "parse"


def locate(program: AnyPath | None) -> str:
    """Return the program to run, unless the caller names one."""
    return _own_program() if program is None else os.fspath(program)


def cannot_run(program: str, error: OSError) -> ParseError:
    """Return the error for a program that did not start."""
    return ParseError(f"cannot run {program}: {error.strerror}; install this package with pip, or give program=")


def flags(**options: object) -> list[str]:
    """Return a flag for each option that is not None or False."""
    if options.get("strict") and options.get("game") is None:
        raise ParseError("strict keeps to the kinds of a game file, so it needs game=")
    spelled = []
    for name, value in options.items():
        flag = "--" + name.replace("_", "-")
        if value is True:
            spelled.append(flag)
        elif isinstance(value, os.PathLike):
            spelled.append(f"{flag}={os.fspath(value)}")
        elif value is not None and value is not False:
            spelled.append(f"{flag}={value}")
    return spelled
