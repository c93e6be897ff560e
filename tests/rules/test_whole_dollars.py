"""The options `payouts` and `bonus`, and the coach at a table with no coins."""

import random

import pytest

from game.coach.advice import Adviser
from game.coach.drills import Drill
from game.coach.edges import edge, percent
from game.coach.luck import PlainPlayer
from game.coach.preview import next_roll
from game.coach.tips import describe
from game.rules.moves import Stake, TakeDown
from game.rules.refusal import Refused
from game.rules.shortcuts import chip, largest_addition, lay_out
from tests.rules.tables import last_step, new_game, played


@pytest.mark.parametrize(
    ("bet", "dice", "cents", "dollars"),
    [
        ("buy-4 25", "1-3", 4875, 4900),
        ("buy-4 50", "1-3", 9750, 9800),
        ("buy-5 15", "1-4", 2175, 2100),
        ("lay-10 50", "3-4", 2375, 2400),
        ("lay-4 2", "3-4", 95, 0),
        ("lay-4 1", "3-4", 48, 0),
        ("place-8 10", "4-4", 1166, 1100),
        ("horn 5", "1-1", 3375, 3300),
    ],
)
def test_a_win_in_cents_and_in_dollars(bet, dice, cents, dollars):
    script = f"3-3, {bet}, {dice}"
    assert last_step(script, minimum="1").net == cents
    for commission in ("on-win", "up-front"):
        assert last_step(script, minimum="1", payouts="dollars", commission=commission).net == dollars


def test_coins_are_refused_both_ways():
    game = played("place-6 12", payouts="Dollars")
    assert (
        str(game.check(Stake("pass", 550))) == "You cannot wager $5.50: this table takes whole dollars only."
    )
    assert game.check(TakeDown("place-6", 50)).code == "coins"


def test_a_limit_on_odds_is_rounded_down():
    game = played("dont-pass 7, 3-3", payouts="dollars", odds="1")
    assert largest_addition(game, "dont-pass-odds") == 800
    assert played(
        "dont-pass 7, 3-3, dont-pass-odds 8, take dont-pass 1", payouts="dollars", odds="1"
    ).table.bets == {
        "dont-pass": 600,
        "dont-pass-odds": 700,
    }


def test_limits_and_rails_with_cents_in_them():
    game = new_game("casino", 2050, payouts="dollars", minimum="7.50")
    assert chip(game, "field", 100)[0] == Stake("field", 800)
    assert chip(game, "field", 2500)[0] == Stake("field", 2000)
    assert lay_out(game.table, {"field": 1050}) == [Stake("field", 1000)]
    plain = PlainPlayer(game.table)
    for dice in ((2, 2), (2, 2)):
        plain.roll(dice)
    assert plain.balance == 2050 + 800 + 2400
    with pytest.raises(Refused, match="needs one between its limits"):
        new_game(payouts="dollars", minimum="7.25", maximum="7.75")


@pytest.mark.parametrize(("bonus", "half", "whole"), [("30", 30, 150), ("34", 34, 175)])
def test_the_bonus_prices(bonus, half, whole):
    game = played("small 1, tall 1, all 1, 1-1, 1-2, 2-2, 2-3, 3-3, 4-4, 4-5, 5-5, 5-6, 6-6", bonus=bonus)
    assert game.table.balance == 100_000 + 100 * (2 * half + whole)


def test_the_edges_of_the_larger_bonus():
    house = new_game(bonus="34").table.house
    assert [percent(edge(house, name)) for name in ("small", "tall", "all")] == ["7.76%", "7.76%", "7.46%"]


@pytest.mark.parametrize("option", ["payouts", "bonus"])
def test_an_unknown_value_is_named(option):
    with pytest.raises(Refused, match=f'{option}.* cannot be "euros"'):
        new_game(**{option: "euros"})


def test_tips_and_the_strip_follow_the_rounding():
    table = played("pass 5, 2-3, buy-4 25", payouts="dollars").table
    tip = describe(table, "buy-4", 2500)
    assert tip.pays == "$25.00 pays $49.00: 2:1 less $1.00 commission."
    assert tip.price == "House edge 1.33%: it costs $0.33 on average."
    assert describe(table, "place-8", 1000).pays == "$10.00 pays $11.00 at 7:6, rounded down."
    assert describe(table, "pass-odds", 500).price.startswith("True odds, but rounding keeps 4.00%")
    assert next_roll(table)[4].high == 4900


@pytest.mark.parametrize(
    ("payouts", "stake", "advised"), [("dollars", 15, False), ("dollars", 20, True), ("cents", 15, True)]
)
def test_buying_the_5_is_advised_only_where_it_pays_more(payouts, stake, advised):
    remark = Adviser().remark(last_step(f"place-5 {stake}", payouts=payouts))
    assert ("Buy 5" in (remark or "")) is advised


@pytest.mark.parametrize("level", [1, 2])
def test_drills_in_whole_dollars_ask_for_rounding_and_explain_it(level):
    drill = Drill(level, random.Random(level), {}, "dollars")
    questions = [drill.next() for _ in range(60)]
    assert all(question.answer % 100 == 0 for question in questions)
    assert all(question.working.endswith(f"${question.answer // 100:,}.00.") for question in questions)
    assert any("rounded down" in question.working for question in questions)
