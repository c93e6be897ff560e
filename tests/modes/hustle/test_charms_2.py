"""Each charm of edition 2 does what its sentence says, at both levels.

The expected amount is read from the sentence itself. A script is dice by their sides, as in `runs.steps`.
"""

import re

import pytest

from game.modes.hustle.engine.effects import Stat, TableRule
from game.modes.hustle.engine.legality import legal_moves
from game.modes.hustle.engine.pieces import Face
from game.rules.refusal import Refused
from tests.modes.hustle.runs import SECOND, landed, play, second, steps

DODGE = "22, 34 nudge 1 up"
# A script whose last throw fires the charm, one whose last throw does not, and how often the amount counts.
POT = {
    "cherries": ("33", "24"),
    "snake": ("41", "23"),
    "magnet": ("33 nudge 1 down", "23"),
    "bullseye": ("22, 33", "22, 44"),
    "beer": ("26", "45"),
    "domino": ("45", "46"),
    "key": ("45", "22, 45"),
    "owl": ("45", "46"),
    "candle": ("22, 45, 46", "", 3),
    "feather": ("45", "45 nudge 1 up", 3),
    "acorn": ("22, 22, 45", "45"),
    "black-cat": (f"{DODGE}, 45", "45"),
    "umbrella": (DODGE, "22, 44 nudge 1 up"),
}
HEAT = {
    "chili": ("22, 13", "22"),
    "rocket": ("62", "53"),
    "lantern": ("23", "33"),
    "bellows": ("22 nudge 1 up", "22 nudge 1 down"),
    "parrot": ("22, 45, 36", "22, 45, 46"),
    "horseshoe": ("56", "22, 56"),
    "pendulum": ("22, 45", "22, 23"),
    "ladder": ("22, 23", "23, 22"),
    "anvil": ("44", "35"),
    "lightning": (DODGE, "22, 44 nudge 1 up"),
    "locomotive": ("45", ""),
    "twin-moons": ("22, 13", "22"),
    "third-die": ("22 nudge 1 up", "22"),
    "oil-can": ("22 nudge 1 up", "22"),
}
PAYOUT = {
    "clover": ("23, 23", "22, 22"),
    "glove": ("22, 23 nudge 2 down", "22, 22"),
    "watch": ("22, " + "45, " * 8 + "22", "22, " + "45, " * 7 + "22"),
    "flask": ("33 nudge 1 down, 33 nudge 1 down", "23, 33 nudge 1 down"),
    "hammer": ("13, 22", "22, 13"),
    "halo": ("22, 22", "22, 23 nudge 2 down"),
    "comet": ("22, 22", "22, 45, 22"),
    "compass": ("46, 46", "45, 45"),
    "turtle": ("22, 45, 45, 45, 22", "22, 45, 45, 22"),
    "metronome": ("22, 45, 22", "22, 22"),
    "abacus": ("46, 46", "44, 44"),
    "devil": ("34", ""),
    "ball-and-chain": ("34", ""),
    "poison": ("34", ""),
    "loan-shark": ("34", ""),
    "mask": ("34", ""),
    "telescope": ("22, 22", "34"),
    "lighthouse": ("22, 22", "34"),
    "lasso": ("22, 22", "34"),
    "crystal-ball": ("22, 22", "34"),
    "wishbone": ("22, 22", "22, 13"),
}
# A script, what the run has counted before the table, and how many times the payout gains the amount.
GROWING = {
    "ticket": ("34", {Stat.SOLD: 3}, 3),
    "champagne": ("34", {Stat.RIDES_WON: 4}, 4),
    "crown": ("22, 22", {Stat.HARD_POINTS: 2}, 3),
    "hourglass": ("22, 45, 22", {}, 3),
    "rabbit": ("34", {}, 11),
    "bell": ("34, 34, 34", {}, 2),
    "torch": ("22, 22, 13, 13, 45, 45", {}, 2),
    "ace": ("34", {}, 4),
    "spider": ("22, 34, 22, 34, 34", {}, 2),
}
STARTING_HEAT = {
    "match": ({}, 1),
    "thermos": ({}, 1),
    "raven": ({Stat.SEVEN_OUTS: 3}, 3),
    "cigar": ({Stat.DOUBLES: 8}, 2),
    "trophy": ({Stat.BOSSES: 2}, 2),
    "elephant": ({Stat.LAST_HEAT: 9}, 4),
}


def amount(id):
    """The first number in a charm's sentence that its level changes. A multiplier is in hundredths."""
    charm = SECOND.charms[id.rstrip("+")]
    numbers = (re.findall(r"×?\d+(?:\.\d+)?", one.sentence) for one in (charm, charm.next_level))
    text = next(pair for pair in zip(*numbers, strict=True) if pair[0] != pair[1])[id.endswith("+")]
    return round(100 * float(text[1:])) if text[0] == "×" else int(text)


def last(run, script):
    return [step.throw for step in steps(run, script) if step.throw][-1]


