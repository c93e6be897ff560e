"""What a tournament adds to the board: the rolls that are left, and a seat's place on each total."""

from collections.abc import Sequence

from game.modes.night.prompts import ordinal
from game.modes.night.view import TotalPlace, TournamentView
from game.ui.boards.casino import strip
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, around
from game.ui.render.theme import CREAM, GAIN_CELL, GOLD, MUTED, PANEL, SMALLEST_TEXT, WIN


def draw_places(canvas: Canvas, outlook: Sequence[TotalPlace], places: int, unseen: bool) -> None:
    """Fill the strip with the place that each total would bring. A check marks those that are good enough."""
    for row, word in enumerate(("RANK", "ON A")):
        canvas.text(word, (14, 611 + 16 * row), SMALLEST_TEXT, MUTED, "bold", exact=True)
    for row, word in enumerate(("Secret bets", "not counted") if unseen else ()):
        canvas.text(word, (1232, 611 + 16 * row), 15, GOLD, "bold", "center", exact=True)
    for each in outlook:
        box, ink = strip.CELLS[each.total], WIN if each.goes_on else CREAM
        canvas.box(box, GAIN_CELL if each.goes_on else PANEL, 6, WIN if each.goes_on else None)
        canvas.text(str(each.total), (box.x + 17, box.y + 10), 17, GOLD, "bold", "center", exact=True)
        chance = strip.chance(each.total)
        canvas.text(chance, (box.x + 17, box.y + 26), SMALLEST_TEXT, MUTED, align="center", exact=True)
        place = (
            ordinal(each.best) if each.best == each.worst else f"{ordinal(each.best)}–{ordinal(each.worst)}"
        )
        place = f"tied {place}" if each.best == each.worst <= places and not each.goes_on else place
        right = box.right - (22 if each.goes_on else 8)
        canvas.text(place, (right, box.cy), 21, ink, "bold", "right", right - box.x - 33, exact=True)
        if each.goes_on:
            canvas.art("icons/tick", (box.right - 12, box.cy), 15, WIN)


def draw_progress(canvas: Canvas, box: Box, tournament: TournamentView, rolls_in_turn: int) -> None:
    """Draw a mark for each roll of the round, square for those that are bet in turn, and what is left."""
    made = tournament.rolls - (0 if tournament.extra_roll else tournament.rolls_left)
    for index, cell in enumerate(box._replace(h=26).inset(8).grid(tournament.rolls)):
        side = min(cell.w - 3, 17 if index == made else 13)
        radius = 2 if index >= tournament.rolls - rolls_in_turn else side / 2
        fill = MUTED if index < made else GOLD if index == made else None
        canvas.box(around(cell.center, side, side), fill, radius, fill or CREAM, 1.5)
    left = tournament.rolls_left
    count = (
        "Tie: one more roll" if tournament.extra_roll else "Last roll" if left <= 1 else f"{left} rolls left"
    )
    goal = "the most chips wins" if tournament.places == 1 else f"the top {tournament.places} go on"
    canvas.text(
        f"{count} · {goal}", (box.cx, box.y + 35), 17, CREAM, "bold", "center", box.w - 12, exact=True
    )
