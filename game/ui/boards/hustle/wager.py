"""Draws the wager: the two answers, the ladder of purses, and the animations around them."""

import math
from collections.abc import Sequence

from game.modes.hustle.engine.table_state import TableState
from game.modes.hustle.figures import counted, short
from game.modes.hustle.view.wager import RungView, WagerView
from game.rules.money import DOLLAR
from game.ui.art import chips
from game.ui.boards.animation.playback import Animation, Cue
from game.ui.boards.hustle.felt import draw_progress
from game.ui.boards.hustle.layout import CASH, LADDER, RIDE, STANDING, TAKE
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box, around, between, ease, progress
from game.ui.render.theme import (
    BAIZE,
    BLACK,
    BRASS,
    BRONZE,
    BUTTON,
    CREAM,
    DULL_BRASS,
    FLAME,
    GILT,
    GOLD,
    INK,
    MUTED,
    ROSE,
    WHITE,
    WIN,
    Fill,
    faded,
)
from game.ui.widgets.plaque import crested, plaque

_RUNG_SECONDS, _DRUM_ROLL_SECONDS, _SLIDE_SECONDS = 0.32, 0.72, 0.3
_RUNG_CHIPS = (1, 5, 25, 100, 500)
"""The value of the chips on each rung, in dollars. It only sets their color."""
_SIGN_SECONDS, _SIGN_IMPACT = 1.5, 0.4
_SIGN = around((STAGE.cx, 446), 620, 168)
_FLYING_CHIPS = 18
_TAKE_SECONDS, _CHIP_FLIGHT = 0.8, 0.4


class WagerAnimation(Animation):
    """Lights the rungs that a payout has reached one by one. The answers slide in to a drum roll."""

    def __init__(self, reached_before: int, reached: int) -> None:
        self._before, self._reached = reached_before, reached
        climb = _RUNG_SECONDS * (reached - reached_before)
        cues = [
            Cue(_RUNG_SECONDS * index, "rung", rung)
            for index, rung in enumerate(range(reached_before, reached))
        ]
        super().__init__(climb + _DRUM_ROLL_SECONDS, [*cues, Cue(climb, "wager", essential=True)])

    @property
    def lit(self) -> int:
        """The number of rungs that are lit at this moment."""
        return min(self._reached, self._before + 1 + int(self.time / _RUNG_SECONDS))

    @property
    def slid(self) -> float:
        """How far the answers have come in, from 0 to 1."""
        return ease(progress(self.time, self.duration - _SLIDE_SECONDS, self.duration))


class SignAnimation(Animation):
    """A sign slams down on the felt and scatters chips. Its sound is higher for a higher rung."""

    def __init__(self, title: str, line: str, reached: int, reduced_motion: bool) -> None:
        self._title, self._line, self._reduced_motion = title, line, reduced_motion
        super().__init__(_SIGN_SECONDS, [Cue(0, "ride", reached - 1, essential=True)])

    def draw(self, canvas: Canvas) -> None:
        """Draw the sign and the chips."""
        time = self.duration if self._reduced_motion else self.time
        fallen, scattered = progress(time, 0, _SIGN_IMPACT) ** 3, progress(time, _SIGN_IMPACT, 1.3)
        if 0 < scattered < 1:
            canvas.shake = 0, 14 * (1 - scattered) ** 4 * math.sin(time * 70)
            for index in range(_FLYING_CHIPS):
                angle, reach = math.tau * index / _FLYING_CHIPS, (560 + 110 * (index % 3)) * scattered**0.6
                x, y = _SIGN.cx + reach * math.cos(angle), _SIGN.cy + 0.6 * reach * math.sin(angle)
                chips.draw_blank(
                    canvas, _RUNG_CHIPS[index % len(_RUNG_CHIPS)] * DOLLAR, (x, y + 520 * scattered**3), 46
                )
        key = "sign", self._title, self._line
        canvas.layer(key, lambda: self._draw_sign(canvas), (0, -300 * (1 - fallen)), min(1, 0.2 + fallen))

    def _draw_sign(self, canvas: Canvas) -> None:
        box = _SIGN
        canvas.glow(box, faded(FLAME, 200), 34)
        crested(canvas, box)
        plaque(canvas, box, BUTTON, GOLD)
        canvas.text(self._title, (box.cx, box.y + 64), 92, GILT, "serif", "center")
        canvas.text(self._line, (box.cx, box.bottom - 36), 28, CREAM, "bold", "center", box.w - 40)


def ride_sign(wager: WagerView, reached: int, reduced_motion: bool) -> SignAnimation:
    """The sign for letting it ride, or for the House's next round."""
    title = "Let it ride!" if wager.can_take else f"Round {reached + 1}"
    goal = f"Reach {short(wager.next_target)}" + (f" for ${wager.next_purse}" if wager.next_purse else "")
    return SignAnimation(title, goal, reached, reduced_motion)


def top_purse_sign(rungs: Sequence[RungView], reduced_motion: bool) -> SignAnimation:
    """The sign for the top rung, whose purse is taken without asking."""
    return SignAnimation(
        "Top purse!", f"${rungs[-1].purse}, and nothing left to ride for", len(rungs), reduced_motion
    )


