"""The read-back panel: a small felt with a system's usual bets, and what happens in a hand."""

from game.coach.edges import follows_point
from game.rules.bets import Bet, BetKind
from game.rules.table import Table
from game.systems.read_back.hand import ReadBack
from game.systems.simulation.sentences import exact
from game.ui.art.chips import draw_puck, draw_stack
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import CREAM, DULL_BRASS, FELTS, GILT, GOLD, GREEN, NOTE_TEXT, SMALLEST_TEXT, faded
from game.ui.widgets.page import panel

_PALE_GOLD = GILT[0]
_PRINT = faded(CREAM, 0x90)
_SHORT_NAMES = {
    BetKind.DONT_COME: "don't",
    BetKind.LAY_ODDS: "odds",
    BetKind.HARD: "hard",
    BetKind.BIG: "big",
}
_HEAD, _NUMBER, _PAD, _LABEL = 28, 26, 8, 15
_MOST_ON_A_NUMBER, _MOST_SPOTS = 2, 6
_FELT_WIDTH, _HEADING_WIDTH = 384, 96
_BET, _BAND, _MOST_IN_A_BAND, _SMALLEST_STACK = 62, 36, 3, 30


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
    canvas.text(
        in_all, (room.right - 2, y), NOTE_TEXT + 1, _PALE_GOLD, "bold", "right", room.w / 2, exact=True
    )
    on_numbers, others = _arrange(table)
    depth = max(map(len, on_numbers.values()))
    body = room._replace(y=room.y + _HEAD - 4, h=room.h - _HEAD + 4)
    numbers = body._replace(h=_NUMBER + max(1, depth) * _BET)
    bands = _in_bands(others)
    if body.h - numbers.h >= len(bands) * _BAND and all(
        len(bets) <= _MOST_IN_A_BAND for bets in bands.values()
    ):
        _draw_bands(canvas, body.inset(0, top=numbers.h + 2), table, bands)
    elif others:
        row = min(_BET, (body.h - _NUMBER) / (depth + 1))
        numbers = body._replace(h=body.h - row - 2)
        _draw_row(canvas, body.inset(0, top=body.h - row), table, others)
    else:
        numbers = body
    _draw_numbers(canvas, numbers, table, on_numbers)


def _draw_numbers(canvas: Canvas, box: Box, table: Table, on_numbers: dict[int, list[Bet]]) -> None:
    depth = max(1, *map(len, on_numbers.values()))
    for (number, bets), cell in zip(on_numbers.items(), box.grid(len(on_numbers)), strict=True):
        canvas.box(cell.grown(-1), None, 4, _PRINT)
        at, color = (cell.cx, cell.y + _NUMBER / 2 + 2), _PALE_GOLD if number == table.point else CREAM
        if number == table.point and cell.w > 50:
            draw_puck(canvas, True, (cell.right - 16, at[1] + 1), 26)
            at = cell.x + 16, at[1]
        canvas.text(str(number), at, 22, color, "serif", "center", exact=True)
        for bet, spot in zip(bets, cell.inset(0, top=_NUMBER).grid(1, depth), strict=False):
            _draw_bet(canvas, spot, table, bet, _SHORT_NAMES.get(bet.kind, bet.kind.value.lower()))


def _draw_bands(canvas: Canvas, box: Box, table: Table, bands: dict[str, list[Bet]]) -> None:
    """Draw a band across the felt for each part of it. An empty one has its name printed on it."""
    for (name, bets), band in zip(bands.items(), box.grid(1, len(bands), 1), strict=True):
        canvas.box(band.grown(-1), None, 4, _PRINT)
        if not bets:
            canvas.text(name, band.center, 19, CREAM, "serif", "center", spacing=3, exact=True)
        for bet, spot in zip(bets, band.grid(len(bets) or 1), strict=False):
            size, label = min(44, spot.h - 6), _with_call(table, bet, bet.title)
            width = min(canvas.measure(label, NOTE_TEXT), spot.w - size - 12)
            x = spot.cx - (size + 6 + width) / 2
            draw_stack(canvas, table.bets[bet.name], (x + size / 2, spot.cy), size, room=(size + 8, size + 2))
            canvas.text(label, (x + size + 6, spot.cy), NOTE_TEXT, CREAM, fit=width + 2, exact=True)


def _draw_row(canvas: Canvas, box: Box, table: Table, bets: list[Bet]) -> None:
    shown = bets if len(bets) <= _MOST_SPOTS else bets[: _MOST_SPOTS - 1]
    spots = box.grid(min(len(bets), _MOST_SPOTS))
    for spot in spots:
        canvas.box(spot.grown(-1), None, 4, _PRINT)
    for bet, spot in zip(shown, spots, strict=False):
        _draw_bet(canvas, spot, table, bet, bet.title)
    if more := len(bets) - len(shown):
        canvas.text(f"{more} more", spots[-1].center, SMALLEST_TEXT, CREAM, align="center", exact=True)


def _in_bands(bets: list[Bet]) -> dict[str, list[Bet]]:
    bands: dict[str, list[Bet]] = {"COME": [], "FIELD": [], "PASS LINE": []}
    for bet in bets:
        is_come = bet.kind in (BetKind.COME, BetKind.DONT_COME) or bet.number
        bands["PASS LINE" if follows_point(bet) else "COME" if is_come else "FIELD"].append(bet)
    return bands


def _with_call(table: Table, bet: Bet, label: str) -> str:
    return label if table.is_working(bet) else f"{label}, off"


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
    label = _with_call(table, bet, label)
    if size < _SMALLEST_STACK and spot.w > 90:
        canvas.text(
            f"{label} {exact(stake)}", spot.center, 15, CREAM, "bold", "center", spot.w - 6, exact=True
        )
        return
    size = size if size >= _SMALLEST_STACK else 15
    top = spot.cy - (size + _LABEL) / 2
    if spot.h < 32:
        canvas.text(exact(stake), spot.center, 15, _PALE_GOLD, "bold", "center", spot.w - 4, exact=True)
        return
    if size < _SMALLEST_STACK:
        canvas.text(
            exact(stake), (spot.cx, top + 8), 15, _PALE_GOLD, "bold", "center", spot.w - 4, exact=True
        )
    else:
        draw_stack(canvas, stake, (spot.cx, top + size / 2), size, room=(spot.w - 4, size + 2))
    under = spot.cx, top + size + _LABEL / 2 + 1
    canvas.text(label, under, SMALLEST_TEXT, CREAM, align="center", fit=spot.w - 4, exact=True)
