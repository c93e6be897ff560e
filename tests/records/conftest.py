import pytest

from game.records.store import Store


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
