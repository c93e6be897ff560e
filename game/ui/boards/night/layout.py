"""Where each bet is on the shared felt, and where each seat's chips go within it."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from game.coach.edges import prices
from game.rules.bets import ratio
from game.rules.house import House
from game.ui.boards.casino.layout import NUMERALS, Faces, Print
from game.ui.render.geometry import Box, Point
from game.ui.render.theme import CREAM, GOLD, ROSE, SMALLEST_TEXT, Face

MORE = "more-bets"
"""The spot that holds every bet without one of its own."""
NUMBERS = Box(20, 246, 908, 168)
PIT = Box(776, 418, 152, 110)
"""Where the dice come to rest."""
_CELL = 42
_COME, _DONT, _PASS = Box(20, 418, 752, 53), Box(20, 475, 752, 53), Box(20, 532, 908, 58)
_HARD, _SINGLES, _OTHERS, _BONUS = Box(934, 246, 326, 196).grid(1, 4, 4)
_PAIRS = {"two": (1, 1), "three": (1, 2), "eleven": (5, 6), "twelve": (6, 6)}
_LARGEST_CHIP = 30


class SharedSpot(NamedTuple):
    """A bet's place on the felt. The seats' chips lie in `row` if it has one, or else along two edges."""

    box: Box
    printed: tuple[Print | Faces, ...]
    row: Box | None = None

    def slot(self, seat: int, seats: int) -> Box:
        """The fixed place of one seat's chips. Seats run left to right, and then top to bottom."""
        if self.row:
            return self.row.grid(seats)[seat - 1]
        across = seats // 2
        inside = self.box.inset(1, 1, 1)
        line, column = divmod(seat - 1, across)
        width = inside.w / across
        height = min(width, inside.h * 0.38, _LARGEST_CHIP)
        return Box(inside.x + column * width, inside.bottom - height if line else inside.y, width, height)


Spots = Iterator[tuple[str, SharedSpot]]


@lru_cache(maxsize=4)
def layout(house: House) -> Mapping[str, SharedSpot]:
    """The spots of the bets that a house offers, by the bet's name."""
    spots = (*_numbers(house), *_line_bets(house), *_center_bets(house))
    return {name: spot for name, spot in spots if name in house.bets or name == MORE}


def spot_of(house: House, bet: str) -> str:
    """The spot where a bet's chips lie. The odds on a come or don't come bet lie with that bet."""
    if bet in layout(house):
        return bet
    return house.bets[bet].flat or MORE


def side_panel(house: House) -> Box:
    """The panel for tips and receipts. It also takes the row of bonus bets where there are none."""
    top = (_BONUS if "all" in house.bets else _OTHERS).bottom + 4
    return Box(_BONUS.x, top, _BONUS.w, _PASS.bottom - top)


def puck_at(house: House, point: int | None) -> Point:
    """Where the puck lies."""
    if point is None:
        return PIT.x + 22, PIT.y + 20
    box = layout(house)[f"place-{point}"].box
    return box.x + (12 if house.crapless else 20), box.cy


def _price(house: House, name: str) -> str:
    return ratio(prices(house, name, None)[0])


def _worded(box: Box, word: str, size: float = SMALLEST_TEXT) -> SharedSpot:
    return SharedSpot(box, (Print(word, box.center, size, fit=box.w - 6),))


def _long(
    box: Box, word: str, size: float, color: str = CREAM, under: str = "", room: float = 0
) -> SharedSpot:
    """A spot with its name on the left, and a row of chips beside it."""
    words, row = box.columns(room or 104, None)
    face: Face = "serif" if size > 20 else "bold"
    printed = (
        Print(word, (words.cx + 2, box.cy - (9 if under else 0)), size, color, face, words.w - 10),
        Print(under, (words.cx + 2, box.cy + 15), SMALLEST_TEXT, fit=words.w - 6),
    )
    return SharedSpot(box, printed, row.inset(3))


def _numbers(house: House) -> Spots:
    for n, column in zip(house.numbers, NUMBERS.grid(len(house.numbers), gap=4), strict=True):
        top, middle, low = column.rows(_CELL, None, _CELL)
        if house.crapless:
            cells = {"buy": ("BUY", top), "come": ("COME", low)}
        else:
            words = {"lay": "LAY", "dont-come": "DON'T", "buy": "BUY", "come": "COME"}
            cells = dict(zip(words, zip(words.values(), top.grid(2) + low.grid(2), strict=True), strict=True))
        yield from ((f"{kind}-{n}", _worded(box, word)) for kind, (word, box) in cells.items())
        numeral = str(n) if house.crapless else NUMERALS.get(n, str(n))
        printed = [Print(numeral, middle.center, 34 if numeral.isdigit() else 28, GOLD, "serif", 70)]
        if not house.crapless:
            printed.append(Print(_price(house, f"place-{n}"), (middle.right - 19, middle.cy)))
        yield f"place-{n}", SharedSpot(middle, tuple(printed))


def _line_bets(house: House) -> Spots:
    come, field = (_COME, _DONT) if house.crapless else _COME.columns(366, None, gap=4)
    yield "come", _long(come, "COME", 26, ROSE, room=200 if house.crapless else 92)
    yield "field", _long(field, "FIELD", 24, GOLD, "2·3·4·9·10·11·12", 200 if house.crapless else 108)
    dont_pass, lay_odds, dont_come = _DONT.columns(366, None, None, gap=4)
    yield "dont-pass", _long(dont_pass, "DON'T", 18, under="PASS BAR", room=92)
    yield "dont-pass-odds", _worded(lay_odds, "LAY ODDS", 14)
    yield "dont-come", _worded(dont_come, "DON'T COME", 14)
    line, odds = _PASS.columns(540, None, gap=4)
    yield "pass", _long(line, "PASS LINE", 30, room=172)
    yield "pass-odds", _long(odds, "ODDS", 19, room=70)


def _pair(house: House, name: str, dice: tuple[int, int], box: Box) -> SharedSpot:
    price = Print(_price(house, name) if name in house.bets else "", (box.cx + 21, box.cy), fit=34)
    return SharedSpot(box, (Faces(dice, (box.cx - 16, box.cy), 17), price))


def _center_bets(house: House) -> Spots:
    for n, box in zip((4, 6, 8, 10), _HARD.grid(4, gap=4), strict=True):
        yield f"hard-{n}", _worded(box, f"HARD {n}", 14)
    for (name, dice), box in zip(_PAIRS.items(), _SINGLES.grid(4, gap=4), strict=True):
        yield name, _pair(house, name, dice, box)
    words = {"any-7": "ANY 7", "any-craps": "ANY CRAPS", "fire": "FIRE", MORE: "MORE BETS"}
    offered = [name for name in words if name in house.bets or name == MORE]
    for name, box in zip(offered, _OTHERS.grid(len(offered), gap=4), strict=True):
        yield name, _worded(box, words[name])
    small, every, tall = _BONUS.columns(None, 70, None, gap=4)
    yield "all", _worded(every, "ALL")
    for name, box in (("small", small), ("tall", tall)):
        yield name, SharedSpot(box, (Print(name.upper(), (box.x + 22, box.cy), SMALLEST_TEXT),))
