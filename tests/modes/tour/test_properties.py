"""What holds through any run, however it is played."""

import random
from math import floor

import pytest

from game.modes.tour.run import LifeLost, PickCharm, RoomCleared, Scored
from game.rules.catalog import catalog
from game.rules.dice import roll_dice
from game.rules.moves import Call, Roll, Stake, TakeDown
from game.rules.refusal import Refused
from game.rules.shortcuts import largest_addition, lay_out
from game.rules.table import Ending
from tests.modes.tour.player import events, new_run, next_moves, play_out

NAMES = sorted(catalog())


def any_move(game, rng):
    name = rng.choice(sorted(game.run.place.bets) if rng.random() < 0.9 else NAMES)
    up = rng.choice(list(game.table.bets) or NAMES)
    amount = rng.choice([0, 100, 250, 500, 1234, 6000, 10**6])
    working = rng.choice(["on", "off", "auto"])
    moves = [
        Stake(name, amount),
        TakeDown(up),
        Call(up, working),
        PickCharm(rng.randrange(5)),
        Roll(roll_dice(rng)),
    ]
    return rng.choice([*moves, *next_moves(game)[:1] * 3])


@pytest.mark.parametrize("seed", range(25))
def test_random_moves(seed):
    rng = random.Random(seed)
    game, moves, total = new_run(rng, str(seed), 1 + seed % 5), [], 0
    while not game.table.over:
        move = any_move(game, rng)
        before = game.run, game.table
        promised = game.preview(move.dice) if isinstance(move, Roll) else 0
        refusal = game.check(move)
        if refusal:
            with pytest.raises(Refused):
                game.play(move)
            assert (game.run, game.table) == before
            continue
        step = game.play(move)
        moves.append(move)
        for scored in events(step, Scored):
            subtotal = scored.base + sum(part.points for part in scored.parts)
            assert scored.points == floor(subtotal * scored.heat) >= 0
        assert sum(scored.points for scored in events(step, Scored)) == promised
        total += promised + sum(cleared.bonus for cleared in events(step, RoomCleared))
        run = game.run
        assert run.total == total
        assert run.lives == 0 or run.rolls_left > 0 or game.table.ending is Ending.VICTORY
        assert run.min_heat <= run.heat <= run.max_heat
        assert sum(game.table.bets.values()) <= run.cap
        assert step.net == sum(event.net for event in step.settled)
    assert game.table.ending in (Ending.VICTORY, Ending.DEFEAT)
    again = new_run(None, str(seed), 1 + seed % 5)
    for move in moves:
        again.play(move)
    assert (again.run, again.table) == (game.run, game.table)


@pytest.mark.parametrize("seed", range(15))
def test_the_ready_layout_and_the_limits_hold_on_any_felt(seed):
    rng = random.Random(seed)
    game = new_run(rng, f"ready {seed}")
    while not game.table.over:
        if not game.check(move := any_move(game, rng)):
            game.play(move)
        if game.table.over or game.run.offer:
            continue
        name = rng.choice(sorted(game.run.place.bets))
        if limit := largest_addition(game, name):
            assert game.check(Stake(name, limit)) is None
            assert game.check(Stake(name, limit + rng.choice([1, 500, 10**5]))).attempt.startswith("wager $")
        if layout := game.ready():
            game.play_all(lay_out(game.table, layout))
            assert layout.items() <= game.table.bets.items()
        assert game.table.bets
        assert game.ready() == {}


def test_a_newcomer_usually_clears_the_first_room():
    cleared = 0
    for seed in range(200):
        game = new_run(random.Random(seed), f"new {seed}")
        game.play(PickCharm(1))
        while True:
            game.play_all(next_moves(game))
            if ended := events(game.roll(), RoomCleared | LifeLost):
                cleared += isinstance(ended[0], RoomCleared)
                break
    assert cleared >= 170


def test_only_rolls_draw_on_the_dice():
    game, twin = new_run(random.Random(5), "key"), random.Random(5)
    rolled = [step.move.dice for step in play_out(game) if isinstance(step.move, Roll)]
    assert rolled == [roll_dice(twin) for _ in rolled]
