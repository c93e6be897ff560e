import random
from collections import Counter
from fractions import Fraction

import pytest

from game.rules.apply import apply
from game.rules.dice import THROWS, roll_dice, ways
from game.rules.hand import HandState
from game.rules.moves import Roll
from game.rules.refusal import Refused
from game.rules.round import Verdict, judge_come_out, judge_point, play_round
from tests.rules.tables import ALL_36, new_game, played


def test_the_36_throws_are_equally_likely():
    rng = random.Random(1)
    counts = Counter(roll_dice(rng) for _ in range(72_000))
    assert sorted(counts) == ALL_36
    chi_squared = sum((count - 2000) ** 2 / 2000 for count in counts.values())
    assert 14.7 < chi_squared < 66.6  # the 0.1% tails at 35 degrees of freedom


def test_the_tables_of_ways_match_the_36_throws():
    assert Counter(tuple(sorted(dice)) for dice in ALL_36) == THROWS
    assert Counter(map(sum, ALL_36)) == {total: ways(total) for total in range(2, 13)}


def test_rounds_are_won_at_244_in_495():
    rng, rounds = random.Random(2), 200_000
    rate = sum(play_round(rng) is Verdict.WON for _ in range(rounds)) / rounds
    error = 3 * (0.25 / rounds) ** 0.5
    assert abs(rate - 244 / 495) < error < abs(rate - 1 / 2)


def test_the_published_chance_and_lengths_come_out_exactly():
    def throws(point):
        return [apply(new_game().table._replace(shared=HandState(point)), Roll(dice)) for dice in ALL_36]

    length, won, seven_out = Fraction(1), Fraction(), Fraction()
    for first in throws(None):
        won += Fraction(first.verdict is Verdict.WON, 36)
        if first.after.point:
            ends = [step for step in throws(first.after.point) if step.after.point is None]
            length += Fraction(1, len(ends))
            won += Fraction(sum(step.verdict is Verdict.WON for step in ends), 36 * len(ends))
            seven_out += Fraction(sum(step.seven_out for step in ends), 36 * len(ends))
    assert (won, length, length / seven_out) == (Fraction(244, 495), Fraction(557, 165), Fraction(1671, 196))


def test_the_tally_counts_rounds_and_the_longest_hand():
    tally = played("3-4, 2-2, 5-5, 2-2, 3-3, 3-4, 1-1, 4-4").tally
    assert (tally.rolls, tally.won, tally.lost, tally.longest_hand) == (8, 2, 2, 6)


def test_a_table_plays_the_same_rounds_as_play_round():
    game, rng = new_game("grand"), random.Random(0)
    for _ in range(300):
        game.bet("pass", 100)
        while (step := game.roll()).after.bets:
            pass
        assert step.verdict is play_round(rng)
        assert step.net == (100 if step.verdict is Verdict.WON else -100)


def test_every_verdict():
    totals = range(2, 13)
    assert "".join(judge_come_out(n).value[0] for n in totals) == "llpppwpppwl"
    assert "".join(judge_come_out(n, crapless=True).value[0] for n in totals) == "pppppwppppp"
    assert "".join(judge_point(n, 9).value[0] for n in totals) == "aaaaalawaaa"


def test_a_refused_roll_draws_no_dice():
    game = new_game("fiver")
    with pytest.raises(Refused, match="put up a wager first"):
        game.roll()
    assert game.rng.getstate() == random.Random(0).getstate()


def test_a_streak_skips_rolls_that_move_no_money():
    assert played("pass 5, 3-4, pass 5, 2-2, 5-5, 2-2").tally.streak == 2
    assert played("pass 5, 3-4, pass 5, 1-1, pass 5, 2-2, 3-4").tally.streak == -2
