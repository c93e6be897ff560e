from contextlib import closing

import pytest

from tools.driver import Launcher


@pytest.fixture
def play(tmp_path):
    """These tests play many moves, so a frame is drawn only when the screen is read."""
    with closing(Launcher(tmp_path / "data", blind=True)) as launcher:
        yield launcher
