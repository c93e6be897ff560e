"""An arcade roll being scored, line by line: the win, each charm, the Heat, and the bar."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from game.arcade.charms import Charm
from game.arcade.events import CharmFired, HeatChanged, LifeLost, RoomCleared, RuleFired, Scored
from game.rules.money import dollars
from game.rules.table import Step
from game.ui.render.geometry import ease, progress
from game.ui.render.theme import CREAM, FLAME, GOLD, LOSS, WIN
from game.ui.table.motion.act import Act, Cue
from game.ui.widgets.page import counted

BEAT = 0.24
_FILL = 0.45


class Line(NamedTuple):
    """One reason for a score, or one thing that happened to the run."""

    label: str
    value: str
    colour: str
    sound: str
    charm: Charm | None = None
    running: int | None = None
    """The points so far, if this line changes them."""


def times(heat: Fraction | int) -> str:
    """Write a multiplier."""
    return f"×{float(heat):g}"


def lines_of(step: Step) -> Iterator[Line]:
    """Spell out a roll's arcade events."""
    for event in step.events:
        if isinstance(event, Scored):
            running = event.base
            yield Line(
                f"Won {dollars(step.net)}" if step.net > 0 else "No win",
                f"{running:,}",
                CREAM,
                "score",
                None,
                running,
            )
            for part in event.parts:
                running += part.points
                value, colour = f"{part.points:+,}".replace("-", "−"), WIN if part.points >= 0 else LOSS
                yield Line(
                    part.charm.name if part.charm else part.label, value, colour, "score", part.charm, running
                )
            if event.heat != 1:
                yield Line("Heat", times(event.heat), FLAME, "score", None, event.points)
        elif isinstance(event, CharmFired):
            yield Line(event.charm.name, event.label, GOLD, "charm", event.charm)
        elif isinstance(event, RuleFired):
            yield Line(event.rule.name, event.label, LOSS, "refuse")
        elif isinstance(event, HeatChanged):
            up = event.after > event.before
            yield Line(
                "Heat rises" if up else "Heat falls",
                f"to {times(event.after)}",
                FLAME if up else LOSS,
                "heat" if up else "",
            )


def points_of(step: Step) -> int:
    """What a roll scored."""
    return sum(event.points for event in step.events if isinstance(event, Scored))


def end_of(step: Step) -> RoomCleared | LifeLost | None:
    """How a roll ended the room, if it did."""
    return next((event for event in step.events if isinstance(event, RoomCleared | LifeLost)), None)


def words_for(end: RoomCleared | LifeLost) -> str:
    """Why a life was lost, or what a cleared room added."""
    if isinstance(end, LifeLost):
        return end.reason
    return (
        f"{end.bonus:,} bonus, with {counted(end.rolls_left, 'roll')} to spare."
        if end.bonus
        else "On the last roll!"
    )


class Scoring(Act):
    """Shows the lines one a beat, on a climbing note, and then fills the bar."""

    def __init__(self, step: Step) -> None:
        self.lines, self.points = list(lines_of(step)), points_of(step)
        self._counted = BEAT * len(self.lines)
        cues = [
            Cue(BEAT * n, line.sound, n if line.sound == "score" else None)
            for n, line in enumerate(self.lines)
        ]
        if self.points:
            cues.append(Cue(self._counted, "score", len(self.lines) + 1))
        super().__init__(self._counted + (_FILL if self.points else 0), cues)

    @property
    def shown(self) -> list[Line]:
        """The lines so far."""
        return self.lines[: int(self.time / BEAT) + 1]

    @property
    def beat(self) -> float:
        """How far the newest line is through its beat, from 0 to 1."""
        start = BEAT * (len(self.shown) - 1)
        return progress(self.time, start, start + BEAT)

    @property
    def running(self) -> int:
        """The roll's points as far as they have counted."""
        counts = [0, *(line.running for line in self.shown if line.running is not None)]
        if self.shown[-1].running is None:
            return counts[-1]
        return round(counts[-2] + (counts[-1] - counts[-2]) * min(1, 1.5 * self.beat))

    @property
    def banked(self) -> int:
        """The points that have reached the bar."""
        return round(self.points * ease(progress(self.time, self._counted, self._counted + _FILL)))
