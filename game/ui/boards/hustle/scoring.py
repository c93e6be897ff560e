"""Animates how a throw was scored, one event at a time."""

import math
import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.modes.hustle.engine.conditions import PARTIAL
from game.modes.hustle.engine.effects import Gauge
from game.modes.hustle.engine.run import PlayedThrow
from game.modes.hustle.engine.throw import ScoreReason
from game.modes.hustle.figures import short
from game.modes.hustle.view.events import ScoreEvent, ScoreEventKind
from game.ui.boards.animation.celebration import Shower
from game.ui.boards.animation.playback import Animation, Cue
from game.ui.boards.hustle import layout
from game.ui.boards.hustle.bar import draw_badge
from game.ui.boards.hustle.felt import figure_at
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, Point, between, ease, progress
from game.ui.render.theme import CREAM, GILT, GOLD, INK, LOSS, WIN, Fill, faded

_SECONDS = {
    ScoreEventKind.DODGED: 0.4,
    ScoreEventKind.POT: 0.32,
    ScoreEventKind.POINT_SET: 0.3,
    ScoreEventKind.POINT_MADE: 0.42,
    ScoreEventKind.FIRED: 0.38,
    ScoreEventKind.PRODUCT: 0.5,
    ScoreEventKind.PAID: 0.85,
    ScoreEventKind.SEVEN_OUT: 0.85,
    ScoreEventKind.NUDGE_BACK: 0.45,
}
_SPEEDUP, _SHORTEST = 0.93, 0.55
"""Each charm takes this share of the time of the one before it, down to a minimum."""
_ARRIVAL = 0.55
"""The share of an event's time after which its label reaches the gauge."""
_ENLARGED_SECONDS = 0.13
_JUMP, _ARC = 26, 46
_BIG, _HUGE = 1, 3
"""The sizes of a payout that are celebrated, in multiples of the target."""
_SMALL_PAYOUT, _SMALL_PAYOUT_TIME = 4, 0.75
"""A throw that pays under a quarter of the target takes three quarters of the time."""
_CELEBRATION_SECONDS, _BANNER_SECONDS = 0.7, 0.75
_GAUGES: dict[ScoreEventKind, Gauge] = {
    ScoreEventKind.POT: "pot",
    ScoreEventKind.POINT_MADE: "heat",
    ScoreEventKind.NUDGE_BACK: "nudges",
}
_GAUGE_POSITIONS: dict[Gauge, Point] = {
    "pot": figure_at(layout.POT),
    "heat": figure_at(layout.HEAT),
    "times": (layout.BANNER.cx + 110, layout.BANNER.y),
    "cash": (layout.CASH[0] - 30, layout.CASH[1]),
    "nudges": (layout.NUDGES_LEFT.x + 50, layout.NUDGES_LEFT.cy),
    "target": (layout.SCORE.cx, layout.SCORE_BAR.bottom + 22),
}
_SOUNDS = {
    ScoreEventKind.DODGED: "dodge",
    ScoreEventKind.POINT_SET: "puck",
    ScoreEventKind.NUDGE_BACK: "chip",
    ScoreEventKind.PRODUCT: "multiply",
}


def share_of(throw: PlayedThrow) -> str:
    """The words that go before pot × Heat when a throw scores only a share of it, such as "40% of "."""
    if not throw.after.conditions & PARTIAL:
        return ""
    return next(f"{line.amount}% of " for line in throw.lines if line.what is ScoreReason.PRODUCT)


class TimedEvent(NamedTuple):
    """An event, and when it plays."""

    event: ScoreEvent
    start: float
    arrival: float
    end: float

    @property
    def gauge(self) -> Gauge:
        """The gauge that the event changes."""
        return _GAUGES.get(self.event.kind, self.event.gauge)


class BannerAnimation(Animation):
    """A few words under the dice, with a sound."""

    def __init__(self, text: str, color: str, sound: str) -> None:
        super().__init__(_BANNER_SECONDS, [Cue(0, sound, essential=True)])
        self._text, self._color = text, color

    def draw(self, canvas: Canvas) -> None:
        """Draw the banner."""
        _draw_banner(canvas, self._text, self._color)


def _draw_banner(canvas: Canvas, text: str, fill: Fill) -> None:
    canvas.box(layout.BANNER, faded(INK, 240), 20, GOLD if fill is GILT else str(fill), 2)
    canvas.text(text, layout.BANNER.center, 52, fill, "serif", "center", layout.BANNER.w - 30)


