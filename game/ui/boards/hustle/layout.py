"""The position of everything on the Hustle's table."""

from game.rules.dice import TOTALS
from game.ui.boards.animation.tumble import LandingArea
from game.ui.render.geometry import STAGE, Box, around

# The room.
ROOM_SIGN = Box(104, 7, 250, 38)
SEAL = Box(10, 50, 256, 19)
ROUTE = Box(968, 7, 286, 38)
BOSS_CARD = Box(206, 158, 264, 98)
SPEECH = Box(800, 62, 420, 136)
TOAST_Y = 278

# The felt.
NUMBERS = Box(124, 298, 1032, 80)
CELLS = dict(zip(TOTALS, NUMBERS.grid(len(TOTALS), gap=6), strict=True))
PIT = LandingArea((STAGE.cx, 442), 84, 292, tilt=30, apart=200)
POT, HEAT = Box(72, 432, 170, 90), Box(278, 432, 112, 90)
CAPTION = Box(56, 536, 344, 56)
SCORE = Box(896, 396, 312, 196)
SCORE_FIGURE = SCORE.cx, SCORE.y + 60
SCORE_BAR = Box(SCORE.x + 6, SCORE.y + 100, SCORE.w - 12, 16)
_CHOICES = Box(404, 512, 472, 92).grid(2, 2, 6)
NUDGE_BUTTONS = {
    (1, True): _CHOICES[0],
    (2, True): _CHOICES[1],
    (1, False): _CHOICES[2],
    (2, False): _CHOICES[3],
}
"""Keyed by the die's number and whether the nudge is upward."""
PAY = around((STAGE.cx, 556), 400, 84)

# The bar.
THROWS, NUDGES_LEFT = Box(96, 626, 296, 22), Box(96, 668, 200, 32)
CASH = 392, 685
SLOTS = Box(408, 622, 452, 86).grid(5, gap=6)
PORTRAIT = around((908, 665), 72, 72)
LIVES = Box(952, 632, 104, 30)
MAIN_BUTTON = Box(1064, 628, 204, 76)
