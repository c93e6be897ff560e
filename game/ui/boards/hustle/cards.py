"""Draws the paper cards: an offer in the shop, and the tooltip of a held charm."""

from game.modes.hustle.view.board import CharmView
from game.modes.hustle.view.shop import OfferView
from game.rules.money import DOLLAR
from game.ui.art import chips, die
from game.ui.boards.hustle.bar import draw_badge
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, Point, around
from game.ui.render.theme import (
    BLACK,
    BRONZE,
    CREAM,
    GILT,
    GOLD,
    PAPER,
    RAISED,
    RARITY_BANDS,
    SMALL_TEXT,
    WHITE,
    faded,
)
from game.ui.widgets.page import caption

_PICTURE_HEIGHT, _PICTURE, _PRICE = 104, 82, (64, 32)
_TOOLTIP = 340, 118


def draw_offer(canvas: Canvas, ware: OfferView, box: Box, key: str, lit: bool) -> None:
    """Draw an offer's card. Its price tag is dark if the player cannot afford it."""
    canvas.glow(box, faded(GOLD, 170) if lit else faded(BLACK, 120), 10)
    canvas.box(box, PAPER, 10)
    band = Box(box.x + 5, box.y + 5, box.w - 10, _PICTURE_HEIGHT)
    canvas.box(band, RARITY_BANDS[ware.grade], 7)
    _draw_thing(canvas, ware, (band.cx, band.cy + 3))
    if ware.kind == "charm":
        caption(canvas, ware.grade, (band.x + 9, band.y + 14), fill=WHITE)
    canvas.text(key, (band.right - 9, band.y + 14), SMALL_TEXT, WHITE, "bold", "right", exact=True)
    draw_badge(canvas, ware.badge, ware.gauge, (band.right - 34, band.bottom - 16), fit=48)
    canvas.text(ware.name, (box.cx, band.bottom + 20), 23, BRONZE, "serif", "center", box.w - 16)
    words = Box(box.x + 9, band.bottom + 37, box.w - 18, box.h - _PICTURE_HEIGHT - 58)
    canvas.paragraph(ware.sentence, words, 17, BRONZE, "center")
    too_expensive = ware.refusal is not None and ware.refusal.code == "short"
    tag = around((box.cx, box.bottom), *_PRICE)
    canvas.box(tag, RAISED if too_expensive else GILT, tag.h / 2, faded(BLACK, 110), 1.5)
    canvas.text(
        f"${ware.price}", tag.center, 22, CREAM if too_expensive else BRONZE, "bold", "center", exact=True
    )


def _draw_thing(canvas: Canvas, ware: OfferView, at: Point) -> None:
    sprite, chip, face = ware.picture
    if sprite:
        canvas.art(sprite, at, _PICTURE)
    elif face:
        die.draw_painted(canvas, die.unrolled(face), at, _PICTURE - 10)
    else:
        chips.draw_blank(canvas, 5 * DOLLAR, at, _PICTURE)
        canvas.text(str(chip), at, 30, BRONZE, "serif", "center")


def draw_sold(canvas: Canvas, box: Box) -> None:
    """Draw the empty place of an offer that has been bought."""
    canvas.box(box, faded(BLACK, 90), 10, faded(CREAM, 70), 1.5)
    canvas.text("Sold", box.center, 30, CREAM, "serif", "center")


def draw_charm_tooltip(canvas: Canvas, slot: CharmView, slot_box: Box, footnote: str = "") -> None:
    """Draw a held charm's name and sentence over its slot."""
    box = around((slot_box.cx, slot_box.y - 14 - _TOOLTIP[1] / 2), *_TOOLTIP)
    canvas.glow(box, faded(BLACK, 150), 12)
    canvas.box(box, PAPER, 10, RARITY_BANDS[slot.charm.rarity][0], 3)
    canvas.text(slot.charm.name, (box.x + 16, box.y + 24), 24, BRONZE, "serif", fit=box.w - 130)
    status = footnote or (f"Now {slot.badge}" if slot.badge else slot.charm.rarity.capitalize())
    canvas.text(status, (box.right - 16, box.y + 24), 16, BRONZE, "bold", "right", 96)
    canvas.paragraph(slot.sentence, Box(box.x + 16, box.y + 44, box.w - 32, box.h - 52), 18, BRONZE)
