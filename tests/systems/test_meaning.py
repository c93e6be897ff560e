"""What each word does, on the plain engine."""

import json
from pathlib import Path

import pytest

from game.rules.apply import apply
from game.rules.moves import Roll
from game.rules.shortcuts import spread_sum
from game.systems.engine.autoplay import Autoplay, SystemPlayer
from game.systems.engine.interpreter import Interpreter
from game.systems.language.reader import read_system
from game.systems.visit import Visit
from tests.systems.helpers import bets_after, dice, shipped, table_after, write_system

DATA = Path(__file__).parents[1] / "data" / "systems"
INSIDE = "place-5", "place-6", "place-8", "place-9"
ANSWERS = json.loads((DATA / "answers.json").read_text())


@pytest.mark.parametrize("bankroll", ANSWERS)
@pytest.mark.parametrize("key", ANSWERS["60"])
def test_balances_are_the_known_answers(bankroll, key):
    rolls, start = dice((DATA / "rolls.txt").read_text().replace("-", "")), int(bankroll) * 100
    result = Autoplay(shipped(key), Visit(bankroll=start), rolls, timed=False).result()
    assert [start + profit for profit in result.path] == ANSWERS[bankroll][key]


@pytest.mark.parametrize(
    ("text", "rolls", "bets"),
    [
        ("keep place 5 place 6 2u", "", {"place-5": "10", "place-6": "12"}),
        ("unit 7\nkeep place-4 field 1u", "", {"place-4": "10", "field": "7"}),
        ("keep place-6 7.50", "", {"place-6": "7.50"}),
        ("keep come 6", "22", {"come": "6"}),
        ("keep place-6 1", "", {}),
        ("keep field 9000, make field 4000", "", {}),
        ("keep pass 5\nkeep odds 20x", "22", {"pass": "5", "pass-odds": "15"}),
        ("keep dont-pass 5\nkeep odds 2x", "22", {"dont-pass": "5", "dont-pass-odds": "10"}),
        ("when point on: keep pass come-6 5", "22", {}),
        ("keep pass 5\nwhen point on: press pass", "22", {"pass": "5"}),
        ("keep pass 10\nwhen point on: make pass 5", "22", {"pass": "10"}),
        ("keep place-6 30\nmake place-6 1u", "", {"place-6": "6"}),
        ("keep place-6 30\nmake place-6 0", "", {}),
        ("press place-6 1u", "", {}),
        ("keep place-6 12\nwhen across won: press it win", "22 33", {"place-6": "26"}),
        ("keep place-6 12\nwhen across won: press it half-win", "22 33", {"place-6": "24"}),
        ("keep hard-6 1\nwhen hard-ways won: press it half-win", "22 33", {"hard-6": "6"}),
        (
            "keep place-5 big-8 10\nwhen place-5 big-8 won: press it",
            "22 44",
            {"place-5": "10", "big-8": "20"},
        ),
        ("when point on: keep inside except point 5", "33", {"place-5": "5", "place-8": "5", "place-9": "5"}),
        ("when point set: keep place-6 18, move place-6 to place-10", "22", {"place-10": "20"}),
        ("when point set: keep place-6 18, move place-6 to come-6", "22", {"place-6": "18"}),
        ("counter n\nadd n 5\nkeep field 5 6 7 by n", "", {"field": "7"}),
        ("counter n\nadd n -5\nkeep field 5 6 7 by n", "", {"field": "5"}),
        ("keep dont-pass 5\nwhen dont-pass won: keep field 5", "66", {"dont-pass": "5"}),
        ("keep dont-pass 5\nwhen dont-pass lost: keep field 5", "66", {"dont-pass": "5"}),
        ("when point made: keep field 5", "34", {}),
        ("when point made: keep field 5", "22 13", {"field": "5"}),
        ("when seven-out: keep field 5", "34", {}),
        ("when seven-out and new shooter: keep field 5", "22 34", {"field": "5"}),
        ("when rolled hard: keep field 5", "66", {}),
        ("when not not rolled hard 4: keep field 5", "22", {"field": "5"}),
        ("keep field 5\nwhen wins field = 2: keep two 1", "22 45", {"field": "5", "two": "1"}),
        (
            "keep field 5\nwhen wins field = 0 and hand-profit = 0: keep two 1",
            "22 45 34",
            {"field": "5", "two": "1"},
        ),
        (
            "keep field 5\nwhen drawdown = 1u and 0 < profit: keep two 1",
            "22 45 33",
            {"field": "5", "two": "1"},
        ),
        ("keep pass place-6 6\nwhen hand = 1: leave\nkeep field 5", "22", {"pass": "6"}),
        ("keep small 1\nwhen hand = 1: leave", "22", {"small": "1"}),
        ("keep inside 66", "", dict.fromkeys(INSIDE, "66")),
        ("keep inside 66 total", "", dict(zip(INSIDE, ("15", "18", "18", "15"), strict=True))),
        ("keep place-6 place-8 70 total", "", {"place-6": "30", "place-8": "30"}),
        ("keep hard-4 hard-10 6 total", "", {"hard-4": "3", "hard-10": "3"}),
        ("keep place-5 place-6 15\npress place-5 place-6 11 total", "", {"place-5": "20", "place-6": "21"}),
        ("keep lay point 40", "", {}),
        ("keep lay point 40", "45", {"lay-9": "40"}),
        ("keep place point buy point hard point 1u", "33", {"place-6": "6", "buy-6": "5", "hard-6": "5"}),
        ("keep hard point 1", "23", {}),
        ("keep lay-point 40\nwhen lay-point won: take lays, keep two 1", "22 34", {"two": "1"}),
        (
            "when point set: keep come 5\nwhen hand = 2: keep place-5 place-6 except comes 1u",
            "22 33",
            {"come-6": "5", "place-5": "5"},
        ),
        ("when point 6 or rolled 11: keep field 5", "56", {"field": "5"}),
        ("when point 6 or rolled 11: keep field 5", "44", {}),
        ("when not (point on or rolled 2) and hand = 1 or 3: keep field 5", "56", {"field": "5"}),
        (
            "keep hard-4 hard-6 1\nwhen hard-4 won or hard-6 won: press it",
            "33",
            {"hard-4": "1", "hard-6": "2"},
        ),
        ("keep field 2 + 3 * 4, keep two (2 + 3) * 4 / 8", "", {"field": "14", "two": "2.50"}),
        ("keep place-6 1u + 2", "", {"place-6": "12"}),
        ("keep field 5 - 9", "", {}),
        ("keep field 5\nkeep two last-result", "11", {"field": "5", "two": "10"}),
        ("keep pass 7\nkeep two 0 - last-result", "11 22", {"pass": "7", "two": "7"}),
        ("keep field 5\nwhen hand = 3: keep two peak", "11 33 44", {"field": "5", "two": "10"}),
        ("keep two points-made", "22 22 34 22 22", {"two": "2"}),
        ("keep two points-made", "22 22 22 34", {}),
        ("keep two roll-before, keep three last-roll", "45 56", {"two": "9", "three": "11"}),
        ("keep place-4 10\nwhen across won: power-press it", "33 22", {"place-4": "30"}),
        ("keep place-6 7\npower-press place-6", "", {"place-6": "7"}),
        ("list l 5 6 7\ncross-off first l, append l 9, keep field ends l", "", {"field": "15"}),
        (
            "list l 5 6\ncross-off last l, keep field ends l, keep two length l",
            "",
            {"field": "5", "two": "1"},
        ),
        ("list l 5\ncross-off ends l, cross-off ends l, keep field first l", "", {}),
    ],
)
def test_lines_come_to_these_bets(text, rolls, bets):
    assert bets_after(text, rolls) == bets


