"""Scoring, Heat, rooms, lives and what a run refuses."""

import random
from fractions import Fraction

import pytest

from game.modes.tour.game import TourGame
from game.modes.tour.run import HeatChanged, LifeLost, PickCharm, RoomCleared, RuleFired, Scored, ScorePart
from game.rules.moves import Call, Roll, Stake
from game.rules.refusal import Refused
from game.rules.shortcuts import chip, largest_addition
from game.rules.table import Ending
from tests.modes.tour.player import events, new_run, scene, throw


def test_a_win_scores_its_whole_dollars_times_the_heat_before_the_roll():
    game = scene(bets={"pass": 10, "pass-odds": 7}, point=6, heat=Fraction(5, 4))
    step = throw(game, 2, 4)
    assert step.net == 1840
    assert events(step, Scored) == [Scored(18, (), Fraction(5, 4), 22)]
    assert events(step, HeatChanged) == [HeatChanged(Fraction(5, 4), Fraction(9, 4))]
    assert (game.run.score, game.run.total, game.run.rolls_left) == (22, 22, 29)


@pytest.mark.parametrize(
    ("bets", "point", "dice", "heat"),
    [
        ({"pass": 10}, 4, (3, 4), 1),
        ({"dont-pass": 10}, 4, (3, 4), 5),
        ({"dont-pass": 10}, 4, (2, 2), 1),
        ({"place-4": 10}, 4, (2, 2), 5),
        ({"pass": 10}, None, (1, 1), 4.5),
        ({"pass": 10}, None, (3, 4), 4.5),
        ({"pass": 10, "dont-pass": 10}, 4, (2, 2), 4.5),
        ({}, 4, (3, 4), 4.5),
    ],
)
def test_only_a_point_won_or_lost_moves_the_heat(bets, point, dice, heat):
    game = scene(bets=bets, point=point, heat=Fraction(9, 2))
    throw(game, *dice)
    assert game.run.heat == heat


def test_a_full_hedge_scores_nothing_even_with_charms():
    game = scene("horseshoe", "black-cat", bets={"pass": 50, "dont-pass": 50}, point=4)
    assert (game.preview((2, 2)), game.preview((3, 4))) == (0, 0)


@pytest.mark.parametrize(("stake", "taken"), [(25, 10), (6, 6)])
def test_the_rake_is_shown_and_never_takes_more_than_the_win(stake, taken):
    (scored,) = events(throw(scene(room=3, bets={"pass": stake}), 3, 4), Scored)
    assert (scored.parts, scored.points) == ((ScorePart(None, "The Rake", -taken),), stake - taken)


@pytest.mark.parametrize(("left", "label", "after"), [(9, "−2 rolls", (6, 3)), (2, "−1 roll", (30, 2))])
def test_closing_time_takes_rolls(left, label, after):
    game = scene(room=6, bets={"pass": 10}, point=4, rolls_left=left)
    assert [fired.label for fired in events(throw(game, 3, 4), RuleFired)] == [label]
    assert (game.run.rolls_left, game.run.lives) == after


def test_clearing_a_room_moves_on_at_once():
    game = scene(room=2, bets={"pass": 10, "place-6": 6}, point=4, score=440, total=900, rolls_left=5)
    step = throw(game, 2, 2)
    assert step.events[-1] == RoomCleared(2, 450, 80, 4)
    assert (step.after.balance, step.after.bets, step.after.over) == (51000, {"place-6": 600}, False)
    run = game.run
    assert (run.room, run.score, run.total, run.heat, run.rolls_left, len(run.offer)) == (3, 0, 990, 1, 30, 3)
    assert (game.table.balance, game.table.bets, "hard-8" in game.table.house.bets) == (50000, {}, True)


def test_the_last_roll_can_win_the_run():
    game = scene(room=6, bets={"pass": 10}, score=2490, rolls_left=1, lives=2)
    step = throw(game, 3, 4)
    assert step.events[-1] == RoomCleared(6, 2500, 2000, 0)
    assert (step.after, game.table.ending, game.run.offer) == (game.table, Ending.VICTORY, ())


@pytest.mark.parametrize("balance", [1000, 1499])
def test_running_out_of_chips_costs_a_life_and_not_the_game(balance):
    game = scene(bets={"pass": 10}, score=70, total=70)
    game.table = game.table._replace(balance=balance)
    step = throw(game, 1, 1)
    assert step.events[-1] == LifeLost("You ran out of chips.", 70, 29)
    assert (step.after.over, game.table.over, game.table.balance) == (False, False, 50000)
    assert (game.run.lives, game.run.score, game.run.total, game.run.offer) == (2, 0, 70, ())


