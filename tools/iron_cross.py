"""A busy and predictable way to play, for long games in the tests and the benchmark."""

from collections.abc import Iterator

from game.modes.playthrough import write_move
from game.records.header import Header, start
from game.records.notation import write_record
from game.rules.moves import Move, Stake, TakeDown
from game.rules.table import Table

RICH = 100_000_000


def iron_cross(table: Table) -> list[Move]:
    """The bets that crapssim's IronCross(5) would add now: the line, double odds, 5, 6, 8 and the field."""
    if table.point is None:
        wanted = {"pass": 500}
    else:
        places = {f"place-{n}": stake for n, stake in ((5, 1000), (6, 1200), (8, 1200)) if n != table.point}
        wanted = {"pass-odds": 1000, **places, "field": 500}
    doubled_up: list[Move] = (
        [TakeDown(f"place-{table.point}")] if f"place-{table.point}" in table.bets else []
    )
    return doubled_up + [Stake(name, stake) for name, stake in wanted.items() if name not in table.bets]


def iron_cross_record(rolls: int, seed: str = "iron") -> Iterator[str]:
    """Yield the lines of a casino record with every roll's faces written out."""
    header = Header("casino", RICH, seed=seed)
    game = start(header)
    yield write_record(header)
    for _ in range(rolls):
        steps = [*(game.play(move) for move in iron_cross(game.table)), game.roll()]
        yield "".join(f"{write_move(step.move)}\n" for step in steps)
