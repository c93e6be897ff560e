"""A roll settled as a dealer would: rake the losers, pay the winners, move the come bets and the puck."""

import math
import random
from typing import TYPE_CHECKING

from game.rules.events import Lost, Returned, Settled, Travelled, Won
from game.rules.money import signed
from game.rules.table import Step
from game.ui.canvas import Canvas
from game.ui.geometry import Point, around, between, ease, progress
from game.ui.table import chips
from game.ui.table.act import Act, Cue
from game.ui.table.celebration import Celebration
from game.ui.theme import tone

if TYPE_CHECKING:
    from game.ui.table.board import Board

_DEALER: Point = (640, 30)
_PLAYER: Point = (110, 690)
_RAKE, _PAY, _TRAVEL, _PUCK, _HOME = (0.15, 0.55), (0.1, 0.5), (0.5, 0.85), (0.15, 0.6), (0.8, 1.1)
_MOST_TAGS = 6
"""With more bets decided than this, only the receipt tells their amounts."""


class Payout(Act):
    """Shows a step's events. It draws the stacks that they touch, and the board draws the rest."""

    def __init__(self, step: Step, board: "Board", rng: random.Random, calm: bool) -> None:
        self.step, self._board, self._calm = step, board, calm
        self.moving = {event.bet for event in step.events if isinstance(event, Settled | Travelled)}
        winners = [board.anchor(event.bet) for event in step.events if isinstance(event, Won)]
        self._celebration = Celebration(step, winners, rng, calm)
        duration = _HOME[1] if self.moving else _PUCK[1] if step.before.point != step.after.point else 0.15
        super().__init__(max(duration, self._celebration.duration), self._cues())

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
        if Travelled in kinds:
            cues.append(Cue(_TRAVEL[1], "chip"))
        if step.before.point != step.after.point:
            cues.append(Cue(_PUCK[1] - 0.05, "puck"))
        return cues

    def _share(self, span: tuple[float, float]) -> float:
        return ease(progress(self.time, *span))

    @property
    def balance(self) -> int:
        """The balance as far as it has counted."""
        return self.step.before.balance + round(self.step.net * progress(self.time, _PAY[0], _HOME[1] - 0.1))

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
        board, size, home = self._board, self._board.chip_size, self._share(_HOME)
        for event in self.step.events:
            if isinstance(event, Travelled):
                at = between(board.anchor(event.bet), board.anchor(event.to), self._share(_TRAVEL))
                board.draw_bet(canvas, event.bet, event.stake, at)
            elif isinstance(event, Lost):
                raked = self._share(_RAKE)
                if raked < 1:
                    board.draw_bet(
                        canvas, event.bet, event.stake, between(board.anchor(event.bet), _DEALER, raked)
                    )
            elif isinstance(event, Won | Returned):
                at, leaves = board.anchor(event.bet), not (isinstance(event, Won) and event.stays)
                if home < 1 or not leaves:
                    board.draw_bet(canvas, event.bet, event.stake, between(at, _PLAYER, home * leaves))
                if isinstance(event, Won) and home < 1:
                    self._draw_winnings(canvas, event.net, (at[0] - size * 0.9, at[1] + size * 0.08))
        if len(self.moving) <= _MOST_TAGS and self.time < _HOME[1]:
            for event in self.step.settled:
                self._draw_tag(canvas, event)
        self._celebration.draw(canvas, self.time)
        if self.step.seven_out and self.step.net <= 0 and not self._calm:
            canvas.shake = 0, 7 * math.sin(self.time * 55) * (1 - progress(self.time, 0, 0.28))

    def _draw_winnings(self, canvas: Canvas, cents: int, beside: Point) -> None:
        size = self._board.chip_size
        if self.time >= _PAY[1]:
            chips.draw_stack(canvas, cents, between(beside, _PLAYER, self._share(_HOME)), size)
            return
        for number, value in enumerate(chips.break_down(cents)):
            start = _PAY[0] + 0.05 * number
            if self.time > start:
                target = beside[0], beside[1] - number * size * 0.04
                chips.draw_chip(
                    canvas, value, between(_DEALER, target, self._share((start, start + 0.22))), size
                )

    def _draw_tag(self, canvas: Canvas, event: Settled) -> None:
        (x, y), size = self._board.anchor(event.bet), self._board.chip_size
        text, points = signed(event.net) if event.net else "returned", size * 0.28 + 8

        def draw() -> None:
            box = around((0, 0), canvas.measure(text, points, "bold") + 16, points * 1.4)
            canvas.box(box, "#0d1117ee", points)
            canvas.text(text, (0, 0), points, tone(event.net), "bold", "centre")

        rise = 10 * self._share((0, 0.4)) * (not self._calm)
        canvas.layer(("tag", text, points), draw, (min(x, 1210), y - size * 0.62 - 6 - rise))
