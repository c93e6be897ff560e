"""How long a won run of the Hustle takes: its animations at normal speed, none skipped, and time to think."""

import argparse
import statistics
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from typing import NamedTuple

from game.modes.hustle.engine.apply import apply
from game.modes.hustle.engine.moves import LeaveShop
from game.modes.hustle.engine.run import start
from game.modes.hustle.options import read_setup
from game.modes.hustle.view.voices import Voices
from game.rules.dice import roll_dice
from game.rules.moves import Roll
from game.session.settings import Settings
from game.storage.store import Store
from game.ui.boards.hustle.board import HustleBoard
from game.ui.sound.audio import Audio
from tools.balance.hustle.planner import Planner
from tools.balance.hustle.shoppers import by_the_cards
from tools.bench.figure import Figure

THINKING = {"throw": 0.5, "choose": 2, "ride": 5, "round": 2, "door": 6, "shop": 25}
"""The seconds that a player is taken to spend in each phase. The shop's include the card at a table's end."""
_ALLOWED_MINUTES = 25


class RunLength(NamedTuple):
    """A won run's throws, and its minutes."""

    throws: int
    animation: float
    thinking: float


def figure(runs: int = 5) -> Figure:
    """Measure the median of the planner's first so many won runs."""
    won = list(islice(_won_runs(), runs))
    throws, animation, thinking = map(statistics.median, zip(*won, strict=True))
    minutes = [length.animation + length.thinking for length in won]
    detail = (
        f"{animation:.1f} of animation and {thinking:.1f} of thinking, in {throws:.0f} throws; "
        f"the longest of {runs} runs {max(minutes):.1f}"
    )
    return Figure(
        "a won run of the Hustle", statistics.median(minutes), "allowed", _ALLOWED_MINUTES, "min", 1, detail
    )


def _won_runs() -> Iterator[RunLength]:
    audio = Audio(Settings(Store(None)), muted=True)
    return filter(None, (_play(seed, audio) for seed in count()))


def _play(seed: int, audio: Audio) -> RunLength | None:
    """Play a run, and return its length if it is won."""
    run, voices, planner = start(read_setup({"edition": "2"}, f"length-{seed}")), Voices(), Planner()
    dice, thought = Random(f"dice-{seed}"), Random(f"thought-{seed}")
    throws, animation, thinking = 0, 0.0, 0.0
    while not (run.over or run.won):
        thinking += THINKING[run.phase]
        if run.phase == "shop":
            step = apply(by_the_cards(run, thought), LeaveShop())
        else:
            step = apply(run, Roll(roll_dice(dice)) if run.phase == "throw" else planner(run, thought))
        if run.at_table:
            board = HustleBoard(run, voices, audio, reduced_motion=False)
            animation += sum(each.duration for each in board.animate(step))
        run, throws = step.after, throws + isinstance(step.move, Roll)
    return RunLength(throws, animation / 60, thinking / 60) if run.won else None


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.bench.hustle_length", description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    print(figure(parser.parse_args().runs).row())
