import random
from dataclasses import replace

import pytest

from game.systems.engine.autoplay import Autoplay
from game.systems.engine.dice import ALL_THROWS, dice_of, throws
from game.systems.engine.fast import FastPlayer
from game.systems.engine.interpreter import Interpreter
from game.systems.engine.mirror import is_symmetric
from game.systems.language.reader import read_system
from game.systems.library import Library
from game.systems.visit import Visit
from tests.systems.helpers import random_place_system, random_system, random_visit, shipped

MARKS = (1, 5, 20)


def agree(system, visit, games, cache_limit=10_000, many_states=10_000):
    fast = FastPlayer(system, visit, cache_limit, many_states)
    for game in range(games):
        result, _ = fast.play("same", game, MARKS)
        assert result == Autoplay(system, visit, dice_of("same", game)).result(MARKS), (game, visit)
    return fast


@pytest.mark.parametrize("seed", range(40))
def test_random_systems_play_as_on_the_plain_engine(seed):
    rng = random.Random(seed)
    agree(read_system(random_system(rng)), random_visit(rng), 12, many_states=0)


@pytest.mark.parametrize("seed", range(20))
def test_random_systems_play_alike_once_the_points_number_is_left_out_of_the_states(seed):
    rng = random.Random(seed)
    agree(read_system(random_system(rng, reads_point=False)), random_visit(rng), 12, many_states=10)


@pytest.mark.parametrize("seed", range(30))
def test_random_place_systems_play_alike_when_mirror_images_share_a_state(seed):
    rng = random.Random(seed)
    agree(read_system(random_place_system(rng)), random_visit(rng), 8, many_states=0)


@pytest.mark.parametrize("key", ["across-press", "double-tap", "power-press"])
def test_a_short_rail_goes_to_the_same_numbers_in_a_mirror_image(key):
    assert is_symmetric(Interpreter(shipped(key), Visit().house()))
    agree(shipped(key), Visit(bankroll=4500, rolls=40), 20, many_states=0)


def test_leaving_out_the_points_number_makes_fewer_states():
    def cached(many_states):
        return agree(shipped("inside-regress"), Visit(rolls=60), 12, many_states=many_states).cached

    assert cached(0) < cached(10_000) / 2


@pytest.mark.parametrize(
    "line",
    [
        "when hand-profit >= 2u: keep field 5",
        "when drawdown > 2u: keep field 5",
        "when profit = 0: keep field 5",
        "when profit < hand-profit: keep field 5",
        "when hand = 3: keep field 5",
        "when wins pass >= 2: keep field 5",
        "when pass won: add n 1\nwhen pass lost: add n -1\nwhen n = 1: keep field 5",
        "when pass won: add n 1\nkeep field 5 6 7 by n",
        "when rolled hard: keep field 5",
        "keep odds max",
        "when peak >= 1u and profit <= peak / 2: keep field 5",
        "when profit / drawdown > 1: keep field 5",
        "when points-made = 1: keep field 5",
        "when last-result > 5: keep field 5",
        "when roll-before = last-roll: keep field 5",
        "when pass won: add n 1\nkeep field n + 5",
        "when point 6: keep field 5",
        "keep inside 48 total",
        "keep lay-point 10",
        "keep place-6 6\non place-6",
        "keep small 1",
    ],
)
def test_a_kept_step_is_not_used_where_it_does_not_hold(line):
    agree(read_system(f"counter n\nkeep pass 5\n{line}"), Visit(bankroll=4000, rolls=20), 40, many_states=0)


@pytest.mark.parametrize("key", [path.stem for path in Library().shipped()])
def test_shipped_systems_play_as_on_the_plain_engine(key):
    agree(shipped(key), Visit(bankroll=12000, rolls=40), 3)


def test_the_kept_steps_are_bounded_and_the_results_the_same():
    assert agree(shipped("press-forever"), Visit(rolls=40), 8, cache_limit=30).cached <= 31


def test_a_long_hand_gets_more_dice():
    agree(read_system("keep pass 5"), Visit(shooters=150), 2)


def test_the_need_is_the_least_bankroll_that_misses_no_bet():
    def moves(bankroll):
        played = Autoplay(system, replace(visit, bankroll=bankroll), dice_of("need", game))
        return [each.step.move for each in played]

    system, visit = shipped("molly"), Visit(rolls=30)
    for game in range(5):
        _, need = FastPlayer(system, visit).play("need", game)
        assert moves(need) == moves(10**9) != moves(need - 1)


def test_the_dice_are_fair_and_fixed_by_the_seed():
    stream = throws("fair", 0, 200_000)
    expected = len(stream) / len(ALL_THROWS)
    assert sum((stream.count(throw) - expected) ** 2 / expected for throw in range(36)) < 66.6  # p = 0.001
    assert stream.startswith(throws("fair", 0, 50))
    assert throws("fair", 1, 50) != throws("fair", 0, 50) != throws("Fair", 0, 50)
