"""Painted dice, nudges, and flights from a hand."""

import math
import random
from itertools import product

import pygame
import pytest

from game.ui.art import die
from game.ui.art.finishes import FINISHES
from game.ui.boards.animation.nudge import NudgeAnimation
from game.ui.boards.animation.throw import ThrowAnimation, Toss
from game.ui.boards.animation.tumble import LandingArea
from game.ui.render.geometry import STAGE

PIT = LandingArea((640, 460), 96, 290, 30, apart=160)
PAINTED = ((6, "gold"), (2, "fire"), (2, "jade"), (4, "wild"), (5, "plain"), (6, "plain"))


def throw(dice, painted=die.PLAIN):
    return ThrowAnimation(dice, PIT, random.Random(1), painted=(painted, painted))


def at_rest(act):
    return act.at(act.duration).poses()


def test_dice_land_on_their_spots_with_what_is_painted_on_the_engines_sides():
    for side, face in enumerate(PAINTED, 1):
        left, right = at_rest(throw((side, 5), PAINTED))
        assert (left.face, right.face) == ((0, "wild") if side == 4 else face, (5, "plain"))
        assert (left.at, right.at) == ((560, 460), (720, 460))


@pytest.mark.parametrize(("finish", "pips"), list(product(FINISHES, (1, 4, 6))))
def test_every_finish_shows_its_pips(finish, pips):
    picture = die.render(die.UNITS, 120, 0, True, True, ((pips, finish),) * 6)
    drawn = pygame.mask.from_threshold(picture, FINISHES[finish].pips, (6, 6, 6, 255))
    assert len(drawn.connected_components(100)) == pips


@pytest.mark.parametrize("painted", [die.PLAIN, PAINTED])
def test_a_nudge_tips_one_die_flat_onto_any_face_and_leaves_the_other(painted):
    for side, pips in product(range(1, 7), repeat=2):
        before = throw((side, 5), painted)
        face = pips, painted[side - 1][1]
        nudge = NudgeAnimation(before, (face, (5, "plain")))
        left, right = at_rest(nudge)
        assert (left.face, left.height, right) == (face, 0, at_rest(before)[1])
        assert die.normal_of(left.side, left.axes).z == pytest.approx(1)
        assert nudge.poses()[0].face == at_rest(before)[0].face
        assert (nudge.duration == 0) == (face == at_rest(before)[0].face)


def test_a_wild_face_can_be_settled_and_then_nudged():
    settled = NudgeAnimation(throw((4, 5), PAINTED), ((3, "wild"), (5, "plain")))
    nudged = NudgeAnimation(settled, ((2, "wild"), (5, "plain")))
    assert [at_rest(act)[0].face for act in (settled, nudged)] == [(3, "wild"), (2, "wild")]


def test_aim_and_strength_change_the_flight_and_never_how_the_dice_lie():
    flights = {}
    tosses = list(product([(20, 700), (640, 460), (1270, 400)], (-2.5, 0, 2.5), (0, 0.5, 1)))
    for toss in tosses:
        flung = throw((3, 6))
        flung.launch(Toss(*toss))
        for pose, plain in zip(at_rest(flung), at_rest(throw((3, 6))), strict=True):
            assert (pose.at, pose.face, list(pose.axes)) == (plain.at, plain.face, list(plain.axes))
        film = [[pose.at for pose in flung.at(step / 10).poses()] for step in range(3, 12)]
        assert all(STAGE.holds(at) and at[1] > PIT.wall for pair in film for at in pair)
        assert all(math.dist(*pair) > PIT.edge for pair in film)
        flights[toss] = str(film)
    assert len({film for (at, _, _), film in flights.items() if at == PIT.rest}) == 9
