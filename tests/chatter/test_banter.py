import random
from itertools import pairwise

import pytest

from game.chatter.banter import Banter, Mood, ShopMoment, TableMoment
from game.chatter.banter.bosses import ANY_BOSS, BOSSES
from game.chatter.banter.shooters import SHOOTERS
from game.chatter.banter.shopkeeper import SHOPKEEPER
from game.chatter.banter.the_house import THE_HOUSE
from game.chatter.banter.wagers import ANY_HOST, BOSS_WAGERS, SHOOTER_WAGERS

PURSE_MOMENTS = {TableMoment.GOING_FOR_BROKE, TableMoment.TOOK, TableMoment.BUSTED, TableMoment.TOP_PURSE}
SPEAKERS = {
    **dict.fromkeys(BOSSES, set(TableMoment) - {TableMoment.HOUSE_NUDGED}),
    "the-house": set(TableMoment) - PURSE_MOMENTS,
    "shopkeeper": set(ShopMoment),
}
SCRIPTS = {boss: BOSSES[boss] | BOSS_WAGERS[boss] for boss in BOSSES}
SCRIPTS |= {"the-house": THE_HOUSE, "shopkeeper": SHOPKEEPER}


@pytest.mark.parametrize("speaker", SPEAKERS)
def test_a_speaker_says_every_line_before_any_again_and_none_twice_running(speaker):
    banter = Banter(speaker, random.Random(1))
    common = ANY_BOSS | ANY_HOST if speaker in BOSSES else {}
    assert set(SCRIPTS[speaker] | common) == {moment.value for moment in SPEAKERS[speaker]}
    for moment in SPEAKERS[speaker]:
        own, shared = SCRIPTS[speaker].get(moment.value, ()), common.get(moment.value, ())
        said = [banter.line(moment) for _ in range(60)]
        assert set(said[: len(own)]) == set(own)
        assert set(said[: len(own + shared)]) == set(own + shared)
        assert len(own + shared) == 1 or all(first != second for first, second in pairwise(said))


def test_no_line_belongs_to_two_speakers_or_moments():
    lines = [
        line
        for script in (*SCRIPTS.values(), *SHOOTERS.values(), *SHOOTER_WAGERS.values(), ANY_BOSS, ANY_HOST)
        for lines in script.values()
        for line in lines
    ]
    assert len(lines) == len(set(lines))


@pytest.mark.parametrize("shooter", SHOOTERS)
def test_a_shooter_borrows_no_taunt_and_lets_small_moments_pass(shooter):
    banter = Banter(shooter, random.Random(1))
    assert {banter.line(TableMoment.SEVEN_OUT) for _ in range(20)} == set(SHOOTERS[shooter]["seven-out"])
    assert banter.line(TableMoment.POINT_SET) == ""


def test_banter_leaves_the_shared_generator_alone():
    before = random.getstate()
    Banter("judge").line(TableMoment.GREETING)
    assert random.getstate() == before


def test_a_boss_enjoys_what_hurts_the_player():
    assert TableMoment.SEVEN_OUT.mood is TableMoment.VICTORIOUS.mood is Mood.PLEASED
    assert TableMoment.BIG_PAY.mood is TableMoment.BEATEN.mood is Mood.DISMAYED
    assert TableMoment.DODGED.mood is Mood.SLY
