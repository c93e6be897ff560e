"""Long work as a generator: it yields how far it has come, from 0 to 1, and returns its result.

A window runs a little of it in each frame, and cancels it by dropping it.
"""

from collections.abc import Generator
from typing import TypeVar

Result = TypeVar("Result")
Task = Generator[float, None, Result]


def finish(work: Task[Result]) -> Result:
    """Do all of it at once."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: Result = done.value
            return result


def part(work: Task[Result], start: float, end: float) -> Task[Result]:
    """Do it as the stretch of a larger job that lies between these two fractions."""
    while True:
        try:
            fraction = next(work)
        except StopIteration as done:
            result: Result = done.value
            return result
        yield start + fraction * (end - start)