def test_a_total_over_the_limit_stops_at_the_limit():
    assert bets_after("keep field 900", options=(("maximum", "50"),)) == {"field": "50"}


@pytest.mark.parametrize(("total", "rolls"), [(66, "22"), (66, "33"), (48, "33"), (176, "33"), (51, "23")])
def test_a_total_is_shared_as_the_dealer_shares_it(total, rolls):
    dealers = spread_sum(table_after("keep pass 5", rolls), (5, 6, 8, 9), total * 100)
    table = table_after(f"keep pass 5\nwhen point on: keep inside {total} total", rolls)
    assert table.bets == {"pass": 500, **{move.bet: move.amount for move in dealers}}


@pytest.mark.parametrize("key", ["inside-press", "press-forever", "across-press"])
@pytest.mark.parametrize(("minimum", "six", "five"), [(5, 12, 10), (10, 18, 15), (15, 24, 20), (25, 60, 50)])
def test_pressed_a_unit_presses_a_chip_at_any_minimum(key, minimum, six, five):
    bets = table_after(write_system(shipped(key)), "22 11 33 23", options=(("minimum", str(minimum)),)).bets
    assert (bets["place-6"], bets["place-5"]) == (six * 100, five * 100)


@pytest.mark.parametrize(
    ("text", "option", "rolls", "profit"),
    [
        ("keep field 5", ("field-2", "3"), "11", 15),
        ("keep dont-pass 5", ("bar", "2"), "11 66", 5),
        ("keep hard-6 1", ("hard-ways", "off"), "33 34", -1),
        ("keep place-4 40", ("auto-buy", "yes"), "33 22", 78),
    ],
)
def test_a_system_follows_the_house_options(text, option, rolls, profit):
    assert table_after(text, rolls, options=(option,)).balance == (1000 + profit) * 100


