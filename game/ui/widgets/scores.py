"""A table of high scores."""

from collections.abc import Sequence

from game.modes.hustle.figures import short
from game.storage.entries import HighScore
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import BODY_TEXT, CREAM, GOLD, MUTED, NOTE_TEXT, faded
from game.ui.widgets.page import panel

PLACES = 8
_DATED_FROM = 560
"""A table this wide has room for dates."""


def draw_scores(
    canvas: Canvas,
    box: Box,
    known_seed: bool,
    scores: Sequence[HighScore],
    mine: int | None = None,
    stage: str = "Room",
    title: str = "",
) -> None:
    """Draw the best runs on sealed dice, or on known ones, with the run whose id is `mine` lit."""
    panel(canvas, box, title or ("Best on known dice" if known_seed else "Best runs"))
    for place, row in enumerate(Box(box.x + 8, box.y + 38, box.w - 16, box.h - 46).grid(1, PLACES)):
        canvas.text(str(place + 1), (row.x + 16, row.cy), NOTE_TEXT, MUTED, "bold", "center")
        if place >= len(scores):
            canvas.text("· · ·", (row.x + 38, row.cy), BODY_TEXT, MUTED)
            continue
        score = scores[place]
        if score.id == mine:
            canvas.box(row, faded(GOLD, 0x22), 8, GOLD)
        canvas.text(
            score.initials or "???",
            (row.x + 38, row.cy),
            21,
            GOLD if score.id == mine else CREAM,
            "bold",
            fit=48,
        )
        reached = f"{'Won' if score.won else f'{stage} {score.room}'} · stake {score.stake}"
        reached += f" · {score.played.day} {score.played:%B %Y}" if box.w >= _DATED_FROM else ""
        width = canvas.text(short(score.score), (row.right - 10, row.cy), 21, GOLD, "serif", "right", 84)
        canvas.text(
            reached, (row.x + 94, row.cy), 18 if box.w >= _DATED_FROM else 15, MUTED, fit=row.w - 112 - width
        )
