"""The read-back panel: a small felt with a system's usual bets, and what happens in a hand."""

from game.rules.bets import Bet, BetKind
from game.rules.table import Table
from game.systems.read_back.hand import ReadBack
from game.systems.simulation.sentences import exact
from game.ui.art.chips import draw_puck, draw_stack
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import CREAM, DULL_BRASS, FELTS, GOLD, GREEN, NOTE_TEXT, SMALLEST_TEXT, faded
from game.ui.widgets.page import panel

_PRINT = faded(CREAM, 0x90)
_SHORT_NAMES = {
    BetKind.DONT_COME: "don't",
    BetKind.LAY_ODDS: "odds",
    BetKind.HARD: "hard",
    BetKind.BIG: "big",
}
_HEAD, _NUMBER, _PAD, _LABEL = 28, 26, 8, 15
_MOST_ON_A_NUMBER, _MOST_SPOTS = 2, 6
_FELT_WIDTH, _HEADING_WIDTH = 384, 88


def draw_read_back(canvas: Canvas, box: Box, told: ReadBack, most_ever: int) -> None:
    """Draw the felt on the left, and a sentence for each event on the right."""
    panel(canvas, box)
    room = box.grown(-12)
    felt = room._replace(w=_FELT_WIDTH)
    draw_felt(canvas, felt, told)
    rows = (
        [("At risk", told.at_risk(most_ever)), *told.events]
        if told.table.bets
        else [("No bets", told.usual_bets)]
    )
    words = Box(felt.right + 14, room.y, room.right - felt.right - 14, room.h)
    for (heading, text), row in zip(rows, words.grid(1, max(4, len(rows)), 2), strict=False):
        if row.y > words.y:
            canvas.box(Box(row.x, row.y - 2, row.w, 1), faded(CREAM, 0x20), 0)
        canvas.text(heading, (row.x, row.y + 12), 17, GOLD, "serif", fit=_HEADING_WIDTH - 6, exact=True)
        canvas.paragraph(
            text, row.inset(0, top=1)._replace(x=row.x + _HEADING_WIDTH, w=row.w - _HEADING_WIDTH), 17
        )


def draw_felt(canvas: Canvas, box: Box, told: ReadBack) -> None:
    """Draw the numbers with the bets on them, and under them a spot for each other bet."""
    table = told.table
    canvas.box(box, FELTS.get(table.house.name, GREEN), 10, DULL_BRASS, 2)
    room = box.grown(-_PAD)
    y = room.y + _HEAD / 2 - 4
    canvas.text(told.moment, (room.x + 2, y), NOTE_TEXT, CREAM, exact=True)
    in_all = f"{exact(sum(table.bets.values()))} on the table"
    canvas.text(in_all, (room.right - 2, y), NOTE_TEXT + 1, GOLD, "bold", "right", room.w / 2, exact=True)
    on_numbers, others = _arrange(table)
    depth = max(map(len, on_numbers.values()))
    body = room._replace(y=room.y + _HEAD - 4, h=room.h - _HEAD + 4)
    band = min(72, (body.h - _NUMBER) / (depth + 1)) if others else 0
    numbers = body._replace(h=body.h - band - (4 if others else 0))
    for (number, bets), cell in zip(on_numbers.items(), numbers.grid(len(on_numbers)), strict=True):
        canvas.box(cell.grown(-1), None, 4, _PRINT)
        at = cell.cx, cell.y + _NUMBER / 2 + 2
        if number == table.point and cell.w > 50:
            draw_puck(canvas, True, (cell.right - 15, at[1]), 26)
            at = cell.x + 16, at[1]
        canvas.text(
            str(number), at, 22, GOLD if number == table.point else CREAM, "serif", "center", exact=True
        )
        spots = cell._replace(y=cell.y + _NUMBER, h=cell.h - _NUMBER).grid(1, max(1, depth))
        for bet, spot in zip(bets, spots, strict=False):
            _draw_bet(canvas, spot, table, bet, _SHORT_NAMES.get(bet.kind, bet.kind.value.lower()))
    if others:
        shown = others if len(others) <= _MOST_SPOTS else others[: _MOST_SPOTS - 1]
        spots = body._replace(y=body.bottom - band, h=band).grid(min(len(others), _MOST_SPOTS))
        for spot in spots:
            canvas.box(spot.grown(-1), None, 4, _PRINT)
        for bet, spot in zip(shown, spots, strict=False):
            _draw_bet(canvas, spot, table, bet, bet.title)
        if more := len(others) - len(shown):
            canvas.text(f"{more} more", spots[-1].center, SMALLEST_TEXT, CREAM, align="center", exact=True)


def _arrange(table: Table) -> tuple[dict[int, list[Bet]], list[Bet]]:
    """The bets that stand on each number, and the rest."""
    on_numbers: dict[int, list[Bet]] = {number: [] for number in table.house.numbers}
    others = []
    for bet in (bet for name, bet in table.house.bets.items() if name in table.bets):
        if bet.number and len(on_numbers[bet.number]) < _MOST_ON_A_NUMBER:
            on_numbers[bet.number].append(bet)
        else:
            others.append(bet)
    return on_numbers, others


def _draw_bet(canvas: Canvas, spot: Box, table: Table, bet: Bet, label: str) -> None:
    """Draw a stack over its name; or, in a low spot, the amount and the name as text."""
    stake, size = table.bets[bet.name], min(46, spot.w - 6, spot.h - _LABEL - 6)
    label = label if table.is_working(bet) else f"{label}, off"
    if size < 22 and spot.w > 90:
        canvas.text(
            f"{label} {exact(stake)}", spot.center, 15, CREAM, "bold", "center", spot.w - 6, exact=True
        )
        return
    top = spot.cy - (max(size, 16) + _LABEL) / 2
    if size < 22:
        canvas.text(exact(stake), (spot.cx, top + 8), 15, GOLD, "bold", "center", spot.w - 4, exact=True)
    else:
        draw_stack(canvas, stake, (spot.cx, top + size / 2), size, room=(spot.w - 4, size + 2))
    under = spot.cx, top + max(size, 16) + _LABEL / 2 + 1
    canvas.text(label, under, SMALLEST_TEXT, CREAM, align="center", fit=spot.w - 4, exact=True)
