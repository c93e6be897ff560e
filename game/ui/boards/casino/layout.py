"""Where each bet is on the casino felt, and what is printed there."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from game.coach.edges import prices
from game.rules.bets import ratio
from game.rules.dice import THROWS, Dice
from game.rules.house import House
from game.ui.render.geometry import Box, Point
from game.ui.render.theme import BODY_TEXT, CREAM, GOLD, ROSE, SMALLEST_TEXT, Face

SIDE_PANEL = Box(30, 346, 302, 230)
PICKER = Box(900, 204, 354, 376)
PICKERS = {"hop-": "Hop", "horn-high-": "Horn high"}
"""The spots that open a picker, by the start of their bets' names."""
HOP_ROWS = dict(zip(range(4, 11), Box(942, 212, 304, 322).grid(1, 7, 4), strict=True))
"""The hops of each total stand in a row."""
NUMERALS = {6: "SIX", 9: "NINE"}
_PAIRS = {"two": (1, 1), "three": (1, 2), "eleven": (5, 6), "twelve": (6, 6)}


class Print(NamedTuple):
    """Printed text, centered."""

    text: str
    at: Point
    size: float = 14
    color: str = CREAM
    face: Face = "bold"
    fit: float = 300
    spacing: float = 0


class Faces(NamedTuple):
    """Two printed dice."""

    dice: Dice
    at: Point
    size: float


class Spot(NamedTuple):
    """A bet's place on the felt."""

    box: Box
    chips: Point
    printed: tuple[Print | Faces, ...]
    cell: bool = False
    """Whether it is a part of a number's box, with no outline of its own."""
    slack: float = 0
    """How far right the print moves, to be centered, while there are no chips beside it."""


Spots = Iterator[tuple[str, Spot]]


@cache
def picker_of(name: str) -> str | None:
    """The picker that a bet is in, if any."""
    return next((start for start in PICKERS if name.startswith(start) and name != start), None)


@lru_cache(maxsize=8)
def layout(house: House) -> Mapping[str, Spot]:
    """Every spot of the full table, by the name of its bet or picker."""
    whole = replace(house, offered=None)
    return dict((*number_boxes(whole), *line_bets(whole), *_middle(whole)))


def _price(house: House, name: str) -> str:
    bet = house.bets[name]
    return ratio(bet.paid_at(house.minimum, prices(house, name, None)[0]))


def _cell(box: Box, word: str) -> Spot:
    return Spot(box, box.center, (Print(word, box.center, SMALLEST_TEXT, fit=box.w - 9),), cell=True)


def _plate(box: Box, word: str, price: str = "", color: str = CREAM) -> Spot:
    """A spot that shows a name above a price, with the chips to their right."""
    x, room = box.x + (box.w - 36) / 2, box.w - 44
    printed = (
        Print(word, (x, box.cy - (9 if price else 0)), 15, color, fit=room),
        Print(price, (x, box.cy + 10), fit=room),
    )
    return Spot(box, (box.right - 21, box.cy), printed, slack=18)


def number_boxes(house: House) -> Spots:
    """The boxes of the point numbers, along the top."""
    area = Box(30, 76, 864, 188) if house.crapless else Box(114, 76, 780, 188)
    for n, column in zip(house.numbers, area.grid(len(house.numbers), gap=4), strict=True):
        top, low = column._replace(h=42), column._replace(y=column.bottom - 42, h=42)
        if house.crapless:
            names = f"buy-{n}", f"come-{n}", f"come-odds-{n}"
            cells = zip(names, (top, *low.grid(2)), ("BUY", "COME", "ODDS"), strict=True)
        else:
            kinds = "lay", "dont-come", "dont-come-odds", "buy", "come", "come-odds"
            words = "LAY", "DON'T", "ODDS", "BUY", "COME", "ODDS"
            cells = zip((f"{kind}-{n}" for kind in kinds), top.grid(3) + low.grid(3), words, strict=True)
        yield from ((name, _cell(box, word)) for name, box, word in cells)
        box = Box(column.x, top.bottom, column.w, low.y - top.bottom)
        numeral, price = NUMERALS.get(n, str(n)), _price(house, f"place-{n}")
        y = box.bottom - 23
        printed = (
            Print(numeral, (box.cx, box.y + 33), 38 if n in NUMERALS else 50, GOLD, "serif", box.w - 14),
            Print(
                "AUTO BUY" if house.bets[f"place-{n}"].is_bought(house.minimum) else "PLACE",
                (box.cx, y - 7),
                SMALLEST_TEXT,
            ),
            Print(price, (box.cx, y + 9)),
        )
        yield f"place-{n}", Spot(box, (box.cx, y + 1), printed)


