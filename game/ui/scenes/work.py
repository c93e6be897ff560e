"""Starting work that may take long."""

from collections.abc import Callable, Generator
from functools import partial
from typing import TypeVar

from game.rules.refusal import Refused
from game.ui.scenes import destinations as to
from game.ui.shell.scene import Go
from game.ui.shell.sliced_task import SlicedTask

_Result = TypeVar("_Result")
AT_ONCE = 0.1
"""The seconds that work may take before its progress is shown."""


def begin_work(
    go: Go,
    title: str,
    steps: Generator[float, None, _Result],
    then: Callable[[_Result], object],
    failure: str = "That could not be done",
) -> None:
    """Do quick work at once, and longer work under a progress bar that can be cancelled.

    `steps` yields how far it is, from 0 to 1, and its result goes to `then`.
    If either raises Refused, the player gets the reason under the title `failure`.
    """

    def tell(refused: Refused) -> None:
        go.push(to.Message(failure, str(refused)))

    def hand_on(result: _Result) -> None:
        try:
            then(result)
        except Refused as refused:
            tell(refused)

    def whole() -> Generator[float, None, Callable[[], object]]:
        try:
            return partial(hand_on, (yield from steps))
        except Refused as refused:
            return partial(tell, refused)

    work = SlicedTask(whole())
    if follows := work.run_for(AT_ONCE):
        follows()
    else:
        go.push(to.Progress(title, work))
