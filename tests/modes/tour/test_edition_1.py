"""Stored runs of edition 1 must replay for ever. If a change fails here, make it a new edition instead."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from game.modes.tour.edition import TourCharm
from game.modes.tour.edition_1 import EDITIONS
from game.modes.tour.game import TourGame
from game.modes.tour.run import LifeLost, RoomCleared
from game.records.reader import Record
from game.rules.apply import apply
from game.rules.dice import THROWS
from game.rules.hand import HandState
from game.rules.moves import Roll
from game.rules.refusal import Refused
from game.rules.table import Table
from tests.modes.tour.player import events

EDITION = EDITIONS[1]
# The ending, the total, the rolls, the cents won, the score of each attempt, and the charms.
PINNED = {
    1: ("victory", 13840, 232, -102000, [211, 690, 1050, 1677, 1790, 1350, 1960, 2992],
        "umbrella raven mirror diamond sunflower hammer"),
    2: ("defeat", 13244, 153, -8400, [256, 1143, 875, 1650, 1891, 1904, 1007, 1928],
        "scales bullseye mirror horseshoe diamond umbrella"),
    3: ("defeat", 9079, 153, 43500, [186, 602, 810, 1310, 780, 1800, 843, 968],
        "magnet bullseye black-cat top-hat boomerang cherries"),
    4: ("victory", 12469, 114, 46000, [180, 464, 893, 1331, 2011, 2500],
        "compass snake hammer candle honeycomb comet"),
    5: ("defeat", 8857, 197, 39800, [176, 524, 506, 772, 1376, 1102, 1940, 831],
        "ladder rocket watch clover scales anvil"),
    6: ("victory", 14114, 113, 130000, [300, 500, 710, 1588, 2760, 2676],
        "mirror chili tombstone heart honeycomb thermos"),
    7: ("victory", 15263, 107, 41500, [438, 450, 833, 1427, 2018, 3077],
        "black-cat anchor diamond boomerang locomotive heart"),
    8: ("defeat", 7400, 146, -71600, [256, 400, 550, 927, 2268, 952, 1167],
        "scales sunflower anvil bullseye hammer"),
}  # fmt: skip
# What $60.00 wins on a point of 4, in cents, from the lowest price to the highest.
WINS = {
    "pass dont-pass come dont-come big-6 big-8": [6000],
    "come-4 come-5 come-6 come-8 come-9 come-10": [6000],
    "dont-come-4 dont-come-5 dont-come-6 dont-come-8 dont-come-9 dont-come-10": [6000],
    "pass-odds come-odds-4 come-odds-10": [12000],
    "come-odds-5 come-odds-9": [9000],
    "come-odds-6 come-odds-8": [7200],
    "dont-pass-odds dont-come-odds-4 dont-come-odds-10": [3000],
    "dont-come-odds-5 dont-come-odds-9": [4000],
    "dont-come-odds-6 dont-come-odds-8": [5000],
    "place-4 place-10": [10800], "place-5 place-9": [8400], "place-6 place-8": [7000],
    "buy-4 buy-10": [11700], "buy-5 buy-9": [8700], "buy-6 buy-8": [6900],
    "lay-4 lay-10": [2850], "lay-5 lay-9": [3800], "lay-6 lay-8": [4750],
    "hard-4 hard-10 any-craps": [42000], "hard-6 hard-8": [54000],
    "field": [6000, 12000], "any-7": [24000], "three eleven": [90000], "two twelve": [180000],
}  # fmt: skip


@cache
def stored(number):
    text = (Path(__file__).with_name("runs") / f"edition-1-{number}.craps").read_text()
    record = Record(text.splitlines())
    return record.header, [move for _, move in record]


def replay(number, edition=1):
    header, moves = stored(number)
    game = TourGame(None, header.seal, int(header.options["stake"]), edition)
    try:
        steps = [game.play(move) for move in moves]
    except Refused:
        return None
    scores = [end.score for step in steps for end in events(step, RoomCleared | LifeLost)]
    charms = " ".join(charm.id for charm in game.run.charms)
    ending = game.table.ending and game.table.ending.value
    return ending, game.run.total, game.tally.rolls, sum(step.net for step in steps), scores, charms


@pytest.mark.parametrize("number", PINNED)
def test_a_stored_run_replays(number):
    assert stored(number)[0].options["edition"] == "1"
    assert replay(number) == PINNED[number]


@pytest.mark.parametrize("charm", EDITION.charms.values(), ids=EDITION.charms)
def test_some_stored_run_depends_on_each_charm(charm):
    blank = TourCharm(charm.id, charm.name, charm.text, charm.suits, charm.needs)
    blanked = EDITION._replace(charms={**EDITION.charms, charm.id: blank})
    holders = [number for number, pinned in PINNED.items() if charm.id in pinned[-1].split()]
    assert any(replay(number, blanked) != PINNED[number] for number in holders)


@pytest.mark.parametrize("name", ["The Speakeasy", "The Penthouse"])
def test_some_stored_run_depends_on_each_house_rule(name):
    rooms = tuple(replace(room, house_rule=None) if room.name == name else room for room in EDITION.rooms)
    assert any(replay(number, EDITION._replace(rooms=rooms)) != PINNED[number] for number in PINNED)


def test_what_every_bet_wins():
    house = EDITION.rooms[-1].house

    def wins(name):
        nets = {
            apply(Table(house, 10**5, {name: 6000}, shared=HandState(4)), Roll(dice)).net for dice in THROWS
        }
        return sorted(net for net in nets if net > 0)

    assert {name: wins(name) for name in house.bets} == {
        name: cents for names, cents in WINS.items() for name in names.split()
    }


def test_the_limits_of_the_tables():
    for house in (room.house for room in EDITION.rooms):
        assert (house.minimum, house.maximum, house.smallest_bet, house.up_front) == (500, 500000, 100, False)
        assert [house.odds_multiple(number) for number in house.numbers] == [3, 4, 5, 5, 4, 3]
    assert [len(room.bets) for room in EDITION.rooms] == [10, 37, 41, 47, 61, 61]
    assert (EDITION.chips, EDITION.cap, [share.percent for share in EDITION.shares]) == (
        50000,
        10000,
        [10, 4],
    )


def test_the_casino_catalog_plays_no_part(monkeypatch):
    monkeypatch.setattr("game.rules.house.catalog", None)
    rooms = tuple(replace(room, house=replace(room.house)) for room in EDITION.rooms)
    assert all(replay(number, EDITION._replace(rooms=rooms)) == PINNED[number] for number in PINNED)


@pytest.mark.parametrize(
    ("stake", "percent", "rolls", "lives"),
    [(1, 100, 30, 3), (2, 120, 30, 3), (3, 120, 27, 3), (4, 150, 27, 3), (5, 150, 27, 2)],
)
def test_the_stakes_of_edition_1(stake, percent, rolls, lives):
    run = TourGame(None, "key", stake, edition=1).run
    targets = [run._replace(room=room).target for room in range(1, 7)]
    assert targets == [target * percent // 100 for target in (150, 450, 700, 1300, 1800, 2500)]
    assert (run.rolls_left, run.lives) == (rolls, lives)
