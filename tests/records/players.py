"""Ways to play, shared by the tests of records and of the save."""

from contextlib import suppress

from game.arcade.moves import Pick
from game.hustle.engine.legality import legal_moves
from game.hustle.engine.moves import Keep
from game.rules.moves import Call, Roll, Stake, TakeDown
from game.rules.refusal import Refused
from game.rules.shortcuts import most
from game.rules.table import Ending
from tools.iron_cross import iron_cross


def play_iron_cross(sitting, rolls):
    for _ in range(rolls):
        sitting.play_all(iron_cross(sitting.game.table))
        sitting.roll()
    return sitting


def act_at_random(sitting, rng):
    """Try one action of any sort. Many are refused."""
    if sitting.mode.name == "hustle":
        return hustle_at_random(sitting, rng)
    table = sitting.game.table
    names, up = list(table.house.bets), list(table.bets) or ["pass"]

    def stake():
        return Stake(rng.choice(["pass", rng.choice(names)]), rng.choice([100, 500, 500, 1050]))

    actions = [
        sitting.roll,
        sitting.roll,
        sitting.undo,
        lambda: sitting.play(stake()),
        lambda: sitting.play(stake()),
        lambda: sitting.play_all([stake(), stake()]),
        lambda: sitting.play(TakeDown(rng.choice(up), rng.choice([None, 500]))),
        lambda: sitting.play(Call(rng.choice(up), rng.choice(["on", "off", "auto"]))),
        lambda: sitting.play(Pick(rng.randint(1, 3))),
    ]
    with suppress(Refused):
        rng.choice(actions)()


def hustle_at_random(sitting, rng):
    move = rng.choice([*legal_moves(sitting.game.run), Keep()])
    with suppress(Refused):
        rng.choice([sitting.roll, sitting.roll, sitting.undo, *[lambda: sitting.play(move)] * 3])()


def win_a_run(sitting):
    """Win an arcade run by making the point every time."""
    game = sitting.game
    while not game.table.over:
        if game.run.offer:
            sitting.play(Pick(1))
        if game.table.point is None:
            sitting.play(Stake("pass", most(game, "pass")))
        sitting.play(Roll((2, 2)))
    assert game.table.ending is Ending.VICTORY
    return sitting