def test_max_odds_are_skipped_whole_if_the_rail_is_short():
    assert bets_after("keep pass 5\nkeep odds max", "33", bankroll=2900) == {"pass": "5"}


def test_crapless_multiples_and_groups():
    bets = bets_after("keep across 1u", table="crapless")
    assert [bets[f"place-{number}"] for number in (2, 3, 4, 6, 11, 12)] == ["6", "8", "5", "6", "8", "6"]


def test_calls_are_made():
    assert table_after("keep place-6 place-8 6\non across\nauto place-8").calls == {"place-6": "on"}


def test_a_snapshot_holds_lists_and_history():
    def player():
        return SystemPlayer(Interpreter(system, table.house), table.balance)

    system, table = read_system("list l 1\nappend l roll-before, keep two ends l"), Visit().sit_down()
    first, second = player(), player()
    first.record_roll(apply(table, Roll((5, 6))))
    first.take_turn(table)
    second.restore(json.loads(json.dumps(first.snapshot())))
    second.record_roll(apply(table, Roll((1, 2))))
    assert second.take_turn(table).table.bets == {"two": 1200}


def result(text, throws, **settings):
    result = Autoplay(read_system(text), Visit(**settings), dice(throws)).result()
    return result.result, result.rolls, result.broke


def test_at_the_end_of_the_time_the_line_is_played_out_and_nothing_is_added():
    assert result("keep pass place-6 6", "22 33 33 22 34 34", rolls=2) == (1300, 4, False)


def test_shooters_are_counted_by_seven_outs():
    assert result("keep pass 5", "34 22 34 34 22 34 34 34", shooters=2) == (0, 6, False)


def test_a_goal_and_a_limit_end_the_visit():
    assert result("keep pass 5", "34 34 34 34", win_goal=1000) == (1000, 2, False)
    assert result("keep pass 5", "11 11 11 11", loss_limit=1000) == (-1000, 2, False)


def test_broke_is_an_empty_table_and_a_rail_too_short():
    assert result("keep pass 5", "11 11 11", bankroll=900) == (-500, 1, True)
    assert result("keep pass 5", "11 11 11", bankroll=500, rolls=1) == (-500, 1, True)
    assert result("keep pass 5", "11 11 11", bankroll=900, rolls=1) == (-500, 1, False)


def test_the_five_count_waits_for_five_rolls_and_a_box_number():
    game = Autoplay(shipped("five-count"), Visit(), dice("34 22 11 66 56 12 33 44"), timed=False)
    assert [bool(played.step.before.bets) for played in game if played.step.verdict] == [False] * 7 + [True]
