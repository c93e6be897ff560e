import pytest

from tools.monkey import let_loose


def test_a_short_run_of_the_monkey(tmp_path):
    monkey = let_loose(tmp_path, "one", 2500)
    assert len(monkey.visited) >= 10 and monkey.checked["ways out"]


@pytest.mark.parametrize(
    ("table", "checks"),
    [("casino", ("balances", "saves")), ("party", ("party tables",)), ("tournament", ("tournament tables",))],
)
def test_the_monkey_at_a_table(tmp_path, table, checks):
    monkey = let_loose(tmp_path, "two", 700, table)
    assert all(monkey.checked[what] for what in checks)
