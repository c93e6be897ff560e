"""A task is long work written as a generator, which yields its progress from 0 to 1 and returns a result.

The window runs a little of a task in each frame, and cancels it by dropping it.
"""

from collections.abc import Generator
from typing import TypeVar

Result = TypeVar("Result")
Task = Generator[float, None, Result]


def finish(work: Task[Result]) -> Result:
    """Run a task to its end, and return its result."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: Result = done.value
            return result


def part(work: Task[Result], start: float, end: float) -> Task[Result]:
    """Run a task as one part of a larger one, scaling its progress to the range from `start` to `end`."""
    while True:
        try:
            fraction = next(work)
        except StopIteration as done:
            result: Result = done.value
            return result
        yield start + fraction * (end - start)
