import pytest

from game.coach.guide import next_step
from tests.rules.tables import played


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("", "Put a chip on the pass line"),
        ("pass 5", "7 or 11 wins and 2, 3 or 12 loses"),
        ("pass 5, 4-4", "Roll an 8 before a 7 and you win. You can add up to $25.00 on Odds"),
        ("pass 5, 4-4, pass-odds 5", "The 6 and the 8 are the best value"),
        ("pass 5, 4-4, pass-odds 5, place-6 6", "a 7 takes them all"),
        ("pass 5, 4-4, place-6 6, 4-4", "Bets on numbers are off"),
        ("2-2", "this round ends on a 4 or a 7"),
    ],
)
def test_the_guide_follows_the_round(script, words):
    game = played(script)
    assert words in next_step(game.table, game.tally.rolls > 0)
