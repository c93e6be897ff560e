"""The show: a throw's account, played out one line at a time."""

import math
import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.modes.hustle.engine.run import PlayedThrow
from game.modes.hustle.figures import short
from game.modes.hustle.view.events import Gauge, ScoreEvent, ScoreEventKind
from game.ui.boards.animation.celebration import Shower
from game.ui.boards.animation.playback import Animation, Cue
from game.ui.boards.hustle import layout
from game.ui.boards.hustle.bar import draw_badge
from game.ui.boards.hustle.gauges import figure_at
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Point, between, ease, progress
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
_QUICKENING, _QUICKEST = 0.93, 0.55
"""Each charm after the first takes this much of the time, down to that."""
_STRIKES = 0.55
"""The share of a beat at which its figure arrives."""
_SWOLLEN = 0.13
_JUMP, _ARC = 26, 46
_BIG, _HUGE = 1, 3
"""A pay of so many targets."""
_TELLING, _SMALL_FRY = 4, 0.75
"""A throw that pays under a quarter of the target takes three quarters of the time."""
_LINGER = 0.7
_GAUGES: dict[ScoreEventKind, Gauge] = {
    ScoreEventKind.POT: "pot",
    ScoreEventKind.POINT_MADE: "heat",
    ScoreEventKind.NUDGE_BACK: "nudges",
}
_GOES_TO: dict[Gauge, Point] = {
    "pot": figure_at(layout.POT),
    "heat": figure_at(layout.HEAT),
    "times": (layout.PAY.cx + 110, layout.PAY.y),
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


class TimedEvent(NamedTuple):
    """An event, and when it plays."""

    event: ScoreEvent
    start: float
    strike: float
    end: float

    @property
    def gauge(self) -> Gauge:
        """The figure that it feeds."""
        return _GAUGES.get(self.event.kind, self.event.gauge)


class HustleScoring(Animation):
    """Each line flies from what made it to the figure that it changes, at a pitch above the last."""

    def __init__(
        self, throw: PlayedThrow, events: Sequence[ScoreEvent], rng: random.Random, calm: bool
    ) -> None:
        self.throw, self._calm = throw, calm
        self._size = sum(throw.pay >= throw.after.target * times for times in (_BIG, _HUGE))
        """0 for an ordinary pay or none, 1 for a whole target, 2 for one that dwarfs it."""
        self._beats = list(self._schedule([event for event in events if event.kind in _SECONDS]))
        self._paid = next((beat for beat in self._beats if beat.event.kind is ScoreEventKind.PAID), None)
        self._shower = Shower(rng) if self._size == 2 and not calm else None
        end = self._beats[-1].end
        if self._paid and self._shower:
            end = max(end, self._paid.strike + self._shower.duration)
        super().__init__(end, self._cues())

    def _schedule(self, events: Sequence[ScoreEvent]) -> Iterator[TimedEvent]:
        start, pace = 0.0, 1.0
        haste = 1 if _TELLING * self.throw.pay >= self.throw.after.target else _SMALL_FRY
        for event in events:
            length = _SECONDS[event.kind] * haste
            if event.kind is ScoreEventKind.FIRED:
                length, pace = length * pace, max(_QUICKEST, pace * _QUICKENING)
            strike = start + (
                0 if event.kind in (ScoreEventKind.DODGED, ScoreEventKind.SEVEN_OUT) else length * _STRIKES
            )
            length += _LINGER if event.kind is ScoreEventKind.PAID and self._size else 0
            yield TimedEvent(event, start, strike, start + length)
            start += length

    def _cues(self) -> Iterator[Cue]:
        pitch = min(self.throw.before.age, 4)
        for beat in self._beats:
            kind = beat.event.kind
            if kind is ScoreEventKind.PAID:
                yield Cue(beat.strike, ("pay-small", "pay-big", "pay-huge")[self._size], essential=True)
            elif kind is ScoreEventKind.SEVEN_OUT:
                yield Cue(beat.strike, "seven-out", essential=True)
                if beat.event.heat < self.throw.before.heat:
                    yield Cue(beat.strike + 0.2, "heat-lost")
            elif beat.gauge == "heat":
                yield Cue(beat.strike, "heat-up", beat.event.heat.bit_length() - 1)
            elif kind in (ScoreEventKind.POT, ScoreEventKind.FIRED):
                sound = (
                    "pot" if kind is ScoreEventKind.POT else "multiply" if beat.gauge == "times" else "add"
                )
                yield Cue(beat.strike, sound, pitch)
                pitch += 1
            else:
                yield Cue(beat.strike, _SOUNDS[kind], pitch if kind is ScoreEventKind.PRODUCT else None)

    # What the table shows meanwhile.

    @property
    def beat(self) -> TimedEvent:
        """The beat that is playing, or the last."""
        return next((beat for beat in self._beats if self.time < beat.end), self._beats[-1])

    def has_struck(self, *kinds: ScoreEventKind) -> bool:
        """Whether an event of one of these kinds has arrived."""
        return any(beat.event.kind in kinds and beat.strike <= self.time for beat in self._beats)

    def figures(self) -> tuple[int, int, int]:
        """The pot, the Heat and the score at this moment."""
        before, after, paid = self.throw.before, self.throw.after, self._paid
        struck = [beat.event for beat in self._beats if beat.strike <= self.time]
        pot, heat = (struck[-1].pot, struck[-1].heat) if struck else (before.pot, before.heat)
        if self.beat.event.kind is ScoreEventKind.SEVEN_OUT:
            pot += self.beat.event.amount * (20 - round(20 * self._share(0, 0.6))) // 20
        counted = round(100 * ease(progress(self.time, paid.strike, paid.end - 0.1))) if paid else 0
        return pot, heat, before.score + (after.score - before.score) * counted // 100

    def swollen(self) -> Gauge:
        """The gauge that has just been struck."""
        beat = self.beat
        return beat.gauge if 0 <= self.time - beat.strike < _SWOLLEN and not self._calm else ""

    def lift(self, slot: int) -> float:
        """How high the charm in a slot has jumped."""
        source = self.beat.event.source
        if not (source and source.kind == "charm" and source.place == slot and self.time < self.beat.end):
            return 0
        return 1 if self._calm else 1 + _JUMP * math.sin(math.pi * self._share(0, 0.8))

    def _share(self, start: float = 0, end: float = 1) -> float:
        """How far the present beat is through a part of itself."""
        beat = self.beat
        return progress(progress(self.time, beat.start, beat.end), start, end)

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        """Draw all that flies."""
        beat, paid = self.beat, self._paid
        kind = beat.event.kind
        if kind is ScoreEventKind.SEVEN_OUT:
            self._banner(canvas, "Seven-out", LOSS)
            self._shake(canvas, 5, beat.strike, 0.3)
        elif kind is ScoreEventKind.DODGED:
            self._banner(canvas, "Dodged!", WIN)
        elif kind is ScoreEventKind.POINT_SET:
            self._banner(canvas, f"Point: {beat.event.amount}", CREAM)
        elif kind is ScoreEventKind.POINT_MADE:
            self._banner(canvas, "Point made!", WIN)
        self._draw_pay(canvas)
        if beat.gauge and self.time < beat.end:
            self._draw_label(canvas, beat)
        if paid and self._size:
            self._shake(canvas, (0, 5, 13)[self._size], paid.strike, 0.25 + 0.25 * self._size)
        if paid and self._shower:
            self._shower.draw(canvas, self.time - paid.strike)

    def _banner(self, canvas: Canvas, text: str, fill: Fill) -> None:
        canvas.box(layout.PAY, faded(INK, 215), 20, GOLD if fill is GILT else str(fill), 2)
        canvas.text(text, layout.PAY.center, 52, fill, "serif", "center", layout.PAY.w - 30)

    def _draw_pay(self, canvas: Canvas) -> None:
        """The pot and the Heat meet, the charms multiply that, and it flies to the score."""
        beat, paid = self.beat, self._paid
        if beat.event.kind is ScoreEventKind.PRODUCT and self.time < beat.strike:
            self._banner(canvas, f"{short(beat.event.pot)} × {short(beat.event.heat)}", GILT)
        elif (
            paid
            and self.has_struck(ScoreEventKind.PRODUCT)
            and self.time < paid.start + (paid.strike - paid.start) / 2
        ):
            pay = [each.event.pay for each in self._beats if each.strike <= self.time][-1]
            swollen = 0 <= self.time - beat.strike < _SWOLLEN and not self._calm
            canvas.glow(layout.PAY, faded(GOLD, 150), 22)
            canvas.box(layout.PAY, faded(INK, 240), 20, GOLD, 3)
            size = 84 if swollen else 68
            canvas.text(short(pay), layout.PAY.center, size, GILT, "serif", "center", layout.PAY.w - 30)
        elif beat is paid and self.time < paid.end:
            flown = (
                1 if self._calm else ease(progress(self.time, (paid.start + paid.strike) / 2, paid.strike))
            )
            over = layout.SCORE.cx, layout.SCORE.y + 6
            draw_badge(canvas, paid.event.label, "times", between(layout.PAY.center, over, flown), 30, 260)

    def _draw_label(self, canvas: Canvas, beat: TimedEvent) -> None:
        start = self._origin(beat.event)
        end = _GOES_TO.get(beat.gauge, (start[0], start[1] - 30))
        flown = 0 if self._calm else ease(progress(self.time, beat.start, beat.strike))
        if flown < 1 or beat.gauge not in ("pot", "heat"):
            x, y = between(start, end, flown)
            draw_badge(
                canvas, beat.event.label, beat.gauge, (x, y - _ARC * math.sin(math.pi * flown)), 26, 220
            )

    def _origin(self, event: ScoreEvent) -> Point:
        source, (x, y) = event.source, layout.PIT.rest
        if source is None:
            return layout.CELLS[self.throw.after.last].center
        if source.kind == "charm":
            slot = layout.SLOTS[source.place - 1]
            return slot.cx, slot.y - 28
        if source.kind == "face":
            return x + (source.place - 1.5) * (layout.PIT.apart or 0), y - 40
        return (layout.BOSS_CARD.cx, layout.BOSS_CARD.bottom + 20) if source.kind == "boss" else (x, y)

    def _shake(self, canvas: Canvas, reach: float, start: float, seconds: float) -> None:
        if not self._calm and 0 < (age := progress(self.time, start, start + seconds)) < 1:
            reach *= (1 - age) ** 2
            canvas.shake = reach * math.sin(self.time * 83), reach * math.cos(self.time * 61)