def rise(run, script, figure):
    throw = last(run, script)
    return getattr(throw.after, figure) - getattr(throw.before, figure)


def both_levels(ids):
    return pytest.mark.parametrize("id", [id + level for id in ids for level in ("", "+")])


@both_levels([*POT, *HEAT])
def test_a_charm_adds_on_its_throws_only(id):
    figure = "pot" if id.rstrip("+") in POT else "heat"
    fires, idle, count = (*(POT | HEAT)[id.rstrip("+")], 1)[:3]
    assert rise(second(id), fires, figure) == rise(second(), fires, figure) + count * amount(id)
    assert not idle or rise(second(id), idle, figure) == rise(second(), idle, figure)


@both_levels(PAYOUT)
def test_a_charm_multiplies_its_payouts_only(id):
    fires, idle = PAYOUT[id.rstrip("+")]
    assert last(second(id), fires).pay == last(second(), fires).pay * amount(id) // 100 > 0
    assert not idle or last(second(id), idle).pay == last(second(), idle).pay > 0


@both_levels(GROWING)
def test_a_payout_grows(id):
    script, counts, count = GROWING[id.rstrip("+")]
    expected = last(second(), script).pay * (100 + count * amount(id)) // 100
    assert last(second(id, counts=counts), script).pay == expected


@both_levels(STARTING_HEAT)
def test_heat_starts_higher_and_a_seven_out_goes_back_to_it(id):
    counts, count = STARTING_HEAT[id.rstrip("+")]
    run = second(id, counts=counts)
    assert run.table.heat == play(run, "22, 34").table.heat == 1 + count * amount(id)


def purse(*charms, cash=0, script="34, take"):
    return play(second(*charms, cash=cash, target=20), script).cash - cash


def pay(run, script):
    return last(run, script).pay


def after(id, script, **more):
    return play(second(id, **more), script).table


