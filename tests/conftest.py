import gc
import os

import pytest

from game.storage import savefile
from game.storage.store import Store
from tools.repeatable import fixed_chance

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"


def pytest_collection_finish():
    """As the game does once it is loaded: it collects the garbage at each new table."""
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def unflushed():
    """No test cuts the power, so none waits for the disk."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(savefile, "PRAGMAS", (*savefile.PRAGMAS, "synchronous = OFF"))
        yield


@pytest.fixture
def window(tmp_path):
    """Opens the store in this test's folder, as often as a test wants another window on it."""
    opened = []

    def open_store():
        opened.append(Store(tmp_path))
        return opened[-1]

    yield open_store
    for store in opened:
        store.close()


@pytest.fixture
def store(window):
    return window()


@pytest.fixture(autouse=True)
def repeatable(request):
    """Secret seeds, chatter and animation are the same each time that a test is run."""
    with fixed_chance(request.node.name + os.environ.get("CRAPS_CHANCE", "")):
        yield
