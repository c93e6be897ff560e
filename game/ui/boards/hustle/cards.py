"""Paper cards: a ware in the shop, and what a charm tells when it is pointed at."""

from game.modes.hustle.engine.dealing import NumberChip
from game.modes.hustle.engine.parts import Charm, Face
from game.modes.hustle.view.board import CharmView
from game.modes.hustle.view.shop import OfferView
from game.rules.money import DOLLAR
from game.ui.art import chips, die
from game.ui.boards.hustle import layout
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

_BAND, _PICTURE, _PRICE = 104, 82, (64, 32)
_NOTE = 340, 118
_ANY_PIPS = 5
"""What a finish is shown on."""


def draw_ware(canvas: Canvas, ware: OfferView, box: Box, key: str, lit: bool) -> None:
    """Draw a ware as a pawn ticket. A price that cannot be paid is dark."""
    grade = ware.thing.rarity if isinstance(ware.thing, Charm) else ware.kind
    canvas.glow(box, faded(GOLD, 170) if lit else faded(BLACK, 120), 10)
    canvas.box(box, PAPER, 10)
    band = Box(box.x + 5, box.y + 5, box.w - 10, _BAND)
    canvas.box(band, RARITY_BANDS[grade], 7)
    _draw_thing(canvas, ware, (band.cx, band.cy + 3))
    if isinstance(ware.thing, Charm):
        caption(canvas, grade, (band.x + 9, band.y + 14), fill=WHITE)
    canvas.text(key, (band.right - 9, band.y + 14), SMALL_TEXT, WHITE, "bold", "right", exact=True)
    draw_badge(canvas, ware.badge, ware.gauge, (band.right - 34, band.bottom - 16), fit=48)
    canvas.text(ware.name, (box.cx, band.bottom + 20), 23, BRONZE, "serif", "center", box.w - 16)
    words = Box(box.x + 9, band.bottom + 37, box.w - 18, box.h - _BAND - 58)
    canvas.paragraph(ware.sentence, words, 17, BRONZE, "center")
    dear = ware.refusal is not None and ware.refusal.code == "short"
    tag = around((box.cx, box.bottom), *_PRICE)
    canvas.box(tag, RAISED if dear else GILT, tag.h / 2, faded(BLACK, 110), 1.5)
    canvas.text(f"${ware.price}", tag.center, 22, CREAM if dear else BRONZE, "bold", "center", exact=True)


def _draw_thing(canvas: Canvas, ware: OfferView, at: Point) -> None:
    thing = ware.thing
    if isinstance(thing, Charm):
        canvas.art(f"charms/{thing.id}", at, _PICTURE)
    elif isinstance(thing, NumberChip):
        chips.draw_blank(canvas, 5 * DOLLAR, at, _PICTURE)
        canvas.text(str(thing.total), at, 30, BRONZE, "serif", "center")
    else:
        face = Face(thing.pips or _ANY_PIPS, thing.finish)
        die.draw_painted(canvas, die.unrolled(face), at, _PICTURE - 10)


def draw_sold(canvas: Canvas, box: Box) -> None:
    """Draw the gap that a ware has left."""
    canvas.box(box, faded(BLACK, 90), 10, faded(CREAM, 70), 1.5)
    canvas.text("Sold", box.center, 30, CREAM, "serif", "center")


def draw_charm_note(canvas: Canvas, slot: CharmView, footnote: str = "") -> None:
    """Draw a held charm's name and sentence over its slot."""
    socket = layout.SLOTS[slot.slot - 1]
    box = around((socket.cx, socket.y - 14 - _NOTE[1] / 2), *_NOTE)
    canvas.glow(box, faded(BLACK, 150), 12)
    canvas.box(box, PAPER, 10, RARITY_BANDS[slot.charm.rarity][0], 3)
    canvas.text(slot.charm.name, (box.x + 16, box.y + 24), 24, BRONZE, "serif", fit=box.w - 130)
    aside = footnote or (f"Now {slot.badge}" if slot.badge else slot.charm.rarity.capitalize())
    canvas.text(aside, (box.right - 16, box.y + 24), 16, BRONZE, "bold", "right", 96)
    canvas.paragraph(slot.sentence, Box(box.x + 16, box.y + 44, box.w - 32, box.h - 52), 18, BRONZE)
