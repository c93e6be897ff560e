"""Tells from the start of a long text that it has too many rolls, so that it is refused without a wait."""

import re
from collections.abc import Callable

from game.records.roll_logs.log import MOST_ROLLS, RollLog
from game.rules.refusal import Refused

_SAMPLED_CHARACTERS = 50_000
_MARGIN = 1.02
"""An estimate that is over the limit by less than this factor is left to the exact count."""
_LEAST_SHARE = 1 / 10
"""The share of numbers that are taken to be rolls where the start cannot be read alone."""
_DIGITS_AS_ONES = bytes(ord("1" if chr(byte) in "0123456789" else " ") for byte in range(256))
_CLOSING = {"[": "]", "{": "}"}


def has_too_many_rolls(text: str, read: Callable[[str], RollLog]) -> bool:
    """Read the start, and take the rest to have as many rolls for each number."""
    if len(text) < 2 * MOST_ROLLS or (numbers := _count_numbers(text)) <= MOST_ROLLS:
        return False
    start = _start_of(text)
    try:
        share = len(read(start).rolls) / _count_numbers(start)
    except Refused:
        share = _LEAST_SHARE
    return share * numbers > _MARGIN * MOST_ROLLS


def _count_numbers(text: str) -> int:
    return text.encode(errors="replace").translate(_DIGITS_AS_ONES).count(b"1 ") + 1


def _start_of(text: str) -> str:
    """The start as a log of its own, cut after a whole item and with its brackets closed."""
    start = text[:_SAMPLED_CHARACTERS]
    for mark in "}]\n, ":
        if (at := start.rfind(mark)) > len(start) // 2:
            start = start[: at + 1].rstrip(", \n")
            break
    to_close: list[str] = []
    for bracket in re.findall(r"[\[\]{}]", re.sub(r'"(?:[^"\\\n]|\\.)*"', "", start)):
        if bracket in _CLOSING:
            to_close.append(_CLOSING[bracket])
        else:
            del to_close[-1:]
    return start + "".join(reversed(to_close))
