"""Ways to play, shared by the tests of records and their benchmark."""

from contextlib import suppress

from game.arcade.moves import Pick
from game.records.header import Header, start
from game.records.notation import write_move, write_record
from game.rules.moves import Call, Roll, Stake, TakeDown
from game.rules.refusal import Refused
from game.rules.shortcuts import most
from game.rules.table import Ending

RICH = 100_000_000


def iron_cross(table):
    """The bets that crapssim's IronCross(5) would add now: the line, double odds, 5, 6, 8 and the field."""
    if table.point is None:
        wanted = {"pass": 500}
    else:
        places = {f"place-{n}": stake for n, stake in ((5, 1000), (6, 1200), (8, 1200)) if n != table.point}
        wanted = {"pass-odds": 1000, **places, "field": 500}
    doubled_up = [TakeDown(f"place-{table.point}")] if f"place-{table.point}" in table.bets else []
    return doubled_up + [Stake(name, stake) for name, stake in wanted.items() if name not in table.bets]


def iron_cross_record(rolls, seed="iron"):
    """Yield the lines of a casino record with every roll's faces written out."""
    header = Header("casino", RICH, seed=seed)
    game = start(header)
    yield write_record(header)
    for _ in range(rolls):
        steps = [*(game.play(move) for move in iron_cross(game.table)), game.roll()]
        yield "".join(f"{write_move(step.move)}\n" for step in steps)


def play_iron_cross(sitting, rolls):
    for _ in range(rolls):
        sitting.play_all(iron_cross(sitting.game.table))
        sitting.roll()
    return sitting


def act_at_random(sitting, rng):
    """Try one action of any sort. Many are refused."""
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
