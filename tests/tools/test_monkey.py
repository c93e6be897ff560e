import time

import pytest

from game.storage.database import Database
from tools.monkey import let_loose


def test_a_short_run_of_the_monkey(tmp_path):
    monkey = let_loose(tmp_path, "one", 6000)
    assert len(monkey.visited) >= 10 and monkey.checked["ways out"]


@pytest.mark.parametrize(
    ("table", "checks"),
    [("casino", ("balances", "saves")), ("party", ("party tables",)), ("tournament", ("tournament tables",))],
)
def test_the_monkey_at_a_table(tmp_path, table, checks):
    monkey = let_loose(tmp_path, "two", 700, table)
    assert all(monkey.checked[what] for what in checks)


def test_a_seed_gives_the_same_run_however_slow_the_disk(tmp_path, monkeypatch):
    def run(name):
        monkey = let_loose(tmp_path / name, "three", 400, "party")
        return monkey.visited, monkey.checked, monkey.player.session.record()

    quick, attempt = run("quick"), Database._attempt
    monkeypatch.setattr(Database, "_attempt", lambda *args: time.sleep(0.005) or attempt(*args))
    assert run("slow") == quick
