import random

import pytest
from hypothesis import given

from game.chatter.remarks import LINES, choose_chatter
from game.rules.game import CrapsGame
from game.rules.house import House
from game.rules.moves import Stake
from game.rules.table import Table
from tests.rules.tables import new_game, play, seeded, sessions, wander

EXACT = {
    "going-for-broke": "Oh, you're going for broke, huh?",
    "take-a-chance": "Aw c'mon, take a chance!",
    "busted": "Sorry, you busted!",
    "not-enough": "You do not have enough money to continue playing.",
    "up-big": "You're up big. Now's the time to cash in your chips!",
}
GOOD = {
    "doubled",
    "back-in-front",
    "big-win",
    "three-wins",
    "hot-streak",
    "natural",
    "point-made",
    "dont-won",
}
BAD = {"halved", "last-chips", "big-loss", "three-losses", "cold-streak", "crapped-out", "sevened-out"}


def keys(script, game):
    return choose_chatter(play(game, script)[-1], game.tally)


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("pass 6.99", "take-a-chance"),
        ("pass 7", None),
        ("pass 74.99", None),
        ("pass 75", "going-for-broke"),
        ("pass 75, pass 25", "going-for-broke"),
        ("pass 90, take pass 10", None),
        ("pass 100, 1-1", "busted"),
        ("pass 95.01, 1-1", "not-enough"),
        ("pass 95, 1-1", None),
        ("pass 100, 2-2, cash-out", None),
        ("pass 100, 3-4, pass 200, 3-4, pass 100, 3-4", None),
        ("pass 100, 3-4, pass 200, 3-4, pass 100.01, 3-4", "up-big"),
        ("pass 100, 3-4, pass 200, 3-4, pass 400, 3-4, pass 60, 1-1", "up-big"),
        ("pass 100, 3-4, pass 200, 3-4, pass 400, 3-4, pass 60, 2-2", None),
    ],
)
def test_the_five_exact_triggers_from_both_sides(script, expected):
    found = keys(script, new_game("fiver"))
    assert [key for key in found if key in EXACT] == ([expected] if expected else [])
    assert not expected or found[0] == expected


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("pass 5, 2-2, 5-5, 3-4", ["sevened-out"]),
        ("dont-pass 5, 2-2, 5-5, 3-4", ["dont-won"]),
        ("dont-pass 5, 2-2, 2-2", ["dont-lost"]),
        ("pass 5, dont-pass 5, 2-2, 3-4", []),
        ("2-2, 3-4", []),
        ("2-2, twelve 1, 6-6", ["long-shot"]),
        ("field 700, place-6 60", ["going-for-broke"]),
        ("field 800, place-6 60", []),
        ("pass 5", []),
    ],
)
def test_casino_remarks_follow_the_players_own_bets(script, expected):
    assert keys(script, new_game()) == expected


@seeded
@given(sessions())
def test_good_news_comes_only_with_a_gain_and_bad_news_with_a_loss(session):
    game, rng = session
    for step in wander(game, rng, 200):
        found = set(choose_chatter(step, game.tally))
        assert found <= LINES.keys()
        assert step.net > 0 or not found & {*GOOD, "long-shot"}
        assert step.net < 0 or not found & {*BAD, "short-hand", "dont-lost"}


def test_the_arcade_hears_nothing_about_its_balance():
    game = CrapsGame(Table(House("arcade", "Arcade", own_money=False), 20_000), random.Random(0))
    assert keys("2-2, twelve 200", game) == []
    assert keys("6-6", game) == ["long-shot"]


def test_every_key_is_reached_and_most_rolls_pass_in_silence():
    heard, rolls, remarks = set(), 0, 0
    for seed in range(80):
        rng = random.Random(seed)
        game = CrapsGame(("fiver", "casino")[seed % 2], rng, 10_000)
        while not game.table.over and game.tally.rolls < 260:
            if game.table.point is None:
                name = "pass" if game.table.house.classic else rng.choice(["pass", "dont-pass", "two"])
                wager = Stake(name, min(rng.choice([500, 550, 600, 700, 6000]), game.table.rail))
                if not game.check(wager):
                    heard.update(choose_chatter(game.play(wager), game.tally))
            found = choose_chatter(game.roll(), game.tally)
            heard.update(found)
            rolls, remarks = rolls + 1, remarks + bool(found)
    assert heard == LINES.keys()
    assert 0.15 < remarks / rolls < 0.5


def test_the_stock():
    assert {key: LINES[key][0] for key in EXACT} == EXACT
    every = [line for lines in LINES.values() for line in lines]
    assert len(set(every)) == len(every)
    assert min(map(len, LINES.values())) >= 2
    assert [line for line in every if len(line) > 70 or not line.isascii() or " due" in line] == []
