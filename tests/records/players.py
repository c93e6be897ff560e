"""Ways to play, shared by the tests of records and of the save."""

from contextlib import suppress

from game.modes.hustle.engine.legality import legal_moves
from game.modes.hustle.engine.moves import Keep
from game.modes.tour.run import PickCharm
from game.rules.moves import Call, Roll, Stake, TakeDown
from game.rules.refusal import Refused
from game.rules.shortcuts import largest_addition
from game.rules.table import Ending
from tools.iron_cross import iron_cross


def play_iron_cross(session, rolls):
    for _ in range(rolls):
        session.play_all(iron_cross(session.game.table))
        session.roll()
    return session


def act_at_random(session, rng):
    """Try one action of any sort. Many are refused."""
    if session.mode.name == "hustle":
        return hustle_at_random(session, rng)
    table = session.game.table
    names, up = list(table.house.bets), list(table.bets) or ["pass"]

    def stake():
        return Stake(rng.choice(["pass", rng.choice(names)]), rng.choice([100, 500, 500, 1050]))

    actions = [
        session.roll,
        session.roll,
        session.undo,
        lambda: session.play(stake()),
        lambda: session.play(stake()),
        lambda: session.play_all([stake(), stake()]),
        lambda: session.play(TakeDown(rng.choice(up), rng.choice([None, 500]))),
        lambda: session.play(Call(rng.choice(up), rng.choice(["on", "off", "auto"]))),
        lambda: session.play(PickCharm(rng.randint(1, 3))),
    ]
    with suppress(Refused):
        rng.choice(actions)()


def hustle_at_random(session, rng):
    move = rng.choice([*legal_moves(session.game.run), Keep()])
    with suppress(Refused):
        rng.choice([session.roll, session.roll, session.undo, *[lambda: session.play(move)] * 3])()


def win_a_run(session):
    """Win an arcade run by making the point every time."""
    game = session.game
    while not game.table.over:
        if game.run.offer:
            session.play(PickCharm(1))
        if game.table.point is None:
            session.play(Stake("pass", largest_addition(game, "pass")))
        session.play(Roll((2, 2)))
    assert game.table.ending is Ending.VICTORY
    return session
