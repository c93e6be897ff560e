"""Animates one roll's payout for every seat at once, in the time that one player's payout takes."""

import math
import random
from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.rules.events import Lost, Settled, Traveled, Won
from game.rules.table import Step
from game.ui.art import chips
from game.ui.boards.animation.celebration import Shower, size_of
from game.ui.boards.animation.playback import Animation, Cue
from game.ui.boards.night.layout import puck_at
from game.ui.boards.night.seat_chips import draw_seat_chip
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Point, between, ease, progress

PUCK_SIZE = 34
_DEALER = 640, 640
_RAKE, _PAY, _TRAVEL, _PUCK, _HOME = (0.15, 0.55), (0.1, 0.5), (0.5, 0.85), (0.15, 0.6), (0.7, 1.1)
_CHIP = 22


class Payee(NamedTuple):
    """One seat's part in a roll."""

    step: Step
    style: int
    rail_at: Point
    bet_at: Callable[[str], Point]
    is_person: bool


class _Flight(NamedTuple):
    """A chip that is on show from `shown` to `hidden`, and moves during `span`."""

    style: int
    start: Point
    end: Point
    span: tuple[float, float]
    shown: float = 0
    hidden: float = math.inf


class TablePayout(Animation):
    """Losers are raked to the dealer, and winnings go beside each bet and then up to their owner."""

    def __init__(self, payees: Mapping[int, Payee], rng: random.Random, reduced_motion: bool) -> None:
        self._step = next(iter(payees.values())).step
        self.moving: dict[int, set[str]] = {seat: set() for seat in payees}
        """Each seat's bets that this draws. The board draws the rest."""
        self._flights: list[_Flight] = []
        for seat, payee in payees.items():
            self._add(payee, self.moving[seat])
        people = [each.step for each in payees.values() if each.is_person]
        heard = people or [each.step for each in payees.values()]
        self._best = max(map(size_of, heard))
        self._shower = Shower(rng) if self._best == 3 and not reduced_motion else None
        duration = _HOME[1] if self._flights else _PUCK[1]
        cues = self._cues(sum(step.net for step in heard), [each.step for each in payees.values()])
        super().__init__(Shower.duration if self._shower else duration, cues)

    def _add(self, payee: Payee, moving: set[str]) -> None:
        style, home = payee.style, payee.rail_at
        for event in payee.step.events:
            if not isinstance(event, Settled | Traveled):
                continue
            at = payee.bet_at(event.bet)
            if isinstance(event, Won):
                beside = at[0] + 9, at[1] - 12
                self._flights.append(_Flight(style, _DEALER, beside, _PAY, _PAY[0], _HOME[0]))
                self._flights.append(_Flight(style, beside, home, _HOME, _HOME[0], _HOME[1]))
                if event.stays:
                    continue
            moving.add(event.bet)
            if isinstance(event, Traveled):
                self._flights.append(_Flight(style, at, payee.bet_at(event.to), _TRAVEL))
            else:
                end, span = (_DEALER, _RAKE) if isinstance(event, Lost) else (home, _HOME)
                self._flights.append(_Flight(style, at, end, span, hidden=span[1]))

    def _cues(self, net: int, steps: list[Step]) -> list[Cue]:
        step, cues = self._step, []
        kinds = {type(event) for each in steps for event in each.events}
        if net > 0:
            cues.append(Cue(0.05, "big-win" if self._best == 3 else "win", essential=True))
        elif step.seven_out or net < 0:
            cues.append(Cue(0, "seven-out" if step.seven_out else "lose", essential=True))
        if Lost in kinds:
            cues.append(Cue(_RAKE[0], "rake"))
        if Won in kinds:
            cues += [Cue(_PAY[1] - 0.2, "pay"), Cue(_HOME[1] - 0.1, "chip")]
        if step.before.point != step.after.point:
            cues.append(Cue(_PUCK[1] - 0.05, "puck"))
        return cues

    def counted(self, before: int, after: int) -> int:
        """A sum as far as it has counted, in whole dollars until it is done."""
        share = progress(self.time, _HOME[0], _HOME[1] - 0.1)
        return after if share == 1 else before + round((after - before) * round(share * 4) / 400) * 100

    def draw(self, canvas: Canvas) -> None:
        """Draw the puck, the chips in motion and any shower."""
        house, old, new = self._step.before.house, self._step.before.point, self._step.after.point
        shares = {span: ease(progress(self.time, *span)) for span in (_RAKE, _PAY, _TRAVEL, _PUCK, _HOME)}
        flip = shares[_PUCK]
        at, on = between(puck_at(house, old), puck_at(house, new), flip), old if flip < 0.5 else new
        chips.draw_puck(canvas, on is not None, at, PUCK_SIZE, 1 if old == new else abs(1 - 2 * flip))
        for style, start, end, span, shown, hidden in self._flights:
            if shown <= self.time < hidden:
                draw_seat_chip(canvas, style, between(start, end, shares[span]), _CHIP)
        if self._shower:
            self._shower.draw(canvas, self.time)
