"""Each record in data/cases carries its right results after `# =>`."""

import json
from decimal import Decimal
from pathlib import Path

import pytest

from game.cli import main

CASES = sorted((Path(__file__).parent / "data" / "cases").glob("*.craps"))
EXACT_CHATTER = {"going-for-broke", "take-a-chance", "busted", "not-enough", "up-big"}
HEADER = ("#", "table", "bankroll", "option", "seed", "seal")


def test_the_cases_are_there():
    assert len(CASES) >= 18


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_case(case, capsys):
    assert main(["replay", str(case), "--json"]) == 0
    steps = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    lines = case.read_text(encoding="utf-8").splitlines()
    moves = [number for number, line in enumerate(lines, 1) if line.strip() and not line.startswith(HEADER)]
    assert [step["line"] for step in steps] == moves
    for step in steps:
        expected = set(lines[step["line"] - 1].partition("=>")[2].split())
        assert (step["ok"], step["over"]) == ("refused" not in expected, "over" in expected), step
        for amount in (word for word in expected if word.startswith("$")):
            assert step["balance"] == Decimal(amount[1:].replace(",", "")) * 100, step
        if case.stem.startswith("classic"):
            assert EXACT_CHATTER & set(step["chatter"]) == EXACT_CHATTER & expected, step
