from contextlib import closing

import pytest

from tools.driver import Launcher


@pytest.fixture
def play(tmp_path):
    """Open the game. Opening it again is a restart, with the same saves."""
    with closing(Launcher(tmp_path / "data")) as launcher:
        yield launcher
