import pytest

from tools.monkey import let_loose


@pytest.mark.parametrize("seed", ["one", "two"])
def test_a_short_run_of_the_monkey(tmp_path, seed):
    monkey = let_loose(tmp_path, seed, 2500)
    assert len(monkey.visited) >= 10
    assert min(monkey.checked[what] for what in ("balances", "saves", "ways out")) > 0
