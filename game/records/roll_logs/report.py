"""What was read from a roll log, in words and as JSON."""

import json
from collections.abc import Iterator, Mapping

from game.records.roll_logs.log import RollLog
from game.rules.dice import ways


def expected(total: int, rolls: int) -> float:
    """How often fair dice show a total in so many rolls, on average."""
    return rolls * ways(total) / 36


def rolls_per_seven(counts: Mapping[int, int]) -> str:
    """Fair dice tend to 6.00."""
    rolls = sum(counts.values())
    return f"{rolls / counts[7]:.2f}" if counts.get(7) else "no sevens" if rolls else "none yet"


def in_words(log: RollLog) -> Iterator[str]:
    """The lines of `craps rolls`."""
    rolls, counts = len(log.rolls), log.counts
    known = sum(roll.faces is not None for roll in log.rolls)
    yield f"Rolls: {rolls:,}, read from {log.shape}. With their faces: {known:,}."
    yield f"It starts {log.start}"
    yield from filter(None, (*map(str, log.aside), log.drawn))
    yield f"\n{'Total':>5}{'Rolled':>11}{'Expected':>12}"
    for total, count in counts.items():
        yield f"{total:>5}{count:>11,}{expected(total, rolls):>12,.1f}"
    yield f"\nRolls per seven: {rolls_per_seven(counts)}. Fair dice tend to 6.00."
    yield f"Longest hand, in rolls: {log.longest_hand:,}."


def as_json(log: RollLog) -> str:
    """The totals, and the faces where the log gives them."""
    return json.dumps(
        {"totals": [roll.total for roll in log.rolls], "dice": [roll.faces for roll in log.rolls]}
    )
