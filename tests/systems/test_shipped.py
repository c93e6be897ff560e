"""A short hand of each of six shipped systems, worked out from its description.

Each row is the bets in dollars before a roll, the roll, and the profit after it.
"""

import pytest

from game.systems.engine.autoplay import Autoplay
from game.systems.visit import Visit
from tests.systems.helpers import dice, shipped, write_system


def placed(**changed):
    stakes = {"4": 5, "5": 5, "6": 6, "8": 6, "9": 5, "10": 5} | {key[1:]: n for key, n in changed.items()}
    return {f"place-{number}": stake for number, stake in stakes.items() if stake}


WIN, LOSE = "34", "11"
COME_6 = {"come": 5, "come-6": 5, "come-odds-6": 10}
ON_THE_4 = {"pass": 5, "pass-odds": 15}
HANDS = {
    "oscars-grind": [
        *(({"pass": 5}, LOSE, -5 * losses) for losses in (1, 2, 3, 4, 5)),
        ({"pass": 5}, WIN, -20),
        ({"pass": 10}, LOSE, -30),
        ({"pass": 10}, WIN, -20),
        ({"pass": 15}, WIN, -5),
        ({"pass": 10}, WIN, 5),  # Not 20: the series needs only 10.
        ({"pass": 5}, WIN, 10),
        ({"pass": 5}, LOSE, 5),
    ],
    "labouchere": [
        ({"pass": 20}, LOSE, -20),  # 1 2 3
        ({"pass": 25}, LOSE, -45),  # 1 2 3 4
        ({"pass": 30}, WIN, -15),  # 1 2 3 4 5
        ({"pass": 30}, WIN, 15),  # 2 3 4
        ({"pass": 15}, WIN, 30),  # 3
        ({"pass": 20}, WIN, 50),  # 1 2 3
    ],
    "power-press": [
        ({}, "46", 0),
        (placed(), "33", 7),  # 6 and 7 are 13, so 18.
        (placed(n6=18), "23", 14),  # 5 and 7 are 12, so 15.
        (placed(n6=18, n5=15), "24", 35),  # 18 and 21 are 39, so 42.
        (placed(n6=42, n5=15), "15", 84),
        (placed(n6=42, n5=15), "34", 6),
    ],
    "lay-hedge": [
        ({}, "22", 0),
        ({"dont-come": 10, "lay-4": 20}, "34", -0.5),  # The lay wins 10, less 5%.
        ({}, "46", -0.5),
        ({"dont-come": 10, "lay-10": 20}, "33", -0.5),
        ({"dont-come-6": 10}, "45", -0.5),
        ({"dont-come-6": 10}, "34", 9.5),
    ],
    "come-replaces-place": [
        ({}, "22", 0),
        (placed() | {"come": 5}, "33", 7),
        (placed(n6=0) | COME_6, "44", 14),
        (placed(n6=0, n8=0) | COME_6 | {"come-8": 5, "come-odds-8": 10}, "34", -31),
    ],
    "half-peak": [
        ({"pass": 5}, "22", 0),
        (ON_THE_4, "22", 35),
        ({"pass": 5}, "22", 35),
        (ON_THE_4, "34", 15),  # Under half, but the peak was not yet 50.
        ({"pass": 5}, "22", 15),
        (ON_THE_4, "22", 50),
        ({"pass": 5}, "22", 50),
        (ON_THE_4, "34", 30),
        ({"pass": 5}, LOSE, 25),
    ],
}


def played(key, rolls):
    game = Autoplay(shipped(key), Visit(), dice(rolls), timed=False)
    return [move.step for move in game if move.step.verdict]


@pytest.mark.parametrize("key", HANDS)
def test_a_hand_goes_as_the_description_says(key):
    steps = played(key, " ".join(roll for _, roll, _ in HANDS[key]))
    assert [
        ({name: stake / 100 for name, stake in step.before.bets.items()}, step.after.balance / 100 - 1000)
        for step in steps
    ] == [(bets, profit) for bets, _, profit in HANDS[key]]
    assert len(write_system(shipped(key)).splitlines()) <= 10


def test_keeping_half_the_peak_leaves_at_half():
    rolls = [roll for _, roll, _ in HANDS["half-peak"]]
    assert len(played("half-peak", " ".join([*rolls, WIN, WIN]))) == len(rolls)
