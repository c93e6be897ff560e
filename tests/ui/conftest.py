import pytest

from tests.ui.driver import Driver


@pytest.fixture
def play(tmp_path):
    """Open the game. Opening it again is a restart, with the same saves."""
    opened = []

    def start(**options):
        for earlier in opened:
            earlier.close()
        opened[:] = [Driver(tmp_path / "data", **options)]
        return opened[0]

    yield start
    for driver in opened:
        driver.close()