def test_the_last_life_ends_the_run():
    game = scene(rolls_left=1, lives=1, score=70)
    step = throw(game, 2, 2)
    assert step.events[-1] == LifeLost("You ran out of rolls.", 70, 0)
    assert (step.after.ending, game.table.ending, game.run.lives) == (Ending.DEFEAT, Ending.DEFEAT, 0)
    assert str(game.check(PickCharm(1))) == "You cannot pick a charm: the game is over."


def test_an_offer_waits_for_a_pick_or_for_cashing_out():
    game = new_run(random.Random(1), "key")
    assert str(game.check(Stake("pass", 500))) == "You cannot wager $5.00: pick a charm first."
    assert str(game.check(Roll((1, 2)))) == "You cannot roll: pick a charm first."
    assert str(game.check(PickCharm(0))) == "You cannot pick charm 0: choose from 1 to 3."
    assert str(game.check(PickCharm(4))) == "You cannot pick charm 4: choose from 1 to 3."
    assert (game.ready(), game.preview((3, 4))) == ({}, 0)
    game.cash_out()
    assert (game.table.ending, game.run.offer) == (Ending.CASHED_OUT, ())


def test_a_pick_is_final():
    game = new_run(random.Random(1), "key")
    second = game.run.offer[1]
    game.play(PickCharm(2))
    assert (game.run.charms, game.can_undo) == ((second,), False)
    assert "none is on offer" in str(game.check(PickCharm(1)))


@pytest.mark.parametrize(
    ("bets", "name", "limit", "reason"),
    [
        ({"pass": 40}, "place-5", 60, "all the bets on the felt may total $100.00"),
        ({"pass": 40}, "pass-odds", 60, "all the bets on the felt may total $100.00"),
        ({"pass": 5}, "pass-odds", 15, "these odds go up to $15.00"),
        ({"hard-8": 3}, "field", 7, "field, hard way and one-roll bets may total $10.00"),
        ({"two": 1}, "eleven", 3, "one-roll bets may total $4.00"),
    ],
)
def test_a_big_chip_stops_at_the_tightest_limit(bets, name, limit, reason):
    game = scene(bets=bets, point=4)
    assert largest_addition(game, name) == limit * 100
    assert chip(game, name, 100000) == (Stake(name, limit * 100), f"Stopped at ${limit}.00: {reason}.")


def test_other_refusals():
    game = scene(room=1, bets={"place-6": 6})
    assert str(game.check(Stake("hard-8", 100))) == "You cannot wager $1.00: Hard 8 opens in room 3."
    assert str(game.check(Stake("fire", 100))) == "You cannot wager $1.00: this table does not offer fire."
    assert "Place 6 always rests on the come-out" in str(game.check(Call("place-6", "on")))
    assert game.check(Call("place-6", "off")) is None


def test_bets_made_together_go_up_whole_and_come_down_whole():
    game = scene()
    with pytest.raises(Refused, match=r"may total \$100.00"):
        game.play_all([Stake("pass", 6000), Stake("place-5", 5000)])
    assert game.table.bets == {}
    game.play_all([Stake("pass", 6000), Stake("place-5", 4000)])
    game.undo()
    assert game.table.bets == {}


@pytest.mark.parametrize(
    ("options", "message"),
    [({"stake": 0}, "stake 0"), ({"stake": 6}, "stake 6"), ({"edition": 99}, "edition 99")],
)
def test_an_unknown_stake_or_edition(options, message):
    with pytest.raises(ValueError, match=message):
        TourGame(random.Random(1), "key", **options)


@pytest.mark.parametrize(
    ("charms", "point", "layout"),
    [
        ([], None, {"pass": 40}),
        (["top-hat"], 4, {"pass": 60, "pass-odds": 90}),
        (["horseshoe", "anchor", "umbrella"], 4, {"pass": 40, "come": 20}),
        (
            ["magnet", "clover", "locomotive"],
            None,
            {"place-6": 24, "place-8": 24, "place-5": 15, "place-9": 15, "place-4": 10, "place-10": 10},
        ),
        (["horseshoe", "raven"], None, {"dont-pass": 60}),
        (["horseshoe", "scales", "raven", "sunflower"], None, {"field": 10, "pass": 40}),
        (
            ["raven"],
            4,
            {"place-6": 24, "place-8": 24, "place-5": 15, "place-9": 15, "place-4": 10, "place-10": 10},
        ),
    ],
)
def test_the_ready_layout_follows_the_charms(charms, point, layout):
    assert scene(*charms, point=point).ready() == {name: 100 * stake for name, stake in layout.items()}
