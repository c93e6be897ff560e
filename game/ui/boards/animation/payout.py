"""Animates a payout: losing bets are raked, winners are paid, and come bets and the puck move."""

import math
import random
from typing import NamedTuple, Protocol

from game.rules.events import Event, Lost, Settled, Traveled, Won
from game.rules.money import signed
from game.rules.table import Step
from game.ui.art import chips
from game.ui.boards.animation.celebration import Celebration
from game.ui.boards.animation.playback import Animation, Cue
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Point, around, between, ease, progress
from game.ui.render.theme import INK, faded, tone

_RAKE, _PAY, _TRAVEL, _PUCK, _HOME = (0.22, 0.6), (0.1, 0.5), (0.5, 0.85), (0.15, 0.6), (0.8, 1.1)
_COUNT = _RAKE[1], _HOME[1] - 0.1
_MOST_FLYING = 20
_MOST_RAKED = 24
"""With more losers than this, the smallest are picked up one by one before the rake."""
_MOST_TAGS = 6
"""With more bets decided than this, only the receipt tells their amounts."""


class PayoutPositions(Protocol):
    """What a payout needs to know of a board."""

    chip_size: float
    puck_size: float
    dealer_at: Point
    player_at: Point

    def anchor(self, bet: str) -> Point:
        """Where a bet's chips sit."""

    def puck_at(self, point: int | None) -> Point:
        """Where the puck sits."""

    def draw_bet(self, canvas: Canvas, name: str, stake: int, at: Point) -> None:
        """Draw one bet's stack."""


class _Slide(NamedTuple):
    bet: str
    stake: int
    start: Point
    end: Point
    span: tuple[float, float]


