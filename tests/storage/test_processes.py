"""Real processes on one save: killed at random moments, and playing at the same time."""

import os
import random
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from game.session.session import Session
from game.storage.store import Store
from tests.records.players import act_at_random
from tools.iron_cross import RICH

WINDOW = """
import sys
from pathlib import Path
from game.session.session import Session
from game.storage.store import Store
from tools.iron_cross import RICH
from tests.records.players import play_iron_cross
print(flush=True)
input()
store = Store(Path(sys.argv[1]))
session = play_iron_cross(Session.new(store, "casino", RICH, seed=sys.argv[2]), 100)
store.close()
print(store.notice, session.notice, session.record(), sep="\\n", end="")
"""


def play_until_killed(folder, kill, shown):
    """Open the save, resume or start a game, and report each action once it would be on screen."""
    store, rng = Store(folder), random.Random(kill)
    session = Session.resume(store, store.unfinished().id) if kill % 10 else new_game(store, kill)
    while store.saving:
        os.write(shown, b".")
        act_at_random(session, rng)


def new_game(store, kill):
    session = Session.new(store, "casino", RICH, seed=f"game-{kill // 10}")
    session.roll()
    return session


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_hundred_kills_lose_no_move_that_was_shown(tmp_path):
    moments, twin, rolls = random.Random(4), None, 0
    for kill in range(100):
        reading, writing = os.pipe()
        if (child := os.fork()) == 0:
            try:
                play_until_killed(tmp_path, kill, writing)
            finally:
                os._exit(1)
        os.close(writing)
        with open(reading, "rb") as pipe:
            assert pipe.read(1)
            time.sleep(moments.uniform(0, 0.02))
            os.kill(child, signal.SIGKILL)
            assert os.WIFSIGNALED(os.waitpid(child, 0)[1])
            shown = len(pipe.read())

        # A twin that is never saved plays what was shown. The save may also hold the action under way.
        twin, rng = twin if kill % 10 else new_game(None, kill), random.Random(kill)
        for _ in range(shown):
            act_at_random(twin, rng)
        with closing(Store(tmp_path)) as store:
            assert (store.notice, store.saving, store.lifetime().games) == (None, True, kill // 10 + 1)
            entry = store.unfinished()
            saved = Session.resume(store, entry.id)
        if saved.record() != twin.record():
            act_at_random(twin, rng)
        assert saved.record() == twin.record()
        assert (entry.balance, entry.rolls) == (twin.game.table.balance, twin.game.tally.rolls)
        rolls += entry.rolls
    with closing(sqlite3.connect(tmp_path / "craps.db")) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert rolls


def test_windows_that_start_at_once_on_a_new_folder_lose_nothing(tmp_path, window):
    pipes = {
        "stdin": subprocess.PIPE,
        "stdout": subprocess.PIPE,
        "cwd": Path(__file__).parents[2],
        "text": True,
    }
    children = [subprocess.Popen([sys.executable, "-c", WINDOW, tmp_path, seed], **pipes) for seed in "abc"]
    for child in children:
        child.stdout.readline()
    for child in children:
        print(file=child.stdin, flush=True)
    told = {child.communicate()[0] for child in children}
    store = window()
    assert told == {
        f"None\nNone\n{Session.resume(store, entry.id).record()}" for entry in store.entries(0, 9)
    }
    assert store.lifetime()[:2] == (3, 300)
