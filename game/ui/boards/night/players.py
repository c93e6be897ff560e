"""The row of players behind the rail: their figures, their nameplates and what they say."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Surface

from game.ui.art import die
from game.ui.art.character import RAIL, WHOLE, Character
from game.ui.boards.night.seat_chips import chip_color, draw_seat_chip
from game.ui.render import shapes
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import WIDTH, Box, around
from game.ui.render.theme import BALLOON, BALLOON_INK, BRONZE, CREAM, GILT, GOLD, INK, SLATE, Fill

RAIL_Y = 194
_TOP, _PLATE_HEIGHT = 52, 46
_NARROWEST, _WIDEST = 157, 200
_FIGURE = 0.55
_BUBBLE_Y, _BUBBLE_TEXT = 68, 18


class Nameplate(NamedTuple):
    """What is written on the rail in front of a player."""

    name: str
    style: int
    amount: str
    aside: str = ""
    """What the last roll did, in `aside_color`."""
    aside_color: str = CREAM
    lit: bool = False


class Badge(NamedTuple):
    """A word or two on a player's chest, with an icon from sprites/icons."""

    text: str
    icon: str = ""
    fill: Fill = INK
    ink: str = CREAM


def stations(count: int) -> list[Box]:
    """The space of each of so many players, from the head to the nameplate. The row is centered."""
    width = max(_NARROWEST, min(_WIDEST, 8 * _NARROWEST / max(1, count)))
    row = Box((WIDTH - width * count) / 2, _TOP, width * count, RAIL_Y + _PLATE_HEIGHT - _TOP)
    return [box.inset(2) for box in row.grid(count)] if count else []


def plate_of(station: Box) -> Box:
    """Where a player's nameplate is."""
    return station._replace(y=RAIL_Y, h=_PLATE_HEIGHT)


def draw_figure(
    canvas: Canvas, figure: Character, x: float, waist: float = RAIL_Y + 1, size: float = _FIGURE
) -> None:
    """Draw a character from the waist up, centered on x."""
    figure.paint(canvas, Box(round(x - WHOLE.cx * size), waist - RAIL * size, WHOLE.w * size, WHOLE.h * size))


def draw_spotlight(canvas: Canvas, station: Box) -> None:
    """Draw a beam of light from above, behind the player who is betting."""

    def beam(size: shapes.Size) -> Surface:
        w, h = size
        light = (
            '<stop offset="0" stop-color="#fff3c4" stop-opacity=".1"/><stop offset="1" stop-color="#ffe391"/>'
        )
        return shapes.vector(
            f'<defs><linearGradient id="b" x1="0%" y1="0%" x2="0%" y2="100%">{light}</linearGradient></defs>'
            f'<path d="M{w * 0.36} 0H{w * 0.64}L{w} {h}H0z" fill="url(#b)" opacity=".85"/>',
            size,
        )

    canvas.picture("spotlight", Box(round(station.cx) - 95, 0, 190, RAIL_Y), beam)


def draw_nameplate(canvas: Canvas, box: Box, plate: Nameplate) -> None:
    """Draw a name, its chip and its money. The plate of the player who is betting has a gold name."""
    canvas.box(box, SLATE, 8, GOLD if plate.lit else chip_color(plate.style), 1.5)
    if plate.lit:
        canvas.box(box._replace(h=24), GILT, 8)
    draw_seat_chip(canvas, plate.style, (box.x + 15, box.y + 12), 21)
    ink = BRONZE if plate.lit else CREAM
    canvas.text(plate.name, (box.x + 30, box.y + 12.5), 19, ink, "bold", fit=box.w - 34, exact=True)
    at = box.right - 7, box.y + 33.5
    used = canvas.text(plate.aside, at, 18, plate.aside_color, "bold", "right", box.w / 2 - 6, exact=True)
    canvas.text(plate.amount, (box.x + 8, at[1]), 19, CREAM, "bold", fit=box.w - 19 - used, exact=True)


def draw_badges(canvas: Canvas, station: Box, badges: Sequence[Badge], shooter: bool = False) -> None:
    """Draw badges side by side just above a nameplate, and the dice in the shooter's hand."""
    widths = [
        (canvas.measure(badge.text, 15, "bold") + 6 if badge.text else 0) + (20 if badge.icon else 0) + 8
        for badge in badges
    ]
    x = station.right - sum(widths) - 2 * len(widths)
    for badge, width in zip(badges, widths, strict=True):
        box = Box(x, RAIL_Y - 24, width, 22)
        canvas.box(box, badge.fill, 6, BRONZE if badge.ink == BRONZE else CREAM)
        if badge.icon:
            canvas.art(f"icons/{badge.icon}", (box.x + 14, box.cy), 18, badge.ink)
        canvas.text(badge.text, (box.right - 7, box.cy), 15, badge.ink, "bold", "right")
        x += width + 2
    if shooter:
        tag = Box(max(2, station.cx - 92), _TOP + 2, 62, 46)
        canvas.box(tag, INK, 8, GOLD, 2)
        die.draw_pair(canvas, (5, 2), (tag.cx, tag.y + 16), 21, die.RED)
        canvas.text("SHOOTER", (tag.cx, tag.bottom - 10), 13, GOLD, "bold", "center", exact=True)


def draw_remarks(canvas: Canvas, remarks: Sequence[tuple[Box, str]]) -> None:
    """Draw a speech bubble over each station. Bubbles move aside so as not to cover each other."""
    said = sorted(remarks)
    widths = [min(WIDTH / 2 - 12, canvas.measure(text, _BUBBLE_TEXT, "serif") + 26) for _, text in said]
    left = 6.0
    for index, (station, text) in enumerate(said):
        rightmost = WIDTH - sum(width + 6 for width in widths[index:])
        body = Box(
            min(rightmost, max(left, station.cx - widths[index] / 2)), _BUBBLE_Y - 15, widths[index], 30
        )
        left = body.right + 6
        tail = min(body.right - 18, max(body.x + 18, station.cx + 30))
        canvas.picture("remark tail", around((tail, body.bottom + 7), 20, 18), _tail)
        canvas.box(body, BALLOON, 14)
        canvas.text(text, body.center, _BUBBLE_TEXT, BALLOON_INK, "serif", "center", body.w - 16)


def _tail(size: shapes.Size) -> Surface:
    w, h = size
    return shapes.vector(f'<path d="M{w * 0.3} 0H{w}L0 {h}z" fill="{BALLOON}"/>', size)
