import random

import pytest

from game.chatter.audience import Fortune, feeling, fortune, onlookers
from game.chatter.banter import Mood
from game.rules.game import CrapsGame
from game.rules.moves import Roll


def rolled(*throws):
    game = CrapsGame("grand", random.Random(0))
    for dice in throws:
        if not game.table.bets:
            game.bet("pass", 500)
        yield game.play(Roll(dice))


def test_wins_and_a_long_hand_draw_a_crowd_and_a_seven_out_clears_it():
    rolls = list(rolled((3, 4), (1, 1), (2, 2), (4, 5), (1, 3), (3, 3), (3, 4), (5, 6)))
    assert [onlookers(rolls[:count]) for count in range(9)] == [0, 1, 1, 1, 2, 3, 3, 0, 1]


def test_the_table_is_on_the_players_side():
    moods = [feeling(step) for step in rolled((3, 4), (1, 1), (3, 3), (4, 5), (4, 4), (1, 5))]
    assert moods == [Mood.PLEASED, Mood.DISMAYED, Mood.IDLE, Mood.IDLE, Mood.SLY, Mood.PLEASED]


@pytest.mark.parametrize(
    ("final", "cashed_out", "expected"),
    [
        (4, False, Fortune.BROKE),
        (99, True, Fortune.DOWN),
        (100, True, Fortune.EVEN),
        (149, True, Fortune.UP),
        (150, True, Fortune.RICH),
    ],
)
def test_a_fortune_is_judged_against_the_start(final, cashed_out, expected):
    assert fortune(100, final, cashed_out) is expected