class ScoringAnimation(Animation):
    """Each event's label flies from its source to the gauge that it changes, with a sound of rising pitch."""

    def __init__(
        self,
        throw: PlayedThrow,
        events: Sequence[ScoreEvent],
        slots: Sequence[Box],
        rng: random.Random,
        reduced_motion: bool,
    ) -> None:
        self.throw, self._slots, self._reduced_motion = throw, slots, reduced_motion
        self._payout_size = sum(throw.pay >= throw.after.target * times for times in (_BIG, _HUGE))
        """0 for an ordinary payout or none, 1 for a big one and 2 for a huge one."""
        self._events = list(self._schedule([event for event in events if event.kind in _SECONDS]))
        self._paid = next((timed for timed in self._events if timed.event.kind is ScoreEventKind.PAID), None)
        self._shower = Shower(rng) if self._payout_size == 2 and not reduced_motion else None
        end = self._events[-1].end
        if self._paid and self._shower:
            end = max(end, self._paid.arrival + self._shower.duration)
        super().__init__(end, self._cues())

    def _schedule(self, events: Sequence[ScoreEvent]) -> Iterator[TimedEvent]:
        start, pace = 0.0, 1.0
        scale = 1 if _SMALL_PAYOUT * self.throw.pay >= self.throw.after.target else _SMALL_PAYOUT_TIME
        for event in events:
            length = _SECONDS[event.kind] * scale
            if event.kind is ScoreEventKind.FIRED:
                length, pace = length * pace, max(_SHORTEST, pace * _SPEEDUP)
            arrival = start + (
                0 if event.kind in (ScoreEventKind.DODGED, ScoreEventKind.SEVEN_OUT) else length * _ARRIVAL
            )
            length += _CELEBRATION_SECONDS if event.kind is ScoreEventKind.PAID and self._payout_size else 0
            yield TimedEvent(event, start, arrival, start + length)
            start += length

    def _cues(self) -> Iterator[Cue]:
        pitch = min(self.throw.before.pot_age, 4)
        for timed in self._events:
            kind = timed.event.kind
            if kind is ScoreEventKind.PAID:
                yield Cue(
                    timed.arrival, ("pay-small", "pay-big", "pay-huge")[self._payout_size], essential=True
                )
            elif kind is ScoreEventKind.SEVEN_OUT:
                yield Cue(timed.arrival, "seven-out", essential=True)
                if timed.event.heat < self.throw.before.heat:
                    yield Cue(timed.arrival + 0.2, "heat-lost")
            elif timed.gauge == "heat":
                yield Cue(timed.arrival, "heat-up", timed.event.heat.bit_length() - 1)
            elif kind in (ScoreEventKind.POT, ScoreEventKind.FIRED):
                sound = (
                    "pot" if kind is ScoreEventKind.POT else "multiply" if timed.gauge == "times" else "add"
                )
                yield Cue(timed.arrival, sound, pitch)
                pitch += 1
            else:
                yield Cue(timed.arrival, _SOUNDS[kind], pitch if kind is ScoreEventKind.PRODUCT else None)

    # What the table shows meanwhile.

    @property
    def current(self) -> TimedEvent:
        """The event that is playing, or the last."""
        return next((timed for timed in self._events if self.time < timed.end), self._events[-1])

    def has_arrived(self, *kinds: ScoreEventKind) -> bool:
        """Whether an event of one of these kinds has arrived."""
        return any(timed.event.kind in kinds and timed.arrival <= self.time for timed in self._events)

    def figures(self) -> tuple[int, int, int]:
        """The pot, the Heat and the score at this moment."""
        before, after, paid = self.throw.before, self.throw.after, self._paid
        arrived = [timed.event for timed in self._events if timed.arrival <= self.time]
        pot, heat = (arrived[-1].pot, arrived[-1].heat) if arrived else (before.pot, before.heat)
        if self.current.event.kind is ScoreEventKind.SEVEN_OUT:
            pot += self.current.event.amount * (20 - round(20 * self._progress(0, 0.6))) // 20
        counted = round(100 * ease(progress(self.time, paid.arrival, paid.end - 0.1))) if paid else 0
        return pot, heat, before.score + (after.score - before.score) * counted // 100

    def enlarged_gauge(self) -> Gauge:
        """The gauge that a label has just reached, if any."""
        timed = self.current
        return (
            timed.gauge
            if 0 <= self.time - timed.arrival < _ENLARGED_SECONDS and not self._reduced_motion
            else ""
        )

    def lift(self, slot: int) -> float:
        """How high the charm in a slot has jumped."""
        source = self.current.event.source
        if not (source and source.kind == "charm" and source.place == slot and self.time < self.current.end):
            return 0
        return 1 if self._reduced_motion else 1 + _JUMP * math.sin(math.pi * self._progress(0, 0.8))

    def _progress(self, start: float = 0, end: float = 1) -> float:
        """The progress, from 0 to 1, through the part of the current event from `start` to `end`."""
        timed = self.current
        return progress(progress(self.time, timed.start, timed.end), start, end)

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        """Draw the banners, the flying labels and the shower of chips."""
        timed, paid = self.current, self._paid
        kind = timed.event.kind
        if kind is ScoreEventKind.SEVEN_OUT:
            _draw_banner(canvas, "Seven-out", LOSS)
            self._shake(canvas, 5, timed.arrival, 0.3)
        elif kind is ScoreEventKind.DODGED:
            _draw_banner(canvas, "Dodged!", WIN)
        elif kind is ScoreEventKind.POINT_SET:
            _draw_banner(canvas, timed.event.label, CREAM)
        elif kind is ScoreEventKind.POINT_MADE:
            _draw_banner(canvas, "Point made!", WIN)
        self._draw_pay(canvas)
        if timed.gauge and self.time < timed.end:
            self._draw_label(canvas, timed)
        if paid and self._payout_size:
            self._shake(canvas, (0, 5, 13)[self._payout_size], paid.arrival, 0.25 + 0.25 * self._payout_size)
        if paid and self._shower:
            self._shower.draw(canvas, self.time - paid.arrival)

    def _draw_pay(self, canvas: Canvas) -> None:
        """Draw pot × Heat, then the payout as charms multiply it, then its flight to the score."""
        timed, paid = self.current, self._paid
        if timed.event.kind is ScoreEventKind.PRODUCT and self.time < timed.arrival:
            _draw_banner(
                canvas, f"{share_of(self.throw)}{short(timed.event.pot)} × {short(timed.event.heat)}", GILT
            )
        elif (
            paid
            and self.has_arrived(ScoreEventKind.PRODUCT)
            and self.time < paid.start + (paid.arrival - paid.start) / 2
        ):
            pay = [each.event.pay for each in self._events if each.arrival <= self.time][-1]
            enlarged = 0 <= self.time - timed.arrival < _ENLARGED_SECONDS and not self._reduced_motion
            canvas.glow(layout.BANNER, faded(GOLD, 150), 22)
            canvas.box(layout.BANNER, faded(INK, 240), 20, GOLD, 3)
            size = 84 if enlarged else 68
            canvas.text(short(pay), layout.BANNER.center, size, GILT, "serif", "center", layout.BANNER.w - 30)
        elif timed is paid and self.time < paid.end:
            flown = (
                1
                if self._reduced_motion
                else ease(progress(self.time, (paid.start + paid.arrival) / 2, paid.arrival))
            )
            over = layout.SCORE.cx, layout.SCORE.y + 6
            draw_badge(canvas, paid.event.label, "times", between(layout.BANNER.center, over, flown), 30, 260)

    def _draw_label(self, canvas: Canvas, timed: TimedEvent) -> None:
        start = self._origin(timed.event)
        end = _GAUGE_POSITIONS.get(timed.gauge, (start[0], start[1] - 30))
        flown = 0 if self._reduced_motion else ease(progress(self.time, timed.start, timed.arrival))
        if flown < 1 or timed.gauge not in ("pot", "heat"):
            x, y = between(start, end, flown)
            draw_badge(
                canvas, timed.event.label, timed.gauge, (x, y - _ARC * math.sin(math.pi * flown)), 26, 220
            )

    def _origin(self, event: ScoreEvent) -> Point:
        source, (x, y) = event.source, layout.LANDING_AREA.rest
        if source is None:
            return layout.CELLS[self.throw.after.last_total].center
        if source.kind == "charm":
            slot = self._slots[source.place - 1]
            return slot.cx, slot.y - 28
        if source.kind == "face":
            return x + (source.place - 1.5) * (layout.LANDING_AREA.apart or 0), y - 40
        return (
            (layout.RULE_CARD.cx, layout.RULE_CARD.bottom + 20)
            if source.kind in ("boss", "hazard")
            else (x, y)
        )

    def _shake(self, canvas: Canvas, reach: float, start: float, seconds: float) -> None:
        if not self._reduced_motion and 0 < (age := progress(self.time, start, start + seconds)) < 1:
            reach *= (1 - age) ** 2
            canvas.shake = reach * math.sin(self.time * 83), reach * math.cos(self.time * 61)
