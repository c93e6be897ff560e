"""Roundings, refusals and house options, each against a value worked out from the rules."""

import pytest

from game.rules.table import Ending
from tests.rules.tables import last_step, moves, new_game, played


@pytest.mark.parametrize(
    ("script", "net"),
    [
        ("2-2, place-6 10, 3-3", 1166),
        ("2-2, buy-5 5.19, 2-3", 778 - 25),
        ("lay-5 29.99, 3-4", 1999 - 99),
        ("horn 1.01, 1-1", 681),
        ("hi-lo 2, 6-6", 2900),
        ("horn-high-12 5, 6-6", 5700),
        ("horn-high-12 5, 1-1", 2600),
        ("horn-high-3 5, 1-2", 2700),
        ("horn-high-3 5, 5-6", 1100),
        ("world 5, 3-4", 0),
        ("place-6 6, 3-3", 0),
        ("place-6 6, on place-6, 3-3", 700),
        ("2-2, hard-6 5, off hard-6, 3-4", 0),
        ("pass 5, 2-2, pass-odds 10, off pass-odds, 3-4", -500),
        ("2-2, come 5, 3-3, come-odds-6 25, 2-2, 3-4", -500),
        ("2-2, come 5, 3-3, come 10, 3-3", 500),
    ],
)
def test_what_a_roll_pays(script, net):
    assert last_step(script).net == net


def test_a_commission_up_front_is_held_lost_or_given_back():
    assert played("buy-4 20", commission="up-front").table.rail == 97_900
    assert played("buy-4 20, take buy-4", commission="up-front").table.rail == 100_000
    assert last_step("3-3, buy-4 20, 3-4", commission="up-front").net == -2100
    assert last_step("3-3, buy-4 20, 2-2", commission="up-front").net == 3900
    assert "it costs $1,050.00" in str(new_game(commission="up-front").check(*moves("buy-4 1000")))


def test_taking_part_of_a_dont_bet_brings_home_the_odds_above_the_limit():
    table = played("dont-pass 10, 2-2, dont-pass-odds 60, take dont-pass 4").table
    assert table.bets == {"dont-pass": 600, "dont-pass-odds": 3600}


@pytest.mark.parametrize(
    ("table", "script", "move", "reason"),
    [
        ("fiver", "", "pass 130", "wager $130.00: you have $100.00."),
        ("fiver", "", "pass 4.99", "wager $4.99: the minimum is $5.00."),
        ("grand", "pass 5, 2-2", "pass 5", "fixed once the point is on"),
        ("grand", "", "field 5", "does not offer"),
        ("crapless", "", "dont-pass 5", "does not offer"),
        ("casino", "", "come 5", "only while a point is on"),
        ("casino", "2-2", "dont-pass 5", "only while the point is off"),
        ("casino", "2-2", "dont-come-6 5", "only through the Don't come"),
        ("casino", "2-2", "pass-odds 5", "need a bet on Pass line"),
        ("casino", "pass 5, 2-3", "pass-odds 20.01", "up to $20.00"),
        ("casino", "pass 5, 2-3", "take pass", "locked"),
        ("casino", "field 10", "take field 6", "leaves $4.00"),
        ("casino", "field 10", "take field 11", "only $10.00"),
        ("casino", "field 10", "off field", "always works"),
        ("casino", "", "off place-6", "nothing on Place 6"),
        ("casino", "1-1", "small 1", "straight after a 7"),
        ("casino", "3-4", "fire 1", "straight after a seven-out"),
    ],
)
def test_a_refusal_names_its_reason(table, script, move, reason):
    assert reason in str(played(script, table).check(*moves(move)))


def test_endings():
    assert played("pass 100, 1-1", "fiver").table.ending is Ending.BUSTED
    assert played("pass 95.01, 1-1", "fiver").table.ending is Ending.NOT_ENOUGH
    assert not played("pass 95, 1-1", "fiver").table.over
    assert played("field 999.01, 3-4").table.ending is Ending.NOT_ENOUGH
    assert not played("field 999, 3-4").table.over


@pytest.mark.parametrize(
    ("table", "bankroll", "options", "reason"),
    [
        ("roulette", None, {}, "not a table"),
        ("alley", None, {}, "needs a bankroll"),
        ("fiver", 499, {}, r"cannot start with \$4\.99"),
        ("fiver", None, {"odds": "2"}, "no house options"),
        ("casino", None, {"odds": "101"}, "1 to 100"),
        ("casino", None, {"minimum": "0.99"}, r"\$1\.00 or more"),
        ("casino", None, {"maximum": "4"}, "under the minimum"),
        ("casino", None, {"field_12": "4"}, "2 or 3"),
        ("casino", None, {"commission": "never"}, "on-win or up-front"),
        ("casino", None, {"drinks": "free"}, "not an option"),
    ],
)
def test_an_impossible_table_gets_its_reason(table, bankroll, options, reason):
    with pytest.raises(ValueError, match=reason):
        new_game(table, bankroll, **options)
