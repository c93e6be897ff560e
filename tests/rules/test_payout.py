import random

from game.rules.dice import roll_dice
from game.rules.hand import NEW_HAND, HandState
from game.rules.moves import Roll
from game.rules.payout import resolve, settle
from tests.rules.tables import played


def test_the_hand_follows_the_dice_alone():
    assert played("2-2, 1-2, 3-1, 5-5").table.shared == HandState(10, 4, {3, 4, 10}, {4})
    assert played("2-2, 3-1, 3-4").table.shared == HandState(None, 3, set(), {4})
    assert played("2-2, 3-1, 5-5, 3-4").table.shared == NEW_HAND


def test_one_result_settles_each_player_as_if_they_played_alone():
    games = [played(bets) for bets in ("pass 10, fire 5", "dont-pass 25, lay-4 40", "small 2, hard-8 3", "")]
    tables, rng = [game.table for game in games], random.Random(3)
    for _ in range(60):
        roll = Roll(roll_dice(rng))
        result = resolve(tables[0].house, tables[0].shared, roll)
        steps = [settle(table, result) for table in tables]
        assert steps == [game.play(roll) for game in games]
        tables = [step.after for step in steps]
    assert len({table.balance for table in tables}) == len(games)
