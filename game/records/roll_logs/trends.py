"""Small tests of a series of values."""

from collections.abc import Iterable, Sequence
from itertools import pairwise


def mostly(facts: Iterable[object]) -> bool:
    """Whether more than half are true. False if there are none."""
    truths = list(map(bool, facts))
    return 2 * sum(truths) > len(truths)


def at_least_half(facts: Iterable[object]) -> bool:
    """Whether half or more are true. False if there are none."""
    truths = list(map(bool, facts))
    return 2 * sum(truths) >= len(truths) > 0


def steps_between(numbers: Sequence[int]) -> list[int]:
    """How much each number exceeds the one before it."""
    return [after - before for before, after in pairwise(numbers)]


def counts_up(numbers: Sequence[int]) -> bool:
    """Whether these count from 0 or 1, perhaps starting again or repeating, as row and shooter numbers do."""
    in_step = all(after in (before, before + 1, 1) for before, after in pairwise(numbers))
    return len(set(numbers)) > 1 and numbers[0] in (0, 1) and in_step
