"""Draws the shared felt: its lines and words, and every seat's chips."""

from collections import Counter
from collections.abc import Container, Mapping
from typing import NamedTuple

from game.rules.bets import BonusRule
from game.rules.house import House
from game.rules.legality import why_closed
from game.rules.table import Table
from game.ui.art.chips import draw_tag, short_label
from game.ui.boards.casino.layout import Spot
from game.ui.boards.casino.printing import LINES, draw_print
from game.ui.boards.night.layout import MORE, NUMBERS, SharedSpot, layout, spot_of
from game.ui.boards.night.seat_chips import draw_amount, draw_seat_chip
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, around
from game.ui.render.theme import BLACK, BRONZE, CREAM, GOLD, SMALLEST_TEXT, faded

_DIM = 0.45
_LARGE_SLOT, _ROOMY = 28, 44
"""A large slot has room beside the chips for one seat's amount. A row of roomy ones has it for all."""


class SeatStack(NamedTuple):
    """What one seat has in one spot."""

    label: str
    off: bool


def stacks_of(table: Table, without: Container[str] = ()) -> dict[str, SeatStack]:
    """A seat's chips by spot, leaving some bets out. Odds that lie with their bet are written `10+25`."""
    house = table.house
    flat, odds, off = Counter[str](), Counter[str](), set()
    for name, stake in table.bets.items():
        if name not in without:
            spot = spot_of(house, name)
            (flat if spot in (name, MORE) else odds)[spot] += stake
            if spot == name and house.bets[name].switchable and not table.is_working(house.bets[name]):
                off.add(spot)
    return {
        spot: SeatStack("+".join(short_label(each[spot]) for each in (flat, odds) if each[spot]), spot in off)
        for spot in flat | odds
    }


def draw_cloth(canvas: Canvas, table: Table, lit: frozenset[str]) -> None:
    """Draw the spots as one seat's table has them: those closed to it are dim, and those in `lit` shine."""
    house = table.house
    spots = layout(house)
    canvas.layer(("night lines", house), lambda: _draw_lines(canvas, house))
    if table.point is not None:
        column = spots[f"place-{table.point}"].box._replace(y=NUMBERS.y, h=NUMBERS.h)
        canvas.box(column, None, 8, GOLD, 3)
    for name, spot in spots.items():
        bet = house.bets.get(name)
        if name in lit:
            canvas.box(spot.box, faded(GOLD, 0x26), 6, GOLD, 2.5)
        is_open = bet is None or name in table.bets or not why_closed(table, bet)
        draw_print(canvas, Spot(spot.box, spot.box.center, spot.printed), False, 0, 1 if is_open else _DIM)
        if bet and isinstance(bet.rule, BonusRule) and name != "all":
            _draw_marks(canvas, spot.box, bet.rule, table.marks(bet.rule))


def _draw_lines(canvas: Canvas, house: House) -> None:
    for name, spot in layout(house).items():
        box = spot.box
        if name.startswith("place-"):
            canvas.box(box._replace(y=NUMBERS.y, h=NUMBERS.h), faded(BLACK, 0x14), 8, LINES, 1.5)
            for y in (box.y, box.bottom):
                canvas.box(Box(box.x, y - 0.5, box.w, 1), LINES, 0)
            for y in () if house.crapless else (NUMBERS.y, box.bottom):
                canvas.box(Box(box.cx, y, 1, box.y - NUMBERS.y), faded(CREAM, 0x60), 0)
        elif not NUMBERS.holds(box.center):
            canvas.box(box, faded(BLACK, 0x14), 8, LINES, 2.5 if name == "pass" else 1.5)


def _draw_marks(canvas: Canvas, box: Box, rule: BonusRule, marks: frozenset[int]) -> None:
    """The small and tall bets show their numbers, with those made in gold. The fire bet shows a count."""
    if rule.marks == "points":
        count = str(len(marks) or "")
        canvas.text(count, (box.right - 14, box.cy), 16, GOLD, "bold", "center", exact=True)
        return
    cells = Box(box.x + 43, box.y, box.w - 46, box.h).grid(len(rule.targets))
    for number, cell in zip(sorted(rule.targets), cells, strict=True):
        if number in marks:
            canvas.box(around(cell.center, 15, 15), GOLD, 4)
        ink = BRONZE if number in marks else CREAM
        canvas.text(str(number), cell.center, SMALLEST_TEXT, ink, "bold", "center", exact=True)


def draw_stack(
    canvas: Canvas, spot: SharedSpot, slot: Box, style: int, stack: SeatStack, large: bool
) -> None:
    """Draw one seat's chips in its slot. The amount is shown if the stack is `large`, or there is room.

    A bet that is off is faded; or if it is large it has an OFF button, toward the middle of its spot.
    """
    (x, y), label = slot.center, stack.label
    outward, alpha = -1 if y < spot.box.cy else 1, 0.55 if stack.off and not large else 1
    if spot.row:
        draw_seat_chip(canvas, style, (x, y - 7), min(slot.w, 36) if large else min(slot.w - 4, 30), alpha)
        draw_amount(canvas, label, (x, y + 15), 17 if large and len(label) < 4 else 15)
    elif slot.w >= _ROOMY or (large and min(slot.w, slot.h) >= _LARGE_SLOT):
        draw_seat_chip(canvas, style, (x - slot.w * 0.2, y), 28 if large else 21, alpha)
        draw_amount(canvas, label, (x + slot.w * 0.24, y), 16 if large else 13)
    elif large:
        draw_seat_chip(canvas, style, (x, y + 3 * outward), 26)
        draw_amount(canvas, label, (x, y + 3 * outward), 13)
    else:
        size = min(slot.w, slot.h + 2, 24)
        for level in range(1 + ("+" in label)):
            draw_seat_chip(canvas, style, (x, y + (2 + 4 * level) * outward), size, alpha)
    if stack.off and large:
        draw_tag(canvas, "OFF", (x, y - 8) if spot.row else (x, y - 15 * outward))


def draw_seat_bets(
    canvas: Canvas,
    house: House,
    stacks: Mapping[str, SeatStack],
    seat: int,
    seats: int,
    style: int,
    large: Container[str],
) -> None:
    """Draw all of one seat's chips. `large` holds the spots in which they are full size."""
    for name, stack in stacks.items():
        spot = layout(house)[name]
        draw_stack(canvas, spot, spot.slot(seat, seats), style, stack, name in large)