def line_bets(house: House) -> Spots:
    """The pass and come lines, their odds, the field, and Big 6 and 8."""
    barred = house.barred // 2, house.barred // 2
    if not house.crapless:
        printed = (
            Print("DON'T", (70, 104), BODY_TEXT),
            Print("COME", (70, 126), BODY_TEXT),
            Print("BAR", (70, 156), SMALLEST_TEXT),
        )
        yield "dont-come", Spot(Box(30, 76, 80, 188), (70, 228), (*printed, Faces(barred, (70, 180), 20)))
    for n, box in zip((6, 8), Box(30, 269, 220, 72).grid(2, gap=4), strict=True):
        big = (
            Print("BIG", (box.x + 36, box.y + 16)),
            Print(str(n), (box.x + 36, box.y + 46), 38, ROSE, "serif"),
        )
        yield f"big-{n}", Spot(box, (box.right - 25, box.cy), big, slack=18)
    yield (
        "come",
        Spot(Box(254, 269, 640, 72), (640, 305), (Print("COME", (470, 305), 50, ROSE, "serif", 300, 12),)),
    )
    field = Box(337, 346, 557, 82)
    pays_2, pays_12 = (
        "PAYS TRIPLE" if pays == 3 else "PAYS DOUBLE" for pays in (house.field_2, house.field_12)
    )
    printed_field = (
        Print("2", (392, 376), 38, GOLD, "serif"),
        Print(pays_2, (392, 410), SMALLEST_TEXT),
        Print("3 · 4 · 9 · 10 · 11", (580, 374), 30, GOLD, "serif"),
        Print("FIELD", (580, 407), 22, spacing=8),
        Print("12", (838, 376), 38, GOLD, "serif"),
        Print(pays_12, (838, 410), SMALLEST_TEXT),
    )
    yield "field", Spot(field, (738, field.cy), printed_field)
    top = 433 if house.crapless else 486
    if not house.crapless:
        bar = Print("DON'T PASS BAR", (480, 457), 19, spacing=3), Faces(barred, (608, 457), 22)
        yield "dont-pass", Spot(Box(337, 433, 423, 48), (700, 457), bar)
        yield "dont-pass-odds", _plate(Box(765, 433, 129, 48), "LAY ODDS")
    line, odds = Box(337, top, 423, 576 - top), Box(765, top, 129, 576 - top)
    yield (
        "pass",
        Spot(line, (700, line.cy), (Print("PASS LINE", (505, line.cy), 44, CREAM, "serif", 310, 6),)),
    )
    yield (
        "pass-odds",
        Spot(odds, (odds.cx, odds.cy + 14), (Print("ODDS", (odds.cx, odds.y + 18), 17, spacing=2),)),
    )


def _pair(house: House, name: str, dice: Dice, box: Box) -> Spot:
    """Two dice and their price: in a row where there is room, else one over the other."""
    price = _price(house, name)
    if box.w > 130:
        printed = Faces(dice, (box.x + 48, box.cy), 28), Print(price, (box.x + 104, box.cy), 17)
    else:
        x = box.x + (box.w - 36) / 2
        printed = Faces(dice, (x, box.cy - 9), box.w / 4.8), Print(price, (x, box.cy + 14), fit=box.w - 40)
    return Spot(box, (box.right - 21, box.cy), printed, slack=18)


def propositions(house: House, y: float) -> Spots:
    """The hard ways and the simple one-roll bets, from y down."""
    for n, box in zip((4, 10, 6, 8), Box(904, y + 20, 346, 100).grid(2, 2, 4), strict=True):
        yield f"hard-{n}", _pair(house, f"hard-{n}", (n // 2, n // 2), box)
    y += 142
    seven, craps = Box(904, y, 346, 48).grid(2, gap=4)
    yield "any-7", _plate(seven, "ANY SEVEN", _price(house, "any-7"))
    yield "any-craps", _plate(craps, "ANY CRAPS", _price(house, "any-craps"))
    for (name, dice), box in zip(_PAIRS.items(), Box(904, y + 52, 346, 60).grid(4, gap=4), strict=True):
        yield name, _pair(house, name, dice, box)


def _middle(house: House) -> Spots:
    rows = Box(904, 76, 346, 128).grid(1, 2 if house.crapless else 3, 4)
    for name, row in zip(("small", "tall", "fire"), rows, strict=False):
        box = row if name == "fire" else row._replace(w=262)
        found = prices(house, name, None)
        price = f"to {ratio(found[-1])}" if len(found) > 1 else ratio(found[0])
        printed = (
            Print(name.upper(), (box.x + 36, box.cy - 8), 15),
            Print(price, (box.x + 36, box.cy + 9), SMALLEST_TEXT),
        )
        yield name, Spot(box, (box.right - 22, box.cy), printed)
    box = Box(1170, 76, 80, rows[1].bottom - 76)
    printed = (
        Print("ALL", (box.cx, box.y + 14), 15),
        Print(_price(house, "all"), (box.cx, box.y + 31), SMALLEST_TEXT),
    )
    yield "all", Spot(box, (box.cx, box.bottom - 23), printed)
    yield from propositions(house, 206)
    splits = {"horn": "HORN", "world": "WORLD", "hi-lo": "HI-LO", "c-and-e": "C & E"}
    for (name, word), box in zip(splits.items(), Box(904, 464, 346, 54).grid(4, gap=4), strict=True):
        yield name, _plate(box, word)
    for (start, title), box in zip(PICKERS.items(), Box(904, 522, 346, 54).grid(2, gap=4), strict=True):
        yield start, _plate(box, f"{title.upper()}…")
    for total, row in HOP_ROWS.items():
        hops = [dice for dice in THROWS if sum(dice) == total]
        for dice, box in zip(hops, row.grid(3, gap=4), strict=False):
            name, chips = f"hop-{dice[0]}-{dice[1]}", (box.right - 21, box.cy)
            yield (
                name,
                Spot(box, chips, (Faces(dice, (box.x + 29, box.cy), 22), Print(_price(house, name), chips))),
            )
    for (name, dice), box in zip(_PAIRS.items(), Box(908, 212, 338, 318).grid(2, 2, 4), strict=True):
        high = Print(f"HIGH {name.upper()}", (box.cx, box.y + 24), 17), Faces(dice, (box.cx, box.y + 66), 36)
        yield f"horn-high-{sum(dice)}", Spot(box, (box.cx, box.bottom - 36), high)
