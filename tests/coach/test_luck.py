import random
from statistics import fmean, stdev

import pytest

from game.coach.luck import CostLedger, PlainPlayer, explain_result
from game.rules.dice import roll_dice
from game.rules.moves import Call, Stake, TakeDown
from tests.rules.tables import moves, new_game, play


@pytest.mark.parametrize(
    ("script", "cost"),
    [
        ("pass 495", 700),
        ("pass 495, 3-4", 700),
        ("pass 495, take pass", 0),
        ("pass 495, 2-2, pass-odds 100, 5-5, 3-4", 700),
        ("2-2, pass 30", 1000),
        ("2-2, place-6 66, 3-4", 100),
        ("2-2, place-6 66, 3-3, 3-3, 3-4", 300),
        ("2-2, place-6 66, 3-3, take place-6", 100),
        ("2-2, place-6 66, off place-6, 3-3, cash-out", 0),
        ("dont-pass 330, 2-2, take dont-pass", 450 + 11_000),
        ("pass 495, 2-2, cash-out", 0),
        ("2-2, come 495, 3-3, 3-3", 700),
    ],
)
def test_what_choices_cost(script, cost):
    ledger = CostLedger()
    for step in play(new_game(), script):
        ledger.count(step)
    assert ledger.cost == cost


def test_over_a_long_game_luck_averages_to_nothing_and_the_result_does_not():
    game, rng, ledger = new_game("casino", 10**9, commission="up-front"), random.Random(3), CostLedger()
    names = ["pass", "pass-odds", "dont-pass", "come", "come-6", "dont-come", "place-4", "buy-10"]
    names += ["lay-5", "big-8", "hard-6", "field", "any-7"]
    results, lucks = [], []
    for _ in range(300):
        balance, cost = game.table.balance, ledger.cost
        for _ in range(100):
            name = rng.choice(names)
            move = (
                rng.choice([TakeDown(name), Call(name, "off")])
                if name in game.table.bets
                else Stake(name, 777)
            )
            if not game.check(move):
                ledger.count(game.play(move))
            ledger.count(game.roll())
        results.append(game.table.balance - balance)
        lucks.append(results[-1] + ledger.cost - cost)
    error = stdev(lucks) / len(lucks) ** 0.5
    assert abs(fmean(lucks)) < 2 * error
    assert fmean(results) < -6 * error


@pytest.mark.parametrize(
    ("table", "bankroll", "options", "script", "balance"),
    [
        ("casino", None, {}, "3-4, 1-1, 5-6", 100_500),
        ("casino", None, {}, "2-2, 5-5, 2-2", 103_500),
        ("casino", None, {"minimum": "25", "odds": "2"}, "3-3, 3-4", 92_500),
        ("grand", None, {}, "3-3, 3-3", 103_500),
        ("crapless", None, {}, "1-1, 1-1", 103_500),
        ("fiver", 1200, {}, "3-3, 3-4, 3-4", 0),
        ("fiver", 900, {}, "1-1, 3-4, 3-3, 3-3", 400),
        ("alley", 200, {}, "3-4", 400),
    ],
)
def test_the_plain_player(table, bankroll, options, script, balance):
    player = PlainPlayer(new_game(table, bankroll, **options).table)
    for roll in moves(script):
        player.roll(roll.dice)
    assert player.balance == balance


@pytest.mark.parametrize("bankroll", [1, 99, 550, 3000])
def test_the_plain_player_stands_still_once_broke(bankroll):
    player, rng, balances = PlainPlayer(new_game("alley", bankroll).table), random.Random(1), []
    for _ in range(5000):
        player.roll(roll_dice(rng))
        balances.append(player.balance)
    assert 0 <= balances[-100] == balances[-1] < 500


USUAL = "bets like yours lose $12.00 on average (the house edge)"


@pytest.mark.parametrize(
    ("result", "cost", "sentence"),
    [
        (-8000, 1200, f"Down $80.00: {USUAL}, and luck cost you $68.00."),
        (-500, 1200, f"Down $5.00: {USUAL}, and luck gave you $7.00."),
        (8000, 1200, f"Up $80.00: {USUAL}, and luck gave you $92.00."),
        (0, 1200, f"Even: {USUAL}, and luck gave you $12.00."),
        (-1200, 1200, f"Down $12.00: {USUAL}, and you had no luck either way."),
        (5, 0, "Up $0.05: all of it was luck."),
        (0, 0, "Even: no house edge, and no luck either way."),
    ],
)
def test_verdicts(result, cost, sentence):
    assert explain_result(result, cost) == sentence


def test_a_bet_given_up_is_neither_house_edge_nor_luck():
    ledger = CostLedger()
    for step in play(new_game(), "pass 10, 2-2, come 5, 3-3, cash-out"):
        ledger.count(step)
    assert (
        explain_result(-1500, ledger.cost, ledger.given_up) == "Down $15.00: $15.00 was given up on leaving."
    )
    assert explain_result(-3000, 100, 1000).endswith(
        "As for the rest, bets like yours lose $1.00 on average (the house edge), and luck cost you $19.00."
    )