class TakeAnimation(Animation):
    """The purse's chips fly to the player's cash."""

    def __init__(self, reached: int, reduced_motion: bool) -> None:
        self._value, self._count = _RUNG_CHIPS[reached - 1] * DOLLAR, 0 if reduced_motion else 3 * reached + 2
        super().__init__(_TAKE_SECONDS, [Cue(0, "take-purse", essential=True)])

    def draw(self, canvas: Canvas) -> None:
        """Draw the chips that are in the air."""
        for index in range(self._count):
            start = (_TAKE_SECONDS - _CHIP_FLIGHT) * index / self._count
            if 0 < (flown := progress(self.time, start, start + _CHIP_FLIGHT)) < 1:
                x, y = between((TAKE.x + 70, TAKE.cy), (CASH[0] - 24, CASH[1]), flown**2)
                chips.draw_blank(canvas, self._value, (x + 90 * flown * (1 - flown) * (index % 3), y), 46)


def draw_ladder(canvas: Canvas, rungs: Sequence[RungView], lit: int) -> None:
    """Draw each purse with its target, rising from left to right. The first `lit` have been reached."""
    for index, (rung, cell) in enumerate(zip(rungs, LADDER.grid(len(rungs), gap=12), strict=True)):
        box = cell.inset(0, top=5 * (len(rungs) - 1 - index))
        won, is_next = index == lit - 1, index == lit
        if won:
            canvas.glow(box, faded(GOLD, 190), 16)
        plaque(canvas, box, GILT if won else INK, CREAM if won or is_next else DULL_BRASS)
        ink = BRONZE if won else CREAM if is_next else MUTED
        _draw_pile(canvas, index, box.x + 44, box.bottom - 30, 42)
        x, room = box.cx + 32, box.w - 88
        prize = f"${rung.purse}" if rung.purse else f"Round {index + 1}"
        canvas.text(prize, (x, box.cy - 11), 30 + 3 * index, ink, "serif", "center", room)
        canvas.text(
            f"at {short(rung.target)}", (x, box.bottom - 19), 18, ink, "bold", "center", room, exact=True
        )


def _draw_pile(canvas: Canvas, rung: int, x: float, y: float, size: float) -> None:
    for level in range(2 + rung * 3 // 2):
        chips.draw_blank(canvas, _RUNG_CHIPS[rung] * DOLLAR, (x, y - level * size * 0.085), size)


def draw_standing(canvas: Canvas, table: TableState, title: str) -> None:
    """Draw the score, and what the player would ride with, between the two answers."""
    box = STANDING
    canvas.box(box, faded(BLACK, 150), 12)
    canvas.text(title, (box.cx, box.y + 28), 28, WIN, "serif", "center", box.w - 20)
    canvas.text(short(table.score), (box.cx, box.y + 76), 52, GILT, "serif", "center", box.w - 20)
    lines = (
        f"Pot {short(table.pot)} × Heat {short(table.heat)}",
        f"{counted(table.throws, 'throw')}, {counted(table.nudges, 'nudge')} left",
        f"The point is {table.point}" if table.point else "No point is on",
    )
    for index, line in enumerate(lines):
        canvas.text(line, (box.cx, box.y + 122 + 26 * index), 19, align="center", fit=box.w - 16, exact=True)


def draw_take(canvas: Canvas, wager: WagerView, reached: int, lit: bool = False) -> None:
    """Draw the card for taking the purse. At the House's table, it says that there is none."""
    if not wager.can_take:
        box = _draw_card(canvas, TAKE, INK, "No way out", lit=False)
        canvas.paragraph(wager.take_text, box.inset(40, top=92, bottom=20), 21, align="center")
        return
    box = _draw_card(canvas, TAKE, BAIZE, f"Take ${wager.purse}", lit)
    _draw_pile(canvas, reached - 1, box.x + 70, box.bottom - 58, 68)
    canvas.paragraph(wager.take_text, Box(box.x + 124, box.y + 92, box.w - 144, 84), 21)


def draw_ride(canvas: Canvas, wager: WagerView, score: int, lit: bool = False) -> None:
    """Draw the card for letting it ride, with how far the score is from the next target."""
    box = _draw_card(canvas, RIDE, BUTTON, "Let it ride" if wager.can_take else "Next round", lit)
    canvas.text(wager.ride_text, (box.cx, box.y + 86), 22, CREAM, "bold", "center", box.w - 32, exact=True)
    canvas.text(wager.throws_text, (box.cx, box.y + 113), 19, align="center", fit=box.w - 32, exact=True)
    draw_progress(canvas, Box(box.x + 40, box.y + 133, box.w - 80, 12), score, wager.next_target)
    canvas.text(
        wager.risk_text, (box.cx, box.bottom - 28), 18, ROSE, "bold", "center", box.w - 28, exact=True
    )


def _draw_card(canvas: Canvas, box: Box, fill: Fill, title: str, lit: bool) -> Box:
    canvas.glow(box, faded(GOLD, 200) if lit else faded(BLACK, 150), 14)
    plaque(canvas, box, fill, WHITE if lit else BRASS)
    canvas.text(title, (box.cx, box.y + 42), 50, GILT, "serif", "center", box.w - 160)
    return box