BUST = "34, ride, 22, 34, 22, 34"
GOLD_ONES = {(1, 1): Face(1, "gold"), (2, 1): Face(1, "gold")}
# For a charm's id at either level and its amount: what happened, and what the sentence says.
OTHERS = {
    "piggy-bank": lambda id, n: ((pay(second(id), "22, 22"), after(id, "22, 22").cash), ((30 + n) * 2, 1)),
    "honeycomb": lambda id, n: (after(id, "22", chips={6: 2, 9: 1}).pot, 15 + 3 * n),
    "top-hat": lambda id, n: (after(id, "22", cash=7).pot, 15 + 20 + 7 * n),
    "kettle": lambda id, n: (after(id, "22", heat=5).pot, 15 + 5 * n),
    "snowball": lambda id, n: (after(id, "22, 45").pot, 25 * n // 100),
    "staircase": lambda id, n: ((after(id, "22, 23").pot, after(id, "22, 33").pot), (25 * n // 100, 20)),
    "boomerang": lambda id, n: (after(id, "22, 22").pot, 30 * n // 100),
    "harmonica": lambda id, n: ((after(id, "34").score, after(id, "34").pot), (20 + n, 20 + n)),
    "dynamite": lambda id, n: (
        (after(id, "12", heat=4).heat, after(id, "56", heat=4).heat),
        (4 * n // 100, 4),
    ),
    "heart": lambda id, n: (pay(second(id, counts={Stat.LIVES_LOST: 2}), "34"), 20 * (150 + 2 * n) // 100),
    "paintbrush": lambda id, n: (pay(second(id, painted=GOLD_ONES), "34"), 20 * (100 + 2 * n) // 100),
    "wheat": lambda id, n: ((after(id, "33, 45").score, after(id, "33, 44").score), (15 * n // 100, 0)),
    "boxcar": lambda id, n: ((after(id, "33, 63").score, after(id, "33, 63").pot), (15 * n // 100, 15)),
    "bridge": lambda id, n: (after(id, "33, 46", chips={4: 1}).score, 20 * 70 // 100 * n // 100),
    "tightrope": lambda id, n: (after(id, "34, ride, 34", target=20).score, 20 + 20 * n // 100),
    "whistle": lambda id, n: (after(id, "34, ride", target=20).throws, 11 + 2 + n),
    "fox": lambda id, n: (after(id, "33 nudge 1 up, ride", target=20).heat, 1 + n),
    "phoenix": lambda id, n: (play(second(id, target=20, throws=3), BUST).cash, 1 + n),
    "cash-register": lambda id, n: (purse(id), 5 + n),
    "ledger": lambda id, n: ((purse(id, cash=11), purse(id, cash=99)), (5 + 2 * n, 5 + 5 * n)),
    "black-sheep": lambda id, n: ((after(id, "22, 34").score, after(id, "22, 22").pot), (70 * n // 100, 0)),
    "joker": lambda id, n: ((after(id, "56").point, after(id, "66, 66").score), (11, 120 * n // 100)),
    "horn": lambda id, n: (after(id, "22, 56").score, 70 * n // 100),
    "tombstone": lambda id, n: (
        (after(id, "22, 34", heat=3).score, after(id, "22, 34", heat=3).heat),
        (105 * n // 100, 3),
    ),
    "skull-ring": lambda id, n: (after(id, "22, 34", heat=3).heat, 3 + n),
    "safe": lambda id, n: ((after(id, "22, 34").pot, after(id, "22, 34").point), (35 + n, 0)),
    "scarecrow": lambda id, n: ((after(id, "22, 61").pot, after(id, "22, 52").pot), (35 + n, 0)),
    "spur": lambda id, n: ((after(id, "22 nudge 1 up").point, after(id, "22 nudge 1 up").heat), (6, 1 + n)),
    "ferris-wheel": lambda id, n: ((second(id).table.nudges, after(id, "63 nudge 1 up").point), (3 + n, 4)),
    "coffee": lambda id, n: (second(id).table.throws, 12 + n),
}


@both_levels(OTHERS)
def test_a_charm_does_what_it_says(id):
    happened, said = OTHERS[id.rstrip("+")](id, amount(id))
    assert happened == said


def test_every_charm_is_tested():
    tested = {*POT, *HEAT, *PAYOUT, *GROWING, *STARTING_HEAT, *OTHERS, "mirror", "shadow"}
    assert tested == set(SECOND.charms)


def test_twenty_charms_or_more_change_a_rule():
    ruling = [c for c in SECOND.charms.values() if any(isinstance(e.kind, TableRule) for e in c.effects)]
    assert len(ruling) >= 20 and len(SECOND.charms) >= 80


def test_the_drawbacks():
    with pytest.raises(Refused, match="time to throw"):
        play(second("devil"), DODGE)
    assert (second("ball-and-chain").table.nudges, second("poison").table.throws) == (2, 9)
    assert purse("loan-shark") == 8 - 4
    assert (after("telescope", "33").point, after("telescope", "44").point) == (4, 10)


def test_the_other_ways_to_make_the_point():
    assert after("lasso", "33, 34").points == after("lasso", "22, 23").points == 1
    assert after("crystal-ball", "23, 45").points == after("wishbone", "23, 66").points == 1
    assert after("lasso", "33, 23").points == after("crystal-ball", "23, 46").points == 0
    assert after("lighthouse", "22, 22").point == 4
    assert pay(second("abacus"), "45, 45") == 40 * 250 // 100


def test_a_come_bet_keeps_whichever_point_is_not_made():
    def points(script):
        return after("twin-moons", script).point, after("twin-moons", script).second_point

    assert (points("22, 56"), points("22, 45"), points("22, 45, 33")) == ((4, 0), (4, 9), (4, 9))
    assert (points("22, 45, 45"), points("22, 45, 22"), points("22, 45, 34")) == ((4, 0), (9, 0), (0, 0))


def test_the_charms_that_save_nudges_throws_and_heat():
    assert after("umbrella", DODGE, nudges=0).point == 4
    assert after("oil-can", "22, 23 nudge 2 down").nudges == 3
    assert after("fox", "33 nudge 1 up, ride", target=20).nudges == 3
    assert after("spider", "22, 34").throws == 11
    assert after("thermos", "22, 34", heat=9).heat == 9


def test_the_third_die_is_the_left_die_of_the_throw_before():
    assert "swap-die" not in {move.verb for move in legal_moves(landed(second("third-die"), 5, 4))}
    run = play(second("third-die"), "54, 41 swap-die 2")
    assert (run.dice[:2], run.table.points, run.table.nudges, run.table.spare) == ((4, 5), 1, 2, 4)


def test_a_mask_turns_off_a_boss_and_a_door_but_not_the_house():
    assert second("mask", obstacle="conductor").table.throws == 12
    assert second("mask", obstacle="closing-time").table.throws == 12
    assert second("mask", obstacle="the-house").table.house_nudges == 1


def test_a_mirror_and_a_shadow_copy_their_neighbors_and_not_each_other():
    def pot(*charms):
        return play(second(*charms), "33").table.pot - 5

    one = amount("cherries")
    assert pot("shadow", "cherries", "mirror", "mirror") == 4 * one
    assert pot("cherries+", "mirror") == 3 * one
    assert pot("mirror", "cherries", "shadow") == pot("cherries", "shadow", "mirror") == one


def test_order_matters_within_the_opening_charms():
    assert not {"kettle", "rocket"} & set(SECOND.locked)
    assert play(second("rocket", "kettle"), "63").table.pot > play(second("kettle", "rocket"), "63").table.pot


def test_charms_and_faces_fire_on_a_seven_out_that_pays():
    run = second("tombstone", "candle", painted={(1, 3): Face(3, "fire")})
    pot = 15 + 20 + 3 * amount("candle")
    assert pay(run, "22, 34") == pot * 2 * amount("tombstone") // 100


def test_a_level_sells_for_more():
    owl = SECOND.charms["owl"]
    assert owl.next_level.sale_price > owl.sale_price and owl.next_level.next_level is None