class PayoutAnimation(Animation):
    """Shows a step's events. It draws the stacks that they touch, and the board draws the rest."""

    def __init__(self, step: Step, board: PayoutPositions, rng: random.Random, reduced_motion: bool) -> None:
        self.step, self._board, self._reduced_motion = step, board, reduced_motion
        self._slides = [slide for event in step.events if (slide := self._slide(event))]
        self._pick_up_the_smallest()
        self.moving = {slide.bet for slide in self._slides}
        won = [event for event in step.events if isinstance(event, Won)]
        winners, size = [board.anchor(event.bet) for event in won], board.chip_size
        self._winnings = [
            (
                event.net,
                chips.break_down(event.net)[: max(1, _MOST_FLYING // len(won))],
                (x - size * 0.9, y + size * 0.08),
            )
            for event, (x, y) in zip(won, winners, strict=True)
        ]
        self._celebration = Celebration(step, winners, rng, reduced_motion)
        duration = _HOME[1] if self.moving else _PUCK[1] if step.before.point != step.after.point else 0.15
        super().__init__(max(duration, self._celebration.duration), self._cues())

    def _slide(self, event: Event) -> _Slide | None:
        anchor = self._board.anchor
        if isinstance(event, Traveled):
            return _Slide(event.bet, event.stake, anchor(event.bet), anchor(event.to), _TRAVEL)
        if isinstance(event, Lost):
            return _Slide(event.bet, event.stake, anchor(event.bet), self._board.dealer_at, _RAKE)
        if isinstance(event, Settled):
            stays = isinstance(event, Won) and event.stays
            return _Slide(
                event.bet,
                event.stake,
                anchor(event.bet),
                anchor(event.bet) if stays else self._board.player_at,
                _HOME,
            )
        return None

    def _pick_up_the_smallest(self) -> None:
        raked = (slide for slide in self._slides if slide.end == self._board.dealer_at)
        losers = sorted(raked, key=lambda slide: slide.stake)
        surplus = losers[:-_MOST_RAKED]
        self._gone_at = {slide.bet: _RAKE[0] * (n + 1) / len(surplus) for n, slide in enumerate(surplus)}

    def _cues(self) -> list[Cue]:
        step, cues = self.step, []
        kinds = {type(event) for event in step.events}
        if step.net > 0:
            cues.append(Cue(0.05, "big-win" if self._celebration.size > 2 else "win", essential=True))
        elif step.seven_out or step.net < 0:
            cues.append(Cue(0, "seven-out" if step.seven_out else "lose", essential=True))
        if Lost in kinds:
            cues.append(Cue(_RAKE[0], "rake"))
        if Won in kinds:
            cues += [Cue(_PAY[1] - 0.2, "pay"), Cue(_HOME[1] - 0.1, "chip")]
        if Traveled in kinds:
            cues.append(Cue(_TRAVEL[1], "chip"))
        if step.before.point != step.after.point:
            cues.append(Cue(_PUCK[1] - 0.05, "puck"))
        return cues

    def _share(self, span: tuple[float, float]) -> float:
        return ease(progress(self.time, *span))

    @property
    def balance(self) -> int:
        """The balance as far as it has counted."""
        return self.step.before.balance + round(self.step.net * progress(self.time, *_COUNT))

    @property
    def rail(self) -> int:
        """The money that is not bet, counting the chips that have reached the player so far."""
        before, after = self.step.before.rail, self.step.after.rail
        return before + round((after - before) * progress(self.time, _HOME[0] + 0.1, _HOME[1]))

    def draw_puck(self, canvas: Canvas) -> None:
        """Flip the puck and slide it."""
        board, old, new, share = (
            self._board,
            self.step.before.point,
            self.step.after.point,
            self._share(_PUCK),
        )
        at = between(board.puck_at(old), board.puck_at(new), share)
        on = (old if share < 0.5 else new) is not None
        chips.draw_puck(canvas, on, at, board.puck_size, 1 if old == new else abs(1 - 2 * share))

    def draw(self, canvas: Canvas) -> None:
        """Draw the chips in motion, their amounts and any celebration."""
        shares = {span: self._share(span) for span in (_RAKE, _TRAVEL, _HOME)}
        for bet, stake, start, end, span in self._slides:
            gone = shares[span] == 1 and end in (self._board.dealer_at, self._board.player_at)
            if not gone and self.time < self._gone_at.get(bet, math.inf):
                self._board.draw_bet(canvas, bet, stake, between(start, end, shares[span]))
        if shares[_HOME] < 1:
            self._draw_winnings(canvas, shares[_HOME])
        if len(self.moving) <= _MOST_TAGS and self.time < _HOME[1]:
            for event in self.step.settled:
                self._draw_tag(canvas, event)
        self._celebration.draw(canvas, self.time)
        if self.step.seven_out and self.step.net <= 0 and not self._reduced_motion:
            canvas.shake = 0, 7 * math.sin(self.time * 55) * (1 - progress(self.time, 0, _RAKE[0]))

    def _draw_winnings(self, canvas: Canvas, home: float) -> None:
        """Chip by chip from the dealer, then as one stack to the player."""
        size = self._board.chip_size
        flown = [self._share((_PAY[0] + 0.05 * n, _PAY[0] + 0.05 * n + 0.22)) for n in range(chips.TALLEST)]
        for cents, values, (x, y) in self._winnings:
            if self.time >= _PAY[1]:
                chips.draw_stack(canvas, cents, between((x, y), self._board.player_at, home), size)
                continue
            for level, (value, share) in enumerate(zip(values, flown, strict=False)):
                if share:
                    chips.draw_chip(
                        canvas,
                        value,
                        between(self._board.dealer_at, (x, y - level * size * 0.04), share),
                        size,
                    )

    def _draw_tag(self, canvas: Canvas, event: Settled) -> None:
        (x, y), size = self._board.anchor(event.bet), self._board.chip_size
        text, points = signed(event.net) if event.net else "returned", size * 0.28 + 8

        def draw() -> None:
            box = around((0, 0), canvas.measure(text, points, "bold") + 16, points * 1.4)
            canvas.box(box, faded(INK, 0xEE), points)
            canvas.text(text, (0, 0), points, tone(event.net), "bold", "center")

        rise = 0 if self._reduced_motion else 10 * self._share((0, 0.4))
        canvas.layer(("tag", text, points), draw, (min(x, 1210), y - size * 0.62 - 6 - rise))
