"""What the side panel of the casino table can show: a receipt, a tip, or a few sentences."""

from collections.abc import Sequence
from functools import partial

from game.chatter.receipts import ReceiptLine, outcome, receipt
from game.rules.dice import spell
from game.rules.table import Step
from game.ui.boards.board import dice_of
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import BODY_TEXT, CREAM, GOLD, HAIRLINE, MUTED, SLATE, SMALL_TEXT, tone
from game.ui.widgets.page import brief

_ROW = 20


def draw_pane(canvas: Canvas, box: Box, title: str, aside: str = "", color: str = GOLD) -> Box:
    """Draw the panel and its heading, and return the room under them."""
    canvas.box(box, SLATE, 10, HAIRLINE)
    width = canvas.text(aside, (box.right - 14, box.y + 23), BODY_TEXT, color, "bold", "right", 140)
    canvas.text(title, (box.x + 14, box.y + 23), 22, CREAM, "serif", fit=box.w - 38 - width)
    return Box(box.x + 14, box.y + 42, box.w - 28, box.h - 50)


def draw_sentences(
    canvas: Canvas, box: Box, title: str, sentences: Sequence[tuple[str, str]], aside: str = ""
) -> None:
    """Draw a heading and short paragraphs, each with its color, sharing the room by their lengths."""
    room = draw_pane(canvas, box, title, aside)
    y, left = room.y, sum(len(text) + 30 for text, _ in sentences)
    for text, color in sentences:
        share = (len(text) + 30) / left
        left -= len(text) + 30
        y = (
            canvas.paragraph(
                text, Box(room.x, y, room.w, round((room.bottom - y) * share) + 4), BODY_TEXT, color
            )
            + 5
        )


def draw_row(canvas: Canvas, box: Box, row: ReceiptLine, size: float = 14) -> None:
    """Draw one line of a receipt: the bet, its stake, its price and its result."""
    wide, y = box.w > 330, box.cy
    title = row.title if wide else row.title.replace("Don't come", "DC").replace("Don't pass odds", "DP odds")
    price = row.price if wide else f"{row.odds}*" if row.commission else row.odds
    stake_at, figures = box.x + box.w * (0.48 if wide else 0.55), 18 if box.w > 600 else 11 if wide else 9
    write = partial(canvas.text, size=size, exact=box.h < size + 10)
    width = write(brief(row.stake, figures), (stake_at, y), fill=MUTED, align="right", fit=box.w * 0.22)
    write(title, (box.x, y), fit=stake_at - width - 4 - box.x)
    result = brief(row.net, figures + 1, sign=True) if row.net else row.result
    width = write(result, (box.right, y), fill=tone(row.net), face="bold", align="right", fit=box.w * 0.26)
    write(
        price or ("lost" if row.net < 0 else ""),
        (stake_at + 9, y),
        fill=MUTED,
        fit=box.right - width - stake_at - 12,
    )


def _rows_that_fit(box: Box) -> int:
    return int((box.h - 94) // _ROW)


def receipt_is_cut(box: Box, step: Step) -> bool:
    """Whether a roll's receipt has more rows than a panel can show."""
    return len(receipt(step)) > _rows_that_fit(box)


def draw_receipt(canvas: Canvas, box: Box, step: Step) -> None:
    """Draw a roll and each bet that it decided, as many as fit."""
    rows = receipt(step)
    room = draw_pane(
        canvas, box, spell(dice_of(step)), f"Net {brief(step.net, 11, True)}" if rows else "", tone(step.net)
    )
    canvas.text(outcome(step), (room.x, room.y + 8), 15, GOLD, fit=room.w)
    canvas.box(Box(room.x, room.y + 22, room.w, 1), HAIRLINE, 0)
    fits = _rows_that_fit(box)
    height, size = (_ROW + 6, 16) if len(rows) < fits else (_ROW, 14)
    for number, row in enumerate(rows[:fits]):
        draw_row(canvas, Box(room.x, room.y + 26 + number * height, room.w, height), row, size)
    if not rows:
        canvas.text("No bet was decided.", (room.x, room.y + 38), 15, MUTED)
    note = "* less commission" if any(row.commission for row in rows) else ""
    note = f"and {len(rows) - fits} more" if len(rows) > fits else note
    canvas.text(note, (room.x, room.bottom - 9), SMALL_TEXT, MUTED, fit=150)
