"""The simple felt: the pass line, its odds, the numbers and the field, drawn large for a newcomer."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from game.coach.edges import prices
from game.rules.house import House
from game.rules.money import DOLLAR, dollars
from game.rules.table import Table
from game.ui.boards.animation.tumble import LandingArea
from game.ui.boards.board import Board
from game.ui.boards.casino.board import CasinoBoard
from game.ui.boards.casino.layout import Print, Spot
from game.ui.boards.casino.printing import LINES
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, Point
from game.ui.render.theme import BLACK, CREAM, GOLD, faded
from game.ui.widgets.page import brief

COACH = Box(30, 240, 880, 96)
"""The place that is kept free for the coach's words."""
_NUMBERS = Box(30, 76, 1220, 154)
_FIELD = Box(342, 346, 908, 96)
_LINE, _ODDS = Box(342, 452, 908, 124).columns(None, 250, gap=10)
_ODDS_CLOSED = "An extra bet that opens later in a round."
_HOW = (
    "Choose a chip below, then the spot to put it on.",
    "Point at any spot to see what it wins.",
    "After each roll, what you won or lost is shown here.",
)


@lru_cache(maxsize=8)
def simple_layout(house: House) -> Mapping[str, Spot]:
    """Every spot of the simple felt, by bet."""
    spots = {}
    for number, box in zip(house.numbers, _NUMBERS.grid(len(house.numbers), gap=8), strict=True):
        price, chips = prices(house, f"place-{number}")[0], (box.cx, box.bottom - 36)
        bet = house.bets[f"place-{number}"]
        cents = house.minimum if bet.is_bought(house.minimum) else price.denominator * DOLLAR
        stake, win = dollars(cents), dollars(bet.winnings(cents, price))
        printed = (
            Print(str(number), (box.cx, box.y + 36), 58, GOLD, "serif"),
            Print(f"{stake} wins {win}", (box.cx, box.y + 74), 18, fit=box.w - 12),
            Print("PLACE", chips, 16, spacing=3),
        )
        spots[f"place-{number}"] = Spot(box, chips, printed)
    x = _FIELD.x
    two, twelve = ("PAYS TRIPLE" if pays == 3 else "PAYS DOUBLE" for pays in (house.field_2, house.field_12))
    spots["field"] = Spot(
        _FIELD,
        (_FIELD.right - 125, _FIELD.cy),
        (
            Print("FIELD", (x + 110, _FIELD.y + 36), 40, CREAM, "serif", spacing=5),
            Print("One roll only", (x + 110, _FIELD.y + 73), 18),
            Print("2", (x + 280, _FIELD.y + 36), 44, GOLD, "serif"),
            Print(two, (x + 280, _FIELD.y + 73), 16),
            Print("3 · 4 · 9 · 10 · 11", (x + 468, _FIELD.y + 36), 36, GOLD, "serif"),
            Print("12", (x + 660, _FIELD.y + 36), 44, GOLD, "serif"),
            Print(twelve, (x + 660, _FIELD.y + 73), 16),
        ),
    )
    spots["pass"] = Spot(
        _LINE,
        (_LINE.right - 84, _LINE.cy),
        (
            Print("PASS LINE", (_LINE.x + 262, _LINE.y + 50), 62, CREAM, "serif", 460, 8),
            Print("The main bet. It wins as much as you bet.", (_LINE.x + 262, _LINE.y + 98), 18, fit=460),
        ),
    )
    spots["pass-odds"] = Spot(
        _ODDS,
        (_ODDS.cx, _ODDS.bottom - 34),
        (
            Print("ODDS", (_ODDS.cx, _ODDS.y + 21), 30, CREAM, "serif", spacing=5),
            Print("behind the line", (_ODDS.cx, _ODDS.y + 45), 17),
        ),
    )
    return spots


def missing_bets(table: Table) -> list[str]:
    """The titles of the bets that are up and have no spot on the simple felt."""
    return [table.house.bets[name].title for name in table.bets if name not in simple_layout(table.house)]


class SimpleBoard(CasinoBoard):
    """Draws a casino game on the simple felt. Every bet that is up must have a spot there."""

    landing_area = LandingArea((1052, 286), 54, 66)
    chip_size = 56
    puck_size = 42
    simple = True
    rail_words = "left to bet"

    def spots_of(self, house: House) -> Mapping[str, Spot]:
        return simple_layout(house)

    def number_box(self, number: int) -> Box:
        return self.spots[f"place-{number}"].box

    def puck_at(self, point: int | None) -> Point:
        if point is None:
            return 1220, COACH.cy
        box = self.number_box(point)
        return (box.right - 12, box.y + 6) if self.table.house.crapless else (box.right - 30, box.y + 32)

    def titles(self) -> tuple[str, str]:
        house = self.table.house
        return (
            self.heading or house.title,
            f"Bets from {brief(house.minimum, 10)} to {brief(house.maximum, 10)}",
        )

    def draw_rolls(self, canvas: Canvas) -> None:
        """Draw the last rolls as dice, which need no legend."""
        Board.draw_rolls(self, canvas)

    def draw_felt(self, canvas: Canvas) -> None:
        super().draw_felt(canvas)
        if not self.odds_room(self.table.house.bets["pass-odds"]):
            canvas.paragraph(_ODDS_CLOSED, _ODDS.inset(20, top=66, bottom=6), 18, CREAM, "center")

    def welcome(self) -> tuple[str, Sequence[str]] | None:
        return None if self.rolls else ("How to bet", _HOW)

    def draw_lines(self, canvas: Canvas) -> None:
        for name, spot in self.spots.items():
            canvas.box(spot.box, faded(BLACK, 0x14), 12, LINES, 3 if name == "pass" else 2)

    def draw_strip(self, canvas: Canvas) -> None:
        """The simple felt has no strip of totals."""
