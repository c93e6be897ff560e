"""What each word does, on the plain engine."""

import json
from pathlib import Path

import pytest

from game.systems.engine.autoplay import Autoplay
from game.systems.language.reader import read_system
from game.systems.visit import Visit
from tests.systems.helpers import bets_after, dice, shipped, table_after

DATA = Path(__file__).parents[1] / "data" / "systems"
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
    ],
)
def test_lines_come_to_these_bets(text, rolls, bets):
    assert bets_after(text, rolls) == bets


def test_a_total_over_the_limit_stops_at_the_limit():
    assert bets_after("keep field 900", options=(("maximum", "50"),)) == {"field": "50"}


def test_max_odds_are_skipped_whole_if_the_rail_is_short():
    assert bets_after("keep pass 5\nkeep odds max", "33", bankroll=2900) == {"pass": "5"}


def test_crapless_multiples_and_groups():
    bets = bets_after("keep across 1u", table="crapless")
    assert [bets[f"place-{number}"] for number in (2, 3, 4, 6, 11, 12)] == ["6", "8", "5", "6", "8", "6"]


def test_calls_are_made():
    assert table_after("keep place-6 place-8 6\non across\nauto place-8").calls == {"place-6": "on"}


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
