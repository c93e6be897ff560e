"""Draws the paper cards: an offer in the shop, and a tooltip."""

from typing import NamedTuple

from game.modes.hustle.view.shop import OfferView
from game.ui.boards.hustle.bar import draw_badge, draw_level_mark
from game.ui.boards.hustle.pieces import draw_ware
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import STAGE, Box, around
from game.ui.render.theme import (
    BLACK,
    BRONZE,
    CREAM,
    DULL_BRASS,
    GILT,
    GOLD,
    OXBLOOD,
    PAPER,
    PAPER_GAIN,
    RAISED,
    RARITY_BANDS,
    SMALL_TEXT,
    WHITE,
    faded,
)
from game.ui.widgets.buttons import focus_ring
from game.ui.widgets.control import ControlState
from game.ui.widgets.page import caption

_BAND_HEIGHT, _PICTURE, _PRICE = 100, 76, (68, 32)
_GAIN_HEIGHT = 48
_TOOLTIP_WIDTH, _TOOLTIP_TEXT, _TOOLTIP_LINE = 400, 18, 24


class Tooltip(NamedTuple):
    """What is shown about the thing that is pointed at."""

    title: str
    status: str
    text: str
    footnote: str = ""


def draw_tooltip(canvas: Canvas, tooltip: Tooltip, above: Box) -> None:
    """Draw a tooltip over a box in the bar."""
    width = _TOOLTIP_WIDTH - 32
    text, footnote = (
        _TOOLTIP_LINE * len(canvas.wrap(words, _TOOLTIP_TEXT, "plain", width)) if words else 0
        for words in (tooltip.text, tooltip.footnote)
    )
    height = 58 + text + (footnote and footnote + 6)
    x = min(above.cx, STAGE.right - _TOOLTIP_WIDTH / 2 - 10)
    box = around((x, above.y - 14 - height / 2), _TOOLTIP_WIDTH, height)
    canvas.glow(box, faded(BLACK, 150), 12)
    canvas.box(box, PAPER, 10, DULL_BRASS, 3)
    canvas.text(tooltip.title, (box.x + 16, box.y + 25), 24, BRONZE, "serif", fit=width - 130)
    canvas.text(tooltip.status, (box.right - 16, box.y + 25), 16, BRONZE, "bold", "right", 124)
    words = Box(box.x + 16, box.y + 44, width, text)
    canvas.paragraph(tooltip.text, words, _TOOLTIP_TEXT, BRONZE)
    if footnote:
        canvas.paragraph(tooltip.footnote, words._replace(y=words.bottom + 6, h=footnote), 18, OXBLOOD)


def draw_offer(canvas: Canvas, offer: OfferView, box: Box, look: ControlState) -> None:
    """Draw an offer's card. Its price tag is dark if it cannot be bought."""
    canvas.glow(box, faded(GOLD, 190) if look.hover or offer.is_prize else faded(BLACK, 120), 10)
    canvas.box(box, PAPER, 10)
    focus_ring(canvas, box, look)  # Under the price tag.
    band = Box(box.x + 5, box.y + 5, box.w - 10, _BAND_HEIGHT)
    canvas.box(band, RARITY_BANDS[offer.grade], 7)
    draw_ware(canvas, offer.picture, (band.cx, band.cy + 8), _PICTURE)
    if offer.kind == "level":
        draw_level_mark(canvas, (band.cx + 46, band.cy + 24), 38)
    caption(canvas, "Your prize" if offer.is_prize else offer.grade, (band.x + 9, band.y + 12), fill=WHITE)
    canvas.text(look.key, (band.right - 9, band.y + 12), SMALL_TEXT, WHITE, "bold", "right", exact=True)
    draw_badge(canvas, offer.badge, offer.gauge, (band.right - 30, band.bottom - 14), fit=44)
    canvas.text(offer.name, (box.cx, band.bottom + 19), 23, BRONZE, "serif", "center", box.w - 12)
    words = Box(box.x + 7, band.bottom + 36, box.w - 14, box.bottom - band.bottom - 52)
    if offer.gain_text:
        words, gain = words.rows(None, _GAIN_HEIGHT)
        canvas.box(gain._replace(h=1), faded(BRONZE, 70), 0)
        _draw_gain(canvas, offer, gain)
    canvas.paragraph(offer.sentence, words, 18, BRONZE, "center")
    refused = offer.refusal is not None and offer.refusal.code != "slots-full"
    tag, ink = around((box.cx, box.bottom), *_PRICE), CREAM if refused else BRONZE
    canvas.box(tag, RAISED if refused else GILT, tag.h / 2, faded(BLACK, 110), 1.5)
    canvas.text(
        f"${offer.price}" if offer.price else "Free", tag.center, 22, ink, "bold", "center", exact=True
    )


def _draw_gain(canvas: Canvas, offer: OfferView, box: Box) -> None:
    """Draw what an offer would have added, with the percentage large, or why that cannot be told."""
    if "%" not in offer.gain_text:
        canvas.paragraph(offer.gain_text, box.inset(0, top=3), 16, BRONZE, "center", "bold")
        return
    figure, _, basis = offer.gain_text.partition(" ")
    basis, _, condition = basis.partition(", ")
    ink = BRONZE if not offer.gain else PAPER_GAIN if offer.gain > 0 else OXBLOOD
    canvas.text(
        f"{figure} {condition}".strip(), (box.cx, box.y + 15), 21, ink, "bold", "center", box.w, exact=True
    )
    canvas.text(basis, (box.cx, box.y + 35), 16, BRONZE, align="center", fit=box.w, exact=True)


def draw_sold(canvas: Canvas, box: Box) -> None:
    """Draw the empty place of an offer that has been bought."""
    canvas.box(box, faded(BLACK, 90), 10, faded(CREAM, 70), 1.5)
    canvas.text("Sold", box.center, 30, CREAM, "serif", "center")
