"""Keeping every written line within what the reader takes."""

import re
from functools import lru_cache

from game.rules.money import DOLLAR, LIMIT, plain

_LARGE_TAKE = re.compile(r"^(take \S+) (\d{10,13})(?:\.(\d\d))?$", re.MULTILINE)


@lru_cache(maxsize=1024)
def within_limits(lines: str) -> str:
    """Write a take-down of more than the limit as several. A wager that large is refused by the table.

    The odd part goes first, so that none of them leaves less than the minimum on the bet.

    >>> within_limits("take pass-odds 1499999900").split("\\n")
    ['take pass-odds 499999900', 'take pass-odds 1000000000']
    """
    return _LARGE_TAKE.sub(_in_parts, lines)


def _in_parts(line: re.Match[str]) -> str:
    full, odd = divmod(int(line[2]) * DOLLAR + int(line[3] or 0), LIMIT)
    parts = [odd, *[LIMIT] * full] if odd else [LIMIT] * full
    return "\n".join(f"{line[1]} {plain(part)}" for part in parts)
