"""Each charm does what its sentence says, and only then."""

from fractions import Fraction

import pytest

from game.modes.tour.edition_1 import EDITIONS
from game.modes.tour.run import CharmFired, Scored
from tests.modes.tour.player import events, scene, throw

LINE = {"pass": 10, "pass-odds": 20}
DONT = {"dont-pass": 10, "dont-pass-odds": 20}
PLACE = {"place-6": 12, "place-4": 10, "buy-4": 20}
COME = {"come-5": 10, "come-9": 10, "come": 5}
HARD = {"hard-8": 3, "place-8": 6}

# The charm, the bets, the point, a throw that fires it, its points, and a throw that does not.
BONUSES = [
    ("horseshoe", {**LINE, "field": 5}, 4, (1, 3), 20, (4, 5)),
    ("scales", {**LINE, "field": 5}, 4, (1, 3), 80, (4, 5)),
    ("bullseye", {**LINE, "field": 5}, 4, (1, 3), 125, (4, 5)),
    ("black-cat", {**DONT, "field": 5}, 4, (3, 4), 10, (4, 5)),
    ("raven", {**DONT, "field": 5}, 4, (3, 4), 20, (4, 5)),
    ("tombstone", {**DONT, "field": 5}, 4, (3, 4), 7, (4, 5)),
    ("magnet", PLACE, 5, (2, 4), 28, (1, 3)),
    ("compass", PLACE, 5, (1, 3), 114, (2, 4)),
    ("honeycomb", {**PLACE, "field": 5}, 5, (2, 4), 8, (4, 5)),
    ("boomerang", {**COME, "field": 5}, 4, (2, 3), 30, (4, 6)),
    ("anchor", {**COME, "field": 5}, 4, (4, 6), 60, (2, 4)),
    ("hammer", HARD, 4, (4, 4), 108, (3, 5)),
    ("cherries", HARD, 4, (4, 4), 68, (3, 5)),
    ("sunflower", {"field": 5, "place-6": 12}, 4, (6, 6), 10, (2, 4)),
    ("snake", {"field": 5}, 4, (5, 6), 30, (4, 6)),
    ("comet", {"eleven": 2, "field": 5}, 4, (5, 6), 120, (4, 6)),
]
# The same, with the Heat that it adds.
WARMERS = [
    ("clover", {"pass": 10}, None, (3, 4), 1, (1, 2)),
    ("ladder", PLACE, 5, (2, 4), 0.25, (4, 4)),
    ("locomotive", {"come": 5}, 4, (2, 4), 0.5, (5, 6)),
    ("anvil", HARD, 4, (4, 4), 2, (3, 5)),
    ("chili", {**DONT, "field": 5}, 4, (3, 4), 1, (4, 5)),
]


@pytest.mark.parametrize(("charm", "bets", "point", "fires", "points", "idles"), BONUSES)
def test_bonus(charm, bets, point, fires, points, idles):
    (scored,) = events(throw(scene(charm, bets=bets, point=point), *fires), Scored)
    assert [(part.charm.id, part.points) for part in scored.parts] == [(charm, points)]
    assert not any(s.parts for s in events(throw(scene(charm, bets=bets, point=point), *idles), Scored))


@pytest.mark.parametrize(("charm", "bets", "point", "fires", "heat", "idles"), WARMERS)
def test_heat_added(charm, bets, point, fires, heat, idles):
    for dice, gain in ((fires, heat), (idles, 0)):
        plain, charmed = scene(bets=bets, point=point), scene(charm, bets=bets, point=point)
        throw(plain, *dice)
        labels = [fired.label for fired in events(throw(charmed, *dice), CharmFired)]
        assert charmed.run.heat - plain.run.heat == gain
        assert labels == ([f"+{gain} Heat"] if gain else [])


@pytest.mark.parametrize(
    ("charms", "bets", "dice", "kept"),
    [
        (["umbrella"], DONT, (2, 2), 3.25),
        (["umbrella"], LINE, (3, 4), 1),
        (["thermos"], LINE, (3, 4), 2.25),
        (["thermos", "umbrella"], DONT, (2, 2), 3.25),
        (["candle"], LINE, (3, 4), 1.5),
    ],
)
def test_heat_kept_after_a_lost_point(charms, bets, dice, kept):
    game = scene(*charms, bets=bets, point=4, heat=Fraction(13, 4))
    throw(game, *dice)
    assert game.run.heat == kept


def test_the_tombstone_counts_the_whole_hand():
    game = scene("tombstone", bets={"dont-pass": 10})
    steps = [throw(game, *dice) for dice in ((2, 2), (3, 3), (4, 4), (3, 4))]
    assert events(steps[-1], Scored)[0].parts[0].points == 28


def test_the_diamond_gives_rolls_back():
    game = scene("diamond", bets=HARD, point=4, rolls_left=1)
    assert [fired.label for fired in events(throw(game, 4, 4), CharmFired)] == ["+3 rolls"]
    throw(game, 3, 5)
    assert (game.run.rolls_left, game.run.lives) == (2, 3)


@pytest.mark.parametrize(("heat", "points"), [(Fraction(11, 4), 27), (Fraction(3), 60)])
def test_the_rocket_needs_heat(heat, points):
    assert scene("rocket", bets={"pass": 10}, heat=heat).preview((3, 4)) == points


def test_the_mirror_repeats_the_biggest_bonus_even_of_a_later_charm():
    (scored,) = events(throw(scene("mirror", "horseshoe", "scales", bets=LINE, point=4), 1, 3), Scored)
    assert [part[1:] for part in scored.parts] == [("Horseshoe", 20), ("Brass Scales", 80), ("Mirror", 80)]
    assert scene("mirror", bets=LINE, point=4).preview((1, 3)) == 50


def test_limits():
    run = scene("watch", "top-hat", "heart", "candle", "chili").run
    assert (run.rolls, run.rolls_left, run.cap, run.lives, run.heat, run.max_heat) == (
        35,
        35,
        15000,
        4,
        1.5,
        6,
    )


@pytest.mark.parametrize("charm", EDITIONS[1].charms)
def test_no_charm_changes_the_dice_or_the_chips(charm):
    plain, charmed = (scene(*held, score=-(10**6)) for held in ([], [charm]))
    for _ in range(25):
        for game in (plain, charmed):
            game.bet("field", 500)
            if "pass" not in game.table.bets:
                game.bet("pass", 1000)
        assert plain.roll()[:3] == charmed.roll()[:3]
