"""The picture of leaving a table: out in the rain, off in a car, or seen to the door by the host."""

import random

from game.chatter.audience import FAREWELLS, Fortune, fortune
from game.modes.summary import Summary
from game.rules.table import Ending
from game.ui.art.figure import STAND, Figure
from game.ui.art.place import Place
from game.ui.boards.classic.stack import draw_bankroll
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box, Point

_STREETS = {Fortune.BROKE: "broke", Fortune.RICH: "rich"}
_SOUNDS = {Fortune.BROKE: "bust", Fortune.RICH: "big-win"}
_ROOMS = {table: (table, f"host-{table}") for table in ("alley", "grand", "fiver")}
_CASINO = "grand-salon", "stickman"
"""The place and the host of every other table."""

_PORTRAIT: Point = (84, 76)
_PORTRAIT_SIZE = 104
_BESIDE_PORTRAIT = Box(166, 24, 420, 104)
_STAND = STAND._replace(x=16)
_BESIDE_HOST = Box(340, 66, 276, 120)
_MONEY: Point = (320, 520)
_MONEY_SIZE = 1.8


class ExitPicture:
    """It keeps to the left half of the stage."""

    def __init__(self, summary: Summary) -> None:
        self._summary = summary
        self.fortune = fortune(summary.start, summary.final, summary.ending is Ending.CASHED_OUT)
        self.sound = _SOUNDS.get(self.fortune, "pay")
        room, host = _ROOMS.get(summary.table, _CASINO)
        self.place, self.host = Place(_STREETS.get(self.fortune, room)), Figure(host)
        self.host.react(self.fortune.mood)
        self.host.say(random.Random().choice(FAREWELLS[self.fortune]))

    def paint(self, canvas: Canvas) -> None:
        """Fill the stage."""
        if self.fortune in _STREETS:
            self.place.paint(canvas)
            self.host.paint_portrait(canvas, _PORTRAIT, _PORTRAIT_SIZE)
            self.host.paint_words(canvas, _BESIDE_PORTRAIT)
            return
        self.place.paint_room(canvas, crowd=0)
        self.host.paint(canvas, _STAND)
        self.place.paint_table(canvas)
        self.host.paint_hands(canvas, _STAND)
        self.host.paint_words(canvas, _BESIDE_HOST)
        draw_bankroll(canvas, self._summary.final, self._summary.start, _MONEY, _MONEY_SIZE)
