import pytest

from game.coach.guide import next_step, result_of
from game.rules.moves import Roll
from tests.rules.tables import new_game, play


def after(script):
    game = new_game()
    rolls = [step for step in play(game, script) if isinstance(step.move, Roll)]
    return game.table, rolls[-1] if rolls else None


@pytest.mark.parametrize(
    ("script", "words", "bets"),
    [
        ("", "Put a chip on the pass line", ("pass",)),
        ("pass 5", "A 7 or 11 wins. A 2, 3 or 12 loses.", ()),
        (
            "pass 5, 4-4",
            "locked until an 8 wins it or a 7 loses it. You can add up to $25.00",
            ("pass-odds",),
        ),
        ("pass 990, 4-4", "You can add up to $10.00", ("pass-odds",)),
        ("pass 1000, 4-4", "locked until an 8 wins it or a 7 loses it.", ()),
        ("pass 5, 4-4, pass-odds 5", "The 6 and the 8 are the best value", ("place-6", "place-8")),
        ("pass 5, 4-4, 2-3", "The 6 and the 8 are the best value", ("place-6", "place-8")),
        ("pass 5, 4-4, pass-odds 5, place-6 6", "a 7 takes them all", ()),
        ("pass 5, 4-4, place-6 6, 4-4", "Your numbers are off", ("pass",)),
        ("pass 5, place-6 6", "Your numbers are off", ()),
        ("2-2", "this round ends on a 4 or a 7", ()),
    ],
)
def test_the_guide_follows_the_round(script, words, bets):
    suggestion = next_step(*after(script))
    assert words in suggestion.words and suggestion.bets == bets


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("3-4", "You had no bet on that roll."),
        ("pass 5, 3-4", "You won $5.00."),
        ("pass 5, 1-1", "You lost $5.00."),
        ("pass 5, 2-2", ""),
    ],
)
def test_a_rolls_result(script, words):
    assert result_of(after(script)[1]) == words
