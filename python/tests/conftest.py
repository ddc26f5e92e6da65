import os
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def package_for_models(monkeypatch):
    """A model runs in a Python of its own, which must find the package that is being tested."""
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[1] / "src"), prepend=os.pathsep)
